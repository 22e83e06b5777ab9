"""Print all that the inspector says. CPython and MicroPython must print the same JSON."""

import json
import sys

from wordglass.core.game.dictionary import Dictionary
from wordglass.core.lessons.comparison import MISTAKES
from wordglass.core.lessons.guided import LESSONS
from wordglass.core.pages.inspector import EXAMPLES, Inspector
from wordglass.core.session.host import Library

ODD_KEYS = ["é", "\x1b", "\x01", "\x1b[200~aa hed\x1b[201~", "\r", "\x7f", "_"]
GAMES = [(example, list(example["keys"])) for example in EXAMPLES]
GAMES.append(({"secret": "cynic", "mode": "strict"}, list("cecum\rcacao\r")))
GAMES.append(({"secret": "zzzzz"}, list("zzzzz\r\r") + ODD_KEYS))


class Bridge:
    def __init__(self, folder):
        with open(folder + "/functions.json") as file:
            self.site = {"functions": json.load(file), "samples": {}}
        with open(folder + "/english.pack", "rb") as file:
            self.library = Library(Dictionary(file.read()))


def say(value):
    print(json.dumps(value))


def main(host):
    for game, keys in GAMES:
        say(host.begin(game))
        for number, key in enumerate(keys):
            say(host.add([key], True))
            say(host.tree(number))
            outline = host.outline(number)
            say(outline)
            is_plain = number and (key != "\r" or "name" not in game)
            for step in outline["stops"] if is_plain else range(outline["steps"]):
                scene = host.scene(number, step)
                scene["position"].pop("source")
                say(scene)
    for lesson in LESSONS:
        host.begin(lesson)
        host.add(list(lesson["keys"]), False)
        say([host.part(lesson["name"], number) for number in range(len(lesson["parts"]))])
    for mistake in MISTAKES:
        compared = host.compare(mistake["name"], *mistake["examples"][0])
        say([compared] + [host.compared(step) for step in range(compared["steps"])])


main(Inspector(Bridge(sys.argv[1])))
