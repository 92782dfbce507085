"""From one parsed step to an action: which phrase is its target, and what its clauses add."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from sixrealms.language import verbless
from sixrealms.language.clauses import Clause, Slot
from sixrealms.language.english.kinds import is_person, is_stray
from sixrealms.language.english.senses import idiom_aside, refined
from sixrealms.language.forms import is_lifeless, lemmas
from sixrealms.language.lexicon import Lexicon
from sixrealms.language.moves import Claim, Deed, Manner, Phrase, Proviso, Role
from sixrealms.language.objects import Context, among, by_object, third
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.words import fold, plain_words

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


def action_of(step: Clause, lexicon: Lexicon, context: Context) -> Deed | None:
    action = _plain(step, lexicon, context)
    return action and _resolve_use(attach(action, step.attached, lexicon))


def doings(step: Clause, lexicon: Lexicon, context: Context) -> list[Deed]:
    """What is done meanwhile: `…, drawing his sword`, `… as she opens the box`."""
    own = (each for each in step.attached if each.link == "means" or each.mark("SUBJECT"))
    means = (each for each in own if each.link in ("means", "relative") and not each.mark("NOT"))
    inner = (_plain(clause, lexicon, Context(subject=context.subject)) for clause in means)
    return [action for action in inner if action and action.first(Role.TARGET)]


def _plain(clause: Clause, lexicon: Lexicon, context: Context) -> Deed | None:
    tag, direction, query = map(clause.mark, ("VERB", "DIRECTION", "QUERY"))
    slots = [slot for slot in clause.slots if slot.things]
    nominal = verbless.nominal(slots, lexicon)
    wonders = context.asking and clause.mark("SUBJECT") and third(context, lexicon)
    if tag and (verb := tag.verb) and not query and not wonders:
        vague = verb.guessed or verb.sense.method in _VAGUE
        sense = (vague and nominal) or verb.sense
        action = Deed(sense.intent, sense.method, tag.text, verb.lemma, verb.guessed, verb.mended)
        action = replace(action, particles=verb.particles)
    elif query or wonders or (context.asking and (slots or direction or clause.mark("STATE"))):
        action = Deed("question", "ask", query.value if query else "")
    elif nominal and slots[0].name == "object" and not clause.link and not clause.mark("STATE"):
        action = Deed(nominal.intent, nominal.method, slots[0].things[0].head)
        slots = [replace(slots[0], name="object", things=slots[0].things[0].owners), *slots[1:]]
        slots = [slot for slot in slots if slot.things]
    elif lexicon.lang == "en" and verbless.aims_weapon(clause, slots, lexicon):
        action = Deed("attack", "strike", slots[0].things[0].head)
    elif verbless.heads_somewhere(clause, slots) and not (
        context.subject and lexicon.lang == "en" and slots
    ):
        action = Deed("go", "walk")
    else:
        return None
    if lexicon.lang == "en":
        action = refined(action, clause, slots, lexicon)
        slots = idiom_aside(action, slots, lexicon)
    takes = action.method == "get" and action.lemma in lexicon.light_verbs  # `take a turn`
    kept = slots[:1] if takes and slots and slots[0].name == "object" else []
    slots = [slot for slot in slots if slot in kept or not _measures_out(slot, lexicon)]
    action, slots = by_object(replace(action, subject=context.subject), slots, lexicon, context)
    action = replace(
        action,
        phrases=tuple(_cast(action, slots, lexicon)),
        manners=manners_of(clause),
        words=clause.words,
        direction=direction.value if direction else None,
    )
    speech = clause.mark("CONTENT") or clause.mark("SPEECH")
    if speech and action.intent in (*SPEAKING, "cast", "perform"):
        return spoken(action, speech.text, speech.value, lexicon)
    return action


def _cast(action: Deed, slots: list[Slot], lexicon: Lexicon) -> Iterator[Phrase]:
    """Give each phrase its role."""
    order = _TARGETS.get("speech" if action.intent in SPEAKING else action.intent, _TARGETS[""])
    order += ("tool company",) if action.method in _WITH_TARGET else ()
    if action.intent in ("go", "sneak") and lexicon.lang == "en":  # `go with the carter`
        slots = [replace(x, name="company") if _company(x) else x for x in slots]
        order += ("company",)
    fitting = [slot for names in order for slot in slots if slot.name in names.split()]
    # `Over my shoulder at the door` and `anything on the door` are both about the door.
    washed = fitting[:1] if action.method == "wipe" and lexicon.lang == "en" else []
    telling = washed or [slot for slot in fitting if not _vague(slot.things[0], lexicon)]
    target = next(iter(telling or fitting), None)
    for slot in slots:
        for phrase in phrases_of([slot], Role.TARGET if slot is target else None):
            part = phrase.role is Role.TOOL and among(phrase, lexicon.parts)
            part = part or fold(phrase.head) in lexicon.table.get("vague", ())
            if phrase.owners and (part or among(phrase, lexicon.measures)):  # `a scrap of cloth`
                phrase = replace(phrase.owners[0], role=phrase.role, preposition=phrase.preposition)
            yield phrase


def _company(slot: Slot) -> bool:
    thing = slot.things[0]
    return slot.name == "tool" and not thing.possessive and not is_lifeless(thing.head)


def _vague(phrase: Phrase, lexicon: Lexicon) -> bool:
    part = among(phrase, lexicon.body) and not phrase.owners
    part = part or fold(phrase.head) in lexicon.table.get("vague", ())
    return phrase.pronoun in ("any", "me") or part or phrase.head.isdigit() or is_stray(phrase)


def _measures_out(slot: Slot, lexicon: Lexicon) -> bool:
    """`thirty feet`, `three times`, `резким движением`: how far or how, never what."""
    thing = slot.things[0]
    counted = thing.head[:1].isdigit() and thing.head.rpartition("-")[2] in lexicon.units
    if fold(thing.text) in ("the yard", "the square"):
        return False
    return (
        (counted or among(thing, lexicon.units)) and not thing.possessive and slot.name != "topic"
    )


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
        inner = _plain(clause, lexicon, Context())
        named = tuple(phrases_of(clause.slots, Role.MENTION))
        if clause.link == "instead" or clause.mark("NOT"):
            shunning = inner and inner.intent in _SUPPLYING  # `without using the rope`
            shunned = tuple(phrases_of(clause.slots, Role.WITHOUT)) if shunning else ()
            action = joined(action, Deed("", "", phrases=shunned))
        elif clause.link == "condition":
            action = replace(action, condition=_proviso(clause, inner))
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
    manners = list(manners_of(clause))
    keys = [fold(word) for word in plain_words(clause.text)]
    found = (lexicon.manners.match(keys, at) for at in range(len(keys)))
    if any(each and each[0] == "behind" for each in found):
        manners.append(Manner("behind", clause.text))  # even if an idiom took the words
    phrases = list(phrases_of(clause.slots, Role.MENTION))
    if inner and inner.intent == "attack" and action.intent in ("attack", "cast"):
        # `lunges, driving her spear into its flank` is one blow.
        if action.lemma == "cast" and inner.first(Role.TARGET):
            action = as_tool(action)
        lacking = [role for role in (Role.TARGET, Role.TOOL) if not action.first(role)]
        phrases += [phrase for phrase in inner.phrases if phrase.role in lacking]
    elif inner and (faced := _turned_to(inner)):
        phrases.append(replace(faced, role=Role.MENTION, implied=True))
    elif inner and inner.intent in _SUPPLYING:
        means = inner.first(Role.TOOL) or inner.first(Role.TARGET)
        if means and not means.pronoun and not action.first(Role.TOOL):
            direct = means.role is Role.TOOL or not means.preposition
            phrases += [replace(means, role=Role.TOOL)] if direct else []
    elif inner and (inner.intent == "perform" or inner.method == "shout"):
        manners += [Manner("loud", clause.text), Manner("busy", clause.text)]
    elif inner and inner.intent in ("consume", "attack", "craft"):
        manners.append(Manner("busy", clause.text))
    elif inner and inner.method == "taunt":
        manners.append(Manner("rude", clause.text))
    elif inner and inner.intent == "sneak":
        manners.append(Manner("quiet", clause.text))
    elif not inner and not clause.slots[1:]:
        manners += [Manner("claim", phrase.text) for phrase in phrases]
    if inner and inner.speech:
        phrases += inner.all(Role.MENTION)
    return joined(action, Deed("", "", phrases=tuple(phrases), manners=tuple(manners)))


def _turned_to(inner: Deed) -> Phrase | None:
    """`Turning to the smith, she asks…`"""
    faces = inner.method in ("emote", "look", "approach", "walk", "run", "point", "nod")
    faced = inner.first(Role.TARGET)
    return faced if faces and faced and is_person(faced) else None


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
