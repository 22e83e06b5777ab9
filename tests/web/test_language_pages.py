"""Languages on the two game pages."""

from browsing import (
    PHONE,
    choose,
    overflows,
    ready,
    reloaded,
    rows,
    shows,
    static_host,
    violations,
)
from playwright.sync_api import expect
from serving import Server
from support import run

from wordglass.translations import INVITATION, translated


def fetched(guest):
    return {url.rpartition("/")[2] for url in guest.requests if "/packs/" in url}


def test_a_visitor_is_offered_their_language_and_then_loads_only_that(visitor, site):
    guest = visitor(locale="de-AT", **PHONE)
    page = guest.open(site)
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert fetched(guest) == {"en-5.lean"}
    page.keyboard.type("crane\n")
    reloaded(page).get_by_role("button", name=translated("Play in English", "de")).click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    for key in ("G", "R", "Ö", "ß", "E", "enter"):
        page.tap(f"#keyboard [data-key='{key}']")
    guest.requests.clear()
    assert rows(reloaded(page)) == ["GRÖßE"]
    assert fetched(guest) == {"de-5.lean", "de.catalogue"}
    expect(page.locator("#practice")).to_have_text(translated("Practice", "de"))
    expect(page.locator("#board")).to_have_attribute("aria-label", translated("Board", "de"))
    assert not overflows(page)
    assert violations(page) == []
    choose(page, translated("Language", "de"), "English")
    expect(page.locator("#practice")).to_have_text("Practice")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_declined_offer_is_gone_and_history_fetches_its_spellings(visitor, site):
    page = visitor(locale="de-AT").open(site)
    page.get_by_role("button", name="No, thanks").click()
    page.goto(f"{site}#{run('challenge', 'árbol', '--language', 'es').stdout.strip()}")
    expect(page.locator("#title")).to_contain_text("Español")
    page.keyboard.type("arbol\n")
    page.click("#daily")
    expect(reloaded(page).locator("#title")).to_contain_text("No. ")
    expect(page.locator("#invitation")).to_be_hidden()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="History").click()
    expect(page.locator("#shape")).to_contain_text("ÁRBOL")


def test_a_link_opens_its_own_words_with_the_coach_and_leads_on(visitor, site):
    code = run("challenge", "école", "--language", "fr").stdout.strip()
    guest = visitor()
    page = guest.open(f"{site}#{code}")
    assert fetched(guest) == {"fr-5.lean"}
    page.keyboard.type("ecran\necole\n")
    expect(page.locator("#message")).to_contain_text("ÉCOLE")
    page.click("#open-review")
    expect(page.locator(".scored >> nth=0")).to_contain_text("Skill")
    page.keyboard.press("Escape")
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("Enter")  # The next game's words have yet to be fetched.
    expect(page.locator("#title")).to_contain_text("No. ")


def test_after_a_first_visit_by_a_link_the_daily_works_offline(visitor, site_folder):
    code = run("challenge", "planet").stdout.strip()
    with static_host(site_folder) as url:
        page = visitor().open(f"{url}#{code}")
        page.wait_for_selector("body[data-offline]")
    page.goto(url + "index.html")
    expect(ready(page).locator("#title")).to_contain_text("No. ")


def test_the_hosted_page_follows_the_language_with_keys_for_its_commands(visitor):
    with Server() as server:
        page = visitor(locale="ru", **PHONE).open(server.url)
        shows(page, translated(INVITATION, "ru"))
        page.locator("#moves .key").last.tap()
        expect(page.locator("html")).to_have_attribute("lang", "ru")
        expect(page.locator("#copy")).to_have_text(translated("Copy result", "ru"))
        page.locator("#commands .key", has_text="!").tap()
        page.tap("#keyboard [data-key='Д']")
        expect(page.locator("#keyboard [data-key='R']")).to_be_visible()
        expect(page.locator("#copy")).to_be_enabled()
        assert not overflows(page)
        shows(reloaded(page), "Русский")
        page.close()
