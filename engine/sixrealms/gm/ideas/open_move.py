"""Putting an idea in place of a deed that no rule knows, or knows only to refuse."""

from collections.abc import Callable, Iterator

from sixrealms.content.prose import Prose
from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.deeds.verdict import Verdict
from sixrealms.gm.grounding import implied, narrated, plain_handling, story_acts
from sixrealms.gm.grounding.bound import Bound
from sixrealms.gm.grounding.intents import PREPARING
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.gm.ideas import accounting, aims, fitness, rivalry, roles, supplies, whereabouts
from sixrealms.gm.ideas.casting import Cast
from sixrealms.gm.queries import oracle
from sixrealms.judge.attempt import Attempt
from sixrealms.language.forms import among
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Deed, Move, Offer, Query, Role, Sign, Speech
from sixrealms.rules.combat.sides import foes
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Named, say
from sixrealms.world.things import HERO

_Steps = Iterator[Step | Query]
_LOOKING = ("look", "read", "touch", "smell", "rummage")
_LASTING = ("use", "put", "craft", "equip", "close", "force", "unknown", "gesture", "take")
_WORKING = ("use", "force", "open", "take", "assist", "craft", "put", "throw", "go", "unknown")
_HARMLESS = ("wipe", "knock", "cover", "wet", "oil", "tie", "write")
_ODD = ("unknown", "equip", "gesture")
_LAYING = ("snare", "alarm", "barrier", "decoy", "screen")
_UNEVENTFUL = ("place", "drop", "tie", "toss")
_SPOKEN = (*aims.CONTESTS, "amuse", "oblige", "signal", "spook", "bait")


