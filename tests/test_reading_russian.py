import pytest

from sixrealms.language.reader import read
from sixrealms.narration.records import reading

FORMS = [
    # A past tense with no subject, before a preposition that is also an abbreviation.
    ("вошёл в пекарню", "go", "пекарню"),
    # One form of two verbs.
    ("держу калитку", "use", "калитку"),
    ("плачу паромщику", "trade", "паромщику"),
    ("мою котелок", "use", "котелок"),
    ("помочь прачке встать", "assist", "прачке"),
    # A creature changes the sense, and a pronoun has the sense of its noun.
    ("кидаюсь на пасечника", "attack", "пасечника"),
    ("кидаюсь на крыльцо", "go", "крыльцо"),
    ("толкаю писаря", "grapple", "писаря"),
    ("беру кандалы и надеваю их на писаря", "grapple", "кандалы"),
    # Idioms take their adjectives, and a genitive stays with its noun.
    ("продолжаю наш долгий путь к маяку", "go", "маяку"),
    ("жму на педаль прялки", "use", "педаль"),
    ("забираю у спящего одеяло", "take", "одеяло"),
    ("закрываю за собой калитку", "close", "калитку"),
    ("вооружаюсь ухватом", "equip", "ухватом"),
    ("отдаю писарю семь грошей", "give", "грошей"),
    # What is asked for or told is not who is spoken to.
    ("спрошу у прачки дорогу к маяку", "talk", "прачки"),
    ("расскажу писарю сплетню", "talk", "писарю"),
    # Prefaces, and the narrator's voice.
    ("Думаю, что пора запереть амбар", "close", "амбар"),
    ("почему бы не обыскать амбар", "search", "амбар"),
    ("прежде чем уснуть, запираю амбар", "close", "амбар"),
    ("делаю новую попытку отпереть амбар", "open", "амбар"),
    ("Ты отпираешь амбар", "open", "амбар"),
    ("иду к амбару, чтобы отпереть его и взять овса", "go", "амбару"),
    # Ways with no verb, names in quotes, and Latin lookalikes.
    ("по скрипучей лестнице", "go", "лестнице"),
    ("за пасечником", "go", "пасечником"),
    ("иду в корчму «Кривой гусь»", "go", "корчму"),
    ("поговорить c прачкой", "talk", "прачкой"),
]

REPORTS = [
    "Мой мешок тяжелее",
    "Пасечник меня обманул",
    "кто-то скребётся",
    "Гуси разбежались",
    "Из амбара выходит толстый писарь",
    "Ветер захлопнул калитку",
    "Квас готов и стоит в погребе",
    "у меня есть репа",
    "я уже обыскивал амбар",
]


@pytest.mark.parametrize(("line", "intent", "target"), FORMS)
def test_the_main_action_and_its_target(line, intent, target):
    record = reading(read(line))
    assert record["understood"]
    action = record["actions"][record["main"]]
    assert (action["intent"], action["target"]) == (intent, target)


@pytest.mark.parametrize("line", REPORTS)
def test_what_only_tells_of_something_declares_nothing(line):
    assert not read(line).understood
