"""The rolling backup, and recovery from it and from the damaged file together."""

import concurrent.futures
import os
import resource
import time

import pytest
from databases import overwrite, pages_of, sql
from support import Player, Terminal, exported, hooked, play, run, stats

from benchmarks.history import write_history
from wordglass.storage.backend import open_store
from wordglass.storage.backup import back_up

pytestmark = pytest.mark.slow

GAMES = 200
DAY = 86_400


@pytest.fixture
def database(home, tmp_path):
    """A database of imported games."""
    write_history(tmp_path / "games.json", GAMES)
    run("import", tmp_path / "games.json")
    return home / "wordglass.db"


@pytest.fixture
def backup(database):
    return database.with_name("wordglass.db.backup")


def games_in(path):
    return sql(path, "SELECT count(*) FROM games")[0][0]


def make_old(path, seconds=DAY):
    os.utime(path, (time.time() - seconds,) * 2)


def add_game(seed=1, **options):
    return run("play", "--json", "--seed", seed, "--turns", 1, stdin="aahed\n", **options)


def test_an_import_is_backed_up_though_the_backup_is_new(backup, tmp_path):
    write_history(tmp_path / "more.json", 5)
    run("import", tmp_path / "more.json")
    assert games_in(backup) == GAMES + 5


def test_a_new_backup_is_not_made_again_for_a_move(backup):
    add_game()
    assert games_in(backup) == GAMES


@pytest.mark.parametrize("age", [DAY, -DAY])
def test_an_old_backup_is_renewed(backup, age):
    make_old(backup, age)
    add_game()
    assert games_in(backup) == GAMES + 1


@pytest.mark.parametrize("way", [(), ("--plain",), ("--json",)])
def test_a_window_that_is_never_closed_renews_the_backup_day_after_day(backup, way):
    def is_backed_up(guess):
        return sql(backup, f"SELECT 1 FROM games WHERE moves LIKE '%{guess}'")

    with Terminal("play", "--random", *way) as terminal:
        terminal.wait(lambda: "Guess 1" in terminal.text or "start" in terminal.text)
        for guess in ("aahed", "aalii"):
            make_old(backup)
            terminal.send(guess + "\r").wait(lambda guess=guess: is_backed_up(guess))
    assert games_in(backup) == GAMES + 1


STUCK = """
import threading
from wordglass.storage import backup
backup._verify = lambda copy: threading.Event().wait()
"""


def test_play_goes_on_during_a_backup_and_a_kill_then_does_no_harm(home, backup):
    make_old(backup)
    before = backup.read_bytes()
    with Terminal("play", "--random", command=hooked(STUCK)) as terminal:
        terminal.wait("Guess 1").send("aahed\r")
        terminal.wait((home / "wordglass.db.backup.new").exists).send("aalii\r").wait("Guess 3")
    assert backup.read_bytes() == before
    add_game()
    assert games_in(backup) == GAMES + 2
    assert not list(home.glob("*.new"))


def test_a_disk_with_no_room_for_a_copy_keeps_the_old_backup(home, backup):
    no_room = """
import resource
from wordglass.storage import backup
copy = backup._copy
def cramped(*arguments):
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))
    copy(*arguments)
backup._copy = cramped
"""
    make_old(backup)
    before = backup.read_bytes()
    assert add_game(command=hooked(no_room)).stderr == ""
    assert backup.read_bytes() == before
    assert not list(home.glob("*.new")) + list(home.glob("*damaged*"))


def test_several_windows_back_up_at_once(backup):
    make_old(backup)
    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        assert {done.stderr for done in pool.map(add_game, range(4))} == {""}
    assert sql(backup, "PRAGMA integrity_check") == [("ok",)]
    assert games_in(backup) > GAMES


def test_damage_that_only_the_backup_finds_spares_it_and_is_recovered(database, backup):
    make_old(backup)
    before = backup.read_bytes()
    overwrite(database, pages_of(database, "games")[2], bytes(4096))
    add_game()
    assert backup.read_bytes() == before
    assert f"Games recovered: {GAMES + 1}; lost: 0." in run("stats").stderr


@pytest.mark.parametrize(
    "loss",
    [
        "DELETE FROM games",
        "DELETE FROM games WHERE rowid = 7",
        "UPDATE games SET moves = 'rubbish' WHERE rowid = 7",
        "DELETE FROM settings",
    ],
)
def test_the_backup_keeps_what_the_database_has_lost(database, backup, loss):
    sql(database, "INSERT INTO settings VALUES ('theme', 'contrast')")
    back_up(str(database))
    before = exported()
    sql(database, loss)
    back_up(str(database))
    database.write_text("not a database")
    run("stats")
    assert exported() == before


