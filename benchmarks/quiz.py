"""Measure how a quiz's cost grows with its words, and how soon a page reads a paste."""

import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser

from wordglass import Dictionary
from wordglass.core.quiz.links import encode
from wordglass.core.quiz.quiz import Quiz
from wordglass.site.build import site_files

from .bench import Report, environment, install, interleaved
from .pages import browsing

WORDS = Dictionary.builtin(6).answers[:500]
CLUE = "a clue of thirty-two characters"
# From a paste to the end of the first frame that has the table and the link.
PASTE = """async (text) => {
  document.getElementById("title").value = "Week 3";
  document.getElementById("title").dispatchEvent(new Event("input", { bubbles: true }));
  const [field, start] = [document.getElementById("paste"), performance.now()];
  field.value = text;
  field.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
  do await new Promise(requestAnimationFrame); while (!document.getElementById("link").value);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}"""
# From the first word to the summary. The browser gets a turn after each word.
PLAY = """async (words) => {
  const [field, start] = [document.getElementById("typing"), performance.now()];
  for (const word of words) {
    field.value = word;
    field.dispatchEvent(new Event("input"));
    dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    document.getElementById("again").click();
    await new Promise((resolve) => setTimeout(resolve));
  }
  if (!document.querySelector("#shape table")) throw new Error("The quiz did not end.");
  return performance.now() - start;
}"""


def in_a_terminal(program: Path, path: Path, flag: str) -> float:
    """Return the seconds that it takes to get each word of a file right, in a new record."""
    with tempfile.TemporaryDirectory() as home, path.open() as guesses:
        start, env = time.perf_counter(), environment(Path(home))
        command = [str(program), "quiz", str(path), flag]
        subprocess.run(command, env=env, stdin=guesses, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start


def on_a_page(browser: Browser, url: str, script: str, given: object) -> float:
    """Return what a script measures, in a new profile."""
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector("body[data-ready]")
        return float(page.evaluate(script, given))


def main() -> int:
    """Print the figures, and return 1 if any misses its target."""
    report = Report()
    with tempfile.TemporaryDirectory() as name:
        program, paths = install(Path(name)) / "wordglass", {}
        for size in (50, 500):
            paths[size] = Path(name, f"{size}.txt")
            paths[size].write_text("\n".join(WORDS[:size]) + "\n")
        for flag in ("--json", "--plain"):
            trials = {size: partial(in_a_terminal, program, paths[size], flag) for size in paths}
            few, many = interleaved(trials, 5).values()
            report.add(f"a quiz of 50 words, with {flag}", few, "s")
            report.add("  of 500", many, "s", few, most=12)
    with browsing(site_files([Dictionary.builtin(5)])) as (browser, url):
        for size in paths:
            link = f"{url}#{encode(Quiz('Week 3', [(word, CLUE) for word in WORDS[:size]]))}"
            trials[size] = partial(on_a_page, browser, link, PLAY, WORDS[:size])
        few, many = interleaved(trials, 3).values()
        report.add("a quiz of 50 words, on the game page", few, "ms")
        report.add("  of 500", many, "ms", few, most=12)
        for layout, line in (("a document", "{number}. {word} - "), ("a spreadsheet", "{word}\t")):
            lines = [line.format(number=at, word=word) + CLUE for at, word in enumerate(WORDS, 1)]
            reading = partial(on_a_page, browser, url + "maker.html", PASTE, "\n".join(lines))
            median = statistics.median(reading() for _ in range(5))
            report.add(f"a paste of 500 words and clues from {layout}", median, "ms", most=1000)
    return int(report.missed > 0)


if __name__ == "__main__":
    sys.exit(main())
