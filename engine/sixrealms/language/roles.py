"""From one parsed step to an action: which phrase is its target, and what its clauses add."""

from collections.abc import Iterable, Iterator

from sixrealms.language import verbless, voices
from sixrealms.language.amounts import amount_of
from sixrealms.language.clauses import Clause, Slot
from sixrealms.language.forms import among, lemmas
from sixrealms.language.interface import language
from sixrealms.language.lexicon import Lexicon
from sixrealms.language.moves import Claim, Deed, Manner, Phrase, Proviso, Role
from sixrealms.language.objects import by_object
from sixrealms.language.stages import NO_DEED, Context, Draft, Step, first
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.words import fold, plain_words
from sixrealms.structs import replace

_ROLES = {
    "object": Role.MENTION,
    "aside": Role.MENTION,
    "tool": Role.TOOL,
    "company": Role.TOOL,
    "recipient": Role.TO,
    "aim": Role.TO,
    "source": Role.SOURCE,
    "place": Role.VIA,
    "topic": Role.TOPIC,
    "without": Role.WITHOUT,
}
# Where each intent looks for its target. Slots in one string are taken in the order typed.
_TARGETS = {
    "": ("object", "aim recipient", "place source topic"),
    "search": ("object", "topic place recipient aim source"),
    "observe": ("object", "aim", "recipient place source topic"),
    "attack": ("object", "aim", "recipient place topic company", "source"),
    "cast": ("aim", "object", "recipient place topic"),
    "question": ("place object recipient aim source topic company tool",),
    "speech": ("object", "recipient company aim", "source"),
}
# These can be done `with` their very target: play with the ball.
_WITH_TARGET = (
    *("apply", "play", "handle", "emote", "help", "grab", "sell", "haggle", "follow", "pay"),
    *("chat", "plead", "bargain", "convince", "charm", "agree"),
)
_VAGUE = ("apply", "place", "make", "hand", "handle")
# Acts whose object is a means to the main one: `showing him the pass`.
_SUPPLYING = ("give", "throw", "equip", "take", "put", "use", "trade", "gesture")
# The manner that an intent or a method gives to whatever is done at the same time.
_MANNERS = {
    "perform": ("loud", "busy"), "shout": ("loud", "busy"), "consume": ("busy",),
    "attack": ("busy",), "craft": ("busy",), "taunt": ("rude",), "sneak": ("quiet",),
}  # fmt: skip


def action_of(step: Clause, lexicon: Lexicon, context: Context) -> Deed | None:
    action = _plain(Step(step, lexicon, context))
    return action and _resolve_use(attach(action, step.attached, lexicon))


def doings(step: Step) -> list[Deed]:
    """What is done meanwhile: `…, drawing his sword`, `… as she opens the box`."""
    own = (each for each in step.clause.attached if each.link == "means" or each.mark("SUBJECT"))
    means = (each for each in own if each.link in ("means", "relative") and not each.mark("NOT"))
    context = Context(subject=step.context.subject)
    inner = (_plain(Step(clause, step.lexicon, context)) for clause in means)
    return [action for action in inner if action and action.first(Role.TARGET)]


def _plain(step: Step) -> Deed | None:
    """A clause's own deed, without what its lesser clauses add."""
    clause, rules = step.clause, language(step.lexicon.lang).rules
    empty = Draft(NO_DEED, [slot for slot in clause.slots if slot.things], step)
    draft = first(rule(empty) for rule in (_by_verb, _question, *rules.verbless))
    if not draft:
        return None
    draft = Draft(replace(draft.action, subject=step.context.subject), draft.slots, step)
    for rule in rules.senses:
        draft = rule(draft) or draft
    draft, ways = by_object(draft), [x for x in clause.marks if x.terminal == "DIRECTION"]
    direction = min(ways, key=lambda x: x.value == "ahead", default=None)  # `further south`
    action = replace(
        draft.action,
        phrases=tuple(_cast(draft)),
        manners=manners_of(clause),
        words=clause.words,
        direction=direction.value if direction else None,
    )
    speech = clause.mark("CONTENT") or clause.mark("SPEECH")
    if speech and action.intent in (*SPEAKING, "cast", "perform"):
        return spoken(action, speech.text, speech.value, step.lexicon)
    return action


def _asks_about_another(step: Step) -> bool:
    return bool(step.context.asking and step.clause.mark("SUBJECT") and step.told)


def _by_verb(draft: Draft) -> Draft | None:
    step = draft.step
    tag = step.clause.mark("VERB")
    if not (tag and (verb := tag.verb)) or step.clause.mark("QUERY") or _asks_about_another(step):
        return None
    vague = verb.guessed or verb.sense.method in _VAGUE
    sense = (vague and verbless.nominal(draft.slots, step.lexicon)) or verb.sense
    action = Deed(
        sense.intent,
        sense.method,
        tag.text,
        verb.lemma,
        verb.guessed,
        verb.mended,
        voice=voices.of_verb(tag, step.context.subject, step.lexicon.lang),
        particles=verb.particles,
    )
    return Draft(action, draft.slots, step)


