"""Databases, exports and codes of earlier releases, in a terminal."""

import concurrent.futures
import json
import os
import re
import resource
import shutil
import signal
import sqlite3

import pytest
from databases import overwrite, sql
from releases import (
    FORMATS,
    RELEASES,
    assert_reports,
    fixture,
    install_database,
    run_on_the_last_day,
    write_lists,
)
from support import FIXTURES, exported, guesses_in, hooked, play, run

from benchmarks.migration import write_old_database
from wordglass.core.records.history import history_data, read_history
from wordglass.storage.backend import FolderStore
from wordglass.storage.backup import back_up

pytestmark = pytest.mark.slow

LATEST = RELEASES[-1]
# A process that writes past its limit on a file's size is killed by this signal, in mid-write.
KILLED_AT_THE_LIMIT = hooked("import signal; signal.signal(signal.SIGXFSZ, signal.SIG_DFL)")
# Permissions do not stop root, so open it as SQLite does a file that it may not write.
READ_ONLY = hooked(
    "from wordglass.storage import database, files\n"
    "database.connect = lambda path, _: files.connect(path, 'ro')"
)


@pytest.fixture(autouse=True)
def lists(tmp_path, monkeypatch):
    write_lists(tmp_path)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def database(home):
    return install_database(LATEST, home)


def converted_export(release=LATEST):
    return history_data(read_history(fixture(release, "export"), "2026-03-10", 0))


def version_of(path):
    return sql(path, "PRAGMA user_version")[0][0]


def limited_to(size):
    def limit():
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return limit


@pytest.mark.parametrize("release", FORMATS)
def test_a_database_opens_as_its_release_reported_it(home, release):
    database = install_database(release, home)
    assert_reports(fixture(release, "reported")["database"])
    assert exported() == converted_export(release)
    assert version_of(database) == 2
    assert os.listdir(home) == ["wordglass.db"]


@pytest.mark.parametrize("release", FORMATS)
def test_an_export_holds_nothing_that_its_migrated_database_lacks(home, release):
    install_database(release, home)
    count = len(fixture(release, "export")["games"])
    done = run("import", FIXTURES / release / "export.json")
    assert f"Imported 0 games; {count} already here." in done.stdout


@pytest.mark.parametrize("release", RELEASES)
def test_released_codes_open(release):
    for challenge in fixture(release, "reported")["codes"]:
        own_list = ("--words", "fruit.txt") if challenge["list"] == "fruit" else ()
        start, *_, end = play("--code", challenge["code"], *own_list, guesses=[challenge["answer"]])
        assert start["mode"] == challenge["mode"]
        assert start["turns"] == challenge["turns"]
        assert end["won"]


@pytest.mark.parametrize("release", RELEASES)
def test_unfinished_games_resume(home, release):
    install_database(release, home)
    code = fixture(release, "reported")["codes"][1]["code"]
    assert guesses_in(play("--code", code)) == ["planet"]
    assert guesses_in(play("--date", "2026-03-10")) == ["crane"]
    assert guesses_in(play("--seed", 3)) == ["crane"]


def test_a_released_quiz_resumes_under_its_title_with_a_word_added(database, tmp_path):
    (tmp_path / "new.txt").write_text("friend\nbecause\ncat\ndon't\n")
    guesses = "because\ncat\ndont\n"
    done = run_on_the_last_day("quiz", tmp_path / "new.txt", "--title", "Week 3", stdin=guesses)
    assert "word 2 of 4" in done.stdout.splitlines()[0]
    assert "attempt 2\nFound 4 of 4." in done.stdout


def test_a_released_quiz_keeps_its_summaries_without_its_file(database):
    listed = run_on_the_last_day("play", stdin=":history\n").stdout
    [number] = re.findall(r"(\d+)  \S+  week-3 +2 of 3 +attempt 1", listed)
    shown = run_on_the_last_day("play", stdin=f":game {number}\n").stdout
    assert re.search(r"CAT +X/6 +DOG", shown)


def test_a_second_attempt_at_a_quiz_resumes(database):
    shown = run_on_the_last_day("quiz", "week-3.txt", stdin="because\ncat\n").stdout
    assert "word 2 of 3" in shown.splitlines()[0]
    assert "attempt 2" in shown
    assert "1. FRIEND   1/6\n2. BECAUSE  2/6  BALANCE\n3. CAT      1/6" in shown


