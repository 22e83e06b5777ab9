"""Programs keep a record apart from the person's."""

import pytest
from support import MISSES, guesses_in, play, run, stats

from wordglass.storage.folder import data_folder


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The person's data folder, when WORDGLASS_HOME names none."""
    monkeypatch.delenv("WORDGLASS_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    assert data_folder().startswith(str(tmp_path))
    return tmp_path / data_folder()


def files_in(folder):
    files = [path for path in folder.iterdir() if path.is_file()]
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in files}


def test_a_program_touches_no_file_of_the_persons(folder, tmp_path):
    run("play", "--random", "--language", "es", stdin="perro\n")
    before = files_in(folder)
    (tmp_path / "list.txt").write_text("crane\nslate\n")
    play(guesses=MISSES)
    play("--random", "--hard", "--language", "fr", guesses=["ecole"])
    run("quiz", tmp_path / "list.txt", "--json", stdin="crane\n")
    assert files_in(folder) == before


def test_a_program_resumes_its_own_game_and_not_the_persons(folder):
    run("play", stdin="aalii\n")
    play(guesses=["aahed"])
    assert guesses_in(play()) == ["aahed"]


def test_a_programs_games_can_be_read_in_its_folder(folder):
    play(guesses=MISSES)
    assert stats()["daily"]["played"] == 0
    assert stats(WORDGLASS_HOME=folder / "programs")["daily"]["played"] == 1


def test_as_player_plays_in_the_persons_record(folder):
    play("--as-player", guesses=MISSES)
    assert stats()["daily"]["played"] == 1


@pytest.mark.parametrize("command", ["play", "quiz"])
def test_as_player_needs_json(command, tmp_path):
    (tmp_path / "list.txt").write_text("crane\nslate\n")
    done = run(command, *[tmp_path / "list.txt"] * (command == "quiz"), "--as-player")
    assert done.returncode == 2
    assert "--as-player needs --json" in done.stderr
