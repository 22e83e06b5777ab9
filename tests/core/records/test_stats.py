"""Totals and streaks, from games played on both backends, on a calendar that we turn."""

import json

import pytest
from support import FixedClock, new_session, play, run, stats

from wordglass.core.records.history import read_history
from wordglass.core.records.share import share_text
from wordglass.core.records.stats import STANDARD, Totals
from wordglass.core.records.store import Store

NYT = {
    "gamesPlayed": 100,
    "gamesWon": 95,
    "currentStreak": 12,
    "maxStreak": 30,
    "guesses": {"1": 0, "2": 5, "3": 30, "4": 40, "5": 15, "6": 5, "fail": 5},
}


class Life:
    def __init__(self, backend):
        self.clock = FixedClock("2026-03-01")
        self.midend = new_session(backend, self.clock).midend
        self.store = Store(backend)

    def on(self, day):
        self.clock.date = "2026-" + day
        return self

    def open(self, day=None, **request):
        self.midend.open({"source": "daily", "date": day and "2026-" + day, **request})
        return self

    def move(self, action, word=""):
        self.midend.move(action, word)
        return self

    def solve(self):
        return self.move("guess", self.midend.game.answer)

    def win(self, day=None):
        return self.open(day).solve()

    def lose(self, day=None):
        return self.open(day).move("give-up")

    def bring(self, totals):
        self.store.merge(read_history(totals, self.clock.today(), self.clock.now()))
        return self

    @property
    def stats(self):
        return self.store.stats(STANDARD, self.clock.today())

    @property
    def daily(self):
        return self.stats.daily

    @property
    def streaks(self):
        return self.daily.current_streak, self.daily.max_streak


@pytest.fixture
def life(backend):
    return Life(backend())


def test_a_streak_lives_through_today_and_ends_with_a_missed_day(life):
    life.on("02-27").win().on("02-28").win().on("03-01").win()
    assert life.streaks == (3, 3)
    assert life.on("03-02").streaks == (3, 3)
    assert life.on("03-03").streaks == (0, 3)
    assert life.win().streaks == (1, 3)


def test_a_loss_ends_it_at_once(life):
    assert life.win().on("03-02").lose().streaks == (0, 1)


def test_archive_games_neither_extend_nor_break_it(life):
    life.win().on("03-03").win()
    assert life.win("03-02").streaks == (1, 1)
    assert life.lose("02-10").streaks == (1, 1)
    assert life.daily.played == 4
    assert life.daily.won == 3


def test_tomorrows_puzzle_played_today_is_passed_over(life):
    assert life.win().win("03-02").streaks == (1, 1)
    assert life.on("03-03").win().streaks == (2, 2)


@pytest.mark.parametrize(
    ("eve", "day", "morrow"), [("03-07", "03-08", "03-09"), ("10-31", "11-01", "11-02")]
)
def test_daylight_saving_changes_are_days_like_any_other(life, eve, day, morrow):
    assert life.on(eve).win().on(day).win().on(morrow).win().streaks == (3, 3)


def test_flying_east_over_the_date_line_repeats_a_day_and_loses_nothing(life):
    life.on("06-01").win().on("06-02").win().on("06-01")
    assert life.streaks == (2, 2)
    assert life.open().midend.game.over
    assert life.on("06-03").win().streaks == (3, 3)


def test_flying_west_skips_a_day_which_is_missed_unless_played_ahead(life):
    assert life.on("06-01").win().on("06-03").win().streaks == (1, 1)
    assert life.win("06-04").on("06-05").win().streaks == (2, 2)


def test_a_game_open_at_midnight_finishes_as_the_day_it_began(life):
    life.open().on("03-02").solve()
    assert share_text(life.midend.record).startswith("wordglass 60 1/6")
    assert life.win().streaks == (2, 2)


@pytest.mark.parametrize(("resumed", "best"), [("03-02", 1), ("03-03", 0)])
def test_a_game_begun_on_its_day_can_be_finished_the_next(life, resumed, best):
    life.open().move("guess", "aahed")
    assert life.on(resumed).win("03-01").streaks[1] == best


def test_a_window_left_open_for_a_week_wins_nothing_on_time(life):
    assert life.open().on("03-08").solve().streaks == (0, 0)
    assert life.midend.record.moves[0][0] == "2026-03-08"


def test_the_practice_streak_goes_by_when_games_ended(life):
    first = life.open(source="practice").move("guess", "aahed").midend.record
    life.open(source="practice", seed=1).solve()
    life.open(id=first.id).move("give-up")
    assert life.stats.practice.played == 2
    assert life.stats.practice.current_streak == 0


