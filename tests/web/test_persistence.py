"""Asking a browser to keep its storage, and the note beside Export, on both pages."""

import datetime
import json
from types import SimpleNamespace

import pytest
from browsing import ONLINE_ONLY, PHONE, download_export, reloaded, until, violations
from playwright.sync_api import expect
from serving import Server

ALLOW = "#A4J2BKZYW5EMAVMZ"
NO_API = "delete Navigator.prototype.storage"  # as on plain HTTP


def answering(agrees):
    """Return a script for a browser that counts the requests, through reloads too."""
    return f"""const agrees = {json.dumps(agrees)};
    Object.assign(navigator.storage ?? {{}}, {{
      async persist() {{
        sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
        return agrees;
      }},
      persisted: async () => agrees && "asked" in sessionStorage,
    }})"""


def times_asked(page):
    return page.evaluate("Number(sessionStorage.asked ?? 0)")


@pytest.fixture(scope="module", params=["game", "hosted"])
def host(request):
    """A page's address, the button that leads to Export, and what shows that a game is over."""
    if request.param == "game":
        url = request.getfixturevalue("site")
        yield SimpleNamespace(url=url, opener="header [data-opens=stats]", result="#result")
        return
    with Server() as server:
        yield SimpleNamespace(url=server.url, opener="#open-transfer", result="#copy:enabled")


def test_it_asks_once_after_the_first_finished_game(visitor, host):
    page = visitor(script=answering(False), **ONLINE_ONLY).open(host.url + ALLOW)
    page.keyboard.type("lolly\n")
    until(page, lambda: page.evaluate("localStorage.length"))
    assert times_asked(page) == 0
    page.keyboard.type("allow\n")
    page.wait_for_selector(host.result)
    assert times_asked(page) == 1
    reloaded(page).wait_for_selector(host.result)
    assert times_asked(page) == 1


def test_the_note_goes_once_the_storage_is_persistent(visitor, host):
    page = visitor(script=answering(True), **ONLINE_ONLY).open(host.url + ALLOW)
    page.click(host.opener)
    expect(page.locator("#storage-note")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.type("allow\n")
    page.wait_for_selector(host.result)
    page.click(host.opener)
    expect(page.locator("#export")).to_be_visible()
    expect(page.locator("#storage-note")).to_be_hidden()


def test_without_the_api_the_note_dates_the_last_export(visitor, host):
    guest = visitor(script=NO_API, timezone_id="UTC", **ONLINE_ONLY, **PHONE)
    guest.context.clock.set_fixed_time(datetime.datetime.fromisoformat("2026-03-01T12:00Z"))
    page = guest.open(host.url + ALLOW)
    page.keyboard.type("allow\n")
    page.wait_for_selector(host.result)
    page.click(host.opener)
    note = page.locator("#storage-note")
    expect(note).to_contain_text("No export yet.")
    assert violations(page) == []
    download_export(page)
    expect(note).to_contain_text("Last export: 2026-03-01.")
    page.keyboard.press("Escape")  # A reload keeps a screen open.
    reloaded(page).click(host.opener)
    expect(note).to_contain_text("Last export: 2026-03-01.")
    assert len(download_export(page)["games"]) == 1
    assert "damaged" not in page.evaluate("Object.keys(localStorage).join()")
