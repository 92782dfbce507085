"""What is said, in quotation marks or reported, and what is asked of the game master."""

from sixrealms.language.forms import lemmas
from sixrealms.language.russian.cursor import NOUNS, PREPOSITIONS, Cursor
from sixrealms.language.russian.lookahead import is_helper, likely_verb, verbs_in
from sixrealms.language.russian.morphology import marked, word_list
from sixrealms.language.russian.nouns import phrase
from sixrealms.language.tagger import SPEAKING

_VOICED = (*SPEAKING, "cast", "perform", "gesture")
_ASKING = ("кто", "что", "чей", "какой", "сколько")
_NEXT = ("затем", "потом")


def quotation(c: Cursor) -> bool:
    if c.words[c.at].kind != "speech":
        return False
    if not _is_label(c):
        return c.emit("SPEECH") and (c.speaking or c.new_clause("THEN"))
    if c.last in NOUNS:
        return c.emit("IGNORED")
    return c.emit("ACCUSATIVE" if c.last == "VERB" else "NOUN")


def _is_label(c: Cursor) -> bool:
    """A few quoted words may name a thing: `нажать «Пуск»`, `в трактир «У моста»`."""
    text = c.words[c.at].text
    if len(text.split()) > 3 or not text[-1:].isalnum() or c.intent in _VOICED:
        return False
    if c.last not in ("VERB", *NOUNS, *PREPOSITIONS) or c.key(c.at - 1) in ",:—-":
        return False
    return c.tags[-1].value not in ("he", "she")


def reported_words(c: Cursor) -> bool:
    """What follows a verb of speech is what is said, and is not read for deeds."""
    if not c.speaking or c.last in ("CONTENT", "SPEECH", *PREPOSITIONS):
        return False
    if c.link == "WHERE" and c.key(c.at + 1) == "и":
        return False  # the speaking was an aside: `…, как он советовал, и …`
    tone = _tone(c)
    if not tone or (tone == "claim" and c.link == c.tags[0].terminal == "BY"):
        return False  # after an opening gerund comes the main clause: `Крикнув, она …`
    c.at += c.words[c.at].kind == "comma"
    c.at += c.key(c.at) in ("что", "будто", "чтобы") and tone != "query"
    end = c.at + 1
    while end < len(c.words) and not _ends_words(c, end):
        end += 1
    return c.at >= len(c.words) or c.emit("CONTENT", end - c.at, tone)


def _tone(c: Cursor) -> str | None:
    """Whether a query, a claim or a request starts here."""
    at = c.at + (c.words[c.at].kind == "comma")
    key = c.key(at)
    if not key or _ends_words(c, c.at):
        return None
    verb = at + (key == "не")
    if key in word_list("asking") or c.key(verb + 1) == "ли" or _asks_obliquely(c, at):
        return "query"
    if key in ("что", "будто", "мол"):
        return "query" if c.method == "ask" else "claim"
    if key == "чтобы" or (at == c.at and c.parses(verb, "INFN") and likely_verb(c, verb)):
        return "request"
    says = c.method in ("say", "shout", "whisper") and c.key(at - 1) == ","
    return "claim" if c.key(c.at) == ":" or (says and not c.only_verb(at)) else None


def _asks_obliquely(c: Cursor, at: int) -> bool:
    """«Спрашиваю, из-за чего…», «…, кем он служит»."""
    after_a_comma = c.key(at - 1) == ","
    word = c.key(at + bool(c.parses(at, "PREP")))
    return after_a_comma and word != "что" and not lemmas(word).isdisjoint(_ASKING)


def _ends_words(c: Cursor, at: int) -> bool:
    """Whether the reported words stop here, and the hero's own deeds go on."""
    if c.words[at].kind == "speech" or c.key(at) in _NEXT:
        return True
    if at + 1 < len(c.words) and c.words[at + 1].kind == "speech":
        return c.words[at].kind == "comma"
    verb = at + 1 + bool(c.lexicon.manners.match(c.keys, at + 1))
    if c.key(at) == "и":
        return _is_heros_verb(c, verb)
    if c.key(at) != ",":
        return False
    if c.key(at + 1) == "а":
        return c.key(at + 2) in ("сам", "сама", "самому", "самой", *_NEXT)
    if c.key(at + 1) == "и":
        return c.only_verb(verb + 1)
    return c.only_verb(verb) and bool(c.parses(verb, "GRND"))


def _is_heros_verb(c: Cursor, at: int) -> bool:
    """An order has only infinitives, so a finite verb ends it: `велел ему молчать и вышел`."""
    if c.method == "decline":
        return c.only_verb(at)
    finite = c.parses(at, "VERB")
    if marked(finite, "1per"):
        return True
    if not finite or not c.only_verb(at):
        return False
    return not any(c.parses(x, "VERB") for x in verbs_in(c, range(c.at + 1, at)))


def question(c: Cursor) -> bool:
    """A question takes the rest of its sentence, of which only the things named are kept."""
    length = _question_word(c)
    if length is None or any(x.terminal not in ("THEN", "MANNER", "COMMA") for x in c.tags):
        return False
    filler = c.lexicon.fillers.match(c.keys, c.at)
    if filler and filler[1] > max(length, 1):
        return False
    c.emit("QUERY", length, c.key(c.at))
    while c.at < len(c.words):
        small = c.lexicon.fillers.match(c.keys, c.at) or c.key(c.at) in ("есть", "я")
        if small or c.only_verb(c.at):
            c.skip()
        else:
            phrase(c)
    return True


def _question_word(c: Cursor) -> int | None:
    """How many words long it is: none, in `заперта ли дверь`."""
    length = c.tag_length("QUERY", c.at)
    if c.key(c.at + 1) == "ли" and not is_helper(c, c.at) and not c.is_name(c.at + 1):
        offers = marked(c.parses(c.at, "VERB"), "2per", "futr") and not c.asking
        offers = offers or (c.parses(c.at, "INFN") and not c.asking)
        return None if offers else length  # a narrator's choice: `Подойдёте ли вы к нищему`
    if not length or (not c.asking and (c.key(c.at) == "когда" or _only_compares(c))):
        return None
    return None if c.tag_length("IF", c.at) > length else length


def _only_compares(c: Cursor) -> bool:
    """A `как` that a comma closes is an aside: `Тихо, как мышь, иду`, `Как учили, бью`."""
    end = c.clause_end(c.at + 1)
    if c.key(c.at) != "как" or c.key(end) != ",":
        return False
    if not (own := verbs_in(c, range(c.at, end))):
        return bool(verbs_in(c, range(end, len(c.keys))))
    mine = any(marked(c.parses(x, "VERB"), "1per") for x in verbs_in(c, c.onward(end + 1)))
    return mine and bool(marked(c.parses(own[0], "VERB"), "past"))
