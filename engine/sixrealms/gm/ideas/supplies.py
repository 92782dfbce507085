"""What an idea takes for granted, and what it may make. Neither can conjure anything of worth."""

from sixrealms.gm.grounding import implied, scenery
from sixrealms.gm.ideas import aims, facts
from sixrealms.gm.ideas.casting import Cast
from sixrealms.language.forms import among, is_lifeless
from sixrealms.language.interface import language
from sixrealms.language.lexicon import lexicon
from sixrealms.language.moves import Phrase, Role, Sign
from sixrealms.language.words import fold
from sixrealms.world import tags as T

_MEANS = (Role.TOOL, Role.SOURCE)
_CREATIVE = ("craft", "unknown", "perform", "gesture")


def missing(cast: Cast) -> Phrase | None:
    """Something that the idea can't do without, and that isn't here."""
    measures = lexicon(cast.finder.lang).measures
    meant = (x.owners[0] if x.owners and among(x, measures) else x for x in cast.deed.phrases)
    own = (x for x in meant if x.head in cast.idea.words and not x.pronoun)
    used = (x for x in own if x.role not in (Role.TOPIC, Role.WITHOUT))
    return next((x for x in used if not _is_there(cast, x) and _must_be_there(cast, x)), None)


def _is_there(cast: Cast, phrase: Phrase) -> bool:
    finder, word = cast.finder, phrase.head
    if cast.is_made(word) or finder.find(phrase, finder.within_reach(), loosely=True):
        return True
    if finder.is_body_part(word) or any(implied.find(finder, x) for x in phrase.words):
        return True
    wholes = (*phrase.modifiers, *(x.head for x in phrase.owners))
    part = any(map(cast.thing, wholes)) and not finder.names_something(word)
    part |= (
        implied.is_handiwork(word, finder.lang)
        and bool(phrase.owners or cast.deed.all(Role.SOURCE))
        and phrase.role not in _MEANS
    )
    rigged = any(fact.names(word) for fact in facts.here(cast.world))
    return part or rigged or _is_their_meal(cast, phrase) or scenery.is_told(cast.referents, word)


def _is_their_meal(cast: Cast, phrase: Phrase) -> bool:
    """People eat and drink without the author's leave."""
    theirs = phrase.owners or phrase.possessive or phrase.preposition not in ("", "with")
    return cast.idea.aim == "dose" and bool(cast.someone and theirs)


def _is_a_way(cast: Cast, phrase: Phrase) -> bool:
    """Any place has its door or its stairs, to rig something over."""
    content, kinds = cast.finder.table.content, cast.finder.words.kinds_for(phrase.head)
    ways = any(not content.tags_of(x).isdisjoint((T.DOOR, T.PASSAGE)) for x in kinds)
    return (
        ways
        and bool(phrase.preposition or cast.idea.aim == "barrier")
        and phrase.role not in _MEANS
    )


def _comes_of_the_deed(cast: Cast, phrase: Phrase) -> bool:
    """As a tripwire does, or a handstand, a drawing or a game."""
    idea = cast.idea
    if idea.aim in (*aims.CONTESTS, "inscribe"):
        return phrase.role is not Role.TOOL
    content, kinds = cast.finder.table.content, cast.finder.words.kinds_for(phrase.head)
    hollow = any(T.PIT in content.tags_of(x) for x in kinds)  # `a hole`
    hollow |= cast.deed.method == "dig" and fold(phrase.head) == idea.product
    made = idea.sign is Sign.DEED and fold(phrase.head) == idea.product
    return hollow or (made and cast.deed.intent in _CREATIVE and phrase.possessive != "my")


def _must_be_there(cast: Cast, phrase: Phrase) -> bool:
    if _comes_of_the_deed(cast, phrase) or language(cast.finder.lang).is_idea(phrase):
        return False
    if cast.finder.names_something(phrase.head):
        in_passing = phrase.role is Role.MENTION and cast.idea.sign is Sign.DEED
        return not in_passing and not _is_a_way(cast, phrase)
    if phrase.possessive not in ("", "my") and phrase.role not in _MEANS and cast.someone:
        return False  # `his heart`, `her pride`
    solid = is_lifeless(phrase.head)
    claimed = phrase.possessive == "my" and (solid or phrase.role in _MEANS)
    aimed_at = phrase.role is Role.TARGET and not cast.idea.aim
    # «Складываю яблоки пирамидкой» says how, and claims no tool.
    wielded = solid and phrase.role in _MEANS and cast.used in ([], [cast.someone])
    return claimed or wielded or (aimed_at and not cast.nouns)


def needs(cast: Cast) -> list[str]:
    """Of fire, water, an edge and grease, what is still to be found among the things."""
    watered = any(T.LIQUID in x.traits for x in cast.details)
    return [x for x in cast.idea.needs if not (x == "water" and watered)]


def is_too_grand(cast: Cast) -> bool:
    """A horse can be whittled, but neither a sword nor a house knocked together."""
    idea, content = cast.idea, cast.finder.table.content
    kinds = cast.finder.words.kinds_for(idea.product)
    real = [x for x in kinds if T.CREATURE not in content.tags_of(x)]
    dear = real and not any(scenery.is_a_trifle(content, x) for x in real)
    dear = dear and not implied.is_handiwork(
        idea.product, idea.lang
    )  # a charm of straw is no jewel
    from_nothing = idea.sign is Sign.HINT and not cast.nouns
    return bool(not idea.product or from_nothing or dear) and "edge" not in idea.needs


def is_childs_play(cast: Cast) -> bool:
    """A snowball takes no skill, where there is snow."""
    finder, word = cast.finder, cast.idea.product
    listed = lexicon(finder.lang).things["childs_play"].items()
    stuffs = (x for x, products in listed if among(Phrase(word, word), frozenset(products)))
    return any(
        finder.named_by(x) or implied.find(finder, x) or scenery.is_told(cast.referents, x)
        for x in stuffs
    )


def product_kind(cast: Cast) -> str | None:
    """A hat of grass is a hat, and can be worn. A knife of wood is only a toy."""
    content = cast.finder.table.content
    for kind in sorted(cast.finder.words.kinds_for(cast.idea.product), key=lambda x: (len(x), x)):
        tags = content.tags_of(kind)
        simple = T.MAKEABLE in tags or (T.WEARABLE in tags and T.SOFT in tags)
        if simple and scenery.is_a_trifle(content, kind):
            return kind
    return None