class OpenMove:
    """For one line."""

    def __init__(self, judge: Judge, passed_over: Callable[[], list[str]]) -> None:
        self.judge, self.passed_over = judge, passed_over
        self.referents, self.table = judge.referents, judge.referents.finder.table
        self._covered = 0

    def steps(self, move: Move, stock: _Steps) -> _Steps:
        """`stock` is what the move comes to by the usual rules. It hasn't been started."""
        if self._covered:
            self._covered -= 1
            return
        if not (cast := self._cast(move)):
            yield from stock
            return
        noted = len(self.passed_over())
        try:
            first = next(stock, None)
        except Unclear as unclear:
            wins = unclear.aside != "settled" and rivalry.over_a_question(cast, unclear)
            if not (aim := self._of_a_fact(cast, None) or (_aim(cast) if wins else "")):
                raise
            yield self._instead(cast, aim)
            return
        if isinstance(first, Query):
            yield first
        elif aim := self._rival(cast, first):
            del self.passed_over()[noted:]
            if load := _shouldered(cast):
                taking = Deed("take", "get", phrases=(self.referents.phrase_for(load),))
                yield replace(self.judge.step(taking), folded=True)
            if not load or HERO in cast.world.holders(load):
                yield self._instead(cast, aim)
            return
        elif first and rivalry.follows(cast, first):
            yield from self._with_a_sequel(cast, first, stock)
        elif first:
            yield first
        yield from stock

    @property
    def covers_the_next(self) -> bool:
        """Whether the next move was part of the idea that has just been ruled on."""
        return bool(self._covered)

    def would_take(self, move: Move, first: Step) -> bool:
        """Whether it would be ruled on as an idea, in place of this step."""
        cast = self._cast(move)
        return bool(cast and self._rival(cast, first))

    def _cast(self, move: Move) -> Cast | None:
        deed = move.saying if isinstance(move, Speech) else move
        if not isinstance(deed, Deed) or not (idea := deed.idea) or not self._is_the_heros(deed):
            return None
        cast = Cast(self.referents, deed, idea)
        if _only_handles_it(cast):
            cast = Cast(self.referents, deed, replace(idea, aim="", sign=Sign.NONE, is_mild=True))
        if isinstance(move, Speech) and not (self._is_a_stunt(move) or cast.is_said_to_no_one):
            return None
        aside = not self.judge.main and deed.intent in PREPARING and not self.judge.alone
        odd = deed.intent in _ODD or (idea.told.whole and len(idea.words) > 2)
        if aside and idea.sign is Sign.NONE and (self.judge.actions or not odd):
            return None
        return cast

    def _is_the_heros(self, deed: Deed) -> bool:
        own = not deed.actor or deed.actor.head in self.table.world.fact("hero", {}).values()
        return own and not deed.mended and deed.intent not in ("meta", "question")

    def _is_a_stunt(self, speech: Speech) -> bool:
        """Talk is ruled on as talk, though a challenge to a game is not."""
        deed = speech.saying
        if not deed.idea or any(isinstance(x, Offer) and x.terms.mine for x in speech.acts):
            return False
        if deed.intent in ("deceive", "intimidate") and deed.method != "lie":
            shown = deed.method in ("pretend", "distract") and deed.idea.purposeful
            return (
                shown or not deed.speech or deed.idea.sign is Sign.DEED or deed.idea.aim in _SPOKEN
            )
        return deed.guessed or (deed.idea.sign is Sign.DEED and deed.idea.aim in _SPOKEN)

    def _rival(self, cast: Cast, first: Step | None) -> str:
        if not first:  # it was taken for colour
            return _aim(cast) if cast.idea.sign in (Sign.DEED, Sign.PURPOSE) else ""
        if rivalry.is_authored(first) or _is_out_of_reach(first):
            return ""
        short = accounting.falls_short(cast, first)
        signed = cast.idea.sign is Sign.DEED and _is_more_than_handling(cast)
        if plain_handling.is_settled(cast.world, first) and not (signed or short):
            return ""
        if aim := self._of_a_fact(cast, first):
            return aim
        wins = rivalry.over_a_ruling(cast, first, short)
        sure = cast.idea.sign is Sign.DEED or first.verdict.reason
        return _aim(cast) if wins and (sure or not supplies.missing(cast)) else ""

    def _of_a_fact(self, cast: Cast, first: Step | None) -> str:
        """Undoing what an earlier idea left, or looking at it, or at a part of someone."""
        idea, deed = cast.idea, cast.deed
        stuck = not first or first.verdict.reason or first.bound.lost or not first.target
        slight = stuck or cast.details or deed.method in ("wipe", "untie")
        tethered = first and first.target and cast.world.is_(first.target, T.WAITING)
        if idea.undoes and slight and cast.fact and not tethered:
            return aims.UNDO
        if deed.method not in _LOOKING or idea.hopes or idea.sign is Sign.DEED:
            return ""
        return aims.PEER if cast.looks_at_a_part or (not first and cast.fact) else ""

    # Ruling.

    def _instead(self, cast: Cast, aim: str) -> Step:
        self._covered = cast.idea.covers
        cast.finder.repairs.clear()  # they were made for the stock act
        if thing := _left_undone(cast, aim):
            return narrated.step(self.referents, cast.deed, say("idea.in-vain", it=Named(thing)))
        if aim not in (aims.UNDO, aims.PEER):
            cast = self._supplied(cast)
        return self._step(cast, aim, unspoken=aim == aims.PEER)

    def _supplied(self, cast: Cast) -> Cast:
        """What is likely here is put to the oracle. What isn't can't be used."""
        while phrase := supplies.missing(cast):
            kinds = cast.finder.words.kinds_for(phrase.head)
            if phrase.possessive == "my" or not oracle.prop(self.table, kinds):
                raise Unclear(say("idea.lacking", words=phrase.text), aside="lack")
            cast = replace(cast)
        return cast

    def _with_a_sequel(self, cast: Cast, first: Step, stock: _Steps) -> _Steps:
        """The stock act does the deed, and the idea adds what it was for."""
        first.bound.account_for(cast.idea.hopes)
        retold = _in_own_words(cast, first)
        yield replace(retold or first, folded=True)
        yield from stock
        aim = _aim(cast)
        untold = not retold and cast.deed.intent == "put" and aim == aims.ALTER
        step = self._step(cast, aim, unspoken=not untold, is_done=True)
        if step.verdict.act and not step.verdict.reason:
            yield step

    def _step(self, cast: Cast, aim: str, unspoken: bool, is_done: bool = False) -> Step:
        """`is_done` if a stock act has done the deed, and this only adds what it was for."""
        referents, filled, idle = self.referents, roles.of(cast, aim), unspoken or is_done
        named = [(role, x) for role, x in filled.items() if not (idle and role is Role.TOOL)]
        named += [(Role.MENTION, x) for x in cast.used if (Role.TARGET, x) not in named]
        phrases = tuple(referents.phrase_for(x, role) for role, x in named)
        manners = tuple(x for x in cast.deed.manners if x.kind not in ("claim", "busy", "blind"))
        deed = Deed("idea", aim, cast.idea.verb, phrases=phrases, manners=manners)
        bound = Bound(deed, referents)
        marks = {"unspoken": ""} if unspoken else _of_the_deed(cast, aim, is_done)
        marks |= _of_what_is_meant(cast, aim)
        marks |= {"set-out": x} if is_done and (x := whereabouts.handled(cast)) else {}
        bound.attempt = replace(
            bound.attempt,
            idea=cast.retold,
            manners={**bound.attempt.manners, **marks},
            actions=self.judge.actions or 1,
        )
        return Step(bound, self._authors(bound.attempt) or rule_on(self.table, bound.attempt))

    def _authors(self, attempt: Attempt) -> Verdict | None:
        """An idea is no way round what the story has ruled."""
        if not (akin := aims.AKIN.get(attempt.method)):
            return None
        intent, _, method = akin.partition(".")
        verdict = rule_on(self.table, replace(attempt, intent=intent, method=method))
        own = verdict.act and not verdict.act.stock
        binds = own and (verdict.reason or attempt.method not in aims.ONLY_REFUSED)
        return verdict if verdict.challenge or binds else None


