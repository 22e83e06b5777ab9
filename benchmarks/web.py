"""The pages' weight, start-up, key latency and memory: `python -m benchmarks.web`."""

import argparse
import gzip
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

from wordglass import Dictionary, score
from wordglass.coach.requests import answer
from wordglass.core.types import CoachRequest
from wordglass.site.build import site_files

from .bench import Report, interleaved
from .coach import GAMES
from .history import write_history
from .pages import browsing

BARE_PAGE = """<!doctype html><link rel="icon" href="data:,"><body><script type="module">
import { loadMicroPython } from "./%s";
await loadMicroPython();
document.body.dataset.ready = "";
</script>"""
# Notes when the page is ready, and keeps hold of the runtime's memory.
PROBE = """
new MutationObserver(() => { window.readyAt ??= performance.now(); })
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...given) => {
  const made = await instantiate(...given);
  const exported = Object.values(made.instance.exports);
  window.memory = exported.find((value) => value instanceof WebAssembly.Memory);
  return made;
};
"""
FETCHED = """performance.getEntriesByType("resource")
  .filter((entry) => entry.startTime < readyAt).map((entry) => entry.name)"""
# From the key's own time stamp to the end of the first frame drawn after the text changed.
STOPWATCH = """(selector) => {
  const delays = (window.delays = []);
  let pressed = null;
  addEventListener("keydown", (event) => { pressed = event.timeStamp; }, true);
  new MutationObserver(() => {
    const since = pressed;
    if (since === null) return;
    pressed = null;
    const painted = () => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => delays.push(performance.now() - since);
      channel.port2.postMessage(0);
    };
    // xterm.js changes its rows from inside a frame's callback; all else, before the frame.
    if (selector === ".xterm-rows") painted(); else requestAnimationFrame(painted);
  }).observe(document.querySelector(selector), { subtree: true, childList: true });
}"""
# Notes the longest wait between two frames.
PULSE = """() => {
  window.longest = 0;
  let last = performance.now();
  (function beat() {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    requestAnimationFrame(beat);
  })();
}"""
# From a click to the end of the first frame that lists the games.
TO_HISTORY = """async (button) => {
  const pressed = performance.now();
  button.click();
  do await new Promise(requestAnimationFrame); while (!document.querySelector(".item"));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - pressed;
}"""
ASK = """async (request) => {
  const { askCoach } = await import(new URL("%s/js/coach/client.js", location.href));
  const asked = performance.now();
  const { error } = await askCoach(request);
  if (error) throw new Error(error);
  return performance.now() - asked;
}"""
ROW = [*"speed", *["Backspace"] * 5]
FIRST_GUESSES = ("crane", "qajaq", "xylyl", "jujus", "immix", "queue", "areae")
ENGLISH_PAGE, POLISH_PAGE = "index.html", "pl/index.html"


def main() -> int:
    """Measure everything, and return 1 if a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15, help="loads of each page")
    parser.add_argument("--keys", type=int, default=5000, help="keys for the test of memory")
    parser.add_argument("--start", action="store_true", help="only the weight and the start")
    options = parser.parse_args()
    files = site_files([Dictionary.builtin(5)])
    runtime = next(path for path in files if path.endswith("/micropython.js"))
    files["bare.html"] = (BARE_PAGE % runtime).encode()
    polish = site_files([Dictionary.builtin(5, "pl")], language="pl")
    files |= {f"pl/{path}": data for path, data in polish.items()}
    report = Report()
    with browsing(files) as (browser, url):
        _start(report, browser, url, files, options.rounds)
        if not options.start:
            page = _open(browser, url)
            report.add("key to paint, game page", _key_ms(page, "#board"), "ms", most=16)
            page.context.close()
            _adversary(report, _open(browser, url))
            _coach(report, _open(browser, url), files)
            for games in (100, 10_000):
                _with_history(report, _open(browser, url), games)
            _inspector(report, _open(browser, url + "inspector.html#secret=erase"), options.keys)
    return 1 if report.missed else 0


def _start(
    report: Report, browser: Browser, url: str, files: dict[str, bytes], rounds: int
) -> None:
    """Weigh what the game page fetches, and time its start beside the bare runtime's."""
    weights = _weights(browser, url, files, ENGLISH_PAGE)
    words = sum(weight for name, weight in weights.items() if "/packs/" in name)
    report.add(
        "game page without its words, gzipped", sum(weights.values()) - words, "kB", most=330
    )
    report.add("its words, gzipped", words, "kB")
    in_polish = sum(_weights(browser, url, files, POLISH_PAGE).values())
    report.add("the whole page in Polish, gzipped", in_polish, "kB", sum(weights.values()))

    names = ("bare.html", ENGLISH_PAGE, POLISH_PAGE)
    times = interleaved({name: partial(_ready_ms, browser, url + name) for name in names}, rounds)
    report.add("navigation to ready, runtime alone", times["bare.html"], "ms")
    report.add("navigation to ready, game page", times[ENGLISH_PAGE], "ms", times["bare.html"], 2)
    report.add("navigation to ready, in Polish", times[POLISH_PAGE], "ms", times[ENGLISH_PAGE], 1.3)


