"""One deed in a challenge: the way that it is rolled by, and how it is told.

A way only lends its roll. The check keeps the player's own words, unless the way's are true of it.
"""

from collections.abc import Sequence

from sixrealms.content.compiled import Act
from sixrealms.gm.deeds.rulings import rule_on
from sixrealms.gm.deeds.verdict import Verdict
from sixrealms.gm.grounding.bound import Bound
from sixrealms.gm.grounding.finder import Finder
from sixrealms.gm.grounding.judging import Judge, Step
from sixrealms.gm.grounding.unclear import Unclear
from sixrealms.judge.attempt import Attempt
from sixrealms.language import aims, gists, purposes, stretches
from sixrealms.language.forms import lemmas
from sixrealms.language.interface import language
from sixrealms.language.moves import Deed, Idea, Manner, Phrase, Role
from sixrealms.language.tagger import SPEAKING
from sixrealms.structs import replace
from sixrealms.world import tags as T
from sixrealms.world.message import Message, Named, say
from sixrealms.world.things import HERO

_GEAR = frozenset([T.WEAPON, T.KEY, T.MONEY, T.INSTRUMENT])
# These methods hold many unlike deeds, which only their verbs tell apart.
_BROAD = ("walk", "emote", "handle", "make", "apply", "place", "improvise")
_DECISIVE = ("attack", "grapple", "steal", "take", "flee", "follow", "convince", "scare", "lie")
# A failure at these is in what comes of the deed, and not in the doing.
_DONE_ANYWAY = ("ritual", "performing", "noticing", "lore", "coaxing", "haggling")
_UNNAMED = Manner("unnamed", "")
_BRIEF, _TITLE = 4, 12  # words, in a deed that says no more than its way does, and in a title


def step(judge: Judge, deed: Deed) -> Step | None:
    """The deed as a check of the challenge, if it is one. Its words needn't name what is here."""
    finder, bound = judge.referents.finder, _bound(judge, deed)
    attempt = judge.evidence.added(bound.attempt, deed, judge.stretches)
    attempt = replace(attempt, actions=judge.actions or 1, means=_means(deed, attempt))
    way = rule_on(finder.table, attempt)
    if not way.challenge or not way.act or (bound.lost and not way.act.lenient):
        return None
    if bound.lost and lacks(finder, bound.lost):
        return None
    # Whoever works metal or wood has a bench, and the tools that go with it.
    lacking = bound.lacking and way.act.approach != "making" and lacks(finder, bound.lacking)
    attempt = replace(attempt, false_claims=attempt.false_claims if lacking else ())
    verdict = rule_on(finder.table, _without_idle_notes(finder, attempt))
    bound.excuse()
    # A note that the way itself rests on is not idle.
    return Step(bound, verdict if verdict.challenge else rule_on(finder.table, attempt))


def _bound(judge: Judge, deed: Deed) -> Bound:
    """A word that can't be pinned down is no reason to stop and ask."""

    def binds(phrase: Phrase) -> bool:
        try:
            named = Bound(replace(deed, phrases=(phrase,)), judge.referents).attempt.mentions
        except Unclear:
            return False
        world = judge.referents.world  # `it` is not the friend who has just been spoken to
        return phrase.pronoun != "it" or not any(world.is_(x, T.PERSON) for x in named)

    kept = tuple(x for x in deed.phrases if not x.pronoun or binds(x))
    try:
        return Bound(replace(deed, phrases=kept), judge.referents)
    except Unclear:
        return Bound(replace(deed, phrases=tuple(filter(binds, kept))), judge.referents)


def lacks(finder: Finder, phrase: Phrase) -> bool:
    """Whether it is gear that the hero would have had to bring. Odds and ends are always about."""
    kinds = [*map(finder.table.content.tags_of, finder.words.kinds_for(phrase.head))]
    if not kinds or finder.named_by(phrase.head) or stretches.is_everywhere(phrase.head):
        return False
    owned = phrase.possessive == "my"
    return all(T.ITEM in x and (owned or not _GEAR.isdisjoint(x)) for x in kinds)


def _means(deed: Deed, attempt: Attempt) -> tuple[str, ...]:
    """What is done, and then each thing that it is done to or with."""
    if deed.intent in SPEAKING and "target" in attempt.roles:
        return ("",)  # only a new argument makes it new
    verb = (deed.lemma or deed.verb) if deed.method in _BROAD else deed.method
    verb = "run" if deed.method == "follow" else verb
    known = {words: thing for thing, words in attempt.words.items()}
    nouns = (x for x in deed.phrases if x.head and not (x.pronoun or x.in_speech))
    return verb, *(known.get(x.text) or min(lemmas(x.head), default=x.head) for x in nouns)


