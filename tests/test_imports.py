"""What a fresh interpreter has to import, which is most of what a start costs."""

import os
import re
import subprocess
import sys

import pytest


def python(code, **env):
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, encoding="utf-8", env=os.environ | env
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_content_comes_from_the_cache_without_the_format(tmp_path):
    code = """
import sys
from sixrealms.scenario import files, loader
content = loader.load(files.gather(files.locate("wandering")))
assert content.story.atlas and content.hero.name
print(*sorted({"lark", "pydantic", "yaml"} & set(sys.modules)))
"""
    assert python(code, SIXREALMS_CACHE=str(tmp_path)).split() == ["lark", "pydantic", "yaml"]
    assert python(code, SIXREALMS_CACHE=str(tmp_path)).split() == []


@pytest.mark.parametrize("rules", ["path", "zodiac"])
def test_a_cached_game_is_played_without_the_format(tmp_path, rules):
    code = f"""
import sys
from sixrealms import Game
assert Game("yard", rules="{rules}").step("take the axe").turn == 1
print(*sorted({{"pydantic", "yaml"}} & set(sys.modules)))
"""
    assert python(code, SIXREALMS_CACHE=str(tmp_path)).split() == ["pydantic", "yaml"]
    assert python(code, SIXREALMS_CACHE=str(tmp_path)).split() == []


@pytest.mark.parametrize(("rules", "other"), [("path", "zodiac"), ("zodiac", "path")])
def test_a_game_imports_only_its_own_rule_system(rules, other):
    code = f"""
import sys
from sixrealms import Game
assert Game("yard", rules="{rules}").step("take the axe").turn == 1
assert "sixrealms.rules.{other}.system" not in sys.modules
"""
    python(code)


def test_an_error_explains_itself_without_the_engine():
    code = """
import sys
import sixrealms
from sixrealms.world.message import say
error = sixrealms.GameError(say("error.seed", limit=77))
print(error, error.explain("ru"), sep="\\n")
assert not {"sixrealms.narration", "sixrealms.content", "sixrealms.world.world"} & set(sys.modules)
"""
    english, russian = python(code, PYTHONIOENCODING="utf-8").splitlines()
    assert "77" in english and "seed" in english
    assert "77" in russian and re.search("[а-я]", russian)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_an_opening_needs_no_reader(lang):
    code = f"""
import sys
import sixrealms.terminal.playing
sixrealms.Game("yard", lang="{lang}").glance()
print(*{{"lark", "sixrealms.language.reader", "sixrealms.gm.master"}} & set(sys.modules))
"""
    python(code)  # fills the cache
    assert python(code).split() == []
