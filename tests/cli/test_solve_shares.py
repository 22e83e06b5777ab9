"""`wordglass solve` on results as other games share them: chatter, and other colours."""

import json

import pytest
from support import Terminal, run

from wordglass.cli.arguments import Arguments, UsageError
from wordglass.cli.solve_input.clues import Clues
from wordglass.cli.solve_input.entries import after_lines, in_operands

ROWS = [("crane", (0, 1, 0, 0, 2)), ("shout", (2, 2, 2, 0, 0))]
FIRST, SECOND, WIN = "⬛🟨⬛⬛🟩", "🟩🟩🟩⬛⬛", "🟩🟩🟩🟩🟩"
GRID = f"{FIRST}\n{SECOND}\n{WIN}"
SHARES = [
    f"joguei term.ooo #77 3/6 🔥 9\n\n{GRID}",
    f"Par🇮🇹le n°12 3/6\n\n{GRID}",
    f"SUTOM #1021 3/6\n\n{GRID}\n\nhttps://example.invalid/",
    f"Вордли дня 3/6\n{GRID}\nИграйте с нами!",
    f"今日の結果\n{GRID}\nやった",
    f"[10:21] Ann: got it, at last\n{GRID}\nsee you tomorrow",
    f"🟩 Daily Wordle 🟩\n{GRID}\n-----",
    f"Motus 3/6\n1. {FIRST} (312 left)\n2. {SECOND} so close!\n3. {WIN} 🎉",
    f"> Ordle 3/6\n> {FIRST}\n> {SECOND}\n> {WIN}",
    f"Ordle 3/6 {FIRST} {SECOND} {WIN} #ordle",
    "Ordle 3/6\n" + "\n".join(map(" ".join, GRID.split())),
    "Moja gra: wordglass 358 3/6\n\n.+..#\n###..\n#####",
]
# This chatter has the shape of guesses.
WORDY_SHARES = [
    f"SUTOM\n{GRID}",
    f"great\n{GRID}\nBravo",
    f"{FIRST} tough\n{SECOND} close\n{WIN} there",
    f"Score:{GRID}\nHappy 2027",
]


def painted(absent, present, correct, text=GRID):
    return text.translate(str.maketrans("⬛🟨🟩", absent + present + correct))


def piped(words, text, before=""):
    return after_lines(Clues(words).after(before), text.split("\n")).completed(print).rows


def as_operands(*operands):
    return in_operands(Arguments("solve", list(operands), {}), None).completed(print).rows


@pytest.mark.parametrize("share", SHARES + WORDY_SHARES)
def test_chatter_is_skipped_when_the_words_come_separately(words, share):
    assert piped(words, share, before="crane shout") == ROWS
    assert as_operands("crane", "shout", share) == ROWS
    assert as_operands(share, "crane", "shout") == ROWS


@pytest.mark.parametrize("share", SHARES)
def test_chatter_is_skipped_when_the_words_are_in_the_same_text(words, share):
    assert piped(words, f"crane shout\n{share}") == ROWS
    assert piped(words, f"{share}\ncrane\nshout") == ROWS
    assert as_operands(f"crane shout\n{share}") == ROWS


def test_without_quotes_only_a_known_title_is_skipped():
    assert as_operands(*f"crane shout Wordle 1,234 3/6* {GRID}".split()) == ROWS
    with pytest.raises(UsageError, match="Put a shared result in quotes"):
        as_operands("crane", "shout", *SHARES[0].split())


@pytest.mark.parametrize(
    "text",
    [
        f"Wordle 9 3/6\n{FIRST} CRANE\n{SECOND} ||SHOUT||",
        f"crane shout Wordle 9 3/6\n{GRID}",
        f"Motus 3/6\ncrane {FIRST}\nshout {SECOND}\n{WIN}\nà demain",
        f"crane shout\nMotus 3/6\n{FIRST}{SECOND}{WIN}",
        f"crane {FIRST} shout {SECOND}",
        f"crane\n{FIRST}\nshout {SECOND}",
        f"crane 0{FIRST[1:4]}2 shout 22200",
        f"crane\n{FIRST}\n{SECOND}\nshout",
        f"my game\ncrane:{FIRST}\nshout {SECOND}",
        f"my game\ncrane:01002\nshout {SECOND}",
        f"my game\ncrane -y--g\nshout {SECOND}",
        f"my game\ncrane:01002 shout:22200\n{WIN}",
    ],
)
def test_guesses_are_found_among_the_chatter(words, text):
    assert piped(words, text) == ROWS


def test_it_says_which_words_it_took():
    done = run("solve", stdin=f"crane shout\nParole n°3 3/6\n{GRID}\nA domani\n")
    assert done.stdout == "It can only be SHORE.\n"
    assert "Guesses found in the text: crane, shout." in done.stderr


@pytest.mark.parametrize(
    ("text", "candidates"),
    [
        (f"crane shout\nWordle 9 3/6\n{GRID}\nBravo", "crane, shout, bravo"),
        (f"crane shout\nMotus 3/6\n{FIRST}\n{SECOND} close\n{WIN}", "crane, shout, close"),
        (f"great\ncrane shout\n{FIRST}\n{SECOND}", "great, crane, shout"),
        (f"great\ncrane shout\nMotus 3/6\n{FIRST}\n{SECOND}", "great, crane, shout"),
        (f"Motus 3/6\ngreat\n{FIRST} crane\n{SECOND} shout\n{WIN}", "great, crane, shout"),
        (f"crane\nshou\nshore\nWordle 9 3/6\n{GRID}", "crane, shore"),
        (f"Wordle 9 3/6\n{GRID}\nGreat\nThanks", "great"),
        (f"cran {FIRST}\nshout {SECOND}\nshore {WIN}", "shout, shore"),
    ],
)
def test_words_that_could_be_chatter_are_shown_and_refused(words, text, candidates):
    with pytest.raises(UsageError, match=f": {candidates}. Give your guesses as arguments"):
        piped(words, text)


