"""Cutting a line's sentences into pieces that each make one move, and parsing those."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise

from sixrealms.language import clauses, frames, powers, vocatives, voices
from sixrealms.language.clauses import Part
from sixrealms.language.moves import Repair, Voice
from sixrealms.language.pieces import Lexer, Piece
from sixrealms.language.tagger import Tag
from sixrealms.language.words import Sentence, Word
from sixrealms.structs import dataclass, replace

_SENTENCE = 4  # words
_NOT_OWN = (Voice.BIDDEN, Voice.PAST, Voice.YOURS)


@dataclass(frozen=True, slots=True)
class Parsed:
    """One way to cut a line."""

    parts: list[tuple[Piece, Part]]
    ignored: list[str]
    repairs: list[Repair]
    weight: float = 0


def parse(lexer: Lexer, sentences: Sequence[Sentence]) -> list[Parsed]:
    """As the lexer takes it; and, if reported speech may end early, that way too."""
    parses = [_parsed(lexer, _all_pieces(lexer, sentences))]
    for at, sentence in enumerate(sentences):
        if cut := _end_of_speech(lexer, sentence):
            halves = Sentence(sentence.words[: cut[0]]), Sentence(sentence.words[cut[0] + 1 :])
            recut = [*sentences[:at], *halves, *sentences[at + 1 :]]
            parses.append(_parsed(lexer, _all_pieces(lexer, recut), cut[1]))
            break
    return parses


def _end_of_speech(lexer: Lexer, sentence: Sentence) -> tuple[int, float] | None:
    """`I promise I'll be back, take the bread and go`: the word to cut at, and its weight."""
    words = sentence.words
    tags = lexer.tag(words, sentence.stop).tags
    polite = any(x.verb and x.verb.sense.method in ("thank", "greet") for x in tags[:2])
    for tag in (x for x in tags if x.terminal == "CONTENT" and "?" not in sentence.stop):
        for at, word in enumerate(words[:-1]):
            inside = (polite or tag.start < word.start) and word.start < tag.end
            if inside and _resumes_after(lexer, words, at):
                # In a list of the hero's deeds, a comma brings the next of them.
                listed = word.key == "," and len([x for x in tags if x.verb]) > 1
                own = polite or listed or lexer.run(words[at:]).has("by_oneself")
                return at, -1.5 if tag.value == "request" and not own else 0.75
    return None


def _resumes_after(lexer: Lexer, words: Sequence[Word], at: int) -> bool:
    """Whether that word is a comma or an `and`, and the hero's deeds may go on after it."""
    comma, ands = words[at].key == ",", [lexer.run([x]).is_all("and") for x in words[at : at + 2]]
    rest = words[at + 1 + (comma and ands[1]) :]
    return bool((comma or ands[0]) and rest and lexer.signs.resumes(rest))


# Where one move may end and the next begin. Each gives the words between the two.


def _at_question(lexer: Lexer, piece: Piece) -> range | None:
    """`I smell the wine: is it poisoned?`"""
    joint = lexer.run(piece.words).has("turns_to_ask", 1) if "?" in piece.stop else None
    before = lexer.tag(piece.words[: joint.start]) if joint else None
    run = lexer.run(piece.words)
    asks = any(run.opens(x, run.past_fillers()) for x in ("asks", "if_i", "tell_me"))
    asks = asks or bool(run.ends("tag_question"))
    return joint if before and before.has("VERB") and not asks else None


def _at_next_question(lexer: Lexer, piece: Piece) -> range | None:
    """`Who am I, and what am I carrying?`"""
    run = lexer.run(piece.words)
    asks = run.opens("inquires", run.past_fillers()) and not run.has("if_i")
    return run.has("asks_too", run.past_fillers() + 2) if asks else None


def _at_colon(lexer: Lexer, piece: Piece) -> range | None:
    """`I toss him the purse: it's yours!`"""
    at = next((at for at, word in enumerate(piece.words) if word.key == ":"), 0)
    rest = lexer.run(piece.words[at + 1 :])
    if not at or not lexer.tag(piece.words[:at]).has("VERB"):
        return None
    said = "!" in piece.stop or rest.has("you") or rest.has("your") or rest.has("me")
    turns = _is_own(lexer, piece.words[:at]) and voices.opening(lexer, rest.words) in _NOT_OWN
    return range(at, at + 1) if said or turns else None


def _is_own(lexer: Lexer, words: Sequence[Word]) -> bool:
    return voices.opening(lexer, words) is Voice.OWN and not lexer.run(words).has("future")


