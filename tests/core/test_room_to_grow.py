"""A new kind of rules, and a new screen, each need one class and one line in an index."""

import json

import pytest
from support import new_session
from window import ESC, Window

from wordglass.core.game.checks import spelled
from wordglass.core.game.rules.base import Board, Rules
from wordglass.core.game.rules.index import RULES
from wordglass.core.game.scoring import score
from wordglass.core.records.format import read_record, record_data
from wordglass.core.records.share import share_text
from wordglass.core.ui.screens.index import SCREENS
from wordglass.core.ui.screens.kinds import ListScreen
from wordglass.core.ui.view import View
from wordglass.hosts.terminal.listings import shape_lines

GREEN, GREY = [2] * 5, [0] * 5


class Relenting(Rules):
    """It has no answer: it turns down two guesses, and accepts the third."""

    answer_count = 0

    def __init__(self, puzzle):
        super().__init__(puzzle)
        self.boards = [Board("")]

    @staticmethod
    def answers_from(first, words):
        return []

    def check(self, text, words):
        return spelled(text, words)

    def detail_of(self, word, words):
        return {"marks": GREEN if len(self.guesses) == 2 else GREY}

    def enter(self, word, detail=None):
        [board] = self.boards
        board.rows.append((word, tuple(detail["marks"])))
        board.answer, board.is_solved = word, detail["marks"] == GREEN
        self.guesses.append(word)

    @staticmethod
    def is_won_by(puzzle, guesses):
        return bool(guesses) and guesses[-1][3]["marks"] == GREEN


class Pair(Rules):
    """It has two boards, and each guess goes to those that are unsolved."""

    answer_count = 2

    @staticmethod
    def answers_from(first, words):
        return [first, "allow"]

    def check(self, text, words):
        return spelled(text, words)

    def enter(self, word, detail=None):
        self.guesses.append(word)
        for board in self.boards:
            if not board.is_solved:
                board.rows.append((word, score(board.answer, word)))
                board.is_solved = word == board.answer

    @staticmethod
    def is_won_by(puzzle, guesses):
        return set(puzzle.answers) <= {move[2] for move in guesses}


class Lucky(ListScreen):
    title = "Lucky numbers"

    def fill(self):
        for seed in (7, 13):
            self.add(str(seed)[-1], f"Seed {seed}", ("open", {"source": "practice", "seed": seed}))


@pytest.fixture(autouse=True)
def added(monkeypatch):
    monkeypatch.setitem(RULES, "relenting", Relenting)
    monkeypatch.setitem(RULES, "pair", Pair)
    monkeypatch.setitem(SCREENS, "lucky", Lucky)


@pytest.mark.parametrize("source", ["daily", "practice"])
def test_new_rules_are_played_saved_resumed_and_counted_apart(backend, source):
    request = {"source": source, "rules": "relenting"}
    Window(request=request, session=new_session(backend())).type("crane\r")
    window = Window(request=request, session=new_session(backend(), motion="off"))
    assert window.board == ["CRANE"]
    window.type("slate\rzzzzz\r", "x")
    assert "You found ZZZZZ in 3 of 6." in window.pane
    assert "relenting · 5 letters · English" in window.pane
    assert window.app.totals.wins == [0, 0, 1, 0, 0, 0]
    assert "won in 3" not in window.type(ESC).pane  # That is the classic daily.
    record = window.midend.record
    assert read_record(json.loads(json.dumps(record_data(record)))).moves == record.moves
    assert window.type("h").board == ["CRANE", "SLATE", "ZZZZZ"]
    classic = Window(request={"source": source}, session=window.session).type("!y")
    assert classic.app.totals.played == 1


def test_new_rules_are_shared_by_their_marks():
    window = Window(request={"source": "daily", "rules": "relenting"})
    window.type("crane\rslate\rmoist\r")
    assert share_text(window.midend.record, "text").endswith("3/6\n\n.....\n.....\n#####")


def test_rules_with_two_boards_are_saved_and_followed_by_their_like(backend):
    request = {"source": "practice", "rules": "pair"}
    Window(request={"source": "daily"}, session=new_session(backend())).type("!y")
    Window(request=request, session=new_session(backend())).type("allow\r")
    window = Window(request=request, session=new_session(backend(), motion="off"))
    assert "The coach does not know this kind of game." in window.type("/").prose
    first = window.midend.game.boards[0].answer
    window.type(first + "\r", "x")
    assert f"You found {first.upper()}, ALLOW in 2 of 6." in window.pane
    assert [board[1][0][1] for board in View(window.app).boards] == ["correct", "empty"]
    assert window.type("\r").midend.record.puzzle.rules == "pair"


def test_a_new_screen_is_drawn_takes_keys_and_is_printed():
    window = Window()
    window.app.run(("show", "lucky"))
    assert "Lucky numbers › 7 Seed 7 3 Seed 13" in window.type("").pane
    assert shape_lines(window.app.screens.screen.shape()) == ["7 (Seed 7), 3 (Seed 13)"]
    assert window.type("3").midend.request["seed"] == 13