def test_typed_lines_are_read_even_when_the_words_come_separately(words):
    assert piped(words, f"Motus 3/6\n{FIRST}\nshout:22200", before="crane") == ROWS
    assert piped(words, f"01002\n{SECOND}", before="crane shout") == ROWS


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (f"Wordle 9 3/6\ncrane:0100\nshout {SECOND}", "'0100' is not 5 marks"),
        (f"Wordle 9 3/6\ncrane:bybbz\nshout {SECOND}", "'bybbz' is not 5 marks"),
        (f"Wordle 9 3/6\ncr4ne:01002\nshout {SECOND}", "'4' is not a letter"),
        (f"crane shou\n{FIRST}\n{SECOND}", "Row 1 has marks but no guess"),
        (f"crane {FIRST}\nshou 22200", "'shou'"),
        (f"crane shout\nWordle 9 3/6\n{FIRST[1:]}\n{SECOND}", "is not 5 marks"),
        (f"crane {FIRST} shou", "'shou' cannot be a guess"),
        (f"crane {FIRST} shout", "SHOUT needs its 5 marks"),
        (f"crane {FIRST[:3]}", "is not 5 marks"),
        (f"crane:{FIRST}\nsome other text", "'some' cannot be a guess"),
    ],
)
def test_a_slip_is_not_taken_for_chatter(words, text, says):
    with pytest.raises(UsageError, match=says):
        piped(words, text)


def test_a_slip_in_the_operands_is_not_taken_for_chatter():
    with pytest.raises(UsageError, match="'shou'"):
        as_operands("crane", "shou", SHARES[0])


def test_operands_that_alternate_are_all_read():
    rows = as_operands("crane", FIRST, "shout", SECOND, "shore", WIN)
    assert rows == [*ROWS, ("shore", (2,) * 5)]


def test_words_and_rows_on_alternate_lines_below_a_title():
    text = f"Wordle 1,234 3/6\n\ncrane\n{FIRST}\nshout\n{SECOND}\n"
    assert json.loads(run("solve", "--json", stdin=text).stdout)["words"] == ["shore"]


def test_the_grid_and_not_its_title_tells_the_length():
    done = run("solve", "--json", stdin="Motus #3 1/6\n🟥🟥🟥🟥🟥🟥\npuzzle\n")
    assert json.loads(done.stdout)["guess"] == "puzzle"


@pytest.mark.parametrize(
    "colours", ["🟦🟡🟥", "⬛🟧🟦", "⬜🟦🟧", "⚪🟡🟢", "⬛🟪🟩", "🟥🟨🟩", "⬛🟦🟩", "⚫🟣🔴"]
)
def test_a_winning_row_shows_what_the_colours_mean(words, colours):
    assert piped(words, painted(*colours), before="crane shout") == ROWS


@pytest.mark.parametrize("colours", ["🟦🟡🟥", "⬛🟧🟩", "🟥🟨🟩"])
def test_colours_with_one_reading_need_no_winning_row(words, colours):
    assert piped(words, painted(*colours, f"{FIRST}\n{SECOND}"), before="crane shout") == ROWS


UNSETTLED = painted("⬛", "🟧", "🟦", f"{FIRST}\n{SECOND}\n")


def test_a_pipe_is_refused_if_the_colours_could_be_either_way_round():
    done = run("solve", "crane", "shout", stdin=UNSETTLED)
    assert done.returncode == 2
    assert "--colours orange,blue" in done.stderr
    assert "--colours blue,orange" in done.stderr


def test_a_last_row_of_blue_is_no_sure_win_where_blue_may_be_absent():
    done = run("solve", "crane", "moist", stdin="🟦🟡🟦🟦🟦\n🟦🟦🟦🟦🟦\n")
    assert "--colours red,yellow" in done.stderr


def test_the_flag_names_the_colours():
    done = run("solve", "crane", "shout", "--colours", "blue,orange", stdin=UNSETTLED)
    assert done.stdout == "It can only be SHORE.\n"
    assert "as in --colours orange,blue" in run("solve", "--colours", "blue").stderr


def test_a_terminal_is_asked_about_the_colours_of_the_operands():
    with Terminal("solve", "crane", "shout", *UNSETTLED.split()) as terminal:
        terminal.wait("2  blue is the right place").send("maybe\r")
        terminal.wait("Enter a number from 1 to 2").send("2\r")
        assert terminal.finish() == 0
        assert "It can only be SHORE." in terminal.text


def test_turn_by_turn_the_colours_are_asked_once():
    with Terminal("solve", "--budget", 0.1, size=(100, 100)) as terminal:
        first, second = UNSETTLED.split()
        terminal.wait("Guess 1:").send(f"crane {first}\r")
        terminal.wait("Which is it?").send("blue\r")
        terminal.wait("Guess 2:").send(f"shout {second}\r")
        terminal.wait("It can only be SHORE.")


def test_turn_by_turn_a_paste_is_read_whole():
    share = f"great\nSłowle 30 3/6\n\n{painted('⬛', '🟧', '🟦')}\ndo jutra\n"
    with Terminal("solve", "--budget", 0.1, size=(100, 100)) as terminal:
        terminal.wait("Guess 1:").send("crane shout\r")
        terminal.wait("Marks for CRANE:").send(share.replace("\n", "\r"))
        terminal.wait("It can only be SHORE.").wait("Word for row 3:").send("shore\r")
        assert terminal.finish() == 0
        assert "Which is it?" not in terminal.text
        assert "is not" not in terminal.text
