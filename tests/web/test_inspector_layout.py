"""The inspector fits its screen: nothing that matters is clipped, covered or scrolled away."""

import pytest
from browsing import ONLINE_ONLY, violations
from playwright.sync_api import expect

from wordglass.core.lessons.comparison import MISTAKES
from wordglass.core.lessons.guided import LESSONS

TOUCH = {"is_mobile": True, "has_touch": True}
SCREENS = {
    "laptop": {"viewport": {"width": 1366, "height": 657}},
    # 1280×720 at 150%, on the full screen and under a browser's bars
    "zoomed": {"viewport": {"width": 853, "height": 480}, "device_scale_factor": 1.5},
    "zoomed and low": {"viewport": {"width": 853, "height": 406}, "device_scale_factor": 1.5},
    "phone": {"viewport": {"width": 390, "height": 664}, "color_scheme": "light", **TOUCH},
    "overview": {"viewport": {"width": 1360, "height": 768}, "color_scheme": "dark"},
}
SMALLEST_TYPE = 10  # pixels, in a panel; a zoomed page may go a tenth below
# Returns what is wrong with the page, once the next frame has scrolled the source.
FAULTS = """async (smallest) => {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const faults = [];
  const isSeen = (element) => element.checkVisibility({ visibilityProperty: true });
  const all = (selector, root = document) => [...root.querySelectorAll(selector)].filter(isSeen);
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => element.id || `${element.tagName} ${element.textContent.slice(0, 40)}`;
  const within = (element, outer, what) => {
    const { top, left, bottom, right, width } = box(element);
    const before = Math.max(outer.top - top, outer.left - left);
    const out = Math.max(before, bottom - outer.bottom, right - outer.right);
    if (width && out > 1) faults.push(`${name(element)} is ${Math.round(out)} px out of ${what}`);
  };
  const parts = all("header nav > *, #bench > *");
  for (const part of parts) {
    within(part, new DOMRect(0, 0, visualViewport.width, visualViewport.height), "the window");
    for (const other of parts.slice(0, parts.indexOf(part))) {
      const [a, b] = [box(part), box(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
    const inside = ":not(.scrolls *, #keystrokes *, .xterm *, option)";
    for (const element of all(inside, part)) within(element, box(part), name(part));
  }
  for (const picture of all(".sized")) {
    for (const element of all("*", picture)) {
      within(element, box(picture.parentElement), "its panel");
    }
    const size = parseFloat(getComputedStyle(picture).fontSize) * Math.min(devicePixelRatio, 1.1);
    if (size < smallest) faults.push(`${name(picture)} has type of ${size} px`);
  }
  for (const element of all("sup, .coin, .legend, .pieces span")) {
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < 11) faults.push(`${name(element)} has small print of ${size} px`);
  }
  for (const line of all(".code [aria-current]")) {
    const [text, range] = [line.firstChild, new Range()];
    range.selectNodeContents(line);
    const indent = text.data?.search(/\\S|$/) ?? 0;
    if (indent) range.setStart(text, indent);
    const [first, ...rest] = range.getClientRects();
    if (rest.some(({ top, left }) => top > first.top + 4 && left <= first.left)) {
      faults.push(`${name(line)} wraps to the left of its indentation`);
    }
  }
  for (const element of all("#says, #lesson p, .sized td, .sized li, .sized dd, .button")) {
    if (element.scrollWidth > element.clientWidth + 4) faults.push(`${name(element)} is cut off`);
  }
  for (const element of all(".xterm-screen")) {
    within(element, box(element.closest("#terminal")), "the terminal");
  }
  for (const element of all(":is(.code, #keystrokes) [aria-current]")) {
    within(element, box(element.closest(".code, #keystrokes")), "sight");
  }
  const needed = [".sized, .xterm-screen", ".code [aria-current]", "#says:not(:empty)", "#play"];
  const missing = needed.filter((selector) => !all(selector).length);
  return [...faults, ...missing.map((selector) => `${selector} is missing`)];
}"""


@pytest.fixture(params=SCREENS)
def page(request, visitor, site):
    return visitor(**ONLINE_ONLY, **SCREENS[request.param]).open(site + "inspector.html")


def go(page, fragment):
    page.evaluate("(fragment) => { location.hash = fragment; }", fragment)
    page.wait_for_function("location.hash.includes('step=')")


def fits(page):
    assert page.evaluate(FAULTS, SMALLEST_TYPE) == [], page.inner_text("#says")


def fits_at_each_step(page, stride=1):
    """Go through the key in view. The last step is always among those taken."""
    last = int(page.get_attribute("#step", "max"))
    for at in [*range(0, last, stride), last]:
        page.locator("#step").fill(str(at))
        fits(page)


def test_each_stage_fits_with_eight_letters(page):
    go(page, "secret=assassin&keys=sessions%0D")
    fits_at_each_step(page, stride=7)
    for fragment in ("mode=strict&keys=sessions%0Dpassions%0D", "keys=%1B[200~a+b+c%1B[201~"):
        go(page, "secret=assassin&" + fragment)
        fits_at_each_step(page, stride=13)
    rows = ["begrudge", "beholder", "bluebell", "bodywork", "bookworm", "brochure"]
    go(page, "secret=assassin&mode=hard&keys=" + "%0D".join([*rows, ""]))
    if page.is_hidden("#checks"):
        page.click("#stages >> text=Marks")
        page.keyboard.press("ArrowLeft")
    expect(page.locator(".clues [data-check]")).to_have_count(5)
    fits(page)
    page.uncheck("#skip")
    go(page, "secret=assassin&keys=assassin%0D")
    fits_at_each_step(page, stride=197)


def test_each_part_of_each_lesson_fits_before_and_after_its_answer(page):
    go(page, "lesson=" + LESSONS[0]["name"])
    for lesson in LESSONS:
        expect(page.locator("#lesson-title")).to_have_text(lesson["title"])
        for part in lesson["parts"]:
            fits(page)
            if "choices" in part:
                page.locator("#choices button").last.click()
                fits(page)
            page.click("#lesson-next")
    expect(page.locator("#menu")).to_be_visible()


def test_each_mistake_fits_beside_ours(page):
    for mistake in MISTAKES:
        go(page, "mistake=" + mistake["name"])
        fits_at_each_step(page, stride=9)
        page.click("#parting")
        fits(page)
    go(page, "mistake=greens&answer=assassin&guess=assesses")
    fits_at_each_step(page, stride=13)
    go(page, "mistake=slot&guess=acorn")
    expect(page.locator("#offer")).to_be_visible()
    fits(page)


@pytest.mark.parametrize("page", ["zoomed", "phone", "overview"], indirect=True)
def test_axe_finds_nothing_in_any_view(page):
    assert violations(page) == []
    go(page, "secret=erase&keys=crane%0Dspeed%0D")
    for button in page.locator("#stages button:visible").all():
        button.click()
        assert violations(page) == []
    for opener in ("#to-new-game", "#to-help"):
        page.click(opener)
        assert violations(page) == []
        page.keyboard.press("Escape")
    for fragment, button in (
        ("lesson=passes", "#choices button"),
        ("mistake=greens", "#parting"),
        ("mistake=slot", "#parting"),
    ):
        go(page, fragment)
        page.locator(button).first.click()
        assert violations(page) == []
