"""The names in `world.tags`, against the stock content and against the code that uses them."""

import ast

import pytest
from conftest import ROOT

from sixrealms import Game
from sixrealms.world import tags

ENGINE = ROOT / "engine" / "sixrealms"
NAMES = {name: tag for name, tag in vars(tags).items() if name.isupper() and isinstance(tag, str)}
TAKE_A_TRAIT = {"is_", "mark", "clear", "add", "number", "value", "related", "lift"}


@pytest.fixture(scope="module")
def modules():
    return {path: ast.parse(path.read_text("utf-8")) for path in ENGINE.rglob("*.py")}


@pytest.fixture(scope="module")
def stock(tmp_path_factory):
    """All that the stock files and their packs declare, under either rule system."""
    path = tmp_path_factory.mktemp("tags") / "scenario.yaml"
    path.write_text("uses: [country]\nplaces: {room: {}}\n")
    declared = set()
    for rules in ("path", "zodiac"):
        with Game(path, seed=1, rules=rules) as game:
            declared.update(game._campaign.table.content.names.tags)
    return declared


def trait_arguments(call):
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
    named = [each.value for each in call.keywords]
    if name == "link":
        return call.args[:1] or named
    if name not in TAKE_A_TRAIT:
        return []
    if name == "is_":  # a fighter's mind asks it of itself, with no thing
        return named or call.args[-1:]
    keys = ("name", "relation", "condition")
    return call.args[1:2] + [each.value for each in call.keywords if each.arg in keys]


def is_bare(node):
    match node:
        case ast.Constant(value=str()):
            return True
        case ast.IfExp():
            return is_bare(node.body) or is_bare(node.orelse)
        case ast.BoolOp():
            return any(map(is_bare, node.values))
    return False


def bare_lines(tree):
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [each.lineno for call in calls for each in trait_arguments(call) if is_bare(each)]


def test_each_name_spells_its_tag():
    assert {name: name.lower().replace("_", "-") for name in NAMES} == NAMES


def test_just_the_bookkeeping_is_missing_from_the_stock_content(stock):
    assert set(NAMES.values()) - stock == tags.BOOKKEEPING


def test_every_name_is_used(modules):
    nodes = (node for tree in modules.values() for node in ast.walk(tree))
    dotted = (node for node in nodes if isinstance(node, ast.Attribute))
    assert {node.attr for node in dotted if getattr(node.value, "id", "") == "T"} == set(NAMES)


def test_no_trait_is_passed_as_a_bare_string(modules):
    found = [f"{path}:{line}" for path, tree in modules.items() for line in bare_lines(tree)]
    assert found == []


@pytest.mark.parametrize(
    ("code", "bare"),
    [
        ('world.is_(x, "dead")', True),
        ('self.is_("dead")', True),
        ('table.mark(x, T.WON if won else "lost")', True),
        ('table.clear(x, name="met")', True),
        ('table.mark(x, link("knows", y))', True),
        ('table.mark(x, link(T.EXIT, "in"), "hall")', False),
        ('labels.add("challenge")', False),
    ],
)
def test_a_bare_string_is_told_from_other_strings(code, bare):
    assert bool(bare_lines(ast.parse(code))) == bare
