"""What a parsed part means: as deeds, as a question, or as words said to someone."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from sixrealms.language import cutting, gists, roles, stretches, voices
from sixrealms.language.chains import Chain
from sixrealms.language.clauses import Clause, Part
from sixrealms.language.glossary import Glossary
from sixrealms.language.interface import language
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import (
    Ask,
    Claim,
    Courtesy,
    Deed,
    Manner,
    Offer,
    Phrase,
    Query,
    Request,
    Role,
    Speech,
    SpeechAct,
    Tell,
    Terms,
    Threat,
    Voice,
)
from sixrealms.language.noise import is_noise
from sixrealms.language.patterns import Run, table
from sixrealms.language.pieces import Lexer, Piece
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.words import Sentence, Word, fold, language_of, split
from sixrealms.structs import replace

_SENTENCE = 4  # words
_COURTESIES = ("greet", "thank", "apologise", "agree", "decline", "introduce")
_HARM = ("attack", "grapple", "force", "intimidate")
_BIDDING = ("command", "convince", "plead", "ask", "tell")
_NEVER_DEEDS = ("explored", "exits", "beyond", "holder", "party", "dues", "skills", "stuff")
_ERRANDS = ("along", "lead", "away", "post", "stay", "distract", "passage")
_ME = Phrase("", "", pronoun="me", role=Role.TO)


def deeds_of(steps: Sequence[Clause], lang: str, asking: bool = False) -> tuple[Deed, ...]:
    chain = Chain(lexicon(lang))
    chain.add_sentence(steps, asking)
    return tuple(chain.finish())


def phrases_in(steps: Sequence[Clause]) -> tuple[Phrase, ...]:
    clauses = (clause for step in steps for clause in (step, *step.attached))
    return tuple(phrase for clause in clauses for phrase in roles.phrases_of(clause.slots))


def words_of(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple(word.text for word in words if word.kind == "word")


def text_of(lexer: Lexer, piece: Piece) -> str:
    start, end = piece.span
    return lexer.line[start:end] + piece.stop.strip("-")


def _asks_for_a_fact(query: Query, part: Part) -> bool:
    if query.purpose or query.situation or query.gist.has(*_NEVER_DEEDS):
        return True
    return query.gist.has("where") and query.gist.has("own") and part.kind == "question"


def query_of(lexer: Lexer, piece: Piece, part: Part, deeds: Sequence[Deed]) -> Query:
    """`deeds` are what its words would declare, were they no question."""
    known = tuple(deed for deed in deeds if deed.intent != "question")
    text = text_of(lexer, piece)
    query = Query("what", text, words_of(piece.words), phrases_in(part.steps))
    own = lexer.line[piece.words[0].start : piece.words[-1].end] if piece.words else ""
    query = replace(query, gist=gists.of([own], lexer.lang), purpose=_purpose(lexer, piece))
    run = lexer.run(piece.words[lexer.run(piece.words).past_fillers() :])
    query = replace(query, situation=run.first("situation"))
    inquires = run.opens("reminder") or run.opens("tell_me") or run.has("having")
    factual = _asks_for_a_fact(query, part)
    anothers = run.has("of_another") and part.kind == "question"
    doing = any(x.intent != "unknown" for x in known) and not (inquires or factual or anothers)
    if doing or (known and part.kind == "supposition" and not query.gist.has("beyond")):
        ready = part.kind == "question" or part.value == "ready"
        return replace(query, sort="what-if", deeds=known, ready=ready)
    return replace(query, sort=next(iter(run.sorts("questions")), "whether"))


def _purpose(lexer: Lexer, piece: Piece) -> Deed | None:
    """`What could I use to light it?`"""
    found = lexer.run(piece.words).sorts("gists").get("means")
    rest = piece.words[found.stop :] if found and piece.marker != "SUPPOSE" else []
    deeds = _deeds_in(lexer, rest)
    return next((deed for deed in deeds if deed.intent not in ("unknown", "question")), None)


def handing_over(things: Sequence[Phrase], words: tuple[str, ...] = ()) -> Request:
    wanted = tuple(replace(each, role=Role.TARGET, preposition="") for each in things)
    return Request((Deed("give", "hand", phrases=(*wanted, _ME), words=words),))


def _bargain(deeds: tuple[Deed, ...], lang: str) -> Offer | Threat | None:
    """The speaker's own deeds, if they hang on something of the listener's."""
    asked = tuple(x for deed in deeds for x in deed.phrases if x.in_exchange)
    if asked:
        given = (x for deed in deeds for x in deed.all(Role.TARGET) if not x.in_exchange)
        return Offer(Terms(tuple(given), asked))
    proviso = next((deed.condition for deed in deeds if deed.condition), None)
    if not proviso or not proviso.claim.deed:
        return None
    terms = Terms(tuple(replace(x, condition=None) for x in deeds), (proviso.claim.deed,))
    if proviso.claim.denied or proviso.link in table(lang)["provisos"]["unless"]:
        return Threat(terms)
    return Threat(Terms(terms.mine)) if any(x.intent in _HARM for x in deeds) else Offer(terms)


def _deeds_in(lexer: Lexer, words: Sequence[Word]) -> tuple[Deed, ...]:
    parts = cutting.parse(lexer, [Sentence(list(words))])[0].parts if words else []
    return tuple(deed for _, part in parts for deed in deeds_of(part.steps, lexer.lang))


def _sides(run: Run) -> tuple[Sequence[Word], Sequence[Word]] | None:
    """The words for what the hero would do, and for what the listener would."""
    if not (mine := run.has("my_side")):
        return None
    start, yours = run.past_fillers(), run.has("your_side")
    if yours is None:
        alone = mine.start <= start and not run.has("inquires", mine.stop)
        return (run.words[mine.stop :], ()) if alone else None
    if min(mine.start, yours.start) > start:
        return None
    if yours.start < mine.start:
        return run.words[mine.stop :], run.words[yours.stop : mine.start]
    return run.words[mine.stop : yours.start], run.words[yours.stop :]


def _offer_as_a_question(lexer: Lexer, piece: Piece) -> Offer | None:
    """`If I fetch it, will you open up?`, either way round; or `what if I fetch it for you?`"""
    if "?" not in piece.stop or not (sides := _sides(lexer.run(piece.words))):
        return None
    mine, yours = (_deeds_in(lexer, x) for x in sides)
    if not mine or any(x.intent in _HARM for x in mine):
        return None
    offered = lexer.run(sides[0])
    signs, for_them = offered.sorts("gists"), offered.has("you") or offered.has("your")
    gives = mine[0].intent in ("give", "trade") or "fetching" in signs
    if not sides[1]:
        return Offer(Terms(mine)) if for_them and (gives or "paying" in signs) else None
    asked = tuple(x for x in yours if x.intent not in ("unknown", "question", *SPEAKING))
    if any(sign in _ERRANDS for sign in lexer.run(sides[1]).sorts("gists")):
        asked = (Deed("go", "walk", words=words_of(sides[1])),)
    return Offer(Terms(mine, asked)) if asked and (gives or for_them) else None


def _formality(lexer: Lexer, piece: Piece) -> SpeechAct | None:
    """A greeting, an introduction, a parting or a preamble, with nothing more to it."""
    run = lexer.run(piece.words)
    said = lexicon(lexer.lang).utterances.whole([word.key for word in piece.words]) or ""
    if said.startswith("talk.") or not piece.words:
        return Courtesy(said.partition(".")[2] or "greet")
    if run.is_all("introduces", run.past_fillers()):
        return Courtesy("introduce")
    if run.is_all("greets"):
        return Courtesy("greet")
    if run.is_all("parting") or run.is_all("preamble"):
        return Tell(Claim(text_of(lexer, piece), words_of(piece.words)))
    return None


def _statement(lexer: Lexer, piece: Piece, deeds: tuple[Deed, ...], tone: str) -> SpeechAct:
    """Words that neither ask nor bid: a bargain, an offer to do something, or else a claim."""
    run, lang, words = lexer.run(piece.words), lexer.lang, words_of(piece.words)
    denied = any(fold(word) in table(lang)["denials"] for word in words)
    claim = Claim(text_of(lexer, piece), words, denied, deeds[0] if deeds else None)
    claim = replace(claim, chat=run.first("chat_told", bool(tone)))
    return _bargain(deeds, lang) or (
        Offer(Terms(deeds)) if deeds and run.has("future") else Tell(claim)
    )


def act_of(lexer: Lexer, piece: Piece, part: Part, tone: str = "") -> SpeechAct:
    """`tone` is what the verb of speaking has shown: a `query`, a `request`, or its `own` deed."""
    if formality := _formality(lexer, piece):
        return formality
    run, lang = lexer.run(piece.words), lexer.lang
    if part.value == "borrow":
        return handing_over(phrases_in(part.steps)[:1], words_of(piece.words))
    if offer := _offer_as_a_question(lexer, piece):
        return offer
    deeds = deeds_of(part.steps, lang, part.kind == "question")
    if run.has("presents") and deeds and deeds[0].intent == "question":
        deeds = deeds[1:]  # the `is` of `here is` asks nothing
    if part.kind != "question" and tone != "request" and (chat := run.first("chat_bidden")):
        return Tell(Claim(text_of(lexer, piece), words_of(piece.words), chat=chat))
    tells = part.kind == "declaration" and tone != "request" and _tells_of_them(lexer, piece)
    if run.is_all("own_up") or (tells and run.ends("own_up")):
        return Tell(Claim(text_of(lexer, piece), words_of(piece.words), chat="accusation"))
    if tells and not (deeds := _still_bidden(lexer, piece, deeds)):
        return _statement(lexer, piece, (), tone)
    if errand := _errand(lexer, piece, part, deeds, tone):
        return Request(errand)
    if _asks(lexer, piece, part, deeds, tone):
        query = query_of(lexer, piece, part, deeds if part.kind == "supposition" else ())
        return Ask(
            replace(query, gist=replace(query.gist, chat=run.first("chat_asked", bool(tone))))
        )
    if part.joint in ("OR_ELSE", "IN_RETURN"):
        terms = Terms(deeds_of(part.tail, lang), deeds)
        return Threat(terms) if part.joint == "OR_ELSE" else Offer(terms)
    return _request(lexer, piece, part, deeds, tone) or _statement(lexer, piece, deeds, tone)


def _request(
    lexer: Lexer, piece: Piece, part: Part, deeds: Sequence[Deed], tone: str
) -> Request | None:
    if not deeds or tone == "own" or not (tone == "request" or _bids(lexer, piece, part, deeds)):
        return None
    if lexer.run(piece.words).has("volunteers"):
        return None
    deeds = deeds[_is_a_courtesy(lexer, piece, deeds[0]) :]
    bidden = (x for at, x in enumerate(deeds) if not (at and _is_no_order(x)))
    asked = tuple(x for x in bidden if not _is_the_speakers(lexer, x))
    return Request(asked) if asked else None


def _is_a_courtesy(lexer: Lexer, piece: Piece, deed: Deed) -> bool:
    """`Thanks for the ale` and `believe me` have the form of an order, and ask for nothing."""
    run, verb = lexer.run(piece.words), deed.verb.partition(" ")[0]
    ends = (run.opens("courtesy", at) for at in range(run.past_fillers() + 1))
    return any(verb in words_of(piece.words[:end]) for end in ends if end)


def _tells_of_them(lexer: Lexer, piece: Piece) -> bool:
    """`You nursed them both` is said of the listener, and asks nothing."""
    run = lexer.run(piece.words)
    ends = (run.opens("you_are", at) for at in range(run.past_fillers() + 1))
    if not (end := next(filter(None, ends), None)) or piece.joint:
        return False
    clause = takewhile(lambda x: x.kind != "comma", piece.words[end:])
    inflects = language(lexer.lang).inflects
    near = list(clause)[: _SENTENCE if inflects else 1]
    if inflects and not any(lexer.signs.is_stated(x) or lexer.signs.is_invited(x) for x in near):
        # «Ты купец, везде ездишь» has its verb in a later clause.
        near = [x for x in piece.words[end:] if lexer.signs.is_for_you(x)][:1]
    ordered = any(map(lexer.signs.is_invited, near)) or "along" in run.sorts("gists")
    return any(map(lexer.signs.is_stated, near)) and not ordered


def _still_bidden(lexer: Lexer, piece: Piece, deeds: Sequence[Deed]) -> tuple[Deed, ...]:
    """In `you promised, so open it`, the deeds from the first clause that is an order."""
    for at, word in enumerate(piece.words):
        rest = piece.words[at + 1 :]
        if word.kind != "comma" or not rest or lexer.run(rest[:2]).has("you_are"):
            continue
        if lexer.signs.is_imperative(lexer.tag(rest).tags):
            later = {x.text for x in rest}
            return tuple(x for x in deeds if x.verb.partition(" ")[0] in later)
    return ()


def _is_no_order(deed: Deed) -> bool:
    """`It heals with you` is only a reason, and the quotation in `write "…"` is only the text."""
    quoted = deed.speech and not deed.verb
    ours = deed.voice is Voice.OURS and bool(deed.subject or deed.intent != "go")
    return bool(quoted) or ours or deed.voice in (Voice.PAST, Voice.OTHERS)


def _is_the_speakers(lexer: Lexer, deed: Deed) -> bool:
    """In `give me the key, I'll stop the bell`, the stopping isn't asked of anyone."""
    words = (Word(x, 0, 0, fold(x).partition("'")[0]) for x in (*deed.subject.split(), deed.verb))
    return any(map(lexer.signs.is_own, words))


