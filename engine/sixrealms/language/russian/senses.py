"""What the verb at hand means: by its idioms, by its object, or by its root."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from sixrealms.language.forms import is_real
from sixrealms.language.lexicon import Lexicon, Phrases, Sense, lexicon
from sixrealms.language.russian.aspects import lenders, partners, verbs_behind
from sixrealms.language.russian.cursor import Cursor
from sixrealms.language.russian.groups import group_at
from sixrealms.language.russian.idioms import Meaning, listed_meaning
from sixrealms.language.russian.lookahead import past_adjectives
from sixrealms.language.russian.morphology import cases_of, marked, word_list
from sixrealms.language.tagger import UNKNOWN, Verb
from sixrealms.language.words import fold

# A prefix takes these far from their root: `дать` and `издать`, `нести` and `отнестись`.
_FIGURATIVE = ("give", "put", "take", "assist", "recall", "talk", "persuade", "trade", "rest")
_HANDLING = ("unknown", "put", "use", "give", "open", "close", "throw", "assist")
_NEED_A_THING = (*_HANDLING, "take", "force", "craft", "equip", "trade", "attack", "grapple",
    "consume")  # fmt: skip
_TO_SOMEONE = ("ему", "ей", "им")
_BODILY = ("traverse", "sneak", "flee", "defend")


def emit_sense(c: Cursor, options: list[str]) -> bool:
    """`options` are the verbs that the word may be a form of, likeliest first."""
    best = max(_listed(c, options), key=_closeness, default=None)
    if not (best and _closeness(best)) and options[0] not in c.learned:
        best = _by_object(c, options[0], best)
    if best:
        return c.emit_verb(*best)
    others = [other for lemma in options for other in partners(lemma)]
    sense = next(filter(None, map(c.lexicon.bare, others)), None)
    if not c.lexicon.states.isdisjoint(options if sense else options + others):
        return c.emit("STATE")
    strange = options if not sense and _may_be_literal(c, options + others) else []
    guess = next(filter(None, (_by_root(c.lexicon, x) for x in strange)), None)
    return c.emit_verb(Verb(options[0], sense or guess or UNKNOWN, guessed=bool(guess)), [])


def _closeness(meaning: Meaning) -> int:
    """How many further words the sense has matched."""
    return 3 * len(meaning[0].sense.takes) + 2 * len(meaning[0].sense.needs)


def _listed(c: Cursor, options: list[str]) -> Iterator[Meaning]:
    """Each verb's own entry, then the idioms that are listed under its other aspect."""
    yield from filter(None, (listed_meaning(c, lemma, c.at) for lemma in options))
    for lemma in options:
        for other in () if lemma in c.learned else lenders(lemma):
            found = listed_meaning(c, other, c.at)
            if found and _closeness(found):
                yield Verb(lemma, found[0].sense), found[1]


def _by_object(c: Cursor, lemma: str, plain: Meaning | None) -> Meaning | None:
    """Where no idiom fits, the kind of object may still overrule the plain sense."""
    sense = plain[0].sense if plain else UNKNOWN
    found = (rule(c, lemma) for rule in (_deed_named, _noun_as_deed, _with_a_thing, _barter))
    best = next(filter(None, found), None) or _gesture(c, lemma, sense) or plain
    literal = sense.intent in _NEED_A_THING and sense.method not in ("write", "apply", "tie")
    figurative = (literal and _acts_on_idea(c)) or (sense.intent == "go" and _goes_to_idea(c))
    if best and not best[1] and figurative and not _names_realm(c):
        return Verb(lemma, UNKNOWN), []
    return best


@cache
def _deeds() -> Phrases:
    return Phrases(lexicon("ru").table["deeds"])


def _deed_named(c: Cursor, lemma: str) -> Meaning | None:
    """A verb of starting or turning to means what is started: `затеваю драку`."""
    turns = c.key(c.at + 1) in c.lexicon.table["turning_to"].get(lemma, ())
    if not (turns or lemma in word_list("undertaking") or lemma in word_list("doing")):
        return None
    first = c.at + 1 + (turns or c.key(c.at + 1) in _TO_SOMEONE)
    noun = past_adjectives(c, first)
    names = (_deeds().whole([fold(x.normal_form)]) for x in c.nouns(noun))
    name = next(filter(None, names), None)
    used = [*([c.at + 1] if turns else []), *range(first, noun + 1)]
    return (Verb(lemma, Sense.named(name)), used) if name else None


def _noun_as_deed(c: Cursor, lemma: str) -> Meaning | None:
    """A verb that only says `do` means what its noun does: `произвожу проверку`."""
    if not c.listed_in("doing", c.at):
        return None
    noun = past_adjectives(c, c.at + 1 + (c.key(c.at + 1) == "к"))
    things = (fold(x.normal_form) for x in marked(c.nouns(noun), "inan"))
    verbs = (verb for thing in things for verb in verbs_behind(thing))
    sense = next(filter(None, map(c.lexicon.bare, verbs)), None)
    return (Verb(lemma, sense, guessed=True), list(range(c.at + 1, noun + 1))) if sense else None


