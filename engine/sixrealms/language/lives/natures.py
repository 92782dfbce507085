"""What a biography says that the hero is: race, trade, and marks of the body and the purse."""

from collections.abc import Iterator, Sequence

from sixrealms.language.glossary import Found
from sixrealms.language.lives import cliches, knacks, work
from sixrealms.language.lives.clauses import Clause, cores
from sixrealms.language.lives.passage import Passage
from sixrealms.language.lives.statement import Sort, Statement
from sixrealms.language.lives.wordbook import shared
from sixrealms.structs import replace

_NOUN_REACH = 3  # words, from an adjective to its noun
_NO_PREY = ("elf", "dwarf", "halfling")  # an `elf hunter` is an elf, unlike a `goblin hunter`


def _is_someone(text: Passage, key: str) -> bool:
    listed = (shared(text.lang, "callings", "callings"), text.book("anyone"), text.book("kin"))
    return text.syntax.is_person(key) and any(each.has(key) for each in listed)


def _is_anothers(text: Passage, clause: Clause, found: Found) -> bool:
    """`I robbed a rich merchant`, `raised by a blind monk`."""
    keys, at = clause.keys, found.at[-1]
    before = [key for key in keys[: found.at[0]] if not text.lists(key, "determiners")]
    if before and text.lists(before[-1], "toward"):  # `wrote for the blind`
        return True
    if any(key.endswith("'s") for key in keys[found.at[0] + 1 : at]):  # `took the queen's eye`
        return True
    ahead = range(at, min(at + _NOUN_REACH, len(keys)))
    noun = next((n for n in ahead if _is_someone(text, keys[n])), None)
    if noun is None or any(text.lists(key, "prepositions") for key in keys[at:noun]):
        return False
    return clause.about == "other" or not any(noun in x for x in cores(clause, text.lang))


def marks(text: Passage, clause: Clause) -> Iterator[Statement]:
    for name, sort in (("flaws", Sort.WEAKNESS), ("traits", Sort.TRAIT)):
        for found in text.find(clause, name):
            if text.is_unreal(clause, found.at[0]) or _is_anothers(text, clause, found):
                continue
            denied = text.is_denied(clause, found.at[0])
            clause.taken.update(found.at if sort is Sort.TRAIT else ())
            yield Statement(sort, found.id, text.quote(clause, found.at), denied=denied)


def debts(text: Passage, clause: Clause) -> Iterator[Statement]:
    for found in (x for x in text.find(clause, "debts")[:1] if x.id != "honour"):
        denied = text.is_denied(clause, found.at[0]) or found.id == "paid"
        yield Statement(Sort.TRAIT, "poor", denied=denied)
        yield Statement(Sort.KIN, "creditor", denied=denied)


def livings(text: Passage, clause: Clause) -> Iterator[Statement]:
    """Trades that are told by their work. Work that is feared or botched is none."""
    if any(x.id in ("fear", "scares", "bad", "dislike") for x in text.find(clause, "frames")):
        return
    for found in work.trades(clause.keys, text.lang):
        if not text.is_denied(clause, found.at[0]) and not cliches.is_of(found.id, "no_trades"):
            words = text.quote(clause, found.at)
            yield Statement(Sort.TRADE, found.id, words, implied=True, likely=True)


def _is_not_so(text: Passage, clause: Clause, at: int) -> bool:
    """The denial may come after: «вампиром она не стала»."""
    return text.is_denied(clause, at) or bool(text.book("not_being").first(clause.keys[at:]))


def _races(text: Passage, clause: Clause, core: range) -> Iterator[Statement]:
    keys = [clause.keys[at] for at in core]
    heads = text.syntax.heads(keys)
    preys = any(text.book("preying").has(keys[at]) for at in heads)
    trades = shared(text.lang, "callings", "callings").every(keys)
    compounds = {at for each in trades if len(each.at) > 1 for at in each.at}  # `cat burglar`
    for found in text.book("races").every(keys):
        last, places = found.at[-1], [core[at] for at in found.at]
        prey = preys and found.id not in _NO_PREY
        its_own = last in heads or not (prey or last in compounds)
        if its_own and not text.syntax.is_owner(keys, last):
            noun = text.syntax.is_noun(keys[last]) or found.id == "other"
            name = text.quote(clause, places)
            if keys[last] not in text.book("races").singles:
                name = text.syntax.as_named(name, keys[last])
            denied = _is_not_so(text, clause, places[0])
            yield Statement(Sort.RACE, found.id, name.lower() * noun, denied=denied)


