"""The inspector, in real Chromium."""

import json
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from browsing import CLIPBOARD, NO_CLIPBOARD, ONLINE_ONLY, PHONE, reloaded, shows, until
from playwright.sync_api import expect
from support import run

from harness.processes import ROOT
from wordglass.core.lessons.comparison import MISTAKES

LAPTOP = {"viewport": {"width": 1366, "height": 657}}
SPEED = "#secret=erase&keys=speed%0D"


@pytest.fixture
def opened(visitor, site):
    return lambda fragment="", **options: visitor(**ONLINE_ONLY, **options).open(
        site + "inspector.html" + fragment
    )


def text(page, selector):
    """Return the visible text."""
    return " ".join(page.inner_text(selector).split())


def place(page):
    return dict(parse_qsl(urlsplit(page.evaluate("location.href")).fragment))


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def picture(page):
    selectors = ("#count", "#says", "#source", "#keystrokes [aria-current]")
    return [text(page, selector) for selector in selectors]


def start(page, secret, mode="normal"):
    page.click("#to-new-game")
    page.select_option("#mode", mode)
    page.fill("#secret", secret)
    page.keyboard.press("Enter")


def test_typing_shows_what_trace_records_on_cpython_and_saves_nothing(opened):
    page = opened()
    start(page, "Robin")
    expect(page.locator("#says")).to_contain_text("Type a word of 5 letters")
    page.keyboard.type("so")
    assert (
        text(page, "#input dl") == "Bytes 6f in hex Key the character 'o' Command 'type' Buffer s o"
    )
    page.keyboard.type("nic\n")
    shows(page, "S O N I C")

    enter = json.loads(run("trace", "robin", "sonic", "--json").stdout)["keystrokes"][-1]
    assert text(page, "#count") == f"step {enter['steps']} of {enter['steps']}"
    sums = page.locator("#hash tbody td:last-child").all_text_contents()
    assert sums == [str(term["total"]) for term in enter["hash"]["terms"]]
    assert "Marks 0 2 1 2 0" in text(page, "#passes")
    assert text(page, "#passes .legend") == "0 grey none left 1 yellow elsewhere 2 green in place"
    assert "score('robin', 'sonic') → (0, 2, 1, 2, 0)" in text(page, "#tree")
    assert "App._guess('sonic') → True" in text(page, "#tree")
    page.click("text=See them all")
    pieces = page.locator("#all-pieces :is(code, samp)").all_text_contents()
    assert pieces == [piece for piece, _ in enter["stdout"]["pieces"]]
    assert page.evaluate("localStorage.length") == 0


@pytest.mark.parametrize(
    ("example", "panel", "says"),
    [
        ("ERASE / SPEED", "#passes", "Marks 1 0 1 1 0"),
        ("ALLOW / LOLLY", "#passes", "Marks 1 1 2 0 0"),
        ("A hash collision", "#hash", "1926692 phage ≠ iihot"),
        ("A hard-mode refusal", "#checks", "Hard mode: the guess must contain two C's."),
    ],
)
def test_examples(opened, example, panel, says):
    page = opened()
    page.click("#to-new-game")
    page.click(f"text={example}")
    expect(page.locator(panel)).to_contain_text(says, use_inner_text=True)


def test_the_panel_the_line_the_sentence_and_the_terminal_show_one_step(opened):
    page = opened(SPEED, **LAPTOP)
    shows(page, "•")
    coloured = page.locator(".xterm-rows [style*=background]")
    expect(coloured.first).to_be_attached()
    page.click("#stages >> text=Marks")
    expect(coloured).to_have_count(0)
    press(page, *["ArrowRight"] * 33)
    line = int(text(page, "#source .where").rpartition(":")[2])
    source = (ROOT / "wordglass/core/game/scoring.py").read_text().splitlines()
    assert text(page, "#source .code [aria-current]") == source[line - 1].strip()
    assert source[line - 1].strip() == "marks[place] = PRESENT"
    assert text(page, "#says").startswith("The E at place 2 gets mark 1, yellow")
    assert text(page, ".locals [data-changed]") == "marks [1, 0, 1, 0, 0]"
    assert page.get_attribute("[data-fact=Guess] [data-here]", "data-state") == "present"
    assert page.locator(".panel:visible").count() == 1
    press(page, "End")
    expect(coloured.first).to_be_attached()


