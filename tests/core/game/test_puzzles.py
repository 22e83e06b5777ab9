import datetime
import time

import pytest

from wordglass import Dictionary
from wordglass.core.game import codes
from wordglass.core.game.dates import day_before, day_number, is_date
from wordglass.core.game.digits import DIGITS
from wordglass.core.game.puzzles import Puzzle, daily_answer, daily_number, seeded_answer
from wordglass.hosts.clock import SystemClock
from wordglass.wordlists.packing import build_pack

FAR_FUTURE = "9999-12-30"


def date_of(number):
    return str(datetime.date(2026, 1, 1) + datetime.timedelta(number - 1))


def test_days_are_counted_as_the_standard_library_counts_them():
    for ordinal in [*range(739_000, 741_500), *range(1, 3_652_059, 997)]:
        text = datetime.date.fromordinal(ordinal).isoformat()
        assert is_date(text)
        assert day_number(text) == ordinal
        assert ordinal == 1 or day_number(day_before(text)) == ordinal - 1
        assert ordinal == 1 or is_date(day_before(text))


@pytest.mark.parametrize(
    "text",
    ["2026-02-29", "2100-02-29", "2026-13-01", "2026-1-1", "2026-+1-01", "２０２６-01-01", 7],
)
def test_what_is_not_a_date(text):
    assert not is_date(text)


def test_daily_numbers():
    assert [daily_number(day) for day in ("2026-01-01", "2026-12-25")] == [1, 359]


def test_no_word_repeats_until_the_list_is_used_up_and_it_never_runs_out(words):
    size = len(words.schedule)
    dailies = [daily_answer(words, date_of(n), FAR_FUTURE) for n in range(1, 2 * size + 1)]
    assert all(len(set(dailies[start : start + size])) == size for start in (0, 1, 777, size))
    assert daily_answer(words, FAR_FUTURE, FAR_FUTURE) in words


@pytest.mark.parametrize(
    ("date", "why"),
    [("2025-12-31", "the first is"), ("2026-03-02", "not out yet"), ("soon", "YYYY-MM-DD")],
)
def test_dates_without_a_puzzle(words, date, why):
    assert daily_answer(words, "2026-03-01", today="2026-02-28") in words
    with pytest.raises(ValueError, match=why):
        daily_answer(words, date, today="2026-02-28")


def test_editing_the_list_moves_no_daily_and_no_seed(words):
    edited = Dictionary(
        build_pack(
            identity="en", name="x", guesses=["zzzzz"], answers=["aaaaa"], dailies=words.schedule
        )
    )
    assert list(edited.schedule) == list(words.schedule)
    assert seeded_answer(edited, 7) == seeded_answer(words, 7)


def test_released_dates_seeds_and_codes_keep_their_meaning(words):
    assert [daily_answer(words, date_of(n), FAR_FUTURE) for n in (1, 2, 3)] == [
        "privy",
        "deuce",
        "syrup",
    ]
    assert [seeded_answer(words, seed) for seed in (0, 1, -1, 10**30)] == [
        "fryer",
        "crate",
        "prank",
        "halve",
    ]
    puzzle, list_id, _ = codes.decode("A4J2BKZYW5EMAVMZ")
    assert (*puzzle.answers, puzzle.mode, puzzle.turns, list_id) == ("allow", "normal", 6, "en")


def test_seeds_spread_over_the_list(words):
    assert len({seeded_answer(words, seed) for seed in range(1000)}) > 750


@pytest.mark.parametrize(
    ("zone", "utc", "date"),
    [
        ("EST5EDT,M3.2.0,M11.1.0", "2026-03-09T03:59", "2026-03-08"),  # a day of 23 hours ends
        ("EST5EDT,M3.2.0,M11.1.0", "2026-03-09T04:00", "2026-03-09"),
        ("EST5EDT,M3.2.0,M11.1.0", "2026-11-02T04:59", "2026-11-01"),  # and one of 25
        ("EST5EDT,M3.2.0,M11.1.0", "2026-11-02T05:00", "2026-11-02"),
        ("<+14>-14", "2026-06-01T10:30", "2026-06-02"),
        ("<-11>11", "2026-06-01T10:30", "2026-05-31"),
    ],
)
def test_today_is_the_local_calendar_date(monkeypatch, zone, utc, date):
    clock = SystemClock()
    clock.now = lambda: int(datetime.datetime.fromisoformat(utc + "Z").timestamp() * 1000)
    with monkeypatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        today = clock.today()
    time.tzset()
    assert today == date


@pytest.mark.parametrize(
    ("answer", "mode", "turns", "names"),
    [
        ("crane", "normal", 6, ("en", "English")),
        ("absolute", "strict", 99, ("en", "English")),
        ("λόγοσ", "hard", 1, ("0a1b2c3d", "ελληνικά")),
    ],
)
def test_a_code_holds_the_word_and_rules_and_any_typo_is_refused(answer, mode, turns, names):
    code = codes.encode(Puzzle("challenge", [answer], mode, turns), *names)
    puzzle, *read_names = codes.decode(f" {code[:4]}-{code[4:].lower()}\n")
    assert (*puzzle.answers, puzzle.mode, puzzle.turns, *read_names) == (
        answer,
        mode,
        turns,
        *names,
    )
    typos = {""}
    for at in range(len(code)):
        typos |= {code[:at], code[:at] + code[at + 1 :], code[:at] + code[at] + code[at:]}
        typos.add(code[:at] + code[at : at + 2][::-1] + code[at + 2 :])
        typos |= {code[:at] + digit + code[at + 1 :] for digit in DIGITS + "01IO!é"}
    for typo in typos - {code}:
        with pytest.raises(ValueError, match="mistyped"):
            codes.decode(typo)


def test_like_words_get_unlike_codes():
    one, other = (
        codes.encode(Puzzle("", [word], "hard", 6), "en", "") for word in ("crane", "crank")
    )
    assert sum(a == b for a, b in zip(one, other, strict=True)) <= 3


@pytest.mark.parametrize(("answer", "name"), [("a\x1b[2J", "x"), ("crane", "\x9b2J"), ("a b", "x")])
def test_a_forged_code_cannot_carry_control_characters(answer, name):
    with pytest.raises(ValueError, match="mistyped"):
        codes.decode(codes.encode(Puzzle("", [answer], "hard", 6), "12345678", name))


def test_a_code_from_a_later_version_says_so(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(codes, "ONE_BOARD", 3)
        code = codes.encode(Puzzle("", ["crane"], "hard", 6), "en", "")
    with pytest.raises(ValueError, match="newer"):
        codes.decode(code)
