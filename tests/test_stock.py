"""The stock library, and the balance of the shipped scenes."""

import pytest
from conftest import verdict

from sixrealms import Game
from sixrealms.gm.deeds.rolls import resolve
from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.deeds.verdict import Ruling
from sixrealms.judge.attempt import Attempt
from sixrealms.language.lexicon import lexicon
from sixrealms.world.events import Moved, Noted, Ticked

ABSTRACT = {"place", "topic", "challenge", "monster"}
KINDS = sorted(Game("yard")._campaign.table.content.kinds.keys() - ABSTRACT)
METHODS = lexicon("en").methods


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    """A room for each kind, with one thing of that kind in it."""
    path = tmp_path_factory.mktemp("gallery") / "scenario.yaml"
    rooms = "".join(f"  by-{kind}: {{is: [visited]}}\n" for kind in KINDS)
    things = "".join(f"  a-{kind}: {{kind: {kind}, in: by-{kind}}}\n" for kind in KINDS)
    path.write_text(f"hero: {{is: []}}\nplaces:\n{rooms}things:\n{things}")
    return {lang: Game(path, seed=1, lang=lang) for lang in ("en", "ru")}


def test_the_library_has_enough_kinds():
    assert len(KINDS) >= 150


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_kind_answers_to_its_name(gallery, lang):
    game = gallery[lang]
    table, voice = game._campaign.table, game._campaign.narrator.voice
    for kind in set(KINDS) - {"thing", "person"}:  # those go by their ids
        with table.world.supposing():
            table.world.apply(Moved("hero", f"by-{kind}"))
            name = voice.noun(f"a-{kind}").form("acc")
            line = f"осмотреть {name}" if lang == "ru" else f"examine {name}"
            assert verdict(game, line)["ruling"] == "automatic", line


@pytest.mark.parametrize("intent", sorted({method.split(".")[0] for method in METHODS}))
def test_every_intent_on_every_kind_changes_tells_or_refuses(gallery, intent):
    campaign = gallery["en"]._campaign
    table, silent = campaign.table, []
    voice = campaign.narrator.voice
    voice.phrases = {**voice.phrases, "noun.something": {"": "UNFILLED"}}
    methods = [name.split(".")[1] for name in METHODS if name.startswith(f"{intent}.")]
    for number, kind in enumerate(KINDS):
        for method in methods:
            with table.world.supposing():
                table.world.apply(Moved("hero", f"by-{kind}"))
                thing = f"a-{kind}"
                ruled = rule_on(table, Attempt(intent, method, {"target": thing}, (thing,)))
                # Every pair is ruled on; each kind also has one method of the intent played out.
                if ruled.ruling is Ruling.UNCLEAR:
                    silent.append(f"{method} {kind}")
                elif ruled.reason:
                    table.tell(ruled.reason)
                elif method == methods[number % len(methods)]:
                    resolve(table, ruled, False, [])
                else:
                    continue
                happened = [x for x in table.take_events() if not isinstance(x, Ticked | Noted)]
                text = " ".join(line.text for line in campaign.narrator.narrate(happened))
                if not text or "UNFILLED" in text:
                    silent.append(f"{method} {kind}: {text}")
    assert silent == []
