"""Where a list can be read in several ways, a person at a terminal is asked."""

import pytest
from support import Terminal, run
from workbooks import workbook

PROMPT = "Which do you want to play?"
WIDE = (250, 24)  # so that no message wraps behind a long path


@pytest.fixture
def pairs(tmp_path):
    (tmp_path / "pairs.txt").write_text("perro\tdog\nplaya\tbeach\n")
    return tmp_path / "pairs.txt"


def test_the_question_comes_before_the_full_screen_and_again_after_a_slip(pairs):
    with Terminal("quiz", pairs, size=WIDE) as terminal:
        terminal.wait("perro, playa").wait(PROMPT).send("7\r")
        terminal.wait("no column '7'").send("2\r")
        terminal.wait("word 1 of 2").send("dog\r").wait("You found DOG")
        assert b"next time, add --column 2" in terminal.output


def test_a_sheet_and_then_its_column(tmp_path):
    data = workbook(One=["apple"], Two=[("perro", "dog"), ("playa", "beach")])
    (tmp_path / "book.xlsx").write_bytes(data)
    with Terminal("words", tmp_path / "book.xlsx", size=WIDE) as terminal:
        terminal.wait("words on 2 sheets").send("two\r")
        terminal.wait("2 columns").send("all\r")
        assert terminal.finish() == 0
        assert b"perro\r\ndog\r\nplaya\r\nbeach\r\n" in terminal.output


def test_the_end_of_input_chooses_nothing(pairs):
    with Terminal("words", pairs) as terminal:
        terminal.wait(PROMPT).send("\x04")
        assert terminal.finish() == 1
        assert b"Nothing was chosen" in terminal.output


def test_a_program_is_never_asked(pairs):
    done = run("quiz", pairs, stdin="2\n")
    assert done.returncode == 1
    assert "--column" in done.stderr
    with Terminal("quiz", pairs, "--json") as terminal:
        assert terminal.finish() == 1


def test_the_flag_is_not_offered_for_a_file_that_it_does_not_reach(pairs, tmp_path):
    (tmp_path / "one.txt").write_text("perro\n")
    said = run("words", "--answers", tmp_path / "one.txt", "--words", pairs).stderr
    assert "save these words in a file of their own" in said
