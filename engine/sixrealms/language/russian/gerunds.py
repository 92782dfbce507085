"""A perfective gerund before its verb is a step of its own: `открыв шкаф, достаю плащ`."""

from collections.abc import Sequence

from sixrealms.language.forms import lemmas
from sixrealms.language.russian.morphology import VERBAL, marked, parses_as, word_list
from sixrealms.language.tagger import SPEAKING, Tag
from sixrealms.language.words import fold
from sixrealms.structs import replace

# These leave something changed. A look, a pose or a word only colours what follows.
_CHANGING = ("open", "close", "take", "steal", "equip", "put", "consume", "use", "force", "attack",
    "grapple", "craft", "heal", "search", "traverse")  # fmt: skip
_ARRIVING = ("approach", "enter", "leave", "back")
_PART_OF_THE_ACT = ("apply", "handle", "aim", "balance")


def is_done_gerund(word: str) -> bool:
    return bool(marked(parses_as(fold(word), VERBAL)[:1], "GRND", "perf"))


def as_steps(clauses: Sequence[list[Tag]]) -> None:
    """Each clause but the first starts with its link, which is changed in place."""
    for at, clause in enumerate(clauses):
        main = _led_up_to(clauses, at) if at and clause[0].terminal == "BY" else None
        if main and _is_a_step(clause, main):
            clause[0] = replace(clause[0], terminal="THEN")


def _led_up_to(clauses: Sequence[list[Tag]], at: int) -> list[Tag] | None:
    """The clause after a gerund's, unless a conjunction ties the gerund to the one before."""
    main = next((x for x in clauses[at + 1 :] if x[0].terminal not in ("BY", "WHERE")), None)
    if not main or main[0].terminal != "THEN" or main[0].text not in ("", ","):
        return None
    return main if any(tag.verb for tag in main) else None


def _is_a_step(clause: Sequence[Tag], main: Sequence[Tag]) -> bool:
    tag = next((x for x in clause if x.verb), None)
    if not tag or not tag.verb or tag.verb.guessed or not is_done_gerund(tag.text):
        return False
    things = [x for x in clause if x.terminal in ("ACCUSATIVE", "NOUN")]
    if not things or any(x.terminal == "NOT" for x in clause) or _is_on_hero(things[0]):
        return False
    sense = tag.verb.sense
    changes = sense.intent in _CHANGING and sense.method not in _PART_OF_THE_ACT
    if not changes and sense.method not in (*_ARRIVING, "read"):
        return False
    return not _only_brandishes(tag.verb.lemma, sense.intent, main)


def _is_on_hero(thing: Tag) -> bool:
    """`засучив рукава`, `набрав воздуха`."""
    forms = lemmas(fold(thing.text))
    return any(not word_list(name).isdisjoint(forms) for name in ("body", "bearing", "ideas"))


def _only_brandishes(lemma: str, intent: str, main: Sequence[Tag]) -> bool:
    """A thing held up, or brought out to back one's words, is the tool of the main verb."""
    if any(x.terminal == "ACCUSATIVE" and x.value for x in main):
        return False  # `подняв камень, бросаю его`
    speaks = any(x.verb and x.verb.sense.intent in SPEAKING for x in main)
    return lemma in word_list("posing") or (speaks and intent in ("take", "equip", "put", "use"))
