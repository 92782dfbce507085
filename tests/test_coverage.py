"""Every manoeuvre, property and condition is brought into play by some playthrough's words."""

from unittest.mock import patch

import pytest
from conftest import ROOT
from pit import applied, marked

from sixrealms import Game
from sixrealms.playthrough import runner, script

MANOEUVRES = """
    crawl crouch drop-prone rough-ground jump run several-actions free-action range aim area-effect
    dive-for-cover two-weapons unarmed-defender unsteady-footing wild-attack withdraw obstacle
    shooting-in-melee touch trick ganging-up grapple bystanders non-lethal defend disarm the-drop
    called-shot automatic-fire suppression
"""
PROPERTIES = """
    armour armour-piercing heavy-weapon explosive minimum-strength block range rate-of-fire
    double-tap burst reach reload snap-fire calibre durability
"""
# `held` is the tabletop game's "restrained". The nineteenth, flanked, is a matter of position.
CONDITIONS = """
    unconscious bleeding helpless dominated slowed surprised dazed prone immobilised deafened
    petrified weakened blinded marked stunned held dying invisible
"""
OTHERS = "flanked advantage cover light breaking coup-de-grace"


@pytest.fixture(scope="module")
def replies():
    seen, step = [], Game.step

    def watched(game, line):
        seen.append(step(game, line))
        return seen[-1]

    with patch.object(Game, "step", watched):
        for path in script.find(ROOT / "scenarios" / "arena"):
            runner.run(path)
    return seen


@pytest.mark.parametrize("rules", [MANOEUVRES, PROPERTIES, OTHERS], ids=lambda x: x.split()[0])
def test_every_rule_is_applied(replies, rules):
    assert set(rules.split()).difference(*map(applied, replies)) == set()


def test_every_condition_is_inflicted(replies):
    assert set(CONDITIONS.split()) - {name for x in replies for _, name in marked(x)} == set()