def _question(draft: Draft) -> Draft | None:
    step = draft.step
    query = step.clause.mark("QUERY")
    about = draft.slots or step.clause.mark("DIRECTION") or step.clause.mark("STATE")
    if not (query or _asks_about_another(step) or (step.context.asking and about)):
        return None
    return replace(draft, action=Deed("question", "ask", query.value if query else ""))


def _cast(draft: Draft) -> Iterator[Phrase]:
    """Give each phrase its role."""
    target, lexicon = _target(draft), draft.step.lexicon
    for slot in draft.slots:
        for phrase in phrases_of([slot], Role.TARGET if slot is target else None):
            part = phrase.role is Role.TOOL and among(phrase, lexicon.parts)
            part = part or fold(phrase.head) in lexicon.table.get("vague", ())
            if phrase.owners and (part or among(phrase, lexicon.measures)):  # `a scrap of cloth`
                whole = phrase.owners[0]
                whole = replace(whole, amount=amount_of(phrase.words, lexicon.lang) or whole.amount)
                phrase = replace(whole, role=phrase.role, preposition=phrase.preposition)
            yield phrase


def _target(draft: Draft) -> Slot | None:
    action, lexicon = draft.action, draft.step.lexicon
    order = _TARGETS.get("speech" if action.intent in SPEAKING else action.intent, _TARGETS[""])
    order += ("tool company",) if action.method in _WITH_TARGET else ()
    fitting = [slot for names in order for slot in draft.slots if slot.name in names.split()]
    if action.method == "carry":  # «несу сторожу» says to whom, and leaves the load unsaid
        fitting = [x for x in fitting if (x.name, x.preposition) != ("recipient", "")]
    for rule in language(lexicon.lang).rules.targets:
        fitting = rule(draft, fitting) or fitting
    # `Over my shoulder at the door` and `anything on the door` are both about the door.
    return first(x for x in fitting if not _is_vague(x.things[0], lexicon)) or first(fitting)


def _is_vague(phrase: Phrase, lexicon: Lexicon) -> bool:
    part = among(phrase, lexicon.body) and not phrase.owners
    part = part or fold(phrase.head) in lexicon.table.get("vague", ())
    nameless = phrase.pronoun in ("any", "me") or phrase.head[:1].isdigit()
    return nameless or part or language(lexicon.lang).is_stray(phrase)


def spoken(action: Deed, words: str, tone: str, lexicon: Lexicon) -> Deed:
    """Speech is never read as commands, but what it names is on the table."""
    keys = [fold(word) for word in plain_words(fold(words).replace("'ll", " will"))]
    if any(lexicon.threats.match(keys, at) for at in range(len(keys))):
        tone = "threat"
    elif tone != "query" and (found := _moods(keys, lexicon)):
        tone = found
    elif not tone:
        opening = keys[1:2] if keys[:1] and lexicon.fillers.match(keys) else keys[:1]
        orders = any(lemma in lexicon.verbs for key in opening for lemma in lemmas(key))
        tone = "query" if "?" in words else "request" if orders else "claim"
    named = []
    for word in plain_words(words):
        if tone != "threat" and (lexicon.tags["NOT"].match([fold(word)]) or "n't" in fold(word)):
            break
        named.append(Phrase(word, word, in_speech=True))
    return replace(action, speech=words, tone=tone, phrases=(*action.phrases, *named))


def _moods(keys: list[str], lexicon: Lexicon) -> str | None:
    found = (lexicon.moods.whole([lemma]) for key in keys for lemma in sorted(lemmas(key)))
    return next(filter(None, found), None)


def attach(action: Deed, attached: Iterable[Clause], lexicon: Lexicon) -> Deed:
    for clause in attached:
        inner = _plain(Step(clause, lexicon, Context()))
        named = tuple(phrases_of(clause.slots, Role.MENTION))
        if clause.link == "condition":
            action = replace(action, condition=_proviso(clause, inner))
        elif clause.link == "instead" or clause.mark("NOT"):
            shunning = inner and inner.intent in _SUPPLYING  # `without using the rope`
            shunned = tuple(phrases_of(clause.slots, Role.WITHOUT)) if shunning else ()
            action = joined(action, Deed("", "", phrases=shunned))
        elif clause.link == "means":
            action = _by_means(action, inner, clause, lexicon)
        elif clause.link == "purpose" and not action.purpose:
            action = replace(action, purpose=clause.text, aim=inner)
            action = joined(action, Deed("", "", phrases=named))
        else:
            action = joined(action, Deed("", "", phrases=named, manners=manners_of(clause)))
    return action


