# ruff: noqa: E501
"""In `six-realms`, a topic is found by what its answer says, and idle talk raises none."""

import pytest

from sixrealms import Game
from sixrealms.language.gists import forms
from sixrealms.language.words import plain_words

# For each topic: who is asked, and three wordings that use none of its keywords.
WORDINGS = {
    "lull": ("mother", "who was it that turned white and walked off?", "who came for you when my father died?", "кто приходил к тебе, когда умер отец?"),
    "words-said": ("pell", "were my fists clenched?", "did you catch my reply?", "ты расслышал меня тогда?"),
    "about-kit": ("brannock", "do you remember the boy with the frog?", "do you ever think of my sibling?", "помнишь мальчишку с лягушкой?"),
    "about-bell": ("brannock", "how do I get into the steeple?", "can one climb the ivy?", "как по плющу забираются?"),
    "everyday": ("brannock", "what is the use of heating and quenching?", "is laying a table a ceremony?", "любое дело — церемония?"),
    "six-realms": ("osip", "is there a place where things are what they cost?", "is paradise real?", "а рай и ад существуют?"),
    "counsel": ("brannock", "what would you recommend?", "have you a suggestion for me?", "что посоветуешь?"),
    "hedda-son": ("hedda", "tell me of your boy", "whom are you mourning?", "расскажи о своём мальчике"),
    "faithful": ("minnow", "are they cutting clubs?", "who has the cudgels?", "на что им дубьё?"),
    "wandering": ("osip", "why do you sweep the bridge?", "will you give me a lesson?", "зачем ты метёшь мост?"),
    "shut-gate": ("porter", "why can't you unsay it?", "why were you upset?", "ты это сгоряча сказал?"),
    "plain-truth": ("porter", "what if I told you about the heron?", "will you hear about the heron?", "хочешь послушать про цаплю?"),
    "recorder": ("porter", "whose chair is empty?", "are you married?", "ты женат?"),
    "arrears": ("tallyman", "does he dock your wages?", "how is your salary?", "тебе жалованье платят?"),
    "asking-price": ("usance", "can we haggle?", "what curdles the ink?", "а торговаться ты любишь?"),
    "graveside": ("kit", "what are you so proud of?", "did I tell her not to dare?", "что было на погребении?"),
    "wind-lore": ("dregs", "when does the gale drop?", "does the breeze ever run out?", "когда стихнет буря?"),
    "blame": ("kit", "were you showing off?", "am I guilty?", "ты тогда выделывался?"),
    "kits-state": ("kit", "is it quick?", "are you freezing?", "тебе не зябко?"),
    "kits-love": ("kit", "do you know that I adore you?", "do you know how fond I am of you?", "ты знаешь, как я тебя обожаю?"),
    "kits-wish": ("kit", "what do you desire?", "is there a message about the soup?", "кому доесть суп?"),
    "the-round": ("otherwise", "what frightens the fish?", "what winds it up?", "кто пугает рыбу?"),
    "who-she-is": ("otherwise", "whom have I brought with me?", "what do you mean, another, dear?", "кого я с собой привёл?"),
    "thief-tale": ("malkin", "who gave her that part?", "could she have a better name?", "можно дать ей другую роль?"),
    "briar-lore": ("malkin", "has anyone wished it good morning?", "how do I get through the brambles?", "что стало с теми, кто пришёл с клинками?"),
    "own-prints": ("sedge", "why is your foot bare?", "is that your trail?", "почему ты босая?"),
    "sedges-past": ("sedge", "where were you found?", "what is your only accomplishment?", "где тебя нашли?"),
}  # fmt: skip
REMARKS = [
    "the soup is lovely", "it looks like rain", "my boots pinch", "I had an egg for breakfast", "that is a nice apron",
    "I like turnips", "my cat is green", "the floor needs a wash", "I can whistle", "two and two make four",
    "I once ate a whole goose", "your hair looks well", "the tea is too sweet", "there is a fly on the wall", "I prefer blue",
    "суп чудесный", "кажется, дождь собирается", "сапоги жмут", "я люблю репу", "у тебя красивый передник",
    "моя кошка зелёная", "пол надо бы помыть", "я умею свистеть", "дважды два четыре", "чай слишком сладкий",
    "на стене сидит муха", "мне нравится синий цвет", "огурцы нынче хороши", "у меня нос чешется", "гусь был жирный",
]  # fmt: skip


@pytest.fixture(scope="module")
def story():
    with Game("six-realms", seed=1, dev=True) as game:
        yield game


def content(game):
    return game._campaign.table.content


def learned(game):
    return {id for id in content(game).topics if game.holds(f"hero knows {id}")}


def test_every_topic_that_someone_knows_has_wordings(story):
    assert {id for id, topic in content(story).topics.items() if topic.knowers} == set(WORDINGS)


@pytest.mark.parametrize("topic", WORDINGS)
def test_a_topic_is_reached_without_its_keywords(story, topic):
    person, *lines = WORDINGS[topic]
    own, who = content(story).things[topic], content(story).things[person].name
    names = [*(name.name for name in own.name.values()), *own.words]
    keywords = {form for name in names for word in plain_words(name)[-1:] for form in forms(word)}
    missed = []
    for line in lines:
        assert all(keywords.isdisjoint(forms(word)) for word in plain_words(line)), line
        game = story.copy()
        game.apply(f"move {person} to here; {person} is not concealed")
        reply = game.step(f"{who['en' if line.isascii() else 'ru'].name}, {line}")
        missed += [] if learned(game) - learned(story) == {topic} else [(line, reply.text)]
    assert not missed


@pytest.mark.parametrize("remark", REMARKS)
def test_a_remark_that_bears_on_no_topic_raises_none(story, remark):
    game = story.copy()
    game.step(f"{'Mother' if remark.isascii() else 'Мама'}, {remark}")
    assert learned(game) == learned(story)


def test_a_plural_is_not_cut_down_to_a_small_word(tmp_path):
    path = tmp_path / "story.yaml"
    path.write_text(
        "places: {shed: {}}\nthings: {olga: {kind: person, name: Olga, in: shed}}\n"
        "topics: {hive: {name: the bees, knower: olga, say: They swarmed at noon.}}\n",
        "utf-8",
    )
    game = Game(path, seed=1)
    assert "swarmed" not in game.step("Olga, is the mayor at home today?").text
    assert "swarmed" in game.step("Olga, where are the bees?").text
