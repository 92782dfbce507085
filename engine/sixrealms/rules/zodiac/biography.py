"""Reading a free-text biography: race, abilities, weaknesses, gifts, kin and home."""

import re
from collections.abc import Sequence

from sixrealms.language import callings
from sixrealms.language.forms import lemmas
from sixrealms.language.glossary import Found, Index
from sixrealms.language.interface import language_for
from sixrealms.language.words import language_of, plain_words
from sixrealms.rules.zodiac.book import Book
from sixrealms.rules.zodiac.numbers import Trait
from sixrealms.rules.zodiac.sheet import Life, Tie
from sixrealms.rules.zodiac.words import grammar, section, word
from sixrealms.world.message import Argument, Message, Translated, any_of
from sixrealms.world.things import HERO

_MOST_TIES = 3


def blank() -> Life:
    return Life(race="human", home={}, domain="", covers=[], against=[], gifts=[], ties=[])


def _clauses(text: str, lang: str) -> list[str]:
    breaks = "|".join(grammar(lang)["biography"]["breaks"])
    return re.split(rf"[.!?;,\n]|\b(?:{breaks})\b", text, flags=re.IGNORECASE)


def _name_after(words: Sequence[str], at: int) -> str:
    return next((each for each in words[at + 1 : at + 3] if each.istitle() and len(each) > 1), "")


def _skills(book: Book, words: Sequence[str], lang: str) -> tuple[list[str], list[str]]:
    """What these words name outright or are best at, and what else their callings cover."""
    own = section(lang, "biography", "approaches").every(words)
    taken = {at for each in own for at in each.at}
    idle = set(grammar(lang)["biography"]["not_callings"])
    first, more = [each.id for each in own], list[str]()
    for each in (x for at, x in enumerate(words) if at not in taken and idle.isdisjoint(lemmas(x))):
        named, called = callings.skills(each)
        first += named or called[:1]
        spheres = [book.content.approaches[x].sphere for x in called]
        peaceful = "spells" in called[:1] or "combat" not in spheres[:1]
        more += [x for x, y in zip(called, spheres, strict=True) if y != "combat" or not peaceful][
            :3
        ]
    known = book.content.approaches
    return [x for x in first if x in known], [x for x in more if x in known]


def _domain(book: Book, words: Sequence[str], lang: str) -> str:
    content = book.content
    names = {
        x: [y for y in content.traits[x].words if language_of(y) == lang] for x in content.domains
    }
    return next((each.id for each in Index(names).every(words)), "")


def _note_kin(life: Life, words: Sequence[str], kin: Sequence[Found], lang: str) -> None:
    for each in kin:
        if all(tie["kind"] != each.id for tie in life["ties"]) and len(life["ties"]) < _MOST_TIES:
            name = _name_after(words, each.at[-1])
            life["ties"].append({"kind": each.id, "name": {lang: name} if name else {}})


def _note_home(life: Life, words: Sequence[str], lang: str) -> None:
    for each in section(lang, "biography", "origins").every(words):
        if name := _name_after(words, each.at[-1]):
            case = "prep" if len(each.at) > 1 and words[each.at[-1]] == "в" else "gen"
            life["home"] = life["home"] or {lang: language_for(name).undeclined(name, case)}


def _clause(book: Book, life: Life, text: str, lang: str, more: list[str]) -> None:
    words = plain_words(text)
    races, gifts, kin = (
        section(lang, "biography", x).every(words) for x in ("races", "gifts", "kin")
    )
    _note_kin(life, words, kin, lang)
    _note_home(life, words, lang)
    # What follows a relative is about the relative.
    end = kin[0].at[0] if kin else len(words)
    denial = min((x.at[0] for x in section(lang, "biography", "denials").every(words)), default=end)
    denial, taken = min(denial, end), {at for x in (*races, *gifts) for at in x.at}
    life["race"] = next((x.id for x in races if x.at[0] < denial and x.id != "human"), life["race"])
    life["gifts"] += [x.id for x in gifts if x.at[0] < denial]
    can, cannot = (
        [words[at] for at in part if at not in taken]
        for part in (range(denial), range(denial, end))
    )
    first, others = _skills(book, can, lang)
    life["covers"] += first
    more += others
    life["against"] += _skills(book, cannot, lang)[0]
    if "spells" in first:
        life["domain"] = life["domain"] or _domain(book, can, lang)