def _proviso(clause: Clause, inner: Deed | None) -> Proviso:
    return Proviso(clause.opener, Claim(clause.text, clause.words, bool(clause.mark("NOT")), inner))


def _by_means(action: Deed, inner: Deed | None, clause: Clause, lexicon: Lexicon) -> Deed:
    manners = _manners_in(clause, lexicon)
    phrases = list(phrases_of(clause.slots, Role.MENTION))
    if not inner:
        claimed = [] if clause.slots[1:] else phrases
        manners += [Manner("claim", phrase.text) for phrase in claimed]
    elif inner.intent == "attack" and action.intent in ("attack", "cast"):
        action, lacking = _one_blow(action, inner)
        phrases += lacking
    elif found := _turned_to(inner, lexicon) or _supplied(action, inner):
        phrases.append(found)
    else:
        kinds = _MANNERS.get(inner.intent) or _MANNERS.get(inner.method, ())
        manners += [Manner(kind, clause.text) for kind in kinds]
    if inner and inner.speech:
        phrases += inner.all(Role.MENTION)
    return joined(action, Deed("", "", phrases=tuple(phrases), manners=tuple(manners)))


def _one_blow(action: Deed, inner: Deed) -> tuple[Deed, list[Phrase]]:
    """`lunges, driving her spear into its flank`: the lesser clause has what the verb lacks."""
    if action.lemma == "cast" and inner.first(Role.TARGET):
        action = as_tool(action)
    lacking = [role for role in (Role.TARGET, Role.TOOL) if not action.first(role)]
    return action, [phrase for phrase in inner.phrases if phrase.role in lacking]


def _manners_in(clause: Clause, lexicon: Lexicon) -> list[Manner]:
    """`from behind` counts even where an idiom took its words."""
    keys = [fold(word) for word in plain_words(clause.text)]
    found = (lexicon.manners.match(keys, at) for at in range(len(keys)))
    behind = any(each and each[0] == "behind" for each in found)
    return [*manners_of(clause), *([Manner("behind", clause.text)] if behind else [])]


def _turned_to(inner: Deed, lexicon: Lexicon) -> Phrase | None:
    """`Turning to the smith, she asks…`"""
    faces = inner.method in ("emote", "look", "approach", "walk", "run", "point", "nod")
    faced = inner.first(Role.TARGET)
    if not (faces and faced and language(lexicon.lang).is_person(faced)):
        return None
    return replace(faced, role=Role.MENTION, implied=True)


def _supplied(action: Deed, inner: Deed) -> Phrase | None:
    """The tool that a lesser clause brings: `…, showing him the pass`."""
    means = inner.first(Role.TOOL) or inner.first(Role.TARGET)
    if inner.intent not in _SUPPLYING or not means or means.pronoun or action.first(Role.TOOL):
        return None
    direct = means.role is Role.TOOL or not means.preposition
    return replace(means, role=Role.TOOL) if direct else None


def as_tool(action: Deed) -> Deed:
    """A spell's name gives way, once its target is known."""
    spell = action.first(Role.TARGET)
    if not spell or spell.preposition:
        return action
    phrases = (replace(x, role=Role.TOOL) if x is spell else x for x in action.phrases)
    return replace(action, phrases=tuple(phrases))


def _resolve_use(action: Deed) -> Deed:
    """`use the knife to cut the cord` is cutting, with the knife."""
    tool = action.first(Role.TOOL) or action.first(Role.TARGET)
    rolls = (action.lemma == "roll" and not tool) or action.lemma == "spend"
    unclear = action.lemma == "use" and action.aim and action.aim.intent == "unknown"
    if unclear and tool and tool.head.istitle():
        return replace(action, intent="cast", method="spell")  # `use Stone Skin to lessen it`
    if not action.aim or not (action.method == "apply" or action.lemma == "use" or rolls):
        return action
    rest = [x for x in action.phrases if x is not tool and x.role is not Role.MENTION]
    phrases = (*([replace(tool, role=Role.TOOL)] if tool else []), *rest)
    meant = replace(action.aim, subject=action.subject)
    return joined(meant, Deed("", "", phrases=phrases, manners=action.manners))


def joined(action: Deed, extra: Deed) -> Deed:
    if not (extra.phrases or extra.manners or extra.condition):
        return action
    return replace(
        action,
        phrases=action.phrases + extra.phrases,
        manners=action.manners + extra.manners,
        condition=action.condition or extra.condition,
    )


def manners_of(clause: Clause) -> tuple[Manner, ...]:
    return tuple(Manner(tag.value, tag.text) for tag in clause.marks if tag.terminal == "MANNER")


def phrases_of(slots: Iterable[Slot], role: Role | None = None) -> Iterator[Phrase]:
    for slot in slots:
        for thing in slot.things:
            own = Role.WITHOUT if slot.name == "without" else role or _ROLES[slot.name]
            yield replace(thing, role=own, preposition=slot.preposition)
