"""What the inspector shows at each step, held to the locals of the line that it highlights."""

import random
import re
import sys

import pyte
import pytest

from harness.processes import ROOT
from wordglass.core.game.scoring import MARK_NAMES
from wordglass.core.pages.inspector import EXAMPLES
from wordglass.core.tracing.escapes import explained
from wordglass.core.tracing.values import shown
from wordglass.site.sources import NOT_INSPECTED

GAMES = [
    *EXAMPLES,
    {"name": "eight letters", "secret": "assassin", "keys": "sessions\r"},
    {"name": "strict", "secret": "cynic", "mode": "strict", "keys": "cecum\rcacao\r"},
    {"name": "a moved green", "secret": "cynic", "mode": "hard", "keys": "candy\rspeed\r"},
    {"name": "slips", "secret": "zzzzz", "keys": "Z4\r\x7f_\r\x7f\x1b\x01zzzzz\r\r"},
    {"name": "a repeat", "secret": "erase", "keys": "speed\rspeed\r\r"},
]
LONGEST_SENTENCE = 170


def scenes(inspector, game):
    """Yield each step's scene, its function and line, and the locals once that line has run."""
    inspector.begin(game)
    for number, key in enumerate(game["keys"]):
        inspector.add([key], True)
        run = inspector.playback.run(number)
        for step in range(run.length):
            scene, call = inspector.scene(number, step), run.recording.owners[step]
            position = scene["position"]
            line = position["source"].split("\n")[position["line"] - position["first"]].strip()
            yield scene, run.name(call), line, run.variables(call, step + 1)


def check_passes(scene, line, local):
    panel = scene["panels"]["passes"]
    assert scene["focus"] == "passes"
    assert panel["marks"] == local.get("marks")
    assert dict(panel["unspent"]) == local.get("unspent", {})
    for mark, state in zip(local.get("marks", []), panel["states"], strict=False):
        assert state == MARK_NAMES[mark] or (mark, state) == (0, "plain")
    if (
        line.startswith(("if letter", "if marks", "marks[", "unspent["))
        or panel["place"] is not None
    ):
        word = local["answer" if panel["phase"] == "tally" else "guess"]
        assert word[panel["place"]] == local["letter"]
        assert panel["phase"] == "tally" or panel["place"] == local["place"]
        assert re.search(rf"\b{local['letter'].upper()}\b", scene["says"])
    if line == "marks[place] = PRESENT":
        assert panel["phase"] == "yellows"
        assert panel["states"][local["place"]] == "present"
        assert "yellow" in scene["says"]
    if line == "marks[place] = CORRECT":
        assert panel["phase"] == "greens"
        assert panel["states"][local["place"]] == "correct"
    if line.startswith("if marks"):
        assert (panel["states"][local["place"]] == "absent") == ("grey" in scene["says"])


def check_terms(scene, line, local):
    panel = scene["panels"]["hash"]
    assert scene["focus"] == "hash"
    assert panel["reduced"] == local.get("reduced")
    assert len(panel["terms"]) == local.get("place", -1) + 1
    if panel["terms"]:
        # A row fills as the turn goes on, and never shows what an earlier letter left behind.
        turn = ["for ", "code =", "term:", "total +="]
        done = next((at for at, start in enumerate(turn) if line.startswith(start)), 3)
        done = 3 if "Every letter" in scene["says"] else done
        names = ["place", "letter", "code", "term", "total"][: 2 + done]
        assert panel["terms"][-1] == {name: local[name] for name in names}


def check_entries(scene, line, local):
    panel = scene["panels"]["hash"]
    for name in ("word", "slot", "buckets", "bucket"):
        assert panel[name] == local.get(name)
    assert bool(panel["entries"]) == ("entry" in local)
    for name, value in (panel["entries"] or [{}])[-1].items():
        assert value == local[name]
    if line.startswith("if occup"):
        assert line.split()[1] in panel["entries"][-1]
    assert panel["is_found"] == {"return entry": True, "return None": False}.get(line)


def check_output(scene, _, local):
    panel, output = scene["panels"]["stdout"], "".join(local.get("out", []))
    assert panel["size"] == len(output.encode())
    assert panel["pieces"] == explained(output)[-4:]


