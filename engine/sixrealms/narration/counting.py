"""Naming a pile: `the apples`, `a coin`, `6 apples`, «6 яблок»."""

from collections.abc import Callable, Mapping

from sixrealms.content.compiled import Content
from sixrealms.content.headword import Headword
from sixrealms.gm.things import likeness
from sixrealms.language.amounts import names_a_whole
from sixrealms.language.interface import Declined, language, language_for
from sixrealms.language.lexicon import lexicon
from sixrealms.narration import nouns
from sixrealms.structs import replace
from sixrealms.wording.noun import Noun
from sixrealms.world import tags as T
from sixrealms.world.things import Thing


def is_stuff(names: Mapping[str, Headword], lang: str) -> bool:
    """`Some rum` is counted in portions."""
    listed = lang in names and names[lang].name in lexicon(lang).things["stuffs"]
    return listed or any(each.name.startswith("some ") for each in names.values())


def in_number(name: Headword, plural: bool) -> Headword:
    changed = language_for(name.name).in_number(name.name, plural)
    return name if changed == name.name else Headword(changed, plural=plural, animate=name.animate)


def as_it_stands(content: Content, thing: Thing, name: Headword, lang: str) -> Headword:
    """Six of `apple` are `apples`, and one of `coins` is a `coin`."""
    tags = content.tags_of(thing.kind)
    heaped = T.MONEY in tags or content.patterns[thing.kind].count > 1
    if not (heaped or thing.count > 1) or T.ITEM not in tags or names_a_whole(name.name):
        return name
    if is_stuff(content.name(thing), lang) or likeness.is_measured(content, thing):
        return name
    return in_number(name, thing.count > 1)


def unit_of(content: Content, thing: Thing, lang: str) -> Mapping[str, Headword]:
    """What one of it is called. A purse holds coins."""
    whole = likeness.is_named_whole(content, thing)
    names = content.name(Thing("", thing.kind) if whole else thing)
    money = T.MONEY in content.tags_of(thing.kind)
    return content.kinds[T.COINS].name if money and is_stuff(names, lang) else names


def counted(one: Noun, many: Noun, count: int, lang: str) -> Noun:
    if count == 1:
        return replace(one, forms=one.forms | {"": one.form("a")})
    single, several = (Declined(x.forms, x.gender, x.plural) for x in (one, many))
    found = language(lang).counted(single, several, count)
    return Noun(found.forms, one.gender, found.plural)


def of_stuff(portions: Noun, worded: Callable[[str], str]) -> Noun:
    """`2 portions of rum`, «2 порции рома»."""
    forms = {x: y if x in nouns.PRONOUNS else worded(y) for x, y in portions.forms.items()}
    return replace(portions, forms=forms)
