"""Converting a game of format 1."""

import json

import pytest
from games import EXPORT
from releases import fixture
from support import FIXTURES

from wordglass.core.pages.migration import Migration
from wordglass.core.records.format import is_unknown, read_record, record_data
from wordglass.core.records.history import history_data, read_history
from wordglass.core.records.keyvalue import KeyValueBackend, Storage
from wordglass.core.records.record import quiz_game_id, quiz_list_id
from wordglass.core.records.store import Store
from wordglass.core.records.version1 import converted


def old_game(release, answer):
    games = fixture(release, "export")["games"]
    return next(game for game in games if game.get("answer") == answer)


def hints_of(game):
    return [move[2:] for move in converted(game)["moves"] if move[1] == "hint"]


def test_the_first_sample_becomes_the_second():
    old = json.loads((FIXTURES / "export-1.json").read_text())
    assert history_data(read_history(old, "2026-12-25", 0)) == EXPORT


def test_repeated_counts_become_the_hints_that_were_shown():
    """What was shown is under "hints" in the fixture's reported.json."""
    assert hints_of(old_game("3edc5ee", "geese")) == [
        ["count"],
        ["letter", {"letter": "g", "count": 1}],  # The word has the letter G.
        ["place", {"letter": "g", "place": 0}],  # Letter 1 is G.
        ["words"],
        ["best"],
        ["count"],
        ["letter", {"letter": "e", "count": 2}],  # The word has another E.
        ["place", {"letter": "e", "place": 1}],  # Letter 2 is E.
        ["count"],
        ["letter", {}],  # You know all of its letters.
    ]


def test_the_first_release_told_no_letters():
    turn = [["count"], ["words"], ["best"]]
    assert hints_of(old_game("21fe677", "geese")) == turn + turn + turn[:2]


def test_each_point_of_an_old_game_leads_to_the_next():
    game = old_game("3edc5ee", "geese")
    whole = read_record(converted(game))
    for count in range(1, len(game["moves"])):
        assert read_record(converted({**game, "moves": game["moves"][:count]})).leads_to(whole)


def test_a_quiz_word_says_that_it_is_one():
    game = converted(old_game("3edc5ee", "cat"))
    assert game["source"] == "quiz"
    assert game["quiz"] == {"title": "week-3", "edition": "59248593", "attempt": 1}
    assert game["list"] == [quiz_list_id("week-3"), "week-3"]
    assert game["id"] == quiz_game_id("59248593", 1, "cat")


@pytest.mark.parametrize("change", [{"kind": "duel"}, {"kind": "quiz"}, {"mode": "blind"}])
def test_a_game_that_was_unknown_stays_so_with_all_its_fields(change):
    game = old_game("3edc5ee", "geese") | change
    assert is_unknown(converted(game))
    assert converted(game).items() >= game.items()


@pytest.mark.parametrize("answer", ["geese", "cat"])
def test_junk_in_any_field_is_refused(answer):
    game = old_game("3edc5ee", answer)
    for name in game:
        for junk in (True, 1.5, "a b", [[]], [["a", "hint"]], {}):
            with pytest.raises(ValueError, match=r"must|only|a move"):
                read_record(converted({**game, name: junk}))


def test_a_browsers_unreadable_game_is_left_for_the_store_to_report():
    storage = Storage()
    old = ("game en 5 2026-03-01 daily 6 3 0 1 0badf00d", "{oops")
    [entry] = Migration(storage).convert([old])
    storage.replace(*entry)
    store = Store(KeyValueBackend(storage))
    assert store.find("classic en 5 2026-03-01") is None
    assert "damaged" in store.take_notices()[0]
    assert list(storage.texts.values()) == ["{oops"]


def test_a_sound_game_that_an_old_tab_set_aside_is_brought_back():
    stored = fixture("3edc5ee", "storage")
    key = next(key for key in stored if " q59" in key)
    name = key.removeprefix("wordglass/1/")
    storage = Storage()
    [entry] = Migration(storage).convert([(f"damaged 0 {name}", stored[key])])
    storage.replace(*entry)
    [record] = Store(KeyValueBackend(storage)).latest()
    assert record_data(record) == converted(json.loads(stored[key]))


@pytest.mark.parametrize(("at", "is_taken"), [(0, False), (2 * 10**12, True)])
def test_an_old_tabs_balance_replaces_only_an_earlier_one(at, is_taken):
    storage, ours = Storage(), EXPORT["balance"]
    storage.replace("balance", json.dumps(ours), [])
    theirs = json.dumps({**ours, "at": at, "totals": ours["totals"] | {"maxStreak": 31}})
    [entry] = Migration(storage).convert([("balance", theirs)])
    assert entry == (("balance", theirs, []) if is_taken else None)