CHECKS = {"score": check_passes, "slot_of": check_terms, "diff": check_output}
CHECKS["Dictionary.find"] = check_entries


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["name"])
@pytest.mark.slow
def test_every_panel_agrees_with_the_line_at_every_step(inspector, game):
    met = set()
    for scene, name, line, local in scenes(inspector, game):
        met.add(name)
        listed = {variable: text for variable, text, _ in scene["position"]["locals"]}
        for variable in local:
            if variable != "self" and not variable.isupper():
                assert listed[variable] == shown(local[variable], 36)
        if name in CHECKS:
            CHECKS[name](scene, line, local)
        for buffer in local.keys() & {"self.typed", "self.app.typed"}:
            assert scene["panels"]["input"]["buffer"] == local[buffer]
        if name == "Classic.check":
            assert scene["panels"]["checks"]["guess"] == local["text"]
            assert scene["panels"]["checks"]["is_accepted"] == (line == "return word")
        assert 20 < len(scene["says"]) <= LONGEST_SENTENCE
        assert scene["says"].endswith(".")
    assert met >= {"slot_of", "Dictionary.find", "diff", "Classic.check"}


def test_a_panel_is_empty_until_its_function_begins(inspector):
    order = ["checks", "hash", "passes", "stdout"]
    begun = set()
    for scene, name, _, _ in scenes(inspector, {"secret": "erase", "keys": "speed\r"}):
        begun = set() if name == "Decoder.feed" else begun | {scene["focus"]} & set(order)
        begun -= {"passes"} if name == "Classic.enter" and not scene["panels"]["passes"] else set()
        assert {panel for panel in order if scene["panels"][panel]} == begun


def test_each_function_has_its_source(traced):
    for function in traced.functions:
        lines = (ROOT / "wordglass" / function["path"]).read_text().split("\n")
        for at, text in enumerate(function["source"].split("\n"), function["first"]):
            assert lines[at - 1].strip() == text.strip()


def played(inspector, secret, keys, **more):
    inspector.begin({"secret": secret, **more})
    inspector.add(list(keys), False)
    last = len(keys) - 1
    return [inspector.scene(last, step) for step in inspector.outline(last)["stops"]]


def test_the_sentences_explain_speed_against_erase(inspector):
    said = [scene["says"] for scene in played(inspector, "erase", "speed\r")]
    for sentence in (
        "One more E makes 2 to spend on the guess.",
        "ERASE has no P at all, so it stays grey.",
        "That spends one E and leaves 0, so that no letter pays for two marks.",
        "SPEED against ERASE is marked 1 0 1 1 0: yellow, grey, yellow, yellow, grey.",
    ):
        assert sentence in said


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ("s4", "The buffer still holds S, and the game says why: '4' is not a letter"),
        ("speed\rspeed\r", "You have already tried SPEED."),
        ("erase\r", "which ends the game: You found ERASE in 1 of 6."),
        ("erase\rx", "The game is over, so the character 'x' does nothing"),
        ("erase\r\r", "Enter began it again"),
    ],
)
def test_a_keys_last_sentence_says_what_came_of_it(inspector, keys, says):
    assert says in played(inspector, "erase", keys)[-1]["says"]


def test_a_term_that_is_a_remainder_says_so(inspector):
    said = [scene["says"] for scene in played(inspector, "erase", "phage\r")]
    assert (
        "101 × 26 to the power 4 is too big, so its remainder by 46106600 is the term: 47976."
        in said
    )


@pytest.mark.parametrize("key", ["x", "\x1b[200~x\x1b[201~", "\x1b"])
def test_an_earlier_key_is_replayed_from_just_before_it(inspector, traced, monkeypatch, key):
    inspector.begin({"secret": "erase"})
    inspector.add([*"speed\rspeed", *[key] * 50], False)
    skipped, workbench = [], traced.module("tracing.workbench").Workbench
    skip = workbench.skip
    monkeypatch.setattr(workbench, "skip", lambda *given: skipped.append(skip(*given)))
    inspector.outline(55)
    assert len(skipped) == 1


def test_a_secret_outside_the_list_is_explained(inspector):
    assert "always accepted" in inspector.begin({"secret": "zzzzz"})["says"]
    steps = played(inspector, "zzzzz", "zzzzz\r")
    assert "always accepted" in steps[-1]["says"]
    assert "always accepted" in [step["says"] for step in steps if step["focus"] == "checks"][-1]
    assert steps[-1]["panels"]["checks"]["checks"][-1][1] == "excused"


