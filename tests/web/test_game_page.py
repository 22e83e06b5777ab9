"""The static site's game, in real Chromium."""

import datetime
import json
import os
import re
import urllib.request

import pytest
from browsing import (
    CLIPBOARD,
    DESKTOP,
    PHONE,
    choose,
    marks,
    overflows,
    ready,
    reloaded,
    rows,
    static_host,
    stored_games,
    until,
    violations,
)
from playwright.sync_api import expect
from support import FIXTURES, WORDGLASS, environment, exported, play, run, stats

from harness.processes import PATIENCE, eventually
from harness.server import Listener

ALLOW = "#A4J2BKZYW5EMAVMZ"
EXPORT = FIXTURES / "export-2.json"


def export_from(page):
    page.click("header [data-opens=stats]")
    with page.expect_download() as download:
        page.click("text=Export")
    page.keyboard.press("Escape")
    return download.value.path()


def test_a_whole_game_by_keyboard(visitor, site):
    page = visitor(permissions=CLIPBOARD).open(site + ALLOW)
    page.keyboard.type("iihot\n")
    expect(page.locator("#announcer")).to_have_text("IIHOT is not in the word list.")
    for _ in range(5):
        page.keyboard.press("Backspace")
    page.keyboard.type("LoLLy\n")
    assert marks(page) == "11200"
    expect(page.locator("#announcer")).to_contain_text(
        "L correct, L absent, Y absent. The word has only two L's."
    )
    expect(page.get_by_role("button", name="O, elsewhere")).to_be_visible()
    page.keyboard.type("allow\n")
    expect(page.locator("#announcer")).to_contain_text("You found ALLOW in 2 of 6.")
    expect(page.locator("#left")).to_have_text("Words left after each row: 3 → solved")
    page.click("#share")
    expect(page.locator("#message")).to_contain_text("Copied")
    share = play("--code", ALLOW[1:], guesses=["lolly", "allow"])[-1]["share"]
    assert page.evaluate("navigator.clipboard.readText()") == f"{share}\n\n{site}{ALLOW}"
    expect(page.locator("#result .word")).to_have_text(
        run("define", "allow").stdout.replace(":", "")
    )
    assert rows(reloaded(page)) == ["LOLLY", "ALLOW"]
    page.click("#again")
    page.wait_for_url(site)
    assert page.inner_text("#title").startswith("No. ")
    assert rows(page) == []


def test_the_daily_by_touch_is_the_terminals_and_resumes(visitor, site, words):
    phone = visitor(timezone_id="Pacific/Kiritimati", **PHONE)
    phone.context.clock.set_fixed_time(datetime.datetime.fromisoformat("2026-01-01T10:30Z"))
    page = phone.open(site)
    expect(page.locator("#title")).to_have_text("No. 2")
    for key in [*"AAHEX", "backspace", "D", "enter"]:
        page.tap(f"[data-key={key}]")
    assert rows(reloaded(page)) == ["AAHED"]
    for key in [*words.schedule[1].upper(), "enter"]:
        page.tap(f"[data-key={key}]")
    expect(page.locator("#result-stats dd")).to_have_text(["1", "100%", "2.00", "1", "1", "1"])
    expect(page.locator("#countdown")).to_have_text("Next puzzle in 23 h 30 min.")
    assert rows(page) == ["AAHED", words.schedule[1].upper()]


