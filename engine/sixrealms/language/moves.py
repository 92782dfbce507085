"""What a typed line means, before its words are tied to things.

A line is read once, into these. Nothing later looks at its text, except to quote it.
"""

from collections.abc import Mapping
from dataclasses import field
from enum import StrEnum
from typing import TypeAlias

from sixrealms.structs import dataclass

# What a rule system's lists found in a clause, by list: `{"gear": ("ring", "sword")}`.
Listed: TypeAlias = Mapping[str, tuple[str, ...]]


class Role(StrEnum):
    TARGET = "target"
    TOOL = "tool"
    TO = "to"
    SOURCE = "source"
    VIA = "via"
    TOPIC = "topic"
    MENTION = "mention"  # named in passing
    WITHOUT = "without"


class Voice(StrEnum):
    """Whose deed a clause tells of, and when."""

    OWN = "own"  # the hero's, now
    BIDDEN = "bidden"  # an imperative, which may be the hero's or a listener's
    OURS = "ours"
    PROMISED = "promised"
    PAST = "past"
    YOURS = "yours"
    OTHERS = "others"
    STATED = "stated"  # no deed: how things are


@dataclass(frozen=True, slots=True)
class Amount:
    number: int = 0
    share: str = ""  # `half`, `few`, `all` or `none`; or `but`, for all but the number


@dataclass(frozen=True, slots=True)
class Phrase:
    """A noun phrase. Its words are exactly as typed."""

    head: str
    text: str
    modifiers: tuple[str, ...] = ()
    owners: tuple["Phrase", ...] = ()
    pronoun: str | None = None
    role: Role = Role.MENTION
    preposition: str = ""  # in English, whatever was typed
    possessive: str = ""  # `my`, `her`
    antecedent: str | None = None  # the head word, earlier in the line, that a pronoun stands for
    in_speech: bool = False  # one word of what is said, which need not name anything
    implied: bool = False  # carried over from another step of the line
    amount: Amount | None = None
    single: bool = False  # a singular noun, which means one of a pile
    whole: bool = False  # it names all of a pile: `purse`
    counts_only: bool = False  # an amount with no noun: `two more`
    nth: int = 0  # `the second guard`
    in_exchange: bool = False  # `… for the map`

    @property
    def words(self) -> tuple[str, ...]:
        return (*self.modifiers, self.head)


@dataclass(frozen=True, slots=True)
class Manner:
    kind: str
    text: str


@dataclass(frozen=True, slots=True)
class Gist:
    """What some words are about, however they are put."""

    signs: frozenset[str] = frozenset()  # keys of `gists` in talk.yaml
    keywords: tuple[Phrase, ...] = ()  # a word each, with any number that counts it
    numbers: tuple[int, ...] = ()
    lang: str = "en"
    leanings: frozenset[str] = frozenset()  # signs that a single word hints at
    signed: frozenset[str] = frozenset()  # the words that gave its signs
    chat: str = ""  # the first kind of small talk in chat.yaml that it is
    wanted: tuple[Phrase, ...] = ()  # the keywords that name what is asked for
    offered: int = 0  # of several numbers

    def has(self, *signs: str) -> bool:
        return not self.signs.isdisjoint(signs)


@dataclass(frozen=True, slots=True)
class Claim:
    """That something is so, or happens: `the door is locked`, `she smiles`."""

    text: str
    words: tuple[str, ...] = ()
    denied: bool = False
    deed: "Deed | None" = None  # what happens, if a verb of action says so
    state: str = ""  # what it comes to, if it is one of the `happenings` in moves.yaml
    chat: str = ""  # as for a Gist


@dataclass(frozen=True, slots=True)
class Proviso:
    link: str  # the word that brought it in
    claim: Claim
    sort: str = "if"  # or `when`, `until`, `unless`, `while`, `else`


class Sign(StrEnum):
    """What showed an idea's aim."""

    DEED = "deed"  # the deed can hardly be for anything else
    PURPOSE = "purpose"
    HINT = "hint"  # a verb that often has that aim
    NONE = ""


@dataclass(frozen=True, slots=True)
class Retold:
    """A deed in the player's words, to follow `you`, `you try to` and `you have`."""

    doing: str
    trying: str
    done: str
    done_by_her: str
    whole: bool = False  # `done` opens with the deed before, which its pronouns refer to


@dataclass(frozen=True, slots=True)
class Whether:
    """The question that a look or a test is to answer."""

    words: tuple[str, ...]
    state: str = ""  # the one word for what a thing may be: `warm`
    exists: bool = False  # it asks if something is there


