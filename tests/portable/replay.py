"""Exercise the core and print what it does. CPython and MicroPython must print the same."""

import json
import sys

from wordglass.core.game import codes, puzzles
from wordglass.core.game.dictionary import Dictionary, slot_of
from wordglass.core.records.keyvalue import KeyValueBackend, Storage
from wordglass.core.records.store import Store
from wordglass.core.session.host import Library
from wordglass.core.session.session import Session
from wordglass.core.ui.app import App
from wordglass.core.ui.display import Display
from wordglass.core.ui.front_end import TERMINAL, FrontEnd

TODAY = "2026-12-25"


class Clock:
    ticks = 0

    def today(self):
        return TODAY

    def now(self):
        self.ticks += 1
        return 1798200000000 + self.ticks

    def midnight(self):
        return 1798243200000

    def entropy(self):
        return self.now() * 7919


def replay(case, words):
    storage = Storage()
    flags = {"theme": case["theme"], "mode": case["mode"]}
    session = Session(Store(KeyValueBackend(storage)), Clock(), Library(words), flags)
    app = App(session, session.open(case["request"]), FrontEnd(TERMINAL))
    screen = Display(app, case["depth"], case["size"][0], case["size"][1])
    for chunk in case["input"]:
        keys = screen.decoder.feed(bytes.fromhex(chunk)) if chunk else screen.decoder.lapse()
        effects = [effect for key in keys for effect in screen.press(key)]
        effects = ["ask" if effect[0] == "ask" else " ".join(effect) for effect in effects]
        app.receive([{"event": "tick"}])
        if app.wants_counting:
            app.receive([{"event": "drawn"}])
        print("|".join(effects).encode().hex(), screen.render().hex())
    print("|".join(sorted(storage.texts)).encode().hex())


def choices(words):
    print(len(words), words.answers[:3][-1], list(words)[-1], words.schedule[-1])
    for seed in (0, 7, -7, 10**30):
        word = puzzles.seeded_answer(words, seed)
        code = codes.encode(puzzles.Puzzle("", [word], "hard", 6), words.identity, words.name)
        print(word, slot_of(word), word in words, code, codes.decode(code.lower())[0].answers[0])
    print(puzzles.daily_answer(words, TODAY, TODAY), puzzles.random_answer(words, 2**64 - 1))


def main(folder):
    with open(folder + "/cases.json") as file:
        cases = json.load(file)
    for name in sorted(cases):
        with open(folder + "/" + name + ".pack", "rb") as file:
            words = Dictionary(file.read())
        choices(words)
        for case in cases[name]:
            replay(case, words)
    print("done")


main(sys.argv[1])
