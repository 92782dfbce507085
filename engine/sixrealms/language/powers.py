"""A rule system's own words in a sentence: its powers, its manners and its commands."""

from collections.abc import Sequence

from sixrealms.language.forms import lemmas
from sixrealms.language.glossary import Found, Jargon
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Listed, Manner
from sixrealms.language.pieces import Lexer, Piece
from sixrealms.language.tagger import Tag, Tagged
from sixrealms.language.words import Word

_SPEECH = ("ask", "tell", "say", "whisper")


def command(jargon: Jargon, words: Sequence[str]) -> tuple[str, str] | None:
    """Its name, and the rest of the line."""
    for index in (jargon.commands, jargon.orders):
        for found in index.every(words)[:1]:
            whole = len(found.at) == len(words)
            if found.at[0] == 0 and whole == (index is jargon.commands):
                return found.id, " ".join(words[len(found.at) :])
    return None


def listed(jargon: Jargon, words: Sequence[Word]) -> Listed:
    typed = _typed(words)
    found = {name: index.every(typed) for name, index in jargon.lists.items()}
    return {name: tuple(each.id for each in found[name]) for name in found if found[name]}


def _typed(words: Sequence[Word]) -> list[str]:
    return [word.text if word.kind == "word" else "" for word in words]


def _power(jargon: Jargon, words: Sequence[Word]) -> Found | None:
    typed = _typed(words)
    for powers in jargon.powers:
        for found in powers.index.every(typed):
            before = lemmas(typed[found.at[0] - 1]) if found.at[0] else frozenset()
            used = not before.isdisjoint(jargon.small["users"])
            if powers.is_meant(found.id, listed(jargon, words), used):
                return found
    return None


def _without_manners(jargon: Jargon, words: list[Word]) -> tuple[list[Word], tuple[Manner, ...]]:
    found = [each for index in jargon.manners for each in index.every(_typed(words))]
    taken = {at for each in found for at in each.at}
    manners = (Manner(each.id, " ".join(words[at].text for at in each.at)) for each in found)
    return [word for at, word in enumerate(words) if at not in taken], tuple(manners)


def _is_talk(piece: Piece) -> bool:
    verbs = (tag.verb.sense.method for tag in piece.tagged.tags if tag.verb)
    return piece.tagged.has("SPEECH") or any(method in _SPEECH for method in verbs)


def split(lexer: Lexer, jargon: Jargon, piece: Piece) -> list[Piece]:
    """A piece for each power that it declares, and for what is done between them."""
    if piece.marker not in ("", "SUPPOSE") or piece.called or _is_talk(piece):
        return [piece]
    words, piece.manners = _without_manners(jargon, piece.body)
    whole = _power(jargon, words)
    if not whole:
        piece.body, piece.tagged = words, lexer.tag(words) if piece.manners else piece.tagged
        return [piece]
    runs: list[list[Word]] = [[]]
    for word in words:
        joint = word.kind == "comma" or word.key in jargon.small["joints"]
        if joint and whole.id not in jargon.unbroken and not piece.marker:
            runs.append([])
        else:
            runs[-1].append(word)
    return [_piece(lexer, jargon, run, piece) for run in runs if run]


def _piece(lexer: Lexer, jargon: Jargon, words: list[Word], whole: Piece) -> Piece:
    power = _power(jargon, words)
    tagged = Tagged(_tags(lexer, jargon, words, power), []) if power else lexer.tag(words)
    marker = whole.marker or ("POWER" if power else "")
    return Piece(
        words, "", [], marker, "", words, power=power, manners=whole.manners, tagged=tagged
    )


def _tags(lexer: Lexer, jargon: Jargon, words: list[Word], power: Found) -> list[Tag]:
    """What is left of the words, cut at its prepositions into bare noun phrases."""
    named = (x for index in jargon.named for x in index.every(_typed(words)))
    taken, groups = {at for each in (power, *named) for at in each.at}, [list[Word]()]
    for at, word in enumerate(words):
        if at in taken or word.kind != "word" or word.key in jargon.small["links"]:
            groups.append([])
        elif lemmas(word.text).isdisjoint(jargon.small["fillers"]):
            groups[-1].append(word)
    tags = []
    for *before, head in filter(None, groups):
        pronouns = (lexicon(lexer.lang).pronouns.whole([x]) for x in sorted(lemmas(head.text)))
        tags.append(Tag("AT", "", head.start, head.start))
        tags += [Tag("MODIFIER", x.text, x.start, x.end) for x in before]
        tags.append(Tag("NOUN", head.text, head.start, head.end, next(filter(None, pronouns), "")))
    return tags
