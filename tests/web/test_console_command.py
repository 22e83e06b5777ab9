"""The manual's command for copying another game's totals, run in real Chromium."""

import json
import re
import textwrap

import pytest
from browsing import static_host
from other_totals import CLONE, TOTALS
from support import run

from harness.processes import ROOT

STORAGES = {
    "first keys": {"nyt-wordle-statistics": TOTALS, "nyt-wordle-state": {"lastCompletedTs": 1}},
    "moogle": {"nyt-wordle-moogle/ANON": {"stats": TOTALS}},
    "legacy": {"wordle-legacy-stats-12345": TOTALS},
    "saved games": {
        "games-state-wordleV2/ANON": {"states": [{"data": {"setLegacyStats": TOTALS}}]}
    },
    "react-wordle": {"gameStats": CLONE},
}
UNRELATED = {
    "session-token": "secret",
    "nyt-wordle-refresh": "secret",
    "games-state-connections/ANON": "secret",
    "gameStatsToken": "secret",
    "old-gameStats": "secret",
}


@pytest.fixture(scope="module")
def command():
    [command] = re.findall(
        r"copy\(.*?(?=`)", (ROOT / "docs/reference/record.md").read_text(), re.DOTALL
    )
    return command


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    with static_host(tmp_path_factory.mktemp("game")) as url, browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        yield page


@pytest.mark.parametrize("name", STORAGES)
def test_it_copies_the_totals_and_nothing_else(page, command, name):
    stored = {key: json.dumps(value) for key, value in STORAGES[name].items()}
    page.evaluate("localStorage.clear()")
    page.evaluate("(all) => Object.assign(localStorage, all)", stored | UNRELATED)
    copied = page.evaluate(f"() => {{ const copy = (text) => text; return {command} }}")
    assert json.loads(copied) == stored
    assert "Starting balance: 20 played" in run("import", "-", stdin=copied).stdout


def test_the_help_gives_the_same_command(command):
    assert textwrap.indent(command, "  ") in run("import", "--help").stdout
