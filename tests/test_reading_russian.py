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
    # An entry serves both aspects of its verb, and no lookalike.
    ("приставляю лестницу к стене", "put", "лестницу"),
    ("перекусываю проволоку", "force", "проволоку"),
    ("вставляю фитиль в щель на крышке", "put", "фитиль"),
    # Kinds of things, creatures in the dative, numbers and infinitives choose a sense.
    ("сажусь на паром", "go", "паром"),
    ("вынимаю ятаган", "equip", "ятаган"),
    ("беру гвоздь и открываю им ларь", "open", "ларь"),
    ("мешаю пасечнику", "grapple", "пасечнику"),
    ("набираю 451", "use", "451"),
    ("даю писарю подумать", "talk", "писарю"),
    ("ловлю писаря и прижимаю его локтем", "grapple", "писаря"),
    # An idiom takes nothing from a further infinitive, or from another noun.
    ("предлагаю прачке спрятать хлеб", "talk", "прачке"),
    ("делаю слепок ноги", "craft", "слепок"),
    # A verb that only says `do`, one's own limbs, and what no hand can hold.
    ("произвожу заточку косы", "craft", "косы"),
    ("раскидываю руки", "gesture", "руки"),
    ("проглотить гордость и пойти к мельнику", "go", "мельнику"),
    # An object that the step before has named.
    ("подхожу к амбару и отпираю", "open", "амбару"),
    ("подбегаю к калитке и прислушиваюсь", "observe", "калитке"),
    ("хватаю писаря и валю на пол", "grapple", "писаря"),
    # Noun groups.
    ("выливаю содержимое крынки", "put", "содержимое"),
    ("забираю у прачки напротив корзину", "take", "корзину"),
    ("пойду с пасечником", "go", "пасечником"),
    ("переодеваюсь в рясу", "equip", "рясу"),
    ("стреляю с арбалета в ворону", "attack", "ворону"),
    # Where speech and conditions end.
    ("велел писарю молчать и отпер амбар", "open", "амбар"),
    ("пока мельник храпит запираю амбар", "close", "амбар"),
    ("осматриваю амбар, хотя мельник и ворчит", "observe", "амбар"),
    ("Я понял, что спорить бесполезно, и запер амбар", "close", "амбар"),
    # Advice, replies, orders and errands.
    ("пожалуй, имеет смысл запереть амбар", "close", "амбар"),
    ("надо во что бы то ни стало отпереть амбар", "open", "амбар"),
    ("Нет, я не местный", "talk", None),
    ("да, отпираю амбар", "open", "амбар"),
    ("мельник, отопри амбар", "talk", "мельник"),
    ("на поиски мельника", "search", "мельника"),
    ("Левую тропинку", "go", "тропинку"),
    ("Лис отпирает амбар", "open", "амбар"),
    # Spelling by ear.
    ("щас попробую перелесть через плетень", "traverse", "плетень"),
    ("захажу в амбар", "go", "амбар"),
    ("бъю писаря", "attack", "писаря"),
    ("oтпираю амбар", "open", "амбар"),  # with a Latin `o`
    ("открываю кованый сундучёк", "open", "сундучёк"),
    # What only describes the hero, the moment or a reason is no target.
    ("крадусь на запад, лук наготове", "sneak", None),
    ("вхожу, руки за спиной", "go", None),
    ("иду вперёд с мечом наголо", "go", None),
    ("плыву с ножом в зубах", "traverse", None),
    ("жду, ушки на макушке", "rest", None),
    ("убегаю во время грозы", "flee", None),
    ("швыряю горсть монет — он же жадный", "throw", "монет"),
    ("срезаю ростки, на отвар пойдут", "force", "ростки"),
    ("проверяю не идёт ли кто", "observe", None),
    ("вам лучше убежать", "flee", None),
    # `тот` as a pronoun, and who is spoken to.
    ("спрашиваю у того дорогу", "talk", "того"),
    ("обезвреживаю того", "attack", "того"),
    ("спрошу дорогу к мельнице у прачки", "talk", "прачки"),
    ("расскажу обо всём писарю", "talk", "писарю"),
    ("подойдя к писарю, толкаю его", "grapple", "его"),
    # Trying a thing is not tasting it.
    ("пробую засов", "use", "засов"),
    ("пробую квас", "consume", "квас"),
    ("пробую мостки ногой", "observe", "мостки"),
    # Which noun of several is the object.
    ("толкаю на землю писаря", "grapple", "писаря"),
    ("левой рукой тяну за ручку ларя", "use", "ручку"),
    ("отпираю один из амбаров", "open", "амбаров"),
    ("бью ближайшего к нам гуся", "attack", "гуся"),
    ("бью по руке с ухватом", "attack", "руке"),
    # Where a clause starts.
    ("взяв грамоту начал её читать", "observe", "грамоту"),
    ("беру ведро иду к колодцу", "take", "ведро"),
    ("Вы берете ухват", "take", "ухват"),
    ("Подойдёте ли вы к мельнику", "go", "мельнику"),
    ("Решил, что хватит, и пошёл к мельнице", "go", "мельнице"),
    ("останавливаюсь, чтобы осмотреть колесо", "observe", "колесо"),
    ("Молча, как рыба, иду к амбару", "go", "амбару"),
    ("Решите, что с вас довольно, и пойдёте к мельнице", "go", "мельнице"),
    ("у меня есть шанс отпереть амбар", "open", "амбар"),
    ("беру нож и втыкаю его в грудь писаря", "attack", "грудь"),
    ("Аня не раздумывая отпирает амбар", "open", "амбар"),
    ("мы моем котелок", "use", "котелок"),
    ("толкаю в бок писаря", "grapple", "писаря"),
    ("Когда дождь утих, я взял ключ и отпер амбар", "open", "амбар"),
    # What is offered may be a thing or an idea.
    ("предлагаю ему медный таз", "give", "таз"),
    ("предлагаю игру", "talk", "игру"),
    # No verb, or one that borrows its sense.
    ("ну, тогда по левой тропе", "go", "тропе"),
    ("я к калитке", "go", "калитке"),
    ("писарю в челюсть", "attack", "писарю"),
    ("произвожу укол мельнику", "heal", "мельнику"),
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
    "я уже отпер амбар",
    "я уже обыскивал амбар",
    "Мельник зевает",
    "Мельница издаёт скрип",
    "Тебя окликает прачка",
    "На двери подкова",
    "В погребе есть репа",
    "Эта дорога длиннее, но идёт через село",
    "прятаться негде",
    "гвоздей не хватает",
    "Вы сумели отпереть амбар",
    "я обнаружил подкоп",
    "Думаю, этого хватит",
    "заклинаний у меня нет",
    "Влево ведёт тропка",
    "Вправо уходит тёмный лаз",
    "На тебя бросаются гуси",
    "Рядом стоит пустая телега",
    "я часто ходил на мельницу",
    "лезть туда страшно",
    "отпереть амбар не получается",
    "К сожалению, нет",
    "На твоё усмотрение",
    "Пытались отпереть амбар",
    "Справа на двери подкова",
    "Связанный идёт следом",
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