def _shouldered(cast: Cast) -> str | None:
    """A loose thing that is to go on the hero's back or under their coat must be picked up."""
    world, phrases = cast.world, cast.deed.phrases
    places = (x for x in phrases if x.preposition and x.possessive in ("", "my") and not x.owners)
    if not any(among(x, frozenset(lexicon(cast.finder.lang).things["bearers"])) for x in places):
        return None
    things = [cast.thing(x.head) for x in phrases[:1] if not x.preposition and not x.pronoun]
    pointed = cast.referents.memory.focus[:1] if phrases[0].pronoun == "it" else []
    loose = (x for x in (*things, *pointed) if x and world.is_(x, T.ITEM) and world.sees(x))
    return next(
        (x for x in loose if not any(world.is_(y, T.CREATURE) for y in world.holders(x))), None
    )


def _left_undone(cast: Cast, aim: str) -> str | None:
    """What it works at, if only an act of the story's can change that. An echo would mislead."""
    deed = cast.deed
    if aim not in (aims.ALTER, aims.READY, aims.COLOUR) or deed.intent not in _WORKING:
        return None
    slight = cast.idea.is_mild or deed.method in _HARMLESS
    if slight and "mending" not in deed.cued():
        return None
    objects = {cast.thing(x.head) for x in deed.all(Role.TARGET) if not x.preposition}
    vague = any(x.pronoun for x in deed.all(Role.TARGET))
    things = (x for x in cast.used if x in objects or (vague and x == cast.used[0]))
    lifeless = (x for x in things if not cast.world.is_(x, T.CREATURE))
    return next((x for x in lifeless if story_acts.awaits_work(cast.finder.table, x)), None)


def _in_own_words(cast: Cast, step: Step) -> Step | None:
    """The same act, told as the player put it, if its own telling has nothing more to report."""
    verdict, world, thing = step.verdict, cast.world, step.target
    if not (verdict.act and verdict.attempt and thing) or verdict.attempt.method not in _UNEVENTFUL:
        return None
    several = len(cast.deed.all(Role.TARGET)) > 1 or world.things[thing].count > 1
    lost = any(world.is_(x, T.SWIMMABLE) or world.is_(x, T.FIRE) for x in cast.used)
    thrown = verdict.attempt.method == "toss" and not world.is_(thing, T.SCENERY)
    if several or lost or thrown or verdict.attempt.method != cast.deed.method:
        return None
    act = replace(verdict.act, success=replace(verdict.act.success, say=Prose()))
    attempt = replace(verdict.attempt, idea=cast.retold)
    return replace(step, verdict=replace(verdict, act=act, attempt=attempt))


def _is_more_than_handling(cast: Cast) -> bool:
    """A cloak that is turned inside out isn't being emptied, nor are buried coins put down."""
    return cast.is_on_a_body or cast.idea.is_rare or cast.deed.method == "turn"


def _is_out_of_reach(step: Step) -> bool:
    """The field forbids a shove or a climb that the rules know well."""
    act = step.verdict.act
    return bool(step.verdict.reason and act and act.id in ("pile-up", "shove-into", "climb-foe"))