def _errand(
    lexer: Lexer, piece: Piece, part: Part, deeds: Sequence[Deed], tone: str
) -> tuple[Deed, ...]:
    """`Get lost` and `will you join me?` ask for something, though no verb of action says what."""
    run = lexer.run(piece.words)
    plain = any(x.intent not in ("unknown", "question", "talk") for x in deeds)
    plain &= not (run.has("you") and all(x.subject for x in deeds))  # `you're coming with me`
    plain &= not (run.has("takes_you_on") or run.has("lets_you_go"))
    inquires = run.opens("inquires", run.past_fillers()) or tone == "own"
    if (plain and part.kind != "question") or inquires or part.joint:
        return ()
    asked = any(sign in _ERRANDS for sign in run.sorts("gists"))
    return (
        Deed("go", "walk", phrases=phrases_in(part.steps), words=words_of(piece.words)),
    ) * asked


def _asks(lexer: Lexer, piece: Piece, part: Part, deeds: Sequence[Deed], tone: str) -> bool:
    """«Отдашь рожок?» is no question, and `tell me of the wreck` is one."""
    run = lexer.run(piece.words)
    if lexer.run(piece.body).opens("tell_me", lexer.run(piece.body).past_fillers()):
        return True
    if not part.joint and lexer.run(piece.body).opens("answer_me"):
        return True
    if deeds and all(x.method in ("tell", "say") and x.all(Role.TOPIC) for x in deeds):
        to_another = any(x.all(Role.TARGET) or x.all(Role.TO) for x in deeds)
        if run.has("me") or (part.kind != "declaration" and not to_another):
            return True
    doing = any(x.intent not in ("question", "unknown") for x in deeds)
    invites = doing and any(map(lexer.signs.is_invited, piece.words))
    if part.kind == "question" and invites and not run.opens("asks", run.past_fillers()):
        return False
    return tone == "query" or part.kind in ("question", "supposition")


