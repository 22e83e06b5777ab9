"""What the hosted page shows after a reload, a reconnect, midnight or a move in another tab."""

import datetime

import pytest
from browsing import CLIPBOARD, PHONE, ready, reloaded, shows, stored_games, until
from playwright.sync_api import expect

ALLOW = "#A4J2BKZYW5EMAVMZ"
EVE = datetime.datetime.fromisoformat("2026-01-01T23:59Z")
IDLE, TAKEN_OVER, LOST = 4000, 4001, 3000
# The page's socket, for a test to close as the server or the network would.
SOCKET = """
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(window.isCutOff ? String(address).replace("/ws", "/healthz") : address);
      window.socket = this;
    }
  }"""


def shows_row(page, letters):
    def has_row():
        cells = page.inner_text(".xterm-rows").replace("│", " ").split()
        return f" {' '.join(letters)} " in " ".join(cells)

    until(page, has_row)


def cut_off(page, code=LOST):
    page.evaluate("code => { window.isCutOff = true; socket.close(code) }", code)
    page.wait_for_selector("body:not([data-ready])")


def let_back(page):
    page.evaluate("window.isCutOff = false")


def reconnected(page):
    cut_off(page, IDLE)
    let_back(page)
    page.click("#retry")
    return ready(page)


def test_hints_outlast_a_reload(visitor, server):
    page = visitor(**PHONE).open(server.url + ALLOW)
    page.keyboard.type("/")
    shows(page, "Press / for a letter.")
    page.keyboard.type("/")
    shows(page, "Press / for a place.")
    page.keyboard.type("/")
    shows(page, "Press / for the words.")
    told = page.locator("#keyboard [data-state=correct]")
    letter = told.inner_text()
    shows(reloaded(page), f"is {letter}. Press / for the words.")
    expect(told).to_have_text(letter)
    page.keyboard.press("Escape")
    page.keyboard.press("i")
    shows(page, "likely words are left")
    shows(page, "The word has the letter")


def test_a_challenge_in_two_tabs_is_one_game(visitor, server):
    guest = visitor(script=SOCKET)
    one, two = guest.open(server.url + ALLOW), guest.open(server.url + ALLOW)
    one.keyboard.type("crane\n")
    shows(two, "Guess 2 of 6")
    two.keyboard.type("lolly\n")
    shows(one, "Guess 3 of 6")
    shows(reloaded(one), "Guess 3 of 6")
    shows(reconnected(two), "Guess 3 of 6")
    assert len(stored_games(one)) == 1


def test_a_half_typed_row_outlasts_a_reload_and_another_tabs_move(visitor, server):
    guest = visitor(script=SOCKET)
    one, two = guest.open(server.url + ALLOW), guest.open(server.url + ALLOW)
    one.keyboard.type("all")
    shows_row(one, "ALL")
    shows_row(reloaded(one), "ALL")
    cut_off(one, IDLE)
    two.keyboard.type("crane\n")
    shows(two, "Guess 2 of 6")
    let_back(one)
    one.keyboard.type("o")
    shows_row(one, "ALLO")
    reloaded(one).keyboard.type("w\n")
    shows(one, "You found ALLOW in 2 of 6.")


