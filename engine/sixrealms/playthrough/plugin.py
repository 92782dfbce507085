"""A pytest plugin: every playthrough is a test."""

from collections.abc import Iterator
from pathlib import Path

import pytest


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() != ".play":
        return None
    from sixrealms.playthrough.script import is_playthrough  # late, as below

    ours = is_playthrough(file_path)
    return PlaythroughFile.from_parent(parent, path=file_path) if ours else None


class PlaythroughFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield Playthrough.from_parent(self, name=self.path.stem)


class Playthrough(pytest.Item):
    def runtest(self) -> None:
        # Imported here, since pytest loads this plugin in every project that has us installed.
        from sixrealms.errors import GameError
        from sixrealms.playthrough.runner import run

        try:
            failure = run(self.path)
            problem = GameError(failure) if failure else None
        except GameError as error:
            problem = error
        if problem:
            pytest.fail(problem.explain(), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
