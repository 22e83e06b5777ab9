"""The hash bench's figures are those of a plain table, and its page's claims are true."""

import math
from collections import Counter
from types import SimpleNamespace

import pytest

from harness.processes import ROOT
from wordglass.core.game.dictionary import BASE, SLOTS, SUM_MODULUS, slot_of
from wordglass.core.lessons.hash_bench import factors_of, random_chains
from wordglass.core.lessons.samples import sample
from wordglass.core.pages.hashes import HashBench

CODES = range(ord("a"), ord("z") + 1)


@pytest.fixture(scope="module")
def bench(words):
    return HashBench(SimpleNamespace(library=SimpleNamespace(words=lambda *_: words)))


def let_in(bench):
    while (count := bench.let_in()) is None:
        pass
    return count


def sum_of(word, base=BASE):
    return sum(ord(letter) * base**place for place, letter in enumerate(word))


def bucket_of(total, size, via_slots):
    return total % SUM_MODULUS % (SLOTS if via_slots else SUM_MODULUS) % size


def strings_in(chains, size, base, via_slots):
    """Count by hashing every sum that five letters can have."""
    sums = {0: 1}
    for place in range(5):
        longer = Counter()
        for total, strings in sums.items():
            for code in CODES:
                longer[total + code * base**place] += strings
        sums = longer
    return sum(n for total, n in sums.items() if bucket_of(total, size, via_slots) in chains)


@pytest.mark.parametrize(("size", "base"), [(1, 2), (13, 1), (SLOTS, 1), (129, 3), (2_003, 4)])
def test_a_table_is_the_plain_one(bench, words, size, base):
    report = bench.show(str(size), str(base), False)
    buckets = {word: bucket_of(sum_of(word, base), size, False) for word in words}
    chains = Counter(buckets.values())
    assert report["used"][0] == len(chains)
    assert report["longest"][0] == chains[report["fullest"]] == max(chains.values())
    chain = [word for word in words if buckets[word] == report["fullest"]]
    assert report["chain"] == sorted(map(words.censored, chain[:30]), key=lambda word: "*" in word)
    for low, end, found, _ in report["lengths"][1:]:
        assert found == sum(low <= length < (end or math.inf) for length in chains.values())
    assert sum(row[2] for row in report["lengths"]) == size
    assert sum(row[3] for row in report["lengths"]) == pytest.approx(size)
    for picture in (report["picture"], report["closeUp"]):
        first, last, width = picture["first"], picture["last"], picture["width"]
        bars = Counter((at - first) // width for at in buckets.values() if first <= at <= last)
        assert picture["bars"] == [bars[bar] for bar in range((last - first) // width + 1)]
    assert let_in(bench) == strings_in(chains, size, base, False) - len(words)


@pytest.mark.parametrize("via_slots", [False, True])
def test_the_count_is_exact_where_the_moduli_wrap(bench, words, via_slots):
    """In base 26 each string has a sum of its own, and they are consecutive."""
    size = 30_011
    bench.show(str(size), "26", via_slots)
    is_taken = bytearray(size)
    for word in words:
        is_taken[bucket_of(sum_of(word), size, via_slots)] = 1
    slots = SLOTS if via_slots else SUM_MODULUS
    by_slot = (is_taken * (slots // size + 1))[:slots]
    by_sum = (by_slot * (SUM_MODULUS // slots + 1))[:SUM_MODULUS]
    accepted = by_sum.count(1, sum_of("aaaaa"))
    accepted += by_sum.count(1, 0, sum_of("zzzzz") - SUM_MODULUS + 1)
    assert let_in(bench) == accepted - len(words)


def test_our_settings_give_the_real_table_and_the_mistakes_rate(bench, words):
    ours, packed = bench.presets()[:2]
    report = bench.show(str(ours["size"]), str(ours["base"]), ours["via"])
    assert report["used"][0] == len({slot_of(word) for word in words})
    count, drawn = let_in(bench), sample("slot", words)
    expected = drawn["tried"] * count / 26**5
    assert abs(drawn["wrong"] - expected) < 2 * math.sqrt(expected)

    real = bench.show(str(packed["size"]), str(packed["base"]), packed["via"])
    starts, close = words.pack.starts, real["closeUp"]
    chains = [starts[bucket + 1] - starts[bucket] for bucket in range(words.pack.buckets)]
    assert close["bars"] == chains[close["first"] : close["last"] + 1]
    assert real["longest"][0] == max(chains)
    assert real["used"][0] == len(chains) - chains.count(0)


def test_the_page_states_the_real_figures_of_the_moduli(bench, words):
    def steps(size):
        return f"{bench.show(str(size), '26', True)['comparisons'][0]:.2f}"

    def count(size):
        bench.show(str(size), "26", False)
        return let_in(bench)

    page, buckets = (ROOT / "web/hashes.html").read_text("utf-8"), words.pack.buckets
    for claim in (
        f"sum % {SUM_MODULUS} % {SLOTS} % {buckets}",
        f"so {2**31 // SUM_MODULUS} terms",
        f"from {sum_of('aaaaa'):,} for AAAAA to {sum_of('zzzzz'):,}",
        f"{SUM_MODULUS - sum_of('aaaaa'):,} more",
        f"{count(SLOTS):,} non-words",
        f"half of the {len(words):,} words",
        f"{buckets:,} is {' × '.join(map(str, factors_of(buckets)))}",
        f"takes {steps(buckets)} steps",
        f"6,397</a> it takes {steps(6397)}",
    ):
        assert claim in page
    assert count(26**5) == 0


def test_a_rude_word_is_not_spelt(bench):
    assert "A****" in bench.show(str(SLOTS), "1", False)["chain"]


def test_a_random_hash_is_binomial():
    plain = [5 * math.comb(9, n) * 0.2**n * 0.8 ** (9 - n) for n in range(10)]
    assert random_chains(9, 5) == pytest.approx(plain)


@pytest.mark.parametrize("text", ["", "0", "-3", "2.5", "1,5", ",100", "1e3", "١٢", "16777217"])
def test_a_bad_size_is_refused(bench, text):
    with pytest.raises(ValueError, match="The size must be a whole number from 1 to 16,777,216"):
        bench.show(text, "26", False)


def test_thousands_may_be_set_off(bench):
    report = bench.show(" 16,777,216 ", "1 000 000", False)
    assert report["size"] == 2**24
    assert report["base"] == 10**6
