"""Many copies of one daily: which are kept, and that the work is in proportion to their number."""

import cProfile
import itertools
import json
import random

import pytest
from browsing import ONLINE_ONLY
from games import DAY, EXPORT, game, history
from playwright.sync_api import expect

from wordglass.cli.commands.export import _check_replaceable
from wordglass.core.records.copies import MoveTree, longest
from wordglass.core.records.format import record_data
from wordglass.core.records.history import history_data
from wordglass.core.records.stats import STANDARD
from wordglass.core.records.store import Store

WORDS = ["z" + "".join(letters) for letters in itertools.product("abcdef", repeat=4)]
COPIES = {
    "identical": lambda number: record_data(game("crane", "allow")),
    "other games": lambda number: record_data(game("crane", "allow", id=f"g{number}")),
    "forks": lambda number: record_data(game(WORDS[number], "allow")),
    "beginnings": lambda number: record_data(game(*[WORDS[number // 4]] * (number % 4 + 1))),
    "unknown": lambda number: record_data(game(WORDS[number])) | {"mode": "fiendish"},
}
COUNT_READS = """window.reads = 0;
const getItem = Storage.prototype.getItem;
Storage.prototype.getItem = function (key) { reads++; return getItem.call(this, key); };"""


def random_copy(chance):
    hints = [[DAY, "hint", "count"]] * chance.randrange(3)
    guesses = [[DAY, "guess", chance.choice(WORDS[:2])] for _ in range(chance.randrange(3))]
    mode, moved = chance.choice(["normal", "hard"]), chance.randrange(4)
    moves = hints + guesses or [[DAY, "hint", "count"]]
    return game(id=chance.choice("ab"), moves=moves, mode=mode, moved=moved)


def test_the_tree_agrees_with_comparing_each_pair():
    chance = random.Random(0)
    for _ in range(300):
        copy, *others = [random_copy(chance) for _ in range(8)]
        assert MoveTree(others).covers(copy) == any(map(copy.leads_to, others))


def test_a_copy_is_dropped_only_for_one_that_it_leads_to():
    chance = random.Random(0)
    for _ in range(300):
        copies = [random_copy(chance) for _ in range(8)]
        kept = longest(copies)
        assert all(any(map(copy.leads_to, kept)) for copy in copies)
        assert not any(one.leads_to(other) for one, other in itertools.permutations(kept, 2))


@pytest.mark.parametrize("kind", COPIES)
@pytest.mark.slow
def test_twice_the_copies_take_twice_the_work(backend, tmp_path, kind):
    def calls_for(count):
        store, path = Store(backend(f"with {count}")), tmp_path / f"{count}.json"
        copies = history(*map(COPIES[kind], range(count)))
        path.write_text(json.dumps(history_data(copies)))
        with cProfile.Profile() as profile:
            store.merge(copies)
            store.stats(STANDARD, DAY)
            store.latest()
            _check_replaceable(str(path), store.history())
            assert store.merge(copies) == (0, False)
        return sum(entry.callcount for entry in profile.getstats())

    calls_for(1)  # The first run also imports modules.
    assert calls_for(200) < 2.1 * calls_for(100)


def test_a_later_releases_games_are_not_compared_each_with_every_other():
    comparisons = []

    class Data(dict):
        def __eq__(self, other):
            comparisons.append(other)
            return super().__eq__(other)

    games = [Data(COPIES["unknown"](number)) for number in range(100)]
    assert len(history(*games).unknown_besides([Data(data) for data in games[:50]])) == 50
    assert len(comparisons) <= len(games)


def test_a_later_releases_game_is_the_same_whatever_the_order_of_its_fields():
    ours = {"id": "a", "rules": "duel", "place": {"word": 3, "of": 10}}
    theirs = {"place": {"of": 10, "word": 3}, "rules": "duel", "id": "a"}
    assert history(theirs).unknown_besides([ours]) == []
    assert history(ours, theirs).unknown_besides([]) == [ours]


def test_a_page_does_not_read_the_copies_again_for_each_part_of_a_file(visitor, site, tmp_path):
    games = [COPIES[kind](number) for number in range(160) for kind in ("forks", "unknown")]
    (tmp_path / "copies.json").write_text(json.dumps({**EXPORT, "games": games}))
    page = visitor(script=COUNT_READS, **ONLINE_ONLY).open(site)
    page.set_input_files("#import-file", tmp_path / "copies.json")
    expect(page.locator("#transfer-status")).to_contain_text("Imported 320 games; 0 already here.")
    assert page.evaluate("reads") < len(games)
