"""What a line or a deed would come to. Nothing here changes the world, or rolls a die."""

from copy import deepcopy

from sixrealms.gm import focus
from sixrealms.gm.deeds.effects import Cause, LeftTheScene, carry_out
from sixrealms.gm.deeds.verdict import Ruling, Verdict
from sixrealms.gm.grounding import glossary, paraphrase
from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.grounding.preparing import trial
from sixrealms.gm.grounding.steps import Steps
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.memory import Memory, Pending
from sixrealms.gm.table import Table
from sixrealms.language.moves import Declaration, Query, Reading, Speech
from sixrealms.structs import dataclass, replace
from sixrealms.world.message import Message


@dataclass(frozen=True)
class Forecast:
    verdict: Verdict  # on the main deed, as if the steps before it had gone well
    meaning: Message | None = None  # the whole line, in plain words


def preview(table: Table, memory: Memory, text: str) -> Verdict:
    return of_line(table, memory, glossary.read(table, memory, text)).verdict


def of_query(table: Table, memory: Memory, line: Declaration, query: Query) -> Verdict:
    """`What if I kicked it?`"""
    reading = Reading(query.deeds, len(query.deeds) - 1)
    return of_line(table, memory, replace(line, readings=(reading,))).verdict


def of_line(
    table: Table, memory: Memory, line: Declaration, pending: Pending | None = None
) -> Forecast:
    memory = deepcopy(memory)
    steps, verdict = (
        Steps(table, memory, line, pending or Pending(line.text)),
        Verdict(Ruling.AUTOMATIC),
    )
    meaning = None
    try:
        with trial(steps.finder):
            meaning = paraphrase.of(steps.finder, memory, steps.choose())
            for step in steps:
                if isinstance(step, Step):
                    # In `persuade him, and promise rum`, the odds are those of the persuading.
                    spoken = isinstance(steps.reading.moves[steps.at], Speech)
                    added = spoken and verdict.check and not step.verdict.check
                    verdict = verdict if added else step.verdict
                elif step.deeds:
                    verdict = of_query(table, memory, line, step)
                if steps.at >= steps.reading.main:
                    break
                _suppose(table, memory, step)
    except Unclear as unclear:
        verdict = Verdict(Ruling.UNCLEAR, reason=unclear.reason)
    except LeftTheScene:
        pass
    named = verdict.title if len(steps.reading.deeds) == len(steps.reading.moves) == 1 else None
    return Forecast(verdict, named or meaning)


def _suppose(table: Table, memory: Memory, step: Step | Query) -> None:
    if isinstance(step, Step) and step.verdict.act and not step.verdict.reason:
        act, verdict = step.verdict.act, step.verdict
        carry_out(
            table, act.success, verdict.binding, Cause(act.id, verdict.attempt, supposed=True)
        )
        focus.on_step(table, memory, step)
