"""Both game pages on a small phone, upright and on its side, in the wordiest languages."""

import datetime

import pytest
from browsing import NO_CLIPBOARD, ONLINE_ONLY, PHONE, boxes, misfits, shows
from playwright.sync_api import expect

from wordglass.core.game.scoring import CORRECT, score
from wordglass.core.quiz.links import encode
from wordglass.core.quiz.quiz import Quiz
from wordglass.hosts.library import BuiltIn
from wordglass.translations import translated

SIZES = pytest.mark.parametrize("size", [(360, 640), (640, 280)], ids=["upright", "sideways"])
LANGUAGES = pytest.mark.parametrize("code", ["de", "pl", "ru"])
# A script's click is no tap, and so is never taken for the second half of a double one.
CLICK = "(selectors) => selectors.forEach((selector) => document.querySelector(selector).click())"
MENU = {"g": "settings", "r": "rules", "s": "stats", "h": "history", "e": "calendar"}
MENU |= {"w": "languages", "i": "hints", "?": "help"}
ERASE = ["[data-key=backspace]"] * 5


def newcomer(visitor, code, size):
    """Return someone whose browser asks for a language, on the day of puzzle No. 359."""
    device = {**PHONE, "viewport": {"width": size[0], "height": size[1]}, **ONLINE_ONLY}
    guest = visitor(script=NO_CLIPBOARD, locale=code, timezone_id="UTC", **device)
    guest.context.clock.install(time=datetime.datetime.fromisoformat("2026-12-25T12:00Z"))
    return guest


def click(page, *selectors):
    page.evaluate(CLICK, list(selectors))


def keys_for(word, alphabet):
    return [f"[data-key='{key}']" for key in [*alphabet.upper(word), "enter"]]


def game_screens(page, code):
    """Yield the name of each screen that needs no coach, while the page shows it."""
    words = BuiltIn().words(code, 5)
    secret = words.schedule[358]
    miss = min(words.answers, key=lambda word: score(secret, word).count(CORRECT))
    yield "offer"
    click(page, "#accept")
    expect(page.locator("html")).to_have_attribute("lang", code)
    click(page, *keys_for(secret[0] * 5, words.alphabet))
    yield "first card and a refused word"
    click(page, *ERASE, *keys_for(miss, words.alphabet), "#hint")
    yield "first hint"
    click(page, "#buttons :last-child", "#hint", *keys_for(miss, words.alphabet))
    yield "hints and a repeated word"
    click(page, *ERASE, *keys_for(secret, words.alphabet))
    page.wait_for_selector("#result-stats dl", state="attached")
    yield "end"
    click(page, "#share")
    page.wait_for_selector("#sharing[open]")
    yield "share"
    click(page, "#sharing [data-closes]", "[data-opens=menu]")
    yield "menu"
    for key, name in MENU.items():
        click(page, f"#screen [aria-keyshortcuts='{key}' i]")
        yield name
        click(page, "#back")
    for key, name, text in (("O", "a bad code", "hello"), ("M", "a new challenge", secret)):
        click(page, f"#screen [aria-keyshortcuts={key}]")
        page.fill("#shape input", text)
        click(page, "#buttons .primary")
        expect(page.locator("#screen-note")).not_to_be_empty()
        yield name
        click(page, "#back")
    click(page, "#screen [aria-keyshortcuts=B]")
    page.wait_for_selector("#screen [aria-keyshortcuts='4']")
    yield "more games"
    click(page, "#screen [aria-keyshortcuts=F]")
    yield "a finished game"
    for key, name in (("S", "boards in sequence"), ("A", "the adversary"), ("E", "elsewhere")):
        click(page, "[data-opens=menu]", "[aria-keyshortcuts=B]", f"[aria-keyshortcuts='{key}']")
        yield name
        click(page, *keys_for(miss, words.alphabet))
    yield "marks"
    click(page, "#buttons .primary")
    yield "a row to take back"


def quiz_screens(page):
    for number, word in enumerate(("вода", "кто-то", "достопримечательност"), 1):
        expect(page.locator("#title")).to_contain_text(f"{number} из 3")
        yield f"word {number}"
        page.keyboard.type(word[::-1] + "\n")
        yield f"a guess at word {number}"
        page.keyboard.type(word + "\n")
        yield f"end of word {number}"
        click(page, "#again")
    expect(page.locator("#shape table")).to_be_visible()


def misfits_by_screen(page, screens):
    return {name: found for name in screens if (found := misfits(page))}


@SIZES
@LANGUAGES
def test_every_screen_of_the_game_page_fits(visitor, site, code, size):
    page = newcomer(visitor, code, size).open(site)
    assert misfits_by_screen(page, game_screens(page, code)) == {}


@SIZES
def test_a_quiz_fits(visitor, site, size):
    entries = [("вода", "Её пьют, и в ней плавают."), ("кто-то", ""), ("достопримечательност", "?")]
    page = newcomer(visitor, "ru", size).open(f"{site}#{encode(Quiz('Неделя 3', entries, 'ru'))}")
    assert misfits_by_screen(page, quiz_screens(page)) == {}


@SIZES
@LANGUAGES
def test_the_hosted_page_fits_around_a_terminal_that_has_room(visitor, server, code, size):
    page = newcomer(visitor, code, size).open(server.url)
    page.keyboard.type("+")
    expect(page.locator("#copy")).to_have_text(translated("Copy result", code))
    assert misfits(page) == []
    page.locator(".xterm-rows > :nth-child(17)").wait_for()  # The painter is tested at 17 lines.
    shows(page, "Esc")
    [line], [name, *_] = (boxes(page, f".xterm-rows > :first-child{part}") for part in ("", " *"))
    assert name["top"] >= line["top"]  # Stretched past its line, Ś would lose its accent.
    click(page, "#open-transfer")
    assert misfits(page) == []
