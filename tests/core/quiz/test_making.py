"""A list becomes a quiz's words and clues, in the same way from a file and from a paste."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordglass.cli import main
from wordglass.core.lists.clues import with_clues
from wordglass.core.lists.pastes import read_paste
from wordglass.core.lists.reading import Question
from wordglass.core.quiz import links
from wordglass.wordlists.tables import read_table


@pytest.fixture
def made(tmp_path, capsys):
    def made(text, *flags, name="week.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        status = main(["quiz", str(tmp_path / name), "--link", "https://example.org/", *flags])
        out, made.said = capsys.readouterr()
        return None if status else links.decode(out.strip().partition("#")[2])

    return made


@pytest.mark.parametrize(
    ("text", "flags", "entries"),
    [
        (
            "1. Why - Tell me ____, Sam.\n2. who - a man",
            (),
            {"why": "Tell me ____, Sam.", "who": "a man"},
        ),
        ("cat: a pet\ndog: a hound", ("--clues", "none"), {"cat": "", "dog": ""}),
        ("el gato - cat\nel sol - sun", ("--column", "2"), {"cat": "el gato", "sun": "el sol"}),
        ("le chat\nla mer", ("--column", "2"), {"chat": "", "mer": ""}),
        ("word\tn\none\t1\ntwo\t2", ("--clues", "2"), {"one": "1", "two": "2"}),
        ("le chat - cat\nla mer - sea", (), {"le chat": "cat", "la mer": "sea"}),
        ("why - Say ____.\nwho\nhow", (), {"why": "Say ____.", "who": "", "how": ""}),
        ("Mots – Unité 2\nchat – cat\nmer – sea", (), {"chat": "cat", "mer": "sea"}),
        (
            "Week 3\n1. Tell me ____, Sam. (why)\n2. ____ is it? (who)\n3. I can ____.",
            (),
            {"why": "Tell me ____, Sam.", "who": "____ is it?"},
        ),
        (
            "1. why  Tell me why, Sam.\n2. who I know ____ it is.\n3. how",
            (),
            {"why": "Tell me why, Sam.", "who": "I know ____ it is.", "how": ""},
        ),
        (
            "1. Yesterday, I ____ home. (went)\n2. After lunch, we ____. (play)\n3. ____? (why)",
            (),
            {"went": "Yesterday, I ____ home.", "play": "After lunch, we ____.", "why": "____?"},
        ),
        (
            "the The dog is the best.\nan I ate an egg.\nhowever However, it rained.",
            (),
            {
                "the": "The dog is the best.",
                "an": "I ate an egg.",
                "however": "However, it rained.",
            },
        ),
        (
            "Cat\tThe ____ sat. (noun)\nRun\tWe ____ far. (verb)",
            ("--column", "1", "--clues", "2"),
            {"cat": "The ____ sat. (noun)", "run": "We ____ far. (verb)"},
        ),
        ("Cat, The ____ sat. (noun)\nRun, We ____ far. (verb)", (), {"cat": "", "run": ""}),
        (
            "Then, Sam ____. (ran)\nTell me ____. (why)",
            (),
            {"ran": "Then, Sam ____.", "why": "Tell me ____."},
        ),
        (
            "der Hund, Der kleine Hund bellt.\nNew York, New York is big.\ncat, The cat sat.",
            ("--column", "1", "--clues", "2"),
            {
                "der hund": "Der kleine Hund bellt.",
                "new york": "New York is big.",
                "cat": "The cat sat.",
            },
        ),
        (
            "el/la artista = artist\n¿qué tal? = hi\nsol = sun",
            ("--column", "1"),
            {"el artista": "artist", "la artista": "artist", "qué tal": "hi", "sol": "sun"},
        ),
        ("cat\nwhole- all of\nhalf -a part\ndog\nhen", (), {"cat": "", "dog": "", "hen": ""}),
        (
            "word,clue\nder Hund,Der Hund bellt.\ndas Eis,Das Eis taut.",
            (),
            {"der hund": "Der Hund bellt.", "das eis": "Das Eis taut."},
        ),
        (
            "New York\tNew York is big.\nNew Delhi\tNew Delhi is hot.",
            ("--column", "1", "--clues", "2"),
            {"new york": "New York is big.", "new delhi": "New Delhi is hot."},
        ),
        ("Word\tWeek\tClue\ncat\tone\tIt ____.", (), {"cat": "It ____."}),
        ("le chat\tcat\nla mer\tsea", ("--clues", "2"), {"le chat": "cat", "la mer": "sea"}),
        ("fr,en\nchat,cat\nmer,sea", ("--clues", "en"), {"chat": "cat", "mer": "sea"}),
        ("chat\tcat\nmer\tsea", ("--column", "1"), {"chat": "", "mer": ""}),
        ('word,clue\nsay,"""Hi,\nyou"""', (), {"say": '"Hi, you"'}),
        ("word\tclue\nsee/sea\tblue\x1b[2J", (), {"see": "blue [2J", "sea": "blue [2J"}),
        ("DON’T\nGRAND-MÈRE\nLE CHAT", (), {"don't": "", "grand-mère": "", "le chat": ""}),
        ("der Hut\ndas Eis", (), {"der hut": "", "das eis": ""}),
        ("ice cream\nbus stop", ("--column", "lines"), {"ice cream": "", "bus stop": ""}),
        ("the and was", (), {"the": "", "and": "", "was": ""}),
        ("its\nit's\nIts\nx\nb2", (), {"its": "", "it's": ""}),
        ("IŞIK\nİĞNE\nKIŞ", (), {"ışık": "", "iğne": "", "kış": ""}),
        ("за́мок\nдом", ("--language", "ru"), {"замок": "", "дом": ""}),
    ],
)
def test_words_and_clues(made, text, flags, entries):
    assert made(text, *flags).clues == entries


def test_what_is_left_out_is_named_and_a_clue_is_not(made):
    made("Week 3\n\ncat - a pet\ncat - again\nx - a letter\ndog - " + "long " * 50)
    assert "using 1 word of 3 letters" in made.said
    for named in ("headers (Week 3)", "repeated (cat)", "letters (x)", "200 characters (dog)"):
        assert named in made.said
    assert "a pet" not in made.said


@pytest.mark.parametrize("line", ["I can ____.", "dog - an animal", "ran He runs fast."])
def test_an_odd_line_among_sentences_is_named(made, line):
    assert made(f"Tell me ____. (why)\n{line}\n____ is it? (who)").words() == ["why", "who"]
    assert f"1 unlike the other sentences ({line})" in made.said


def test_a_real_choice_is_left_to_the_teacher(made):
    assert made("cat\ndog\nnote - test is on friday\nhen") is None
    assert made("ice cream\nbus stop") is None
    assert "lines  whole lines  ice cream, bus stop" in made.said
    assert made("word\tfrench\tgerman\ncat\tchat\tKatze", "--clues", "spanish") is None
    assert "no column of clues 'spanish'" in made.said
    assert "3  german  Katze\nAdd --clues" in made.said
    assert made("cat\ndog", "--clues", "2") is None
    assert "Put each clue beside its word" in made.said


def test_the_title_and_the_language(made):
    quiz = made("because\nfriend", name="Week 3.txt")
    assert (quiz.title, quiz.language) == ("Week 3", "en")
    assert made("perro\nplaya", "--title", " <b>Dos\nveces ").title == "<b>Dos veces"
    assert made("cat", "--title", "Unité\u00a02").title == "Unité 2"
    assert made("cat", name="quiz3-animals.txt").title == "quiz3-animals"
    assert made("perro\nplaya").language == ""
    assert made("cat", "--title", "x" * 81) is None
    assert "up to 80" in made.said


def test_a_repeated_word_has_its_own_clue_for_the_teacher_to_choose():
    pairs = [("bark", "a sound"), ("bark", "skin of a tree")]
    reading = read_paste("\n".join(map(" - ".join, pairs)), None, False)
    assert with_clues(reading, 1) == pairs


def test_an_empty_argument_is_refused(capsys):
    assert main(["quiz", ""]) == 2
    assert "name is empty" in capsys.readouterr().err


def outcome(read):
    try:
        reading = read()
    except Question as question:
        return question.cause
    return reading.entries, [reading.column(at) for at in range(len(reading.headings))]


CELLS = ["cat", "le chat", "a, b", 'say "hi"', "two\nlines", "word", "", "1", '"', "it's"]


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(
    st.lists(st.lists(st.tuples(st.sampled_from(CELLS), st.booleans()), max_size=3), max_size=5),
    st.sampled_from(["\t", ",", ";", ", "]),
    st.sampled_from([None, "1", "all"]),
)
def test_a_paste_with_quotes_is_read_as_its_file_is(rows, delimiter, asked):
    def cell(text, is_quoted):
        must = any(sign in text for sign in '\n"') and text != 'say "hi"'
        return '"' + text.replace('"', '""') + '"' if is_quoted or must else text

    text = "\n".join(
        delimiter.join(cell(*pair) for pair in row) for row in [[("cat", True)], *rows]
    )
    from_file = outcome(lambda: read_table(text, asked, "list.csv", True, True))
    assert outcome(lambda: read_paste(text, asked, True)) == from_file


def test_speech_marks_inside_a_clue_stay():
    text = 'word\tclue\nsaid\tShe ____, "Hello, you."'
    for reading in (read_paste(text, None, False), read_table(text, None, "x", False, True)):
        assert reading.beside("said", 1) == 'She ____, "Hello, you."'


def test_a_quote_that_is_never_closed_swallows_nothing():
    assert read_paste('cat\n"dog\nhen\nfox', None, False).entries == ["cat", "dog", "hen", "fox"]