def _bids(lexer: Lexer, piece: Piece, part: Part, deeds: Sequence[Deed]) -> bool:
    ordered = piece.called and lexer.run(piece.words).opens("you_do")
    if (
        ordered
        or part.kind in ("request", "question")
        or lexer.signs.is_imperative(piece.tagged.tags)
    ):
        return True
    own = any(map(lexer.signs.is_own, piece.words)) or part.kind != "declaration"
    own = own or bool(lexer.run(piece.words).has("states_of_me"))
    own = own or deeds[0].voice in (Voice.PAST, Voice.OTHERS)
    return bool(lexer.run(piece.words).opens("we")) or not (own or deeds[0].subject)


def _appeals(lexer: Lexer, words: Sequence[Word]) -> tuple[Manner, ...]:
    return stretches.appeals_in(lexer.run(words))


def following(query: Query, before: Query | None) -> Query:
    """In `who is Hode, and where is he?` the second question is about Hode too."""
    if not before or not query.gist.has("pronoun") or len(query.gist.keywords) > 1:
        return query
    keywords = (*before.gist.keywords, *query.gist.keywords)
    words = (*query.words, *(x.text for x in before.gist.keywords))
    return replace(query, words=words, gist=replace(query.gist, keywords=keywords))


def _carried_on(acts: Iterable[SpeechAct]) -> tuple[SpeechAct, ...]:
    found = list[SpeechAct]()
    for act in acts:
        before = found[-1].query if found and isinstance(found[-1], Ask) else None
        found.append(Ask(following(act.query, before)) if isinstance(act, Ask) else act)
    return tuple(found)


