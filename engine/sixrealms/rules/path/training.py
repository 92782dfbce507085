"""The player's choices for the sheet: levels of a cliché, specialisations and perks."""

from sixrealms.language import callings
from sixrealms.language.choosing import best_named
from sixrealms.language.lives import specialisations
from sixrealms.language.lives.specialisations import Specialisation
from sixrealms.rules.path import hero
from sixrealms.rules.path.cliche_dialogue import LONGEST_NAME
from sixrealms.rules.path.cliches import add_special, closeness, name_for, special_name, suits
from sixrealms.rules.path.referee import Referee
from sixrealms.rules.path.sheet import Cliche, PathSheet
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Translated, say
from sixrealms.world.things import HERO


def _pays(ref: Referee, sheet: PathSheet, cliche: Cliche, cost: int) -> bool:
    """A cliché's own experience goes first."""
    board, purse = ref.board, ref.world.number(HERO, T.EXPERIENCE)
    if not sheet["may_spend"]:
        board.say("train.wait", rises=ref.numbers.rises_per_level - sheet["rises"])
    elif cost > purse + cliche["experience"]:
        board.say("train.short", cost=cost, amount=purse + cliche["experience"])
    else:
        own = min(cost, cliche["experience"])
        cliche["experience"] -= own
        board.add(HERO, T.EXPERIENCE, own - cost)
        board.mark(HERO, T.TRAINED)
        return True
    return False


def _offer(ref: Referee) -> None:
    board, sheet, numbers = ref.board, ref.sheet, ref.numbers
    purse = ref.world.number(HERO, T.EXPERIENCE)
    for cliche in hero.cliches(sheet).values():
        name, level = Translated(cliche["name"]), cliche["level"] + 1
        key = "train.option" if level <= numbers.highest_level else "train.top"
        amounts = {"cost": numbers.level_cost * level, "amount": purse + cliche["experience"]}
        board.say(key, "list", name=name, level=level, **amounts)
    board.say("train.how", "hint", cost=numbers.specialisation_cost)
    if not sheet["may_spend"]:
        board.say("train.wait", rises=numbers.rises_per_level - sheet["rises"])


def train(ref: Referee, words: str) -> None:
    sheet = ref.draft()
    cliches = hero.cliches(sheet)
    names = {sphere: " ".join(each["name"].values()) for sphere, each in cliches.items()}
    sphere = callings.choice(words, tuple(cliches), names) if words else None
    if not sphere or cliches[sphere]["level"] >= ref.numbers.highest_level:
        return _offer(ref)
    cliche = cliches[sphere]
    if _pays(ref, sheet, cliche, ref.numbers.level_cost * (cliche["level"] + 1)):
        cliche["level"] += 1
        ref.keep(sheet)
        ref.board.say(
            "train.done", "notice", name=Translated(cliche["name"]), level=cliche["level"]
        )
    return None


def _holder(ref: Referee, sheet: PathSheet, wanted: Specialisation) -> Cliche | None:
    """The cliché that the words name, or else the closest that has room."""
    own, approaches = hero.cliches(sheet), ref.content.approaches
    if wanted.sphere in own:
        return own[wanted.sphere]
    close = [x for x in own.values() if closeness(x, wanted, approaches)]
    return max(close, key=lambda x: (closeness(x, wanted, approaches), x["level"]), default=None)


def _offer_specialisations(ref: Referee) -> None:
    own = sorted(hero.cliches(ref.sheet).values(), key=lambda each: each["level"])
    open_ = dict.fromkeys(x for y in own for x in y["covers"] if x not in y["specialisations"])
    ref.board.say("specialise.options", ground=tuple(ref.content.approaches[x].name for x in open_))


def specialise(ref: Referee, words: str) -> None:
    board, sheet, approaches = ref.board, ref.draft(), ref.content.approaches
    names = {sphere: list(x["name"].values()) for sphere, x in hero.cliches(sheet).items()}
    wanted = specialisations.read(words, names) if len(words) <= LONGEST_NAME else None
    cliche = _holder(ref, sheet, wanted) if wanted else None
    if wanted and not cliche and wanted.subjects:
        example = Translated(next(iter(hero.cliches(sheet).values()))["name"])
        return board.say("specialise.which", words=wanted.text, name=example)
    if not wanted or not cliche or not suits(cliche, wanted, approaches):
        return _offer_specialisations(ref)
    if name_for(wanted, approaches) in cliche["specialisations"]:
        return _offer_specialisations(ref)
    if len(cliche["specialisations"]) >= cliche["level"]:
        return board.say("specialise.full", name=Translated(cliche["name"]), level=cliche["level"])
    if _pays(ref, sheet, cliche, ref.numbers.specialisation_cost):
        name = add_special(cliche, wanted, approaches)
        ref.keep(sheet)
        board.say("specialise.done", "notice", ground=special_name(ref.content, name))
    return None


def perk_line(ref: Referee, perk: str) -> Message:
    text = ref.content.perks[perk].first(ref.board.scene, {}) or ""
    return say("perk.line", name=ref.content.trait_name(perk, HERO), text=text)


def perk(ref: Referee, words: str) -> None:
    board, content, owed = ref.board, ref.content, ref.sheet["perks"]
    options = [each for each in content.perks if not ref.world.is_(HERO, each)]
    keys = {each: content.trait_name(each, HERO).key for each in options}
    names = {x: [text[0] for text in content.templates.get(keys[x], {}).values()] for x in options}
    chosen = best_named(words, names)
    if chosen and owed:
        ref.keep(ref.draft() | {"perks": owed - 1})
        board.mark(HERO, chosen)
        return board.say("perk.taken", "notice", perk=perk_line(ref, chosen))
    for number, each in enumerate(options, 1):
        if each == chosen or not chosen:
            board.say("option", "list", number=number, label=perk_line(ref, each))
    return board.say("perk.how" if owed else "perk.none", "hint", count=owed)
