"""Another game's totals, in the shapes that players have them."""

import datetime
import json
import sys

import pytest
from other_totals import CLONE, COUNTS, STREAKS, TOTALS
from playwright.sync_api import expect
from support import FixedClock, exported, new_session, run, stats

from harness.processes import ROOT
from wordglass.core.records.history import import_report, read_history
from wordglass.core.records.keyvalue import KeyValueBackend, Storage
from wordglass.core.records.stats import STANDARD
from wordglass.core.records.store import Store

TODAY = datetime.date(2026, 3, 10)
NOW = 1_773_144_000_000  # its noon
DAY = 86_400_000
FEWER = {
    "gamesPlayed": 3,
    "gamesWon": 3,
    "guesses": {"1": 0, "2": 0, "3": 1, "4": 2, "5": 0, "6": 0, "fail": 0},
}
OLDER = FEWER | {"currentStreak": 1, "maxStreak": 2}
NONE = dict.fromkeys(TOTALS, 0) | {"guesses": dict.fromkeys("123456", 0)}
STARTED = "Starting balance: 20 played, streak 4."
LAPSED = [
    "Starting balance: 20 played, streak 0.",
    "Your streak of 4 has lapsed: a day was missed.",
]
UNDATED = [STARTED, "The file does not date your last win, so it is taken to be yesterday."]


def date(days):
    return str(TODAY + datetime.timedelta(days))


def offset(days):
    return (TODAY - datetime.date(2021, 6, 19)).days + days


def account(**parts):
    return {"user_id": 7, "player": {"stats": {"spelling_bee": {"ranks": {}}, "wordle": parts}}}


def saved_games(*totals):
    return {"states": [{"data": {"status": "WIN", "setLegacyStats": stats}} for stats in totals]}


def stored(texts):
    encoded = {key: json.dumps(value) for key, value in texts.items()}
    return {"theme": "dark", "ad": "{not json"} | encoded


SHAPES = {
    "bare": TOTALS,
    "quoted": json.dumps(TOTALS),
    "quoted twice": json.dumps(json.dumps(stored({"statistics": TOTALS}))),
    "page": {"game": {"status": "IN_PROGRESS"}, "settings": {}, "stats": TOTALS, "timestamp": 1},
    "storage": stored({"nyt-wordle-statistics": TOTALS}),
    "clone": CLONE,
    "clone's storage": stored({"gameStats": CLONE, "gameState": {"guesses": ["CRANE"]}}),
    "legacy account": account(legacyStats=TOTALS),
    "account": account(legacyStats=OLDER, calculatedStats=STREAKS, totalStats=COUNTS),
    "account without legacy": account(calculatedStats=STREAKS, totalStats=COUNTS),
    "more calculated": account(legacyStats=OLDER, calculatedStats=TOTALS),
    "fewer calculated": account(legacyStats=OLDER | COUNTS, calculatedStats=FEWER | STREAKS),
    "account and games": saved_games(OLDER | {"lastWonDayOffset": 9}) | account(legacyStats=TOTALS),
    "games": stored({"games-state-wordleV2/7": saved_games(OLDER, TOTALS, OLDER)}),
    "list of games": saved_games(TOTALS, OLDER)["states"],
    "earlier key": stored({"nyt-wordle-statistics": OLDER, "wordle-legacy-stats-ANON": TOTALS}),
    "unused key": stored({"nyt-wordle-moogle/ANON": NONE, "nyt-wordle-moogle/7": TOTALS}),
    "the same twice": [TOTALS, CLONE],
    "beside another game": {"chess": {"gamesPlayed": 70}, "wordle": TOTALS},
}
REFUSALS = {
    "players": ({"ann": TOTALS, "bo": OLDER}, '"ann" (20 played), "bo" (3 played): keep only'),
    "accounts": ([account(legacyStats=TOTALS), account(legacyStats=OLDER)], "differ"),
    "games": ({"player": {"stats": {"wordle": TOTALS, "other": OLDER}}}, "differ"),
    "signed in and out": (
        stored({"nyt-wordle-moogle/ANON": OLDER, "games-state-wordleV2/7": saved_games(TOTALS)}),
        '"nyt-wordle-moogle/ANON" (3 played)',
    ),
    "many": ([OLDER] + [TOTALS] * 50, '"11" (20 played), ...: keep'),
    "escapes": ({"\x1b[2Jé": TOTALS, "bo": OLDER}, '"?[2J?" (20 played)'),
    "one is broken": ({"ann": TOTALS | {"gamesWon": 21}, "bo": OLDER}, 'in "ann", "gamesWon" must'),
    "too many guesses": (TOTALS | {"gamesPlayed": 5, "gamesWon": 5}, "counts more games"),
    "no guesses": ({"stats": {"gamesPlayed": 3}}, 'need "guesses"'),
    "local date": (TOTALS | {"lastWonPrintDate": "03/04/2026"}, "YYYY-MM-DD"),
    "no games": (account(legacyStats=NONE), "no games"),
    "seven turns": (CLONE | {"winDistribution": [0, 1, 5, 7, 3, 1, 1]}, "six numbers"),
    "no totals": (stored({"settings": {"hardMode": True}}), "neither"),
    "wrapped export": ([{"version": 1, "settings": {}, "games": [], "balance": TOTALS}], "altered"),
}


