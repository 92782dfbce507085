import re

import pytest

from sixrealms import Creation, Game

CLICHES = ["Tavern brawler", "", "Poacher", "", "Born liar", ""]


def create(*answers, seed=1, lang="en"):
    creation, said = Creation("yard", seed=seed, lang=lang), []
    for answer in answers:
        said.extend(line.text for line in creation.question)
        creation.answer(answer)
    return creation.game, "\n".join(said)


def numbers(game):
    return {k: int(v) for k, v in re.findall(r"([A-Z][a-z ]+?) (\d+)", game.step("sheet").text)}


def test_one_key_gives_the_ready_hero():
    game, _ = create("")
    assert game.opening == Game("yard", seed=1).opening


@pytest.mark.parametrize("seed", range(8))
def test_the_sheet_follows_from_the_dice(seed):
    game, _ = create("Ivo", "m", "", *CLICHES, "2", seed=seed)
    sheet = numbers(game)

    def even(*names):
        return (sum(sheet[name] for name in names) + 1) // 2 * 2

    def level(experience):
        return sum(total <= experience for total in (100, 300, 600, 1000))

    assert (sheet["Luck"], sheet["Fantasy"], sheet["Fate"]) == (3, 0, 3)
    assert sheet["Valour"] == even("Charisma", "Strength")
    assert sheet["Wit"] == even("Agility", "Intellect")
    assert sheet["Mettle"] == even("Constitution", "Wisdom")
    assert sheet["Tavern brawler"] == level(50 * sheet["Valour"])
    assert sheet["Poacher"] == level(50 * sheet["Wit"] + 300)
    assert sheet["Born liar"] == level(50 * sheet["Mettle"])
    assert 18 <= sheet["Health"] <= 3 * sheet["Mettle"] + 15
    assert 1 <= sheet["Charm"] <= sheet["Valour"]


def test_luck_buys_a_reroll_and_the_better_is_kept():
    kept = numbers(create("Ivo", "m", "", *CLICHES, "")[0])
    rerolled = numbers(create("Ivo", "m", "agility", "3", "ловкость", *CLICHES)[0])
    assert (rerolled["Luck"], rerolled["Fate"]) == (0, 0)
    assert rerolled["Agility"] >= kept["Agility"]
    assert rerolled["Strength"] == kept["Strength"]


def test_a_broad_cliche_is_vetoed_and_the_ground_can_be_corrected():
    answers = ["Good at everything", "Archer", "add throwing, not shooting", "", *CLICHES[2:], ""]
    game, said = create("Ivo", "m", "", *answers)
    assert "too broad" in said
    archer = next(line for line in game.step("sheet").text.splitlines() if "Archer" in line)
    assert "throwing" in archer
    assert "shooting" not in archer


def test_gender_shapes_russian_prose():
    texts = []
    for gender in ("м", "ж"):
        game, _ = create("Саша", gender, "", "Драчун", "", "Вор", "", "Лжец", "", "", lang="ru")
        game.step("съесть колбасу")
        texts.append(game.step("лист").text)
    assert ("Ты сыт." in texts[0], "Ты сыта." in texts[1]) == (True, True)


def test_a_name_is_only_text():
    game, _ = create("{hero} \x1b[31m'; DROP--", "f", "", *CLICHES, "")
    assert game.step("sheet").text.startswith("{hero}  [31m'; DROP--\n")
