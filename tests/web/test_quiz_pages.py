"""A teacher makes a quiz on a site, and pupils take it there."""

import base64
import re
import subprocess
from urllib.request import urlopen

import ifaddr
from browsing import (
    ONLINE_ONLY,
    PHONE,
    boxes,
    choose,
    marks,
    overflows,
    ready,
    reloaded,
    rows,
    shows,
    static_host,
    violations,
)
from playwright.sync_api import expect
from quizzing import code_of
from support import WORDGLASS, environment, run

from harness.processes import ROOT, read_line

MARKUP = "<img src=x onerror=alert(1)>"
SHEET = (
    f'Mot\tEnglish\tWeek\nGrand-mère\t"granny, {MARKUP}"\tone\nle chat\tcat\tone\nété\tsummer\tone'
)
READ_QR = """async (png) => {
    const picture = await createImageBitmap(await (await fetch(png)).blob());
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const { data, width, height } = pen.getImageData(0, 0, picture.width, picture.height);
    return jsQR(data, width, height)?.data;
}"""
VOICES = """
    speechSynthesis.getVoices = () => [
        { lang: "en-GB", localService: false }, { lang: "fr-FR", localService: true }];
    window.SpeechSynthesisUtterance = function (text) { this.text = text; };
    speechSynthesis.speak = ({ text, lang }) => { window.heard = `${lang} ${text}`; };
"""


def table_of(page):
    return page.eval_on_selector_all("#words input", "inputs => inputs.map((it) => it.value)")


def test_a_paste_becomes_the_terminals_link_and_can_be_edited_again(visitor, site, tmp_path):
    guest = visitor(**PHONE, **ONLINE_ONLY)
    page = guest.open(site)
    choose(page)
    assert [url for url in guest.requests if re.search("maker|qrcode|later", url)] == []
    page.get_by_role("button", name="Make a quiz").click()
    page.wait_for_url("**/maker.html*")
    ready(page).fill("#paste", SHEET)
    page.get_by_label("The clues are in").select_option("2")
    expect(page.locator("#left-out")).to_contain_text("Mot, English, Week")
    expect(page.locator("#refusal")).to_contain_text("Give the quiz a title")
    expect(page.locator("#copy")).to_be_hidden()
    expect(page.locator("#foreign")).to_be_visible()
    page.get_by_label("Title").fill(MARKUP)
    page.get_by_label("Language of the words").select_option("fr")
    expect(page.locator("#foreign")).to_be_hidden()
    page.get_by_label("Allow hints").check()
    (tmp_path / "week.txt").write_text(SHEET)
    flags = ("--clues", 2, "--title", MARKUP, "--language", "fr", "--hints", "--link", site)
    link = run("quiz", tmp_path / "week.txt", *flags).stdout.strip()
    expect(page.locator("#link")).to_have_value(link)

    page.get_by_label("Word 3", exact=True).fill("été2")
    expect(page.locator("#words")).to_contain_text("a word has only letters")
    page.get_by_label("Remove word 2").click()
    page.fill("#paste", SHEET + "\nmer\tsea\tone")  # The changes outlast this, and a reload.
    expect(page.locator("#count")).to_have_text("2 words")
    assert table_of(reloaded(page))[2:] == ["été2", "summer", "mer", "sea"]
    expect(page.locator("#qr svg")).to_be_visible()
    assert not overflows(page)
    assert violations(page) == []

    page.fill("#paste", link[:-4])
    expect(page.locator("#trouble")).to_contain_text("damaged or incomplete")
    page.goto(link)
    expect(ready(page).locator("#clue")).to_have_text(f"granny, {MARKUP}")
    expect(page.locator("#title")).to_contain_text(MARKUP)
    page.click("[data-opens=menu]")
    page.click("[aria-keyshortcuts=K]")
    page.click("#edit-open")
    assert table_of(page)[2:] == ["le chat", "cat", "été", "summer"]
    expect(page.locator("#link")).to_have_value(link)
    assert [url for url in guest.requests if "quiz1" in url.partition("#")[0]] == []

    page.once("dialog", lambda question: question.accept())  # It asks if these are a new quiz.
    text = b"Week 4\nName: ____\n\nfriend\nzorble\ncat - A ____ purrs."
    page.set_input_files("#file", {"name": "list.txt", "mimeType": "text/plain", "buffer": text})
    expect(page.locator("#title")).to_have_value("Week 4")
    assert table_of(page)[::2] == ["friend", "zorble", "cat"]
    page.select_option("#language", "en")
    expect(page.locator("#no-clue")).to_contain_text(re.compile(r": zorble\.$"))


def test_twenty_words_fit_a_qr_code_and_a_longer_quiz_needs_its_link(visitor, site, words):
    page = visitor(viewport={"width": 1280, "height": 720}, **ONLINE_ONLY).open(site + "maker.html")
    lines = [f"{word}ness - a clue of thirty-two characters" for word in words.answers[:500]]
    text = "\n".join(lines[:20]).encode("utf-16")
    page.set_input_files("#file", {"name": "Week 3.txt", "mimeType": "text/plain", "buffer": text})
    page.get_by_role("button", name="Show on a projector").click()
    expect(page.locator("#projected-title")).to_have_text("Week 3")
    assert boxes(page, "#projected-qr")[0]["height"] == 720
    assert violations(page) == []
    page.evaluate((ROOT / "web/node_modules/jsqr/dist/jsQR.js").read_text())
    picture = "data:image/png;base64," + base64.b64encode(page.screenshot()).decode()
    assert page.evaluate(READ_QR, picture) == page.input_value("#link")

    page.keyboard.press("Escape")
    page.fill("#paste", "\n".join(lines))
    expect(page.locator("#count")).to_have_text("500 words")
    expect(page.locator("#too-long")).to_be_visible()
    expect(page.locator("#qr")).to_be_hidden()
    page.set_input_files("#file", {"name": "a.txt", "mimeType": "", "buffer": b"cat\n" * 5000})
    expect(page.locator("#trouble")).to_contain_text("too many for a quiz")
    old = {"name": "mots.csv", "mimeType": "text/csv", "buffer": "élève".encode("cp1252")}
    page.set_input_files("#file", old)
    expect(page.locator("#trouble")).to_contain_text("copy its words and paste them")