def _with_a_thing(c: Cursor, lemma: str) -> Meaning | None:
    """Some verbs have another sense whenever their object is a thing: `пробую засов`."""
    sense = c.lexicon.table["with_a_thing"].get(lemma)
    told = c.key(c.at + 1) in _TO_SOMEONE or (c.key(c.at + 2) and c.is_name(c.at + 1))
    noun = past_adjectives(c, c.at + 1 + bool(told))
    if not sense or not marked(c.nouns(noun), "inan", "accs") or _is_abstract(c, noun):
        return None
    return None if c.listed_in("nowhere", noun) else (Verb(lemma, Sense.named(sense)), [])


def _barter(c: Cursor, lemma: str) -> Meaning | None:
    """`меняю ром на карту`, but not `меняю свечу на столе`."""
    words = c.onward(c.at + 1) if lemma in word_list("swapping") else range(0)
    goods = (group_at(c, at + 1) for at in words[1:] if c.key(at) == "на")
    swaps = any(x and "accs" in x.cases for x in goods) and not c.listed_in("limbs", c.at + 1)
    return (Verb(lemma, Sense.named("trade.sell")), []) if swaps else None


def _names_realm(c: Cursor) -> bool:
    """A realm is a real place here, and so is what is taken from it."""
    return any(c.listed_in("realms", at) for at in c.onward(c.at + 1))


def _is_abstract(c: Cursor, at: int) -> bool:
    endings = tuple(word_list("abstract_endings"))
    return c.listed_in("ideas", at) or any(x.normal_form.endswith(endings) for x in c.nouns(at)[:1])


def _acts_on_idea(c: Cursor) -> bool:
    """A verb of the hands is figurative with an abstract object: `отбросить приличия`."""
    noun = past_adjectives(c, c.at + 1 + (c.key(c.at + 1) in _TO_SOMEONE))
    return c.listed_in("ideas", noun) and "accs" in cases_of(c.nouns(noun))


def _goes_to_idea(c: Cursor) -> bool:
    """`прийти к выводу` goes nowhere."""
    if c.key(c.at + 1) not in ("к", "в"):
        return False
    noun = past_adjectives(c, c.at + 2)
    return c.listed_in("nowhere", noun) and bool(cases_of(c.nouns(noun)) & {"accs", "datv"})


def _gesture(c: Cursor, lemma: str, plain: Sense) -> Meaning | None:
    """What is done with one's own limbs, and to nothing else: `развожу руки`."""
    if plain.intent not in _HANDLING:
        return None
    clause = range(c.start, c.clause_end(c.at + 1))
    named = [x for x in clause if x != c.at and c.parses(x, "NOUN", "NPRO", "PRTF")]
    named = [x for x in named if c.key(x) != "я" and not c.listed_in("units", x)]
    if len(named) != 1 or c.preposition(named[0] - 1):
        return None
    own = c.listed_in("limbs", named[0]) and "accs" in cases_of(c.nouns(named[0]))
    return (Verb(lemma, Sense.named("gesture.emote")), []) if own else None


def _may_be_literal(c: Cursor, verbs: list[str]) -> bool:
    """A root says little about a verb that is known to stray from it, or that acts on an idea."""
    if c.listed_in("wrappers", c.at) or not word_list("opaque").isdisjoint(verbs):
        return False
    return not _is_abstract(c, past_adjectives(c, c.at + 1))


def _by_root(lexicon: Lexicon, lemma: str) -> Sense | None:
    """A verb of the hands or feet mostly means what its root does, under any prefix."""
    prefixes = ["", *lexicon.table["prefixes"]]
    forms = (lemma, *partners(lemma))
    roots = [x.removeprefix(each) for x in forms for each in prefixes if x.startswith(each)]
    roots = [root for root in roots if len(root) > 4 and is_real(root)]
    senses = list(filter(None, map(lexicon.bare, roots)))
    if senses and lemma.startswith("по") and lexicon.bare(lemma[2:]):
        return lexicon.bare(lemma[2:])
    if lemma.endswith("ся"):  # mostly a passive, or far from its root
        return next((x for x in senses if x.intent in _BODILY), None) or _on_oneself(lexicon, forms)
    if senses and senses[0].intent not in _FIGURATIVE:
        return senses[0]
    return _common_sense(lexicon, [prefix + root for root in roots for prefix in prefixes])


def _on_oneself(lexicon: Lexicon, reflexives: tuple[str, ...]) -> Sense | None:
    """A few things are done to oneself just as to a thing: `обмазаться`."""
    senses = filter(None, (lexicon.bare(verb.removesuffix("ся")) for verb in reflexives))
    return next((x for x in senses if x.method in ("oil", "wet", "wipe", "cover")), None)


def _common_sense(lexicon: Lexicon, compounds: list[str]) -> Sense | None:
    """Prefixes pull a root many ways, so its other compounds count only if most agree."""
    senses = list(filter(None, map(lexicon.bare, dict.fromkeys(compounds))))
    votes = Counter(sense.intent for sense in senses)
    literal = (x for x in senses if x.intent not in _FIGURATIVE)
    return next((x for x in literal if 2 * votes[x.intent] > max(votes.total(), 2)), None)