def test_without_skipping_every_line_is_a_step(opened):
    page = opened(SPEED + "&key=6&step=1")
    page.uncheck("#skip")
    press(page, "ArrowRight", "ArrowRight")
    assert text(page, "#count").startswith("step 3 of")
    press(page, *["ArrowLeft"] * 3)
    assert text(page, "#says").startswith("After the character 'd' the buffer holds SPEED")


def test_the_tree_opens_folds_and_closes(opened):
    page = opened(SPEED, **LAPTOP)
    page.click("#calls")
    assert "Numbers.__getitem__× 3" in page.text_content("#tree")
    page.get_by_label("Calls in Numbers.__getitem__").click()
    assert re.search(r"Numbers.__getitem__\(\d+\) →", text(page, "#tree"))
    page.click("#tree >> text=slot_of")
    assert text(page, "#tree [aria-current]") == "slot_of('speed')"
    assert text(page, "#source .code [aria-current]").startswith("def slot_of")
    page.get_by_label("Calls in Dictionary.find").click()
    assert "slot_of" not in text(page, "#tree")


def test_play_runs_on_across_keys_at_the_speed_that_it_names(opened):
    page = opened("#secret=erase&keys=sp&key=1&step=1")
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.select_option("#speed", "4")
    page.click("#play")
    page.clock.run_for(2000)
    assert page.input_value("#step") == "8"
    page.clock.run_for(60_000)
    assert place(page)["key"] == "2"
    assert text(page, "#play") == "Play"
    assert text(page, "#says").startswith("After the character 'p'")


def test_the_whole_game_is_reachable_by_guess(opened):
    page = opened("#secret=erase")
    page.keyboard.type("crane\n" + "x" * 40)
    press(page, *["Backspace"] * 5)
    page.keyboard.type("speed\ngeese\nlease\n")
    assert page.locator("#keystrokes .guess").all_text_contents() == ["CRANE", "SPEED", "GEESE"]
    page.click("#keystrokes >> text=CRANE")
    assert "Marks 0 2 2 0 2" in text(page, "#passes")
    expect(page.locator(".xterm-rows")).not_to_contain_text("S P E E D")
    page.click("#keystrokes .open >> text=c")
    assert text(page, "#says").startswith("After the character 'c' the buffer holds C,")
    press(page, "PageDown", "ArrowUp")
    assert text(page, "#keystrokes [aria-current]") == "d"
    assert page.locator("#keystrokes .open button").count() == 14
    page.keyboard.type("erase\n")  # at the end of the game, wherever the timeline is
    shows(page, "You found ERASE in 5 of 6.")


def test_the_address_opens_the_very_step_and_can_be_copied(opened):
    page = opened(permissions=CLIPBOARD)
    start(page, "cynic", "hard")
    page.keyboard.type("cecum\nca&#")
    page.evaluate("navigator.clipboard.writeText('n dy')")
    press(page, "Control+v", "Backspace", "ArrowUp", *["ArrowLeft"] * 60)  # past a burst
    page.click("#copy")
    expect(page.locator("#copy")).to_have_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")
    until(page, lambda: page.evaluate("location.href") == link)
    assert place(page)["keys"] == "cecum\rca&#\x1b[200~n dy\x1b[201~\x7f"
    there = opened("#" + link.partition("#")[2])
    assert picture(there) == picture(page) == picture(reloaded(page))
    assert text(there, "#game-title") == "Secret: CYNIC, hard mode"

    page = opened(SPEED, script=NO_CLIPBOARD)
    page.click("#copy")
    assert page.input_value("#share-text") == page.evaluate("location.href")


def test_a_link_opens_whatever_a_message_has_stuck_to_its_end(opened):
    page = opened(SPEED + "&key=3&step=20).")
    assert place(page)["step"] == "20"
    for fragment, title in (
        ("secret=cynic&mode=hard%20", "Secret: CYNIC, hard mode"),
        ("A4J2BKZYW5EMAVMZ.", "A challenge"),
    ):
        page.evaluate("fragment => location.hash = fragment", fragment)
        expect(page.locator("#game-title")).to_have_text(title)