def _weights(browser: Browser, url: str, files: dict[str, bytes], path: str) -> dict[str, float]:
    """Return the kilobytes, gzipped, of each file that a page fetches before it is ready."""
    page = _open(browser, url + path)
    names = {path, *(address.removeprefix(url) for address in page.evaluate(FETCHED))}
    page.context.close()
    return {name: len(gzip.compress(files[name], 6)) / 1000 for name in names}


def _open(browser: Browser, url: str) -> Page:
    page = browser.new_context(viewport={"width": 1440, "height": 900}).new_page()
    page.add_init_script(PROBE)
    page.wait_for_timeout(1000)  # Let the browser finish starting this page and closing the last.
    page.goto(url, wait_until="commit")
    page.wait_for_function("window.readyAt", polling=300)
    return page


def _ready_ms(browser: Browser, url: str) -> float:
    page = _open(browser, url)
    ready: float = page.evaluate("readyAt")
    page.context.close()
    return ready


def _adversary(report: Report, page: Page) -> None:
    """Time its marks for first guesses. Those that rule out least take longest."""
    page.click("[data-opens=menu]")
    page.keyboard.press("b")
    page.get_by_role("button", name="Adversary").click()
    page.evaluate(STOPWATCH, "#message")

    def first_guess(word: str) -> float:
        page.keyboard.type(word)
        page.evaluate("delays.length = 0")
        page.keyboard.press("Enter")
        delay: float = page.wait_for_function("delays[0]").json_value()
        page.keyboard.type("!y\n")
        return delay

    times = interleaved({word: partial(first_guess, word) for word in FIRST_GUESSES}, 5)
    report.add("the adversary's slowest marks, to paint", max(times.values()), "ms", most=300)
    assert not page.workers
    page.context.close()


def _coach(report: Report, page: Page, files: dict[str, bytes]) -> None:
    """Weigh and start the coach, and time reviews beside CPython's of the same games."""
    page.set_default_timeout(120_000)
    folder = next(iter(files)).partition("/")[0]
    ask = partial(page.evaluate, ASK % folder)
    report.add("loading and starting the coach", ask({**_review(GAMES[0]), "ask": "words"}), "ms")
    fetched = page.workers[0].evaluate(
        "performance.getEntriesByType('resource').map(entry => entry.name)"
    )
    names = {urlsplit(url).path[1:] for url in [page.workers[0].url, *fetched]}
    weight = sum(len(gzip.compress(files[name], 6)) for name in names) / 1e6
    report.add(f"the coach, {len(names)} files gzipped", weight, "MB", most=5)
    requests = list(map(_review, GAMES))

    def on_cpython() -> float:
        start = time.perf_counter()
        for request in requests:
            answer(request, lambda *_: Dictionary.builtin(5))
        return (time.perf_counter() - start) * 1000

    times = interleaved({"here": on_cpython, "there": lambda: sum(map(ask, requests))}, 3)
    report.add(f"{len(GAMES)} reviews on CPython", times["here"], "ms")
    report.add(f"{len(GAMES)} reviews on Pyodide", times["there"], "ms", times["here"], 2.5)
    page.evaluate(f"(request) => {{ ({ASK % folder})(request); }}", requests[0])
    report.add("key to paint while it thinks", _key_ms(page, "#board", ROW[:1] + ROW[-1:]), "ms")
    page.context.close()