def test_a_pupil_takes_a_quiz_on_a_phone_and_finds_it_again_without_its_link(visitor, site):
    long = "anticonstitutionnels"
    code = code_of(("grand-mère", "granny"), long, language="fr", title=MARKUP)
    page = visitor(script=VOICES, **PHONE, **ONLINE_ONLY).open(f"{site}#{code}")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator("#hint")).to_be_hidden()
    page.tap("#hear")
    assert page.evaluate("heard") == "fr-FR grand-mère"
    for key in [*"GRANDMÉRE", "enter"]:
        page.tap(f"#keyboard [data-key='{key}']")
    assert rows(page)[0] == "GRAND-MÉRE"
    assert marks(page) == "222222022"
    page.keyboard.type("grand-mère\n")
    expect(page.locator("#countdown")).not_to_be_empty()
    expect(page.locator("#left")).to_be_hidden()

    page.goto(site)
    expect(ready(page).locator("html")).to_have_attribute("lang", "en")
    page.click("#to-quiz")
    expect(page.locator("#title")).to_contain_text("2 sur 2")
    page.keyboard.type(long[:-1])
    assert rows(reloaded(page)) == [long[:-1].upper()]
    assert min(box["width"] for box in boxes(page, "#board .tile")) >= 24
    assert not overflows(page)
    assert violations(page) == []
    page.keyboard.type("!o")
    page.click("#again")
    expect(page.locator("#screen-title")).to_have_text(MARKUP)
    expect(page.locator("#shape tr").nth(1)).to_contain_text("2/6GRAND-MÉRE")
    assert violations(page) == []
    page.emulate_media(media="print")
    expect(page.locator("#signature")).to_be_visible()
    expect(page.locator("#buttons")).to_be_hidden()
    expect(page.locator("#board")).to_be_hidden()


def test_a_link_opens_offline_after_a_visit_to_the_site(visitor, site_folder):
    guest = visitor(script=VOICES)
    with static_host(site_folder) as url:
        page = guest.open(f"{url}#{code_of('cat', 'friend')}")
        page.wait_for_selector("body[data-offline]")
        page.wait_for_function(
            "async (url) => !!(await caches.match(url))",
            arg=url + next(site_folder.glob("assets-*")).name + "/packs/en-6.meanings",
        )
    expect(reloaded(page).locator("#hear")).to_be_hidden()  # Its English voice is a server's.
    page.keyboard.type("cat\n")
    page.click("#again")
    expect(page.locator("#clue")).to_contain_text("a person you know well")
    page = guest.open(f"{url}#{code_of(('año', 'year'), language='es', title='Nueva')}")
    page.keyboard.type("año\n")
    assert marks(page) == "222"
    page.goto(f"{url}#{code_of('cat')[:-2]}")
    expect(page.locator("#message")).to_contain_text("damaged or incomplete")
    guest.forgive("net::ERR_")


def test_a_site_with_a_quiz_opens_at_it_and_its_other_games_have_other_words(visitor, class_site):
    page = visitor(**ONLINE_ONLY).open(class_site)
    expect(page.locator("#title")).to_contain_text("word 1 of 2")
    page.keyboard.type("becuase\n")
    expect(page.locator("#message")).to_contain_text("not in the word list")
    page.click("#daily")
    expect(page.locator("#title")).to_have_text(re.compile(r"No\. \d+$"))
    page.click("#practice")
    expect(page.locator("#title")).to_have_text("practice")


def test_the_hosted_page_opens_the_longest_link(visitor, server, words):
    entries = [(word, "x" * 52) for word in words.answers[:499]]
    code = code_of(("l'été", "summer"), *entries, language="fr")
    assert len(code) > 47_000
    page = visitor(script=VOICES).open(f"{server.url}#{code}")
    shows(page, "summer")
    page.click("#hear")
    assert page.evaluate("heard") == "fr-FR l'été"
    page.keyboard.type("lete\n")
    shows(page, "accent")
    shows(reloaded(page), "2 sur 6")
    page.goto(f"{server.url}#{code}{code}")
    shows(page, "too long")
    page.close()


def test_web_serves_a_classroom_and_prints_an_address_that_others_can_use():
    command = [*WORDGLASS, "web", "--host", "0.0.0.0", "--port", "0", "--no-open", "--length", "5"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment()) as web:
        try:
            host, port = re.search(r"http://(.*):(\d+)/", read_line(web.stdout)).groups()
            with urlopen(f"http://127.0.0.2:{port}/maker.html") as page:
                assert b"Make a quiz" in page.read()
        finally:
            web.kill()
    own = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    assert host in (own - {"127.0.0.1"} or own)
