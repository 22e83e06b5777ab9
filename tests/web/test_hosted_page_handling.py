"""The hosted page under real fingers: phones, the browser's own keys and a failing server."""

import json
import os
import signal

import pytest
from browsing import CLIPBOARD, NO_CLIPBOARD, PHONE, overflows, shows, until, violations
from playwright.sync_api import expect
from serving import Server
from support import FIXTURES

CODE = "A4J2BKZYW5EMAVMZ"
ALLOW = "#" + CODE
SIDEWAYS = {**PHONE, "viewport": {"width": 740, "height": 300}}
FULL_STORAGE = """Storage.prototype.setItem = () => {
  throw new DOMException("", "QuotaExceededError");
}"""


@pytest.fixture
def server():
    with Server() as server:
        yield server


def screen(page):
    return " ".join(page.inner_text(".xterm-rows").replace("│", " ").split())


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_phone_plays_by_touch_keys_that_show_the_marks(visitor, server, device):
    page = visitor(**device).open(server.url + ALLOW)
    for key in [*"LOLLY", "enter"]:
        page.tap(f"[data-key={key}]")
    for key, state in zip("LOYQ", ("correct", "present", "absent", "untried"), strict=True):
        expect(page.locator(f"[data-key={key}]")).to_have_attribute("data-state", state)
    shows(page, "menu")
    assert "Q W E" not in screen(page)
    assert "Ctrl-D" not in screen(page)
    assert ("╭" in screen(page)) == (device is PHONE)  # Upright, the tiles are large.
    assert overflows(page) is False
    assert violations(page) == []
    for key in [*"ALLOW", "enter"]:
        page.tap(f"[data-key={key}]")
    shows(page, "ALLOW")
    page.set_viewport_size({"width": 1200, "height": 900})
    shows(page, "You found ALLOW in 2 of 6.")
    page.close()


def test_a_phone_opens_a_challenge_by_pasting_it(visitor, server):
    page = visitor(script=NO_CLIPBOARD, **PHONE).open(server.url)
    page.get_by_role("button", name="Esc menu").tap()
    page.tap("[data-key=O]")
    page.get_by_role("button", name="Paste").tap()
    page.fill("#paste-text", f"wordglass {CODE} 1/6\n\n🟩🟩🟩🟩🟩")
    page.get_by_role("button", name="Done").press("Enter")
    shows(page, CODE[:8])
    page.keyboard.type("\nallow\n")
    expect(page.locator("#copy")).to_be_enabled()
    page.close()


def test_the_browser_keeps_its_own_keys(visitor, server):
    page = visitor(permissions=CLIPBOARD).open(server.url + ALLOW)
    page.evaluate("""() => {
      window.pressed = [];
      addEventListener("keydown", (event) => pressed.push(event), true);
    }""")
    for key in ("F5", "Control+r", "Control+f", "Control+u"):
        page.keyboard.press(key)
    prevented = "pressed.filter(event => event.defaultPrevented).map(event => event.key)"
    assert page.evaluate(prevented) == ["u"]

    page.evaluate("navigator.clipboard.writeText('lolly')")
    page.keyboard.press("Control+v")
    page.keyboard.press("Enter")
    shows(page, "Guess 2 of 6")
    title = page.locator(".xterm-rows span", has_text="challenge").first.bounding_box()
    page.mouse.dblclick(title["x"] + title["width"] / 2, title["y"] + title["height"] / 2)
    page.keyboard.press("Control+c")
    until(page, lambda: page.evaluate("navigator.clipboard.readText()") == "challenge")
    page.keyboard.type("allow\n")
    shows(page, "in 2 of 6")
    page.close()


def test_a_reconnect_keeps_the_row_the_hint_and_keys_typed_meanwhile(visitor):
    guest = visitor()
    with Server() as server:
        page = guest.open(server.url + ALLOW)
        page.keyboard.type("lolly\n/")
        shows(page, "3 likely words are left")
        page.keyboard.type("al")
        until(page, lambda: " A L " in screen(page))
    expect(page.locator("#status")).to_have_text("Reconnecting…")
    page.keyboard.type("lo")
    with Server(port=server.port):
        until(page, lambda: " A L L O " in screen(page))
        shows(page, "3 likely words are left")
        page.keyboard.type("w\n")
        shows(page, "in 2 of 6")
        page.close()
    guest.forgive("WebSocket connection")


def test_the_key_that_wakes_an_idle_game_is_played(visitor):
    with Server("--idle-timeout", 1) as server:
        page = visitor().open(server.url + ALLOW)
        expect(page.locator("#status")).to_contain_text("while you were away")
        page.keyboard.type("allow\n")
        shows(page, "in 1 of 6")
        page.close()


def test_a_stalled_server_shows_as_one(visitor, server):
    page = visitor().open(server.url + ALLOW)
    os.kill(server.process.pid, signal.SIGSTOP)
    try:
        page.keyboard.type("al")
        expect(page.locator("#status")).to_contain_text("not answering")
    finally:
        os.kill(server.process.pid, signal.SIGCONT)
    expect(page.locator("#status")).to_be_empty()
    page.keyboard.type("low\n")
    shows(page, "in 1 of 6")
    page.close()


def test_good_news_is_not_red_and_hides_no_warning(visitor, server):
    page = visitor(script=FULL_STORAGE, permissions=CLIPBOARD).open(server.url + ALLOW)
    page.keyboard.type("allow\n")
    page.click("#copy")
    expect(page.locator("#status")).to_contain_text("Copied")
    expect(page.locator("#warning")).to_have_text("Not saving: this browser's storage is full.")
    colour = "element => getComputedStyle(element).color"
    assert page.eval_on_selector("#status", colour) != page.eval_on_selector("#warning", colour)
    page.close()


def test_import_and_export_fetch_their_runtime_only_when_used(visitor, server):
    guest, export = visitor(), FIXTURES / "export-1.json"
    games = json.loads(export.read_text())["games"]
    page = guest.open(server.url)
    assert not [url for url in guest.requests if "micropython" in url]
    page.click("#open-transfer")
    expect(page.locator("#import")).to_be_enabled()
    page.set_input_files("#import-file", export)
    expect(page.locator("#transfer-status")).to_contain_text(f"Imported {len(games)} games")
    with page.expect_download() as download:
        page.locator("#export").press("Enter")
    exported = json.loads(download.value.path().read_text())["games"]
    assert sorted(game["id"] for game in exported) == sorted(game["id"] for game in games)
    assert violations(page) == []
    page.keyboard.press("Escape")
    expect(page.locator(".xterm-helper-textarea")).to_be_focused()
    page.wait_for_selector("body[data-ready]")
    page.keyboard.press("Escape")
    page.keyboard.press("h")
    shows(page, "AÑEJO")
    page.close()
