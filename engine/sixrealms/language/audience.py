"""How far a piece's own words show that it is said to someone, rather than to the game master.

Each sign gives a weight. Above nought, the piece is likelier said.
"""

from collections.abc import Callable, Sequence

from sixrealms.language import voices
from sixrealms.language.clauses import Part
from sixrealms.language.moves import Voice
from sixrealms.language.patterns import Run
from sixrealms.language.pieces import Lexer, Piece
from sixrealms.language.tagger import SPEAKING
from sixrealms.language.words import Word
from sixrealms.structs import dataclass

SURE = 3.0
NEVER = -20.0
_SENTENCE = 4  # words
_LESSER = ("WHERE", "ABOUT")
_TO_ONESELF = ("observe", "search")


@dataclass(frozen=True, slots=True)
class _Heard:
    lexer: Lexer
    piece: Piece
    words: list[Word]  # less what it reports as said
    run: Run
    voices: list[Voice]

    @property
    def only_tells(self) -> bool:
        """Of the past, of someone else, or of how things are."""
        return bool(self.voices) and voices.TELLING.issuperset(self.voices)

    @property
    def speaks(self) -> bool:
        """`I forgive you` is said, though its form is a deed's."""
        verbs = (x.verb for x in self.piece.tagged.tags if x.verb)
        to_you = self.piece.called or self.lexer.run(self.piece.words[:3]).has("you")
        return bool(to_you) and any(x.sense.intent in SPEAKING for x in verbs)

    @property
    def imperative(self) -> bool:
        return not self.piece.marker and self.lexer.signs.is_imperative(self.piece.tagged.tags)

    @property
    def declares(self) -> bool:
        return not self.piece.marker and self.piece.tagged.has("VERB", "DIRECTION")

    @property
    def is_a_formula(self) -> bool:
        return any(map(self.run.is_all, ("greets", "parting", "preamble", "bids_way")))

    @property
    def promises(self) -> bool:
        return bool(self.run.has("future")) or any(map(self.lexer.signs.is_promised, self.words))

    @property
    def is_the_heros(self) -> bool:
        """It has the look of a command, or of a deed that the hero does now."""
        own = any(map(self.lexer.signs.is_own, self.words)) and not self.promises
        terse = len(self.words) < _SENTENCE and not self.run.is_all("bids_way")
        done = (own or terse) and not self.only_tells
        return done or bool(self.piece.marker or self.piece.power)


def _calls_someone(it: _Heard) -> float:
    if not it.piece.called:
        return 0
    own = it.piece.called[-1].key in it.lexer.glossary.hero
    # A craftsman is called «мастер» too, and nobody borrows from the game master.
    known = it.lexer.glossary.names_someone(it.piece.called[-1].text)
    to_them = it.run.has("you") or it.run.has("your")
    theirs = it.piece.value == "borrow" or (known and (to_them or it.piece.marker != "ASK"))
    return NEVER if own or (it.lexer.run(it.piece.called).is_all("master") and not theirs) else 7.5


def _is_the_players(it: _Heard) -> float:
    """Nobody in the story hears a correction or a power, and quoted words are said already."""
    piece = it.piece
    if piece.own or (piece.marker, piece.value) == ("WISH", "musing"):
        return NEVER
    quotes = piece.tagged.has("SPEECH") and not (piece.called and it.imperative)
    if piece.marker in ("AMEND", "POWER") or piece.power or quotes:
        return -1 if piece.marker == "AMEND" and not piece.value else NEVER
    return -3.5 if piece.marker in ("SUPPOSE", "MUSE") else -2 if piece.marker == "WISH" else 0


def _is_for_the_master(it: _Heard) -> float:
    """Nobody is asked what someone who stands there looks like."""
    if it.piece.called or it.run.has("you") or it.piece.marker != "ASK":
        return 0
    seen = it.run.has("of_looks") and any(it.lexer.glossary.names_someone(x.text) for x in it.words)
    return NEVER if seen or it.run.has("of_my_hero") else 0


def _bids(it: _Heard) -> float:
    if it.run.ends("seeks_assent"):
        return 7
    return 5 if it.piece.marker == "BID" or it.piece.joint in ("OR_ELSE", "IN_RETURN") else 0


def _is_a_deed(it: _Heard) -> float:
    if it.run.is_all("noun_denied"):
        return 0
    if it.run.is_all("introduces", it.run.past_fillers()) or it.is_a_formula:
        return SURE
    if it.imperative:
        return float(it.lexer.signs.IMPERATIVE_WEIGHT) + 1.4 * ("!" in it.piece.stop)
    if not it.declares:
        return -0.5 if it.piece.marker == "ASK" or it.piece.tagged.has("STATE") else -1.5
    return -3 if it.only_tells else -4.5 if it.promises else -7


