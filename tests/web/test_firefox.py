"""A short run of the main pages in Firefox."""

import json
import shutil

import pytest
from browsing import static_host
from firefox import Tab, running_firefox
from probing import REACHED, probed_host
from serving import Server
from support import FIXTURES, run

from harness.processes import eventually

ALLOW = "#A4J2BKZYW5EMAVMZ"


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        pytest.skip("Firefox is not installed")
    with running_firefox(program, tmp_path_factory.mktemp("firefox")) as running:
        yield running


@pytest.fixture
def tab(firefox):
    """A new visitor's tab. Any console error fails the test."""
    firefox.problems.clear()
    tab = Tab(firefox, 1440, 900)
    yield tab
    tab.close()
    assert firefox.problems == []


def test_a_game_is_reviewed_by_the_coach_and_comes_back_offline(tab, site_folder):
    with static_host(site_folder) as url:
        tab.open(url + ALLOW)
        tab.find("body[data-offline]")
        tab.type("lolly\n")
        tab.shows("#announcer", "L correct, L absent, Y absent.")
        for key in [*"ALLOW", "enter"]:
            tab.click(f"[data-key={key}]")
        tab.shows("#message", "You found ALLOW in 2 of 6.")
        tab.click("#open-review")
        run("play", "--answer", "allow", stdin="lolly\nallow\n")
        review = json.loads(run("review", "--json").stdout)
        tab.shows("#screen", review["turning_point"])
        assert tab.text("#screen dd") == str(review["skill_score"])
    tab.reload()
    tab.shows("#board", "L O L L Y A L L O W")


def test_the_inspector_records_what_trace_does(tab, site):
    tab.open(site + "inspector.html#secret=robin")
    tab.type("sonic\n")
    tab.shows(".xterm-rows", "S O N I C")
    steps = json.loads(run("trace", "robin", "sonic", "--json").stdout)["keystrokes"][-1]["steps"]
    assert tab.text("#count") == f"step {steps} of {steps}"
    assert "Marks 0 2 1 2 0" in tab.text("#passes")
    tab.resize(360, 640)
    assert tab.evaluate("document.querySelector('.top nav').getBoundingClientRect().right") < 356


def test_a_links_scorer_runs_and_reaches_nothing(tab, firefox, site_folder):
    with probed_host(site_folder) as (_, link, asked):
        tab.open(link)
        tab.click("#check")
        tab.shows("#verdict", REACHED)
        tab.evaluate("fetch('probe-from-the-page').then(() => 0)")
        eventually(lambda: "/probe-from-the-page" in asked)
        assert [path for path in asked if "probe" in path] == ["/probe-from-the-page"]
    firefox.problems[:] = [text for text in firefox.problems if "probe" not in text]


def test_the_hosted_page_plays_resumes_and_imports(tab):
    with Server() as server:
        tab.open(server.url + ALLOW)
        tab.type("lolly\n")
        tab.shows(".xterm-rows", "Guess 2 of 6")
        tab.reload()
        tab.type("allow\n")
        tab.shows(".xterm-rows", "You found ALLOW in 2 of 6.")
        tab.click("#open-transfer")
        tab.find("#import:enabled")
        tab.choose_file("#import-file", FIXTURES / "export-1.json")
        tab.shows("#transfer-status", "Imported 9 games")
        tab.reload()
        tab.find("#import:disabled")  # until its script is loaded again
        tab.send("browsingContext.navigate", url="about:blank", wait="complete")
