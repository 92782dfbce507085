"""The player's choices for the sheet, and the lists that show what there is to choose from."""

from collections.abc import Callable
from functools import partial

from sixrealms.language.lives import wordbook
from sixrealms.language.lives.cliches import skills_in
from sixrealms.language.words import language_of
from sixrealms.rules.combat.sides import foes
from sixrealms.rules.protocol import Barred
from sixrealms.rules.zodiac import (
    birth,
    crafts,
    descriptions,
    sheet_display,
    specialities,
    spoils,
    words,
)
from sixrealms.rules.zodiac.referee import Referee, barred
from sixrealms.rules.zodiac.sheet import Tomorrow
from sixrealms.rules.zodiac.words import word
from sixrealms.world import tags as T
from sixrealms.world.message import Named, any_of
from sixrealms.world.things import HERO

TERMS = ("bonus", "daily", "cost", "slow", "check")


def _train(ref: Referee, text: str) -> None:
    made, experience = ref.draft(), ref.world.number(HERO, T.EXPERIENCE)
    named = sorted(words.named(text, birth.PURCHASES), key=lambda each: each == "main")
    if not named:
        for line in descriptions.offers(ref.book, made):
            ref.board.tell(line, "list")
        return ref.tell("train.how", "list", experience=experience)
    what = birth.purchase(made, named[0])
    cost = birth.cost(ref.book, made, what)
    if foes(ref.world):
        raise barred("fight")
    if cost is None:
        raise barred("top", what=word(what))
    if cost > experience:
        raise barred("experience", cost=cost, experience=experience)
    before = {pool: ref.most(pool) for pool in (T.HEALTH, T.SOUL, T.MANA)}
    birth.rise(made, what)
    ref.keep(made)
    ref.refresh()
    for pool, most in before.items():
        ref.board.add(HERO, pool, ref.most(pool) - most)
    left = ref.board.add(HERO, T.EXPERIENCE, -cost)
    ref.tell(
        "trained",
        "notice",
        what=word(what),
        level=descriptions.plain(birth.standing(made, what)),
        left=left,
    )
    if what == ref.sign and ref.level == descriptions.GROWN:
        ref.board.tell(descriptions.sign(ref.book, made), "notice")
    return None


def _techniques(ref: Referee, _: str) -> None:
    book, known, at_hand = ref.book, ref.sheet["known"], ref.at_hand()
    teachers = {spoils.lesson(ref, thing): thing for thing in ref.equipped()}
    for id in dict.fromkeys([*at_hand, *known, *ref.lent()]):
        if thing := teachers.get(id):
            progress = word(
                "progress", units=ref.world.number(thing, T.UNITS), price=book.techniques[id].units
            )
            state = word("state.held", it=Named(thing), progress=progress)
        else:
            state = word(
                "state.lent"
                if id not in known
                else "state.known"
                if id in at_hand
                else "state.idle"
            )
        ref.tell("technique.line", "list", technique=descriptions.technique(book, id), state=state)
    slots = {"used": len(ref.sheet["slots"]), "slots": ref.slots + ref.passive_slots}
    ref.tell("techniques.how", "list", aspect=word(ref.sheet["aspect"]), **slots)


def _specialities(ref: Referee, _: str) -> None:
    own = ref.numbers.signs[ref.sign].speciality
    ref.tell("speciality.own", "list", name=word(own), how=word(f"how.{own}"))
    if own not in crafts.PLANS:
        ref.tell("speciality.uses", "list", left=max(ref.level - ref.used(own), 0), most=ref.level)
    if own == "transfiguration":
        for id in specialities.eidolons(ref, own=True):
            notes = descriptions.eidolon(ref.numbers.eidolons[id])
            ref.tell("noted", "list", name=ref.book.name("eidolons", id), notes=notes)
    if summons := tuple(any_of(each["kind"]) for each in ref.sheet["summons"]):
        ref.tell("speciality.summons", "list", things=summons)
    ref.tell("speciality.others", "list")


def _biography(ref: Referee, _: str) -> None:
    for line in sheet_display.life(ref):
        ref.board.tell(line, "list")


def _spheres(ref: Referee, _: str) -> None:
    loose = ref.world.number(HERO, T.SPHERES)
    named = (
        *spoils.spheres_named(ref.sheet["spheres"]),
        *[word("spheres.loose", count=loose)] * bool(loose),
    )
    elements = (*ref.numbers.elements, "star")
    sums = tuple(
        word("pair", what=word(f"element.{x}"), amount=crafts.held(ref, x)) for x in elements
    )
    ref.tell("spheres" if named else "spheres.none", "list", things=named, sums=sums)


