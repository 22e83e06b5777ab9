"""Answer the page "Write your own", from inside its sandbox. See web/js/scorer/replies.d.ts."""

import contextlib
import functools
import inspect
import io
import json
import sys
import textwrap
from collections.abc import Callable, Iterator
from typing import Any

from ...checking.check import Checker, Report
from ...checking.functions import FILE, Function, line_of
from ...checking.lookups import Occupants, check_lookup, lookup_in
from ...checking.marks import marks_in, unreadable
from ...checking.pairs import SHAPES
from ...checking.reasons import reason
from ...checking.scorers import Trouble
from ...checking.stepping import MOST_STEPS, Printed, Recording, shown
from ...core.game.dictionary import Dictionary
from ...core.game.scoring import score
from ...core.types import Data

RIGHT_ALONE = "Your marks are right for this pair, when it is the first that your code is given."


class Page:
    """`post` takes each message as JSON. A request's last has its `reply`."""

    def __init__(self, pack: bytes, post: Callable[[str], object]) -> None:
        self._words = Dictionary(pack)
        self._post = post
        sys.stdin = io.StringIO()

    def answer(self, text: str) -> None:
        """Check a `source`, which may be a lookup's, or step through it on some `words`."""
        request = json.loads(text)
        source, is_lookup = request["source"], request["is_lookup"]
        function = lookup_in(source) if is_lookup else Function(source)
        with contextlib.redirect_stdout(Printed()), contextlib.redirect_stderr(Printed()):
            if words := request.get("words"):
                step = self._step_lookup if is_lookup else self._step_scorer
                reply = step(function, *words)
            elif is_lookup:
                reply = check_lookup(function, self._table, self._words)
            else:
                reply = _verdict(self._checker.check(function, self._tell_progress))
        self._post(json.dumps({"reply": reply}))

    @functools.cached_property
    def _checker(self) -> Checker:
        return Checker(self._words.answers)

    @functools.cached_property
    def _table(self) -> Occupants:
        return Occupants(self._words)

    def _tell_progress(self, report: Report) -> None:
        verdict = _verdict(report) if report.wrong else None
        self._post(json.dumps({"progress": report.tried / SHAPES, "verdict": verdict}))

    def _step_scorer(self, function: Function, answer: str, guess: str) -> Data:
        theirs, result = _theirs(function, answer, guess)
        expected, got = score(answer, guess), marks_in(result or "")
        if got:
            why = RIGHT_ALONE if got == expected else reason(answer, guess, got)
        else:
            why = theirs["ending"] if result is None else unreadable(result, function.remedy)
        ours = _ours(score, answer, guess)
        return {"theirs": theirs, "ours": ours, "expected": expected, "got": got, "why": why}

    def _step_lookup(self, function: Function, word: str) -> Data:
        theirs, _ = _theirs(function, self._table, word)
        return {"theirs": theirs, "ours": _ours(Dictionary.find, self._words, word)}


def _verdict(report: Report) -> Data:
    return {
        "is_right": report.is_right,
        "headline": report.headline,
        "notes": report.notes,
        "line": report.trouble and report.trouble.line,
        "words": report.pair,
        "expected": report.expected,
        "got": report.got,
        "command": report.trace_command,
    }


def _theirs(function: Function, *arguments: object) -> tuple[Data, str | None]:
    """Return the run of a student's function, and any result on one line."""
    recording = Recording(lambda code: code.co_filename == FILE)
    run: Data = {"steps": recording.steps, "first_line": 1}
    line = None
    try:
        with contextlib.redirect_stdout(recording.printed):
            loaded = function.load()
        with function.calling():
            result = recording.call(loaded, *arguments)
            if isinstance(result, Iterator):  # A generator's lines have yet to run.
                result = recording.call(list, result)
            run["ending"], line = f"It returns {shown(result)}.", line_of(result)
    except Trouble as trouble:
        run["ending"], run["line"] = trouble.message, trouble.line
    if recording.is_full:
        run["ending"] += f" Only the first {MOST_STEPS:,} steps are here."
    return {**run, "printed": recording.printed.getvalue()}, line


def _ours(function: Callable[..., Any], *arguments: object) -> Data:
    recording = Recording(lambda code: code is function.__code__)
    result = recording.call(function, *arguments)
    return {
        "steps": recording.steps,
        "source": textwrap.dedent(inspect.getsource(function)).rstrip(),
        "first_line": function.__code__.co_firstlineno,
        "ending": f"It returns {shown(result)}.",
        "printed": "",
    }
