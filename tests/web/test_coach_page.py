"""The coach on the game page, on real Pyodide."""

import json

from browsing import (
    ONLINE_ONLY,
    PHONE,
    ask_for_an_opener,
    choose,
    hold,
    overflows,
    reloaded,
    rows,
    until,
    violations,
)
from playwright.sync_api import expect
from support import run


def test_hints_and_the_review_load_it_once_and_then_work_offline(visitor, site):
    guest = visitor(**PHONE)
    page = guest.open(site + "#" + run("challenge", "watch").stdout.strip())
    latest = page.locator("#hints span").last
    page.keyboard.type("crane\nbatch\n")
    for says in ("5 likely words are left.", "The word has the letter W.", "Letter 1 is W."):
        page.keyboard.press("/")
        expect(latest).to_have_text(says)
    assert not any("pyodide" in url or "worker" in url for url in guest.requests)

    page.wait_for_selector("body[data-offline]")
    page.keyboard.type("/mat")
    assert rows(page)[2] == "MAT"
    expect(latest).to_have_text("1 word left: WATCH.")
    page.get_by_role("button", name="Best guess?").click()
    expect(latest).to_have_text("It can only be WATCH.")
    page.keyboard.type("ch\nwatch\n")
    expect(page.locator("#meaning")).not_to_be_empty()

    guest.context.set_offline(True)
    reloaded(page).click("#open-review")
    expect(page.locator("#screen .coach-loading")).to_be_visible()
    expect(page.locator(".move")).to_have_count(4)
    keys = "crane\nbatch\n/\n/\n/\nmatch\nwatch\n"
    run("play", "--answer", "watch", stdin=keys)
    terminal = json.loads(run("review", "--json").stdout)
    scored = [terminal, *terminal["moves"]]
    expected = [str(part[name]) for part in scored for name in ("skill_score", "luck_score")]
    expected[7] = expected[9] = "–"  # With one word left there is no luck.
    assert page.locator("#screen dd").all_text_contents() == expected
    expect(page.locator("#screen")).to_contain_text(terminal["turning_point"])
    expect(page.locator("#screen")).not_to_contain_text("Expected")
    page.keyboard.press("f")
    expect(page.locator("#screen")).to_contain_text("Expected: 2.00 with yours, 1.00 with WATCH.")
    assert violations(page) == []
    assert not overflows(page)


def test_a_failed_load_says_so_and_then_it_advises_on_every_kind_of_game(visitor, site):
    guest = visitor(service_workers="block", **PHONE)
    page = guest.open(site)
    hints = page.locator("#hints")
    guest.context.route("**/pyodide.asm.wasm", lambda route: route.fulfill(body="<html>"))
    ask_for_an_opener(page)
    expect(page.locator("#message")).to_contain_text("The coach could not be loaded.")
    guest.context.unroute("**/pyodide.asm.wasm")
    page.keyboard.press("/")
    page.get_by_role("button", name="I played CRATE").press("Enter")
    expect(hints).to_be_hidden()
    page.keyboard.type("bybbg\n")
    expect(hints).to_contain_text("Best guess: GENUS, for 2.52 more guesses on average.")
    expect(hints).to_contain_text("GENUS cannot be the answer. It is there to test")
    assert violations(page) == []
    assert not overflows(page)

    choose(page, "More games", "Adversary")
    page.keyboard.type("terns\nagile\n/")
    expect(hints).to_contain_text("34 words left")
    page.keyboard.press("/")
    expect(hints).to_contain_text("for a win in 3 guesses")
    page.keyboard.type("!y")
    page.click("#open-review")
    expect(page.locator("#screen")).to_contain_text("It went against a clue from TERNS")
    page.keyboard.press("Escape")
    page.click("header [data-opens=stats]")
    expect(page.locator(".trend li")).to_have_count(1)
    assert violations(page) == []

    page.evaluate("(code) => location.hash = code", run("challenge", "batch,watch").stdout.strip())
    expect(page.locator("#title")).to_contain_text("2 boards")
    page.keyboard.type("catch\nbatch\nwatch\n")
    page.click("#open-review")
    expect(page.locator(".move")).to_have_count(3)


def test_a_request_that_was_only_replaced_says_nothing(visitor, site):
    guest = visitor(**ONLINE_ONLY)
    page = guest.open(site + "#" + run("challenge", "watch").stdout.strip())
    held = hold(guest, "**/coach.json")
    page.keyboard.type("////")
    until(page, lambda: held)
    page.keyboard.type("crane\n////")  # This request waits for the first, and the next replaces it.
    page.keyboard.type("batch\n////")
    held[0].fulfill(body="damaged")
    until(page, lambda: len(held) == 2)
    expect(page.locator("#hints")).to_contain_text("Thinking...")
    expect(page.locator("#message")).to_be_empty()
