"""Saved games, through real processes and a real database."""

import concurrent.futures
import json
import os
import random
import resource
import shutil
import sys
import time

import pytest
from databases import overwrite, pages_of, sql
from support import FIXTURES, Player, Terminal, exported, guesses_in, hooked, play, run, stats

from benchmarks.history import write_history
from wordglass.storage.database import Database
from wordglass.storage.folder import data_folder

DAY = ("--date", "2026-01-02")


@pytest.fixture(scope="module")
def fillers(words):
    """Accepted guesses that are never the secret."""
    return sorted(set(words) - set(words.answers))


def test_nothing_is_created_until_there_is_something_to_keep(home):
    play()
    stats()
    assert not home.exists()
    play(guesses=["aahed"])
    assert sql(home / "wordglass.db", "PRAGMA user_version") == [(2,)]


@pytest.mark.parametrize(
    ("platform", "env", "folder"),
    [
        ("linux", {}, "/home/a/.local/share/wordglass"),
        ("linux", {"XDG_DATA_HOME": "/data"}, "/data/wordglass"),
        ("darwin", {}, "/home/a/Library/Application Support/wordglass"),
        ("win32", {"LOCALAPPDATA": "/local"}, "/local/wordglass"),
    ],
)
def test_the_data_folder(monkeypatch, platform, env, folder):
    monkeypatch.delenv("WORDGLASS_HOME")
    for name, value in {"HOME": "/home/a", "XDG_DATA_HOME": "", **env}.items():
        monkeypatch.setenv(name, value)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        assert data_folder() == folder


@pytest.mark.parametrize("puzzle", [(), DAY, ("--random",), ("--seed", 3), ("--answer", "crane")])
def test_a_killed_game_resumes_under_its_own_rules(puzzle):
    with Player(*puzzle, "--strict") as player:
        player.send("aahed")
        shown = player.event()
    start, first, second = play(*puzzle, guesses=["aahed"])
    assert start["mode"] == "strict"
    assert first == shown
    assert second["reason"] == "hard-mode"


def test_a_write_is_synced_to_the_disk_itself(home):
    database = Database(str(home), restore=print)

    def pragmas():
        return [list(database.execute(f"PRAGMA {name}")) for name in ("synchronous", "fullfsync")]

    assert database.transaction(pragmas, writes=True) == [[(3,)], [(1,)]]


def test_recovery_takes_a_path_that_is_no_uri(tmp_path):
    folder = tmp_path / os.fsdecode(b"50%25 a?b#c \xff")
    play(guesses=["aahed"], WORDGLASS_HOME=folder)
    overwrite(folder / "wordglass.db", 0, b"oops")
    assert "recovered: 1; lost: 0." in run("stats", WORDGLASS_HOME=f"/{folder}").stderr


def test_hard_mode_can_be_dropped_but_not_taken_up():
    play("--answer", "allow", "--hard", guesses=["lolly"])
    assert guesses_in(play("--answer", "allow", "--normal", guesses=["crane"]))[-1] == "crane"
    done = run("play", "--json", "--answer", "allow", "--hard", stdin="allow\n")
    assert "keeps its rules: normal mode" in done.stderr
    assert "3/6\\n" in done.stdout


def test_a_saved_game_opens_though_the_list_has_lost_its_words(home):
    play(*DAY, guesses=["aahed"])
    sql(
        home / "wordglass.db",
        "UPDATE games SET answers = 'qqqqq', moves = '2026-01-02 guess zzzzq'",
    )
    _, old, new, end = play(*DAY, guesses=["qqqqq"])
    assert old["marks"] == [0, 0, 0, 0, 2]
    assert new["turn"] == 2
    assert end["won"] is True


def test_two_windows_converge_on_one_daily():
    with Player() as one, Player() as two:
        one.send("aahed")
        assert one.event()["turn"] == 1
        two.send("aalii")
        assert [two.event()["guess"], two.event()["guess"]] == ["aahed", "aalii"]
        one.send("aalii", *["aargh"] * 4)  # The same guess in the same row is one guess.
        assert guesses_in([one.event() for _ in range(6)]) == ["aalii"] + ["aargh"] * 4
        two.send("abaca")
        *_, last_guess, end = (two.event() for _ in range(5))
    assert last_guess["guess"] == "aargh"
    assert end["turns_used"] == 6
    assert stats()["daily"]["played"] == len(exported()["games"]) == 1


def test_a_guess_is_judged_by_the_clues_that_the_other_window_found(words):
    answer = words.schedule[1]
    close = next(word for word in words if word != answer and word[:2] == answer[:2])
    with Player(*DAY, "--hard") as one, Player(*DAY) as two:
        one.send(close)
        one.event()
        two.send("zuzim")
        assert two.event()["guess"] == close
        assert two.event()["reason"] == "hard-mode"


def test_guesses_made_while_not_saving_are_kept_once_saving_works_again(home):
    with Player() as one:
        home.write_text("a file where the folder should be")
        one.send("aahed", "aalii")
        assert [one.event()["turn"] for _ in range(2)] == [1, 2]
        home.unlink()
        play(guesses=["aargh"])
        one.send("abaca")
        assert guesses_in([one.event() for _ in range(4)]) == ["aargh", "aahed", "aalii", "abaca"]
    assert guesses_in(play()) == ["aargh", "aahed", "aalii", "abaca"]


