"""The published page, in a real browser, from a subfolder of a static host."""

import os
import re
import subprocess
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import browsing
import pytest
from browsing import RUNTIME, Player, running
from conftest import COMMAND, ROOT, run_json

from sixrealms import Creation, Game
from sixrealms.web import publishing, runtime, serving

browsing.require_a_browser()

from playwright.sync_api import expect, sync_playwright  # noqa: E402

expect.set_options(timeout=browsing.PATIENCE)

PLAYTHROUGHS = ROOT / "scenarios" / "first-crossing" / "playthroughs"
SEARCH = "search Nessa"
MARKUP = "</script><img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=browsing.CHROMIUM, args=[browsing.NO_OTHER_HOST]
        )


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    with running(serving.server(folder, 0)) as address:
        yield folder, address


@pytest.fixture(scope="module")
def site(host):
    """`SIXREALMS_INSTALLED` names the command of an installed copy, to publish with that."""
    folder, address = host
    command = [x] if (x := os.environ.get("SIXREALMS_INSTALLED")) else COMMAND
    wish = ["publish", "first-crossing", "games/my story", "--runtime", RUNTIME, "--lang", "en"]
    done = subprocess.run([*command, *wish], cwd=folder, capture_output=True, encoding="utf-8")
    assert done.stdout.startswith("Wrote"), done.stdout + done.stderr
    return f"{address}/games/my%20story/"


@pytest.fixture
def profile(browser):
    """A browser that has never seen the page. No script may fail in it."""
    with browser.new_context(locale="en") as context:
        context.set_default_timeout(browsing.PATIENCE)
        context.asked, errors = [], []
        context.on("request", lambda request: context.asked.append(request))
        context.on("weberror", lambda error: errors.append(error.error))
        yield context
        assert not errors


def visit(profile, address):
    page = profile.new_page()
    page.goto(address)
    return Player(page)


def fetched(profile):
    return {x for each in profile.asked for x in re.findall(r"/parts/([a-z]+)", each.url)}


def after(playthrough, mark):
    rows = (PLAYTHROUGHS / playthrough).read_text("utf-8").splitlines()
    return [row.removeprefix(mark).strip() for row in rows if row.startswith(mark)]


def a_win():
    """The hinted route, and a seed whose own dice win by it."""
    for seed in range(500):
        game, lines = Game(seed=seed), []
        for line in after("as-hinted.play", ">"):
            lines.append(line)
            if game.step(line).ended == "won":
                return seed, lines
    raise AssertionError("no seed wins by the hinted route")


def test_the_story_is_won_across_a_reload_with_the_terminals_digests(profile, site, tmp_path):
    seed, lines = a_win()
    terminal = run_json("play", "--seed", seed, "--saves", tmp_path, lines=lines)
    player = visit(profile, f"{site}?seed={seed}").ready()
    player.click("Go on as offered")
    player.idle()
    states = [player.state]
    for number, line in enumerate(lines):
        if number == len(lines) // 2:
            assert player.reload().state == states[-1]
            assert lines[0] in player.text("#story")
        states.append(player.play(line).state)
    assert states == [reply["state"] for reply in terminal]
    assert terminal[-1]["ended"] == "won"
    assert f"*** {player.text('.ending')} ***" in terminal[-1]["text"]
    assert player.page.locator(".die").count() and not player.trouble
    assert fetched(profile) == {"engine", "libraries", "bytecode", "story"}
    assert all(x.method == "GET" and x.url.startswith(site) for x in profile.asked)