def _review(game: str) -> CoachRequest:
    secret, *guesses = game.split()
    rows = [[guess, list(score(secret, guess))] for guess in guesses]
    return {
        "ask": "review",
        "rules": "classic",
        "kind": "daily",
        "list": "en",
        "length": 5,
        "mode": "normal",
        "turns": 6,
        "rows": rows,
        "told": [],
        "answer": secret,
    }


def _with_history(report: Report, page: Page, games: int) -> None:
    """Import that many games, export them, and open their list after a reload."""
    page.set_default_timeout(300_000)
    status = page.locator("#transfer-status")
    page.click("header [data-opens=stats]")
    page.evaluate(PULSE)
    with tempfile.TemporaryDirectory() as scratch:
        write_history(export := Path(scratch, "export.json"), games)
        page.set_input_files("#import-file", export)
        status.get_by_text(f"Imported {games} games").wait_for()
    page.locator("#export").press("Enter")
    status.get_by_text("Exported").wait_for()
    report.add(f"longest frame, import and export of {games:,}", page.evaluate("longest"), "ms")
    page.keyboard.press("Escape")
    page.reload()
    page.wait_for_function("window.readyAt")
    page.click("[data-opens=menu]")
    opening = page.get_by_role("button", name="History").evaluate(TO_HISTORY)
    report.add(f"opening history, {games:,} games", opening, "ms")
    page.context.close()


def _inspector(report: Report, page: Page, keys: int) -> None:
    """Time its overview, which has the most to draw, as one game grows to that many keys."""
    page.set_default_timeout(300_000)
    report.add("key to paint, inspector", _key_ms(page, ".xterm-rows"), "ms", most=50)
    early = _memory_after(page, 500)
    report.add("key to paint, inspector, after 500", _key_ms(page, ".xterm-rows"), "ms", most=50)
    late = _memory_after(page, keys - 500)
    report.add("inspector's memory after 500 keys", early, "MB")
    report.add(f"inspector's memory after {keys:,} keys", late, "MB", early, 1.1)
    report.add("key to paint, inspector, after those", _key_ms(page, ".xterm-rows"), "ms", most=50)
    page.keyboard.type("speed\n")
    page.keyboard.press("Home")
    report.add("step to paint", _key_ms(page, "#says", ["ArrowRight"] * 10), "ms", most=16)
    report.add("an earlier key to paint", _key_ms(page, "#keystrokes", ["ArrowUp"] * 3), "ms")
    page.reload(wait_until="commit")
    page.wait_for_function("window.readyAt", polling=300)
    report.add("opening the address of all those keys", page.evaluate("readyAt") / 1000, "s")


def _key_ms(page: Page, selector: str, keys: list[str] = ROW) -> float:
    page.evaluate(STOPWATCH, selector)
    for key in keys * 10:
        page.keyboard.press(key)
        page.wait_for_timeout(71)  # out of step with the display, as a person is
    delays: list[float] = page.evaluate("delays")
    return statistics.median(delays)


def _memory_after(page: Page, keys: int) -> float:
    """Type, and return the megabytes of the runtime's memory and of the JavaScript heap."""
    page.evaluate(
        """async (count) => {
          const keys = [..."iihot", "enter", ...Array(5).fill("backspace")];
          for (let n = 0; n < count; n++) {
            const key = keys[n % keys.length];
            document.querySelector(`[data-key="${key}" i]`).click();
            if (n % 10 === 0) await new Promise(requestAnimationFrame);
          }
        }""",
        keys - keys % 11,
    )
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    heap = tools.send("Runtime.getHeapUsage")["usedSize"]
    return float(heap + page.evaluate("memory.buffer.byteLength")) / 1e6


if __name__ == "__main__":
    sys.exit(main())