class Player:
    def __init__(self, backend=None):
        self.clock = FixedClock(date(0))
        backend = backend or KeyValueBackend(Storage())
        self.midend = new_session(backend, self.clock).midend
        self.store = Store(backend)

    def bring(self, data, day=0):
        history = read_history(data, date(day), NOW + day * DAY)
        changed, is_new = self.store.merge(history)
        return import_report(history.size, changed, history.balance, is_new, self.store.stats)

    def win(self, *days):
        for day in days:
            self.clock.date = date(day)
            self.midend.open({"source": "daily"})
            self.midend.move("guess", self.midend.game.answer)
        return self

    def daily(self, day=0):
        return self.store.stats(STANDARD, date(day)).daily


@pytest.mark.parametrize("shape", SHAPES)
def test_the_current_totals_are_found(shape):
    player = Player()
    assert player.bring(SHAPES[shape]) == UNDATED
    daily = player.daily()
    assert daily.played == 20
    assert daily.won == 18
    assert daily.wins == [0, 1, 5, 7, 3, 2]
    assert daily.current_streak == 4
    assert daily.max_streak == 9


@pytest.mark.parametrize("shape", REFUSALS)
def test_a_refusal_says_why(shape):
    data, why = REFUSALS[shape]
    with pytest.raises(ValueError) as refusal:
        Player().bring(data)
    assert why in str(refusal.value)


@pytest.mark.parametrize(
    ("field", "form"), [("lastWonPrintDate", date), ("lastWonDayOffset", offset)]
)
@pytest.mark.parametrize("last", [-1, 0, 1])
def test_a_living_streak_counts_each_day_once(backend, field, form, last):
    player = Player(backend())
    assert player.bring(TOTALS | {field: form(last)}) == [STARTED]
    assert [player.daily(day).current_streak for day in (0, last + 1, last + 2)] == [4, 4, 0]
    assert player.win(0, 1, 2).daily(2).current_streak == 4 + 2 - last


@pytest.mark.parametrize(
    "data",
    [
        TOTALS | {"lastWonDayOffset": offset(-2)},
        TOTALS | {"lastWonDayOffset": 900},
        account(
            legacyStats=TOTALS | {"lastWonDayOffset": offset(0)},
            calculatedStats=STREAKS | {"lastWonPrintDate": date(-2)},
        ),
        stored({"statistics": TOTALS, "gameState": {"lastCompletedTs": NOW - 2 * DAY}}),
        {"stats": TOTALS, "game": {"timestamps": {"lastCompleted": NOW - 400 * DAY}}},
    ],
)
def test_a_lapsed_streak_is_not_revived(data):
    player = Player()
    assert player.bring(data) == LAPSED
    assert player.daily().current_streak == 0
    assert player.daily().max_streak == 9
    assert player.win(0).daily().current_streak == 1


