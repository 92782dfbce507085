"""Finding the words that call someone by name: `Bran, …`, `…, old man?`"""

from collections.abc import Iterator, Sequence

from sixrealms.language.patterns import table
from sixrealms.language.pieces import Lexer
from sixrealms.language.tagger import Tagged
from sixrealms.language.words import Word

_LONGEST = 3  # words


def find(lexer: Lexer, words: Sequence[Word], stop: str) -> range | None:
    if len(words) < 2:
        return None
    for chunk in _chunks(lexer, words):
        if _calls(lexer, [words[at] for at in chunk]):
            tagged = lexer.tag(words, stop)
            if not any(rule(lexer, words, chunk, tagged) for rule in _AGAINST):
                return chunk
    return None


def is_call(lexer: Lexer, words: Sequence[Word], stop: str) -> bool:
    """A sentence that is only a name: `Miron! Help!`"""
    known = stop and lexer.glossary.names_someone(words[-1].text)
    return bool(known or "!" in stop) and len(words) <= _LONGEST and _calls(lexer, words)


def _chunks(lexer: Lexer, words: Sequence[Word]) -> Iterator[range]:
    """The short runs that commas set off, or that follow a `hello`."""
    commas = [at for at, word in enumerate(words) if word.key in (",", ":")]
    run = lexer.run(words)
    hailed = run.opens("hailing")
    for start, end in zip([0, *(at + 1 for at in commas)], [*commas, len(words)], strict=True):
        first = hailed if not start and hailed else start if start else run.past_fillers()
        if (commas or hailed) and 0 < end - first <= _LONGEST:
            yield range(first, end)


def _calls(lexer: Lexer, words: Sequence[Word]) -> bool:
    run, glossary = lexer.run(words), lexer.glossary
    if any(word.kind != "word" for word in words) or run.is_all("not_called"):
        return False

    def names(word: Word) -> bool:
        known = word.key in glossary.hero or glossary.names_someone(word.text)
        pet = word.key in table(lexer.lang)["pet_names"]
        return known or pet or bool(lexer.signs.may_be_called(word))

    if run.is_all("honorific"):
        return True
    if len(words) > 1 and glossary.names_someone(" ".join(word.text for word in words)):
        return True  # `Goose Girl` gooses nobody
    fits = (run.opens("endearing", at) or names(word) for at, word in enumerate(words[:-1]))
    dear_thing = len(words) == 2 and run.opens("dear") and glossary.names_thing(words[-1].text)
    titled = all(x.text.istitle() for x in words) and glossary.names_someone(words[-1].text)
    # A sentence's first word has a capital anyway, so `Greet Marta` is no title.
    titled = titled and not lexer.tag(words).has("VERB")
    return bool(run.is_all("master") or dear_thing or titled or (names(words[-1]) and all(fits)))


def _is_subject(lexer: Lexer, words: Sequence[Word], chunk: range, tagged: Tagged) -> bool:
    """`Brenna, still limping, opens the door`."""
    subjects = (tag for tag in tagged.tags if tag.terminal == "SUBJECT")
    if not any(tag.start <= words[chunk[-1]].start < tag.end for tag in subjects):
        return False
    rest = words[chunk.stop + 1 :]
    if lexer.run(rest).opens("you"):  # «Осока, ты мне помогла»
        return False
    if lexer.glossary.names_someone(words[chunk[-1]].text) and all(x.key != "," for x in rest):
        return False  # one comma never parts a subject from its verb
    bidden = lexer.signs.is_imperative(lexer.tag(rest).tags) or lexer.run(rest).opens("bids")
    return not (bidden or tagged.asking or lexer.run(rest).opens("narrator"))


def _is_hailed(lexer: Lexer, words: Sequence[Word], chunk: range) -> bool:
    """`Hello, Osk` and `Condolences, Marta`."""
    after_one = chunk.start == 2 and chunk.stop == len(words) and words[1].key == ","
    known = after_one and lexer.glossary.names_someone(words[-1].text)
    return known or lexer.run(words).opens("hailing") == chunk.start - 1


def _is_reported(lexer: Lexer, words: Sequence[Word], chunk: range, tagged: Tagged) -> bool:
    """Within what is said, it is that sentence's own."""
    if _is_hailed(lexer, words, chunk):
        return False
    opens_it = any(x.start == words[chunk.start].start for x in tagged.tags)
    if opens_it and tagged.tags[0].terminal == "NOT" and lexer.signs.is_imperative(tagged.tags):
        return False  # `Don't blame yourself, Tim, …` reports nothing
    after_a_quote = chunk.start > 0 and words[chunk.start - 1].kind == "speech"
    return tagged.quotes(words[chunk[-1]]) or after_a_quote


def _is_in_a_list(lexer: Lexer, words: Sequence[Word], chunk: range, tagged: Tagged) -> bool:
    """`Greet Marta, Osk and Bran`; `I nod at the man, Brock`."""
    if not any(tag.verb and tag.end <= words[chunk.start].start for tag in tagged.tags):
        return False
    rest = words[chunk.stop + 1 :]
    if rest and lexer.run(rest).opens("listing"):
        bidden = (lexer.signs.is_imperative(x) for x in (tagged.tags, lexer.tag(rest[1:]).tags))
        named = lexer.glossary.names_someone(words[chunk.start - 2].text)
        # `Sit down, Osk, and eat` lists deeds, and not people.
        return named or not (lexer.run(rest).opens("and") and all(bidden))
    run = lexer.run(words)
    meant = run.has("you") or run.has("your") or run.has("future") or run.opens("we")
    meant = meant or tagged.asking or _is_hailed(lexer, words, chunk)
    meant = meant or words[chunk[-1]].key in table(lexer.lang)["pet_names"]
    followed = bool(rest) and lexer.signs.is_imperative(lexer.tag(rest).tags)
    return not (meant or followed or lexer.signs.is_imperative(tagged.tags))


def _is_a_command(lexer: Lexer, words: Sequence[Word], chunk: range, _: Tagged) -> bool:
    """`Guard, then attack`."""
    return bool(lexer.run(words).opens("sequel", min(chunk.stop + 1, len(words))))


def _says_nothing(lexer: Lexer, words: Sequence[Word], chunk: range, tagged: Tagged) -> bool:
    """A stranger's name among bare nouns."""
    name = words[chunk[-1]]
    known = lexer.glossary.names_someone(name.text) or lexer.run(words).opens("hailing")
    known = known or name.key in table(lexer.lang)["pet_names"]
    rest = lexer.tag([word for at, word in enumerate(words) if at not in chunk])
    return not (known or tagged.asking or rest.has("VERB", "STATE", "QUERY", "DIRECTION"))


_AGAINST = (_says_nothing, _is_subject, _is_reported, _is_in_a_list, _is_a_command)
