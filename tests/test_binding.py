"""Words to things, and the game master's questions."""

import pytest
from conftest import events, force, holds, verdict

WOLVES = "grey: {kind: wolf, in: room}\nlame: {kind: wolf, in: room}"
DOORS = "a: {kind: door, in: room, leads: far}\nb: {kind: door, in: room, leads: far}"


def test_a_refused_attack_and_a_shunned_torch_count_for_nothing(scene):
    game = scene("wolf: {in: room}\ntorch: {is: [burning]}", has="torch", room="exits: {west: far}")
    reply = game.step("I don't attack, I back away without my torch")
    assert holds(game, "wolf is not hostile")
    assert "torch" not in reply.text


def test_quoted_words_are_one_act_of_speech(scene):
    game = scene("guard: {in: room}\nwolf: {in: room}")
    reply = game.step("tell the guard “I don't want to attack it”")
    assert (reply.turn, events(reply, "rolled")) == (1, [])
    assert holds(game, "guard is greeted and not it is hostile")


def test_him_is_the_one_man_here_who_is_no_companion(scene):
    game = scene("guard: {in: room}\nfriend: {kind: person, in: room, is: [companion]}")
    game.step("greet him")
    assert holds(game, "guard is greeted and friend is not greeted")


def test_case_spacing_and_a_full_stop_change_nothing(scene):
    replies = [scene("salve: {in: room}").step(x) for x in ("Take  the SALVE.", "take salve")]
    assert replies[0] == replies[1]
    assert replies[0].text == "You take the salve."


@pytest.mark.parametrize("answer", ["2", "the second one", "второго"])
def test_a_tie_is_asked_about_and_answered(scene, answer):
    game = scene(WOLVES)
    asked = game.step("hit wolf")
    assert "1) the first wolf or 2) the second wolf" in asked.text
    assert asked.turn == 0
    game.step("help")
    game.step(answer)
    assert holds(game, "lame is hostile and grey is not hostile")


def test_a_direction_answers_which_door(scene):
    game = scene(DOORS, room="exits: {south: a, north: b}")
    assert "(north)" in game.step("open door").text
    game.step("north")
    assert holds(game, "b is open and a is closed and hero is in room")


def test_a_question_can_be_left_unanswered(scene):
    game = scene(WOLVES + "\nstone: {in: room}")
    game.step("hit wolf")
    assert game.step("take stone").text == "You take the stone."
    assert game.step("2").turn == 1


def test_no_question_when_only_one_makes_sense(scene):
    game = scene(DOORS.replace("leads: far}", "is: [open]}", 1))
    game.step("open door")
    assert holds(game, "b is open")


def test_it_with_nothing_to_stand_for_is_asked_about(scene):
    game = scene("wolf: {in: room}")
    reply = game.step("hit it")
    assert (reply.text, reply.turn) == ("What do you mean by “it”?", 0)
    game.step("the wolf")
    assert holds(game, "wolf is hostile")


def test_pronouns_last_across_turns_and_agree(scene):
    game = scene("stone: {in: room}\nrope: {in: room}", lang="ru")
    game.step("осмотреть верёвку")
    game.step("осмотреть камень")
    assert game.step("взять её").text == "Ты берёшь верёвку."
    assert game.step("взять его").text == "Ты берёшь камень."


def test_two_slips_make_one_reading_with_both_shown(scene):
    game = scene("wolf: {in: room}", has="sword")
    reply = game.step("atack wolf with swrod")
    assert "(Reading “atack” as “attack” and “swrod” as “sword”.)" in reply.text
    assert len(events(reply, "judged")) == 1


def test_a_setting_that_is_not_there_is_not_invented(scene):
    reply = scene("lantern: {in: room}").step("set the lantern to low")
    assert "no setting" in reply.text
    assert reply.turn == 0


def test_capitals_and_a_missing_yo_still_name_the_tool(scene):
    game = scene("wolf: {in: room, is: [hostile], at: [3, 5]}", has="knife, spear", lang="ru")
    force(game, 6, 6, 6)
    assert "бьёшь волка копьём" in game.step("БЬЮ КОПЬЕМ").text


def test_all_and_except(scene):
    game = scene("stone: {in: room}\nrope: {in: room}\nbread: {in: room}\ntable: {in: room}")
    game.step("take all except the rope")
    assert holds(game, "hero has stone and hero has bread and not hero has rope")