def _is_a_strange_trade(text: Passage, clause: Clause, core: range) -> bool:
    heads = [core[at] for at in text.syntax.heads([clause.keys[n] for n in core])]
    return any(
        text.syntax.is_person(clause.keys[at])
        and clause.keys[at].isalpha()
        and not clause.words[at].text.istitle()
        and not any(text.book(x).has(clause.keys[at]) for x in ("anyone", "flaws", "traits", "kin"))
        for at in heads
    )


def _implied_skills(text: Passage, keys: list[str], calling: cliches.Calling) -> list[str]:
    """Those that words of mastery name, or that words of ability draw from a temper."""
    tempers = [x for x in (*calling.trades, *calling.leanings) if cliches.is_of(x, "tempers")]
    tempers = tempers if text.book("able").first(keys) else []
    skills = [*calling.skills] if text.book("masters").first(keys) else []
    return skills + [cliches.covered(each)[0] for each in tempers]


def _trades(text: Passage, clause: Clause, span: range, core: range) -> Iterator[Statement]:
    keys, words = [clause.keys[at] for at in core], text.quote(clause, core)
    calling = cliches.read(text.quote(clause, span), whole=False)
    denied = _is_not_so(text, clause, core.start)
    trades = [x for x in calling.trades if not cliches.is_of(x, "no_trades")]
    nouns = [key for key in keys if text.syntax.is_noun(key)]
    if all(text.book("weapons").has(x) or text.book("races").has(x) for x in nouns):
        trades = []  # an axe, a race or a mere adjective is no trade
        calling = replace(calling, knacks=())
    if text.book("poorly").first(keys) and trades:
        yield Statement(Sort.WEAKNESS, cliches.in_a_life(trades[0])[0], words)
        return
    skills = _implied_skills(text, keys, calling)
    # A falconer in a biography is only that, and calls no wolves.
    wondrous = not trades or any(cliches.is_of(x, "gifted") for x in trades)
    able = [x for x in calling.knacks if wondrous or knacks.entry(x).get("mundane")]
    for sort, ids in ((Sort.TRADE, trades), (Sort.SKILL, skills), (Sort.GIFT, able)):
        yield from (Statement(sort, id, words, denied=denied, implied=True) for id in ids)
    if calling.strange and _is_a_strange_trade(text, clause, core):
        yield Statement(Sort.STRANGE, text=words, denied=denied)


def _names_a_skill(text: Passage, keys: list[str]) -> bool:
    """`Also cooking` doesn't make the hero a cook."""
    trades = cliches.singles(text.lang)
    someone = any(key in trades and text.syntax.is_person(key) for key in keys)
    return text.correcting and bool(cliches.skills_in(keys, text.lang)) and not someone


def _is_no_trade(text: Passage, clause: Clause, core: range) -> bool:
    """A name, a `smith's daughter`, or several people."""
    keys = [clause.keys[at] for at in core]
    name = core.start > 0 and all(clause.words[at].text.istitle() for at in core)
    return name or bool(text.book("offspring").first(keys)) or text.syntax.is_several(keys[-1])


def _tells_of_another(text: Passage, clause: Clause, skipped: Sequence[str]) -> bool:
    """`Raised by a priest`, «…, слепленный гончаром». `skipped` are the words before the noun."""
    if clause.joint == "," and text.syntax.is_participle(clause.keys[0]):
        return True
    return any(text.lists(key, "prepositions") for key in skipped)


def description(
    text: Passage, clause: Clause, span: range, learnt: bool = False
) -> list[Statement]:
    """With `learnt`, it describes the hero's teacher, whose trade is all that they pass on."""
    start = next(iter(text.content(clause, span)), None)
    if start is None or text.is_unreal(clause, start):
        return []
    if not learnt and _tells_of_another(text, clause, clause.keys[span.start : start]):
        return []
    feigned = text.book("unreal").first(clause.keys[start + 1 : span.stop])  # `disguised as…`
    span = range(start, start + 1 + feigned.at[0] if feigned else span.stop)
    core = range(start, start + text.syntax.core(clause.keys[start : span.stop]))
    if not clause.taken.isdisjoint(core[-1:]) or _names_a_skill(
        text, clause.keys[start : core.stop]
    ):
        return []
    races = [] if learnt else list(_races(text, clause, core))
    if not learnt and _is_no_trade(text, clause, core):
        return races
    sure = bool(races) or learnt
    found = [x for x in _trades(text, clause, span, core) if not sure or x.sort is not Sort.STRANGE]
    if races or any(each.sort is not Sort.STRANGE for each in found):
        clause.taken.update(core)
    return [*races, *found]
