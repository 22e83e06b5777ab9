"""Games that a browser's storage has not taken, on both pages."""

import json

import pytest
from browsing import ONLINE_ONLY, download_export, reloaded, shows, stored_games, until
from playwright.sync_api import expect
from serving import Server

ALLOW = "#A4J2BKZYW5EMAVMZ"
FILL = """() => {
  for (let size = 1 << 22; size >= 1; size >>= 1)
    try { localStorage["filler " + size] = "x".repeat(size); } catch {}
}"""
MAKE_ROOM = """() => {
  for (const key of Object.keys(localStorage))
    if (key.startsWith("filler")) delete localStorage[key];
}"""
BLOCK = """() => {
  window.blocked = localStorage;
  Object.defineProperty(window, "localStorage", { get() { throw 0; }, configurable: true });
}"""
UNBLOCK = "() => { Object.defineProperty(window, 'localStorage', { value: blocked }); }"
FAULTS = {"full": (FILL, MAKE_ROOM), "blocked": (BLOCK, UNBLOCK)}
WON = [["lolly", "aahed", "allow"]]


def guesses_of(games):
    return [[word for _, _, word in game["moves"]] for game in games]


def stored(page):
    """Return the guesses of each game in the storage."""
    return guesses_of(map(json.loads, stored_games(page).values()))


def win_without_saving(guest, url, fault):
    """Return a page on which only the first guess of a game was saved."""
    guest.context.clock.install()
    page = guest.open(url + ALLOW)
    page.keyboard.type("lolly\n")
    until(page, lambda: stored(page))
    page.evaluate(FAULTS[fault][0])
    page.keyboard.type("aahed\nallow\n")
    return page


@pytest.mark.parametrize("fault", FAULTS)
def test_the_game_page_exports_an_unsaved_game_and_saves_it_later(visitor, site, fault):
    page = win_without_saving(visitor(**ONLINE_ONLY), site, fault)
    expect(page.locator("#title")).to_contain_text("not saving")
    page.click("header [data-opens=stats]")
    assert guesses_of(download_export(page)["games"]) == WON
    page.evaluate(FAULTS[fault][1])
    page.clock.run_for(5000)
    assert stored(page) == WON
    assert page.evaluate("'wordglass/2/last-export' in localStorage")
    expect(page.locator("#title")).not_to_contain_text("not saving")


@pytest.mark.parametrize("fault", FAULTS)
def test_the_hosted_page_does_so_across_a_reconnect(visitor, fault):
    guest = visitor()
    with Server() as server:
        page = win_without_saving(guest, server.url, fault)
        shows(page, "in 3 of 6")
        with page.expect_websocket():
            page.evaluate("dispatchEvent(new Event('online'))")
        page.keyboard.type("s")  # Only the new connection can answer this.
        shows(page, "Stats")
        expect(page.locator("#copy")).to_be_enabled()
        expect(page.locator("#warning")).to_contain_text(f"storage is {fault}")
        page.click("#open-transfer")
        assert guesses_of(download_export(page)["games"]) == WON
        page.evaluate(FAULTS[fault][1])
        page.clock.run_for(5000)
        assert stored(page) == WON
        expect(page.locator("#warning")).to_be_empty()
        page.close()


def test_a_reload_saves_the_game_if_there_is_room_by_then(visitor, site):
    page = win_without_saving(visitor(**ONLINE_ONLY), site, "full")
    page.evaluate(MAKE_ROOM)
    assert stored(reloaded(page)) == WON
