"""Every name that a scenario's rules may use."""

from collections.abc import Collection, Mapping
from itertools import chain

from sixrealms.content.located import problem, twice
from sixrealms.content.names import Names
from sixrealms.language import aims
from sixrealms.language.lexicon import lexicon
from sixrealms.scenario import timing
from sixrealms.scenario.documents import Documents
from sixrealms.scenario.format import TraitSpec
from sixrealms.scenario.rule_language import STANDING
from sixrealms.world.numbers import READINGS, TIME

# Manners that come from how a line is built, or from what was tried before.
_OTHER_MANNERS = (
    *("speech", "request", "query", "threat", "claim", "flattery", "plea"),
    *("busy", "retried", "repeated", "assumed", "making"),
    *("off-hand", "foreign", "plan", "order", "helped", "denial", "passing"),
    *("improvised", "solemn", "priced", "storied", "answering", "heedless", "seconded"),
    *("settled", "favour", "assisted", "sought", "blackmail"),
    *("to-attack", "to-defend", "to-rest", "to-go", "to-heal", "to-flee", "to-take"),
)
# What the field makes of an attempt.
_BLOWS = (
    *("melee", "ranged", "medium", "long", "engaged", "moved", "running", "flanking", "gang"),
    *("half-cover", "good-cover", "barely-visible", "obstacle", "unarmed", "reach", "recoil"),
    *("snap", "short", "extra", "load", "blunt", "lead", "support", "ground", "part", "veteran"),
)


def names(
    documents: Documents, things: Collection[str], traits: Mapping[str, TraitSpec], tags: set[str]
) -> Names:
    words, approaches = lexicon("en"), documents.merged("approaches")
    prepositions = {each.split()[-1] for tag in words.table["tags"].values() for each in tag}
    roles = [role for _, each in documents for role in each.roles]
    roles += ["site", "dweller", "treasure"] * bool(documents.merged("truths"))
    heard = [manner for _, each in documents for manner in each.manners]
    started = (
        documents.merged(section) for section in ("battles", "threads", "clocks", "dilemmas")
    )
    scheduled = [id for id, spec in documents.merged("things").items() if spec.schedule]
    return Names(
        things={*things, *roles},
        kinds=set(documents.merged("kinds")),
        traits=set(traits),
        tags=tags,
        relations=[name for name, spec in traits.items() if spec.relation],
        declared={
            "act": _act_labels(documents),
            "manner": {*words.manner_kinds, *words.cues, *_OTHER_MANNERS, *heard},
            "heading": {*words.table["directions"], *prepositions, *documents.merged("directions")},
            "realm": set(documents.merged("realms")),
            "blow": _BLOWS,
            "named": tags,
        },
        texts=set(documents.merged("texts")),
        endings=set(documents.merged("endings")),
        challenges=[*documents.section("challenges", stock=False), *chain(*started), *scheduled],
        tables={name for _, each in documents for name in each.tables},
        roles=roles,
        approaches=set(approaches),
        numbers=_numbers(documents, things),
        era=documents.first("era") or "medieval",
        without=frozenset(name for _, each in documents for name in each.without),
        readings=[x for x in READINGS if x not in documents.section("traits", stock=False)],
        starts=timing.starts(documents),
    )


def _numbers(documents: Documents, things: Collection[str]) -> dict[str, int]:
    found = documents.merged("numbers")
    for name in found:
        if name in (*READINGS, TIME, *STANDING):
            documents.problems.append(problem(name, "reserved", name=str(name)))
        elif name in things:
            documents.problems.append(twice(name, things))
    return {str(name): first for name, first in found.items()}


def _act_labels(documents: Documents) -> set[str]:
    """All that `act is …` may name."""
    words, approaches = lexicon("en"), documents.merged("approaches")
    challenges = [spec for _, each in documents for spec in each.challenges.values()]
    acts = [act for _, each in documents for act in each.acts]
    acts += [step for challenge in challenges for step in challenge.steps]
    labels = {part for method in words.methods for part in (method, *method.split("."))}
    labels |= {"idea", *aims.names()}
    labels |= {*approaches, *(act.id for act in acts if act.id), "question", "challenge"}
    labels |= {spec.sphere for spec in approaches.values()} | {
        "refrain",
        *documents.merged("verbs"),
    }
    return labels
