"""Exercise the core and print what it does. CPython and MicroPython must print the same."""

import json
import sys

from wordglass.core.game import codes, puzzles
from wordglass.core.game.dictionary import Dictionary, slot_of
from wordglass.core.records import history
from wordglass.core.records.record import Record
from wordglass.core.records.settings import with_defaults
from wordglass.core.records.stats import Stats, timing_of
from wordglass.core.session.session import Session
from wordglass.core.ui.app import App
from wordglass.core.ui.screen import Screen

TODAY = "2026-12-25"


def replay(case, words):
    puzzle = puzzles.Puzzle(case["kind"], case["answer"], case["mode"], 6, case["date"])
    record = Record("id", puzzle, words.identity, words.name, 1798200000000, TODAY)
    app = App(Session(record, words, TODAY), with_defaults({"theme": case["theme"]}))
    screen = Screen(app, case["depth"], case["size"][0], case["size"][1])
    for chunk in case["input"]:
        keys = screen.decoder.feed(bytes.fromhex(chunk)) if chunk else screen.decoder.lapse()
        effects = [" ".join(effect) for key in keys for effect in app.press(key)]
        app.tick()
        if app.wants_stats:
            app.show_stats(stats_of(app.session.record).daily)
        print("|".join(effects).encode().hex(), screen.render().hex())


def stats_of(record):
    data = json.loads(json.dumps(history.record_data(record)))
    record = history.read_record(data)
    day, timing = timing_of(record)
    results = [(record.puzzle.kind, record.outcome, day, timing), ("daily", 3, 739974, 0)]
    return Stats(("en", 5, 6), results, TODAY, None)


def facts(words):
    print(len(words), words.answers[:3][-1], list(words)[-1], words.schedule[-1])
    for seed in (0, 7, -7, 10**30):
        word = puzzles.seeded_answer(words, seed)
        code = codes.encode(puzzles.Puzzle("", word, "hard", 6), words.identity, words.name)
        print(word, slot_of(word), word in words, code, codes.decode(code.lower())[0].answer)
    print(puzzles.daily_answer(words, TODAY, TODAY), puzzles.random_answer(words, 2**64 - 1))


def main(folder):
    with open(folder + "/cases.json") as file:
        cases = json.load(file)
    for name in sorted(cases):
        with open(folder + "/" + name + ".pack", "rb") as file:
            words = Dictionary(file.read())
        facts(words)
        for case in cases[name]:
            replay(case, words)
    print("done")


main(sys.argv[1])
