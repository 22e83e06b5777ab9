"""The game page under real fingers: double taps, focus, dialogs and long histories."""

import json

from browsing import CLIPBOARD, NO_CLIPBOARD, PHONE, boxes, choose, marks, overflows, reloaded, rows
from playwright.sync_api import expect

from benchmarks.history import write_history
from harness.processes import eventually
from wordglass.wordlists.builtin import languages

ALLOW = "#A4J2BKZYW5EMAVMZ"
CONTROLS = ":is(.kinds, .asides) button:visible"
OVERFLOWING = """(controls) => controls
  .filter((control) => control.scrollWidth > control.clientWidth + 1
    || control.scrollHeight > control.clientHeight + 1)
  .map((control) => control.textContent)"""


def centre(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click_at(page, point, *seconds):
    """Click at these times, by the events' own stamps, so that a slow machine changes nothing."""
    tools, start = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
    for at in seconds:
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": start + at}
            tools.send("Input.dispatchMouseEvent", {**event, "x": point[0], "y": point[1]})


def overlap(page, selector, box):
    """Return a point that is in both an element and a box."""
    other = page.locator(selector).bounding_box()
    spans = [
        (max(box[at], other[at]), min(box[at] + box[size], other[at] + other[size]))
        for at, size in (("x", "width"), ("y", "height"))
    ]
    assert all(start + 2 < end for start, end in spans)
    return [sum(span) / 2 for span in spans]


def test_a_double_tap_does_not_land_on_what_replaces_the_control(visitor, site):
    page = visitor(permissions=CLIPBOARD, **PHONE).open(site + ALLOW)
    page.evaluate("navigator.clipboard.writeText('mine')")
    enter = page.locator("[data-key=enter]").bounding_box()
    page.keyboard.type("allow\n")
    expect(page.locator("#open-review")).to_be_visible()
    on_both = overlap(page, "#share", enter)

    page = visitor(permissions=CLIPBOARD, **PHONE).open(site + ALLOW)
    page.keyboard.type("allow")
    click_at(page, on_both, 0, 0.3)
    expect(page.locator("#message")).to_contain_text("You found")
    assert page.evaluate("navigator.clipboard.readText()") == "mine"

    click_at(page, centre(page, "#again"), 2, 2.3)
    expect(page.locator("#title")).to_contain_text("No. ")
    assert rows(page) == []
    click_at(page, centre(page, "[data-key=L]"), 4, 4.1)
    assert rows(page) == ["LL"]
    click_at(page, centre(page, "[data-opens=surrender]"), 6, 6.3)
    expect(page.locator("#screen")).to_be_visible()


def test_after_a_click_on_a_tab_enter_submits_the_row(visitor, site):
    page = visitor().open(site)
    for key in "AAHED":
        page.click(f"[data-key={key}]")
    page.click("#daily")
    page.keyboard.press("Enter")
    expect(page.locator("#board [data-mark]")).to_have_count(5)


def test_share_without_a_clipboard_leaves_the_board_as_it_is(visitor, site):
    page = visitor(script=NO_CLIPBOARD, **PHONE).open(site)
    page.keyboard.type("aahed\n!")
    page.click("#buttons :text('Give up')")
    expect(page.locator("#meaning")).not_to_be_empty()
    before = page.locator("#board").bounding_box()
    page.locator("#share").press("Enter")
    assert page.input_value("#share-text").endswith("\n\n" + site)
    assert page.evaluate("getSelection().toString()").startswith("wordglass ")
    assert page.locator("#board").bounding_box() == before


def test_a_selection_dragged_out_of_a_dialog_leaves_it_open(visitor, site):
    page = visitor().open(site)
    page.keyboard.type("?")
    page.mouse.move(*centre(page, ".blocks > p:first-child"))
    page.mouse.down()
    page.mouse.move(5, 300)
    page.mouse.up()
    expect(page.locator("#screen")).to_be_visible()
    page.mouse.click(5, 5)
    expect(page.locator("#screen")).to_be_hidden()


def test_a_first_visit_a_blank_and_a_repeat(visitor, site):
    page = visitor(**PHONE).open(site)
    expect(page.locator("#welcome")).to_contain_text("Type a 5-letter word")
    page.keyboard.type("a h")
    page.tap("#blank")
    page.keyboard.type("d")
    assert rows(page) == ["A_H_D"]
    page.keyboard.type("ae\naahed\n")
    expect(page.locator("#message")).to_contain_text("You have already tried AAHED.")
    expect(page.locator("#welcome")).to_be_hidden()
    expect(reloaded(page).locator("#board [data-mark]")).to_have_count(5)
    expect(page.locator("#welcome")).to_be_hidden()


def test_a_long_history_goes_in_and_out_by_parts_and_is_listed_by_pages(visitor, site, tmp_path):
    write_history(path := tmp_path / "games.json", 130)
    data = json.loads(path.read_text())
    (bad := tmp_path / "bad.json").write_text(json.dumps({**data, "games": [*data["games"], 7]}))
    page = visitor().open(site)
    page.evaluate("""() => {
      const bar = document.getElementById("transfer-progress");
      window.steps = [];
      new MutationObserver(() => steps.push(bar.value)).observe(bar, { attributes: true });
    }""")
    choose(page, "Stats")
    page.set_input_files("#import-file", bad)
    expect(page.locator("#transfer-status")).to_contain_text("Nothing was imported: in game 131")
    assert page.evaluate("localStorage.length") == 0
    page.set_input_files("#import-file", path)
    expect(page.locator("#transfer-status")).to_have_text("Imported 130 games; 0 already here.")
    assert len(set(page.evaluate("steps"))) > 3
    with page.expect_download() as download:
        page.locator("#export").press("Enter")
    assert json.loads(download.value.path().read_text()) == data

    page.locator("#back").press("Enter")
    page.keyboard.press("h")
    expect(page.locator(".item")).to_have_count(40)
    page.press("#more", "Enter")
    expect(page.locator(".item").nth(40)).to_be_focused()
    eventually(lambda: page.is_hidden("#more"), lambda _: page.press("#more", "Enter"))
    expect(page.locator(".item")).to_have_count(130)
    page.locator(".item").nth(120).press("Enter")
    assert rows(page) == [move[2].upper() for move in data["games"][9]["moves"]]

    choose(page, "History")
    expect(page.locator(".item").nth(120)).to_be_focused()
    expect(page.locator(".item").nth(120)).to_be_in_viewport()
    page.keyboard.press("ArrowUp")
    expect(reloaded(page).locator(".item").nth(119)).to_be_in_viewport()
    expect(page.locator(".item").nth(119)).to_be_focused()


def test_a_double_tap_on_enter_does_not_agree_to_a_repeat(visitor, site):
    page = visitor().open(site + ALLOW)
    page.keyboard.type("lolly\nlolly")
    page.dblclick("[data-key=enter]")
    expect(page.locator("#message")).to_contain_text("already tried")
    expect(page.locator("#board [data-mark]")).to_have_count(5)


def test_the_calendar_takes_the_arrow_keys(visitor, site):
    page = visitor().open(site)
    choose(page, "An earlier day")
    eventually(
        lambda: page.is_disabled(".month [data-arrow=left]"),
        lambda _: page.press(".day[data-cursor]", "<"),
    )
    for key in ["ArrowUp"] * 5 + ["ArrowDown", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#title")).to_contain_text("No. 9 ")


def test_a_challenges_link_goes_when_its_word_is_changed(visitor, site):
    page = visitor(permissions=CLIPBOARD).open(site)
    choose(page, "Make a challenge")
    page.keyboard.type("allow\n")
    expect(page.locator(".blocks")).to_contain_text(ALLOW)
    page.keyboard.type("s")
    expect(page.locator(".blocks")).to_be_empty()


def test_without_a_clipboard_a_challenges_link_is_selected(visitor, site):
    page = visitor(script=NO_CLIPBOARD).open(site)
    choose(page, "Make a challenge")
    page.keyboard.type("allow\n")
    expect(page.locator("dialog[open]")).to_contain_text("It is selected")
    assert page.evaluate("getSelection().toString()") == site + ALLOW


def test_a_link_opens_with_what_a_message_has_stuck_to_it(visitor, site):
    page = visitor().open(site + ALLOW + ".")
    page.keyboard.type("lolly\n")
    assert marks(page) == "11200"
    for ending in (")", "%20"):
        page.goto(site + ALLOW + ending)
        page.wait_for_url(site + ALLOW)
        assert marks(page) == "11200"


def test_a_dailys_first_hint_asks_and_a_double_tap_or_a_held_key_takes_one_step(visitor, site):
    page = visitor(**PHONE).open(site)
    hint, hints = centre(page, "#hint"), page.locator("#hints span")
    click_at(page, hint, 0, 0.3)
    expect(page.get_by_role("heading", name="Take a hint?")).to_be_visible()
    page.keyboard.press("y")
    expect(hints).to_have_count(1)
    click_at(page, hint, 2, 2.3)
    expect(hints).to_have_count(2)
    for _ in range(3):
        page.keyboard.down("/")
    expect(hints).to_have_count(3)
    expect(page.locator("#hint")).to_have_text("The words?")


def test_on_a_phone_the_controls_are_large_and_apart_and_stay_put_in_every_language(visitor, site):
    page = visitor(**PHONE).open(site + ALLOW)
    page.keyboard.type("crane\n")
    for number in range(1, len(languages()) + 1):
        page.keyboard.press("Escape")
        page.keyboard.type(f"w{number}")
        expect(page.locator("dialog[open]")).to_have_count(0)
        page.click("#practice")
        page.keyboard.press("Backspace")
        before = boxes(page, CONTROLS)
        keys = page.locator("#keyboard").bounding_box()
        for box in before:
            assert box["height"] >= 40
            assert box["bottom"] <= keys["y"] - 6 or box["top"] >= keys["y"] + keys["height"] + 6
        for _ in range(3):
            page.keyboard.press("/")
            assert boxes(page, CONTROLS) == before
            assert page.eval_on_selector_all(CONTROLS, OVERFLOWING) == []
        assert not overflows(page)


def test_escape_closes_the_first_card_and_a_pasted_result_is_offered_once(visitor, site):
    page = visitor(permissions=CLIPBOARD).open(site)
    page.keyboard.press("Escape")
    expect(page.locator("#welcome")).to_be_hidden()
    expect(page.locator("#screen")).to_be_hidden()
    page.evaluate("navigator.clipboard.writeText('wordglass 9 1/6\\n\\n🟩🟩🟩🟩🟩🟩')")
    page.keyboard.press("Control+v")
    expect(page.locator("#field-code")).to_have_value("wordglass 9 1/6 🟩🟩🟩🟩🟩🟩")
    page.keyboard.press("Enter")
    expect(page.locator("#title")).to_contain_text("No. 9 · 6 letters")
