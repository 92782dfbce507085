"""Saying what was read out of a biography."""

from collections.abc import Sequence

from sixrealms.language.lives import knacks
from sixrealms.language.lives.statement import Heading
from sixrealms.rules.zodiac import biography
from sixrealms.rules.zodiac.book import Book
from sixrealms.rules.zodiac.sheet import Gift, Life, Tie
from sixrealms.rules.zodiac.words import word
from sixrealms.world.message import Argument, Message, Translated, any_of, say
from sixrealms.world.things import HERO


def tie_name(tie: Tie) -> Message:
    who = any_of(tie["kind"])
    named = word("tie.named" if tie["name"] else "tie", it=who, name=Translated(tie["name"]))
    return word("tie.dead", who=named) if tie.get("dead") else named


def race_name(life: Life) -> Message:
    return say("name", name=life["people"]) if "people" in life else word(f"race.{life['race']}")


def _race(book: Book, life: Life) -> Message:
    """With what it brings, so that the player can see where that came from."""
    nature, names = biography.traits(book, life)[0], book.content.approaches
    brings = tuple(
        word(f"life.nature.{side}", what=names[x].name)
        for side, usual in (("covers", nature.covers), ("against", nature.against))
        for x in usual
        if x in (life["covers"] if side == "covers" else life["against"])
    )
    return word("life.race.brings" if brings else "life.race", race=race_name(life), things=brings)


def _quoted(texts: Sequence[str]) -> tuple[Message, ...]:
    return tuple(say("quoted.word", words=each) for each in texts)


def _gift(book: Book, gift: Gift) -> Message:
    power, limit = gift["power"], gift["limit"]
    if not limit:
        return word("life.knack", what=say(f"knack.{power}"))
    if power in book.content.domains:
        use = word("gift.use.spells")
    elif knacks.is_one(power):
        use = say(f"knack.{power}")
    else:
        use = word(f"gift.{power}" if power else "gift.use.own")
    terms = word(f"limit.{limit}", soul=book.numbers.signature.soul)
    return word("life.gift", words=gift["words"], use=use, limit=terms)


def question(unsure: Sequence[str]) -> Message:
    quoted = enumerate(_quoted(unsure), 1)
    return word("life.unsure", things=tuple(say("option", number=n, label=x) for n, x in quoted))


def recite(book: Book, life: Life, unsure: Sequence[str] = ()) -> list[Message]:
    """The `unsure` notes are left for the `question`."""
    content, sayings = book.content, life.get("sayings", {})
    found: dict[str, tuple[Argument, ...]] = {
        "covers": tuple(content.approaches[x].name for x in life["covers"]),
        "against": tuple(content.approaches[x].name for x in life["against"]),
        "fears": tuple(life.get("fears", ())),
        "gifts": (
            *(word(f"gift.{x}") for x in life["gifts"]),
            *(content.trait_name(x, HERO) for x in filter(None, [life["domain"]])),
        ),
        "ties": tuple(map(tie_name, life["ties"])),
        "home": (Translated(life["home"]),) * bool(life["home"]),
        **{str(x): _quoted(sayings[x]) for x in Heading if x in sayings},
        "notes": _quoted([x for x in life.get("notes", []) if x not in unsure]),
    }
    return [
        _race(book, life),
        *(word(f"life.{name}", things=each) for name, each in found.items() if each),
        *(_gift(book, each) for each in life.get("powers", ())),
    ]
