"""The pages can be installed as an app, by Chromium's own account."""

import shutil
import struct

import pytest
from browsing import QuietHandler, ready, static_host
from serving import Server

from harness.processes import ROOT


@pytest.fixture
def profile(browser, tmp_path):
    """The whole browser, with a lasting profile: no other kind installs anything."""
    context = browser.browser_type.launch_persistent_context(
        tmp_path / "profile", executable_path=shutil.which("chromium"), channel="chromium"
    )
    yield context
    context.close()


def report(page, method):
    return page.context.new_cdp_session(page).send(f"Page.{method}")


def assert_installable(page, address):
    assert report(page, "getInstallabilityErrors")["installabilityErrors"] == []
    found = report(page, "getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["id"] == address
    assert found["manifest"]["startUrl"] == address
    assert found["manifest"]["scope"] == address


def test_each_page_is_installable_as_the_app_at_its_sites_address(profile, site_folder):
    page = profile.new_page()
    with Server() as server:
        page.goto(server.url)
        assert_installable(ready(page), server.url)
    with static_host(site_folder.parents[1]) as url:
        site = url + "games/wordglass/"
        for name in ("inspector.html", "index.html#A4J2BKZYW5EMAVMZ"):
            page.goto(site + name)
            page.wait_for_selector("body[data-offline]")
            assert_installable(page, site)
    page.goto(site)  # offline, as the app opens
    assert_installable(ready(page), site)


def test_neither_the_game_nor_its_worker_fetches_an_icon(visitor, site_folder):
    asked = []

    class Logging(QuietHandler):
        def log_request(self, *_):
            asked.append(self.path)

    with static_host(site_folder, Logging) as url:
        visitor().open(url).wait_for_selector("body[data-offline]")
    assert "/manifest.webmanifest" in asked
    assert [path for path in asked if path.endswith(".png")] == []


@pytest.mark.parametrize(
    ("name", "side"),
    [("icon-192", 192), ("icon-512", 512), ("maskable-512", 512), ("apple-touch-icon", 180)],
)
def test_an_icon_has_its_size(name, side):
    header = (ROOT / f"web/icons/{name}.png").read_bytes()[16:24]
    assert struct.unpack(">II", header) == (side, side)