def test_a_damaged_backup_is_replaced(backup):
    backup.write_text("not a database")
    make_old(backup)
    add_game()
    assert games_in(backup) == GAMES + 1


@pytest.mark.parametrize(("offset", "size"), [(0, 4), (16, 4), (60, 4), (0, 100), (0, 4096)])
def test_games_newer_than_the_backup_survive_a_damaged_header(database, offset, size):
    add_game()
    before = exported()
    overwrite(database, offset, b"X" * size)
    lost = "there may have been more." if size > 100 else "lost: 0."
    assert f"Games recovered: {GAMES + 1}; {lost}" in run("stats").stderr
    assert exported() == before


def test_no_four_bytes_of_the_header_cost_a_game(home, monkeypatch, tmp_path):
    play(guesses=["aahed"])
    sound = (home / "wordglass.db").read_bytes()
    for offset in range(0, 100, 4):
        folder = tmp_path / str(offset)
        folder.mkdir()
        (folder / "wordglass.db").write_bytes(sound[:offset] + b"XXXX" + sound[offset + 4 :])
        monkeypatch.setenv("WORDGLASS_HOME", str(folder))
        store = open_store()
        store.save_setting("theme", "contrast")
        assert store.history().size == 1, offset


def test_only_games_that_neither_file_has_are_counted_as_lost(database):
    add_game(1)
    add_game(2)
    sql(database, f"UPDATE games SET turns = 'oops' WHERE rowid IN (1, 2, {GAMES + 1})")
    assert f"Games recovered: {GAMES + 1}; lost: 1." in run("export").stderr


def test_a_database_cut_to_nothing_is_restored(database):
    before = exported()
    os.truncate(database, 0)
    assert f"Games recovered: {GAMES}; there may have been more." in run("stats").stderr
    assert exported() == before


def test_a_database_cut_to_nothing_under_an_open_window_is_restored(database):
    with Player("--random") as player:
        os.truncate(database, 0)
        player.send("aahed")
        player.event()
    assert len(exported()["games"]) == GAMES + 1


def test_a_recovery_from_the_backup_that_finds_the_disk_full_is_tried_again(database):
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    os.truncate(database, 0)
    assert "will be recovered" in run("stats", preexec_fn=little_room).stderr
    assert f"Games recovered: {GAMES};" in run("stats").stderr


def test_several_windows_recover_at_once_and_one_says_so(database):
    overwrite(database, 0, b"XXXX")
    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        errors = [done.stderr for done in pool.map(add_game, range(4))]
    [notice] = filter(None, errors)
    assert f"Games recovered: {GAMES}; lost: 0." in notice
    assert games_in(database) == GAMES + 4


def test_deleting_the_database_starts_afresh_and_can_be_undone(home, database, backup):
    before = exported()
    database.unlink()
    notice = add_game().stderr
    [kept] = home.glob("*deleted*")
    assert f"rename {kept} to wordglass.db" in notice
    assert len(exported()["games"]) == 1
    assert games_in(backup) == 1
    kept.rename(database)
    assert exported() == before


def test_a_bad_byte_in_the_backup_is_not_blamed_on_the_database(database, backup):
    backup.write_bytes(backup.read_bytes().replace(b"CREATE TABLE games", b"CREATE T\xffBLE games"))
    make_old(backup)
    add_game()
    assert run("stats").stderr == ""
    assert games_in(backup) == GAMES + 1


def test_a_garbled_balance_does_not_replace_the_sound_one(home):
    totals = '{"gamesPlayed": 9, "gamesWon": 9, "currentStreak": 1, "maxStreak": 4, "guesses": '
    run(
        "import", "-", stdin=totals + '{"1": 0, "2": 0, "3": 9, "4": 0, "5": 0, "6": 0, "fail": 0}}'
    )
    sql(home / "wordglass.db", "UPDATE balance SET date = 'never'")
    make_old(home / "wordglass.db.backup")
    add_game()
    assert stats()["daily"]["played"] == 9


def test_a_header_that_forbids_writing_is_damage(database):
    content = database.read_bytes()
    database.write_bytes(content[:18] + b"\x55" + content[19:])
    assert "Games recovered: 200" in add_game().stderr
    assert games_in(database) == GAMES + 1


def test_a_page_that_is_cut_short_gives_no_count_of_lost_games(home):
    for seed in range(3):
        add_game(seed)
    os.truncate(home / "wordglass.db", 5000)
    assert "there may have been more" in run("history").stderr


def test_the_backup_is_as_private_as_the_database(database, backup):
    database.chmod(0o600)
    make_old(backup)
    add_game()
    assert backup.stat().st_mode & 0o777 == 0o600
