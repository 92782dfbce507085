import pytest
from conftest import run, run_json
from hypothesis import given
from hypothesis import strategies as st

from sixrealms.data import GRAMMAR, read_table
from sixrealms.language.reader import LONGEST_LINE, read
from sixrealms.narration.records import reading


def main(line):
    record = reading(read(line))
    assert record["understood"], line
    return record["actions"][record["main"]]


FORMS = [
    # Terse, clipped, and bare directions.
    ("x weathervane", "observe", "weathervane", None),
    ("z", "rest", None, None),
    ("nw", "go", None, None),
    ("to the granary", "go", "granary", None),
    ("осм флюгер", "observe", "флюгер", None),
    ("юз", "go", None, None),
    ("в амбар", "go", "амбар", None),
    # Wrappers, persons and tenses.
    ("Right, um, I guess I'll just try to pry the hatch", "force", "hatch", None),
    ("Could I maybe bribe the warden?", "persuade", "warden", None),
    ("Hesper unlocks the coffer with a hairpin", "open", "coffer", "hairpin"),
    ("The old sailor climbs the rigging", "traverse", "rigging", None),
    ("I stabbed the eel with a fork", "attack", "eel", "fork"),
    ("Ну, попробую-ка выломать люк", "force", "люк", None),
    ("Аглая отпирает ларец шпилькой", "open", "ларец", "шпилькой"),
    ("Я решила подкупить смотрителя", "persuade", "смотрителя", None),
    # Phrasal verbs, idioms and powers.
    ("pick the spoon up", "take", "spoon", None),
    ("put the bonnet on", "equip", "bonnet", None),
    ("put the bonnet on the peg", "put", "bonnet", None),
    ("I take a swing at the bailiff", "attack", "bailiff", None),
    ("we make a run for it", "flee", None, None),
    ("I Ember Lash the wight", "cast", "wight", None),
    ("уношу ноги", "flee", None, None),
    # Tools, wherever they stand.
    ("With the mallet, I smash the urn", "force", "urn", "mallet"),
    ("use the file to cut the bars", "force", "bars", "file"),
    ("swing my axe at the boar", "attack", "boar", "axe"),
    ("Киянкой разбиваю урну", "force", "урну", "Киянкой"),
    ("урну разбиваю киянкой", "force", "урну", "киянкой"),
    ("стреляю в кабана из арбалета", "attack", "кабана", "арбалета"),
    ("рублю канат топором", "attack force", "канат", "топором"),
    # Chains whose first step only prepares.
    ("I stroll over to the well and drop the bucket in", "put", "bucket", None),
    ("grab the jug and hurl it", "throw", "jug", None),
    ("Wiping my brow, I bar the shutters", "close", "shutters", None),
    ("достаю свисток и отдаю пастуху", "give", "свисток", None),
    ("Подкравшись сзади, оглушаю часового", "attack", "часового", None),
    # Speech, whose words are not commands.
    ('tell the miller "burn the sacks"', "talk", "miller", None),
    ('Hesper bows to Ivo. "After you."', "talk", "Ivo", None),
    ("говорю мельнику: «Сожги мешки»", "talk", "мельнику", None),
    # Negation, false starts and markup.
    ("Instead of shooting, I duck behind the cart", "sneak defend", "cart", None),
    ("I stab-- no, I greet the abbot", "talk", "abbot", None),
    ("*kicks the milestone* (Athletics +2)", "attack", "milestone", None),
    ("не стреляю, а прячусь за телегой", "sneak", "телегой", None),
    # Questions and commands.
    ("Is the cellar flooded?", "question", "cellar", None),
    ("Есть ли тут колодец?", "question", "колодец", None),
    ("inventory", "meta", None, None),
    ("отмена", "meta", None, None),
]


@pytest.mark.parametrize(("line", "intents", "target", "tool"), FORMS)
def test_forms(line, intents, target, tool):
    action = main(line)
    assert action["intent"] in intents.split()
    assert (action["target"], action["tool"]) == (target, tool)


@pytest.mark.parametrize(
    "line",
    [
        "",
        "violet badger teapot",
        "The kettle is on the hob.",
        "We robbed that mill two years ago.",
        "I would never kick a goose.",
        "Чайник стоит на плите.",
        "Вчера продал козу.",
    ],
)
def test_what_declares_nothing(line):
    assert reading(read(line))["understood"] is False


def test_manner_purpose_and_condition_are_roles():
    action = main("If it barks, I quietly move the barrel to block the stairs")
    assert (action["manner"], action["purpose"]) == ("quietly", "block the stairs")
    assert action["condition"] == "it barks"
    action = main("Тихо двигаю бочку, чтобы загородить лестницу")
    assert (action["manner"], action["purpose"]) == ("Тихо", "загородить лестницу")


@pytest.mark.parametrize(
    ("line", "intent", "read_as"),
    [
        ("exmaine the cart", "observe", "examine"),
        ("открвть сундук", "open", "открыть"),
        ("dpznm ajyfhm", "take", "взять фонарь"),
        ("щзут вщщк", "open", "open door"),
    ],
)
def test_slips_and_the_wrong_layout_are_mended_and_shown(line, intent, read_as):
    assert main(line)["intent"] == intent
    assert reading(read(line))["repairs"][0]["read"] == read_as


def test_a_real_word_is_not_mended():
    record = reading(read("smite the imp"))
    assert (record["actions"][0]["intent"], record["repairs"]) == ("attack", [])


def test_a_rare_verb_is_guessed():
    action = main("I scrutinize the mural and then defenestrate the imp")
    assert any(each["guessed"] for each in reading(read("I defenestrate the imp"))["actions"])
    assert action["target"] == "mural"


def test_both_languages_have_every_method_and_manner():
    for table in ("verbs", "manners"):
        english, russian = (read_table(GRAMMAR / lang / f"{table}.yaml") for lang in ("en", "ru"))
        assert english.keys() == russian.keys()
        assert all(english.values()) and all(russian.values())


WORDS = """i the my him with to and then not of 's , . ? " ( ) -- by behind all use take stab
    say that guard rope slowly if north x 7 я не и на с из его чтобы бью взять стражника верёвкой
    тихо ли что сказать который — « »"""


@given(st.text(max_size=80) | st.lists(st.sampled_from(WORDS.split()), max_size=14).map(" ".join))
def test_no_text_crashes_the_parser(line):
    record = reading(read(line))
    assert record["understood"] == (record["main"] is not None)


def test_a_line_past_the_limit_is_declined():
    assert read("take rope " + "x" * (LONGEST_LINE - 10)).understood
    assert not read("take rope " + "x" * LONGEST_LINE).understood


def test_parse_answers_every_line_once():
    lines = ["jab the eel with a fork", "", "a\u2028b \x1b[2J", "осм флюгер"]
    records = run_json("parse", lines=lines)
    assert [record["understood"] for record in records] == [True, False, False, True]
    assert run("parse", lines=lines[:1]).stdout == "* attack.stab target: eel, tool: fork\n"
