"""The inspector, in real Chromium."""

import json

import pytest
from browsing import DESKTOP, PHONE, overflows, violations
from playwright.sync_api import expect
from support import run

from harness.processes import ROOT


@pytest.fixture
def page(visitor, site):
    return visitor().open(site + "inspector.html")


def text(page, selector):
    """Return the visible text."""
    return " ".join(page.inner_text(selector).split())


def test_typing_shows_what_trace_records_on_cpython_and_saves_nothing(page):
    page.fill("#secret", "Robin")
    page.keyboard.press("Enter")
    expect(page.locator("#invitation")).to_be_visible()
    page.keyboard.type("so")
    assert text(page, "#input") == "Bytes 6f b'o' Key text 'o' Before s After s o"
    page.keyboard.type("nic\n")
    expect(page.locator(".xterm-rows")).to_contain_text("S O N I C")

    enter = json.loads(run("trace", "robin", "sonic", "--json").stdout)["keystrokes"][-1]
    assert text(page, "#count") == f"step {enter['steps']} of {enter['steps']}"
    sums = page.locator("#hash tbody td:last-child").all_text_contents()
    assert sums == [str(term["total"]) for term in enter["hash"]["terms"]]
    assert "Marks 0 2 1 2 0" in text(page, "#passes")
    pieces = page.locator("#stdout :is(code, samp)").all_text_contents()
    assert pieces == [piece for piece, _ in enter["stdout"]["pieces"]]
    assert "score('robin', 'sonic') → (0, 2, 1, 2, 0)" in text(page, "#tree")
    assert page.evaluate("localStorage.length") == 0


@pytest.mark.parametrize(
    ("example", "panel", "says"),
    [
        ("ERASE / SPEED", "#passes", "Marks 1 0 1 1 0"),
        ("ALLOW / LOLLY", "#passes", "Marks 1 1 2 0 0"),
        ("A hash collision", "#hash", "1926692 phage ≠ iihot"),
        ("A hard-mode refusal", "#input", "Hard mode: the guess must contain two C's."),
    ],
)
def test_examples(page, example, panel, says):
    page.click(f"text={example}")
    assert says in text(page, panel)


def test_every_panel_follows_the_step(page):
    page.click("#tree >> text=slot_of")
    assert text(page, "#where").startswith("core/game/dictionary.py:")
    assert text(page, "#stdout").startswith("Not written yet.")
    assert text(page, "#stages [aria-current]") == "Dictionary"
    assert "3027" not in text(page, "#hash")
    for _ in range(10):
        page.click("#forward")
    assert "total 3027" in text(page, "#locals [data-changed]")
    assert text(page, "#hash [data-changed]").endswith("2912 3027")
    assert "71303" not in text(page, "#hash")
    page.click("#back")
    line = int(text(page, "#where").rpartition(":")[2])
    source = (ROOT / "wordglass/core/game/dictionary.py").read_text().splitlines()
    assert text(page, "#code [aria-current]") == source[line - 1].strip() == "total += term"
    assert text(page, "#tree [aria-current]") == "slot_of('speed')"

    page.locator("#passes [data-go]").nth(12).click()
    assert "Unspent e 1 r 1 a 1 s 0" in text(page, "#passes")
    assert page.locator("#passes [data-changed]").all_text_contents() == ["e1", "1"]
    assert "marks [1, 0, 1, 0, 0]" in text(page, "#locals")

    page.locator("#keystrokes button").nth(1).click()
    assert "After s p" in text(page, "#input")
    assert "Runs when" in text(page, "#hash")
    page.locator("#step").fill("0")
    page.click("#back")
    assert text(page, "#input").endswith("Before empty After s")


def test_playing_runs_to_the_end_of_the_keystroke(page):
    end = text(page, "#count")
    page.select_option("#speed", "fast")
    page.click("#stages >> text=Colouring")
    page.click("#play")
    expect(page.locator("#count")).to_have_text(end)
    expect(page.locator("#play")).to_have_text("Play")


def test_the_tree_opens_folds_and_closes(page):
    assert "Numbers.__getitem__× 3" in page.text_content("#tree")
    page.get_by_label("Calls in Numbers.__getitem__").click()
    assert "Numbers.__getitem__(4413) →" in text(page, "#tree")
    page.get_by_label("Calls in Dictionary.find").click()
    assert "slot_of" not in text(page, "#tree")


def test_history_is_bounded(page):
    page.keyboard.type("x" * 40)
    assert page.locator("#keystrokes button").count() == 20
    page.locator("#keystrokes button").first.click()
    assert "Before x x x x x" in text(page, "#input")


def test_a_code_opens_and_a_bad_secret_is_explained(visitor, site):
    page = visitor().open(site + "inspector.html#" + run("challenge", "puzzle").stdout.strip())
    page.keyboard.type("muzzle\n")
    assert "Marks 0 2 2 2 2 2" in text(page, "#passes")
    page.fill("#secret", "<b>x")
    page.keyboard.press("Enter")
    expect(page.locator("#problem")).to_have_text("'<' is not a letter in this game.")


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_it_fits_and_axe_finds_nothing(visitor, site, device, scheme):
    page = visitor(color_scheme=scheme, **device).open(site + "inspector.html")
    if device is PHONE:
        page.tap("[data-key=Q]")
        assert "After q" in text(page, "#input")
        page.tap("text=A hash collision")
    assert violations(page) == []
    assert not overflows(page)