@pytest.mark.parametrize(
    ("wins", "says", "streak"), [((-3, -2, -1), [STARTED], 7), ((-2, -1, 0), LAPSED, 3)]
)
def test_wins_here_since_the_last_win_there_carry_a_streak_on(wins, says, streak):
    player = Player().win(*wins)
    assert player.bring(TOTALS | {"lastWonPrintDate": date(-4)}) == says
    assert player.daily().current_streak == streak


def test_correcting_the_day_of_the_last_win_takes_effect(tmp_path):
    for days, streak in ((5, 0), (1, 4)):
        last = datetime.date.today() - datetime.timedelta(days)
        (tmp_path / "mine.json").write_text(json.dumps(TOTALS | {"lastWonPrintDate": str(last)}))
        assert run("import", tmp_path / "mine.json").returncode == 0
        assert stats()["daily"]["current_streak"] == streak


def test_a_last_win_that_cannot_be_true_is_not_believed():
    for field, values in {
        "lastWonDayOffset": [None, 0, -5, offset(2), 10**30, 1.5],
        "lastWonPrintDate": [None, "", "9999-12-31", "0001-01-01"],
    }.items():
        for value in values:
            assert Player().bring(TOTALS | {field: value}) == UNDATED


def test_importing_again_when_the_file_is_stale_keeps_the_streak_that_it_began(backend):
    player, data = Player(backend()), TOTALS | {"lastWonPrintDate": date(-1)}
    player.bring(data)
    assert player.win(0, 1, 2).bring(data, 2) == ["Your starting balance is unchanged."]
    assert player.daily(2).current_streak == 7


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"gamesWon": 17}, "17 won and 3 lost, but 18 and 2 by"),
        ({"gamesPlayed": 500}, "18 won and 482 lost, but 18 and 2 by"),
        ({"guesses": NONE["guesses"]}, "18 won and 2 lost, but 0 and 2 by"),
    ],
)
def test_totals_that_do_not_add_up_are_questioned_and_kept(backend, change, says):
    player, data = Player(backend()), TOTALS | change
    assert says in player.bring(data)[-1]
    assert player.daily().played == data["gamesPlayed"]
    assert player.daily().won == data["gamesWon"]


def test_the_command_takes_what_a_console_shows_and_an_export_carries_the_lapse(tmp_path):
    text = f"'{json.dumps(TOTALS | {'lastWonDayOffset': 900})}'\n"
    assert run("import", "-", stdin=text).stdout.splitlines() == LAPSED
    run("import", "-", stdin=json.dumps(exported()), WORDGLASS_HOME=tmp_path / "laptop")
    daily = stats(WORDGLASS_HOME=tmp_path / "laptop")["daily"]
    assert daily["played"] == 20
    assert daily["current_streak"] == 0
    assert daily["max_streak"] == 9


def test_micropython_reads_every_file_alike(tmp_path):
    files = [*SHAPES.values(), *(data for data, _ in REFUSALS.values())]
    files += [TOTALS | {"lastWonDayOffset": day} for day in (900, offset(0), 10**30)]
    files += [TOTALS | {"gamesWon": 17}, {"stats": TOTALS, "lastCompletedTs": NOW - 3 * DAY}]
    (tmp_path / "files.json").write_text(json.dumps([date(0), NOW, files], ensure_ascii=False))
    script = ROOT / "tests/portable/importing.py"
    cpython = run(script, tmp_path, command=[sys.executable])
    wasm = run(script, tmp_path, command=["node", script.with_name("micropython.mjs")])
    assert len(cpython.stdout.splitlines()) == len(files)
    assert wasm.stdout == cpython.stdout
    assert wasm.stderr == ""


def test_the_page_says_the_same(visitor, site, tmp_path):
    page = visitor().open(site)
    page.click("header [data-opens=stats]")
    stale = stored({"wordle-legacy-stats-ANON": TOTALS | {"lastWonDayOffset": 900}})
    for data, says in (REFUSALS["players"], (stale, " ".join(LAPSED)), (stale, "is unchanged")):
        (tmp_path / "totals.json").write_text(json.dumps(data))
        page.set_input_files("#import-file", tmp_path / "totals.json")
        expect(page.locator("#transfer-status")).to_contain_text(says)
    expect(page.locator("#shape dd").first).to_have_text("20")