def test_an_unknown_verb_is_asked_about_once(scene):
    game = scene("stone: {in: room}\nrope: {in: room}")
    assert "more like" in game.step("snarfle the stone").text
    assert game.step("4").text == "You take the stone."
    assert game.step("snarfle the rope").text == "You take the rope."


def test_a_grave_guess_is_confirmed_first(scene):
    game = scene("wolf: {in: room}")
    reply = game.step("I bastinado the wolf")
    assert ("Is that right?" in reply.text, reply.turn) == (True, 0)
    assert game.step("no").turn == 0
    game.step("I bastinado the wolf")
    assert events(game.step("yes"), "rolled")


def test_gear_that_the_hero_lacks_is_queried(yard):
    reply = yard.step("break the door with my hammer")
    assert ("You don't have “my hammer”" in reply.text, reply.turn) == (True, 0)


def test_unused_words_are_shown_if_they_might_have_mattered(yard):
    assert "(Passing over “the barrow”.)" in yard.step("take the axe from the barrow").text
    assert "Passing over" not in yard.step("drop the axe on a whim").text


def test_other_people_are_not_the_players_to_move(yard):
    reply = yard.step("The clerk opens the door")
    assert ("is for me to say" in reply.text, reply.turn) == (True, 0)


@pytest.mark.parametrize(
    ("line", "part"),
    [("gleep", "gleep"), ("take the banjo", "the banjo"), ("the brazier", "the brazier")],
)
def test_an_unclear_line_is_free_names_the_part_and_offers_one_that_works(yard, line, part):
    reply = yard.step(line)
    assert (reply.turn, reply.state) == (0, yard.opening.state)
    said, offer = reply.text.splitlines()
    assert part in said
    assert yard.step(offer.split("“")[1].split("”")[0]).turn == 1


def test_a_chain_stops_at_its_first_failure(yard):
    force(yard, 1, 1, 1)
    reply = yard.step("pick the lock, then take the axe")
    assert not events(reply, "rolled")[0]["success"]
    assert not holds(yard, "hero has axe")


def test_a_step_that_prepares_folds_into_the_roll(yard):
    assert verdict(yard, "grab the axe and smash the hinges")["modifier"] == 5
    reply = yard.step("grab the axe and smash the hinges")
    assert (len(events(reply, "rolled")), events(reply, "ticked")[-1]["time"]) == (1, 2)


def test_questions_are_answered_from_the_world_for_free(yard):
    assert yard.step("is the gate locked?").text == "Yes, the oak door is locked."
    assert "the axe" in yard.step("anything sharp here?").text
    assert yard.step("пёс спит?").text == "Not that you can see."
    assert yard.step("look").turn == 0


def test_a_condition_is_checked_or_else_queried(yard):
    reply = yard.step("if the guard isn't asleep, stab him")
    assert ("you hold off" in reply.text, reply.turn) == (True, 0)
    assert "Do it now?" in yard.step("if the guard sneezes, I steal the keys").text
    assert events(yard.step("если стражник спит, краду ключи"), "judged")


@pytest.mark.parametrize(
    "line",
    ["Clerk, tell me about the keys", "What do you know of the guard?", "Писарь, а пёс злой?"],
)
def test_words_meant_for_someone_need_no_quotes(yard, line):
    assert "nobody has fed it" in yard.step(line).text
    assert holds(yard, "clerk is greeted")


def test_a_gentle_verb_is_not_taken_for_a_blow_unasked(yard):
    reply = yard.step("pry the clerk")
    assert ("to mean “attack”" in reply.text, reply.turn) == (True, 0)


def test_a_part_is_told_apart_by_its_whole(scene):
    game = scene("door: {in: room, is: [locked]}\nchest: {in: room, is: [locked]}")
    assert verdict(game, "pick the lock on the chest")["act"] == "Pick the lock of the chest"


def test_the_rest_of_a_line_waits_at_a_new_place(scene):
    game = scene("wolf: {in: far}", room="exits: {east: far}")
    assert "Passing over “stab the wolf”" in game.step("go east and stab the wolf").text
    assert holds(game, "hero is in far and wolf is not hostile")
