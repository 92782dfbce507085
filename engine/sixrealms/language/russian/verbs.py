"""Finding a clause's verb."""

from sixrealms.language.russian.cursor import NOUNS, PREPOSITIONS, Cursor
from sixrealms.language.russian.links import unmarked_link
from sixrealms.language.russian.lookahead import is_listed_verb, is_possessive, likely_verb
from sixrealms.language.russian.morphology import VERBAL, Parses, marked, word_list
from sixrealms.language.russian.remarks import is_remark
from sixrealms.language.russian.senses import emit_sense
from sixrealms.language.russian.slips import clipped_or_mistyped
from sixrealms.language.words import fold


def verb(c: Cursor) -> bool:
    if c.last in ("MODIFIER", *PREPOSITIONS):
        return False
    vacant = not c.verb and not _surer_verb_follows(c)
    if vacant and not c.seen(*NOUNS, "STATE") and (meant := clipped_or_mistyped(c)):
        return emit_sense(c, meant)
    verbal = c.parses(c.at, *VERBAL)
    if not verbal or not _is_the_verb(c, verbal, vacant):
        return False
    if link := unmarked_link(c, verbal):
        c.new_clause(link)
    if c.seen("STATE") or is_remark(c, verbal):
        c.reporting = True
        return c.emit("STATE")
    return emit_sense(c, _lemmas(c, verbal))


def _surer_verb_follows(c: Cursor) -> bool:
    """No infinitive rivals a likely verb (`помочь ей встать`), nor anything an opening `беру`."""
    rivals = [x for x in c.onward(c.at + 1) if c.only_verb(x) and likely_verb(c, x)]
    if rivals and likely_verb(c, c.at):
        mine = marked(c.parses(c.at, "VERB"), "1per") and c.at == c.start
        return not mine and not all(c.parses(x, "INFN") for x in rivals)
    return bool(rivals)


def _is_the_verb(c: Cursor, verbal: Parses, vacant: bool) -> bool:
    """A word that may also be a noun is the verb only in a clause that has no other."""
    if likely_verb(c, c.at):
        return vacant or c.only_verb(c.at)
    leads = vacant and not c.seen(*NOUNS) and is_listed_verb(c, verbal)
    return leads and not c.is_name(c.at) and not is_possessive(c, c.at)


def _lemmas(c: Cursor, verbal: Parses) -> list[str]:
    """The verbs that have this form, likeliest first: `лечу рану` heals, `лечу домой` flies."""
    ranked = sorted(verbal, key=lambda x: x.normal_form not in word_list("likelier"))
    if c.preposition(c.at + 1):
        ranked.sort(key=lambda x: "intr" not in x.tag)
    elif c.parses(c.at + 1, "NOUN", "ADJF", "NPRO"):
        ranked.sort(key=lambda x: "tran" not in x.tag)
    if all(c.key(x) != "ты" for x in range(c.start, c.at)):  # «поешь» feeds, «ты поешь» sings
        ranked.sort(key=lambda x: {"2per", "indc", "sing"} <= x.tag.grammemes)
    return [fold(parse.normal_form) for parse in ranked]
