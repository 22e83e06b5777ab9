"""Give a scorer every pair, and find out what is wrong with it."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, product

from ..core.game.scoring import score
from ..core.lessons.samples import SCORERS, SECRET_STRIDE
from ..core.types import Marks
from .marks import marks_in, unreadable
from .pairs import SHAPES, Pair, Pairs
from .reasons import reason
from .scorers import OutOfStep, Scorer, Silent, Trouble, Unusable

PROGRESS_STEP = 500  # pairs
FIRST_FEW = 30
PROOF = (
    "There was one for each way in which the letters of two five-letter words can be equal. If it "
    "only compares letters with each other, that is a proof that it is right on all such words."
)
STATE = (
    "This pair passes alone, but fails after others, so state is left over between calls. "
    "Look for a global, a static or a default argument that is never reset, or an array "
    "that is never initialised."
)
MISTAKES = {
    "one-pass": "a yellow for every copy. It asks whether the answer has a letter, not how many",
    "greens": "forgetting the greens. The second pass does not skip what is green already",
}
AT_THE_END = "All its marks are right, but it goes wrong at the end of its input."
WITHOUT_PAIRS = (
    "It also goes wrong when it is given no pairs at all, so look at how it starts and ends."
)
ENDING_IN_C = "In C, loop while scanf returns 2, not until feof, and return 0 from main."
CAPITALS = "It seems to expect small letters, but both words are given in capitals."
SWAPPED = "It would be right with the two words swapped. The answer comes first, then the guess."


@dataclass
class Report:
    """What a check has found so far. `pair` is the simplest that fails, or the one at fault."""

    tried: int = 0
    wrong: int = 0
    pair: Pair | None = None
    expected: Marks | None = None
    got: Marks | None = None
    mistake: str | None = None  # its name, as `trace --mistake` takes it
    trouble: Trouble | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def is_right(self) -> bool:
        """Whether nothing has gone wrong."""
        return not self.wrong and not self.trouble

    @property
    def headline(self) -> str:
        """The verdict of a finished check."""
        if self.trouble and self.pair:
            return "It failed on the answer {} with the guess {}.".format(*self.pair)
        if self.trouble:
            return AT_THE_END if self.tried else "It could not be run."
        if self.wrong:
            return f"Wrong on {self.wrong:,} of {self.tried:,} pairs."
        return f"Right on all {self.tried:,} pairs."

    @property
    def trace_command(self) -> str:
        """The command that shows our code at work on the pair, or ""."""
        if not self.pair or not self.got:
            return ""
        command = "wordglass trace {} {}".format(*map(str.lower, self.pair))
        return f"{command} --mistake {self.mistake}" if self.mistake else command


class Checker:
    """Checks any number of scorers. `secrets` are the words of which real pairs are made."""

    def __init__(self, secrets: Sequence[str]) -> None:
        self._pairs = Pairs(secrets)
        self._sampled = [word.upper() for word in secrets[::SECRET_STRIDE]]

    def check(self, scorer: Scorer, watch: Callable[[Report], None] = lambda _: None) -> Report:
        """Return the verdict. `watch` is told of the progress, and at once of the first failure."""
        report, results = Report(), []
        try:
            with contextlib.closing(scorer.lines(self._pairs)) as lines:
                for line, pair in zip(lines, self._pairs, strict=True):
                    results.append((pair, _marks(line, scorer)))
                    is_first_failure = _count(report, *results[-1])
                    if is_first_failure or report.tried % PROGRESS_STEP == 0:
                        watch(report)
        except Trouble as trouble:
            return self._troubled(scorer, trouble, report)
        if report.pair is None:
            report.notes.append(PROOF)
        elif _passes(scorer, report.pair):
            report.notes.append(STATE)
        else:
            report.notes += self._on_capitals(scorer, report) + self._share(scorer)
            _name_mistake(report, results)
        return report

    def _troubled(self, scorer: Scorer, trouble: Trouble, so_far: Report) -> Report:
        report = Report(so_far.tried, so_far.wrong, trouble=trouble, notes=[trouble.message])
        if isinstance(trouble, Unusable):
            return report
        is_at_end = report.tried == SHAPES
        if isinstance(idle := _run(scorer, []), Trouble):
            # That run is hurried, so its silence alone may only mean a slow start.
            if isinstance(trouble, Silent) or not isinstance(idle, Silent):
                note = f"{WITHOUT_PAIRS} {ENDING_IN_C}" if is_at_end else WITHOUT_PAIRS
                report.notes.append(note)
            if not report.tried and idle.message == trouble.message:  # It reads no pair.
                return report
        if is_at_end and not report.wrong:
            return report
        unmarked = min(report.tried, SHAPES - 1)
        previous = max(0, unmarked - 1)  # It may have written the line, after its own marks.
        start = 0 if isinstance(trouble, OutOfStep) else previous
        report.pair = _at_fault(scorer, islice(self._pairs, start, None))
        if report.pair is None:
            *before, report.pair = islice(self._pairs, previous, unmarked + 1)
            if not isinstance(trouble, (OutOfStep, Silent)):
                report.notes.append(STATE)
            elif before:
                report.notes.append("The last pair that it marked was {} {}.".format(*before[0]))
        elif not isinstance(trouble, (OutOfStep, Silent)):
            report.notes += self._on_capitals(scorer, report)
        report.expected = score(*report.pair)
        return report

    def _on_capitals(self, scorer: Scorer, report: Report) -> list[str]:
        """Return a note if it fails among the first pairs, but passes them all in small letters."""
        first = self._pairs.real[:FIRST_FEW]
        small = [(answer.lower(), guess.lower()) for answer, guess in first]
        is_cured = report.pair in first and _run(scorer, small) == [score(*pair) for pair in small]
        return [CAPITALS] if is_cured else []

    def _share(self, scorer: Scorer) -> list[str]:
        """Return how often it would go wrong in play, unless it cannot finish that run."""
        pairs = list(product(self._sampled, self._sampled))
        marks = _run(scorer, pairs, is_hurried=False)
        if isinstance(marks, Trouble):
            return []
        wrong = sum(got != score(*pair) for pair, got in zip(pairs, marks, strict=True))
        sample = f"a sample of {len(pairs):,}"
        if not wrong:
            return [f"That is rare in play: it is right on all of {sample} pairs of real words."]
        share = float(f"{100 * wrong / len(pairs):.2g}")
        return [f"It is wrong on {share:g}% of pairs of real words: {wrong:,} of {sample}."]


def _marks(line: str, scorer: Scorer) -> Marks:
    marks = marks_in(line)
    if marks is None:
        raise Trouble(unreadable(line, scorer.remedy))
    return marks


def _count(report: Report, pair: Pair, got: Marks) -> bool:
    """Take in a pair's marks, and return whether they are the first that are wrong."""
    expected = score(*pair)
    report.tried += 1
    report.wrong += got != expected
    if got == expected or report.pair:
        return False
    report.pair, report.expected, report.got = pair, expected, got
    report.notes.append(reason(*pair, got))
    return True


