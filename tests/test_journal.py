import json
import re
from html.parser import HTMLParser

import pytest
from conftest import force, run

from sixrealms import Creation, Game
from sixrealms.data import SCENARIOS
from sixrealms.journal import book, markdown, page
from sixrealms.playthrough import script

MARKUP = "<script>alert(1)</script> *a* [b](c) `d` &amp; \x1b[2J"


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes.update(attributes)

    def handle_data(self, data):
        self.text += data


def book_of(game):
    campaign = game._campaign
    return book.write(campaign.table, campaign.narrator, campaign.save)


@pytest.fixture(scope="module")
def saves(tmp_path_factory):
    made = script.load(SCENARIOS / "first-crossing/playthroughs/own-hero-in-russian.play").hero
    folder = tmp_path_factory.mktemp("saves")
    creation = Creation("wandering", seed=3, save=folder / "road.sqlite")
    for answer in ("<script>", *made[1:]):
        creation.answer(answer)
    with creation.game as game:
        game.step(f"note {MARKUP}")
        game.step("wait")
    return folder


def test_the_page_stands_alone_and_a_hero_named_script_stays_a_name(saves):
    done = run("journal", "ROAD", "--format", "html", "--saves", saves, "--lang", "ru")
    read = Page(done.stdout)
    assert (done.returncode, done.stderr) == (0, "")
    assert "<script> · 1 ход" in read.text and MARKUP.replace("\x1b", " ") in read.text
    assert not {"script", "link", "img"} & set(read.tags)
    assert all(value[0] == "#" for name, value in read.attributes if name in ("href", "src"))
    assert re.findall("<h2>(.*?)</h2>", done.stdout)[1:] == ["Карта", "Герой", "Бестиарий"]
    assert read.tags.count("polygon") >= 10


def test_markdown_is_the_default_and_keeps_text_as_text(saves):
    text = run("journal", "road", "--saves", saves).stdout
    assert re.findall("^## (Chapter 1|.*)", text, re.M) == [
        *("Chapter 1", "The map", "The hero", "Bestiary")
    ]
    assert r"&lt;script&gt;alert(1)&lt;/script&gt; \*a\* \[b\](c) \`d\` &amp;amp;" in text
    assert "<script" not in text and "\x1b" not in text and "\n> wait\n" in text
    assert re.search(r"```\n.*@.*\n\n@ you", text, re.S)


def test_an_authors_line_never_opens_a_markdown_block(write):
    starts = ["# a", "- a", "1. a", "> a", "```", "<!--", "|a|", "===", "~~~"]
    intro = json.dumps("\n".join(starts))
    with Game(write(f"intro: {intro}\nplaces: [room]")) as game:
        assert set(starts) <= set(game.opening.text.splitlines())
        assert set(starts).isdisjoint(markdown.render(book_of(game)).splitlines())


def test_verdicts_are_folded_and_undone_turns_and_unseen_places_are_left_out(yard):
    force(yard, 1, 1, 1)
    yard.step("climb the wall")
    yard.step("take axe")
    yard.step("undo")
    written = book_of(yard)
    for text in (page.render(written), markdown.render(written)):
        (folded,) = re.findall("<details><summary>Climb the wall<.*?</details>", text, re.S)
        assert "a failure" in folded and "a failure" not in text.replace(folded, "")
        assert "The guard stirs" in text.replace(folded, "") and "take axe" not in text
    assert len(written.places) == 1 and "(you are here)" in written.places[0]


def test_the_bestiary_is_the_one_in_play(scene):
    game = scene("foe: {kind: monster, in: room}")
    game.step("wait")
    name, portrait, *_ = game.step("bestiary").text.splitlines()
    assert [x.text for x in book_of(game).appendices[1].blocks[:2]] == [name, portrait]


def test_an_answer_is_shown_with_the_line_that_it_completes(scene):
    game = scene(
        "a: {kind: stone, name: red stone, in: room}\nb: {kind: stone, name: blue stone, in: room}"
    )
    game.step("take stone")
    game.step("red")
    assert "Turn 1, you: take stone (red)" in game.step("journal").text


@pytest.mark.parametrize(
    ("lang", "line", "search", "found"),
    [
        ("en", "take axe", "journal AXES took", "Turn 1: You take the axe."),
        ("en", "note The thief stole it", "journal stealing", "your note: The thief stole it"),
        ("en", "note the end", "journal thing end", "nothing on"),
        ("en", "note 100% sure", "journal %", "100% sure"),
        ("en", "take axe", "journal ' OR 1=1 --", "nothing on"),
        ("ru", "беру топор", "дневник топорами", "Ход 1: Ты берёшь топор."),
        ("ru", "заметка Люди шли с ёлкой", "журнал человек идти елки", "заметка: Люди шли"),
    ],
)
def test_search_finds_any_inflection_and_takes_no_turn(lang, line, search, found):
    with Game("yard", seed=1, lang=lang) as game:
        before, after = game.step(line), game.step(search)
    assert found in after.text
    assert (after.turn, after.state) == (before.turn, before.state)


def test_a_note_outlives_an_undo_and_a_restart(tmp_path):
    with Game("yard", seed=1, save=tmp_path / "s") as game:
        game.step("take axe")
        assert game.step("note: a trap?").turn == 1
        game.step("undo")
        game.step("wait")
    with Game(save=tmp_path / "s") as game:
        assert game.step("notes").text.startswith("Turn 0, your note: a trap?\n")


def test_an_unknown_campaign_is_named_and_no_file_is_made(tmp_path):
    done = run("journal", "nobody", "--saves", tmp_path)
    assert (done.returncode, "“nobody”" in done.stderr, list(tmp_path.iterdir())) == (2, True, [])
