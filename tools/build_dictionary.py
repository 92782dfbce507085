"""Build grammar/en/dictionary.txt from WordNet 3.0 (Debian's `wordnet-base`).

    python tools/build_dictionary.py /usr/share/wordnet

Each line is a word, its parts of speech (commonest first; then a noun's sort),
and for a verb that verbs.yaml lacks, the sense that its nearest listed synonym has.
Beside it goes ideas.txt, the common nouns that name nothing one could touch.
Run it again after changing verbs.yaml.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from sixrealms.data import GRAMMAR
from sixrealms.language.lexicon import lexicon

CLASSES = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
SENSE_TYPES = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
# WordNet's verbs of change, thought, feeling, state and weather make poor guesses at an act.
VAGUE_FILES = {"30", "31", "37", "42", "43"}
# A verb met this often in its tagged texts is left out of verbs.yaml on purpose.
COMMON = 6
# Its nouns of act and event; of person; of animal; of artefact, food, object, plant and substance.
NOUN_FILES = {"04": "e", "11": "e", "18": "p", "05": "c"}
NOUN_FILES |= dict.fromkeys(("06", "13", "17", "20", "27"), "t")
# Its nouns of act, attribute, thought, event, feeling, motive, relation, state and time.
IDEA_FILES = {"04", "07", "09", "11", "12", "16", "22", "23", "24", "26", "28"}


def rows(path: Path) -> Iterator[list[str]]:
    return (line.split() for line in path.read_text().splitlines() if not line.startswith(" "))


def guesses(wordnet: Path) -> dict[str, str]:
    synsets = {row[0]: row for row in rows(wordnet / "data.verb")}
    meanings = {row[0]: row[-int(row[2]) :] for row in rows(wordnet / "index.verb")}

    def votes(offset: str, weight: float) -> Iterator[tuple[str, float]]:
        row = synsets[offset]
        for word in row[4 : 4 + 2 * int(row[3], 16) : 2]:
            sense = lexicon("en").bare(word)
            # A synonym speaks for this meaning only if it is one of its own first.
            if sense and (place := meanings[word].index(offset)) < 3:
                yield f"{sense.intent}.{sense.method}", weight / (1 + place)
        for symbol, parent in pairwise(row):
            if symbol == "@" and parent in synsets and weight > 0.2:
                yield from votes(parent, weight / 2)

    found = {}
    for verb, offsets in meanings.items():
        tally: defaultdict[str, float] = defaultdict(float)
        for place, offset in enumerate(offsets[:3]):
            if synsets[offset][1] not in VAGUE_FILES:
                for sense, weight in votes(offset, 1 / (1 + place)):
                    tally[sense] += weight
        if tally and not lexicon("en").bare(verb):
            found[verb] = max(sorted(tally), key=tally.__getitem__)
    return found


def noun_sorts(wordnet: Path) -> dict[str, str]:
    files = {row[0]: row[1] for row in rows(wordnet / "data.noun")}
    firsts = {row[0]: files[row[-int(row[2])]] for row in rows(wordnet / "index.noun")}
    return {noun: NOUN_FILES[file] for noun, file in firsts.items() if file in NOUN_FILES}


def ideas(wordnet: Path) -> set[str]:
    """Nouns whose first meaning is an idea, and none of the rest a thing, creature or person."""
    files = {row[0]: row[1] for row in rows(wordnet / "data.noun")}
    solid = {"05", "06", "08", "13", "17", "18", "20", "27"}
    senses = {x[0]: [files[y] for y in x[-int(x[2]) :]] for x in rows(wordnet / "index.noun")}
    return {noun for noun, x in senses.items() if x[0] in IDEA_FILES and solid.isdisjoint(x)}


def main(wordnet: Path) -> None:
    uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for name, letter in CLASSES.items():
        for row in rows(wordnet / f"index.{name}"):
            if row[0].isalpha() and len(row[0]) > 1:
                uses[row[0]][letter] = 0
    for key, _, count in rows(wordnet / "cntlist.rev"):
        word, _, rest = key.partition("%")
        if word in uses:
            uses[word][SENSE_TYPES[rest[0]]] += int(count)
    guessed, sorts, lines = guesses(wordnet), noun_sorts(wordnet), []
    for word, counts in sorted(uses.items()):
        classes = "".join(kind for kind, _ in counts.most_common()) + sorts.get(word, "")
        guess = guessed.get(word, "") if counts["v"] < COMMON else ""
        lines.append("\t".join([word, classes, guess]))
    text = "".join(line.rstrip() + "\n" for line in lines)
    (GRAMMAR / "en" / "dictionary.txt").write_text(text, "utf-8")
    common = sorted(word for word in ideas(wordnet) if word in uses and uses[word]["n"] > 1)
    (GRAMMAR / "en" / "ideas.txt").write_text("".join(f"{word}\n" for word in common), "utf-8")
    print(f"{len(lines)} words")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