def test_a_code_does_not_resume_its_word_under_other_rules():
    play("--answer", "allow", guesses=["lolly"])
    [start] = play("--code", run("challenge", "allow", "--hard").stdout)
    assert start["mode"] == "hard"


def test_a_database_cut_to_nothing_with_no_backup_is_reported(home):
    play(guesses=["aahed"])
    (home / "wordglass.db.backup").unlink()
    os.truncate(home / "wordglass.db", 0)
    assert "wordglass.db is empty" in run("stats").stderr


def test_a_second_window_does_not_take_over_an_open_practice_game():
    with Player("--random") as one:
        one.send("aahed")
        one.event()
        assert guesses_in(play("--random")) == []
    assert guesses_in(play("--random")) == ["aahed"]


@pytest.mark.slow
def test_no_shown_guess_is_lost_in_200_kills(tmp_path, fillers):
    def kill_often(lane):
        chance, folder = random.Random(lane), tmp_path / str(lane)
        for number in range(50):
            date = f"2026-{1 + number // 25:02}-{1 + number % 25:02}"
            guesses = chance.sample(fillers, 99)
            with Player("--date", date, "--turns", 99, WORDGLASS_HOME=folder) as player:
                player.send(*guesses)
                shown = [player.event() for _ in range(chance.randrange(3))]
                time.sleep(chance.random() / 100)
                player.process.kill()
                shown += [json.loads(line) for line in player.process.stdout if line.endswith("\n")]
            done = run("export", WORDGLASS_HOME=folder)
            games = [game for game in json.loads(done.stdout)["games"] if game.get("date") == date]
            kept = [word for game in games for _, _, word in game["moves"]]
            assert kept == guesses[: len(kept)]
            assert len(kept) - len(guesses_in(shown)) in (0, 1)
            assert done.stderr == ""
        return sql(folder / "wordglass.db", "PRAGMA integrity_check")

    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        assert list(pool.map(kill_often, range(4))) == [[("ok",)]] * 4


def test_a_window_that_opens_during_the_first_save_finds_no_fault(home):
    pause = """
import sys
from wordglass.storage import schema
class Paused(tuple):
    def __iter__(self):
        print("creating", flush=True)
        sys.stdin.readline()
        return super().__iter__()
schema.SCHEMA = Paused(schema.SCHEMA)
"""
    with Terminal("play", "--json", command=hooked(pause)) as first:
        first.wait("start").send("aahed\r").wait("creating")
        assert run("stats").stderr == ""
        first.send("\r").wait("marks")
    assert guesses_in(play()) == ["aahed"]


def test_eight_first_writers_say_nothing():
    def write(seed):
        return run("play", "--json", "--seed", seed, stdin="aahed\n").stderr

    with concurrent.futures.ThreadPoolExecutor(8) as pool:
        assert set(pool.map(write, range(8))) == {""}
    assert len(exported()["games"]) == 8


@pytest.mark.slow
def test_eight_writers_at_once(fillers):
    def write(lane):
        mine = fillers[lane * 10 : lane * 10 + 10]
        seen = guesses_in(play(*DAY, "--turns", 80, guesses=mine))
        assert [guess for guess in seen if guess in mine] == mine
        for _ in range(3):
            assert play("--random", guesses=mine)[-1]["turns_used"] == 6
        return seen

    with concurrent.futures.ThreadPoolExecutor(8) as pool:
        views = list(pool.map(write, range(8)))
    final = guesses_in(play(*DAY))
    assert sorted(final) == fillers[:80]
    assert all(view == final[: len(view)] for view in views)
    assert stats()["practice"]["played"] == 24
    assert stats("--turns", 80)["daily"]["played"] == 1


