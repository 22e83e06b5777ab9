"""The hash bench in a browser, where its arithmetic runs on MicroPython."""

from browsing import ONLINE_ONLY, overflows, violations
from playwright.sync_api import expect


def test_a_student_tries_tables_by_keyboard_on_a_small_phone(visitor, site):
    phone = visitor(viewport={"width": 320, "height": 568}, **ONLINE_ONLY)
    page = phone.open(site + "hashes.html#size=%3Cb%3E&base=26")
    expect(page.locator("#problem")).to_contain_text("The size must be a whole number")
    expect(page.locator("#size")).to_have_value("<b>")
    expect(page.locator("#results")).to_be_hidden()

    page.get_by_role("button", name="Our buckets").press("Enter")
    page.get_by_role("button", name="Our slots").press("Enter")  # It ends the first one's count.
    expect(page.locator("#exactly")).to_contain_text("exactly 11,179 of the 11,868,560")
    expect(page.locator("#problem")).to_be_empty()
    expect(page.locator("#chain li")).to_have_text(["LULLS", "STEDD"])
    expect(page).to_have_url(site + "hashes.html#size=6999999&base=26")
    assert not overflows(page)
    assert violations(page) == []

    page.fill("#base", "0")
    expect(page.locator("#base")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#results")).to_be_hidden()

    page.get_by_role("link", name="with the prime").press("Enter")
    expect(page.locator("#factors")).to_contain_text("6,397 is prime")
    expect(page.locator("#via")).to_be_checked()
    expect(page.locator("#settings-title")).to_be_focused()

    page.press("#slider", "Home")
    expect(page.locator("#fullest")).to_contain_text("Bucket 0 holds 12,816 words")
    expect(page.locator("#close-up")).to_be_hidden()
