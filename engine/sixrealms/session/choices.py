"""The game master's open question, as choices that a front end can offer."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from sixrealms.gm.grounding.labels import labels
from sixrealms.session.campaign import Campaign
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO


@dataclass(frozen=True)
class Choice:
    label: str
    line: str  # that picks it


@dataclass(frozen=True)
class Question:
    sort: str
    choices: tuple[Choice, ...]
    dice: tuple[int, int] | None = None  # how many to roll, and their sides


def of(campaign: Campaign) -> Question | None:
    asked = campaign.memory.question
    if not asked or campaign.table.world.result:
        return None
    if asked.sort == "dice":
        count, sides = map(int, asked.options)
        faces = map(str, range(1, sides + 1) if count == 1 else ())
        return Question("dice", tuple(Choice(face, face) for face in faces), (count, sides))
    sort = "sure" if asked.sort == "choice" else asked.sort  # `do you mean this option?`
    return Question(sort, tuple(_CHOICES[sort](campaign, asked.options)))


def _numbered(_: Campaign, options: Iterable[str]) -> Iterable[Choice]:
    """Options that are their own labels, and are picked by number."""
    return (Choice(label, str(number)) for number, label in enumerate(options, 1))


def _alike_things(campaign: Campaign, things: list[str]) -> Iterable[Choice]:
    if not all(thing in campaign.table.world.things for thing in things):
        return ()  # the scenario has been updated since it was asked
    return _numbered(campaign, map(campaign.narrator.voice.render, labels(campaign.table, things)))


def _any_thing(campaign: Campaign, things: list[str]) -> Iterable[Choice]:
    """These have no numbers, so one is offered only if some form of its name picks it."""
    from sixrealms.session import turn  # late, as in `Game`

    for thing in things:
        if thing != HERO and campaign.table.world.sees(thing):
            label = campaign.name_of(thing)
            names = campaign.narrator.voice.render(say("name", name=Named(thing))), label
            if line := next((x for x in names if turn.picked_by(campaign, x) == thing), None):
                yield Choice(label, line)


def _verbs(campaign: Campaign, senses: list[str]) -> Iterable[Choice]:
    return _numbered(campaign, (campaign.narrator.voice.render(say(f"like.{x}")) for x in senses))


def _readings(campaign: Campaign, _: list[str]) -> Iterable[Choice]:
    from sixrealms.session import turn

    return _numbered(campaign, map(campaign.narrator.voice.render, turn.offered_readings(campaign)))


def _yes_or_no(campaign: Campaign, _: list[str]) -> Iterable[Choice]:
    words = (campaign.narrator.voice.render(say(f"choice.{x}")) for x in ("yes", "no"))
    return (Choice(word, word) for word in words)


_CHOICES: dict[str, Callable[[Campaign, list[str]], Iterable[Choice]]] = {
    "which": _alike_things,
    "what": _any_thing,
    "verb": _verbs,
    "reading": _readings,
    "sure": _yes_or_no,
}
