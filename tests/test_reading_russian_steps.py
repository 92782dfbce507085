import pytest

from sixrealms.language.moves import Role
from sixrealms.language.reader import read
from sixrealms.narration.records import reading


def steps(line):
    return [(x["intent"], x["target"], x["tool"]) for x in reading(read(line))["actions"]]


def main(line):
    record = reading(read(line))
    assert record["understood"]
    action = record["actions"][record["main"]]
    return f"{action['intent']}.{action['method']}", action["target"], action["tool"]


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("открыв ларь, достаю муку", [("open", "ларь", None), ("take", "муку", None)]),
        ("открыв ларь, осматриваю его", [("open", "ларь", None), ("observe", "ларь", None)]),
        ("надев тулуп, выхожу во двор", [("equip", "тулуп", None), ("go", "двор", None)]),
        ("достав ключ, отпираю амбар", [("take", "ключ", None), ("open", "амбар", "ключ")]),
        ("взяв мел, пишу записку", [("take", "мел", None), ("use", "записку", "мел")]),
        # A thing held up, a pose and a gerund after its verb are no steps.
        ("подняв лучину, осматриваю свод", [("observe", "свод", "лучину")]),
        ("засучив рукава, толкаю воз", [("use", "воз", None)]),
        ("выхожу во двор, надев тулуп", [("go", "двор", None)]),
        # Nor is a hope.
        ("обыскиваю ларь, может найду муку", [("search", "ларь", None)]),
    ],
)
def test_the_steps_of_a_line(line, wanted):
    assert steps(line) == wanted


def test_a_gerund_only_leads_up_to_the_main_deed():
    assert main("отперев амбар, иду к колодцу") == ("go.walk", "колодцу", None)


@pytest.mark.parametrize(
    ("line", "goods"),
    [
        ("даю Оску три монеты", "монеты"),
        ("предлагаю Оску десять монет за карту", "монет"),
        ("покупаю Оску эля", "эля"),
        ("наливаю Оску чаю", "чаю"),
    ],
)
def test_a_strange_name_in_the_dative_gets_the_goods(line, goods):
    deed = read(line).actions[0]
    assert deed.first(Role.TARGET).head == goods
    assert deed.first(Role.TO).head == "Оску"


@pytest.mark.parametrize(
    ("line", "sense", "target", "tool"),
    [
        # The other words choose the sense.
        ("меняю ром на карту", "trade.sell", "ром", None),
        ("вытаскиваю из сумки письмо", "take.get", "письмо", None),
        ("меняю свечу на столе", "use.handle", "свечу", None),
        ("Слеплю Оска фонарём", "deceive.distract", "Оска", "фонарём"),
        ("слеплю снежок", "craft.make", "снежок", None),
        ("вытаскиваю у него карту", "steal.pilfer", "карту", None),
        ("вытаскиваю из кармана отмычку", "take.get", "отмычку", None),
        ("вытаскиваю у мертвеца карту", "take.get", "карту", None),
        ("вырываю у писаря грамоту", "grapple.disarm", "грамоту", None),
        ("вытаскиваю из кармана писаря ключ", "steal.pilfer", "ключ", None),
        ("вытаскиваю из пруда мальчика", "assist.carry", "мальчика", None),
        ("вызываю Оска побороться", "intimidate.taunt", "Оска", None),
        ("ломаю писарю палец", "attack.strike", "писарю", None),
        ("сажусь у печи и засыпаю", "rest.sleep", "печи", None),
        ("говорю писарю, что я лекарь, хотя это неправда", "deceive.lie", "писарю", None),
        # A verb of starting means what is started.
        ("затеваю потасовку", "attack.strike", None, None),
        ("перехожу к шантажу", "intimidate.threaten", None, None),
        # A realm is no figure of speech.
        ("беру силу из Безумия", "cast.spell", "силу", None),
        # Which phrase is the target.
        ("пойти со мной", "go.walk", None, None),
        ("прыгаю через канаву на луг", "traverse.jump", "канаву", None),
        ("прячусь от писаря за возом", "sneak.hide", "возом", None),
        ("извиняюсь перед прачкой", "talk.apologise", "прачкой", None),
        ("торгуюсь с мельником из-за гроша", "trade.haggle", "мельником", None),
        ("на заре выхожу из амбара", "go.leave", "амбара", None),
        ("иду к старой, но крепкой мельнице", "go.walk", "мельнице", None),
        ("замахиваюсь колуном и рублю засов", "force.cut", "засов", "колуном"),
        ("открываю мед.сумку", "open.unclose", "сумку", None),
        # What only looks like a question, a condition or a remark.
        ("как можно бережнее поднимаю кувшин", "take.get", "кувшин", None),
        ("Как учил дед, точу косу", "craft.sharpen", "косу", None),
        ("идём пока по просеке", "go.walk", "просеке", None),
        ("Аня, решив, что всё кончилось, уходит в лес", "go.leave", "лес", None),
    ],
)
def test_the_main_deed(line, sense, target, tool):
    assert main(line) == (sense, target, tool)


def test_a_won_fight_is_news():
    assert not reading(read("Одолел разбойника"))["understood"]