def in_turn(lexer: Lexer, parts: Sequence[tuple[Piece, Part]]) -> list[Speech]:
    """Parts that are said with no quotes. A request, and then a question, each get an answer."""
    acts = _carried_on(act_of(lexer, piece, part) for piece, part in parts)
    called = next((part.called for _, part in parts if part.called), None)
    for at, act in enumerate(acts):
        asks = isinstance(act, Ask) and act.query.gist.keywords and not _is_of_terms(act.query)
        if asks and any(isinstance(x, Request) for x in acts[:at]):
            halves = slice(at), slice(at, None)
            return [_aloud(lexer, parts[x], acts[x], called) for x in halves]
    return [_aloud(lexer, parts, acts, called)]


def _is_of_terms(query: Query) -> bool:
    return bool(query.gist.numbers) or query.gist.has("price")


def _aloud(
    lexer: Lexer,
    parts: Sequence[tuple[Piece, Part]],
    acts: tuple[SpeechAct, ...],
    called: Phrase | None,
) -> Speech:
    start, last = min(piece.span[0] for piece, _ in parts), parts[-1][0]
    text = lexer.line[start : last.span[1]] + last.stop.strip("-")
    tones = {Threat: "threat", Request: "request", Ask: "query"}
    tone = next((tones[sort] for sort in tones if any(isinstance(x, sort) for x in acts)), "")
    polite = acts[0].kind if len(acts) == 1 and isinstance(acts[0], Courtesy) else ""
    to = (replace(called, role=Role.TARGET),) if called else ()
    saying = roles.spoken(
        Deed("talk", polite or "chat", phrases=to), text, tone, lexicon(lexer.lang)
    )
    words = [word for piece, _ in parts for word in piece.words]
    retort = any(word.key in table(lexer.lang)["reasons"] for word in words[:1])
    chatty = any(_is_chatty(lexer, piece) for piece, _ in parts)
    heard = frozenset(x for _, part in parts for x in voices.of_steps(lexer, part.steps))
    return Speech(saying, acts, called, _appeals(lexer, words), True, retort, chatty, heard)