def test_a_save_goes_out_to_the_terminal_and_comes_back(profile, site, tmp_path):
    player = visit(profile, f"{site}?seed=1&rules=zodiac").ready().play("", SEARCH)
    player.click("Games")
    save = player.download("Download", tmp_path / "out.sqlite", "#games")
    player.click("Close")
    there = run_json("play", "--save", "out", "--saves", tmp_path, lines=["take the rope"])
    assert there[0]["state"] == player.state != there[1]["state"]

    for name, contents in {"diary.txt": b"Dear diary", "empty.sqlite": b""}.items():
        (tmp_path / name).write_bytes(contents)
        player.upload(tmp_path / name)
        assert player.trouble.startswith(f"{name}: ")
    assert player.play("look").state == there[0]["state"]

    player.upload(save)
    assert player.state == there[1]["state"] and "rope" in player.text("#pack")
    assert player.play("undo").state == there[0]["state"]

    player.click("Games")
    expect(player.page.locator("#campaigns li")).to_have_count(2)
    player.page.once("dialog", lambda dialog: dialog.accept())
    player.click("Delete", "#campaigns li:last-child")
    expect(player.page.locator("#campaigns li")).to_have_count(1)


def test_a_hero_is_made_whose_name_stays_a_name_though_a_download_fails(profile, site, tmp_path):
    _, *answers = after("own-hero-in-russian.play", "@hero")
    made = Creation(seed=5)
    for answer in ("<script>", *answers):
        made.answer(answer)
    player = visit(profile, f"{site}?seed=5").ready()
    scripts = player.page.locator("script").count()

    profile.route("**/parts/russian-*", lambda route: route.abort())
    left = ["<script>", *answers]
    while not player.play(line := left.pop(0)).trouble:
        pass
    assert "couldn't be downloaded" in player.trouble
    assert player.page.input_value("#line") == line
    profile.unroute("**/parts/russian-*")
    player.click("Try again")
    player.idle()
    assert player.play(*left).state == made.game.opening.state

    player.play(f"note {MARKUP}", "sheet")
    player.page.get_by_text("Journal", exact=True).click()
    expect(player.page.locator("#journal")).to_contain_text(MARKUP)
    assert player.text("#hero") == "<script>" and "<script>" in player.last
    assert MARKUP not in player.download("Download as a book", tmp_path / "b").read_text("utf-8")
    player.click("Games")
    expect(player.page.locator("#campaigns")).to_contain_text("<script>")
    assert player.page.locator("script, img").count() == scripts

    player.click("Close")
    player.click("РУ: Русский")
    player.idle()
    assert player.page.get_attribute("html", "lang") == "ru" and "нож" in player.text("#pack")
    assert player.state == made.game.opening.state


def test_the_opening_is_read_before_the_engine_comes_and_play_needs_only_keys(profile, site):
    held = []
    profile.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    player = visit(profile, f"{site}?seed=1")
    page, keys = player.page, player.page.keyboard
    expect(page.get_by_role("log")).to_contain_text(Game().opening.lines[1].text)
    expect(page.get_by_role("progressbar")).to_be_visible()
    while not held:
        page.wait_for_timeout(50)
    held[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("couldn't be downloaded")
    profile.unroute("**/pyodide.asm.wasm")
    page.get_by_role("button", name="Try again").press("Enter")
    player.ready()
    keys.press("Enter")
    player.idle()

    keys.type("take the lant")
    expect(page.locator("#offers .word")).to_have_text("lantern")
    keys.press("Tab")
    keys.press("Enter")
    player.idle()
    assert "lantern" in player.text("#pack")
    keys.press("ArrowUp")
    assert page.input_value("#line").strip() == "take the lantern"
    keys.press("ArrowDown")

    game = Game(seed=1)
    game.step("take the lantern")
    keys.type(line := "quickly sneak past Orla")
    preview = game.preview(line)
    minus = next(factor.reason for factor in preview.factors if factor.weight < 0)
    expect(page.locator("#forecast")).to_contain_text(f"{preview.percent}%")
    expect(page.get_by_role("status")).to_contain_text(f"minus: {minus}")

    player.play("zorblify the rope")
    keys.press("Shift+Tab")
    expect(page.get_by_role("button", name="taking")).to_be_focused()
    keys.press("Enter")
    player.idle()
    assert "rope" in player.text("#pack")
    expect(page.get_by_role("textbox", name="What do you do?")).to_be_focused()

    page.set_viewport_size({"width": 320, "height": 600})
    player.click("Hero")
    expect(page.locator("#map .field")).to_be_in_viewport()
    player.click("Hero")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    expect(page.locator("#send")).to_be_in_viewport(ratio=1)


def test_a_second_tab_waits_for_the_first_and_a_restart_keeps_the_campaign(profile, site):
    first = visit(profile, f"{site}?seed=1").ready().play("", SEARCH)
    second = visit(profile, site)
    expect(second.page.get_by_role("alert")).to_contain_text("open in another tab")
    state = first.play("take the rope").state
    first.page.close()
    assert second.ready().state == state and not second.trouble

    assert "rope" not in second.play("restart", "").text("#pack")
    second.click("Games")
    second.click("Continue", "#campaigns li:last-child")
    expect(second.page.locator("#story")).to_have_attribute("data-state", state)


def test_without_locks_two_tabs_part_ways(profile, site):
    """As on a host that isn't HTTPS."""
    profile.add_init_script("delete Navigator.prototype.locks")
    first = visit(profile, f"{site}?seed=1").ready().play("")
    second = visit(profile, site).ready()
    first.play("take the rope")
    assert "separate" in second.play(SEARCH).trouble
    assert not first.play("take the bread").trouble
    first.click("Games")
    expect(first.page.locator("#campaigns li")).to_have_text(
        [re.compile("turn 2"), re.compile("turn 1")]
    )


def test_a_full_store_loses_nothing(profile, site, host, tmp_path):
    player = Player(profile.new_page())
    tools = profile.new_cdp_session(player.page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host[1], "quotaSize": 1})
    player.page.goto(f"{site}?seed=1")
    assert "no room" in player.ready().play("", SEARCH).trouble
    with Game(save=player.download("Download the save", tmp_path / "a.sqlite")) as game:
        assert game.opening.state == player.state and game.history() == (SEARCH,)


