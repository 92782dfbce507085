"""What a fresh interpreter has to import, which is most of what a start costs."""

import os
import subprocess
import sys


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