def traits(book: Book, life: Life) -> list[Trait]:
    return [book.numbers.races[life["race"]], *(book.numbers.gifts[x] for x in life["gifts"])]


def _tidied(book: Book, life: Life) -> Life:
    against = list(dict.fromkeys(life["against"]))
    covers = [x for x in dict.fromkeys(life["covers"]) if x not in against]
    covers = covers[: book.numbers.most_covered]
    domain = (life["domain"] or next(iter(book.content.domains))) * ("spells" in covers)
    gifts = list(dict.fromkeys(life["gifts"]))
    return life | {"covers": covers, "against": against, "gifts": gifts, "domain": domain}


def _with_nature(book: Book, life: Life, natures: Sequence[Trait]) -> None:
    """What the player says outright outweighs what a race is usually like."""
    said = list(life["covers"])
    life["covers"] = [*(x for each in natures for x in each.covers), *said]
    life["against"] += [x for each in natures for x in each.against if x not in said]


def read(book: Book, text: str) -> Life:
    life, lang, more = blank(), language_of(text), list[str]()
    for clause in _clauses(text, lang):
        _clause(book, life, clause, lang, more)
    _with_nature(book, life, traits(book, life))
    life["covers"] += more
    return _tidied(book, life)


def _strike_out(book: Book, life: Life, clause: str, lang: str) -> None:
    """A race or a gift takes with it all that it brought."""
    out = {*_skills(book, plain_words(clause), lang)[0]}
    out |= {x for y in ("races", "gifts", "kin") for x in section(lang, "biography", y).ids(clause)}
    natures = book.numbers.races | book.numbers.gifts
    out |= {x for id in out & natures.keys() for x in (*natures[id].covers, *natures[id].against)}
    for name in ("covers", "against", "gifts"):
        life[name] = [each for each in life[name] if each not in out]
    life["ties"] = [tie for tie in life["ties"] if tie["kind"] not in out]
    life["race"] = "human" if life["race"] in out else life["race"]


def corrected(book: Book, life: Life, answer: str) -> Life:
    """`not cooking` strikes a thing out, and anything else is read as more biography."""
    lang, added, life = language_of(answer), list[str](), life.copy()
    for clause in _clauses(answer.replace("+", ",").replace("−", ",-").replace(" -", ",-"), lang):
        words = plain_words(clause)
        if not clause.strip().startswith("-") and not (words and callings.drops(words[0])):
            added.append(clause)
            continue
        _strike_out(book, life, clause, lang)
    new = read(book, ". ".join(added))
    life["against"] = [*(x for x in life["against"] if x not in new["covers"]), *new["against"]]
    life["covers"], life["gifts"] = new["covers"] + life["covers"], life["gifts"] + new["gifts"]
    ties = {tie["kind"]: tie for tie in (*life["ties"], *new["ties"])}
    life["ties"] = list(ties.values())[-_MOST_TIES:]
    life["race"] = life["race"] if new["race"] == "human" else new["race"]
    life["home"], life["domain"] = new["home"] or life["home"], new["domain"] or life["domain"]
    return _tidied(book, life)


def in_both(book: Book, texts: dict[str, str]) -> Life:
    """A ready hero's: the first language says what is true, and the other adds its names."""
    life, *others = [read(book, text) for text in texts.values()] or [blank()]
    for other in others:
        life["home"] |= other["home"]
        for tie in life["ties"]:
            tie["name"] |= next((x["name"] for x in other["ties"] if x["kind"] == tie["kind"]), {})
    return life


def tie_name(tie: Tie) -> Message:
    who = any_of(tie["kind"])
    return word("tie.named" if tie["name"] else "tie", it=who, name=Translated(tie["name"]))


def recite(book: Book, life: Life) -> list[Message]:
    content = book.content
    found: dict[str, tuple[Argument, ...]] = {
        "covers": tuple(content.approaches[x].name for x in life["covers"]),
        "against": tuple(content.approaches[x].name for x in life["against"]),
        "gifts": (
            *(word(f"gift.{x}") for x in life["gifts"]),
            *(content.trait_name(x, HERO) for x in filter(None, [life["domain"]])),
        ),
        "ties": tuple(map(tie_name, life["ties"])),
        "home": (Translated(life["home"]),) * bool(life["home"]),
    }
    race = word("life.race", race=word(f"race.{life['race']}"))
    return [race, *(word(f"life.{name}", things=each) for name, each in found.items() if each)]
