"""From the `truths` and `dilemmas` sections to what play needs of them."""

from collections.abc import Sequence

from sixrealms.content.story import Dilemma, Entry, Option, Truth
from sixrealms.language.keywords import as_phrase
from sixrealms.scenario import truth_format as format
from sixrealms.scenario.descriptions import words_of
from sixrealms.scenario.format import OutcomeSpec, PassageSpec
from sixrealms.scenario.rulebook import Rulebook
from sixrealms.scenario.truth_format import part_id

_GRAVE = frozenset(["keeping", "paying", "fighting"])  # senses that cost or betray


def truth(book: Rulebook, id: str, spec: format.TruthSpec, themes: Sequence[str]) -> Truth:
    one_of, hooks = book.shared.one_of, format.hooks(id, spec)
    for theme in spec.theme:
        one_of(theme, "theme", themes)
    for tag in spec.site:
        one_of(tag, "kind", book.names.tags)
    for clue in spec.clues:
        one_of(clue.room, "kind", book.names.kinds)
    rumour = book.outcome(OutcomeSpec().model_copy(update={"say": spec.rumour}))
    kinds, fits = [str(name) for name in hooks], book.condition(spec.if_)
    return Truth(
        entry=Entry(f"truth/{id}", fits, rumour, tuple(map(str, spec.theme)), spec.once),
        sites=frozenset(map(str, spec.site)),
        sign=kinds[-1] if spec.sign else None,
        clues=tuple(zip((str(clue.room) for clue in spec.clues), kinds, strict=False)),
        topics=tuple(str(part_id(name, "asked")) for name, hook in hooks.items() if hook.asked),
        dweller=str(part_id(id, "dweller")),
        prize=str(part_id(id, "prize")),
        answer=book.outcome(spec.answer),
        choice=str(part_id(id, "choice")),
        guesses=words_of(spec.guesses),
        alias=str(spec.alias or ""),
    )


def dilemma(book: Rulebook, spec: format.DilemmaSpec) -> Dilemma:
    options = tuple(_option(book, each) for each in spec.options)
    left = book.outcome(spec.left) if spec.left else None
    return Dilemma(book.prose(spec.say), options, left, words_of(spec.about))


def _option(book: Rulebook, spec: format.OptionSpec) -> Option:
    line = PassageSpec().model_copy(update={lang: [text] for lang, text in spec.line.items()})
    return Option(
        line=book.prose([line]),
        labels=tuple(map(as_phrase, spec.line.values())),
        phrases=words_of(spec.words),
        senses=tuple(map(str, spec.means)),
        grave=not _GRAVE.isdisjoint(spec.means) if spec.grave is None else spec.grave,
        barred=book.prose(spec.barred),
        stakes=book.prose(spec.stakes),
        offered=book.condition(spec.if_),
        deed=book.condition(spec.when) if spec.when else None,
        outcome=book.outcome(spec),
    )
