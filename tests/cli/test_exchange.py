"""`export` and `import`."""

import copy
import json
import shutil

import pytest
from support import FIXTURES, exported, guesses_in, hooked, play, run, stats

from wordglass.core.records.history import read_history

EXPORT = FIXTURES / "export-2.json"
DAY = ("--date", "2026-01-02")


@pytest.fixture
def sample():
    return json.loads(EXPORT.read_text())


def carry(source, target):
    text = run("export", WORDGLASS_HOME=source).stdout
    assert run("import", "-", stdin=text, WORDGLASS_HOME=target).returncode == 0


def test_an_export_goes_in_and_out_whole_and_twice_changes_nothing(tmp_path, sample):
    assert "Imported 9 games; 0 already here." in run("import", EXPORT).stdout
    assert "Imported 0 games; 9 already here." in run("import", EXPORT).stdout
    assert run("export", tmp_path / "out.json").returncode == 0
    assert json.loads((tmp_path / "out.json").read_text()) == sample


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_an_export_saved_again_by_an_editor(tmp_path, sample, encoding):
    text = json.dumps(sample, indent=1, ensure_ascii=False).replace("\n", "\r\n\r\n")
    (tmp_path / "in.json").write_bytes(text.encode(encoding))
    run("import", tmp_path / "in.json")
    assert exported() == sample


def test_a_file_in_a_legacy_encoding_is_refused_with_the_remedy(sample):
    done = run("import", "-", stdin=json.dumps(sample, ensure_ascii=False).encode("cp1252"))
    assert done.returncode == 1
    assert "save it as UTF-8" in done.stderr


def test_import_and_export_work_beside_an_old_chardet(tmp_path):
    old = hooked("import chardet; chardet.detect = lambda data: {'encoding': 'utf-8'}")
    backup = shutil.copy(EXPORT, tmp_path)
    assert run("import", backup, command=old).returncode == 0
    assert run("export", backup, command=old).returncode == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_consoles_single_quoted_text_as_an_editor_saves_it(sample, encoding):
    text = f"'{json.dumps(sample['balance']['totals'])}'\r\n"
    assert "Starting balance" in run("import", "-", stdin=text.encode(encoding)).stdout


def test_the_longer_copy_of_a_game_wins_in_either_direction(home, tmp_path):
    laptop = tmp_path / "laptop"
    play(*DAY, guesses=["aahed"])
    carry(home, laptop)
    play(*DAY, guesses=["aalii"], WORDGLASS_HOME=laptop)
    carry(home, laptop)
    carry(laptop, home)
    assert len(exported()["games"]) == 1
    assert (
        guesses_in(play(*DAY))
        == guesses_in(play(*DAY, WORDGLASS_HOME=laptop))
        == ["aahed", "aalii"]
    )


@pytest.mark.parametrize("forked", [False, True])
@pytest.mark.slow
def test_a_daily_played_differently_on_two_machines_is_kept_twice_and_counted_once(
    home, tmp_path, words, forked
):
    laptop = tmp_path / "laptop"
    play(*DAY, guesses=["aahed"])
    if forked:
        carry(home, laptop)
    play(*DAY, guesses=["zuzim"] * 6, WORDGLASS_HOME=laptop)
    play(*DAY, guesses=["aalii", words.schedule[1]])
    for _ in range(2):
        carry(laptop, home)
        carry(home, laptop)
    assert len(exported()["games"]) == 2
    assert exported() == exported(WORDGLASS_HOME=laptop)
    assert stats() == stats(WORDGLASS_HOME=laptop)
    assert stats()["daily"]["played"] == 1
    assert stats()["daily"]["distribution"]["3"] == 1


def test_settings_already_chosen_here_are_kept(sample):
    run("import", "-", stdin=json.dumps({**sample, "settings": {"theme": "mono", "new": "x"}}))
    run("import", EXPORT)
    assert exported()["settings"] == {**sample["settings"], "theme": "mono"}