def _gives_a_reason(it: _Heard) -> float:
    """An order to oneself needs no `it's getting dark`, and no `would you`."""
    if not it.imperative:
        return 0
    explains = not {Voice.PROMISED, *voices.TELLING}.isdisjoint(it.voices)
    return 6 if it.lexer.run(it.piece.words).has("coaxes") else 2 * explains


def _says_you(it: _Heard) -> float:
    """`You open the door` and `draw your sword` may be the hero's own deeds."""
    narrates = it.declares and it.run.opens("narrator", it.run.past_fillers())
    if it.run.has("you") and not narrates:
        return 8 if it.declares and not it.imperative else 4.5
    if it.piece.marker == "ASK" and it.run.opens("unsaid_you", it.run.past_fillers()):
        return 6
    if not it.imperative and any(map(it.lexer.signs.is_for_you, it.words)):
        return 4.5
    return (1.5 if it.declares and not it.promises else 4.5) if it.run.has("your") else 0


def _asks_for_oneself(it: _Heard) -> float:
    """`Give me the key`, `come with us`."""
    own = any(x.verb and x.verb.sense.intent in _TO_ONESELF for x in it.piece.tagged.tags)
    me = it.run.has("me")
    purposes = (x.start for x in it.piece.tagged.tags if x.terminal == "SO")
    own = own or bool(me and any(start < it.words[me.start].start for start in purposes))
    return 5.5 if it.imperative and me and not own else 0


def _invites(it: _Heard) -> float:
    if it.declares and it.run.opens("we", it.run.past_fillers()) and it.run.has("with_me"):
        return 9  # «пойдём со мной»
    if it.imperative and it.run.has("in_my_absence"):
        return 7
    return 1.0 * bool(it.run.has("please")) + 2.0 * bool(it.run.opens("we"))


def _is_announced(it: _Heard) -> float:
    return SURE * it.piece.announced


_SIGNS: tuple[Callable[[_Heard], float], ...] = (
    *(_calls_someone, _is_the_players, _is_for_the_master, _bids, _is_a_deed, _gives_a_reason),
    *(_says_you, _asks_for_oneself, _invites, _is_announced),
)


def _contrasts(it: _Heard, later: Sequence[_Heard]) -> bool:
    """`Keep watch here. I try the lock`: one who says `I` of the hero means another by an order."""
    bids = it.voices[:1] == [Voice.BIDDEN] and Voice.OWN not in it.voices and it.piece.stop
    own = (x for x in later if x.declares and x.voices[:1] == [Voice.OWN] and not x.promises)
    return bool(bids and len(it.words) >= _SENTENCE and any(own))


def _heard(lexer: Lexer, piece: Piece, part: Part) -> _Heard:
    tagged = lexer.tag(piece.words, piece.stop)
    # In `the door that you mentioned`, it is the game master who is spoken to.
    lesser = (x.start for x in tagged.tags if x.terminal in _LESSER and tagged.has("VERB"))
    end = next((start for start in lesser if start > piece.span[0]), len(lexer.line))
    words = [word for word in piece.words if word.start < end and not tagged.quotes(word)]
    return _Heard(lexer, piece, words, lexer.run(words), voices.of_steps(lexer, part.steps))


def _going_on(it: _Heard, earlier: Sequence[_Heard], weight: float) -> float:
    """The weight of a piece that follows one which was said."""
    weight += SURE + 3 * bool(it.lexer.run(it.piece.words).has("please"))
    urged = any(x.piece.called for x in earlier) and it.run.is_all("urges")
    goes_on = earlier[-1].piece.stop and (urged or not it.is_the_heros)
    return max(weight, 1) if goes_on and weight > NEVER / 2 else weight


def weights(lexer: Lexer, parts: Sequence[tuple[Piece, Part]]) -> list[float]:
    """One who has begun to speak mostly goes on, and mostly began a little earlier."""
    heard = [_heard(lexer, *each) for each in parts]
    own = [sum(sign(each) for sign in _SIGNS) for each in heard]
    found: list[float] = []
    for at, weight in enumerate(own):
        weight += 4 * _contrasts(heard[at], heard[at + 1 :])
        if at and (found[-1] > 0 or heard[at - 1].speaks):
            found.append(_going_on(heard[at], heard[:at], weight))
        else:
            found.append(weight + 2 * (max(own[at + 1 : at + 2], default=0) >= SURE))
    return found