def test_a_mode_chosen_in_settings_outlasts_a_reconnect_and_a_reload(visitor, server):
    page = visitor(script=SOCKET).open(server.url)
    for key in ("Tab", "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    shows(page, "This game will be in hard mode.")
    shows(reloaded(reconnected(page)), "This game will be in hard mode.")
    page.keyboard.press("Escape")
    shows(page, "· hard")
    shows(reloaded(reconnected(page)), "· hard")


def test_quitting_from_the_menu_leads_back_to_the_board(visitor, server):
    page = visitor().open(server.url)
    page.keyboard.press("Escape")
    shows(page, "An earlier day")
    page.keyboard.press("q")
    expect(page.locator("#status")).to_contain_text("You have left")
    page.keyboard.press("Enter")
    shows(ready(page), "Guess 1 of 6")


@pytest.mark.parametrize("junk", ["[1]", '{"typed": "' + "я" * 70_000 + '"}'], ids=["list", "long"])
def test_a_junk_draft_keeps_nobody_out(visitor, server, junk):
    page = visitor().open(server.url)
    page.evaluate("junk => sessionStorage['wordglass draft /'] = junk", junk)
    shows(reloaded(page), "Guess 1 of 6")


class TestAGameFinishedElsewhere:
    """The C of CRANE would copy the result, R would open the review, and N another game."""

    @pytest.fixture
    def tabs(self, visitor, server):
        guest = visitor(script=SOCKET, permissions=CLIPBOARD, timezone_id="UTC")
        guest.context.clock.set_fixed_time(EVE)
        other, page = guest.open(server.url), guest.open(server.url)
        page.evaluate("navigator.clipboard.writeText('mine')")
        yield page, other
        guest.forgive("WebSocket connection")

    def give_up(self, other):
        other.keyboard.type("!y")
        expect(other.locator("#copy")).to_be_enabled()

    def expect_no_command_has_run(self, page):
        expect(page.locator("#copy")).to_be_enabled()
        page.keyboard.press("Control+u")  # It is no command, and ends any wait for Enter.
        page.keyboard.type("s")
        shows(page, "Stats")
        page.keyboard.press("Escape")
        shows(page, "No. 1")
        assert page.evaluate("navigator.clipboard.readText()") == "mine"

    @pytest.mark.parametrize("code", [IDLE, TAKEN_OVER], ids=["idle", "taken over"])
    def test_takes_no_command_from_the_word_that_wakes_a_tab(self, tabs, code):
        page, other = tabs
        cut_off(page, code)
        self.give_up(other)
        let_back(page)
        page.keyboard.type("crane\n")
        self.expect_no_command_has_run(page)

    @pytest.mark.parametrize("screen", ["", "?", "!"], ids=["board", "help", "question"])
    def test_takes_none_from_the_backlog(self, tabs, screen):
        page, other = tabs
        page.keyboard.type(screen)
        shows(page, {"": "Guess 1", "?": "Esc back", "!": "Give up?"}[screen])
        cut_off(page)
        self.give_up(other)
        page.keyboard.type("crane\ncrane\n")
        let_back(page)
        expect(page.locator("#copy")).to_be_enabled()
        if screen == "?":
            page.keyboard.press("Escape")
        self.expect_no_command_has_run(page)

    def test_takes_none_when_a_new_day_cuts_the_word_in_two(self, tabs):
        page, other = tabs
        cut_off(page, IDLE)
        self.give_up(other)
        let_back(page)
        page.keyboard.type("la")
        shows(page, "finished elsewhere")
        page.context.clock.set_fixed_time(EVE + datetime.timedelta(minutes=2))
        with page.expect_websocket():
            page.evaluate("dispatchEvent(new Event('focus'))")
        page.keyboard.type("nce\n")
        self.expect_no_command_has_run(page)

    def test_takes_none_from_a_word_that_crosses_with_the_news(self, tabs):
        page, other = tabs
        self.give_up(other)
        shows(page, "finished elsewhere")
        page.keyboard.type("crane\n")
        self.expect_no_command_has_run(page)


def test_a_screen_left_open_over_midnight_shows_the_new_day(visitor, server, words):
    guest = visitor(timezone_id="UTC")
    guest.context.clock.set_fixed_time(EVE)
    stats = guest.open(server.url)
    stats.keyboard.type(words.schedule[0] + "\n")
    shows(stats, "in 1 of 6")
    menu, calendar = guest.open(server.url), guest.open(server.url)
    stats.keyboard.type("s")
    shows(stats, "Stats")
    menu.keyboard.type("m")
    shows(menu, "won in 1")
    calendar.keyboard.type("me")
    shows(calendar, "No. 1: won in 1")
    streak = stats.inner_text(".xterm-rows")

    guest.context.clock.set_fixed_time(EVE + datetime.timedelta(days=1, minutes=2))
    for page in (stats, menu, calendar):
        page.evaluate("dispatchEvent(new Event('focus'))")
    expect(menu.locator(".xterm-rows")).not_to_contain_text("won in 1")
    shows(menu, "Today's puzzle")
    calendar.keyboard.press("ArrowDown")
    shows(calendar, "No. 3:")
    until(stats, lambda: stats.inner_text(".xterm-rows") != streak)
    shows(stats, "Stats")
