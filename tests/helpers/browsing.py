"""A static host, and a visitor to it in real Chromium."""

import contextlib
import functools
import json
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from harness.processes import PATIENCE, ROOT, eventually

expect.set_options(timeout=PATIENCE * 1000)
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
ONLINE_ONLY = {"service_workers": "block"}  # Keeping the site for use offline slows a first visit.
CLIPBOARD = ["clipboard-read", "clipboard-write"]
NO_CLIPBOARD = "delete Navigator.prototype.clipboard"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 64


@contextlib.contextmanager
def static_host(folder, handler=QuietHandler):
    with Host(("127.0.0.1", 0), functools.partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


class Visitor:
    """One browser profile."""

    def __init__(self, browser, script=None, **options):
        self.context = browser.new_context(**{"reduced_motion": "reduce", **DESKTOP, **options})
        self.context.set_default_timeout(PATIENCE * 1000)
        self.problems = []
        self.requests = []
        if script:
            self.context.add_init_script(script)
        self.context.on("console", self._logged)
        self.context.on("weberror", lambda error: self.problems.append(str(error.error)))
        self.context.on("request", self._requested)

    def _logged(self, message):
        if message.type == "error":
            self.problems.append(f"{message.text} ({message.location['url']})")

    def _requested(self, request):
        self.requests.append(request.url)
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            self.problems.append(f"a request to {request.url}")

    def open(self, url):
        page = self.context.new_page()
        page.goto(url)
        return ready(page)

    def forgive(self, *texts):
        """Drop the console errors that the test itself provoked."""
        self.problems[:] = [
            problem for problem in self.problems if not any(text in problem for text in texts)
        ]


def ready(page):
    page.wait_for_selector("body[data-ready]")
    return page


def reloaded(page):
    page.reload()
    return ready(page)


def choose(page, *labels):
    """Open the game page's menu, and go through these of its items by keyboard."""
    page.click("[data-opens=menu]")
    for label in labels:
        page.locator("#screen .item:visible", has_text=label).first.press("Enter")


def ask_for_an_opener(page):
    """Ask the coach its quickest question."""
    choose(page, "Help with another game")
    expect(page.locator("#title")).to_contain_text("Played elsewhere")
    page.keyboard.press("/")


def hold(visitor, pattern):
    """Keep some requests waiting, as a slow link does. Return the list that they are added to."""
    held = []
    visitor.context.route(pattern, lambda route: held.append(route))
    return held


def download_export(page):
    """Press the Export button that is on show, and return the file's data."""
    with page.expect_download() as download:
        page.click("#export")
    return json.loads(download.value.path().read_text())


def stored_games(page):
    """Return the text of each game in a page's storage, by its key."""
    entries = page.evaluate("Object.entries(localStorage)")
    return {key: text for key, text in entries if key.startswith("wordglass/2/game ")}


def rows(page):
    """Return the words on the game page's board."""
    return [word for word in page.locator("#board .row").all_text_contents() if word]


def marks(page):
    return "".join(
        page.eval_on_selector_all("[data-mark]", "tiles => tiles.map(tile => tile.dataset.mark)")
    )


def boxes(page, selector):
    """Return where each of these elements is."""
    script = "(elements) => elements.map((element) => element.getBoundingClientRect().toJSON())"
    return page.eval_on_selector_all(selector, script)


def shows(page, text):
    """Wait for a text on a page's terminal."""
    expect(page.locator(".xterm-rows")).to_contain_text(text)


def until(page, holds):
    """Wait for a function to return true, while the page goes on."""
    return eventually(holds, lambda seconds: page.wait_for_timeout(seconds * 1000))


def violations(page):
    """Return what axe-core finds wrong with the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text())
    found = page.evaluate("axe.run({ resultTypes: ['violations'] }).then((all) => all.violations)")
    return [
        (rule["id"], node["target"], node["failureSummary"])
        for rule in found
        for node in rule["nodes"]
    ]


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > visualViewport.width")


def misfits(page):
    """Return a sentence for each thing that is clipped, covered or out of bounds."""
    return page.evaluate((ROOT / "tests/helpers/misfits.js").read_text())