def test_one_bad_game_keeps_the_whole_file_out(home, sample):
    sample["games"][-1]["turns"] = "six"
    done = run("import", "-", stdin=json.dumps(sample))
    assert done.returncode == 1
    assert 'in game 9, "turns" must be a whole number' in done.stderr
    assert not home.exists()


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "is empty"),
        ('{"format": "wordglass", "ver', "not whole JSON"),
        ("[1, 2]", "neither"),
        ("[" * 100_000, "nested too deeply"),
        ('{"format": "wordglass", "version": 3}', "newer wordglass"),
        ('{"gamesPlayed": 3, "gamesWon": 4, "guesses": {}}', '"gamesWon" must be'),
        ('{"legacyStats": null}', "neither"),
    ],
    ids=lambda text: text[:20],
)
def test_other_files_are_refused_with_the_cause(text, why):
    done = run("import", "-", stdin=text)
    assert done.returncode == 1
    assert why in done.stderr


@pytest.mark.parametrize(
    "moves",
    [
        [],
        [["2026-01-01", "guess", "cat"]],
        [["2026-01-01", "guess", "CRANE"]],
        [["2026-02-30", "guess", "crane"]],
        [["2026-01-01", "give-up", ""], ["2026-01-01", "guess", "crane"]],
        [["2026-01-01", "guess", "aahed"]] * 7,
        [["2026-01-01", "cheat", ""]],
    ],
)
def test_moves_that_no_game_could_have(sample, moves):
    sample["games"][0]["moves"] = moves
    with pytest.raises(ValueError, match="in game 1"):
        read_history(sample, "2026-12-25", 0)


def test_no_value_anywhere_can_be_swapped_for_junk_unnoticed(sample):
    def places(node, path=()):
        yield path
        if isinstance(node, dict | list):
            for key in node if isinstance(node, dict) else range(len(node)):
                yield from places(node[key], (*path, key))

    accepted = set()
    for path in list(places(sample))[1:]:
        for junk in (True, -1, 1.5, 10**30, "\x1b[2J", "\x9b", "\ud800", "a b", [[]], "x" * 99):
            if junk == -1 and path[-1] in ("begun", "moved", "at"):
                continue  # It is a time before 1970.
            data = node = copy.deepcopy(sample)
            for key in path[:-1]:
                node = node[key]
            node[path[-1]] = junk
            try:
                read_history(data, "2026-12-25", 0)
                accepted.add(path[0] if path[0] == "settings" else path[-1])
            except ValueError:
                pass
    assert accepted == {"settings"}  # An unknown choice is dropped.


def test_export_replaces_an_export_but_no_other_file(home):
    play(guesses=["aahed"])
    assert [run("export", home / "out.json").returncode for _ in range(2)] == [0, 0]
    for path in (home / "wordglass.db", home / "missing/out.json", home):
        assert run("export", path).returncode == 1
    assert guesses_in(play()) == ["aahed"]


def test_export_keeps_a_file_that_holds_games_which_the_record_lacks(tmp_path, sample):
    backup = tmp_path / "backup.json"
    backup.write_text(json.dumps(sample, indent=1), "utf-16")
    before = backup.read_bytes()
    run("import", "-", stdin=json.dumps({**sample, "games": sample["games"][2:]}))
    done = run("export", backup)
    assert done.returncode == 1
    assert f"holds 2 games that your record lacks. Run 'wordglass import {backup}'" in done.stderr
    assert backup.read_bytes() == before
    run("import", backup)
    play("--date", "2026-01-05", guesses=["aahed"])  # A game that has gone on lacks nothing.
    assert run("export", backup).returncode == 0


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"games": []}, "a starting balance"),
        ({"balance": None, "games": [{"id": "1", "rules": "duel"}]}, "1 game that"),
        ({"version": 3}, "not an export that can be read"),
    ],
)
def test_export_keeps_whatever_else_it_could_not_write_again(tmp_path, sample, change, says):
    (tmp_path / "backup.json").write_text(json.dumps({**sample, **change}))
    assert says in run("export", tmp_path / "backup.json").stderr


def test_a_later_releases_games_pass_through_untouched(sample):
    sample["games"] += [
        {**sample["games"][0], "id": "a", "mode": "fiendish", "date": "2026-01-09"},
        {"id": "b", "rules": "duel", "place": [3, 10], "moves": [["2026-01-09", "skip", ""]]},
    ]
    assert "Imported 11 games; 0 already" in run("import", "-", stdin=json.dumps(sample)).stdout
    assert "Imported 0 games; 11 already" in run("import", "-", stdin=json.dumps(sample)).stdout
    assert exported() == sample
    assert stats()["daily"]["played"] == 103
