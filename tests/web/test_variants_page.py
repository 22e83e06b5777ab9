"""Several boards, the adversary and games played elsewhere, on both game pages."""

from browsing import (
    ONLINE_ONLY,
    PHONE,
    boxes,
    choose,
    download_export,
    hold,
    misfits,
    reloaded,
    rows,
    shows,
    until,
    violations,
)
from playwright.sync_api import expect

FOUR = "#YXEYSCJNVZCWXJGV6Z3HJBFYZMY648ZJE7NVUVND4ZQ42"  # CRANE, MOIST, PLUCK and FJORD
IN_SEQUENCE = "#Q62C494PWBFJ7YKDWFS2XD8W834GQ6L7UMYLL2YUNX4KJ"  # the same


def signs(page, key):
    script = "(signs) => signs.map((sign) => sign.dataset.sign)"
    return page.eval_on_selector_all(f"[data-key={key}] [data-sign]", script)


def test_four_boards_fit_a_phone_to_the_last_turn(visitor, site):
    page = visitor(**PHONE, **ONLINE_ONLY).open(site + FOUR)
    page.keyboard.type("round\n")
    expect(page.locator("#announcer")).to_have_text(
        "Board 1: R elsewhere, N correct. Board 2: O correct. Board 3: U correct. "
        "Board 4: R elsewhere, O elsewhere, D correct."
    )
    assert signs(page, "O") == ["absent", "correct", "absent", "present"]
    page.keyboard.type("///slate\nchimp\nabout\nthink\nworld\nhouse\nfunny\nmo")
    [stage], cursors = boxes(page, ".stage"), boxes(page, "[data-state=cursor]")
    assert [stage["top"] < box["top"] < box["bottom"] <= stage["bottom"] for box in cursors] == [
        *[True] * 4
    ]
    assert misfits(page) == []
    assert violations(page) == []
    reloaded(page).keyboard.type("ist\n")
    expect(page.locator("#message")).to_contain_text("You missed CRANE, PLUCK, FJORD.")


def test_a_solved_board_folds_away_and_a_hidden_one_is_not_in_the_page(visitor, site):
    page = visitor(**ONLINE_ONLY).open(site + IN_SEQUENCE)
    page.keyboard.type("round\nmoist\n")
    assert rows(page) == ["ROUND", "MOIST"]
    expect(page.locator("[data-key=O]")).to_have_attribute("aria-label", "O, absent")
    page.keyboard.type("crane\n")
    expect(page.locator(".folded span")).to_have_text(
        ["1 · CRANE in 3", "2 · MOIST in 2", "4 · hidden"]
    )
    expect(page.locator(".boards > :visible")).to_have_count(1)
    expect(page.locator("[data-key=U]")).to_have_attribute("aria-label", "U, correct")


def test_variants_are_fetched_when_asked_for_or_stored_by_another_tab(visitor, site):
    guest = visitor(**ONLINE_ONLY)
    classic = guest.open(site)
    classic.keyboard.type("aahed\n/y")
    choose(classic, "Stats")
    classic.keyboard.press("Escape")
    assert not any("later" in url for url in guest.requests)

    other = guest.open(site)
    choose(other, "More games", "Adversary")
    expect(other.locator("#message")).to_contain_text("2,123 words are left.")
    other.keyboard.type("terns\n")
    expect(other.locator("#message")).to_have_text("237 words are left.")
    assert not any("pyodide" in url for url in guest.requests)

    choose(reloaded(classic), "History")
    expect(classic.locator(".item:visible")).to_contain_text(["Adversary", "No. "])
    classic.keyboard.press("Escape")
    classic.click("header [data-opens=stats]")
    assert [game["rules"] for game in download_export(classic)["games"]] == ["classic", "adversary"]


def test_keys_wait_while_another_tabs_variant_is_fetched(visitor, site):
    guest = visitor(**ONLINE_ONLY)
    classic, other = guest.open(site), guest.open(site + FOUR)
    classic.keyboard.type("aahed\n")
    held = hold(guest, "**/later.romfs")
    other.keyboard.type("round\n")
    until(classic, lambda: held)
    classic.keyboard.type("aalii\nsla")
    held[0].continue_()
    until(classic, lambda: rows(classic) == ["AAHED", "AALII", "SLA"])


def test_a_variant_opens_offline_after_a_first_visit(visitor, site):
    guest = visitor()
    page = guest.open(site)
    page.wait_for_selector("body[data-offline]")
    guest.context.set_offline(True)
    choose(reloaded(page), "More games", "8 boards")
    expect(page.locator(".boards > :visible")).to_have_count(8)


def test_a_game_elsewhere_is_marked_by_taps_and_by_keys_and_is_kept(visitor, site):
    page = visitor(**PHONE, **ONLINE_ONLY).open(site)
    tiles = page.locator(".marking .tile")
    choose(page, "Help with another game")
    expect(page.locator("#title")).to_have_text("Played elsewhere")
    page.keyboard.type("crane\n")
    for place in (1, 4, 4):
        tiles.nth(place).tap()
    assert misfits(page) == []
    assert violations(page) == []
    page.keyboard.press("Enter")
    page.keyboard.type("house\n")
    expect(tiles.nth(4)).to_have_attribute("aria-label", "E, correct")
    page.keyboard.type("gg")
    expect(reloaded(page).locator(".marking [data-state=correct]")).to_have_count(3)
    page.keyboard.press("Enter")
    assert rows(page) == ["CRANE", "HOUSE"]
    page.get_by_role("button", name="Take back a row").press("Enter")
    page.keyboard.press("Backspace")
    assert rows(page) == ["CRANE", "HOUS"]
    for _ in range(2):
        page.keyboard.press("Backspace")
    page.keyboard.type("rse\n")
    page.get_by_role("button", name="That was the word").press("Enter")
    expect(page.locator("#message")).to_have_text("You found HORSE in 2 of 6.")
    expect(page.locator("#result-stats dd").first).to_have_text("1")
    assert misfits(page) == []
    page.get_by_role("button", name="Take back a row").press("Enter")
    expect(page.locator("#message")).to_have_text("Took back HORSE.")


def test_typing_goes_on_after_a_click_closes_a_dialog_that_a_key_opened(visitor, site):
    page = visitor(**ONLINE_ONLY).open(site + FOUR)
    page.keyboard.type("r?")
    page.click("#screen [aria-label=Close]")
    page.keyboard.type("ou")
    assert rows(page) == ["ROU"] * 4


def test_the_hosted_pages_own_keys_show_each_board(visitor, server):
    page = visitor(**PHONE).open(server.url + FOUR)
    shows(page, "1/9")
    page.keyboard.type("moist\n")
    shows(page, "2 MOIST in 1")
    expect(page.locator("[data-key=O]")).to_have_attribute(
        "aria-label", "Board 1: O, absent; Board 3: O, absent; Board 4: O, elsewhere"
    )
    page.keyboard.type("crane\npluck\nfjord\n")
    shows(page, "You solved every board in 4 of 9.")
