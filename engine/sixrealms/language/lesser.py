"""What a step's lesser clauses do, where that matters more than its verb."""

from sixrealms.language import roles
from sixrealms.language.moves import Deed
from sixrealms.language.stages import Step


def during_gesture(action: Deed, step: Step) -> list[Deed]:
    """`smiles, handing him the cup`."""
    return roles.doings(step) if action.intent == "gesture" else []
