"""Work that is skipped or kept must be work whose answer is known."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixrealms import Game
from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.judge.attempt import Attempt
from sixrealms.language import patterns, screening
from sixrealms.language.words import language_of, split
from sixrealms.world.events import Moved

PROSE = (Path(__file__).parents[1] / "benchmarks" / "prose.txt").read_text("utf-8").splitlines()
ATOMS = st.sampled_from(
    ["a", "b", "ab", " ", "a?", "b*", "a+", "b{0,2}", r"\w", "[|)a]", r"\(", ""]
)
GROUPS = st.sampled_from(["({})", "(?:{})", "({})?", "(?:{}){{0,2}}", "(?!{})", "(?={})"])
SOURCES = st.recursive(
    ATOMS,
    lambda inner: st.one_of(
        st.builds(str.format, GROUPS, inner),
        st.builds(str.join, st.sampled_from(["", "|"]), st.lists(inner, max_size=3)),
    ),
    max_leaves=8,
)


@given(SOURCES, st.lists(st.text("ab (", max_size=6), min_size=5))
def test_whatever_an_expression_matches_has_one_of_its_cues(source, texts):
    cues = screening.index({"only": source})
    for text in filter(re.compile(source).search, texts):
        assert any(screening.cued_by(word, cues) for word in text.split(" "))


@pytest.mark.parametrize(
    ("source", "cues"),
    [
        ("(your|his) name|who are", {"name", "who"}),
        ("(very )?colou?rs", {"colo"}),
        ("(?!never )(go|run)", {"go", "run"}),
        ("(?i)loud", {""}),
    ],
)
def test_cues_are_the_longest_letters_that_must_be_there(source, cues):
    assert screening.cues_of(source) == cues


@pytest.mark.parametrize("section", ["gists", "signs", "uses", "appeals"])
def test_screening_hides_no_entry_that_fits(section):
    for line in PROSE:
        lang = language_of(line)
        for run in (patterns.Run(x.words, lang) for x in split(line)[0]):
            names = patterns.table(lang)[section]
            fitting = [x for x in names if patterns._compiled(lang, section, x).search(run._text)]
            assert [x for x, _ in patterns._matches(run._text, lang, section)] == fitting


def test_a_verdict_is_kept_only_until_the_world_changes():
    table = Game("yard", seed=1)._campaign.table
    thing = table.world.carried()[0]
    drop = Attempt("put", "drop", {"target": thing})
    verdict = rule_on(table, drop)
    assert rule_on(table, Attempt("put", "drop", {"target": thing})) is verdict
    with table.world.supposing():
        table.emit(Moved(thing, table.world.here))
        assert rule_on(table, drop).act is not verdict.act
    assert rule_on(table, drop).act is verdict.act
