"""What heavy visitors cost the others, on loopback: `python -m benchmarks.bystander`."""

import asyncio
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from .bench import Report, environment, install, interleaved
from .history import FILL_STORAGE, stored_history
from .visitors import Player, Service, join

TEN_YEARS = 10_000  # games
VETERANS, REVIEWS = 10, 20
ALLOW, GAME = "A4J2BKZYW5EMAVMZ", b"crane\rmoist\rlolly\rallow\r"
PACE = 0.02  # seconds between the bystander's keys
FLOOR_MS = 20
TIMER = """
const Socket = WebSocket;
window.WebSocket = class extends Socket {
  constructor(url) {
    super(url);
    const began = performance.now();
    this.addEventListener("message", ({ data }) => {
      if (typeof data !== "string") window.times ??= [performance.now() - began, performance.now()];
    });
  }
};
"""


def open_stats(port: int, count: int) -> None:
    """Have so many players with ten years of games open their stats at once."""
    stored = stored_history(TEN_YEARS)

    async def one() -> None:
        player = await join(port, stored, known=[], code=ALLOW)
        await player.press(b"allow\rs", b"Stats")
        await player.peer.close()

    async def all_at_once() -> None:
        await asyncio.gather(*(one() for _ in range(count)))

    asyncio.run(all_at_once())


async def review(player: Player) -> None:
    """Ask for a review, and wait for it."""
    await player.peer.send(b"r")
    async for frame in player.peer:
        if isinstance(frame, bytes) and b"turning" in frame:
            return


async def during(service: Service, bystander: Player, work: asyncio.Future[Any]) -> list[float]:
    """Return the 99th-percentile keystroke until the work is done, and the megabytes it added."""
    before, delays = service.pss(), []
    peak = before
    async with asyncio.timeout(300):
        while not work.done():
            delays += await bystander.type_for(0.4, PACE)
            peak = max(peak, service.pss())
    work.result()
    return [statistics.quantiles(delays, n=100)[98], peak - before]


async def bystander_figures(report: Report, service: Service) -> None:
    """Measure one player's keys at rest, during long lookups, and during reviews."""
    bystander, loop = await service.join(), asyncio.get_running_loop()
    rest, _ = await during(service, bystander, asyncio.ensure_future(asyncio.sleep(10)))
    report.add("99th-percentile keystroke, at rest", rest, "ms")
    most = max(3 * rest, FLOOR_MS)

    with ProcessPoolExecutor(1, get_context("spawn")) as others:
        for count in (VETERANS, 3 * VETERANS):
            work = loop.run_in_executor(others, open_stats, service.port, count)
            delay, memory = await during(service, bystander, work)
            report.add(f"the same during {count} lookups of ten years", delay, "ms", most=most)
            report.add("what they add at their peak", memory, "MB")

    players = [await service.join(code=ALLOW) for _ in range(REVIEWS)]
    for player in players:
        await player.press(GAME, b"review")
    await asyncio.sleep(1)
    began, reviews = time.monotonic(), asyncio.gather(*map(review, players))
    delay, memory = await during(service, bystander, asyncio.ensure_future(reviews))
    report.add(f"the same during {REVIEWS} reviews", delay, "ms", most=most)
    report.add("what they add at their peak", memory, "MB", most=250)
    report.add("the last of them is answered after", time.monotonic() - began, "s")


def first_frames(report: Report, service: Service) -> None:
    """Time the page in Chromium, for a new visitor and for one with ten years of games."""

    def load(page: Page, which: int) -> float:
        page.goto("about:blank")
        page.goto(service.url)
        page.wait_for_selector("body[data-ready]")
        return float(page.evaluate("times")[which])

    with sync_playwright() as playwright:
        browser, pages = playwright.chromium.launch(executable_path=shutil.which("chromium")), {}
        for games in (0, TEN_YEARS):
            pages[games] = page = browser.new_context().new_page()
            page.add_init_script(TIMER)
            page.goto(service.url)
            page.evaluate(FILL_STORAGE, stored_history(games))
        for which, start in enumerate(("connecting", "navigation")):
            trials: dict[int, Callable[[], float]] = {
                games: partial(load, page, which) for games, page in pages.items()
            }
            new, old = interleaved(trials, 15).values()
            report.add(f"{start} to first frame, a new visitor", new, "ms")
            report.add(f"{start} to first frame, ten years of games", old, "ms", new, 2)


def main() -> int:
    """Measure, and return 1 if a target is missed."""
    report = Report()
    with tempfile.TemporaryDirectory() as scratch:
        game = str(install(Path(scratch), "websockets") / "wordglass")
        with Service([game, "serve", "--port", "PORT"], environment(Path(scratch))) as service:
            asyncio.run(bystander_figures(report, service))
            first_frames(report, service)
    return 1 if report.missed else 0


if __name__ == "__main__":
    sys.exit(main())