def _without_idle_notes(finder: Finder, attempt: Attempt) -> Attempt:
    """What is promised needn't be here, and a clue counts only where it is really drawn on."""
    promised = attempt.method == "promise"
    details = (replace(x, absent="") if promised else x for x in attempt.details)
    said = gists.Bag(x.text for x in attempt.details if not x.earlier)
    content, things = finder.table.content, finder.world.things
    argued = finder.world.is_(attempt.roles.get("target", HERO), T.COUNTERPART)

    def counts(thing: str) -> bool:
        if argued or thing not in content.topics or thing in attempt.roles.values():
            return True
        name = content.name(things[thing]).get(finder.lang)
        return bool(name and not said.forms.isdisjoint(gists.Bag([name.name]).forms))

    return replace(
        attempt,
        details=tuple(details),
        mentions=tuple(filter(counts, attempt.mentions)),
        clues={x: words for x, words in attempt.clues.items() if counts(x)},
        manners={x: words for x, words in attempt.manners.items() if x != "behind"},
    )


def is_general(finder: Finder, verdict: Verdict) -> bool:
    """Its way was written for any story, and with no such deed in mind."""
    assert verdict.act
    return not verdict.act.fits or is_stock(finder, verdict)


def is_stock(finder: Finder, verdict: Verdict) -> bool:
    """Its way comes with the kind of challenge, and not from this story's author."""
    spec = finder.table.content.challenges[verdict.challenge or ""]
    return any(x is verdict.act for x in spec.steps[spec.written :])


def fits(finder: Finder, deed: Deed, verdict: Verdict) -> bool:
    """Whether the way's own title and text are true of this deed."""
    way, attempt = verdict.act, verdict.attempt
    assert way and attempt
    if _UNNAMED in deed.manners and is_stock(finder, verdict):
        return False
    if way.fits and way.fits.holds(attempt.scene(finder.world), verdict.binding):
        return True
    return "improvised" not in attempt.manners and _is_its_example(finder, deed, way)


def _is_its_example(finder: Finder, deed: Deed, way: Act) -> bool:
    templates = finder.table.content.templates
    lines = [x for _, key in way.example.passages for x in templates[key][finder.lang]]
    example = gists.Bag(lines).forms
    words = [x for x in (deed.words or deed.verb.split()) if not gists.is_empty(x)]
    shared = sum(not example.isdisjoint(gists.forms(x)) for x in words)
    return bool(lines) and (shared == len(words) or shared > 2)


def told(finder: Finder, deed: Deed, beside: Sequence[Deed], verdict: Verdict) -> Verdict:
    """`beside` are the line's deeds that make up the try, in order. `deed` is one of them."""
    way = verdict.act
    assert way and verdict.challenge
    spec, fitting = finder.table.content.challenges[verdict.challenge], fits(finder, deed, verdict)
    length = len(deed.idea.told.doing.split()) if deed.idea else 0
    described = length > _BRIEF and deed.intent not in SPEAKING
    if not fitting and _UNNAMED in deed.manners:
        verdict = replace(verdict, title=_by_its_appeal(finder, verdict))
    elif not fitting or (described and is_general(finder, verdict)):
        verdict = replace(verdict, title=_title(deed) or verdict.title)
    elif len(beside) == 1 and not described:
        return verdict
    if not fitting:
        success, failure = (
            replace(way.success, say=spec.gains),
            replace(way.failure, say=spec.slips),
        )
        verdict = replace(verdict, act=replace(way, success=success, failure=failure))
    return _with_retellings(finder, deed, beside, verdict, way, spec.successes)


def _with_retellings(
    finder: Finder, deed: Deed, beside: Sequence[Deed], verdict: Verdict, way: Act, needed: int
) -> Verdict:
    """What is told as done, on a success and on a failure. `needed` successes win."""
    sure = not (verdict.attempt and verdict.attempt.false_claims)
    done = [x for x in beside if sure and (way.approach == "making" or not _is_decisive(x))]
    regardless = way.approach in _DONE_ANYWAY and deed.intent != "recall"
    anyway = [x for x in done if x is not deed or regardless]
    if sure and finder.world.number(verdict.challenge or "", T.SUCCESSES) + 1 >= needed:
        done = done if way.aids else list(beside)  # the last success does settle it
    on_success = _retold(beside, done, "challenge.nearly" if sure else "idea.tried")
    on_failure = _retold(beside, anyway, "idea.tried")
    return replace(verdict, on_success=on_success, on_failure=on_failure)


