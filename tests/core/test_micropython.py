"""The portable core writes the same bytes on CPython and on MicroPython's WebAssembly build."""

import json
import random
import re
import shutil
import sys
import unicodedata

import pytest
from support import run

from harness.processes import ROOT
from wordglass.core.records.settings import CHOICES
from wordglass.site.sources import traced_sources
from wordglass.wordlists.packing import build_pack

pytestmark = pytest.mark.slow

PORTABLE = ROOT / "tests/portable"
FOREIGN = ["añejo", "größe", "ısrar", "λόγοσ", "voilà", "école"]
KEYS = [
    "\r",
    "\x7f",
    "?",
    "\t",
    "!",
    "n",
    "c",
    "s",
    "4",
    "漢",
    "\x1b[B",
    "\x1b[C",
    "\x1b[1;5C",
    "\x1b",
]
# Escape follows each. The first two close the stats and open the menu.
MENU_TOUR = ["", "", "e<<\x1b[A>", "h\x1b[B", "l", "r\x1b[C", "s\x1b[C", "mallow\r", "o#X\r"]
JUNK = [b"\xff", b"\xc0\xaf", b"\xed\xa0\x80", "\x1b[200~à b\n\x1b[201~".encode()]


def cases(chance, words, count):
    for number in range(count):
        answer = chance.choice(words)
        data = b""
        for _ in range(12):
            word = chance.choice([*words, words[0][::-1]])
            word = chance.choice([word, word.upper(), unicodedata.normalize("NFD", word)])
            data += chance.choice([(word + "\r").encode()] * 4 + [chance.choice(JUNK)])
            data += chance.choice([b"", b"", chance.choice(KEYS).encode(), b"\x15"])
        data += b"\t\t\x15" + answer.encode() + b"\r!ycs"
        chunks = []
        while data:  # cut anywhere; an empty chunk stands for a pause
            size = chance.randrange(6)
            chunks.append(data[:size].hex())
            data = data[size:]
        for keys in MENU_TOUR:
            chunks += [keys.encode().hex(), "", "1b", ""]
        yield {
            "request": {"source": "daily" if number % 2 else "challenge", "answer": answer},
            "mode": CHOICES["mode"][number % 3],
            "theme": CHOICES["theme"][number % 4],
            "depth": chance.choice([0, 4, 8, 24]),
            "size": chance.choice([(80, 24), (30, 12), (45, 40), (120, 40), (10, 5)]),
            "input": chunks,
        }


def variant_cases(words):
    """Each plays its rules to the end, and then looks at its result, its stats and its history."""
    first, second = words[:2]
    plays = {
        "boards-2": f"{first}\r//{second}\r!y",
        "sequence-4": f"{second}\r/{first}\r!y",
        "adversary": f"{first}\r{second}\r!y",
        "elsewhere": f"{first}\rbybbb\r\x1b[A\rbbbbb\r{second}\r=!y",
    }
    for number, (rules, keys) in enumerate(plays.items()):
        chunks = [key.encode().hex() for key in re.findall(r"(?s)\x1b\[A|.", keys + "xcs")]
        for keys in ("", "", "b", "h"):
            chunks += [keys.encode().hex(), "", "1b", ""]
        request = {"source": "practice", "rules": rules}
        yield {"request": request, "mode": "normal", "theme": "default", "depth": 24} | {
            "size": [(80, 24), (37, 17)][number % 2],
            "input": chunks,
        }


def test_the_same_keystrokes_give_identical_bytes(tmp_path):
    folder = tmp_path / "data"
    folder.mkdir()
    shutil.copy(ROOT / "wordglass/wordlists/packs/en-5.pack", folder / "english.pack")
    lists = dict.fromkeys(["guesses", "answers", "dailies"], FOREIGN)
    (folder / "foreign.pack").write_bytes(build_pack(identity="0f1e2d3c", name="mêlée", **lists))
    chance = random.Random(6)
    english = ["allow", "lolly", "cynic", "cecum", "candy", "erase", "speed", "phage"]
    both = {"english": [*cases(chance, english, 12)], "foreign": [*cases(chance, FOREIGN, 12)]}
    both["english"] += variant_cases(english)
    both["foreign"] += variant_cases(FOREIGN)
    (folder / "cases.json").write_text(json.dumps(both))

    cpython = run(PORTABLE / "replay.py", folder, command=[sys.executable])
    wasm = run(PORTABLE / "replay.py", folder, command=["node", PORTABLE / "micropython.mjs"])
    assert wasm.stderr == ""
    assert wasm.returncode == 0
    assert cpython.stdout.endswith("done\n")
    for text in ("🟩🟩", "mode:", "streak", "Settings", "History", "November", "mistyped", "Send"):
        assert text.encode().hex() in cpython.stdout
    for text in ("on 4 boards in sequence", "still fitted", "Which marks", "More games"):
        assert text.encode().hex() in cpython.stdout
    assert wasm.stdout.splitlines() == cpython.stdout.splitlines()


def test_the_inspector_tells_the_same_story_at_every_step(tmp_path):
    sources, functions = traced_sources()
    for path, text in sources.items():
        (tmp_path / "wordglass" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "wordglass" / path).write_text(text)
    (folder := tmp_path / "data").mkdir()
    shutil.copy(ROOT / "wordglass/wordlists/packs/en-5.pack", folder / "english.pack")
    (folder / "functions.json").write_text(json.dumps(functions))
    script = shutil.copy(PORTABLE / "inspecting.py", tmp_path)  # beside the copy, to import that

    cpython = run(script, folder, command=[sys.executable])
    node = ["node", PORTABLE / "micropython.mjs"]
    wasm = run(script, folder, tmp_path / "wordglass/core", command=node)
    assert cpython.stderr == ""
    assert wasm.stderr == ""
    ours, theirs = ([*map(json.loads, done.stdout.split("\n")[:-1])] for done in (cpython, wasm))
    assert len(ours) > 5000
    assert '["returns", "True", true]' in wasm.stdout
    for expected, found in zip(ours, theirs, strict=True):
        assert found == expected
