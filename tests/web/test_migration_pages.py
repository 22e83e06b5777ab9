"""What earlier releases kept in a browser, on both pages."""

import json

import pytest
from browsing import (
    ONLINE_ONLY,
    download_export,
    ready,
    reloaded,
    rows,
    shows,
    stored_games,
    until,
)
from playwright.sync_api import expect
from releases import FORMATS, RELEASES, TODAY, assert_reports, fixture, write_lists
from serving import Server
from support import run

from benchmarks.migration import old_storage
from wordglass.core.records.history import history_data, read_history

LATEST = RELEASES[-1]
OLD_KEYS = "Object.keys(localStorage).filter((key) => key.startsWith('wordglass/1/'))"
PLANT = "(texts) => { for (const key in texts) localStorage[key] = texts[key]; }"
FILL = """() => {
  for (let size = 1 << 22; size >= 1; size >>= 1)
    try { localStorage["filler " + size] = "x".repeat(size); } catch {}
  try { for (;;) localStorage["filler " + (1 << 22)] += "x"; } catch {}
}"""
# Notes the wordglass keys before each write: each is a state in which a kill could leave them.
RECORD_STATES = """window.states = [];
for (const method of ["setItem", "removeItem"]) {
  const real = Storage.prototype[method];
  Storage.prototype[method] = function (...given) {
    states.push(Object.entries(localStorage).filter(([key]) => key.startsWith("wordglass/")));
    return real.apply(this, given);
  };
}"""
RECORD_PROGRESS = """window.progress = new Set();
new MutationObserver(() => {
  const bar = document.querySelector(":is(#loading, #status) progress");
  if (bar?.checkVisibility()) progress.add(bar.position);
}).observe(document, { subtree: true, childList: true, attributes: true });"""


def tab_with(guest, url, texts, is_full=False):
    """Return a tab of the site that runs none of its code, and has stored these texts."""
    page = guest.context.new_page()
    page.route("**/blank.html", lambda route: route.fulfill(body="", content_type="text/html"))
    page.goto(url + "blank.html")
    page.evaluate(PLANT, texts)
    if is_full:
        page.evaluate(FILL)
    return page


def on_the_last_day(visitor, **options):
    guest = visitor(timezone_id="UTC", **ONLINE_ONLY, **options)
    guest.context.clock.install(time=f"{TODAY}T16:00:00Z")
    return guest


def export_of(page):
    page.click("header [data-opens=stats], #open-transfer")
    data = download_export(page)
    page.keyboard.press("Escape")
    return data


def contents(games):
    return sorted(json.dumps(game, sort_keys=True) for game in games)


def games_in(texts):
    """Return the converted data of the games among old texts."""
    names = ("wordglass/1/game ", "wordglass/1/unknown ")
    games = [json.loads(text) for key, text in texts.items() if key.startswith(names)]
    export = {"format": "wordglass", "version": 1, "settings": {}, "games": games}
    return contents(history_data(read_history(export, TODAY, 0))["games"])


@pytest.mark.parametrize("release", FORMATS)
def test_the_game_page_has_all_that_a_release_stored(visitor, site, release, tmp_path, monkeypatch):
    guest, texts = on_the_last_day(visitor), fixture(release, "storage")
    tab_with(guest, site, texts)
    page = guest.open(site)
    assert rows(page) == ["CRANE"]
    expect(page.locator("html")).to_have_attribute("data-theme", "contrast")
    assert page.evaluate(OLD_KEYS) == []
    for key in texts:
        name = key.split("/", 2)[2]
        if not name.startswith(("game ", "unknown ")):
            assert page.evaluate("(key) => localStorage[key]", "wordglass/2/" + name) == texts[key]

    expected, export = fixture(release, "reported")["browser"], export_of(page)
    assert len(export["games"]) == expected["games"]
    write_lists(tmp_path)
    monkeypatch.chdir(tmp_path)
    run("import", "-", stdin=json.dumps(export))
    assert_reports(expected)


def test_the_hosted_page_migrates_and_then_needs_no_python(visitor):
    guest, texts = on_the_last_day(visitor, script=RECORD_PROGRESS), fixture(LATEST, "storage")
    with Server() as server:
        tab_with(guest, server.url, texts)
        page = guest.open(server.url)
        shows(page, "Guess 2 of 6")
        assert page.evaluate("[...progress]") == [0, 1]
        assert contents(export_of(page)["games"]) == games_in(texts)
        guest.requests.clear()
        shows(reloaded(page), "Guess 2 of 6")
        assert [url for url in guest.requests if "migration" in url or "micropython" in url] == []
        page.close()