def test_archive_lengths_settings_and_giving_up(visitor, site):
    guest = visitor()
    page = guest.open(site)
    assert not [
        url for url in guest.requests if re.search("inspector.romfs|xterm|en-[4678]|meanings", url)
    ]
    page.click("[data-opens=settings]")
    for name, choice in {"Theme": "contrast", "Mode": "strict", "Keyboard": "azerty"}.items():
        page.locator("#screen").get_by_label(name, exact=True).select_option(choice)
    page.keyboard.press("Escape")
    expect(page.locator("#title")).to_contain_text("strict")
    choose(page, "Length", "6 letters")
    expect(page.locator("#title")).to_contain_text("6 letters")
    choose(page, "An earlier day")
    expect(page.locator(".month [data-arrow=right]")).to_be_disabled()
    eventually(
        lambda: page.is_disabled(".month [data-arrow=left]"),
        lambda _: page.click(".month [data-arrow=left]"),
    )
    page.get_by_role("button", name="No. 3: not played").click()
    expect(page.locator("#title")).to_have_text("No. 3 · 6 letters · strict · 2026-01-03")
    page.keyboard.type("zyzzyx")
    assert rows(page) == ["ZYZZYX"]
    for _ in range(6):
        page.keyboard.press("Backspace")
    page.keyboard.type("aahing\naahing\n")
    expect(page.locator("#message")).to_contain_text("Strict mode:")

    assert rows(reloaded(page)) == ["AAHING", "AAHING"]  # The refused one is still typed.
    assert page.locator(".keys").first.text_content() == "AZERTYUIOP"
    assert page.get_attribute("html", "data-theme") == "contrast"
    page.keyboard.type("!")
    page.click("#buttons :text('Give up')")
    answer = play("--date", "2026-01-03", "--length", 6, guesses=["aahing"] * 6)[-1]["answer"]
    expect(page.locator("#message")).to_have_text(f"You gave up. The word was {answer.upper()}.")


def test_making_and_opening_challenge_links(visitor, site):
    page = visitor().open(site + "#<img src=x onerror=alert(1)>")
    expect(page.locator("#message")).to_contain_text("mistyped")
    choose(page, "Make a challenge")
    page.fill("#field-word", "cat")
    page.keyboard.press("Enter")
    expect(page.locator("#screen-note")).to_contain_text("4, 5, 6, 7, 8")
    page.fill("#field-word", "zzzzz")
    page.keyboard.press("Enter")
    expect(page.locator(".blocks")).to_contain_text("ZZZZZ is not in the word list")
    page.fill("#field-word", "Puzzle")
    page.select_option("#field-mode", "hard")
    page.click("text=Make link")
    link = page.get_attribute(".blocks a", "href")
    assert link == site + "#" + run("challenge", "puzzle", "--hard").stdout.strip()
    page.click(".blocks a")
    expect(page.locator("#title")).to_have_text("challenge · 6 letters · hard")
    friend = visitor().open(link)
    friend.keyboard.type("muzzle\n")
    assert marks(friend) == "022222"

    choose(friend, "Open a challenge")
    friend.keyboard.insert_text(f"wordglass {ALLOW[1:]} 1/6\n\n🟩🟩🟩🟩🟩\n\n{site}{ALLOW}")
    friend.keyboard.press("Enter")
    friend.wait_for_url(site + ALLOW)
    choose(reloaded(friend), "History", "under way")
    friend.wait_for_url(site)
    assert rows(reloaded(friend)) == ["MUZZLE"]


def test_histories_move_both_ways(visitor, site, tmp_path):
    page = visitor().open(site)
    (tmp_path / "utf16.json").write_text(EXPORT.read_text(), "utf-16")
    (tmp_path / "bad.json").write_text(EXPORT.read_text().replace('"turns":8', '"turns":0'))
    page.click("header [data-opens=stats]")
    for path, says in (
        (tmp_path / "bad.json", "Nothing was imported: in game 9"),
        (tmp_path / "utf16.json", "Imported 9 games"),
        (EXPORT, "Imported 0 games; 9 already here."),
    ):
        page.set_input_files("#import-file", path)
        expect(page.locator("#transfer-status")).to_contain_text(says)
    shown = page.locator("#shape dd").all_text_contents()
    page.keyboard.press("Escape")
    elsewhere = {"WORDGLASS_HOME": tmp_path / "elsewhere"}
    run("import", EXPORT, **elsewhere)
    assert json.loads(export_from(page).read_text()) == exported(**elsewhere)

    page.keyboard.type("aahed\n")
    assert "Imported 10 games" in run("import", export_from(page)).stdout
    assert exported()["games"][-1]["moves"][0][1:] == ["guess", "aahed"]
    daily = stats()["daily"]
    assert [shown[0], shown[4]] == [str(daily["played"]), str(daily["max_streak"])]


