"""Agreeing with the player on one invented cliché."""

from collections.abc import Callable

from sixrealms.content.compiled import Content
from sixrealms.language import callings
from sixrealms.language.choosing import best_named
from sixrealms.language.lives import cliches as names
from sixrealms.language.lives import specialisations
from sixrealms.language.lives.cliches import Calling
from sixrealms.language.words import tidy
from sixrealms.rules.path import cliches
from sixrealms.rules.path.cliches import MOST_COVERED
from sixrealms.rules.path.sheet import Cliche
from sixrealms.rules.protocol import Dialogue
from sixrealms.world.message import Message, say
from sixrealms.world.things import HERO

LONGEST_NAME = 60


class ClicheDialogue:
    def __init__(
        self,
        content: Content,
        sphere: str,
        ask: Callable[..., Dialogue[str]],
        tell: Callable[[Message], None],
    ) -> None:
        self.content, self.sphere, self.ask, self.tell = content, sphere, ask, tell
        self.approaches = {id: each for id, each in content.approaches.items() if not each.raw}
        self.key = "strength"

    def run(self) -> Dialogue[Cliche]:
        name = yield from self._name()
        calling, covers = yield from self._ground(name)
        self.key = calling.key
        cliche: Cliche = {
            "name": {"en": name, "ru": name},
            "covers": covers,
            "level": 0,
            "specialisations": [],
            "domain": None,
            "experience": 0,
            "knacks": list(calling.knacks),
        }
        while True:
            self._recite(cliche, name)
            if callings.agrees(answer := (yield from self.ask("confirm"))):
                break
            self._correct(cliche, answer)
        if "spells" in cliche["covers"]:
            cliche["domain"] = yield from self._domain(name)
        return cliche

    def _name(self) -> Dialogue[str]:
        while True:
            name = tidy((yield from self.ask(f"cliche.{self.sphere}")))
            if callings.too_broad(name):
                self.tell(say("creation.veto", name=name))
            elif len(name) > LONGEST_NAME:
                self.tell(say("creation.long", limit=LONGEST_NAME))
            elif name:
                return name

    def _ground(self, name: str) -> Dialogue[tuple[Calling, list[str]]]:
        """What the word lists don't know is asked about."""
        calling = names.read(name, lenient=True)
        covers = cliches.proposed(calling, self.sphere, self.approaches)
        own = tuple(x.name for x in self.approaches.values() if x.sphere == self.sphere)
        while not covers:
            answer = yield from self.ask("unknown", name=name, names=own)
            like = names.read(answer[:LONGEST_NAME], lenient=True)
            listed = [x for x in callings.correction(answer)[0] if x in self.approaches]
            if like.trades and len(listed) < 2:
                calling, listed = like, cliches.proposed(like, self.sphere, self.approaches)
            covers = list(dict.fromkeys(listed))[:MOST_COVERED]
        return calling, covers

    def _recite(self, cliche: Cliche, name: str) -> None:
        ground = tuple(self.approaches[id].name for id in cliche["covers"])
        self.tell(say("creation.covers", name=name, ground=ground))
        for line in cliches.extras(cliche):
            self.tell(line)
        if colour := cliches.calling_of(cliche).colour:
            self.tell(say("cliche.colour", words=colour))
        if special := tuple(
            cliches.special_name(self.content, x) for x in cliche["specialisations"]
        ):
            self.tell(say("creation.special", things=special))
        if self.sphere == "combat":
            self.tell(say("creation.key", what=say(f"path.{self.key}")))

    def _correct(self, cliche: Cliche, answer: str) -> None:
        if text := specialisations.asked_for(answer):
            return self._specialise(cliche, text)
        if self.sphere == "combat" and (key := callings.key_attribute(answer)):
            self.key = key
            return None
        gained, lost = callings.knack_correction(answer)
        able = [x for x in dict.fromkeys([*cliche["knacks"], *gained]) if x not in lost]
        if able != cliche["knacks"]:
            cliche["knacks"] = able
            return None
        added, dropped = callings.correction(answer)
        changed = [x for x in dict.fromkeys([*cliche["covers"], *added]) if x not in dropped]
        changed = [x for x in changed if x in self.approaches]
        if not added and not dropped:
            shown = tuple(approach.name for approach in self.approaches.values())
            self.tell(say("creation.approaches", names=shown))
        elif not 0 < len(changed) <= MOST_COVERED:
            self.tell(say("creation.limit", limit=MOST_COVERED))
        else:
            cliche["covers"] = changed
        return None

    def _specialise(self, cliche: Cliche, text: str) -> None:
        wanted = specialisations.read(text, {})
        if len(text) > LONGEST_NAME:
            self.tell(say("creation.long", limit=LONGEST_NAME))
        elif not wanted or not cliches.suits(cliche, wanted, self.approaches):
            self.tell(say("specialise.foreign", words=text))
        elif cliches.name_for(wanted, self.approaches) not in cliche["specialisations"]:
            cliches.add_special(cliche, wanted, self.approaches)

    def _domain(self, name: str) -> Dialogue[str]:
        """From the cliché's own words, or else by asking."""
        content, answer = self.content, name
        words = {id: list(content.traits[id].words) for id in content.domains}
        while not (domain := best_named(answer, words)):
            shown = (content.trait_name(id, HERO) for id in words)
            options = tuple(say("option", number=n, label=x) for n, x in enumerate(shown, 1))
            answer = (yield from self.ask("domain", options=options)) or "1"
        self.tell(say("creation.magic", name=name, domain=content.trait_name(domain, HERO)))
        return domain
