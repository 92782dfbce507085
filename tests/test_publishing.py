"""`publish` and `web`, as far as they can be tested without a browser."""

import json
import signal
import socket
import subprocess
import urllib.request
import zipfile

import pytest
from conftest import COMMAND, ROOT, environment, run

from sixrealms.web import runtime

STORY = "title: Тюрьма\nintro: Ты в тюрьме.\nplaces: [cell]\n"
OFFLINE = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": ""}


def test_a_story_is_published_offline_with_no_trace_of_its_machine(write, tmp_path):
    story, site = write(STORY), tmp_path / "site"
    (site / "sixrealms").mkdir(parents=True)
    for name in ("sixrealms/manifest.json", "sixrealms/worker.js", "sixrealms/old.js", "CNAME"):
        (site / name).write_text("from before")
    done = run("publish", story, site, env=OFFLINE | {"SIXREALMS_CACHE": str(tmp_path / "cache")})
    assert done.returncode == 0 and "--runtime" in done.stdout and "pydantic" in done.stdout
    assert sorted(x.name for x in site.iterdir()) == ["CNAME", "index.html", "sixrealms"]
    assert not (site / "sixrealms" / "old.js").exists()

    index = (site / "index.html").read_text("utf-8")
    assert '<html lang="ru">' in index and "<title>Тюрьма</title>" in index
    assert runtime.ADDRESS in index
    for part in (site / "sixrealms" / "parts").iterdir():
        with zipfile.ZipFile(part) as archive:
            contents = b"".join(map(archive.read, archive.namelist()))
        assert not any(str(x).encode() in contents for x in (tmp_path, ROOT / "scenarios"))


@pytest.mark.parametrize("name", ["index.html", "sixrealms"])
def test_someone_elses_files_are_not_replaced(tmp_path, name):
    (tmp_path / name).write_text("mine")
    done = run("publish", "yard", tmp_path)
    assert done.returncode == 2 and "Choose another folder" in done.stderr
    assert (tmp_path / name).read_text() == "mine"


def test_a_broken_story_or_runtime_writes_nothing(write, tmp_path):
    broken = run("publish", write("places: {room: {colour: red}}"), tmp_path / "site")
    assert broken.returncode == 2 and "scenario.yaml" in broken.stderr and "colour" in broken.stderr
    lacking = run("publish", "yard", tmp_path / "site", "--runtime", tmp_path)
    assert lacking.returncode == 2 and f"npm install pyodide@{runtime.VERSION}" in lacking.stderr
    assert not (tmp_path / "site").exists()


def test_the_page_is_served_on_loopback_until_it_is_stopped():
    command = [*COMMAND, "web", "yard", "--port", "0", "--no-open"]
    env = environment(**OFFLINE)
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=env) as server:
        try:
            said = next(line for line in server.stdout if "http://127.0.0.1:" in line)
            address = next(word for word in said.split() if word.startswith("http"))
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(f"{address}sixrealms/manifest.json") as response:
                assert [story["name"] for story in json.load(response)["stories"]] == ["yard"]
        finally:
            server.terminate()
    assert server.returncode == 128 + signal.SIGTERM


def test_a_port_that_is_taken_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("web", "--port", taken.getsockname()[1], "--no-open")
    assert done.returncode == 2 and "--port" in done.stderr


def test_the_tests_use_the_pyodide_that_pages_do():
    tools = json.loads((ROOT / "package.json").read_text("utf-8"))["devDependencies"]
    assert tools["pyodide"] == runtime.VERSION
