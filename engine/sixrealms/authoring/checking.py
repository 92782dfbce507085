"""Every problem of a scenario, in one run."""

from pathlib import Path

from sixrealms.authoring import text_checks
from sixrealms.authoring.logic import Logic
from sixrealms.authoring.rule_checks import RuleChecks
from sixrealms.authoring.story_checks import StoryChecks
from sixrealms.authoring.survey import Survey
from sixrealms.content.source import Source
from sixrealms.errors import GameError
from sixrealms.rules import systems
from sixrealms.scenario import compiler, files
from sixrealms.scenario.documents import Documents
from sixrealms.world.message import Message


def check(path: Path) -> list[Message]:
    """A file that isn't YAML at all stops the checks that would need what is in it."""
    problems: list[Message] = []
    try:
        documents = Documents(files.gather(path))
        problems = documents.problems
        content = compiler.build(documents)
        for name in systems.SYSTEMS:
            try:
                own = documents if name == documents.system else Documents(documents.sources, name)
                systems.for_playing(name, content if own is documents else compiler.build(own))
                problems += [each for each in own.problems if each not in problems]
            except GameError as error:
                problems += [each for each in error.problems if each not in problems]
        survey = Survey(content)
        rules = RuleChecks(Logic(survey), documents)
        found = [*StoryChecks(rules, documents).problems(), *rules.problems()]
        # A scenario needn't make use of all that is in a pack.
        problems += (x for x in found if not Source(str(x.args.get("file")), "").packed)
        problems += text_checks.translations(documents)
        problems += text_checks.nouns(survey, documents)
        problems += text_checks.declensions(survey, documents)
    except GameError as error:
        problems += error.problems
    return compiler.in_order(problems)
