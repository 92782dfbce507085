"""What a bot tries at a puzzle: the deeds that the story's own acts and rules are waiting for.

It reads the rules to know what is worth trying on the things in reach. It still has to find those
things, and it enters a code only once the game has shown it.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from sixrealms.content.compiled import Act, Content
from sixrealms.content.prose import Outcome
from sixrealms.gm.forecasts import preview
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.memory import Memory
from sixrealms.gm.table import Table
from sixrealms.language.lexicon import lexicon
from sixrealms.language.words import fold, language_of
from sixrealms.narration.voice import Voice
from sixrealms.wording.catalogue import catalogue
from sixrealms.world import conditions as test
from sixrealms.world import tags as T
from sixrealms.world.conditions import Condition, Ref, Scene
from sixrealms.world.effects import Effect, ForEach
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO

_ROLES = ("target", "to", "tool")
_VERBS_TRIED, _MOST_THINGS = 3, 4  # for one act; for one role
_BY_TRAIT = {T.WORN: "wear", T.BURNING: "light", T.SWITCHED_ON: "switch-on", T.BROKEN: "break"}


def _tests(condition: Condition) -> Iterator[Condition]:
    """All that it asks for, on either side of an `or`."""
    if isinstance(condition, test.Both | test.Either):
        yield from (*_tests(condition.left), *_tests(condition.right))
    else:
        yield condition


def _loses(content: Content, outcome: Outcome) -> bool:
    def loses(effect: Effect | ForEach) -> bool:
        if isinstance(effect, ForEach):
            return loses(effect.effect)
        return effect.verb == "end" and content.endings[effect.word][0] == "lost"

    return any(map(loses, outcome.effects))


class Experiments:
    def __init__(self, table: Table, voices: Mapping[str, Voice], lang: str) -> None:
        self.table, self.world, self.voices, self.lang = table, table.world, voices, lang
        content = table.content
        self.acts = [x for x in content.acts if _is_own(x.id) and x.success.effects and not x.stock]
        rules = [x for x in content.rules if _is_own(x.id) and not _loses(content, x.outcome)]
        conditions = [x.condition for x in self.acts] + [x.condition for x in rules]
        conditions += [gate.open for gate in content.gates.values()]
        self.states = [x for each in conditions for x in _tests(each)]
        self.shown = ""
        self._found: tuple[object, dict[str, str]] = None, {}

    def see(self, text: str) -> None:
        if (text := fold(text)) not in self.shown:
            self.shown += f"\n{text}"

    def worth_trying(self, rash: bool) -> dict[str, str]:
        """Lines, each with what it is for. Only a rash player does what would lose."""
        standing = self.world.version, len(self.shown), rash
        if self._found[0] != standing:
            reach = Finder(self.table, self.lang).within_reach()
            lines = {x: x for x in (*self._codes(reach), *self._arrangements(reach))}
            for act in self.acts:
                if rash or not _loses(self.table.content, act.success):
                    lines |= dict.fromkeys(self._doing(act, reach), act.id)
            self._found = (self.world.version, *standing[1:]), lines
        return self._found[1]

    def is_placed(self, thing: str) -> bool:
        """Whether it lies where some condition wants it, and so is best left there."""
        holder = self.world.things[thing].holder
        ties = (x for x in self.states if isinstance(x, test.Relates) and x.expected)
        pairs = ((x.relation, x.subject.name, getattr(x.other, "name", "")) for x in ties)
        return any(x in (("in", thing, holder), ("has", holder, thing)) for x in pairs)

    def _line(self, key: str, things: Mapping[str, str], **words: str) -> str:
        named = {role: Named(thing) for role, thing in things.items()}
        return self.voices[self._lang_of(things)].render(say(f"bot.{key}", **named, **words))

    def _lang_of(self, things: Mapping[str, str]) -> str:
        shown = (self.voices[self.lang].noun(each).form("bare") for each in things.values())
        return next(map(language_of, shown), self.lang)

    def _codes(self, reach: Sequence[str]) -> Iterator[str]:
        for thing, (trait, key) in product(reach, ((T.ENTRY_CODE, "key"), (T.SPOKEN_CODE, "say"))):
            codes = str(self.world.value(thing, trait) or "").split("|")
            for code in [x for x in codes if x and fold(x) in self.shown][:1]:
                if self.world.tags(thing).isdisjoint((T.OPEN, T.WILLING)):
                    yield self._line(key, {"it": thing}, code=code)

    def _arrangements(self, reach: Sequence[str]) -> Iterator[str]:
        """Lines that would bring about a state that some condition asks for."""
        for state in self.states:
            if isinstance(state, test.Is | test.Relates) and state.expected and state.subject.fixed:
                thing = state.subject.find(self.world, {})
                if thing in reach and thing and not state.holds(Scene(self.world), {}):
                    yield from self._bringing_about(state, thing, reach)

    def _bringing_about(
        self, state: test.Is | test.Relates, thing: str, reach: Sequence[str]
    ) -> Iterator[str]:
        world = self.world
        if isinstance(state, test.Is):
            yield from (self._line(_BY_TRAIT[x], {"it": thing}) for x in state.tags & {*_BY_TRAIT})
            for setting in state.tags.intersection(world.related(thing, T.HAS_SETTING)):
                for word in self.table.content.traits[setting].words[:1] or [setting]:
                    yield self._line("set", {"it": thing}, setting=word)
        elif state.relation in ("in", "has") and isinstance(state.other, Ref):
            other = state.other.find(world, {}) or ""
            item, holder = (thing, other) if state.relation == "in" else (other, thing)
            if item in world.carried() and holder in reach and world.place_of(holder) == world.here:
                yield self._line(self._putting(holder), {"thing": item, "it": holder})

    def _putting(self, holder: str) -> str:
        ways = {T.PLACE: "drop", T.CREATURE: "give", T.HOLLOW: "put-in"}
        return next((way for tag, way in ways.items() if self.world.is_(holder, tag)), "put-on")

    def _doing(self, act: Act, reach: Sequence[str]) -> Iterator[str]:
        """For each set of things that fits, the first wording that the act does answer."""
        tests = list(_tests(act.condition))
        names = [
            y for x in tests if isinstance(x, test.Declared) and x.what == "act" for y in x.names
        ]
        labels = self._labels(names)
        options = {x: self._fitting(x, tests, reach) for x in _ROLES}
        for things in product(*options.values()) if names else ():
            roles = {role: x for role, x in zip(_ROLES, things, strict=True) if x}
            if act.condition.holds(Scene(self.world, True, {"act": labels}), roles):
                lines = (x for name in sorted(names) for x in self._wordings(name, roles))
                answered = (x for x in lines if preview(self.table, Memory(), x).act is act)
                yield from filter(None, [next(answered, None)])

    def _labels(self, names: Sequence[str]) -> set[str]:
        likes = (self.table.content.verbs[x][0] for x in names if x in self.table.content.verbs)
        return {*names, *(part for like in likes for part in like.split("."))}

    def _fitting(self, role: str, tests: Sequence[Condition], reach: Sequence[str]) -> list[str]:
        """An empty string stands for nothing in that role."""
        asked = [
            x for x in tests if isinstance(x, test.Is) and x.subject == Ref(role) and x.expected
        ]
        scene = Scene(self.world, known=True)
        found = [x for x in reach if x != HERO and any(y.fits(scene, x, {}) for y in asked)]
        return [*found[:_MOST_THINGS], ""]

    def _wordings(self, name: str, roles: Mapping[str, str]) -> Iterator[str]:
        lang = self._lang_of(roles)
        key = f"bot.frames.{'-'.join(roles) or 'alone'}"
        frames = catalogue(lang)[key]
        named = {role: Named(thing) for role, thing in roles.items()}
        for verb, number in product(self._verbs(name, lang), range(len(frames))):
            yield self.voices[lang].render(Message(key, {"verb": verb, **named}, number))

    def _verbs(self, name: str, lang: str) -> list[str]:
        if own := self.table.content.verbs.get(name):
            return [word for word in own[1] if language_of(word) == lang][:1]
        entries = lexicon(lang).entries
        lists = (words for method, words in entries.items() if name in (method, *method.split(".")))
        return [x for words in lists for x in words if " " not in x][:_VERBS_TRIED]


def _is_own(id: str) -> bool:
    return not id.startswith(("stock/", "pack/"))