def test_a_later_releases_games_are_passed_over_and_exported(visitor, site):
    page = visitor().open(site)
    page.keyboard.type("!y")
    [(name, text)] = stored_games(page).items()
    later = {
        name: text.replace('"normal"', '"fiendish"'),
        "wordglass/2/game en 5 1f practice 6 2 0 1 duel 0": '{"id": "1f", "rules": "duel"}',
    }
    page.evaluate("(later) => Object.assign(localStorage, later)", later)
    expect(reloaded(page).locator("#keyboard")).to_be_visible()
    games = json.loads(export_from(page).read_text())["games"]
    assert sorted(games, key=len) == sorted(map(json.loads, later.values()), key=len)
    assert page.locator("#shape dd").count() == 0
    assert stored_games(page) == later


@pytest.mark.parametrize("deaf", [False, True])
def test_two_tabs_lose_nothing(visitor, site, deaf):
    # A frozen tab hears of no changes, and finds out only when it saves.
    script = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    guest = visitor(script=script if deaf else None)
    one, two = guest.open(site), guest.open(site)
    one.keyboard.type("aahed\n")
    two.wait_for_function("localStorage.length === 1")
    if not deaf:
        expect(two.locator("#board .row").first).to_have_text("AAHED")
    two.keyboard.type("aalii\n")
    assert rows(two) == ["AAHED", "AALII"]
    one.wait_for_function("JSON.stringify(localStorage).includes('aalii')")
    assert rows(reloaded(one)) == ["AAHED", "AALII"]
    assert len(json.loads(export_from(one).read_text())["games"]) == 1


@pytest.mark.parametrize("why", ["blocked", "full"])
def test_storage_that_fails_is_reported_and_play_goes_on(visitor, site, why):
    scripts = {
        "blocked": "Object.defineProperty(window, 'localStorage', { get() { throw 0; } })",
        "full": """for (let size = 1 << 22; size >= 1; size >>= 1)
                     try { localStorage[size] = "x".repeat(size); } catch {}""",
    }
    page = visitor(script=scripts[why]).open(site + ALLOW)
    if why == "full":
        page.keyboard.type("lolly\n")
    expect(page.locator("#message")).to_contain_text(
        f"Not saving: this browser's storage is {why}."
    )
    page.keyboard.type("allow\n")
    expect(page.locator("#message")).to_contain_text("You found ALLOW")
    expect(page.locator("#title")).to_contain_text("not saving")


def test_damaged_storage_is_kept_aside(visitor, site):
    page = visitor().open(site)
    page.keyboard.type("aahed\n")
    page.evaluate("for (const key of Object.keys(localStorage)) localStorage[key] = '{oops'")
    expect(reloaded(page).locator("#message")).to_contain_text("kept aside as 'damaged ")
    page.keyboard.type("aalii\n")
    assert rows(reloaded(page)) == ["AALII"]
    assert "{oops" in page.evaluate("Object.values(localStorage)")


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "dark"), (DESKTOP, "light")])
def test_it_fits_and_axe_finds_nothing(visitor, site, device, scheme):
    page = visitor(color_scheme=scheme, **device).open(site + ALLOW)
    assert violations(page) == []
    page.keyboard.type("lolly\nab_\n")
    assert page.evaluate("document.getAnimations().length") == 0  # Motion is reduced.
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    for theme in ("default", "classic", "contrast", "mono"):
        page.evaluate("(theme) => { document.documentElement.dataset.theme = theme }", theme)
        assert violations(page) == []
    page.keyboard.type("!")
    page.click("#buttons :text('Give up')")
    assert violations(page) == []
    for key in " elromhsg?":
        page.keyboard.press("Escape")
        page.keyboard.type(key.strip())
        assert violations(page) == []
        assert page.eval_on_selector("#screen", "box => box.scrollWidth <= box.clientWidth")
        for field in page.locator("#screen :is(input, select):visible").all():
            assert field.bounding_box()["width"] > 130
        page.keyboard.press("Escape")
    assert not overflows(page)


