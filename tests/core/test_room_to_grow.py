"""A new kind of rules, and a new screen, each need one class and one line in an index."""

import json

import pytest
from support import new_session
from window import ESC, Window

from wordglass.core.game.rules.marked import Marked
from wordglass.core.game.rules.variants import VARIANTS
from wordglass.core.records.format import read_record, record_data
from wordglass.core.records.share import share_text
from wordglass.core.ui.screens.index import SCREENS
from wordglass.core.ui.screens.kinds import ListScreen
from wordglass.hosts.terminal.listings import shape_lines

GREEN, GREY = [2] * 5, [0] * 5


class Relenting(Marked):
    """It has no answer: it turns down two guesses, and accepts the third."""

    @classmethod
    def label(cls):
        return "Relenting"

    @classmethod
    def about(cls):
        return "The third guess wins."

    def detail_of(self, text, words):
        return {"marks": GREEN if len(self.guesses) == 2 else GREY} if text else None


class Lucky(ListScreen):
    title = "Lucky numbers"

    def fill(self):
        for seed in (7, 13):
            self.add(str(seed)[-1], f"Seed {seed}", ("open", {"source": "practice", "seed": seed}))


@pytest.fixture(autouse=True)
def added(monkeypatch):
    monkeypatch.setitem(VARIANTS, "relenting", Relenting)
    monkeypatch.setitem(SCREENS, "lucky", Lucky)


def test_new_rules_are_played_saved_resumed_and_counted_apart(backend):
    request = {"source": "practice", "rules": "relenting"}
    Window(request=request, session=new_session(backend())).type("crane\r")
    window = Window(request=request, session=new_session(backend(), motion="off"))
    assert window.board == ["CRANE"]
    window.type("slate\rmoist\r", "x")
    assert "You found MOIST in 3 of 6." in window.pane
    assert "Relenting · 5 letters · English" in window.pane
    assert window.app.totals.wins == [0, 0, 1, 0, 0, 0]
    record = window.midend.record
    assert read_record(json.loads(json.dumps(record_data(record)))).moves == record.moves
    assert window.type(ESC, "h").board == ["CRANE", "SLATE", "MOIST"]
    classic = Window(request={"source": "practice"}, session=window.session).type("!y")
    assert classic.app.totals.played == 1


def test_new_rules_are_shared_by_their_marks():
    window = Window(request={"source": "practice", "rules": "relenting"})
    window.type("crane\rslate\rmoist\r")
    assert share_text(window.midend.record, "text").endswith("3/6\n\n.....\n.....\n#####")


def test_a_new_screen_is_drawn_takes_keys_and_is_printed():
    window = Window()
    window.app.run(("show", "lucky"))
    assert "Lucky numbers › 7 Seed 7 3 Seed 13" in window.type("").pane
    assert shape_lines(window.app.screens.screen.shape()) == ["7 (Seed 7), 3 (Seed 13)"]
    assert window.type("3").midend.request["seed"] == 13