def test_two_tabs_migrate_at_once_and_show_their_progress(visitor, site):
    guest, texts = visitor(script=RECORD_PROGRESS, **ONLINE_ONLY), old_storage(400)
    first, second = tab_with(guest, site, texts), tab_with(guest, site, {})
    for page in (first, second):
        page.goto(site, wait_until="commit")
    positions = [ready(page).evaluate("[...progress]") for page in (first, second)]
    assert [0, 0.25, 0.5, 0.75, 1] in positions
    assert first.evaluate(OLD_KEYS) == []
    assert len(stored_games(first)) == 400


def test_a_full_storage_migrates_from_each_kind_of_state_that_a_kill_could_leave(visitor, site):
    texts = fixture(LATEST, "storage")
    guest = on_the_last_day(visitor, script=RECORD_STATES)
    page = tab_with(guest, site, texts, is_full=True)
    page.goto(site)
    states = [dict(state) for state in ready(page).evaluate("states")]
    assert page.evaluate(OLD_KEYS) == []
    assert contents(export_of(page)["games"]) == games_in(texts)

    shortened = next(state for state in states if state != texts)
    doubled = [state for state in states if len(state) > len(texts)]
    assert shortened.keys() == texts.keys()
    for state in (shortened, doubled[0], doubled[len(doubled) // 2], doubled[-1]):
        page.evaluate("localStorage.clear()")
        page.evaluate(PLANT, state)
        page.evaluate(FILL)
        assert contents(export_of(reloaded(page))["games"]) == games_in(texts)


def test_games_with_no_room_to_move_are_played_from_where_they_are(visitor, site):
    stored = fixture(LATEST, "storage")
    texts = {key: stored[key] for key in stored if f"game en 5 {TODAY}" in key}
    guest = on_the_last_day(visitor)
    tab_with(guest, site, texts, is_full=True)
    page = guest.open(site)
    assert rows(page) == ["CRANE"]
    assert contents(export_of(reloaded(page))["games"]) == games_in(texts)
    assert len(page.evaluate(OLD_KEYS)) == 2

    page.evaluate("localStorage.removeItem('filler ' + (1 << 22))")
    page.keyboard.type("aalii\n")
    assert rows(reloaded(page)) == ["CRANE", "AALII"]
    assert page.evaluate(OLD_KEYS) == []
    assert len(stored_games(page)) == 2


@pytest.mark.parametrize("is_hosted", [False, True])
def test_what_an_old_tab_writes_afterwards_is_taken_in(visitor, site, is_hosted):
    stored = fixture(LATEST, "storage")
    key = next(key for key in stored if f"game en 5 {TODAY}" in key)
    longer = json.loads(stored[key])
    longer["moves"].append([TODAY, "guess", "aalii"])
    guest = on_the_last_day(visitor)
    with Server() as server:
        url = server.url if is_hosted else site
        old_tab = tab_with(guest, url, {key: stored[key]})
        page = guest.open(url)
        old_tab.evaluate(PLANT, {key + "0": json.dumps(longer)})
        old_tab.evaluate(PLANT, {"wordglass/1/setting theme": "mono"})
        expect(page.locator("html")).to_have_attribute("data-theme", "mono")
        if is_hosted:
            shows(page, "Guess 3 of 6")
        else:
            assert rows(page) == ["CRANE", "AALII"]

        old_tab.evaluate(PLANT, {key: stored[key]})  # A copy that is behind changes nothing.
        until(page, lambda: not old_tab.evaluate(OLD_KEYS))
        [text] = stored_games(page).values()
        assert "aalii" in text
        page.close()


def test_an_old_tab_cannot_change_a_result_that_a_new_one_has_reached(visitor, site):
    stored = fixture(LATEST, "storage")
    key = next(key for key in stored if f"game en 5 {TODAY}" in key)
    given_up = json.loads(stored[key])
    guest = on_the_last_day(visitor)
    old_tab = tab_with(guest, site, {key: stored[key]})
    page = guest.open(site)
    page.keyboard.type(given_up["answer"] + "\n")
    expect(page.locator("#message")).to_contain_text("You found")
    given_up["moves"].append([TODAY, "give-up", ""])
    old_tab.evaluate(PLANT, {key: json.dumps(given_up | {"moved": 2**50})})
    until(page, lambda: not old_tab.evaluate(OLD_KEYS))
    [text] = stored_games(page).values()
    assert "give-up" not in text


def test_the_hosted_page_plays_nothing_while_its_earlier_games_cannot_be_loaded(visitor):
    guest = on_the_last_day(visitor)
    with Server() as server:
        page = tab_with(guest, server.url, fixture(LATEST, "storage"))
        page.route("**/transfer.romfs", lambda route: route.fulfill(body="not an image"))
        sockets = []
        page.on("websocket", lambda socket: sockets.append(socket))
        page.goto(server.url)
        expect(page.get_by_text("Your earlier games could not be loaded.")).to_be_visible()
        page.evaluate("fetch('healthz')")  # A socket would have been opened before this returns.
        assert sockets == []
        page.close()