def test_back_returns_to_the_game_that_was_left(opened):
    page = opened(SPEED + "&key=3&step=20")
    before = picture(page)
    page.click("#to-menu")
    page.click("text=Trusting the slot")
    page.go_back()
    expect(page.locator("#menu")).to_be_visible()
    page.go_back()
    expect(page.locator("#source")).to_be_visible()
    assert picture(page) == before


@pytest.mark.parametrize(
    ("fragment", "says"),
    [
        ("#secret=erase&step=x", "Its step must be"),
        ("#secret=erase&<b>=1", "“<b>” means nothing here"),
        ("#keys=abc", "It names no game"),
        ("#secret=erase&mode=easy", "The mode must be"),
        ("#secret=er4se", "'4' is not a letter"),
        ("#secret=erase&list=fr", "The only list"),
        ("#lesson=passes&part=9", "The lesson has 7 parts"),
        ("#mistake=toString", "no such mistake"),
        ("#mistake=greens&answer=abc", "needs 3 too"),
        ("#NOTACODE", "mistyped"),
        ("#secret=erase&keys=" + "a" * 10_001, "more than 10,000 keys"),
        ("#" + "A" * 1_000_000, "far too long"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_address_gets_a_message_and_the_lessons(opened, fragment, says):
    page = opened(fragment)
    assert text(page, "#notice").startswith("That link cannot be opened.")
    assert says in text(page, "#notice")
    page.click("#free-play")
    expect(page.locator("#says")).to_contain_text("SPEED was accepted")
    expect(page.locator("#notice")).to_be_hidden()


@pytest.mark.parametrize("where", ["&key=7", "&key=6&step=99999"])
def test_a_step_that_is_not_there_opens_the_nearest(opened, where):
    page = opened(SPEED + where)
    assert "not there" in text(page, "#notice")
    assert text(page, "#says").startswith("SPEED was accepted")


def test_a_long_game_opens_and_a_full_one_says_so(opened):
    paste = "%1B[200~" + "a" * 38 + "%1B[201~"  # which counts as fifty
    page = opened("#secret=erase&keys=" + paste * 197 + "%7Fb" * 75)
    assert text(page, "#says").startswith("After the character 'b' the buffer holds AAAAB")
    page.keyboard.type("c")
    assert "this one is full" in text(page, "#notice")


def test_tab_leaves_the_terminal_and_letters_always_reach_the_game(opened):
    page = opened(SPEED, **LAPTOP)
    expect(page.locator("#terminal")).to_be_focused()
    expect(page.locator("#shortcuts")).to_be_visible()
    presses = 0
    while page.evaluate("document.activeElement.id") != "back" and presses < 30:
        press(page, "Tab")
        presses += 1
    assert presses < 20
    for control, letter in zip(("back", "speed", "step", "skip", "copy"), "geese", strict=True):
        page.focus(f"#{control}")
        page.keyboard.type(letter)
    press(page, "Enter")
    assert text(page, "#says").startswith("GEESE was accepted")
    assert page.input_value("#speed") == "1"
    press(page, "Space")
    expect(page.locator("#play")).to_have_text("Pause")
    press(page, "?")
    expect(page.locator("#help")).to_be_visible()
    assert place(page)["keys"] == "speed\rgeese\r"


def test_space_plays_after_a_click_but_presses_a_button_reached_by_tab(opened):
    page = opened(SPEED, **LAPTOP)
    page.click("#stages >> text=Lookup")
    press(page, "Space")
    assert text(page, "#play") == "Pause"
    press(page, "Tab", "Space")
    assert text(page, "#stages [aria-current]") == "Marks"
    assert text(page, "#play") == "Play"


def test_a_secret_may_be_the_name_of_a_mode(opened):
    assert text(opened("#secret=normal&mode=normal"), "#game-title") == "Secret: NORMAL"


def test_words_that_arrive_late_do_not_replace_what_was_opened_since(visitor, site):
    guest, held = visitor(service_workers="block"), []
    guest.context.route("**/packs/*", lambda route: held.append(route))
    page = guest.open(site + "inspector.html")
    start(page, "puzzle")
    until(page, lambda: held)
    page.click("text=The two passes")
    with page.expect_request_finished():
        held[0].continue_()
    for _ in range(3):
        page.click("#lesson-next")
    assert text(page, "#game-title") == "Secret: ERASE"
    assert place(page)["part"] == "4"


def test_a_replay_can_be_linked_to_and_outlives_a_refused_game(opened):
    page = opened(SPEED, script=NO_CLIPBOARD)
    page.clock.install(time=0)
    page.clock.pause_at(1000)  # It holds the replay between two batches.
    page.evaluate("location.hash = 'secret=allow&keys=' + 'a%7F'.repeat(80) + 'z'")
    expect(page.locator("#says")).to_contain_text("Replaying key 100 of 161")
    page.click("#copy")
    assert "secret=allow" in page.input_value("#share-text")
    press(page, "Escape")
    start(page, "x")
    expect(page.locator("#problem")).to_contain_text("lengths")
    press(page, "Escape")
    page.clock.resume()
    expect(page.locator("#says")).to_contain_text("the buffer holds Z")


def test_the_mode_box_never_says_what_the_game_is_not(opened):
    page = opened(SPEED)
    page.click("#to-new-game")
    page.select_option("#mode", "hard")
    press(page, "Escape")
    assert text(page, "#game-title") == "Secret: ERASE"
    page.click("#to-new-game")
    assert page.input_value("#mode") == "normal"


def test_a_code_opens_and_a_bad_secret_is_explained(opened):
    page = opened("#" + run("challenge", "puzzle").stdout.strip())
    page.keyboard.type("muzzle\n")
    assert "Marks 0 2 2 2 2 2" in text(reloaded(page), "#passes")
    assert "puzzle" not in (page.url + text(page, "#game-title")).lower().replace("muzzle", "")
    start(page, "<b>x")
    expect(page.locator("#problem")).to_have_text("'<' is not a letter in this game.")
    assert place(page)["keys"] == "muzzle\r"


def test_a_phone_types_with_the_touch_keys(opened):
    page = opened(**PHONE)
    page.tap("#free-play")
    page.tap("[data-key=Q]")
    page.tap("#stages >> text=Input")
    assert text(page, "#input kbd") == "51"
    page.tap("#stages >> text=Screen")
    page.tap("[data-key=backspace]")
    assert place(page)["keys"] == "speed\rQ\x7f"


def test_a_lesson_holds_back_its_answer_until_a_prediction(opened):
    page = opened(**LAPTOP)
    assert place(page) == {}
    page.click("text=The two passes")
    expect(page.locator("#lesson-text")).to_contain_text("How many E's")
    assert text(page, "[data-fact=Unspent]") == "Unspent"
    page.click("#choices >> text=3")
    assert text(page, "#feedback").startswith("Not quite: the answer is 2.")
    assert text(page, "[data-fact=Unspent]") == "Unspent e×2 r×1 a×1 s×1"
    press(page, "Enter", "Tab", "Enter")  # Next, and the first choice
    assert text(page, "#feedback").startswith("Right.")
    assert text(reloaded(page), "#lesson-count") == "2 of 7"
    assert text(page, "#feedback").startswith("The answer is 0.")
    press(page, "PageDown", "1")
    assert text(page, "#feedback").startswith("Right.")
    press(page, *["PageDown"] * 4)
    assert "never counted coins would wrongly colour" in text(page, "#lesson-text")
    page.click("text=See it go wrong")
    expect(page.locator("#mistake-title")).to_have_text("A yellow for every copy")
    assert page.input_value("#guess") == "geese"
    page.go_back()
    page.click("text=Next lesson")
    expect(page.locator("#lesson-title")).to_have_text("Marks into ANSI")
    page.keyboard.type("a")
    expect(page.locator("#lesson")).to_be_hidden()
    assert place(page)["keys"] == "speed\ra"


def test_a_lessons_timeline_stays_within_the_part_on_show(opened):
    page = opened("#lesson=hash", **LAPTOP)
    stops = page.get_attribute("#step", "max")
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.click("#play")
    page.clock.run_for(60_000)
    assert text(page, "#play") == "Play"
    for key in ("ArrowRight", "End", "ArrowDown", "ArrowUp"):
        press(page, key)
        assert text(page, "#says") == "The term joins the sum, which makes 112."
    page.clock.resume()
    page.evaluate("location.hash = 'lesson=hash&key=12&step=1'")
    expect(page.locator("#notice")).to_contain_text("nearest")
    assert place(page)["key"] == "6"
    page.click("#dismiss")
    expect(page.locator("#lesson-next")).to_be_focused()

    page.keyboard.type("a")  # Free play has the whole game again.
    press(page, "ArrowUp")
    assert place(page)["key"] == "12"
    page.uncheck("#skip")
    page.go_back()
    expect(page.locator("#lesson")).to_be_visible()
    expect(page.locator("#step")).to_have_attribute("max", stops)


def test_a_question_is_answered_only_on_purpose_and_the_focus_is_kept(opened):
    page = opened("#lesson=hash&part=3", **LAPTOP)
    page.dblclick("#lesson-next")
    assert text(page, "#lesson-count") == "4 of 6"
    expect(page.locator("#lesson-text")).to_be_focused()
    page.locator("#choices button").first.dblclick()
    expect(page.locator("#lesson-next")).to_be_focused()
    press(page, "Enter")
    asked = picture(page)
    for key, choice in (("Left", "no"), ("Right", "yes"), ("Down", "no"), ("Up", "yes")):
        press(page, "Arrow" + key, "Escape", "Backspace", "7")
        assert text(page, ":focus") == choice
    press(page, "End")
    page.click("#forward", force=True)
    assert picture(page) == asked
    assert text(page, "#feedback") == ""
    press(page, "N", "y", "Escape")
    assert text(page, "#feedback").startswith("Right.")
    expect(page.locator("#lesson-next")).to_be_focused()
    page.keyboard.down("Enter")
    page.keyboard.down("Enter")  # held
    page.keyboard.up("Enter")
    assert text(page, "#lesson-count") == "6 of 6"
    assert page.get_attribute("#choices a", "href") == "hashes.html"
    page.evaluate("location.hash = 'lesson=passes&part=3'")
    expect(page.locator("#choices")).to_contain_text("yellow")
    press(page, "g", "n", "y")  # Only the last is an answer here.
    assert page.get_attribute("text=1, yellow", "data-verdict") in ("right", "wrong")


def test_typing_on_the_first_page_begins_free_play(opened):
    page = opened()
    links = page.locator("#menu a").evaluate_all("links => links.map(link => link.href)")
    assert links == [page.url.replace("inspector", name) for name in ("scorer", "hashes")]
    page.keyboard.type("crane\n")
    expect(page.locator("#says")).to_contain_text("CRANE was accepted")


def test_a_mistake_takes_any_words_and_shows_where_it_parts(opened):
    page = opened("#mistake=greens", **LAPTOP)
    assert "% of the time" in text(page, "#mistake-about")
    page.click("#parting")
    assert "Marks 2 2 0 0 0" in text(page, "#ours")
    assert "Marks 2 1 0 0 0" in text(page, "#theirs")
    assert text(page, "#theirs .code [aria-current]") == "marks[place] = PRESENT"
    assert text(reloaded(page), "#says").startswith("Here they part")
    assert page.get_attribute("text=Mend it", "href").startswith("scorer.html#mend=greens&words=")
    for field, word, says in (
        ("#answer", "encyclopedia", "up to 8 letters"),
        ("#answer", "abbeys", "needs 6 too"),
        ("#guess", "CRANES", "They agree"),
    ):
        page.fill(field, "")
        page.keyboard.type(word + "\n")
        assert page.input_value(field) == word
        assert says in text(page, "#verdict")
        assert page.is_visible("#theirs") == page.is_enabled("#play") == (word == "CRANES")
        expect(page.locator("#parting")).to_be_hidden()
    assert place(page) == {"mistake": "greens", "answer": "abbeys", "guess": "CRANES", "step": "1"}
    page.fill("#answer", "abbeys ")
    press(page, "Enter")
    assert page.get_attribute("text=Mend it", "href").endswith("&words=abbeys+CRANES")
    page.click("#another")
    page.dblclick("#another")
    [examples] = [mistake["examples"] for mistake in MISTAKES if mistake["name"] == "greens"]
    assert page.input_value("#guess") == examples[2][1]

    page.evaluate("location.hash = 'mistake=slot'")
    expect(page.locator("#guess")).to_have_value("iihot")
    page.keyboard.type("crane\n")
    assert text(page, ":focus") == "Try VRHVT"
    press(page, "Enter", "Enter")
    assert text(page, "#says").endswith("finds CRANE, not VRHVT.")
