"""Words of a request or a bargain, taken whole where the grammar has cut them up."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from sixrealms.language import aims, gists, roles
from sixrealms.language.interface import language
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Declaration, Deed, Speech, SpeechAct
from sixrealms.language.patterns import Run, table
from sixrealms.language.retelling import rest_of
from sixrealms.language.words import Word, fold, language_of, split


def said_whole(line: Declaration, tone: str, *acts: SpeechAct) -> Speech:
    saying = Deed("talk", "chat", gist=gists.of([line.text], line.lang))
    return Speech(roles.spoken(saying, line.text, tone, lexicon(line.lang)), acts)


def retold(deed: Deed, saying: Deed, female: bool) -> str:
    """`Cover your ears` as `cover her ears`, to follow `agrees to`. Empty if it has no verb."""
    verb = fold(deed.verb.partition(" ")[0])
    if not verb:
        return ""
    lang = language_of(verb)
    words = table(lang)
    forms = language(lang).retelling.verb_forms(verb.removesuffix("-ка"))
    for text in (saying.speech or "", " ".join(deed.words), " ".join(saying.words)):
        for sentence in (x.words for x in split(text)[0] if forms):
            keys = [x.key for x in sentence]
            if (start := next((n for n, x in enumerate(keys) if x.startswith(verb)), -1)) < 0:
                continue
            kept = _clause(sentence[start:], lang)
            swaps = aims.table(lang)["second_person"] | dict.fromkeys(words["softeners"], "")
            swaps |= {x: both[female] for x, both in words["third_person"].items()}
            changed = {n: swaps[x.key] for n, x in enumerate(kept) if x.key in swaps}
            denial = [words["denial"]] * (deed.method == "refrain")
            return " ".join([*denial, *(forms[0] + rest_of(text, kept, changed)).split()])
    return ""


def _clause(words: Sequence[Word], lang: str) -> Sequence[Word]:
    """Up to where the speaker turns to something else."""
    lists, is_own = table(lang), language(lang).signs.is_own
    def is_listener(word: Word) -> bool:
        return Run([word], lang).opens("you") is not None

    for at, (word, after) in enumerate(pairwise(words)):
        parted = word.kind == "comma" and after.key not in lists["same_request"]
        own = is_own(replace(after, key=after.key.partition("'")[0]))
        parted |= word.key in lists["lesser_clause"] and is_listener(after)
        if at and (parted or (word.key in lists["next_clause"] and own)):
            return words[:at]
    return words
