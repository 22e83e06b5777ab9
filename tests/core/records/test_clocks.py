"""Clocks that are set to any time at all."""

import cProfile
import json
import time

import pytest
from browsing import ONLINE_ONLY, choose, reloaded, rows, shows, until
from games import DAY, EXPORT, game
from playwright.sync_api import expect
from serving import Server
from support import exported, hooked, play, run

from wordglass.core.records.format import record_data
from wordglass.core.records.history import read_history
from wordglass.core.records.keyvalue import KeyValueBackend, Storage
from wordglass.core.records.stats import STANDARD
from wordglass.core.records.store import Store
from wordglass.hosts.clock import SystemClock

IN_1966 = hooked("import time; time.time_ns = lambda: -10**17")
YEARS = {"1601": -11_644_000_000_000, "-1199": -(10**14), "30827": 910_680_000_000_000}


def set_aside(*guesses):
    """Return the entry of a game that was played before 1970 and taken for damage."""
    data = record_data(game(*guesses, source="practice")) | {"begun": -9, "moved": -5}
    name = f"damaged 0000000{len(guesses)} game en 5 a practice 6 open 0 -5 classic 0"
    return {name: json.dumps(data, separators=(",", ":"))}


def clock_at(milliseconds):
    """Return a script that stops a page's clock. Playwright's own takes no time before 1970."""
    return f"""window.Date = class extends Date {{
      constructor(...given) {{ super(...(given.length ? given : [{milliseconds}])); }}
      static now() {{ return {milliseconds}; }}
    }}"""


def test_a_game_played_before_1970_is_kept_and_exported(home, tmp_path):
    play("--random", guesses=["aahed", "aalii"], command=IN_1966)
    assert [path.name for path in home.glob("*damaged*")] == []
    [saved] = exported()["games"]
    assert saved["begun_on"].startswith("1966-")
    done = run("import", "-", stdin=run("export").stdout, WORDGLASS_HOME=tmp_path / "laptop")
    assert "Imported 1 game" in done.stdout


def test_a_database_that_was_taken_for_damaged_can_be_recovered(home):
    play("--random", guesses=["aahed"], command=IN_1966)
    (home / "wordglass.db").rename(home / "wordglass.db.damaged-1966-10-31-1.unrecovered")
    assert "Games recovered: 1; lost: 0." in run("history").stderr


def test_games_on_both_sides_of_1970_are_listed_in_order(backend):
    store = Store(backend())
    for begun in (-5, 50, -500):
        store.save(game("allow", id=str(begun), source="practice", begun=begun))
    assert [record.id for record in store.latest()] == ["50", "-5", "-500"]
    assert store.stats(STANDARD, DAY).practice.played == 3


def test_totals_imported_before_1970_are_kept(backend):
    store = Store(backend())
    store.merge(read_history(EXPORT["balance"]["totals"], "1966-10-31", -(10**11)))
    assert store.stats(STANDARD, DAY).daily.played == EXPORT["balance"]["totals"]["gamesPlayed"]


def test_stats_do_not_walk_the_centuries_to_a_wrong_date():
    store = Store(KeyValueBackend(Storage()))
    store.save(game("allow"))
    with cProfile.Profile() as profile:
        daily = store.stats(STANDARD, "2226-01-01").daily
    assert daily.current_streak == 0
    assert sum(entry.callcount for entry in profile.getstats()) < 1000


def test_the_clock_needs_no_local_time_before_1970_which_windows_lacks(monkeypatch):
    def localtime(seconds):
        if seconds < 0:
            raise OSError(22, "Invalid argument")
        return real(seconds)

    real, noon = time.localtime, int(time.mktime((1969, 12, 20, 12, 0, 0, 0, 0, -1)))
    monkeypatch.setattr(time, "localtime", localtime)
    monkeypatch.setattr(time, "time_ns", lambda: noon * 10**9)
    assert SystemClock().today() == "1969-12-20"
    assert SystemClock().midnight() == (noon + 12 * 3600) * 1000


@pytest.mark.parametrize("year", YEARS)
def test_the_game_page_keeps_a_game_in_any_year(visitor, site, year):
    page = visitor(script=clock_at(YEARS[year]), **ONLINE_ONLY).open(site)
    page.keyboard.type("aahed\n")
    assert rows(reloaded(page)) == ["AAHED"]
    choose(page, "History")
    expect(page.locator("#screen .item")).to_have_count(1)


def test_the_hosted_page_keeps_a_game_in_any_year(visitor):
    with Server() as server:
        for milliseconds in YEARS.values():
            page = visitor(script=clock_at(milliseconds)).open(server.url)
            page.keyboard.type("aahed\n")
            shows(page, "Guess 2 of 6")
            shows(reloaded(page), "Guess 2 of 6")
            page.close()


def test_both_pages_bring_back_a_game_that_was_taken_for_damage(visitor, site):
    damage = {"damaged 1 game en 5 b practice 6 open 0 1 classic 1": "{oops"}
    stored = set_aside("crane") | set_aside("crane", "moist") | damage
    script = f"""if (location.host) for (const [name, text] of {json.dumps(list(stored.items()))})
      localStorage["wordglass/2/" + name] = text"""
    with Server() as server:
        for url in (site, server.url):
            page = visitor(script=script, **ONLINE_ONLY).open(url)
            until(page, lambda page=page: page.evaluate("localStorage.length") == 2)
            kept, restored = sorted(page.evaluate("Object.entries(localStorage)"))
            assert kept[1] == "{oops"
            assert restored[0].startswith("wordglass/2/game en 5 a practice 6 open 0 -5 ")
            assert len(json.loads(restored[1])["moves"]) == 2
            page.close()
