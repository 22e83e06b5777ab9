"""The store's policy, on both backends. test_stats.py holds both to the streaks."""

import json
from functools import partial

import pytest
from games import DAY, EXPORT, game, history

from wordglass.core.records.format import record_data
from wordglass.core.records.history import history_data, read_history
from wordglass.core.records.keyvalue import KeyValueBackend, Storage, name_of
from wordglass.core.records.stats import STANDARD
from wordglass.core.records.store import Store

KEY = f"classic en 5 {DAY}"


def guesses(record):
    return record.words("guess")


def plant(backend, record, **changes):
    """Store a game, and change its fields as another program might."""
    Store(backend).save(record)
    if isinstance(backend, KeyValueBackend):
        text = json.dumps({**record_data(record), **changes}, separators=(",", ":"))
        name = name_of(record).replace(" practice ", f" {changes.get('source', 'practice')} ")
        name = name.replace(" classic ", f" {changes.get('rules', 'classic')} ")
        backend.storage.replace(name, text, [name_of(record)])
        return
    for name, value in changes.items():
        statement = f"UPDATE games SET {name} = ? WHERE id = ?"
        backend.transaction(partial(backend._run, statement, value, record.id), True)


@pytest.fixture
def store(backend):
    return Store(backend())


def test_an_empty_store(store):
    assert store.find(KEY) is None
    assert store.latest() == []
    assert store.settings() == {}
    assert store.history().size == 0
    assert store.stats(STANDARD, DAY).daily.played == 0


def test_a_game_is_saved_only_if_it_follows_from_the_stored_one(store):
    assert store.save(game("crane")) is None
    assert store.save(game("crane", "moist")) is None
    for stale in (game("crane"), game("crane", "lolly"), game("lolly", id="b")):
        assert guesses(store.save(stale)) == ["crane", "moist"]
    assert list(map(guesses, store.history().records)) == [["crane", "moist"]]


def test_another_window_sees_that_something_was_written_once(store, backend):
    other = backend()
    assert not other.changed()
    store.save(game("crane"))
    assert other.changed()
    assert not other.changed()


def test_an_export_goes_in_and_out_whole(store):
    assert store.merge(read_history(EXPORT, DAY, 0)) == (9, True)
    assert store.merge(read_history(EXPORT, DAY, 0)) == (0, False)
    assert history_data(store.history()) == EXPORT
    assert store.stats(STANDARD, DAY).daily.played == 103


def test_merging_keeps_the_longer_copy_and_both_of_two_that_differ(store):
    store.save(game("crane", "moist"))
    assert store.merge(history(game("crane"))) == (0, False)
    assert store.merge(history(game("crane", "moist", "lolly"), game("crane", "slate"))) == (
        2,
        False,
    )
    kept = [["crane", "moist", "lolly"], ["crane", "slate"]]
    assert list(map(guesses, store.history().records)) == kept


@pytest.mark.parametrize("order", [1, -1])
def test_of_several_copies_the_finished_one_begun_first_counts_once(store, order):
    copies = [
        game("crane", id="a", begun=1),
        game("crane", "allow", id="b", begun=10),
        game("allow", id="c", begun=11),
    ]
    for copy in copies[::order]:
        store.merge(history(copy))
    assert store.find(KEY).id == "b"
    assert [record.id for record in store.latest()] == ["b"]
    assert store.stats(STANDARD, DAY).daily.wins == [0, 1, 0, 0, 0, 0]


def test_a_game_counts_before_its_own_beginning_left_behind_in_a_browser():
    storage = Storage()
    for record in (game("crane"), game("crane", "moist")):
        storage.replace(name_of(record), json.dumps(record_data(record)), [])
    assert guesses(Store(KeyValueBackend(storage)).find(KEY)) == ["crane", "moist"]


def test_settings_chosen_here_outlast_an_import(store):
    store.save_setting("theme", "mono")
    store.merge(read_history(EXPORT, DAY, 0))
    assert store.settings() == {**EXPORT["settings"], "theme": "mono"}


def test_the_latest_games_by_source_state_and_page(store):
    for number, source in enumerate(["practice", "challenge", "practice", "daily", "practice"]):
        store.save(
            game("allow" if number == 2 else "crane", id=f"g{number}", source=source, begun=number)
        )
    assert [record.id for record in store.latest()] == ["g4", "g3", "g2", "g1", "g0"]
    assert [record.id for record in store.latest(page=range(2, 4))] == ["g2", "g1"]
    assert [record.id for record in store.latest(("challenge",))] == ["g1"]
    assert [record.id for record in store.latest(("practice",), unfinished=True)] == ["g4", "g0"]
    assert [record.id for record in store.latest(unfinished=True)] == ["g4", "g1", "g0"]


def test_damage_is_set_aside_once_and_the_rest_is_kept(store, backend):
    store.save(game("allow", id="b", source="practice"))
    plant(backend(), game("crane"), answers="\x1b[2J")
    assert store.find(KEY) is None
    [notice] = store.take_notices()
    assert "damaged" in notice
    assert store.save(game("lolly", id="c", begun=5)) is None
    assert [record.id for record in store.history().records] == ["b", "c"]
    assert store.take_notices() == []


@pytest.mark.parametrize(
    ("source", "change"),
    [
        ("daily", {"mode": "fiendish"}),
        ("practice", {"source": "duel"}),
        ("practice", {"rules": "x"}),
    ],
)
def test_a_later_releases_game_is_passed_over_and_kept_untouched(store, backend, source, change):
    later = game("allow", source=source)
    plant(backend(), later, **change)
    assert store.find(later.key) is None
    assert store.latest() == []
    stats = store.stats(STANDARD, DAY)
    assert stats.daily.played == stats.practice.played == 0

    assert store.save(game("crane", "allow", id="b")) is None
    assert store.stats(STANDARD, DAY).daily.wins == [0, 1, 0, 0, 0, 0]
    exported = history_data(store.history())
    assert exported["games"][1:] == [{**record_data(later), **change}]
    assert store.merge(read_history(exported, DAY, 0)) == (0, False)
    assert store.take_notices() == []

    elsewhere = Store(backend("laptop"))
    assert elsewhere.merge(read_history(exported, DAY, 0)) == (2, False)
    assert history_data(elsewhere.history()) == exported