@pytest.mark.parametrize("is_killed", [False, True], ids=["full disk", "kill"])
def test_a_migration_that_stops_at_any_write_loses_nothing(tmp_path, is_killed):
    write_old_database(tmp_path / "old.db", 100)
    command = KILLED_AT_THE_LIMIT if is_killed else hooked("")

    def stopped_at(size):
        folder = tmp_path / str(size)
        folder.mkdir()
        shutil.copy(tmp_path / "old.db", folder / "wordglass.db")
        done = run("export", command=command, preexec_fn=limited_to(size), WORDGLASS_HOME=folder)
        return done, version_of(folder / "wordglass.db"), FolderStore(str(folder))

    whole, version, _ = stopped_at(10**7)
    assert version == 2
    # The journal is written first, and the file then grows past its size.
    for size in range(0, (tmp_path / str(10**7) / "wordglass.db").stat().st_size, 6000):
        done, version, store = stopped_at(size)
        assert version == 1
        assert done.returncode == (-signal.SIGXFSZ if is_killed else 0)
        assert done.stdout == ("" if is_killed else whole.stdout)
        assert history_data(store.history()) == json.loads(whole.stdout)
        assert store.take_notices() == []


@pytest.mark.parametrize("fault", [{"command": READ_ONLY}, {"preexec_fn": limited_to(0)}])
def test_a_database_that_cannot_be_migrated_is_resumed_and_played_on(database, fault):
    before = database.read_bytes()
    done = run("play", "--json", "--date", "2026-03-10", stdin="aalii\n", **fault)
    assert guesses_in(map(json.loads, done.stdout.splitlines())) == ["crane", "aalii"]
    assert done.stderr.count("Not saving") == 1
    assert database.read_bytes() == before


def test_several_windows_migrate_at_once(home):
    home.mkdir()
    write_old_database(home / "wordglass.db", 500)

    def add_game(seed):
        return run("play", "--json", "--seed", seed, stdin="aahed\n").stderr

    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        assert set(pool.map(add_game, range(4))) == {""}
    assert len(exported()["games"]) == 504


def test_an_old_window_finds_the_new_version_in_the_file_that_it_has_open(database):
    """Every release reads the version in each transaction, and does not save to a newer one."""
    old_window = sqlite3.connect(database)
    assert old_window.execute("PRAGMA user_version").fetchall() == [(1,)]
    run("stats")
    assert old_window.execute("PRAGMA user_version").fetchall() == [(2,)]
    old_window.close()


@pytest.mark.parametrize("is_migrated", [False, True])
@pytest.mark.parametrize("size", [100, 4096])
def test_either_version_is_salvaged_without_its_first_page(database, is_migrated, size):
    if is_migrated:
        run("stats")
    overwrite(database, 0, b"X" * size)
    assert ("lost: 0" in run("stats").stderr) == (size == 100)
    games = exported()["games"]
    assert [game for game in games if "answers" in game] == converted_export()["games"][:-3]
    assert len(games) == (32 if size == 100 else 29)  # Only the first page finds `unknown`.


@pytest.mark.parametrize(
    "garbled", ["turns = 'oops'", "kind = 'da ly'", "kind = 'new', mode = x'ff'"]
)
def test_a_garbled_old_row_costs_only_itself(home, database, garbled):
    sql(database, f"UPDATE games SET {garbled} WHERE answer = 'geese'")
    damaged = database.read_bytes()
    assert "Games recovered: 31; lost: 1." in run("stats").stderr
    assert [path.read_bytes() for path in home.glob("*damaged*")] == [damaged]


@pytest.mark.parametrize("is_migrated", [False, True])
def test_an_old_backup_mends_a_database_of_either_version(home, database, is_migrated):
    install_database(LATEST, home, "wordglass.db.backup")
    if is_migrated:
        run("stats")
    sql(database, "UPDATE games SET turns = 'oops' WHERE list_name = 'week-3'")
    assert "Games recovered: 32; lost: 0." in run("history").stderr
    assert exported() == converted_export()


def test_a_new_backup_keeps_what_only_the_old_one_had(home, database):
    backup = install_database(LATEST, home, "wordglass.db.backup")
    sql(backup, "UPDATE games SET moves = 'rubbish' WHERE answer = 'geese'")
    sql(database, "DELETE FROM games WHERE list_name = 'week-3'")
    run("stats")
    back_up(str(database))
    assert version_of(backup) == 2
    backup.replace(database)
    assert exported() == converted_export()


def test_a_file_that_an_old_release_set_aside_is_recovered(home):
    install_database(LATEST, home, "wordglass.db.damaged-2026-03-10-1.unrecovered")
    assert "Games recovered: 32; lost: 0." in run("stats").stderr
    assert exported() == converted_export()


def test_the_old_backup_of_a_deleted_database_can_be_put_back(home):
    install_database(LATEST, home, "wordglass.db.backup")
    assert "starts afresh" in run("stats").stderr
    [kept] = home.glob("*deleted*")
    kept.rename(home / "wordglass.db")
    assert exported() == converted_export()