@dataclass(frozen=True, slots=True)
class Idea:
    """A deed as the open move takes it, for when no rule knows the act."""

    lang: str
    verb: str
    told: Retold
    aim: str = ""  # a key of `aims` in aims.yaml
    sign: Sign = Sign.NONE
    words: tuple[str, ...] = ()  # of what is done, less the verb
    hopes: tuple[str, ...] = ()  # of what it is for, or is to serve as
    purposeful: bool = False
    hopes_for_someone: bool = False  # its purpose has a `him` or a `her`
    needs: tuple[str, ...] = ()  # fire, water, edge, grease
    product: str = ""  # the noun for what it would make
    pronoun: str = ""
    undoes: bool = False  # its verb is one of taking apart or wiping off
    is_mild: bool = False  # its verb means less than the stock act that it is listed under
    quotes: bool = False  # it has words in quotation marks
    is_rare: bool = False  # its verb is far down the list for that act
    about: str = ""  # the aim that its nouns stand for, as `the trap` does
    covers: int = 0  # how many later moves were parsed out of the same words
    sorts: frozenset[str] = frozenset()  # keys of `sorts` in deeds.yaml
    whether: Whether | None = None


@dataclass(frozen=True, slots=True)
class Wait:
    """How long a wait is to be. It is given in just one way."""

    minutes: int = 0
    turns: int = 0
    until: tuple[int, ...] = ()  # minutes after midnight; `until nine` may be either of two
    person: str = ""  # the id of someone who is to come
    by_the_sky: bool = False  # `until` was given as dawn or dusk


@dataclass(frozen=True, slots=True)
class Deed:
    intent: str  # `unknown` for a verb that isn't in the word lists
    method: str
    verb: str = ""
    lemma: str = ""
    guessed: bool = False
    mended: bool = False  # its verb was read as a slip for another
    subject: str = ""
    voice: Voice = Voice.OWN
    phrases: tuple[Phrase, ...] = ()
    manners: tuple[Manner, ...] = ()
    direction: str | None = None
    particles: tuple[str, ...] = ()  # `past` in `slip past`
    speech: str | None = None
    tone: str | None = None  # of the speech: request, query, threat or claim
    wait: Wait | None = None
    purpose: str | None = None
    idea: Idea | None = None
    aim: "Deed | None" = None  # the purpose, where it reads as a deed
    condition: Proviso | None = None
    words: tuple[str, ...] = ()  # all of its clause, as typed
    plain: str = ""  # what its verb means alone, if an idiom has made it something else
    doubt: float = 0.0  # 0 for a sure reading, 1 for a pure guess
    said: tuple[str, ...] = ()  # the words of its speech and its purpose
    numbers: tuple[int, ...] = ()  # in its clause
    actor: Phrase | None = None  # if the subject is a name, which may be the hero's
    cues: tuple[Manner, ...] = ()  # the line's words for a body part, a spell, a pace
    handling: frozenset[str] = frozenset()  # where a thing goes, or how: `inside`, `turn-off`
    terms: Listed = field(default_factory=dict)
    gist: Gist = Gist()  # of a deed that speaks or deals, or is asked of someone
    acts: tuple["SpeechAct", ...] = ()  # of a deed of speaking, once it goes to be ruled on

    def cued(self, *words: str) -> dict[str, str]:
        """The cues that these words give, or else all; each with its word."""
        return {x.kind: x.text for x in self.cues if not words or x.text in words}

    def all(self, role: Role) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase.role is role]

    def first(self, role: Role) -> Phrase | None:
        for phrase in self.phrases:
            if phrase.role is role:
                return phrase
        return None


@dataclass(frozen=True, slots=True)
class Query:
    """A question. It never acts."""

    sort: str  # a key of `questions` in moves.yaml, or `what-if`
    text: str
    words: tuple[str, ...] = ()
    about: tuple[Phrase, ...] = ()
    deeds: tuple[Deed, ...] = ()  # of a `what-if`
    ready: bool = False  # `can I…?` would do it, given leave
    gist: Gist = Gist()
    purpose: Deed | None = None  # of `what could I use to…?`
    situation: str = ""  # a key of `situation` in talk.yaml


@dataclass(frozen=True, slots=True)
class Terms:
    """What the speaker gives or does, for what the listener gives or does."""

    mine: tuple[Phrase | Deed, ...] = ()
    yours: tuple[Phrase | Deed, ...] = ()


@dataclass(frozen=True, slots=True)
class Ask:
    query: Query


@dataclass(frozen=True, slots=True)
class Tell:
    claim: Claim


@dataclass(frozen=True, slots=True)
class Request:
    deeds: tuple[Deed, ...]


@dataclass(frozen=True, slots=True)
class Offer:
    terms: Terms


@dataclass(frozen=True, slots=True)
class Threat:
    terms: Terms


@dataclass(frozen=True, slots=True)
class Courtesy:
    kind: str  # greet, thank, apologise, agree, decline or introduce


SpeechAct: TypeAlias = Ask | Tell | Request | Offer | Threat | Courtesy


