"""A student writes a scorer in the page, and a teacher opens its link."""

from browsing import (
    CLIPBOARD,
    ONLINE_ONLY,
    PHONE,
    overflows,
    reloaded,
    violations,
)
from playwright.sync_api import expect
from probing import REACHED, link_to, probed_host

# A link of version 1, which every later release must open.
LINK_1 = "scorer.html#words=ERASE+SPEED&code1=eJxLSU1TKE7OL0rVSNRRSNK04lIAgqLUktKiPAUlAxBQAgC7ZgmE"
ORDINARY = """from collections import Counter

def spares(secret, attempt):
    return Counter(s for s, a in zip(secret, attempt) if s != a)

def score(secret, attempt):
    left, row = spares(secret, attempt), ""
    while len(row) < 5:
        letter = attempt[len(row)]
        if letter == secret[len(row)]:
            row += "G"
        else:
            row += "Y" if left[letter] > 0 else "-"
            left[letter] -= 1
    print("<b>row</b>", row)
    return row
"""


def write(page, source):
    page.get_by_role("textbox", name="Your Python").fill(source)


def check(page):
    page.click("#check")
    expect(page.locator("#verdict")).not_to_be_empty()
    expect(page.locator("#check")).to_have_text("Check")
    return page.locator("#verdict")


def test_a_student_goes_from_the_stub_to_a_proof(visitor, site):
    guest = visitor(**PHONE, **ONLINE_ONLY, permissions=CLIPBOARD)
    page = guest.open(site + "scorer.html")
    assert [url for url in guest.requests if "pyodide" in url] == []
    write(page, "def score(a, b):\n    return [0 0]")
    expect(check(page)).to_contain_text("Line 2: SyntaxError")
    expect(page.locator("#editor .faulty")).to_have_text("return [0 0]")
    write(page, "def score(a, b, m=[]):\n    while a:\n        m.append(0); print(m)")
    expect(page.locator("#stale")).to_be_visible()
    expect(check(page)).to_contain_text("Line 2: This loop does not seem to end")

    page.select_option("#sheet", "one-pass")
    page.click("#check")
    expect(page.locator("#verdict .tiles")).to_be_visible()
    expect(page.locator("#verdict")).to_contain_text("a classic mistake: a yellow for every copy")
    page.press("#guess", "Enter")
    expect(page.get_by_label("Step of your code")).to_be_focused()
    expect(page.locator("#compared")).to_contain_text("has only one")
    page.keyboard.press("End")
    expect(page.locator("#theirs .ending")).to_contain_text("It returns (")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#theirs .running")).to_contain_text("for place, letter")
    page.get_by_label("Step of our code").press("End")
    expect(page.locator("#ours .variables")).to_contain_text("unspent")
    assert not overflows(page)
    assert violations(page) == []

    page.select_option("#sheet", "own")
    write(page, ORDINARY)
    expect(check(page)).to_contain_text("Right on all 115,975 pairs.")
    page.fill("#guess", "lollies")
    page.press("#guess", "Enter")
    expect(page.locator("#refusal")).to_contain_text("five letters")
    page.fill("#guess", "lolly")
    page.press("#guess", "Enter")
    expect(page.locator("#steps")).to_be_visible()
    page.keyboard.press("End")
    expect(page.locator("#theirs pre")).to_have_text("<b>row</b> YYG--")
    expect(reloaded(page).locator("#editor")).to_contain_text("def spares")

    page.click("#copy")
    expect(page.locator("#copy")).to_have_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")
    other = guest.open(site + "scorer.html")
    write(other, "# next week's")
    expect(page.locator("#editor")).to_contain_text("next week's")
    page.goto(link + ").")
    expect(page.locator("#editor")).to_contain_text("def spares")
    write(page, "# the teacher's note")
    expect(reloaded(page).locator("#editor")).to_contain_text("the teacher's note")
    expect(page.locator("#link-changed")).to_be_visible()
    page.goto(link[:-6])
    expect(page.locator("#trouble")).to_contain_text("damaged or incomplete")
    expect(page.locator("#editor")).to_contain_text("next week's")
    page.goto(site + LINK_1)
    expect(page.locator("#editor")).to_contain_text('return "00000"')
    expect(page.locator("#answer")).to_have_value("ERASE")
    page.goto(site + link_to("#" * 100_000))
    expect(page.locator("#trouble")).to_contain_text("too much code")


def test_a_links_code_waits_to_be_run_and_reaches_nothing(visitor, site_folder):
    guest = visitor()
    with probed_host(site_folder) as (url, link, asked):
        page = guest.open(link)
        page.wait_for_selector("body[data-offline]")  # So the site has a cache to protect.
        expect(page.locator("#from-link")).to_be_visible()
        assert [path for path in asked if "pyodide" in path] == []
        expect(check(page)).to_contain_text(REACHED)
        page.evaluate("fetch('probe-from-the-page')")
        assert [path for path in asked if "probe" in path] == ["/probe-from-the-page"]

    write(page, "def score(a, b):\n    return sum(iter(int, 1))")  # Python cannot stop this one.
    page.click("#check")
    expect(page.locator("#doing")).to_have_text("Checking…")
    page.press("#guess", "Enter")  # It waits for the check, and is stopped with it.
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#verdict")).to_have_text("Stopped.")
    assert page.inner_text("#check") == "Check"
    page.goto(url + "scorer.html#mend=slot")  # The host has gone.
    expect(check(reloaded(page))).to_contain_text("it has the same slot as 'aback'")
    guest.forgive("Content Security Policy", "probe", "net::ERR_")