def test_a_daily_with_other_turns_from_another_machine_displaces_no_standard_win(life, backend):
    other = Life(backend("laptop")).open(turns=8).solve()
    life.clock.time = other.clock.time
    life.win().store.merge(other.store.history())
    assert life.streaks == (1, 1)
    assert life.store.stats(("en", 5, 8, "classic"), "2026-03-01").daily.played == 0


def test_a_balance_runs_up_to_the_day_before_its_import(life):
    assert life.bring(NYT).streaks == (12, 30)
    assert life.win().on("03-02").streaks == (13, 30)
    assert life.daily.played == 101
    assert life.daily.won == 96
    assert life.daily.wins[:2] == [1, 5]
    assert life.on("03-03").streaks == (0, 30)


def test_a_balance_does_not_cover_the_day_of_its_import(life):
    assert life.bring(NYT).on("03-02").streaks == (0, 30)


def test_a_later_balance_replaces_an_earlier_but_the_same_one_changes_nothing(life):
    assert life.bring(NYT).on("03-09").bring(NYT).streaks == (0, 30)
    life.bring({"legacyStats": {**NYT, "gamesPlayed": 110, "currentStreak": 31}})
    assert life.daily.played == 110
    assert life.streaks == (31, 31)


@pytest.mark.slow
def test_practice_is_apart_and_other_games_stay_out(words, tmp_path):
    def finish(*puzzle, won):
        answer = play(*puzzle, guesses=["aahed"] * 9, WORDGLASS_HOME=tmp_path / "x")[-1]["answer"]
        play(*puzzle, guesses=["aahed", answer] if won else ["aahed"] * 9)

    for seed, won in enumerate([True, True, False, True]):
        finish("--seed", seed, won=won)
    finish("--answer", "crane", won=True)
    finish("--code", "A4J2BKZYW5EMAVMZ", won=False)
    finish("--seed", 9, "--turns", 7, won=True)
    play("--length", 4, guesses=["aahs"] * 6)
    (tmp_path / "list").write_text("aahed\n")
    play("--words", tmp_path / "list", guesses=["aahed"])
    play("--seed", 99, guesses=["aahed"])

    none = dict.fromkeys("123456", 0)
    figures = ("played", "won", "current_streak", "max_streak", "wins_in_a_row")
    assert stats() == {
        "daily": {
            **dict.fromkeys(figures, 0),
            **{"average": None, "fewest": None, "skill": [], "distribution": none},
        },
        "practice": {
            **dict(zip(figures, (4, 3, 1, 2, 1), strict=True)),
            **{"average": 2, "fewest": 2, "skill": [], "distribution": {**none, "2": 3}},
        },
    }
    series = [json.loads(line) for line in run("stats", "--all", "--json").stdout.splitlines()]
    assert [(entry["list"], entry["length"], entry["turns"]) for entry in series[:3]] == [
        ("en", 5, 6),
        ("en", 4, 6),
        ("en", 5, 7),
    ]
    assert stats("--turns", 7)["practice"]["won"] == 1
    assert stats("--length", 4)["daily"]["played"] == 1
    assert stats("--words", tmp_path / "list")["daily"]["current_streak"] == 1
    text = run("stats").stdout
    assert "Practice, 5 letters, English" in text
    assert "4 75% 2.00 1 2" in " ".join(text.split())
    assert "2 │▇▇▇" in text
    assert "X │▇" in text
    titles = [line for line in run("stats", "--all").stdout.splitlines() if " letters, " in line]
    assert titles == [
        "Daily, 5 letters, English",
        "Practice, 5 letters, English",
        "Daily, 4 letters, English",
        "Practice, 5 letters, English, 7 turns",
        "Daily, 5 letters, list",
    ]


def test_a_balance_counts_in_the_standard_figures_only():
    run("import", "-", stdin=json.dumps(NYT))
    assert stats()["daily"]["played"] == 100
    assert stats("--length", 6)["daily"]["played"] == stats()["practice"]["played"] == 0


@pytest.mark.parametrize(
    ("won", "played", "rate"), [(0, 0, 0), (2, 3, 67), (999, 1000, 99), (5, 5, 100)]
)
def test_win_rate(won, played, rate):
    totals = Totals(6)
    totals.won, totals.played = won, played
    assert totals.win_rate == rate


def test_share_text(life):
    record = life.on("12-25").open(mode="hard").midend.record
    record.puzzle.answers = ["allow"]
    record.moves = [("2026-12-25", "guess", word, None) for word in ("lolly", "allow")]
    assert share_text(record) == "wordglass 359 2/6*\n\n🟨🟨🟩⬛⬛\n🟩🟩🟩🟩🟩"
    assert share_text(record, "contrast").endswith("🟦🟦🟧⬛⬛\n🟧🟧🟧🟧🟧")