def test_an_absent_letter_has_no_rim_and_nothing_drawn_across_it(visitor, site):
    page = visitor().open(site + ALLOW)
    page.keyboard.type("lolly\n")
    for absent in (".tile[data-state=absent] >> nth=0", "[data-key=Y]"):
        letter = page.locator(absent)
        expect(letter).to_have_css("border-top-style", "none")
        expect(letter).to_have_css("text-decoration-line", "none")
        assert letter.evaluate("letter => getComputedStyle(letter, '::after').content") == "none"


def test_offline_then_a_new_deployment_with_a_teachers_words(visitor, tmp_path):
    folder = tmp_path / "public"
    run("site", folder, "--length", 5)
    (folder / "CNAME").write_text("kept")
    guest = visitor()
    with static_host(folder) as url:
        page = guest.open(url + "inspector.html#secret=erase&keys=speed%0D")
        page.wait_for_selector("body[data-offline]")
        guest.context.set_offline(True)
        away = folder.rename(tmp_path / "away")  # The worker's own requests ignore that switch.
    assert reloaded(page).locator("#hash tbody tr").count() == 5
    page.goto(url + ALLOW)
    ready(page).keyboard.type("lolly\n")
    assert marks(page) == "11200"
    guest.context.set_offline(False)

    away.rename(folder)
    with static_host(folder) as url:
        page = guest.open(url)
        page.wait_for_selector("body[data-offline]")
        [old] = [name for name in page.evaluate("caches.keys()") if "/assets-" in name]
        words = tmp_path / "<b>4b.txt"
        words.write_text("añejo\nseñor\nsol\n<img/src=x>\n")
        assert run("site", folder, "--words", words, "--no-quiz").returncode == 0
        for path in folder.glob("*.*"):  # This host dates files to the second.
            os.utime(path, (path.stat().st_mtime + 5,) * 2)
        expect(reloaded(page).locator("#title")).to_contain_text("b-4b")
        page.click("[data-key=Ñ]")
        assert rows(page) == ["Ñ"]
        choose(page, "Length")
        expect(page.locator(".item")).to_contain_text(["3 letters", "5 letters"])
        until(page, lambda: old not in page.evaluate("caches.keys()"))
    assert len(list(folder.glob("assets-*"))) == 1
    assert (folder / "CNAME").read_text() == "kept"


@pytest.mark.parametrize("name", ["index.html", "inspector.html"])
@pytest.mark.parametrize("lost", ["micropython.wasm", "micropython.js"])
def test_a_runtime_that_fails_to_load_gives_a_message(visitor, site, name, lost):
    guest = visitor()
    guest.context.route(f"**/{lost}", lambda route: route.abort())
    page = guest.context.new_page()
    page.goto(site + name)
    expect(page.locator("#loading")).to_contain_text("could not start")
    expect(page.locator("#loading")).to_be_visible()
    page.close()
    guest.forgive("Failed to", "wasm", "falling back")


@pytest.mark.slow
def test_site_replaces_no_foreign_page(tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    done = run("site", tmp_path)
    assert done.returncode == 1
    assert "not from a wordglass site" in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]


def test_web_serves_it_in_one_command(visitor):
    with Listener([*WORDGLASS, "web", "--port", 0, "--no-open"], 0, environment()) as web:
        assert visitor().open(web.url).locator("#board .tile").count() == 30
        assert urllib.request.urlopen(web.url + "inspector.html", timeout=PATIENCE).status == 200
        taken = run("web", "--no-open", "--port", web.port)
        assert taken.returncode == 1
        assert "Try --port" in taken.stderr