@dataclass(frozen=True, slots=True)
class Speech:
    saying: Deed  # the speaking itself, whose target is the listener, if one is named
    acts: tuple[SpeechAct, ...] = ()
    called: Phrase | None = None  # `Bran, …`
    appeals: tuple[Manner, ...] = ()
    bare: bool = False  # it had no quotes and no verb of speaking
    retort: bool = False  # it opens as an answer does: `because…`
    chatty: bool = False  # its tense or its opening is more like talk than like a deed
    voices: frozenset[Voice] = frozenset()  # of its clauses
    meanwhile: bool = False  # `while Bran keeps watch`: an order only if Bran takes orders

    @property
    def demands(self) -> tuple[Deed, ...]:
        """All that the listener is to do."""
        deeds: list[Phrase | Deed] = []
        for act in self.acts:
            deeds += act.deeds if isinstance(act, Request) else ()
            deeds += act.terms.yours if isinstance(act, Offer | Threat) else ()
        asked = [each for each in deeds if isinstance(each, Deed)]
        # In `persuade him to open it, and swear to be quick`, the oath is the hero's own.
        return tuple(x for at, x in enumerate(asked) if not at or x.method != "promise")


@dataclass(frozen=True, slots=True)
class Correction:
    """`No, the candle`: the last line was wrong."""

    meant: str  # as typed
    right: tuple[Phrase, ...] = ()  # none if a whole new deed is meant
    wrong: tuple[Phrase, ...] = ()
    other: bool = False  # `the other one`
    sure: bool = True  # or else it might be a plain `no`


@dataclass(frozen=True, slots=True)
class Aside:
    """Words that declare nothing."""

    sort: str  # musing, stuck, wish, later or remark
    text: str
    about: tuple[Phrase, ...] = ()


Move: TypeAlias = Deed | Speech | Query | Correction | Aside


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to take a line."""

    moves: tuple[Move, ...] = ()
    main: int = 0  # the move that the line leads up to
    weight: float = 0  # how likely the words alone make it
    left: tuple[str, ...] = ()  # words that it has no place for, and that might matter
    loose: tuple[Phrase, ...] = ()  # things named in no move

    @property
    def deeds(self) -> list[Deed]:
        return [move for move in self.moves if isinstance(move, Deed)]


@dataclass(frozen=True, slots=True)
class How:
    """Words that tell how a deed is done."""

    text: str
    words: tuple[str, ...]
    means: tuple[str, ...]  # the words for what it is done with
    leads: bool  # they open their stretch, which so hangs on another
    doing: bool  # it has a participle: `gripping the edge`
    routed: bool  # it says where, or which way: `along the edge`
    purposeful: bool  # it says what for
    continues: bool  # it says only that, of the stretch before


@dataclass(frozen=True, slots=True)
class Grounds:
    """Words that may be a reason for granting a request."""

    words: tuple[str, ...]
    personal: bool  # they speak of the listener, or of `us`
    weighty: bool  # they say what will, must or can't be
    ahead: bool  # they speak of the future
    loosely: bool  # no set phrase says what they appeal to
    tie: str  # their claim that the listener is the hero's kin or debtor


@dataclass(frozen=True, slots=True)
class Stretch:
    """A clause or so of a line, as the judge hears it: what it does, and what it appeals to."""

    text: str
    words: tuple[str, ...]
    uses: tuple[Manner, ...] = ()  # by the `uses` of judging.yaml; `none` if nothing is done
    appeals: tuple[Manner, ...] = ()
    idle: str = ""  # why it can't count: `musing` or `list`
    nouns: tuple[str, ...] = ()  # the words that may name a thing
    claimed: tuple[str, ...] = ()  # those that it calls the hero's own
    meanwhile: bool = False  # it opens as `while…` does
    reason: bool = False  # or as `because…` does
    afterwards: bool = False  # or as `then…` does
    shunned: tuple[str, ...] = ()  # the words after `away from`
    how: How | None = None
    grounds: Grounds | None = None
    apart: bool = False  # it belongs to another move than the one in hand
    tells: bool = False  # it has the verb of a move of speech


@dataclass(frozen=True, slots=True)
class Repair:
    typed: str
    read: str


@dataclass(frozen=True, slots=True)
class Declaration:
    """A typed line."""

    text: str
    lang: str
    # The likeliest reading with no scene to go by, with speech and questions as deeds too.
    actions: tuple[Deed, ...] = ()
    main: int = 0
    command: str | None = None  # one that addresses the program
    argument: str = ""
    of_the_rules: bool = False  # only the rule system in play has that command
    repairs: tuple[Repair, ...] = ()
    ignored: tuple[str, ...] = ()
    readings: tuple[Reading, ...] = (Reading(),)
    words: tuple[str, ...] = ()  # for when it answers the game master's own question
    stretches: tuple[Stretch, ...] = ()
    is_terse: bool = False  # one plain deed, with no other reading

    @property
    def understood(self) -> bool:
        return bool(self.actions) and self.actions[self.main].intent != "unknown"
