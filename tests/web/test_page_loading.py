"""The pages start, and work offline, on awkward hosts and in browsers that misname themselves."""

import re
import threading
from http import HTTPStatus

from browsing import (
    QuietHandler,
    ask_for_an_opener,
    marks,
    ready,
    reloaded,
    shows,
    static_host,
)
from playwright.sync_api import expect
from serving import Server
from support import FIXTURES

from harness.processes import PATIENCE, ROOT

ALLOW = "#A4J2BKZYW5EMAVMZ"
CHROME_ON_IOS = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_13_5) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "CriOS/85 Version/11.1.1 Safari/605.1.15"
)


def redirecting(redirects):
    """Return a handler that redirects paths by a table of patterns, as it then stands."""

    class Redirecting(QuietHandler):
        def do_GET(self):
            for pattern, target in redirects.items():
                if re.search(pattern, self.path):
                    self.send_response(HTTPStatus.TEMPORARY_REDIRECT)
                    self.send_header("Location", re.sub(pattern, target, self.path))
                    return self.end_headers()
            self.path = re.sub("/inspector$", "/inspector.html", self.path.removeprefix("/moved"))
            return super().do_GET()

    return Redirecting


def kept(page):
    page.wait_for_selector("body[data-offline]")
    return page


def plays(page):
    page.keyboard.type("lolly\n")
    return marks(page) == "11200"


def test_chrome_on_ios_in_desktop_mode_runs_the_static_pages_and_the_coach(visitor, site):
    guest = visitor(user_agent=CHROME_ON_IOS)
    page = guest.open(site + ALLOW)
    assert plays(page)
    assert page.evaluate("navigator.userAgent") == CHROME_ON_IOS
    ask_for_an_opener(page)
    expect(page.get_by_role("button", name="I played CRATE")).to_be_visible()
    shows(guest.open(site + "inspector.html#secret=erase&keys=speed%0D"), "S P E E D")


def test_chrome_on_ios_in_desktop_mode_imports_on_the_hosted_page(visitor):
    with Server() as server:
        page = visitor(user_agent=CHROME_ON_IOS).open(server.url)
        page.click("#open-transfer")
        expect(page.locator("#import")).to_be_enabled()
        page.set_input_files("#import-file", FIXTURES / "export-1.json")
        expect(page.locator("#transfer-status")).to_contain_text("Imported 9 games")
        page.close()


def test_a_page_that_stalls_half_way_gives_way_to_the_kept_one(visitor, site_folder):
    flowing = threading.Event()
    flowing.set()

    class Stalling(QuietHandler):
        def copyfile(self, source, target):
            target.write(source.read(1000))
            if flowing.is_set() or not source.name.endswith(".html"):
                target.write(source.read())
            else:
                flowing.wait(2 * PATIENCE)

    with static_host(site_folder, Stalling) as url:
        page = kept(visitor().open(url + ALLOW))
        flowing.clear()
        page.goto(url + "?not-in-the-http-cache" + ALLOW)
        assert plays(ready(page))
        flowing.set()


def test_offline_from_a_host_that_redirects_its_pages_and_files(visitor, site_folder):
    redirects = {"/index.html": "/", "/inspector.html": "/inspector", "^/assets": "/moved/assets"}
    with static_host(site_folder, redirecting(redirects)) as url:
        page = kept(visitor().open(url))
        page.click("header a[href='inspector.html']")
        page.wait_for_url(url + "inspector")
        kept(page)
    expect(reloaded(page).locator("#menu-title")).to_be_visible()
    for name in ("", "index.html"):
        page.goto(url + name + ALLOW)
        expect(ready(page).locator("#title")).to_contain_text("challenge")
    assert plays(page)


def test_a_file_that_is_redirected_to_a_page_is_not_kept(visitor, site_folder):
    redirects = {".*/xterm.js": "/"}  # as a host does whose visitor has to sign in again
    guest = visitor()
    with static_host(site_folder, redirecting(redirects)) as url:
        page = kept(guest.open(url))
        page.goto(url + "inspector.html")
        expect(page.locator("#loading")).to_contain_text("could not start")
        redirects.clear()
        expect(reloaded(page).locator("#menu-title")).to_be_visible()
    guest.forgive("net::ERR_FAILED")


def test_another_page_is_not_kept_in_place_of_ours(visitor, site_folder):
    redirects = {"/index.html": "/.nojekyll"}
    with static_host(site_folder, redirecting(redirects)) as url:
        page = visitor().open(url + ALLOW)
        outcome = page.evaluate("""async () => {
            const { installing, active } = await navigator.serviceWorker.register("sw.js");
            const worker = installing ?? active;
            while (worker?.state === "installing")
                await new Promise((changed) => worker.onstatechange = changed);
            return worker?.state ?? "redundant";
        }""")
        assert outcome == "redundant"
        redirects.clear()
        kept(reloaded(page))
    assert plays(reloaded(page))


def test_styles_have_the_prefix_that_safari_needs():
    # Chromium and Firefox take the two names as one property, so neither can tell.
    styles = "".join(path.read_text() for path in ROOT.glob("web/css/**/*.css"))
    plain = re.findall(r" user-select: (\w+)", styles)
    assert plain
    assert re.findall(r" -webkit-user-select: (\w+)", styles) == plain
