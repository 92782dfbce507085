"""A piece of some food goes where the line sends it, and the rest stays."""

from sixrealms.data import LANGUAGES
from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.grounding import implied
from sixrealms.gm.grounding.judging import Step
from sixrealms.gm.things import movement
from sixrealms.gm.upshots.clause import Clause, Steps, is_plain
from sixrealms.judge.attempt import Attempt
from sixrealms.language import deed_sorts
from sixrealms.language.moves import Deed, Phrase, Role
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named
from sixrealms.world.things import HERO

_SENDING = ("give", "throw", "put", "consume")
_MOST = 2  # pieces that a thing can spare; what is left is the last


class Pieces:
    """For one line."""

    def __init__(self) -> None:
        self._whole = self._piece = ""

    def steps(self, clause: Clause) -> Steps | None:
        deed = clause.deed
        if self._piece and clause.world.sees(self._piece) and self._refers_to_it(clause):
            return self._send(clause)
        shared = (clause.has("portion", "sharing") or _is_a_half(clause)) and not clause.has(
            "parting"
        )
        sent = shared and deed.intent in _SENDING
        if not (sent or clause.has("parting")) or not (whole := _food(clause)):
            return None
        takers = (x for x in deed.phrases if x.role is Role.TO or x.preposition == "for")
        sent = sent or any(clause.finder.creatures(x, loosely=True) for x in takers)
        return self._part(clause, whole, sent)

    def _refers_to_it(self, clause: Clause) -> bool:
        what = clause.object
        vague = not what or what.pronoun or what.implied or not clause.finder.named_by(what.head)
        moves = clause.deed.intent in _SENDING or clause.has("sharing", "placing")
        vague = vague or _treats_someone(clause)
        return moves and bool(vague or clause.thing(what) in (self._whole, self._piece))

    def _sent(self, clause: Clause) -> Deed:
        deed, piece = clause.deed, clause.naming(self._piece)
        given = clause.has("sharing", "parting") or deed.method == "feed" or _treats_someone(clause)
        if given and (who := clause.cast.someone):
            return clause.stock("give.hand", piece, clause.naming(who, Role.TO))
        whole = (x for x in deed.phrases if x is clause.object or clause.thing(x) == self._whole)
        dropped = list(whole)
        idea = replace(clause.idea, sorts=clause.idea.sorts - {"portion", "parting", "sharing"})
        rest = (x for x in deed.phrases if x not in dropped)
        rest = (replace(x, role=Role.TO) if x.role is Role.TARGET else x for x in rest)
        return replace(deed, phrases=(piece, *rest), idea=idea)

    def _part(self, clause: Clause, whole: str, sent: bool) -> Steps:
        def part() -> None:
            self._whole, self._piece = whole, _piece_of(clause, whole)
            clause.referents.overheard.insert(0, self._piece)
            if self._piece == whole:
                clause.table.say("upshot.last-piece", it=Named(whole))
            elif not sent:
                clause.table.tell(clause.echo)

        yield replace(clause.doing(part), folded=sent or bool(clause.after))
        if sent and self._piece:
            yield from self._send(clause)

    def _send(self, clause: Clause) -> Steps:
        """An idea only tells of laying it down, so the piece is let go of here."""
        deed = self._sent(clause)
        for step in clause.play(deed):
            yield step
            attempt = step.verdict.attempt if isinstance(step, Step) and is_plain(step) else None
            told = attempt and attempt.intent == "idea" and deed.intent in ("put", "throw")
            if told and clause.is_held(self._piece):
                movement.move(clause.table, self._piece, clause.world.here)


def _treats_someone(clause: Clause) -> bool:
    treats = clause.deed.method in ("feed", "offer")
    return treats and clause.thing(clause.object) == clause.cast.someone


def _is_a_half(clause: Clause) -> bool:
    return any(x.amount and x.amount.share == "half" for x in clause.deed.all(Role.TARGET))


def _food(clause: Clause) -> str | None:
    """One that is all of a piece, and that the story has no rule for handing over whole."""
    world, deed = clause.world, clause.deed
    nouns: list[Phrase] = [x for each in deed.phrases for x in (*each.owners, each)]
    food = (x for each in nouns if (x := clause.thing(each)) and world.is_(x, T.EDIBLE))
    if not (whole := next(food, None)) or not clause.is_loose(whole):
        return None
    anothers = any(x != HERO and world.is_(x, T.CREATURE) for x in world.holders(whole))
    if anothers or world.things[whole].count > 1 or clause.idea.aim in ("waymark", "dose"):
        return None
    takers = [{"to": x} for x in world.creatures() if x != HERO]
    acts = [("force", "cut", {}), ("consume", "eat", {}), *(("give", "hand", x) for x in takers)]
    rulings = (rule_on(clause.table, Attempt(x, y, {"target": whole, **to})) for x, y, to in acts)
    return None if any(x.is_the_storys for x in rulings) else whole


def _piece_of(clause: Clause, whole: str) -> str:
    table, world = clause.table, clause.world
    if world.number(whole, T.PARTED) >= _MOST:
        return whole
    table.add(whole, T.PARTED, 1)
    names = table.content.name(world.things[whole])
    words = ((x, names.get(x) or next(iter(names.values()))) for x in LANGUAGES)
    called = [deed_sorts.piece_of(name.name, name.like, lang) for lang, name in words]
    traits = (T.WORTHLESS, *sorted(world.tags(whole) & {T.EDIBLE, T.POISONOUS}))
    piece = implied.make(table, called, world.things[whole].kind, HERO, traits)
    table.add(piece, T.PARTED, _MOST)
    return piece