def _of_the_deed(cast: Cast, aim: str, is_done: bool) -> dict[str, str]:
    """What the act rules are told of how it is done, as manners."""
    manners = {} if is_done else {f"needs-{x}": "" for x in supplies.needs(cast)}
    manners |= {"on-oneself": ""} if cast.is_on_a_body else {}
    manners |= {"polite": cast.deed.verb} if cast.deed.method in ("pet", "bow", "wave") else {}
    manners |= {"marking": ""} if _leaves_a_mark(cast) else {}
    manners |= {"laying": ""} if aim in _LAYING else {}
    manners |= {} if is_done else whereabouts.of(cast)
    if aim == "fashion":
        if supplies.is_childs_play(cast):
            manners["childs-play"] = ""
        elif supplies.is_too_grand(cast):
            manners["too-grand"] = ""
        manners |= {"of-a-kind": kind} if (kind := supplies.product_kind(cast)) else {}
    return manners


def _leaves_a_mark(cast: Cast) -> bool:
    """A wave or a song doesn't. Work with some thing or stuff does."""
    things = any(not cast.world.is_(x, T.CREATURE) for x in cast.used)
    things |= any(
        not x.is_bodily or x.sort in ("clothes", "boots", "pockets") for x in cast.details
    )
    posing = cast.deed.intent in ("gesture", "perform", "go", "rest", "observe") and cast.nouns < 2
    posing |= "fleeting" in cast.idea.sorts and not cast.idea.hopes
    return (things or cast.is_on_the_floor) and not posing


def _of_what_is_meant(cast: Cast, aim: str) -> dict[str, str]:
    """The fact to be undone or looked at, or the part of someone."""
    manners = {}
    if cast.fact and aim in (aims.UNDO, aims.PEER):
        manners["recalling"] = f"{cast.fact.trait} {cast.fact.thing}"
    if aim == aims.PEER:
        parts = (x.sort for x in cast.details if x.is_bodily)
        manners["detail"] = next(parts, implied.FLOOR if cast.is_of_the_floor else "")
    return manners


def _only_handles_it(cast: Cast) -> bool:
    """To fold a cloak makes no cloak, and a moustache drawn on another is no disguise."""
    idea, deed = cast.idea, cast.deed
    if idea.aim == "guise":
        return bool(cast.someone in cast.used and cast.world.is_(cast.someone or HERO, T.PERSON))
    if idea.aim != "fashion" or deed.all(Role.SOURCE):
        return False
    if not idea.product:  # `plait them`
        return bool(cast.nouns) or idea.told.whole
    made = cast.finder.named_by(idea.product)
    if "edge" in idea.needs:  # a cross that is carved into a bench makes no bench
        return any(not cast.world.is_(x, T.ITEM) or cast.world.is_(x, T.HEAVY) for x in made)
    arranged = idea.sign is Sign.DEED or deed.all(Role.TOOL)
    return bool(arranged and made)


def _aim(cast: Cast) -> str:
    idea, world = cast.idea, cast.world
    harmless = idea.aim in aims.AT_A_VICTIM and not (cast.someone or foes(world))
    harmless &= cast.is_on_a_body  # one's own bootlace trips nobody
    if idea.aim and not harmless and fitness.holds(cast):
        return idea.aim
    if idea.aim == "first-aid" and cast.deed.intent == "craft":
        return "fashion"
    if cast.deed.method == "distract":
        return "divert"
    at_a_foe = cast.someone in foes(world) or (idea.pronoun and foes(world) and not cast.used)
    return aims.SWAY if cast.is_for_someone or at_a_foe else _general_aim(cast)


def _general_aim(cast: Cast) -> str:
    deed = cast.deed
    posing = deed.intent == "gesture" and deed.method != "emote"
    if cast.idea.purposeful and cast.nouns and not posing:
        return aims.READY
    things = any(not cast.world.is_(x, T.CREATURE) for x in cast.used)
    things |= any(x.is_loose for x in cast.details)
    passing = posing or deed.intent not in _LASTING or cast.someone in cast.used
    passing = passing or ("fleeting" in cast.idea.sorts and not cast.idea.hopes)
    return aims.ALTER if things and not passing else aims.COLOUR
