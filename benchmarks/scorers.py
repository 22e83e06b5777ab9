"""Measure how long a check of a right scorer takes, and a step through it in the page."""

import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Page

from harness.processes import ROOT
from wordglass import Dictionary
from wordglass.site.build import site_files

from .bench import Report, environment, install, interleaved
from .pages import browsing

OURS = ROOT / "wordglass/core/game/scoring.py"
GAP = "/* Your turn: mark the yellows. */"
YELLOWS = """int spare[26] = {0};
    for (int at = 0; at < LENGTH; at++) spare[answer[at] - 'A'] += marks[at] != GREEN;
    for (int at = 0; at < LENGTH; at++)
        if (marks[at] != GREEN && spare[guess[at] - 'A']-- > 0) marks[at] = YELLOW;"""
# From each key's time stamp to the end of the first frame after it.
TIME_KEYS = """() => {
  window.times = [];
  addEventListener("keydown", ({ timeStamp }) => requestAnimationFrame(() => setTimeout(() =>
    times.push(performance.now() - timeStamp))));
}"""


def in_a_terminal(program: Path, *arguments: str) -> float:
    """Return the seconds that a whole run of `check` takes. The scorer must be right."""
    start, env = time.perf_counter(), environment(program.parent)
    command = [str(program), "check", *arguments]
    subprocess.run(command, env=env, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def until(page: Page, text: str) -> float:
    """Press Check, and return the seconds until the verdict has this text."""
    start = time.perf_counter()
    page.click("#check")
    script = "(text) => document.getElementById('verdict').textContent.includes(text)"
    page.wait_for_function(script, arg=text)
    return time.perf_counter() - start


def on_a_page(browser: Browser, url: str) -> list[float]:
    """Return the times of a first check, a second, a first failure and a step, in a new profile."""
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(url)
        editor = page.get_by_role("textbox", name="Your Python")
        editor.fill(OURS.read_text())
        times = [until(page, "Right on all"), until(page, "Right on all")]
        page.press("#guess", "Enter")
        page.wait_for_selector("#steps")
        page.evaluate(TIME_KEYS)
        for key in ["ArrowRight"] * 30 + ["ArrowLeft"] * 30:
            page.keyboard.press(key, delay=37)
        step = statistics.median(page.evaluate("times"))
        editor.fill((ROOT / "examples/scorer.py").read_text())
        return [*times, until(page, "because"), step]


def main() -> int:
    """Print the figures, and return 1 if any misses its target."""
    report = Report()
    with tempfile.TemporaryDirectory() as name:
        program, compiled = install(Path(name)) / "wordglass", str(Path(name, "scorer"))
        source = (ROOT / "examples/scorer.c").read_text().replace(GAP, YELLOWS)
        subprocess.run(["cc", "-xc", "-o", compiled, "-"], input=source.encode(), check=True)
        given = {"C": ("--run", compiled), "Python": (str(OURS),)}
        trials = {kind: partial(in_a_terminal, program, *given[kind]) for kind in given}
        in_c, in_python = interleaved(trials, 5).values()
        report.add("checking a right scorer in C", in_c, "s", most=3)
        report.add("  in Python", in_python, "s", most=5)
    with browsing(site_files([Dictionary.builtin(5)])) as (browser, url):
        runs = [on_a_page(browser, url + "scorer.html") for _ in range(3)]
        first, second, failure, step = map(statistics.median, zip(*runs, strict=True))
        report.add("  in the page, with the start of Python", first, "s", most=10)
        report.add("  in the page again", second, "s", most=10)
        report.add("the first failure of a wrong one, in the page", failure, "s")
        report.add("a step, to paint", step, "ms", most=16)
    return int(report.missed > 0)


if __name__ == "__main__":
    sys.exit(main())
