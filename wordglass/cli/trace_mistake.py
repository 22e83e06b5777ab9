"""`wordglass trace --mistake`"""

import json
import textwrap
from collections.abc import Iterator

from ..core.lessons.comparison import MISTAKES
from ..core.lessons.samples import SCORERS, sample
from ..core.types import Data
from ..site.loader import TracedCopy
from ..wordlists.builtin import Dictionary
from .arguments import Arguments, UsageError

KEY_TO_MARKS = "Marks: 0 is grey (none left), 1 is yellow (elsewhere), 2 is green (in place)."


def trace_mistake(arguments: Arguments) -> int:
    """Run a mistake beside the real code."""
    if arguments.language not in (None, "en"):
        raise UsageError("The mistakes run on the English words. Leave out --language.")
    if arguments.words or arguments.answers:
        raise UsageError("The mistakes run on the built-in words. Leave out --words and --answers.")
    [mistake] = [known for known in MISTAKES if known["name"] == arguments.mistake]
    counts = (0, 2) if arguments.mistake in SCORERS else (0, 1, 2)  # A lookup needs no answer.
    given = arguments.expect(counts, "an answer and a guess, or with --mistake neither")
    answer, guess = ["", *given][-2:] if given else mistake["examples"][0]
    words, copy = Dictionary.builtin(5), TracedCopy()
    try:
        both = copy.module("lessons.comparison").Comparison(
            arguments.mistake, answer, guess, copy.dictionary(words), copy.functions
        )
    except ValueError as error:
        raise UsageError(str(error)) from None
    scenes = [both.scene(at) for at in range(len(both.pairs))]
    report = {
        "mistake": arguments.mistake,
        "answer": both.answer or None,
        "guess": both.guess,
        "ours": both.results[0],
        "theirs": both.results[1],
        "steps": [scene["says"] for scene in scenes],
        "parting": both.parting,
        "offer": both.offer(),
        "sample": sample(arguments.mistake, words),
    }
    if arguments.json:
        print(json.dumps(report))
    else:
        source = scenes[0]["mistake"]["position"]["source"]
        print("\n".join(_text(mistake, source, report, both.verdict)))
    return 0


def _text(mistake: Data, source: str, report: Data, verdict: str) -> Iterator[str]:
    yield from (mistake["title"], mistake["about"], "", textwrap.indent(source, "   "), "")
    for at, says in enumerate(report["steps"]):
        lead = f"{'>' if at == report['parting'] else ' '}{at + 1:3}  "
        yield textwrap.fill(says, 80, initial_indent=lead, subsequent_indent=" " * len(lead))
    yield from ("", verdict)
    if report["mistake"] in SCORERS:
        yield KEY_TO_MARKS
    if offer := report["offer"]:
        yield offer["says"]
        yield f"Try: wordglass trace {offer['guess']} --mistake {report['mistake']}"
    yield textwrap.fill(report["sample"]["says"], 80)