@pytest.mark.parametrize(
    ("line", "sense"),
    [
        ("пою", "perform.sing"),
        ("пою частушку", "perform.sing"),
        ("пою мерина", "give.feed"),
        ("присматриваюсь", "observe.watch"),
    ],
)
def test_the_finer_sense(line, sense):
    (action,) = read(line).actions
    assert f"{action.intent}.{action.method}" == sense


def test_a_room_that_was_entered_is_not_what_is_then_taken():
    assert reading(read("захожу в амбар и беру"))["actions"][-1]["target"] is None


def test_a_blow_with_a_thing_is_done_with_that_thing():
    assert reading(read("ударом кочерги разбиваю горшок"))["actions"][0]["tool"] == "кочерги"


@pytest.mark.parametrize("line", ["издаю", "соединяюсь", "отнестись", "поступлю честно"])
def test_a_verb_far_from_its_root_is_not_guessed(line):
    assert not read(line).understood


@pytest.mark.parametrize("line", ["прихожу к выводу", "перейти к делу", "подломить решимость"])
def test_a_verb_of_the_hands_or_feet_with_an_idea_is_left_unknown(line):
    assert not read(line).understood


@pytest.mark.parametrize(
    ("line", "target", "tool"),
    [
        ("мажу лицо сажей из очага", "лицо", "сажей"),
        ("обмазываюсь глиной из канавы", None, "глиной"),
        ("стучу по бочке рукоятью ножа", "бочке", "ножа"),
        ("резким движением руки, отпираю амбар", "амбар", None),
        ("с громким воплем бью писаря", "писаря", None),
    ],
)
def test_the_tool_is_told_from_its_source_and_from_a_manner(line, target, tool):
    (action,) = reading(read(line))["actions"]
    assert (action["target"], action["tool"]) == (target, tool)


def test_what_is_carried_is_still_mentioned():
    (action,) = read("крадусь к амбару, лук наготове").actions
    assert [(x.head, x.role.value) for x in action.phrases] == [
        ("амбару", "target"),
        ("лук", "mention"),
    ]


def test_a_comma_may_still_go_on_with_a_list():
    (action,) = read("беру ухват, ведро с полки").actions
    assert [x.head for x in action.phrases if x.role.value == "target"] == ["ухват", "ведро"]


def test_a_thing_that_looks_like_a_verb_may_end_a_list():
    (action,) = read("беру ухват и свечу").actions
    assert [x.head for x in action.phrases] == ["ухват", "свечу"]