DAMAGE = {
    "text": lambda path: path.write_text("not a database\n" * 99),
    "header": lambda path: overwrite(path, 0, b"\xff" * 100),
    "pages": lambda path: overwrite(path, 4096, b"\xa5" * 20000),
    "cut short": lambda path: os.truncate(path, 6000),
    "lost table": lambda path: sql(path, "DROP TABLE games"),
    "bad row": lambda path: sql(path, "UPDATE games SET moves = x'1b5b324a'"),
    "bad text": lambda path: sql(path, "UPDATE games SET answers = CAST(x'ff' AS TEXT)"),
    "another program's": lambda path: sql(path, "PRAGMA user_version = 0"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
@pytest.mark.slow
def test_a_damaged_database_is_kept_aside_and_play_goes_on(home, damage):
    kept = {}
    for _ in range(2):
        play("--random", guesses=["aahed"])
        damage(home / "wordglass.db")
        damaged = (home / "wordglass.db").read_bytes()
        done = run("play", "--json", "--random", stdin="aalii\n")
        [aside] = set(home.glob("*damaged*")) - set(kept)
        kept[aside] = damaged
        assert str(aside) in done.stderr
        assert guesses_in(play("--random"))[-1] == "aalii"
    assert {path: path.read_bytes() for path in kept} == kept


def test_what_can_be_read_of_a_damaged_database_is_recovered(home):
    for seed in range(3):
        play("--seed", seed, "--turns", 1, guesses=["aahed"])
    sql(home / "wordglass.db", "UPDATE games SET turns = 'oops' WHERE rowid = 2")
    backup = home / "backup.json"
    backup.write_text("good")
    done = run("export", backup)
    assert done.returncode == 1
    assert backup.read_text() == "good"
    assert "Games recovered: 2; lost: 1." in done.stderr
    assert stats("--turns", 1)["practice"]["played"] == 2


@pytest.fixture
def thousand(home, tmp_path):
    """A thousand games with two pages zeroed and no backup, and how many those pages held."""
    write_history(tmp_path / "games.json", 1000)
    run("import", tmp_path / "games.json")
    (home / "wordglass.db.backup").unlink()
    path = home / "wordglass.db"
    pages = pages_of(path, "games")
    lost = 0
    for offset in (pages[2], pages[-3]):
        lost += int.from_bytes(path.read_bytes()[offset + 3 : offset + 5])
        overwrite(path, offset, bytes(4096))
    assert 20 < lost < 60
    return path, lost


def test_every_game_outside_the_damaged_pages_is_recovered_and_the_rest_are_counted(thousand):
    _, lost = thousand
    assert f"Games recovered: {1000 - lost}; lost: {lost}." in run("stats").stderr
    assert len(exported()["games"]) == 1000 - lost


def test_with_the_indexes_damaged_too_the_games_are_recovered_but_not_counted(thousand):
    path, lost = thousand
    for offset in [pages_of(path, index)[1] for index in ("games_by_key", "games_in_order")]:
        overwrite(path, offset, bytes(4096))
    assert f"Games recovered: {1000 - lost}; there may have been more." in run("stats").stderr


@pytest.mark.slow
def test_a_recovery_that_finds_the_disk_full_is_tried_again(home, thousand):
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

    path, lost = thousand
    damaged = path.read_bytes()
    for command in ("stats", "export"):
        done = run(command, preexec_fn=little_room)
        assert done.returncode == 1
        assert "will be recovered" in done.stderr
    assert "Not saving" in run("--json", stdin="aahed\n", preexec_fn=little_room).stderr
    assert f"Games recovered: {1000 - lost};" in run("stats").stderr
    assert run("stats").stderr == ""
    assert [aside.read_bytes() for aside in home.glob("*damaged*")] == [damaged]


def test_a_finished_code_shows_a_person_the_result_and_gives_a_program_a_new_game():
    code = ("--code", "A4J2BKZYW5EMAVMZ")
    play(*code, guesses=["lolly", "allow"])
    assert "You found ALLOW in 2 of 6." in run(*code).stdout
    assert guesses_in(play(*code)) == []


def test_a_newer_database_is_left_untouched(home):
    play(guesses=["aahed"])
    sql(home / "wordglass.db", "PRAGMA user_version = 3")
    before = {path: path.read_bytes() for path in home.iterdir()}
    done = run("play", "--answer", "allow", stdin="lolly\nallow\n")
    assert "You found ALLOW" in done.stdout
    assert done.stderr.count("Not saving") == 1
    assert "newer wordglass" in done.stderr
    for command in (["stats"], ["export"], ["import", FIXTURES / "export-1.json"]):
        assert run(*command).returncode == 1
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_on_a_full_disk_the_game_plays_on_and_old_games_are_safe():
    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    play(*DAY, guesses=["aahed"])
    done = run("play", "--json", *DAY, stdin="aalii\n" * 5, preexec_fn=no_room)
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("Not saving") == 1
    assert '"turns_used": 6' in done.stdout
    assert guesses_in(play(*DAY)) == ["aahed"]


def test_a_read_only_database_is_resumed_and_played_on(home):
    play(*DAY, guesses=["aahed"])
    # Permissions do not stop root, so open it as SQLite does a file that it may not write.
    read_only = hooked(
        "from wordglass.storage import database, files\n"
        "database.connect = lambda path, _: files.connect(path, 'ro')"
    )
    done = run("play", "--json", *DAY, stdin="aalii\n", command=read_only)
    assert "Not saving" in done.stderr
    assert guesses_in(map(json.loads, done.stdout.splitlines())) == ["aahed", "aalii"]
    assert not list(home.glob("*damaged*"))


def test_the_full_screen_says_that_it_is_not_saving(home):
    home.write_text("a file where the folder should be")
    with Terminal("--answer", "allow") as terminal:
        terminal.wait("Not saving").send("lolly\r")
        terminal.wait("Guess 2 of 6").wait("not saving · challenge")


def test_the_version_1_database_opens_whole(home):
    home.mkdir()
    shutil.copy(FIXTURES / "database-1.db", home / "wordglass.db")
    assert exported() == json.loads((FIXTURES / "export-2.json").read_text())
    figures = stats()
    assert figures["daily"]["played"] == 103
    assert figures["practice"]["won"] == 1
    assert guesses_in(play("--date", "2026-01-05")) == ["crane"]
