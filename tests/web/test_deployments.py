"""A new deployment meets browsers that keep the last one, and tabs that still have it open."""

import contextlib
import shutil
from http import HTTPStatus

import pytest
from browsing import (
    ONLINE_ONLY,
    QuietHandler,
    ask_for_an_opener,
    choose,
    ready,
    reloaded,
    static_host,
    until,
)
from playwright.sync_api import expect
from serving import Server
from support import run

UPDATED = "This site has been updated. Reload or reopen this page."
NOT_FETCHED = ("404", "net::ERR_", "MIME type")


@pytest.fixture(scope="module")
def next_week(tmp_path_factory):
    """A later deployment, with a teacher's words."""
    folder = tmp_path_factory.mktemp("next-week")
    (folder / "week-2.txt").write_text("plant\nstone\n")
    assert (
        run("site", folder / "site", "--answers", folder / "week-2.txt", "--no-quiz").returncode
        == 0
    )
    return folder / "site"


class Deployments:
    """What a host has now, and what it has been asked for since it was given that."""

    def __init__(self, folder):
        self.sends_home_page = False  # in place of a file that it does not have
        self.deploy(folder)

    def deploy(self, folder):
        self.folder, self.asked = folder, []


@contextlib.contextmanager
def changing_host(folder):
    host = Deployments(folder)

    class Handler(QuietHandler):
        def do_GET(self):
            host.asked.append(self.path)
            self.directory = str(host.folder)
            del self.headers["If-Modified-Since"]  # Its dates are only to the second.
            super().do_GET()

        def send_error(self, code, *details):
            if code == HTTPStatus.NOT_FOUND and host.sends_home_page:
                self.path = "/"
                super().do_GET()
            else:
                super().send_error(code, *details)

    with static_host(folder, Handler) as host.url:
        yield host


def kept(page):
    page.wait_for_selector("body[data-offline]")
    return page


def cached_folders(page):
    return {name.split("/")[-2] for name in page.evaluate("caches.keys()")}


def folders_of(site):
    return {path.name for path in site.iterdir() if path.is_dir()}


def advises(page):
    ask_for_an_opener(page)
    expect(page.locator("#played")).to_be_visible()
    page.keyboard.type("!y")  # A game that is under way would be resumed.


def test_what_worked_offline_still_does_after_a_deployment(visitor, site_folder, next_week):
    guest = visitor()
    with changing_host(site_folder) as host:
        page = kept(guest.open(host.url + "inspector.html"))
        page.goto(host.url)
        advises(kept(ready(page)))
        host.deploy(next_week)
        reloaded(page)
        until(page, lambda: cached_folders(page) <= folders_of(next_week))
        kept(page)
    libraries = ("/pyodide-", "/micropython-", "/xterm-")
    assert [path for path in host.asked if path.startswith(libraries)] == []
    guest.context.new_cdp_session(page).send("Network.clearBrowserCache")
    expect(reloaded(page).locator("#title")).to_contain_text("week-2")
    advises(page)
    page.goto(host.url + "inspector.html")
    expect(ready(page).locator("#menu-title")).to_be_visible()


def test_a_deployment_fetches_no_part_that_was_never_used(visitor, site_folder, next_week):
    with changing_host(site_folder) as host:
        page = kept(visitor().open(host.url))
        host.deploy(next_week)
        kept(reloaded(page))
    unused = ("pyodide", "coach.zip", "xterm", "inspector.romfs", ".pack", ".meanings")
    assert [path for path in host.asked if any(name in path for name in unused)] == []


def test_a_coach_that_an_older_worker_kept_among_its_assets_is_kept_again(visitor, site_folder):
    with changing_host(site_folder) as host:
        page = visitor().context.new_page()
        page.route("**/empty", lambda route: route.fulfill(content_type="text/html"))
        page.goto(host.url + "empty")
        page.evaluate(
            """async (site) => {
                const assets = `${site}assets-0123456789ab/`;
                const cache = await caches.open(`wordglass ${site} ${assets}`);
                await cache.put(`${assets}coach.zip`, new Response("an older coach"));
            }""",
            host.url,
        )
        page.goto(host.url)
        kept(page)
    assert cached_folders(page) <= folders_of(site_folder)
    assert any(name.startswith("pyodide-") for name in cached_folders(page))


def test_a_deployment_that_is_not_whole_leaves_the_kept_one(
    visitor, site_folder, next_week, tmp_path
):
    without_words = shutil.ignore_patterns("*.lean", "pyodide-*")
    partial = shutil.copytree(next_week, tmp_path / "partial", ignore=without_words)
    with changing_host(site_folder) as host:
        page = kept(visitor().open(host.url))
        host.deploy(partial)
        outcome = page.evaluate("""async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            while (installing?.state === "installing")
                await new Promise((changed) => installing.onstatechange = changed);
            return installing?.state ?? "redundant";
        }""")
        assert outcome == "redundant"
    expect(reloaded(page).locator("#title")).to_contain_text("No. ")


