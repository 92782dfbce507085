"""A reply tells only what happened, and a going that names its goal goes there."""

from pathlib import Path

import pytest

from sixrealms import Game

SCENE = Path(__file__).parent / "scenes" / "waystation.yaml"


@pytest.fixture(scope="module", params=["path", "zodiac"])
def play(request):
    """The game after these lines, and the last reply."""
    started = {}

    def play(lines):
        lang = "en" if lines.isascii() else "ru"
        if lang not in started:
            started[lang] = Game(SCENE, seed=1, rules=request.param, lang=lang, dev=True)
        game = started[lang].copy()
        for line in lines.split(" / "):
            text = game.step(line).text
        return game, text

    return play


@pytest.mark.parametrize(
    ("lines", "place"),
    [
        ("we follow the highway to Millford", "mill"),
        ("I strike out along the track towards Millford", "mill"),
        ("I leave Ashby for Millford", "mill"),
        ("Bran, let's take the road to Millford", "mill"),
        ("go in / I walk out of the guest room and on to Millford", "mill"),
        ("I set off in the direction of Millford", "mill"),
        ("I begin the journey to Millford", "mill"),
        ("I take Bran to Millford", "mill"),
        ("carry the rope to the guest room", "hall"),
        ("несу хлеб в Заречье", "mill"),
        ("веду Брана в Заречье", "mill"),
        ("шагаю по тракту в Заречье", "mill"),
        ("ухожу из Ольховки в Заречье", "mill"),
        ("идём по следам в Заречье", "mill"),
        ("go in / out / hurry to the boiler room", "boilers"),
        ("go in / west / east / walk over to the mine", "shaft"),
        ("войти / запад / восток / спешу к шахте", "shaft"),
        ("go in / west / head back to the village", "hamlet"),
        ("войти / запад / возвращаюсь в село", "hamlet"),
    ],
)
def test_a_named_goal_is_reached(play, lines, place):
    game, text = play(lines)
    assert game.holds(f"here is {place}"), text


@pytest.mark.parametrize("line", ["follow the road north", "иду по дороге на север"])
def test_a_road_is_travelled_and_not_walked_up_to(play, line):
    assert play(line)[0].holds("here is not hamlet")


@pytest.mark.parametrize(
    "lines", ["Bran, wait here / go to Millford", "Бран, жди здесь / иду в Заречье"]
)
def test_an_authors_companion_who_is_told_to_wait_is_left_without_a_question(play, lines):
    assert play(lines)[0].holds("here is mill and bran is in hamlet")


def test_a_journey_asks_before_it_leaves_a_hireling():
    game = Game("wandering", seed=4, dev=True)
    for line in ("I want to become a trader", "/go first-market", "hire Faina", "Faina, wait here"):
        game.step(line)
    assert "Set out without her?" in game.step("go to Rowanby").text
    assert game.holds("here is first-market")
    game.step("yes")
    assert game.holds("here is not first-market")


@pytest.mark.parametrize(
    ("lines", "state"),
    [
        ("mount the horse / dismount and light the torch", "hero is not mounted"),
        ("сажусь на лошадь / спешиваюсь и зажигаю факел", "hero is not mounted"),
        ("take the apple and give half to Bran", "hero has apple"),
        ("даю Брану половину яблока", "hero has apple"),
        ("snatch a burning stick from the campfire", "gear is brand"),
        ("grab a brand out of the fire", "gear is brand"),
        ("выхватываю из костра головню", "gear is brand"),
        ("strike a spark and light the torch", "torch is burning"),
        ("высекаю искру и зажигаю факел", "torch is burning"),
        ("drop the rope into the barrel", "not rope.holder is here"),
        ("go in / west / put the key in the chest", "hero has key"),
        ("войти / запад / кладу ключ в сундук", "hero has key"),
        ("give the knife to Bran to protect him", "hero is not idea-pad and bran has knife"),
        ("отдаю нож Брану для защиты", "hero is not idea-pad and bran has knife"),
        ("go in / drop tinderbox / light the torch and go west", "here is hall"),
        ("войти / бросить огниво / зажигаю факел и иду на запад", "here is hall"),
    ],
)
def test_the_world_agrees_with_the_reply(play, lines, state):
    game, text = play(lines)
    assert game.holds(state), text


@pytest.mark.parametrize(
    ("lines", "said", "unsaid"),
    [
        ("go in / search the chest for a medkit", "bandage", "find no"),
        ("войти / ищу в сундуке аптечку", "бинт", "не находишь"),
        ("tend my wounds", "no wound", "against"),
        ("лечу свои раны", "у тебя нет", "против"),
        ("lay a piece of bread on the grave in his memory / i", "bread", "piece"),
        ("light torch / go in / west / swim the river", "goes out", "burning"),
        ("зажечь факел / войти / запад / переплываю реку", "гаснет", "горит"),
    ],
)
def test_what_is_told(play, lines, said, unsaid):
    text = play(lines)[1]
    assert said in text and unsaid not in text


@pytest.mark.parametrize(
    ("asked", "command"),
    [("How do I spend my experience?", "train"), ("на что потратить опыт?", "развитие")],
)
def test_a_question_about_experience_is_no_matter_for_the_oracle(play, asked, command):
    assert play(asked)[1] == play(command)[1]


@pytest.mark.parametrize(
    "line",
    ["look at my knife / wait until it charges, then stab it", "жду, пока он нападёт, и колю его"],
)
def test_a_blow_that_waits_for_an_attack_is_struck(scene, line):
    game = scene("wolf: {in: room, is: [hostile]}")
    for each in line.split(" / "):
        reply = game.step(each)
    assert "not yet" not in reply.text and "Strike the wolf" in reply.text


@pytest.mark.parametrize(
    ("lang", "line"), [("en", "fling the key away"), ("ru", "выбрасываю ключ")]
)
def test_what_is_thrown_as_a_step_of_a_rite_is_gone(scene, lang, line):
    more = """
    challenges:
      rite: {kind: ritual, name: {en: The rite, ru: Обряд}, successes: 4, failures: 3}
    rules: [{when: hero has key, do: start rite}]
    """
    game = scene("well: {in: room}", has="key", more=more, lang=lang)
    game.step("wait")
    game.force_dice(*[6] * 8)
    text = game.step(line + (" into the well" if lang == "en" else " в колодец")).text
    assert game.holds("key.holder is well"), text