def _recipes(ref: Referee, _: str) -> None:
    book = ref.book
    open_ = {
        x: gear for x, gear in book.gear.items() if gear.level <= ref.level + 1 and x != T.KNIFE
    }
    for element in (*ref.numbers.elements, "star"):
        own = (x for x in open_ if open_[x].element == element)
        things = tuple(
            word("recipe", it=any_of(x), count=crafts.recipe(ref, open_[x])) for x in own
        )
        ref.tell("recipes", "list", element=word(f"element.{element}"), things=things)
    for kind, parts in book.table.recipes.items():
        if kind in open_:
            ref.tell(
                "recipe.merged",
                "list",
                it=any_of(kind),
                parts=tuple(any_of(x) for x in parts),
            )


def _at_midnight(ref: Referee, changes: Tomorrow) -> None:
    made = ref.draft()
    made["tomorrow"] |= changes
    ref.keep(made)


def _titles(ref: Referee, text: str) -> None:
    known, named = ref.sheet["titles"], ref.book.named("titles", text)
    if not text:
        for id in known:
            ref.tell(
                "title.worn" if id == ref.sheet["title"] else "name",
                "list",
                name=sheet_display.title(ref, id),
            )
        return ref.tell("titles.how" if known else "titles.none", "list")
    if not named or named[0] not in known:
        raise barred("title")
    if ref.sheet["title"]:
        _at_midnight(ref, {"title": named[0]})
        return ref.tell("title.tomorrow", "notice", name=sheet_display.title(ref, named[0]))
    ref.keep(ref.draft() | {"title": named[0]})
    ref.refresh()
    return ref.tell("sheet.title", "notice", title=sheet_display.title(ref, named[0]))


def _prepare(ref: Referee, text: str) -> None:
    """The newest takes the place of the oldest."""
    named = [id for id in ref.book.named("techniques", text) if id in ref.sheet["known"]]
    if not text:
        return _techniques(ref, text)
    if not named:
        raise barred("unlearned")
    slots = list(dict.fromkeys([*ref.sheet["tomorrow"].get("slots", ref.sheet["slots"]), *named]))
    while not spoils.fits_slots(ref, slots):
        del slots[0]
    _at_midnight(ref, {"slots": slots})
    return ref.tell(
        "slots.tomorrow", "notice", things=tuple(ref.book.name("techniques", x) for x in slots)
    )


def _aspect(ref: Referee, text: str) -> None:
    if not (named := words.named(text, birth.ASPECTS)):
        return ref.tell("aspect.how", "list", aspect=word(ref.sheet["aspect"]))
    _at_midnight(ref, {"aspect": named[0]})
    return ref.tell("aspect.tomorrow", "notice", aspect=word(named[0]))


def _study(ref: Referee, text: str) -> None:
    kinds = ref.book.named("gear", text)
    teaching = [x for x in ref.worn() if spoils.lesson(ref, x)]
    thing = next((x for x in teaching if not ref.world.tags(x).isdisjoint(kinds)), None)
    if not thing:
        raise barred("study")
    ref.keep(ref.draft() | {"study": thing})
    ref.tell("studies", "notice", it=Named(thing))


def _signature(ref: Referee, text: str) -> None:
    made, names = ref.draft(), ref.content.approaches
    covers, terms = made["life"]["covers"], words.named(text, TERMS)
    keys, lang = wordbook.keys_of(text), language_of(text)
    named = [
        each.id for each in (*skills_in(keys, lang), *wordbook.book(lang, "traits").every(keys))
    ]
    approach = next((x for x in named if x in covers and x not in made["signatures"]), None)
    if not approach or not terms:
        ground, all_terms = (
            tuple(names[x].name for x in covers),
            tuple(word(f"terms.{x}") for x in TERMS),
        )
        return ref.tell("signature.how", "list", ground=ground, terms=all_terms)
    if len(made["signatures"]) >= ref.level:
        raise barred("signatures")
    made["signatures"][approach] = terms[0]
    ref.keep(made)
    key = "signature.standing" if terms[0] == "bonus" else "signature.fixed"
    return ref.tell(key, "notice", ground=names[approach].name, terms=word(f"terms.{terms[0]}"))


def _block(blocks: bool, ref: Referee, _: str) -> None:
    if ref.archetype != "medium":
        raise barred("medium")
    ref.keep(ref.draft() | {"blocks": blocks})
    ref.tell("guarded" if blocks else "unguarded", "notice")


_COMMANDS: dict[str, Callable[[Referee, str], None]] = {
    "train": _train,
    "perk": _titles,
    "specialise": _specialities,
    "techniques": _techniques,
    "specialities": _specialities,
    "biography": _biography,
    "spheres": _spheres,
    "recipes": _recipes,
    "titles": _titles,
    "prepare": _prepare,
    "aspect": _aspect,
    "study": _study,
    "signature": _signature,
    "guarded": partial(_block, True),
    "unguarded": partial(_block, False),
}


def grow(ref: Referee, command: str, text: str) -> None:
    try:
        _COMMANDS[command](ref, text)
    except Barred as refusal:
        ref.board.tell(refusal.reason)
