"""Print what importing each of some files says. It runs on CPython and on MicroPython."""

import json
import sys

from wordglass.core.records.history import import_report, read_history
from wordglass.core.records.keyvalue import KeyValueBackend, Storage
from wordglass.core.records.store import Store

with open(sys.argv[1] + "/files.json") as file:
    today, now, files = json.load(file)

for data in files:
    store = Store(KeyValueBackend(Storage()))
    try:
        history = read_history(data, today, now)
        changed, is_new = store.merge(history)
        print(*import_report(history.size, changed, history.balance, is_new, store.stats))
    except ValueError as error:
        print(error)
