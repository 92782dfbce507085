"""Words of a request or a bargain, taken whole where the grammar has cut them up."""

from itertools import takewhile

from sixrealms.language import aims, gists, roles
from sixrealms.language.interface import language
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Declaration, Deed, Speech, SpeechAct
from sixrealms.language.patterns import table
from sixrealms.language.retelling import rest_of
from sixrealms.language.words import fold, language_of, split

_LONGEST = 14  # words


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
            keys = [*(x.key for x in sentence), ""]
            if (start := next((n for n, x in enumerate(keys) if x.startswith(verb)), -1)) < 0:
                continue
            own = takewhile(
                lambda n: sentence[n].kind != "comma" or keys[n + 1] in words["same_request"],  # noqa: B023
                range(start, len(sentence)),
            )
            kept = [sentence[n] for n in own][:_LONGEST]
            swaps = aims.table(lang)["second_person"] | dict.fromkeys(words["softeners"], "")
            swaps |= {x: forms[female] for x, forms in words["third_person"].items()}
            changed = {n: swaps[x.key] for n, x in enumerate(kept) if x.key in swaps}
            return " ".join((forms[0] + rest_of(text, kept, changed)).split())
    return ""
