"""Print how each of some texts is read as a list. It runs on CPython and on MicroPython."""

import json
import sys

from wordglass.core.lists.reader import read_text
from wordglass.core.lists.reading import Question

with open(sys.argv[1] + "/texts.json") as file:
    texts = json.load(file)

for text in texts:
    try:
        reading = read_text(text)
        print(json.dumps([reading.entries, reading.left_out]))
    except Question as question:
        print(json.dumps([question.cause, [option.samples for option in question.options]]))
