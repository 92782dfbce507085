"""Every generated site has a truth that can be found out, and a choice that can be made."""

from collections import Counter, deque

import pytest
from conftest import holds

from sixrealms import Game, GameError
from sixrealms.gm.land import atlas, hexes, sites, terrain, truths
from sixrealms.gm.things import movement
from sixrealms.world.message import Named, say

REALMS = ("being", "heaven", "hell", "limits", "madness", "enchantment")


def dig(game, realm, count):
    """The nearest sites, as they would be made for a hero who came to them."""
    table = game._campaign.table
    spots = (x for x in hexes.within((0, 0), 9) if terrain.landmark(table.dice.seed, x) == "sites")
    for at in list(spots)[:count]:
        sites.dig(table, site := atlas.place(table, realm, at), realm)
        yield site


def open_rooms(world, site):
    """Those that can be walked to with no key, climb or fight."""
    waiting, found = deque([world.exits(site)["in"]]), set()
    while waiting:
        found.add(room := waiting.popleft())
        ways = world.exits(room).values()
        walked = (x for x in ways if world.is_(x, "chamber") and not world.is_(x, "innermost"))
        waiting += [x for x in walked if x not in found]
    return found


def test_in_two_hundred_sites_each_clue_is_within_reach_and_each_hook_has_an_answer():
    used = Counter()
    for seed in range(4):
        game = Game("wandering", seed=seed)
        world, content = game._campaign.table.world, game._campaign.table.content
        for site in (
            x for realm in REALMS for x in dig(game, realm, 20 if realm == "being" else 6)
        ):
            used[world.value(site, "truth")] += 1
            rooms, [heart] = open_rooms(world, site), world.related(site, "heart")
            [dweller], [prize] = world.related(site, "harbours"), world.related(site, "hides")
            clues = [x for room in rooms for x in world.contents(room) if world.is_(x, "clue")]
            signs = [x for x in world.contents(site) if world.is_(x, "storied")]
            assert sorted(map(world.place_of, clues)) == sorted(rooms) and len(clues) == 3
            assert world.place_of(dweller) in rooms and world.place_of(prize) == heart
            assert len(signs) == 1
            for hook in (world.things[x] for x in (*clues, *signs)):
                assert content.prose(hook, "glance") and content.kinds[hook.kind].text
                assert world.is_(dweller, f"knows:{hook.kind}-asked")
    assert used.total() == 200 and set(used) == set(content.story.truths) - {"let-in"}


def put(game, place):
    """Nothing that lives in the rooms is to get in the way."""
    table = game._campaign.table
    movement.move(table, "hero", place)
    for beast in table.world.having(frozenset(["monster"])):
        movement.move(table, beast, None)
    table.mark("hero", "tested")  # or a first fight would be sent
    game.step("wait")


def name(game, thing, case=""):
    return game._campaign.narrator.voice.noun(thing).form(case)


@pytest.mark.parametrize(("lang", "rules"), [("en", "path"), ("ru", "zodiac")])
@pytest.mark.parametrize("realm", REALMS)
def test_each_truth_is_played_to_each_of_its_ends(realm, lang, rules):
    start = Game("wandering", seed=1, lang=lang, rules=rules, dev=True)
    world = start._campaign.table.world
    one_of_each = {world.value(x, "truth"): x for x in dig(start, realm, 25)}
    examine, ask = {
        "en": ("examine", "ask {} about {}"),
        "ru": ("осмотреть", "спросить {} про {}"),
    }[lang]
    assert len(one_of_each) >= 2
    start.step("wait")  # a copy has only what a turn has saved
    for site in one_of_each.values():
        game = start.copy()
        table, voice = game._campaign.table, game._campaign.narrator.voice
        world, hooks = table.world, []
        for place in (site, *sorted(open_rooms(world, site))):
            put(game, place)
            [hook] = (
                x
                for x in world.contents(place)
                if world.things[x].kind[-4:] in ("sign", "ue-1", "ue-2", "ue-3")
            )
            text = table.content.prose(world.things[hook], "text").first(table.scene, {"it": hook})
            reply = game.step(f"{examine} {name(game, hook, 'acc')}")
            assert voice.render(text, sentence=True) in reply.text
            hooks.append(hook)
        assert holds(game, "site is solved"), site
        dweller = world.roles["dweller"]
        put(game, world.place_of(dweller))
        table.clear(site, "solved")  # they keep up their story only until it is out
        table.mark(site, "clues", 0)
        for hook in hooks:
            topic = table.content.topics[f"{world.things[hook].kind}-asked"]
            told = voice.render(topic.told.say.first(table.scene, {"it": dweller}), sentence=True)
            line = ask.format(name(game, dweller, "acc"), name(game, hook, "acc"))
            assert told in game.step(line).text, line
        table.mark(site, "solved")
        put(game, world.related(site, "heart")[0])
        lines = game.view().hints[0].lines
        assert len(lines) == len(
            table.content.story.dilemmas[truths.of(table, site).choice].options
        )
        ends = set()
        for line in lines:
            ends.add((branch := game.copy()).step(line).text)
            assert not branch._campaign.table.world.fact("dilemmas"), line
        assert len(ends) == len(lines)


@pytest.fixture
def at_a_site():
    game = Game("wandering", seed=1, dev=True)
    site = next(dig(game, "hell", 1))
    put(game, site)
    return game, game._campaign.table.world, site


def test_a_prize_taken_in_ignorance_is_a_burden_until_the_truth_is_known(at_a_site):
    game, world, site = at_a_site
    put(game, world.related(site, "heart")[0])
    game.step(f"take {name(game, world.roles['treasure'])}")
    assert holds(game, "treasure is ill-gotten")
    game.step("/set add 3 to site.clues")
    assert holds(game, "treasure is not ill-gotten")


def test_walking_off_with_the_prize_is_an_answer(at_a_site):
    game, world, site = at_a_site
    game.step("/set add 3 to site.clues")
    put(game, world.related(site, "heart")[0])
    game.step(f"take {name(game, world.roles['treasure'])}")
    assert world.fact("dilemmas")
    game.step("go out")
    assert not world.fact("dilemmas") and world.listed("recalled")


def test_what_people_say_agrees_with_the_memorial():
    game = Game("wandering", seed=4)
    roles, voice = game._campaign.table.world.roles, game._campaign.narrator.voice
    carved, told = game.step("read the memorial").text, game.step("ask Agata about the feud").text
    for role in ("scapegoat", "culprit", "lost-girl", "calamity"):
        called = voice.render(say("name", name=Named(roles[role])))
        assert called in carved and called in told


def test_a_truth_with_too_few_clues_is_reported_at_its_line(tmp_path):
    path = tmp_path / "scenario.yaml"
    path.write_text(
        "places: [room]\ntruths:\n  odd:\n    site: place\n    clues: [{room: place}]\n"
    )
    with pytest.raises(GameError, match=r"scenario\.yaml:\d"):
        Game(path)
