"""Messages to sentences, with a scenario's own prose and the names of its things."""

from collections.abc import Sequence
from functools import lru_cache

from sixrealms.content.compiled import Content
from sixrealms.content.headword import Headword
from sixrealms.language.interface import language
from sixrealms.language.lexicon import lexicon
from sixrealms.narration import counting, nouns
from sixrealms.wording.catalogue import catalogue
from sixrealms.wording.noun import Noun
from sixrealms.wording.phrasebook import Phrasebook
from sixrealms.world import ids
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO, Thing
from sixrealms.world.world import World

_HERO = Named(HERO)


class Voice(Phrasebook):
    def __init__(self, lang: str, content: Content | None = None, world: World | None = None):
        super().__init__(lang)
        self.content, self.world = content, world

    def _is_you(self, id: str) -> bool:
        return id in (HERO, "actor")

    def _fill(self, message: Message, sentence: bool) -> str:
        if self.content and self.world:
            message = self.content.with_figures(message, self.world)
        return super()._fill(message, sentence)

    def _wordings(self, message: Message) -> str | Sequence[str]:
        key, content = message.key, self.content
        if message.args.get("it") == _HERO and f"{key}.you" in self.phrases:
            key += ".you"
        if content and (own := content.templates.get(key)):
            return own[self.lang]
        if content and f"{key}@{content.system}" in self.phrases:
            key += f"@{content.system}"  # a rule system's own way of saying it
        found: str | Sequence[str] = self.phrases[key]
        return found

    def _turn(self, message: Message) -> int:
        """Wordings take turns by the clock, so that prose never draws on the dice."""
        if not self.world:
            return 0
        it = message.args.get("it")  # like foes, in one round, get unlike words
        nth = self.world.number(it.thing, T.NTH) if isinstance(it, Named) else 0
        return self.world.time + nth

    def noun(self, id: str) -> Noun:
        """A slot that nothing filled is `something`."""
        content, world = self.content, self.world
        if not content or not world:
            return super().noun(id)
        id = world.here if id == "here" else HERO if id == "actor" else id
        if (kind := ids.kind_in(id)) and kind in content.kinds:
            return self._any(content, kind)
        if id not in world.things:
            return super().noun(id)
        tags = world.tags(id)
        if id == HERO:
            return Noun(
                dict(self.phrases["noun.hero"]), _gender(tags), language(self.lang).you_is_plural
            )
        if alias := world.related(id, T.KNOWN_AS):
            return self.noun(alias[0])
        name = self._name(content, world.things[id], tags)
        noun = self._inflected(
            counting.as_it_stands(content, world.things[id], name, self.lang), tags
        )
        number = world.number(id, T.NTH)
        ordinal = lexicon(self.lang).ordinals[number - 1 : number] if number else ()
        return nouns.numbered(noun, "".join(ordinal), self.lang)

    def _named(self, named: Named) -> Noun:
        content, world, kind = self.content, self.world, ids.kind_in(named.thing)
        thing = Thing("", kind) if kind else world and world.things.get(named.thing)
        if kind == T.COINS and named.count and content and world:
            thing = _coinage(content, world) or thing
        if not (named.count and content and thing):
            return self.noun(named.thing)
        names = counting.unit_of(content, thing, self.lang)
        name = names.get(self.lang) or next(iter(names.values()))
        if not counting.is_stuff(names, self.lang):
            return self._counted(name, named.count)
        stuff = Named(named.thing)
        portions = self._counted(Headword(self.phrases["amount.portion"]), named.count)
        return counting.of_stuff(
            portions, lambda x: self.render(say("amount.of", count=x, it=stuff))
        )

    def _counted(self, name: Headword, count: int) -> Noun:
        names = (counting.in_number(name, plural) for plural in (False, True))
        one, many = (self._inflected(each, frozenset()) for each in names)
        return counting.counted(one, many, count, self.lang)

    def _any(self, content: Content, kind: str) -> Noun:
        """In English, `a coin` and not `the coin`."""
        noun = self._inflected(self._name(content, Thing("", kind), frozenset()), frozenset())
        general = noun.form("a").removeprefix("some ")
        return Noun(noun.forms | {"": general}, noun.gender, noun.plural)

    def _name(self, content: Content, thing: Thing, tags: frozenset[str]) -> Headword:
        """A monster with no name of its own is told apart by its epithet."""
        names = content.name(thing)
        name = names.get(self.lang) or next(iter(names.values()))
        epithet = next((x for x in content.monsters.traits.get("epithet", ()) if x in tags), None)
        if not epithet or ((own := content.own(thing.id)) and own.name):
            return name
        word = self._template(Message(content.trait_name(epithet, thing.id).key))
        return nouns.with_epithet(name, word, self.lang)

    def _inflected(self, name: Headword, tags: frozenset[str]) -> Noun:
        gender = _gender(tags)
        if not language(self.lang).inflects and gender == "n" and T.PERSON in tags:
            gender = "m"
        spelt = (name.name, name.like, name.gender, name.plural, name.animate)
        return _forms_of(spelt, tuple(name.forms.items()), gender, self.lang)


@lru_cache(maxsize=1024)
def _forms_of(
    spelt: tuple[str, str | None, str | None, bool | None, bool | None],
    odd: tuple[tuple[str, str], ...],
    gender: str,
    lang: str,
) -> Noun:
    name = Headword(*spelt, dict(odd))
    if language(lang).inflects:
        return nouns.located(nouns.declined(name, gender), name, lang)
    return nouns.located(nouns.with_articles(name, gender, catalogue(lang)["pronouns"]), name, lang)


def _coinage(content: Content, world: World) -> Thing | None:
    """The hero's money, whose name is the story's own for all money: credits, say."""
    own = (
        x for x, (it, holder, _) in content.opening.items() if (it.kind, holder) == (T.COINS, HERO)
    )
    return next((world.things[x] for x in own if x in world.things), None)


def _gender(tags: frozenset[str]) -> str:
    return "f" if T.FEMALE in tags else "m" if T.MALE in tags else "n"