def _is_chatty(lexer: Lexer, piece: Piece) -> bool:
    signs = lexer.signs
    inflected = any(signs.is_promised(x) or signs.is_for_you(x) for x in piece.words)
    return inflected or bool(lexer.run(piece.words).has("chatty"))


def reported(saying: Deed, lang: str, glossary: Glossary) -> Speech:
    """A deed of speaking, with what it says."""
    if not saying.speech:
        return Speech(saying, tuple(_implied(saying)))
    if saying.method == "apologise" and saying.tone == "request":  # `sorry to bother you`
        return Speech(replace(saying, tone=None), (Courtesy(saying.method),))
    lexer = Lexer(saying.speech, lang, replace(glossary, jargon=lambda _: None, army=False))
    sentences = split(saying.speech)[0]
    parts = [] if is_noise(sentences) else cutting.parse(lexer, sentences)[0].parts
    own = saying.method in ("promise", "threaten") and saying.tone == "request"
    own = own and not (saying.method == "threaten" and saying.first(Role.TARGET))
    acts = [act_of(lexer, *each, "own" if own else saying.tone or "") for each in parts]
    called = next((part.called for _, part in parts if part.called), None)
    words = [word for piece, _ in parts for word in piece.words]
    return Speech(saying, tuple(acts), called, _appeals(lexer, words))


def _implied(saying: Deed) -> Iterator[SpeechAct]:
    topics = saying.all(Role.TOPIC)
    wanted = [each for each in topics if each.preposition == "for" or saying.method == "plead"]
    if saying.method in _COURTESIES:
        yield Courtesy(saying.method)
    elif saying.aim and saying.aim.method in ("tell", "say") and saying.aim.all(Role.TOPIC):
        yield from _implied(
            replace(saying.aim, method="ask", aim=None)
        )  # `ask her to tell me of it`
    elif saying.aim and saying.aim.intent != "unknown" and saying.method in _BIDDING:
        yield Request((saying.aim,))
    elif wanted and saying.method in _BIDDING:
        yield handing_over(wanted)
    elif topics:
        words = tuple(word for each in topics for x in (each, *each.owners) for word in x.words)
        text = " ".join(x.text for x in (*topics, *(y for x in topics for y in x.owners)))
        gist = gists.of([" ".join(saying.words), text], language_of(text))
        yield Ask(Query("about", text, words, tuple(topics), gist=gist))
