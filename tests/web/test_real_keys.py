"""Keys as an X server sends them, which the browser itself has to compose."""

import shutil

import pytest
from browsing import ONLINE_ONLY, ready, until
from desktop import PROGRAMS, running_desktop
from playwright.sync_api import expect
from support import run

WATCH_KEYS = "addEventListener('keydown', () => { window.hasKeys = true; }, true)"


@pytest.fixture(scope="module")
def desktop():
    if missing := [name for name in (*PROGRAMS, "chromium") if not shutil.which(name)]:
        pytest.skip(f"real keys need {', '.join(missing)}")
    with running_desktop() as desktop:
        yield desktop


@pytest.fixture
def tab(browser, desktop):
    """The one tab of a new Chromium on that desktop."""
    program = shutil.which("chromium")
    options = {"executable_path": program, "headless": False, "env": desktop.env}
    with browser.browser_type.launch(**options) as chromium:
        page = chromium.new_page(no_viewport=True, **ONLINE_ONLY)
        page.evaluate(WATCH_KEYS)
        until(page, lambda: desktop.press("Shift_L") or page.evaluate("window.hasKeys"))
        yield page


@pytest.fixture(scope="module")
def german():
    """A challenge in which accents count."""
    return run("challenge", "übung", "--language", "de").stdout.strip()


def test_the_game_page_takes_dead_keys_and_compose(desktop, tab, site, german):
    desktop.use_layout("fr")
    tab.goto(f"{site}#{german}")
    board = ready(tab).locator("#board")
    desktop.press("g r dead_diaeresis o Multi_key s s e Return")
    expect(board).to_have_text("GRÖßE")
    desktop.press("a dead_circumflex BackSpace b")  # It takes back only the accent.
    expect(board).to_have_text("GRÖßEAB")
    desktop.press("BackSpace BackSpace Escape m")
    expect(tab.locator("#field-word")).to_be_focused()  # A move of the focus drops an accent.
    desktop.press("dead_diaeresis o l")
    expect(tab.locator("#field-word")).to_have_value("öl")
    desktop.press("Escape")
    expect(tab.locator("#typing")).to_be_focused()
    tab.focus("#hint")
    desktop.press("dead_diaeresis u b u n g Return")
    expect(board).to_have_text("GRÖßEÜBUNG")


def test_the_inspector_takes_dead_keys(desktop, tab, site, german):
    desktop.use_layout("fr")
    tab.goto(f"{site}inspector.html#code={german}")
    ready(tab)
    desktop.press("dead_diaeresis u b u n g Return")
    expect(tab.locator("#says")).to_contain_text("You found ÜBUNG")


def test_the_hosted_page_takes_dead_keys_and_a_russian_ctrl_u(desktop, tab, server, german):
    desktop.use_layout("fr")
    tab.goto(f"{server.url}#{german}")
    ready(tab)
    screen = tab.locator(".xterm-rows")
    desktop.press("dead_diaeresis u")
    until(tab, lambda: screen.text_content().count("Ü") == 2)  # on its tile and on its key
    desktop.use_layout("ru")
    desktop.press("ctrl+Cyrillic_ghe")
    until(tab, lambda: screen.text_content().count("Ü") == 1)


def test_the_game_pages_menu_takes_russian_keys(desktop, tab, site):
    desktop.use_layout("ru")
    tab.goto(site)
    ready(tab)
    desktop.press("Escape")
    expect(tab.locator("#welcome")).to_be_hidden()
    desktop.press("Escape Cyrillic_u")  # the key of E
    expect(tab.locator("#shape .month")).to_be_visible()
