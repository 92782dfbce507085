"""Numbers, shares and ordinals in a noun phrase."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from sixrealms.language.forms import head_of, lemmas
from sixrealms.language.interface import language
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Amount, Deed, Phrase, Role
from sixrealms.language.patterns import table
from sixrealms.language.words import fold, language_of
from sixrealms.structs import replace

_LONGEST_NUMBER = 9  # digits


@lru_cache(maxsize=4096)
def number_of(word: str, lang: str) -> int | None:
    if word.isascii() and word.isdigit():
        return int(word[:_LONGEST_NUMBER])
    numbers = table(lang)["numbers"]
    pieces = [
        next((numbers[x] for x in sorted(lemmas(y)) if x in numbers), 0) for y in word.split("-")
    ]
    return sum(map(int, pieces)) if all(pieces) else None


def amount_of(words: Sequence[str], lang: str) -> Amount | None:
    """`twenty five`, `two hundred`, `a few`, `half`; and `a`, where nothing else counts."""
    total = 0
    for number in filter(None, (number_of(word, lang) for word in words)):
        total = total * number if 0 < total < number else total + number
    if total:
        return Amount(total)
    if "0" in words:
        return Amount(share="none")
    shares = table(lang)["shares"]
    if share := next((shares[x] for word in words for x in lemmas(word) if x in shares), None):
        return Amount(share=share)
    return Amount(1) if any(fold(word) in table(lang)["singular"] for word in words) else None


def nth_of(words: Sequence[str], lang: str) -> int:
    forms = set[str]().union(*map(lemmas, words))
    return next((n for n, name in enumerate(lexicon(lang).ordinals, 1) if name in forms), 0)


def is_a_count(word: str, lang: str) -> bool:
    """`two`, `half`, `more`: an amount that may stand with no noun."""
    more = not lemmas(word).isdisjoint(map(fold, lexicon(lang).things["more"]))
    return more or (fold(word) not in table(lang)["singular"] and bool(amount_of([word], lang)))


@lru_cache(maxsize=4096)
def names_a_whole(name: str) -> bool:
    """`purse`, `a quiver of arrows`."""
    head = "".join(name.split()[head_of(name) :][:1]) if name.strip() else ""
    return not lemmas(head).isdisjoint(map(fold, lexicon(language_of(name)).things["wholes"]))


def with_amounts(deed: Deed, lang: str) -> Deed:
    """Each phrase has its own amount, however the words for it were strung."""
    phrases = [x for each in _with_stray_count(deed, lang) for x in _parted(_counted(each, lang))]
    phrases = _counted_from(phrases) if deed.intent == "take" else phrases
    for first, second in pairwise(phrases):
        if fused := _part_of(first, second, lang) or _all_but(first, second):
            phrases = [fused if x is first else x for x in phrases if x is not second]
            break
    return replace(deed, phrases=tuple(phrases))


def _with_stray_count(deed: Deed, lang: str) -> Sequence[Phrase]:
    """`Take one out`, `take three and put one in the jug`."""
    target = deed.first(Role.TARGET)
    if deed.intent not in ("take", "put", "give", "throw", "consume") or (
        target and not target.implied
    ):
        return deed.phrases
    used = {fold(word) for x in deed.phrases if not x.implied for word in x.text.split()}
    word = next((x for x in deed.words if fold(x) not in used and number_of(x, lang)), None)
    if not word:
        return deed.phrases
    return [Phrase(word, word, role=Role.TARGET), *(x for x in deed.phrases if x is not target)]


def _counted_from(phrases: list[Phrase]) -> list[Phrase]:
    """In `two from the table`, it is the two that are taken."""
    match phrases:
        case [Phrase(counts_only=True, role=Role.MENTION), Phrase(role=Role.TARGET)]:
            roles = (Role.TARGET, Role.SOURCE if phrases[1].preposition else Role.MENTION)
            return [replace(x, role=role) for x, role in zip(phrases, roles, strict=True)]
    return phrases


def _parted(phrase: Phrase) -> list[Phrase]:
    """`Hand Bran half my coins`: the count has been taken for part of who gets them."""
    if not phrase.counts_only or phrase.role is not Role.TO or phrase.preposition:
        return [phrase]
    names = [Phrase(x, x, phrase.modifiers[:-1], role=Role.TO) for x in phrase.modifiers[-1:]]
    return [*names, replace(phrase, role=Role.TARGET, modifiers=())]


def _counted(phrase: Phrase, lang: str) -> Phrase:
    if phrase.in_speech or phrase.pronoun or not phrase.head:
        return phrase
    if is_a_count(phrase.head, lang):
        amount = amount_of(phrase.words, lang) or Amount(1)
        return replace(phrase, amount=amount, counts_only=True)
    single = not language(lang).is_plural(fold(phrase.head))
    whole = names_a_whole(phrase.head)
    return replace(phrase, single=single and not whole, whole=whole)


def _part_of(count: Phrase, things: Phrase, lang: str) -> Phrase | None:
    """`half the coins`, «два из них»."""
    plural = things.pronoun == "they" or not (things.single or things.whole or things.pronoun)
    partitive = things.role is Role.SOURCE and plural
    bare = things.role in (Role.MENTION, count.role) and not things.preposition
    if not (count.counts_only and count.role is Role.TARGET and (partitive or bare)):
        return None
    return replace(things, role=count.role, preposition=count.preposition, amount=count.amount)


def _all_but(whole: Phrase, kept: Phrase) -> Phrase | None:
    """`all but two coins`, «все монеты, кроме двух»."""
    bare = kept.counts_only and kept.role is Role.MENTION and whole.amount == Amount(share="all")
    if not (bare or kept.role is Role.WITHOUT) or not kept.amount or not kept.amount.number:
        return None
    if not kept.counts_only and (whole.pronoun != "all" or (kept.single and not kept.modifiers)):
        return None
    named = whole if kept.counts_only else kept
    return replace(named, role=whole.role, amount=Amount(kept.amount.number, "but"))
