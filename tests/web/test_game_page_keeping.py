"""What the game page keeps through a reload, a second tab, a slow link and the loss of a list."""

import json

from browsing import (
    CLIPBOARD,
    ONLINE_ONLY,
    PHONE,
    boxes,
    choose,
    hold,
    marks,
    ready,
    reloaded,
    rows,
    until,
    violations,
)
from playwright.sync_api import expect
from support import exported, play, run

ALLOW = "#A4J2BKZYW5EMAVMZ"


def link_to(word):
    return "#" + run("challenge", word).stdout.strip()


def test_hints_stay_readable_and_move_no_key(visitor, site):
    page = visitor(**PHONE).open(site + link_to("watch"))
    page.keyboard.type("crane\n")
    keys = boxes(page, ".key")
    page.keyboard.type("///")
    told = page.locator("#hints span").all_text_contents()
    assert len(told) == 3
    expect(page.locator("#announcer")).to_have_text(told[2])
    page.keyboard.type("mo")
    expect(reloaded(page).locator("#hints span")).to_have_text(told)
    expect(page.locator("#hint")).to_have_text("The words?")
    letter = told[1].rstrip(".")[-1]
    assert page.get_attribute(f"[data-key={letter}]", "data-state") in ("present", "correct")
    assert boxes(page, ".key") == keys
    assert violations(page) == []
    page.keyboard.type("ody\n")
    expect(page.locator("#hints span")).to_have_text(told[1:])  # The count is of an earlier turn.
    expect(page.locator("#hint")).to_have_text("Hint")


def test_a_link_in_two_tabs_is_one_game(visitor, site):
    guest = visitor()
    one, two = guest.open(site + ALLOW), guest.open(site + ALLOW)
    one.keyboard.type("crane\n")
    expect(two.locator("#board .row").first).to_have_text("CRANE")
    two.keyboard.type("lolly\n")
    expect(one.locator("#board .row").nth(1)).to_have_text("LOLLY")
    assert rows(reloaded(one)) == ["CRANE", "LOLLY"]
    assert rows(reloaded(two)) == ["CRANE", "LOLLY"]


def test_a_row_a_form_and_a_mode_outlast_a_reload_but_follow_no_link(visitor, site):
    page = visitor().open(site)
    page.keyboard.type("cra")
    assert rows(reloaded(page)) == ["CRA"]

    page.click("[data-opens=settings]")
    page.focus("#field-mode")
    page.select_option("#field-mode", "hard")
    expect(reloaded(page).locator("#field-mode")).to_be_focused()
    expect(page.locator("#field-mode")).to_have_value("hard")
    page.keyboard.press("Escape")
    expect(page.locator("#title")).to_contain_text("hard")

    choose(page, "Make a challenge")
    page.keyboard.type("all")
    reloaded(page).keyboard.type("ow")
    expect(page.locator("#field-word")).to_have_value("allow")
    expect(page.locator("#back")).to_be_visible()

    page.goto("about:blank")
    page.goto(site + ALLOW)
    assert rows(ready(page)) == []
    expect(page.locator("#screen")).to_be_hidden()


def test_a_redraw_keeps_the_caret(visitor, site):
    guest = visitor()
    page, other = guest.open(site), guest.open(site)
    choose(page, "Make a challenge")
    page.keyboard.type("aow")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    other.keyboard.type("crane\n")
    expect(page.locator("#board .row").first).to_have_text("CRANE")
    page.keyboard.type("ll")
    expect(page.locator("#field-word")).to_have_value("allow")


def test_a_game_whose_list_is_gone_is_shown_and_shared(visitor, site, tmp_path):
    (words := tmp_path / "урок.txt").write_text("кошка\nмышка\n")
    play("--words", words, "--answer", "кошка", guesses=["мышка", "кошка"])
    (tmp_path / "games.json").write_text(json.dumps(exported()))
    page = visitor(permissions=CLIPBOARD).open(site)
    choose(page, "Stats")
    page.set_input_files("#import-file", tmp_path / "games.json")
    expect(page.locator("#transfer-status")).to_contain_text("Imported 1 game")
    page.keyboard.press("Escape")
    choose(page, "History", "КОШКА")
    expect(page.locator("#message")).to_have_text("You found КОШКА in 2 of 6.")
    assert rows(page) == ["МЫШКА", "КОШКА"]
    expect(page.locator("#open-review")).to_be_hidden()
    page.click("#share")
    expect(page.locator("#message")).to_contain_text("Copied")
    assert "2/6" in page.evaluate("navigator.clipboard.readText()")


def test_history_needs_no_words_but_those_on_the_board(visitor, site):
    guest = visitor(**ONLINE_ONLY)
    hold(guest, "**/packs/*-5.*")
    page = guest.open(site + "#" + run("challenge", "because").stdout.strip())
    page.keyboard.type("because\n")
    choose(page, "History")
    expect(page.locator(".item:visible")).to_contain_text(["BECAUSE"])


def test_slow_words_are_announced_and_leave_a_player_who_has_gone_on(visitor, site):
    guest = visitor(**ONLINE_ONLY)
    page, held = guest.open(site), hold(guest, "**/en-6.*")
    choose(page, "Length", "6 letters")
    expect(page.locator("dialog[open]")).to_contain_text("Fetching the words…")
    page.keyboard.press("Escape")
    page.keyboard.type("cra")
    until(page, lambda: held)
    held[0].continue_()
    choose(page, "Make a challenge")  # It makes one of six letters only once those words have come.
    page.fill("#field-word", "planet")
    page.keyboard.press("Enter")
    expect(page.locator("#shape a")).to_be_visible()
    assert rows(page) == ["CRA"]


def test_keys_typed_while_a_quizs_next_word_is_fetched_are_played(visitor, class_site):
    guest = visitor(**ONLINE_ONLY)
    held = hold(guest, "**/packs/*-5.*")
    page = guest.open(class_site + "#quiz")
    page.keyboard.type("because\n")
    page.get_by_role("button", name="Next word").click()
    page.keyboard.type("horse\nh")
    until(page, lambda: held)
    held[0].continue_()
    expect(page.locator("#title")).to_contain_text("word 2 of 2")
    assert rows(page) == ["HORSE", "H"]
    assert marks(page) == "22022"