def with_findings(finder: Finder, deed: Deed, verdict: Verdict) -> Verdict:
    """In a search, the signs that are looked for are found, or are said not to be."""
    searching = finder.table.content.challenges[verdict.challenge or ""].kind == "search"
    if not searching or deed.intent not in ("search", "observe"):
        return verdict
    if deed.method == "track" and "seeking" not in deed.cued(deed.verb):
        return verdict  # a trail that is followed has been found already
    if not deed.idea or not purposes.shown(deed.words, finder.lang, "trace"):
        return verdict
    lang, words = deed.idea.lang, deed.idea.told.doing
    found, missed = (say(f"challenge.{x}.{lang}", words=words) for x in ("found", "unfound"))
    return replace(verdict, on_success=(found,), on_failure=(missed,))


def unnamed(speech: Deed) -> Deed:
    """For words that borrow a way's roll, though its title would be false of them."""
    return replace(speech, manners=(*speech.manners, _UNNAMED))


def _by_its_appeal(finder: Finder, verdict: Verdict) -> Message:
    assert verdict.attempt
    known, other = finder.table.content.appeals, verdict.attempt.roles.get("target")
    made = [y for x in verdict.attempt.details if not x.earlier for y in x.appeals if y in known]
    # A speech leads up to its point, and plain sense is only what is left when there is none.
    appeal = min(reversed(made), key=lambda x: x == "sense", default=None)
    if appeal and (name := known[appeal].name.first(finder.table.scene, {})):
        return say("challenge.appeal", appeal=name)
    return say("challenge.speech.to", it=Named(other)) if other else say("challenge.speech")


def _is_decisive(deed: Deed) -> bool:
    """To tell it as done would settle the whole challenge: `find the seal`, `catch him`."""
    if any(x.possessive == "my" for x in deed.all(Role.TARGET)):
        return False  # `prick my finger` is in the hero's own power
    seeking = deed.intent == "search" and "seeking" in deed.cued(deed.verb)
    return seeking or not {deed.intent, deed.method}.isdisjoint(_DECISIVE)


def _title(deed: Deed) -> Message | None:
    words = deed.idea.told.trying if deed.idea else " ".join(deed.words)
    kept = words.partition(",")[0].partition(":")[0].split()
    end = len(kept)
    if deed.idea and language(deed.idea.lang).inflects:  # only its first verb is an infinitive
        joiners = aims.table(deed.idea.lang)["joiners"]
        kept = kept[: (end := next((n for n in range(2, end) if kept[n] in joiners), end))]
    if end > _TITLE:
        end = next((n for n in range(_TITLE, 0, -1) if not gists.is_empty(kept[n - 1])), _TITLE)
    title = " ".join(kept[:end]) + "…" * (end < len(kept))
    return say("challenge.deed", words=title) if title else None


def _retold(deeds: Sequence[Deed], done: Sequence[Deed], otherwise: str) -> tuple[Message, ...]:
    def one(idea: Idea, is_done: bool) -> Message:
        key, words = ("idea.done", idea.told.doing) if is_done else (otherwise, idea.told.trying)
        return say(f"{key}.{idea.lang}", words=words)

    def is_part(idea: Idea) -> bool:
        """Another clause's words take this one in already."""
        wholes = (x.idea.told.doing for x in deeds if x.idea)
        own, rest = idea.told.doing, idea.told.doing.partition(" ")[2]
        ends = (f" {own}", f" {rest}") if len(rest.split()) >= _BRIEF else (f" {own}",)
        return any(len(x) > len(own) and x.endswith(ends) for x in wholes)

    return tuple(one(x.idea, x in done) for x in deeds if x.idea and not is_part(x.idea))


def improvised(deed: Deed) -> Deed:
    """For a deed that no way names. A challenge may have a step for `manner is improvised`."""
    phrases = tuple(replace(x, role=Role.MENTION) for x in deed.phrases)
    manners = (*deed.manners, Manner("improvised", ""))
    return replace(deed, intent="idea", method="improvise", phrases=phrases, manners=manners)
