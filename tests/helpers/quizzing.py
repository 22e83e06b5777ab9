"""Quizzes for the tests, and a window on one."""

from support import FixedClock
from window import Window

from wordglass.core.quiz import links
from wordglass.core.quiz.quiz import Quiz
from wordglass.core.records.keyvalue import KeyValueBackend
from wordglass.core.records.store import Store
from wordglass.core.session.session import Session
from wordglass.hosts.library import BuiltIn


def code_of(*entries, title="Week 3", language="en", options=(), **rules):
    """Return a quiz's code. An entry is a word, or a word and its clue."""
    pairs = [(entry, "") if isinstance(entry, str) else entry for entry in entries]
    return links.encode(Quiz(title, pairs, language, options, **rules))


class Pupil:
    """One pupil's storage and clock, on which any number of windows can be opened."""

    def __init__(self, storage):
        self.storage, self.clock = storage, FixedClock("2026-12-25")

    def open(self, code="", request=None, size=(80, 24)):
        store = Store(KeyValueBackend(self.storage))
        session = Session(store, self.clock, BuiltIn(), {"motion": "off"})
        request = request or {"source": "quiz", "quiz": code}
        return Window(request=request, session=session, size=size)