def _at_turn_to_talk(lexer: Lexer, piece: Piece) -> range | None:
    """`I pat his head, you did well`: a deed, and then words for someone."""
    words = piece.words
    commas = [at for at, word in enumerate(words[:-1]) if at and word.key == ","]
    if not commas or "?" in piece.stop or not _is_own(lexer, words[: commas[0]]):
        return None
    for at in commas:
        if lexer.run(words[:at]).has("you") or lexer.run(words[:at]).has("chatty"):
            return None
        rest = lexer.run(words[at + 1 :])
        start = rest.past_fillers()
        if rest.opens("turns_to_talk", start) or any(
            lexer.signs.is_invited(x) for x in rest.words[start : start + 2]
        ):
            return range(at, at + 1)
    return None


def _after_grounds(lexer: Lexer, piece: Piece) -> range | None:
    """`They said that it is locked, so I look for a key`."""
    found = lexer.run(piece.words).has("therefore", 1)
    if not found or voices.opening(lexer, piece.words[: found.start]) is not Voice.OTHERS:
        return None
    return found if _is_own(lexer, piece.words[found.stop :]) else None


def _at_grounds(lexer: Lexer, piece: Piece) -> range | None:
    """`I pick him an apple, since I frightened him` frightens nobody."""
    found = lexer.run(piece.words).has("since", 1)
    if not found or voices.opening(lexer, piece.words[found.stop :]) is not Voice.PAST:
        return None
    return found if _is_own(lexer, piece.words[: found.start]) else None


def _at_asking(lexer: Lexer, piece: Piece) -> range | None:
    """`Sit down and tell me what happened` is a request, and then a question."""
    found = lexer.run(piece.words).has("then_tell_me", 1)
    before = piece.words[: found.start] if found else []
    return found if before and voices.opening(lexer, before) is Voice.BIDDEN else None


def _after_wish(lexer: Lexer, piece: Piece) -> range | None:
    run = lexer.run(piece.words)
    wishes = run.opens("wishes", run.past_fillers()) and not run.ends("retracts")
    return run.has("however", 1) if wishes else None


def _at_own_part(lexer: Lexer, piece: Piece) -> range | None:
    """`Bran, keep him busy while I climb`."""
    run = lexer.run(piece.words)
    return run.has("own_part", 1) if piece.called or run.opens("bids", run.past_fillers()) else None


def _at_second_thought(lexer: Lexer, piece: Piece) -> range | None:
    """`I take the pie, no, forget it`."""
    run = lexer.run(piece.words)
    found = None if piece.cancels else run.has("cancels", 1)
    declared = (
        found and lexer.tag(piece.words[: found.start]).has("VERB") and not run.opens("amends")
    )
    return range(found.start, found.start) if found and declared else None


def _after_correction(lexer: Lexer, piece: Piece) -> range | None:
    """`Not the jug, the candle, and then I go out`."""
    run = lexer.run(piece.words)
    start = run.opens("amends") or run.opens("demurs")
    joint = None if start is None else run.has("goes_on", start + 1)
    if start is None or not joint:
        return None
    last = piece.words[start : joint.start][-2:]
    before = lexer.tag(piece.words[start : joint.start - 1])
    return joint if frames.is_a_thing(lexer, last) and not before.has("VERB") else None


def _at_first_step(lexer: Lexer, piece: Piece) -> range | None:
    """`I go out, but first I take the sack`."""
    return lexer.run(piece.words).has("but_first", 1)


def _at_alternative(lexer: Lexer, piece: Piece) -> range | None:
    """`…, and if not, I leave`."""
    return lexer.run(piece.words).has("if_not")


def _after_holding_back(lexer: Lexer, piece: Piece) -> range | None:
    """`Leave the pie alone, take the hat`."""
    end = lexer.run(piece.words).opens("leaves_be")
    return range(end, end + 1) if end else None


def _at_feat(lexer: Lexer, piece: Piece) -> range | None:
    """`I bet a coin that I can lift it` is a wager, and then the lifting."""
    run = lexer.run(piece.words)
    found = run.has("boasts", 1)
    return found if found and "wager" in run.sorts("gists") else None


def _in_battle(lexer: Lexer, piece: Piece) -> range | None:
    return lexer.run(piece.words).has("battle_joint", 1) if lexer.glossary.army else None


_JOINTS: tuple[Callable[[Lexer, Piece], range | None], ...] = (
    *(_in_battle, _at_second_thought, _after_correction, _at_own_part, _after_wish),
    *(_at_feat, _at_first_step, _at_alternative, _after_holding_back, _at_question, _at_colon),
    *(_at_next_question, _at_turn_to_talk, _at_asking, _after_grounds, _at_grounds),
)


