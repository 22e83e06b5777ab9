"""The catalogues: none is stale, no sentence is missing, and none overflows a terminal."""

import re
import runpy
import sys

import pytest
from touring import text_of, tour

from harness.processes import ROOT
from wordglass.core import sentences
from wordglass.core.sentences import decimal, speak, tr
from wordglass.core.ui.footer import footer
from wordglass.core.ui.screens.index import SCREENS
from wordglass.core.ui.screens.variants import VARIANT_SCREENS
from wordglass.core.ui.text import width_of, wrapped
from wordglass.core.ui.wording import key_name
from wordglass.translations import BUTTON, INVITATION, catalogue_of, translated
from wordglass.wordlists.builtin import languages

TRANSLATED = languages()[1:]
KEYS_ALWAYS_NAMED = {"playing": "Esc ? / ! Ctrl-D", "finished": "Enter C R Esc Q"}


@pytest.fixture(scope="module")
def script():
    before = sys.path[:]
    names = runpy.run_path(str(ROOT / "scripts/build_translations.py"))
    sys.path[:] = before
    return {**names, "source": names["template"]()}


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_sentence_is_translated_and_compiled(script, code):
    catalog = script["updated"](code, script["source"])
    assert len(catalog) > 450
    assert list(script["faults"](catalog)) == []
    assert script["compiled"](catalog).decode() == catalogue_of(code)
    assert "English" not in translated(INVITATION, code) + translated(BUTTON, code)
    assert "+" in translated(INVITATION, code)


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_sentence_calls_a_key_what_its_label_does(code):
    said = re.sub(r"(?m)^[^\t]*\t", "", catalogue_of(code))  # less the English
    renamed = [key for key in ("Enter", "Esc") if translated(key, code) != key]
    assert [key for key in renamed if key in re.findall(r"\w+", said)] == []


def test_a_translation_that_would_fail_is_a_fault(script):
    catalog = script["updated"]("pl", script["source"])
    catalog["The game is over."].string = ""
    catalog["Guess {turn} of {turns}"].string = "Próba {tura} z {turns}"
    catalog["Menu"].string = "Menu }"
    assert [fault.split(": ")[-1] for fault in script["faults"](catalog)] == [
        message.id
        for message in catalog
        if message.id in ("The game is over.", "Guess {turn} of {turns}", "Menu")
    ]


class Watched(dict):
    def __init__(self, sentences, missed):
        super().__init__(sentences)
        self.missed = missed

    def get(self, sentence):
        if sentence not in self and not sentence.isdigit():
            self.missed.add(sentence)
        return super().get(sentence)


def context_of(app):
    return app.screens.name or app.stage


def overflows(screen):
    """Yield what does not fit where it is drawn."""
    app, painter = screen.app, screen._painter()
    layout = painter.layout
    for line in painter.paint().lines:
        yield from (
            text
            for x, text, _ in line
            if x + len(text.rstrip()) > layout.page.x + layout.page.width
        )
    if painter.shape:
        lines = painter._shape_text(painter.shape).lines
        yield from (line for line in lines if width_of(line) > layout.screen.width + 1)
        is_variant = app.midend.record.puzzle.rules != "classic"  # Its help has more to say.
        may_scroll = ["review", "help"] if is_variant else ["review"]
        if painter.overflow() and context_of(app) not in may_scroll:
            yield f"{painter.overflow()} lines of {context_of(app)}"
        items = [item for item in painter.shape.get("items", []) if "game" not in item]
        texts = [item[part] for item in items for part in ("label", "detail")]
        yield from (f"no room for {text}" for text in texts if text not in text_of(screen))
    elif len(wrapped(painter.view.message, layout.message.width)) > layout.message.height:
        yield painter.view.message
    has_chart = app.totals and len(app.midend.game.boards) == 1
    if context_of(app) == "finished" and has_chart and "X │" not in text_of(screen):
        yield "no room for the chart"
    [keys] = footer(app, painter.view.finished, False, True, (layout.page.width, 1))
    [every] = footer(app, painter.view.finished, False, True, (200, 1))
    named = KEYS_ALWAYS_NAMED.get(context_of(app), "").split()
    if app.midend.attempt() and not painter.shape:  # It has no hints and no review.
        named = [key for key in named if key not in ("/", "R")]
    wanted = [key_name(key) for key in named] or [key for key, _ in every[::3]]
    yield from (f"{key} in {every}" for key in wanted if (key, "accent") not in keys)


@pytest.mark.parametrize("code", languages())
@pytest.mark.slow
def test_every_screen_is_translated_and_fits_80_by_24(code, monkeypatch):
    missed, too_long, contexts = set(), {}, set()
    for screen in tour(code):
        if code != "en" and not isinstance(sentences._sentences, Watched):
            monkeypatch.setattr(sentences, "_sentences", Watched(sentences._sentences, missed))
        contexts.add(context_of(screen.app))
        too_long.update({str(overflow): context_of(screen.app) for overflow in overflows(screen)})
    assert contexts >= {*SCREENS, *VARIANT_SCREENS} - {"lengths"}
    assert missed == set()
    assert too_long == {}


@pytest.mark.parametrize("code", ["de", "pl", "ru"])
def test_a_long_keyboard_is_whole_in_a_narrow_window(code):
    for size in ((30, 14), (64, 24)):
        screen = next(tour(code, size))
        alphabet = screen.app.midend.words.alphabet
        assert set(alphabet.upper("".join(alphabet.keyboard()))) <= set(text_of(screen))


@pytest.mark.parametrize("code", ["de", "pl", "ru"])
@pytest.mark.slow
def test_on_a_phone_no_line_is_cut_off_and_only_a_text_scrolls(code):
    for screen in tour(code, (37, 17)):
        screen.has_keys = False
        painter, context = screen._painter(), context_of(screen.app)
        spans = [span for line in painter.paint().lines for span in line]
        assert [text for x, text, _ in spans if x + len(text.rstrip()) > 37] == [], context
        assert painter.named_keys, f"a message covers the footer of {context}"
        if painter.shape and painter.shape["shape"] != "text":
            spare = 1 if context == "menu" else 0  # Its last entry, Quit, is in the footer too.
            assert painter.overflow() <= spare, context


def test_plurals_and_numbers_follow_the_language():
    def said(code, *counts):
        speak(catalogue_of(code))
        return [tr("{count} letters", count=count).split()[1] for count in counts]

    assert said("pl", 1, 2, 5, 12, 22, 101, 1024) == [
        *("litera", "litery", "liter", "liter", "litery", "liter", "litery")
    ]
    assert said("ru", 1, 4, 5, 11, 21, 1001) == ["буква", "буквы", "букв", "букв", "буква", "буква"]
    speak(catalogue_of("de"))
    assert "1.234" in tr("{count:,} word is left.", count=1234)
    assert decimal("3.52") == "3,52"
    speak("")
    assert tr("{count:,} word", "{count:,} words", count=1234) == "1,234 words"