def test_a_refused_store_is_tried_again_and_a_turn_waits_to_be_stored(profile, site):
    profile.add_init_script("""
        const open = indexedDB.open.bind(indexedDB);
        indexedDB.open = (...given) => {
            if (window.name !== "allowed") throw new DOMException("", "SecurityError");
            return open(...given);
        };
        const transaction = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...given) {
            const made = transaction.apply(this, given);
            made.addEventListener("complete", () => {
                if (made.hasSave) window.shownWhenStored = window.story.dataset.turn;
            });
            return made;
        };
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...given) {
            this.transaction.hasSave ||= this.name === "saves";
            return put.apply(this, given);
        };
    """)
    player = visit(profile, f"{site}?seed=1").ready().play("", SEARCH)
    assert "won't store" in player.trouble
    player.page.evaluate("window.name = 'allowed'")
    assert not player.play("look").trouble
    state = player.play("take the rope").state
    assert player.page.evaluate("window.shownWhenStored") == "1"
    assert player.reload().state == state


class OpenToAll(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


def test_an_authors_story_plays_from_a_stand_in_cdn_and_opens_an_older_save(
    profile, host, write, tmp_path, monkeypatch
):
    text = "title: '{0}'\nintro: '{0}'\nplaces: [cell]\nthings: {{key: {{kind: key, in: cell}}}}\n"
    with Game(write(text.format("Draft")), seed=1, save=tmp_path / "old.sqlite") as old:
        before = old.step("take the key").state
    story = write(text.format(MARKUP))
    cdn = ThreadingHTTPServer((serving.HOST, 0), partial(OpenToAll, directory=RUNTIME))
    with running(cdn) as address:
        monkeypatch.setattr(runtime, "CDN", address)
        monkeypatch.setattr(runtime, "ADDRESS", f"{address}/")
        publishing.publish([str(story)], host[0] / "own", None, "en")
        player = visit(profile, f"{host[1]}/own/?seed=1").ready().play("", "take the key")
        assert player.state == Game(story, seed=1).step("take the key").state
        assert player.page.title() == MARKUP and MARKUP in player.text("#story")
        assert not player.page.locator("img").count() and "compiler" not in fetched(profile)
        player.upload(tmp_path / "old.sqlite")
        assert not player.trouble and player.page.title() == "Draft"
        assert player.state == before and "compiler" in fetched(profile)