def _cut(lexer: Lexer, piece: Piece) -> Iterator[Piece]:
    tagged = lexer.tag(piece.words, piece.stop)
    for rule in _JOINTS:
        joint = rule(lexer, piece)
        rest = piece.words[joint.stop :] if joint is not None else []
        if joint is not None and rest and (rule is _after_grounds or not tagged.quotes(rest[0])):
            asked = "?" * (rule is _at_next_question)
            first = replace(piece, words=piece.words[: joint.start], stop=asked)
            first.explains = rule is _after_grounds
            head = [first] * bool(joint.start)
            stop = "" if rule is _at_feat else asked or piece.stop
            tail = Piece(rest, stop, announced=rule in (_at_colon, _at_turn_to_talk))
            if tail.announced and _is_own(lexer, first.words):  # the name is among the words
                first.called, tail.called = [], piece.called
            tail.explains, tail.own = rule is _at_grounds, rule is _at_feat
            tail.cancels, tail.otherwise = rule is _at_second_thought, rule is _at_alternative
            after = list(_cut(lexer, tail))
            yield from (after + head if rule is _at_first_step else head + after)
            return
    yield piece


def _without_call(lexer: Lexer, sentence: Sentence) -> Iterator[Piece]:
    words, stop = sentence.words, sentence.stop
    if (kept := lexer.run(words).ends("keeps_rest")) and kept.start:
        words = words[: kept.start]
    lead = lexer.run(words).opens("beforehand")
    if lead and lead < len(words) and all(x.kind != "comma" for x in words[: lead - 1]):
        words = words[lead:]
    call = None if lexer.glossary.army else vocatives.find(lexer, words, stop)
    if not call:
        yield Piece(words, stop)
        return
    before, after = _bare(words[: call.start]), words[call.stop + 1 :]
    if after and any(map(lexer.signs.is_own, before)) and not lexer.run(before).has("you"):
        yield Piece(before)  # `I pin him down, Bran, get back!`
        before = []
    between = [words[call.stop]] if before and after else []
    yield Piece([*before, *between, *after], stop, words[call.start : call.stop])


def _bare(words: list[Word]) -> list[Word]:
    return words[:-1] if words and words[-1].kind == "comma" else words


def _all_pieces(lexer: Lexer, sentences: Sequence[Sentence]) -> list[list[Piece]]:
    before = accumulate((len(each.words) for each in sentences), initial=0)
    return [_pieces(lexer, *each) for each in zip(sentences, before, strict=False)]


def _pieces(lexer: Lexer, sentence: Sentence, words_before: int) -> list[Piece]:
    if vocatives.is_call(lexer, sentence.words, sentence.stop):
        return [Piece([], sentence.stop, sentence.words)]
    pieces = [each for piece in _without_call(lexer, sentence) for each in _cut(lexer, piece)]
    pieces[0].cancels = bool(words_before and lexer.run(pieces[0].words).opens("cancels"))
    for piece in pieces:
        piece.late = words_before >= _SENTENCE
        if piece.words:
            frames.frame(lexer, piece)
    jargon = lexer.glossary.jargon(lexer.lang)
    return [y for x in pieces for y in powers.split(lexer, jargon, x)] if jargon else pieces


def _tags(lexer: Lexer, piece: Piece) -> Iterator[Tag]:
    start = piece.body[0].start if piece.body else piece.span[0]
    if piece.called:
        name = lexer.line[piece.called[0].start : piece.called[-1].end]
        yield Tag("CALL", name, start, start, name)
    if piece.marker:
        yield Tag(piece.marker, "", start, start, piece.value)
    yield from piece.tagged.tags
    if piece.joint:
        end = piece.body[-1].end if piece.body else start
        yield Tag(piece.joint, "", end, piece.tail[0].start if piece.tail else end)
        yield from lexer.tag(piece.tail).tags


def _parsed(lexer: Lexer, sentences: list[list[Piece]], weight: float = 0) -> Parsed:
    parsed = Parsed([], [], [], weight)
    frames.take_back(lexer, [piece for pieces in sentences for piece in pieces])
    for pieces in sentences:
        tags = list[Tag]()
        for at, piece in enumerate(pieces):
            if at:
                tags.append(Tag("BREAK", "", pieces[at - 1].span[1], piece.span[0]))
            tags += _tags(lexer, piece)
            parsed.repairs.extend(piece.tagged.repairs)
        parts, unplaced = clauses.parse(lexer.line, tags, lexer.lang, pieces[-1].span[1])
        parsed.parts.extend(zip(pieces, parts, strict=False))
        parsed.ignored.extend(unplaced)
    return replace(parsed, parts=_with_calls_joined(parsed.parts))


def _with_calls_joined(parts: list[tuple[Piece, Part]]) -> list[tuple[Piece, Part]]:
    """`Miron! Help!` is `Miron, help!`"""
    for (call, named), (piece, part) in pairwise(parts):
        if not call.words and not piece.called:
            piece.called, part.called = call.called, named.called
    return [each for at, each in enumerate(parts) if each[0].words or at == len(parts) - 1]
