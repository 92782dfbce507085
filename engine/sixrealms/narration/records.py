"""Readings, verdicts and events as plain data: the JSON that programs see."""

from collections.abc import Iterable
from typing import Any

from sixrealms.gm.deeds.verdict import Declined, Judged, Ruling, Verdict
from sixrealms.language.doubting import is_sure
from sixrealms.language.moves import Declaration, Deed, Role
from sixrealms.narration.voice import Voice
from sixrealms.rules.checks import Rolled
from sixrealms.wording.text import capital
from sixrealms.world import events

Record = dict[str, Any]


def _action(action: Deed) -> Record:
    heads = {x.role: x.antecedent or x.head for x in reversed(action.phrases)}
    thrown = heads.get(Role.TARGET) if action.intent == "throw" and Role.TO in heads else None
    return {
        "intent": action.intent,
        "method": action.method,
        "verb": action.verb or None,
        "target": heads.get(Role.TARGET),
        "tool": heads.get(Role.TOOL, thrown),
        "manner": " ".join(manner.text for manner in action.manners) or None,
        "purpose": action.purpose,
        "condition": action.condition.claim.text if action.condition else None,
        "direction": action.direction,
        "speech": action.speech,
        "guessed": action.guessed,
        "doubt": action.doubt,
    }


def reading(line: Declaration) -> Record:
    sure = is_sure(line)
    known = [action for action in line.actions if sure and action.intent != "unknown"]
    strange = [action.verb for action in line.actions if action.intent == "unknown"]
    return {
        "understood": sure,
        "main": next((n for n, x in enumerate(known) if x is line.actions[line.main]), None),
        "actions": [_action(action) for action in known],
        "repairs": [{"typed": repair.typed, "read": repair.read} for repair in line.repairs],
        "ignored": [*line.ignored, *strange],
    }


def verdict(ruled: Verdict, voice: Voice) -> Record:
    check = ruled.check
    return {
        "ruling": ruled.ruling.value,
        "act": capital(voice.render(ruled.title)) if ruled.title else None,
        "reason": voice.render(ruled.reason, sentence=True) if ruled.reason else None,
        "modifier": check.modifier if check else 0,
        "chance": float(check.chance if check else ruled.ruling is Ruling.AUTOMATIC),
        "dice": f"{check.count}d{check.sides}" if check else None,
        "bonus": check.bonus - check.modifier if check else 0,
        "difficulty": check.difficulty if check else None,
        "opposed": f"d{check.opposed}" if check and check.opposed else None,
        "rules": list(check.rules) if check else [],
        "factors": [
            {"kind": x.kind, "weight": x.weight, "reason": voice.render(x.reason), "words": x.words}
            for x in ruled.factors
        ],
    }


def happenings(happened: Iterable[events.Event], voice: Voice) -> list[Record]:
    found = [record for event in happened if (record := _event(event, voice))]
    # A run of quiet ticks is one event.
    return [
        record
        for record, after in zip(found, [*found[1:], {}], strict=False)
        if not record["type"] == after.get("type") == "ticked"
    ]


def _event(event: events.Event, voice: Voice) -> Record | None:
    match event:
        case events.Made(thing):
            return {"type": "made", "thing": thing.id, "kind": thing.kind}
        case events.Moved(thing, to):
            return {"type": "moved", "thing": thing, "to": to}
        case events.Counted(thing, count):
            return {"type": "counted", "thing": thing, "count": count}
        case events.Marked(thing, name, trait) if trait.known:
            return {"type": "marked", "thing": thing, "trait": name, "value": trait.value}
        case events.Cleared(thing, name):
            return {"type": "cleared", "thing": thing, "trait": name}
        case events.Ticked(time):
            return {"type": "ticked", "time": time}
        case events.Ended(ending, result):
            return {"type": "ended", "ending": ending, "result": result}
        case events.Advanced(thread, stage):
            return {"type": "advanced", "thread": thread, "stage": stage}
        case events.Applied(rule):
            return {"type": "applied", "rule": rule}
        case Judged(ruled):
            return {"type": "judged", **verdict(ruled, voice)}
        case Rolled(check, roll, by):
            faces = {
                "faces": list(roll.faces),
                "total": roll.total,
                "difficulty": check.difficulty + roll.against,
            }
            outcome = {"success": roll.success, "raises": roll.raises}
            return {"type": "rolled", "by": by, **faces, **outcome}
        case Declined(ruling):
            return {"type": ruling.value}
    return None