@pytest.mark.parametrize("host_is", ["plain", "sending its home page", "without a worker"])
def test_an_old_game_tab_says_to_reload(visitor, site_folder, next_week, host_is):
    guest = visitor(**(ONLINE_ONLY if host_is == "without a worker" else {}))
    with changing_host(site_folder) as host:
        page = guest.open(host.url)
        if host_is != "without a worker":
            kept(page)
        host.deploy(next_week)
        host.sends_home_page = host_is == "sending its home page"
        page.keyboard.type("/y///")  # The fourth hint is the first that needs the coach.
        expect(page.locator("#message")).to_have_text(UPDATED)
        for labels in (("Length", "6 letters"), ("Language", "Deutsch")):
            choose(page, *labels)
            expect(page.locator("#screen-note")).to_have_text(UPDATED)
            page.click("#screen [aria-label=Close]")
        [assets] = next_week.glob("assets-*")
        assert assets.name in reloaded(page).content()
        page.close()
    guest.forgive(*NOT_FETCHED)


def test_an_old_game_tab_says_to_reload_for_a_meaning(visitor, site_folder, next_week):
    guest = visitor(**ONLINE_ONLY)
    with changing_host(site_folder) as host:
        page = guest.open(host.url + "#A4J2BKZYW5EMAVMZ")
        host.deploy(next_week)
        page.keyboard.type("allow\n")
        expect(page.locator("#meaning")).to_have_text(UPDATED)
    guest.forgive(*NOT_FETCHED)


@pytest.mark.parametrize("late", ["scripts", "runtime", "sentences"])
def test_an_old_hosted_tab_says_to_reload(visitor, late):
    guest = visitor()
    with Server() as server:
        page = guest.open(server.url)
        if late == "runtime":
            page.click("#open-transfer")
            expect(page.locator("#export")).to_be_enabled()
        newer = '<script src="assets-0123456789ab/js/hosted/main.js"></script>'
        page.route("**/index.html", lambda route: route.fulfill(body=newer))
        page.route("**/assets-*/**", lambda route: route.fulfill(status=404))
        if late == "sentences":
            page.keyboard.press("Escape")
            page.keyboard.type("w2")  # the menu's second language
        else:
            page.click("#export" if late == "runtime" else "#open-transfer")
        expect(page.get_by_text(UPDATED)).to_be_visible()
        page.close()
    guest.forgive(*NOT_FETCHED)


def test_an_old_inspector_tab_says_to_reload(visitor, site_folder, next_week):
    guest = visitor(**ONLINE_ONLY)
    with changing_host(site_folder) as host:
        page = guest.open(host.url + "inspector.html")
        host.deploy(next_week)
        page.goto(host.url + "inspector.html#secret=absolute")
        expect(page.locator("#notice-text")).to_have_text(UPDATED)
    guest.forgive(*NOT_FETCHED)


@pytest.mark.parametrize("name", ["index.html", "inspector.html"])
def test_an_old_page_from_a_cache_says_to_reload(visitor, site_folder, next_week, name):
    guest = visitor(**ONLINE_ONLY)
    with changing_host(next_week) as host:
        page = guest.context.new_page()
        page.route(host.url + name, lambda route: route.fulfill(path=site_folder / name), times=1)
        page.goto(host.url + name)
        expect(page.locator("#loading")).to_have_text(UPDATED)
    guest.forgive(*NOT_FETCHED)


def test_a_tab_that_is_offline_says_so(visitor, site_folder):
    guest = visitor()
    with changing_host(site_folder) as host:
        page = kept(guest.open(host.url))
    choose(page, "Length", "6 letters")
    expect(page.locator("#screen-note")).to_contain_text("Go online")
    page.click("#screen [aria-label=Close]")
    ask_for_an_opener(page)
    expect(page.locator("#message")).to_contain_text("Check your connection")
    guest.forgive(*NOT_FETCHED)


@pytest.mark.parametrize("name", ["index.html", "inspector.html"])
def test_a_page_opened_as_a_file_says_how_to_serve_it(visitor, site_folder, name):
    guest = visitor()
    page = guest.context.new_page()
    page.goto((site_folder / name).as_uri())
    expect(page.locator("#loading")).to_contain_text("must be served over HTTP")
    expect(page.locator("#loading")).to_contain_text("python3 -m http.server")
    page.close()
    guest.forgive("file://")