def test_the_scoring_that_strict_mode_tries_out_is_not_taken_for_the_guess(inspector):
    steps = played(inspector, "cynic", "cecum\rcacao\r", mode="strict")
    assert [step for step in steps if step["panels"]["passes"]] == []
    assert steps[-1]["panels"]["checks"]["rows"] == [["CECUM", "failed"]]


def test_hard_mode_shows_the_check_of_each_row(inspector):
    steps = played(inspector, "cynic", "speed\rblock\rmarch\rcrumb\r", mode="hard")
    rows = steps[-1]["panels"]["checks"]["rows"]
    assert rows == [["MARCH", "passed"], ["BLOCK", "passed"], ["SPEED", "passed"]]


@pytest.mark.parametrize("first", ["", "erase\r"], ids=["playing", "over"])
def test_no_key_needs_a_module_that_the_inspector_is_built_without(inspector, traced, first):
    inspector.begin({"secret": "erase"})
    keys = [*map(chr, range(128)), "\x1b[200~A4J2BKZYW5EMAVMZ\x1b[201~"]
    inspector.add([*first, *(key for key in keys if key not in "\r\n")], True)
    paths = [name.removeprefix(traced.PACKAGE + ".") for name in sys.modules]
    assert [path for path in paths if path.replace(".", "/").startswith(NOT_INSPECTED)] == []


def a_muddled_game(chance):
    words = [
        "speed\r",
        "speed\r\r",
        "erase\r",
        "iihot\r",
        "\x7f" * 5,
        "\r",
        "4",
        "\x01",
        "\x1b",
        "[",
    ]
    keys = [key for word in chance.choices(words, k=14) for key in word]
    keys.insert(chance.randrange(len(keys)), "\x1b[200~geese\x1b[201~")
    return keys


def whole_key(inspector, number):
    outline = inspector.outline(number)
    return [outline] + [inspector.scene(number, stop) | {"output": ""} for stop in outline["stops"]]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_a_replayed_key_is_the_key_as_it_was_typed_and_the_terminal_follows(inspector, seed):
    chance = random.Random(seed)
    keys, screen = a_muddled_game(chance), pyte.Screen(39, 16)
    stream = pyte.Stream(screen)
    game = {"secret": "erase", "mode": ("normal", "hard", "strict")[seed % 3]}

    def look(output):
        stream.feed("\x1b[?7l" + output)
        return [[screen.buffer[y][x] for x in range(39)] for y in range(16)]

    frames, live, words = [look(inspector.begin(game)["output"])], [], []
    for number, key in enumerate(keys):
        words += inspector.add([key], True)
        frames.append(look(inspector.playback.run(number).output()))
        live.append(whole_key(inspector, number))

    look(inspector.begin(game)["output"])
    assert inspector.add(keys, False) == words
    for number in chance.sample(range(len(keys)), len(keys)):
        last = inspector.outline(number)["steps"] - 1
        for step in chance.choices([0, last - 1, last], k=3):
            assert look(inspector.scene(number, step)["output"]) == frames[number + (step == last)]
    for number in chance.sample(range(len(keys)), len(keys)):
        assert whole_key(inspector, number) == live[number]


def test_a_repeat_is_replayed_with_both_of_its_enters(inspector):
    inspector.begin({"secret": "erase"})
    assert inspector.add(list("speed\rspeed\r\rab"), False)[12] == "SPEED"
    assert inspector.scene(13, 0)["panels"]["input"]["buffer"] == ""


def test_the_game_offers_only_keys_that_work(inspector):
    screen = pyte.Screen(39, 16)
    stream = pyte.Stream(screen)
    stream.feed(inspector.begin({"secret": "erase"})["output"])
    footers = [screen.display[-1].strip()]
    for number, key in enumerate("?!\terase\rcqsm\x1b\r"):
        inspector.add([key], True)
        stream.feed(inspector.playback.run(number).output())
        assert "Next puzzle" not in "".join(screen.display)
        footers += [footer for footer in [screen.display[-1].strip()] if footer != footers[-1]]
    playing = "Enter guess   Backspace erase"
    assert footers == [playing, "Enter Play again", playing]
