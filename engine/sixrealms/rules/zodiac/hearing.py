"""Hearing techniques, specialities, contests and the Zodiac's commands in a typed line."""

import re
from collections.abc import Mapping
from dataclasses import replace

from sixrealms.language.declension import decline
from sixrealms.language.forms import lemmas
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Declaration, Deed, Manner, Phrase, Role
from sixrealms.language.reader import LONGEST_LINE, read
from sixrealms.language.words import fold, language_of, plain_words
from sixrealms.rules.combat.sides import foes
from sixrealms.rules.zodiac import actions, crafts, specialities
from sixrealms.rules.zodiac.stats import Stats
from sixrealms.rules.zodiac.words import Found, grammar, section

_CONTESTS = ("drinking", "gambling", "wrestling", "racing")
_SPEECH = ("ask", "tell", "say", "whisper")
_SHELVES = {"summoning": "creatures", "transfiguration": "eidolons", "bard": "titles"}


def command(text: str) -> tuple[str, str] | None:
    lang, words = language_of(text.partition(" ")[0]), plain_words(text[:LONGEST_LINE])
    for name in ("commands", "orders"):
        for found in section(lang, name).every(words)[:1]:
            whole = len(found.at) == len(words)
            if found.at[0] == 0 and whole == (name == "commands"):
                return found.id, " ".join(words[len(found.at) :])
    return None


def _is_meant(stats: Stats, power: str, text: str) -> bool:
    """Whether an everyday verb means the hero's own speciality here."""
    book, fighting = stats.book, bool(foes(stats.world))
    if not specialities.owns(stats, power) or stats.soul <= 0:
        return False
    if power in crafts.PLANS:
        return bool(book.named("gear", text))
    if stats.used(power) >= stats.level:
        return False
    named = book.named(_SHELVES[power], text) if power in _SHELVES else [power]
    if power == "summoning":
        named = [each["kind"] for each in stats.sheet["summons"] if each["kind"] in named]
    return bool(named) and (fighting or power == "healer")


def _power(stats: Stats, text: str, lang: str) -> Found | None:
    words = plain_words(text)
    own = [x for x in section(lang, "own").every(words) if _is_meant(stats, x.id, text)]
    # `Spring water` is only water, to a hero who has no such technique.
    known = {*stats.at_hand(), *stats.sheet["known"], *stats.lent()}
    asked = {each.at[0] + 1 for each in section(lang, "users").every(words)}
    named = stats.book.index("techniques", lang).every(words)
    named = [x for x in named if x.id in known or (x.at[0] in asked and foes(stats.world))]
    return next(iter([*section(lang, "powers").every(words), *own, *named]), None)


def _phrases(stats: Stats, words: list[str], found: Found, lang: str) -> tuple[Phrase, ...]:
    """What is left of the words, cut at its prepositions. The last is likeliest the target."""
    table, groups = grammar(lang), [list[str]()]
    taken = {at for x in (found, *stats.book.index("techniques", lang).every(words)) for at in x.at}
    for at, each in enumerate(words):
        if at in taken or fold(each) in table["links"]:
            groups.append([])
        elif lemmas(each).isdisjoint(table["fillers"]):
            groups[-1].append(each)
    phrases = []
    for group in filter(None, groups):
        pronouns = (lexicon(lang).pronouns.whole([form]) for form in sorted(lemmas(group[-1])))
        pronoun = next(filter(None, pronouns), None)
        phrases.append(Phrase(group[-1], " ".join(group), tuple(group[:-1]), pronoun=pronoun))
    roles = [Role.TARGET, *[Role.MENTION] * len(phrases)]
    return tuple(replace(x, role=role) for x, role in zip(phrases, roles, strict=False))


def _action(stats: Stats, text: str, found: Found, lang: str) -> Deed:
    power, words = found.id, plain_words(text)
    if power in (*_CONTESTS, "telekinesis"):
        kinds = {power: "", **({"contest": ""} if power in _CONTESTS else {})}
    else:
        speciality = power in specialities.PLANS
        free = power not in specialities.COMBAT if speciality else power == "identify"
        free |= power in stats.book.techniques and actions.entranced(stats, power)
        kinds = {"power": power, "words": text}
        kinds |= {"effortless": ""} if free else {}
        kinds |= {"borrowed": ""} if speciality and not specialities.owns(stats, power) else {}
    verb = " ".join(words[at] for at in found.at)
    manners = tuple(Manner(*each) for each in kinds.items())
    phrases = _phrases(stats, words, found, lang)
    return Deed("cast", "power", verb, phrases=phrases, manners=manners)


def _without_manners(text: str, lang: str) -> tuple[str, tuple[Manner, ...]]:
    words, manners = plain_words(text), []
    for found in section(lang, "manners").every(words):
        said = [words[at] for at in found.at]
        text = re.sub(r"\W+".join(map(re.escape, said)), "", text, count=1)
        manners.append(Manner(found.id, " ".join(said)))
    return text.strip(" ,"), tuple(manners)


def _by_kinship(stats: Stats, text: str, lang: str) -> str:
    """Someone from the biography answers to the name that the player gave them."""
    world = stats.world
    here = {world.things[each].kind for each in world.creatures()}
    for tie in (x for x in stats.sheet["life"]["ties"] if x["kind"] in here and lang in x["name"]):
        name, kin = tie["name"][lang], stats.content.kinds[tie["kind"]].name[lang].name
        forms = {name: kin}
        if lang == "ru":
            forms = {x: decline(kin).forms[case] for case, x in decline(name).forms.items()} | forms
        for typed, meant in forms.items():
            text = re.sub(rf"\b{re.escape(typed)}\b", meant, text, flags=re.IGNORECASE)
    return text


def _clauses(stats: Stats, text: str, lang: str) -> list[tuple[str, Found | None]]:
    whole = _power(stats, text, lang)
    if not whole or whole.id in crafts.PLANS:  # a recipe has its own `and`
        return [(text, whole)]
    joints = "|".join(grammar(lang)["joints"])
    pieces = re.split(rf"[,;.]|\b(?:{joints})\b", text, flags=re.IGNORECASE)
    return [(piece, _power(stats, piece, lang)) for piece in pieces if piece.strip()]


def hear(stats: Stats, line: Declaration, learned: Mapping[str, str]) -> Declaration:
    if not stats.sheet or len(line.text) > LONGEST_LINE:
        return line
    if (text := _by_kinship(stats, line.text, line.lang)) != line.text:
        line = read(text, learned)
    lang, main = line.lang, line.actions[line.main] if line.actions else None
    spoken = main and (main.method in _SPEECH or main.intent == "question")
    if spoken or (main and main.speech and '"' in line.text):
        return line
    text, manners = _without_manners(line.text, lang)
    if not any(stats.world.is_(each, "companion") for each in stats.world.creatures()):
        manners = tuple(each for each in manners if each.kind != "together")
    clauses = _clauses(stats, text, lang)
    if not manners and not any(found for _, found in clauses):
        return line
    heard, ignored = list[Deed](), list[str]()
    for clause, found in clauses:
        plain = None if found else read(clause, learned)
        heard += [_action(stats, clause, found, lang)] if found else plain.actions if plain else ()
        ignored += [clause.strip()] if plain and not plain.actions else []
    heard = [replace(each, manners=(*each.manners, *manners)) for each in heard]
    return Declaration(
        line.text, lang, tuple(heard), max(len(heard) - 1, 0), ignored=tuple(ignored)
    )