def _name_mistake(report: Report, results: list[tuple[Pair, Marks]]) -> None:
    for name, flawed in SCORERS.items():
        if all(flawed(*pair) == got for pair, got in results):
            report.mistake = name
            report.notes.append(
                f"These are exactly the marks of a classic mistake: {MISTAKES[name]}."
            )
    if all(score(guess, answer) == got for (answer, guess), got in results):
        report.notes.append(SWAPPED)


def _run(scorer: Scorer, pairs: list[Pair], is_hurried: bool = True) -> list[Marks] | Trouble:
    """Return the marks that a fresh start gives these pairs, or else its trouble."""
    try:
        with contextlib.closing(scorer.lines(pairs, is_hurried)) as lines:
            return [_marks(line, scorer) for line in lines]
    except Trouble as trouble:
        return trouble


def _breaks_down(scorer: Scorer, pairs: list[Pair]) -> bool:
    return isinstance(_run(scorer, pairs), Trouble)


def _passes(scorer: Scorer, pair: Pair) -> bool:
    return _run(scorer, [pair]) == [score(*pair)]


def _at_fault(scorer: Scorer, pairs: Iterator[Pair]) -> Pair | None:
    """Return the first pair that gives trouble alone, or None if it takes several.

    A program that crashes takes its unwritten lines with it, so the pair may be far down the list.
    Try twice as many pairs each time, and then halve the run that fails.
    """
    suspects, is_shown = [next(pairs)], True
    while suspects and not _breaks_down(scorer, suspects):
        suspects = list(islice(pairs, 2 * len(suspects)))
    while len(suspects) > 1:
        half = len(suspects) // 2
        is_shown = _breaks_down(scorer, suspects[:half])
        suspects = suspects[:half] if is_shown else suspects[half:]
    return suspects[0] if suspects and (is_shown or _breaks_down(scorer, suspects)) else None
