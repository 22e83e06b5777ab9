"""Word lists as people bring them."""

import random
import unicodedata

import pytest
from layouts import FRUIT, LAYOUTS, QUESTIONS, WORDS
from support import Terminal, board, guesses_in, play, run

from wordglass import Dictionary, Game, InvalidGuess
from wordglass.cli import main
from wordglass.cli.arguments import Arguments
from wordglass.cli.files import own_lists
from wordglass.wordlists import UnusableFile

FRUIT_IDENTITY = "54f83cb1"  # Saved games know the list by it.


@pytest.fixture
def load(tmp_path):
    def load(content, length=None, flag="words", name="list.txt", **flags):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        load.notes = []
        paths = (str(path), None) if flag == "words" else (None, str(path))
        load.lists = lists = own_lists(*paths, Arguments("play", [], flags), load.notes.append)
        length = lists.choose_length(length)
        load.notes += [account.remark() for account in lists.accounts([length])]
        lists.note_free_lengths([length])
        return Dictionary(lists.pack(length))

    return load


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_layouts(load, text):
    words = load(text)
    assert list(words) == FRUIT
    assert words.identity == FRUIT_IDENTITY


@pytest.mark.parametrize(("text", "expected"), WORDS.items())
def test_words(tmp_path, capsys, text, expected):
    (tmp_path / "list.txt").write_text(text, encoding="utf-8")
    assert main(["words", str(tmp_path / "list.txt")]) == 0
    assert capsys.readouterr().out.split() == expected.split()


@pytest.mark.parametrize(("text", "column"), QUESTIONS)
def test_an_unclear_column_is_refused_until_it_is_chosen(load, text, column):
    with pytest.raises(UnusableFile, match="--column"):
        load(text)
    assert list(load(text, column=column)) == FRUIT


@pytest.mark.parametrize("column", [None, "3", "0", "French"])
def test_a_refusal_shows_the_columns(load, column):
    with pytest.raises(UnusableFile) as refusal:
        load("Es,En\nperro,dog\ngato,cat\n", column=column)
    assert [" ".join(line.split()) for line in str(refusal.value).split("\n")[1:]] == [
        "1 Es perro, gato",
        "2 En dog, cat",
        "all every one perro, dog",
        "Add --column and one of the answers on the left.",
    ]


def test_the_extension_says_that_commas_part_columns(load):
    text = "apple\nlemon,sour\nmango\n"
    assert "sour" in load(text, 4)
    assert list(load(text, name="list.csv", column="1")) == FRUIT
    with pytest.raises(UnusableFile, match="2 columns"):
        load(text, name="list.csv")


def test_a_stray_line_in_a_column_is_not_guessed_at(load):
    with pytest.raises(UnusableFile, match=r"'Extra: mango'\..* Leave only the words"):
        load("word,hint\napple,round\nlemon,sharp\nExtra: mango,sweet\n")


def test_a_long_list_is_read_to_its_end(load, words):
    assert list(load("Words\n" + "\n".join(words))) == list(words)
    assert "zzzzz" in load("\n".join(words) + "\nzzzzz # the last")
    assert list(load("\n".join(words) + "\nZzzzz:\nYyyyy: ____\nXxxxx ____")) == list(words)


def test_too_many_words_are_refused(load, monkeypatch):
    monkeypatch.setattr("wordglass.wordlists.words.MAX_WORDS", 2)
    with pytest.raises(UnusableFile, match="over a million 5-letter words"):
        load("\n".join(FRUIT))


def test_too_many_long_words_are_refused_before_they_are_decoded(load, monkeypatch):
    monkeypatch.setattr("wordglass.wordlists.limits.MAX_WORDS", 2)
    assert list(load("apple\n" * 3)) == ["apple"]
    with pytest.raises(UnusableFile, match="over a million words of one length"):
        load("\n".join(FRUIT).encode() + b"\n\xff", encoding="utf-8")


@pytest.mark.parametrize("separator", ["\n", "\r", ",", " "])
def test_a_list_past_the_limit_is_refused_before_it_is_decoded(load, separator):
    with pytest.raises(UnusableFile, match="over five million words"):
        load(f"ab{separator}".encode() * 5_000_001 + b"\xff", encoding="utf-8")


# Read in quadratic time, each of these would take hours, and so run into the tests' time limit.
@pytest.mark.parametrize("filler", [" ", "/*", "/* ", "'\\", "$a", "_"])
@pytest.mark.parametrize("layout", ["{}\napple\n", 'let words = ["apple"]\n{}', '"apple"\n{}'])
@pytest.mark.slow
def test_a_long_run_of_one_sign_is_read(load, layout, filler):
    assert "apple" in load(layout.format(filler * 300_000), encoding="utf-8")


def test_what_was_left_out_is_named(load):
    load("Week 3\napple\nAPPLE\nit's\nfig\nlemon (sharp)\nice cream\n# peach\n")
    assert load.notes[0].partition(": ")[2] == (
        "using 2 words of 5 letters. Left out: 1 in comments (# peach), "
        "1 in titles and headers (Week 3), 1 in definitions and notes ((sharp)), "
        "1 repeated (APPLE), 1 with an apostrophe or a hyphen (it's), "
        "1 with a space (ice cream), 1 of other lengths (fig)."
    )


@pytest.mark.parametrize(
    ("text", "language", "said"),
    [
        ("le chat\nchien\nlapin\n", None, "1 with a space (le chat)"),
        ("côte\ncôté\n", "fr", "only in an accent, which --language ignores (côté)"),
        ("моро\u0301з\nкнига\nшкола\n", None, "give --language"),
    ],
)
def test_the_reason_is_the_true_one(load, text, language, said):
    load(text, language=language)
    assert said in load.notes[0]


def test_all_of_a_long_account_can_be_had(tmp_path):
    (tmp_path / "list").write_text("apple\n" + "".join(f"r{n}d\n" for n in range(150)))
    assert "--left-out" in run("words", tmp_path / "list").stderr
    lines = run("words", tmp_path / "list", "--left-out").stdout.splitlines()
    assert lines == [f"r{n}d\twith something other than letters" for n in range(150)]


def test_the_length_is_the_one_asked_for_else_five_else_the_commonest(load):
    assert load("fig\npear\nplum\napple\n", 3).length == 3
    assert load("fig\npear\nplum\napple\n").length == 5
    assert load("fig\npear\nplum\n").length == 4


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "is empty"),
        (rb"{\rtf1\ansi apple}", "formatted document"),
        ("\n# nothing\n", "holds no words"),
        ("word,count\n", "holds no words"),
        ("can’t\ndon’t\n", r"2 with an apostrophe or a hyphen .can’t; don’t.*wordglass quiz"),
        ("word,n\nice cream,1\nhot dog,2\n", "2 with a space"),
        (random.Random(7).randbytes(9000), "binary"),
        (b"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!\x00" + b"words" * 9, "binary"),
        ("apple\nlemon".encode("utf-16")[:-1], "cut short"),
        ('["apple", "lem', "JSON but is not whole"),
        ('{"a": ["apple"], "b": ["lemon"]}', "several lists"),
        ("const words = load();", "looks like a script"),
        ("perro,dog\ngato,cat\n", "2 columns"),
        ("the cat sat\non a mat\n", "several words on a line"),
        ("中文\n汉字\n", "Chinese"),
        ("ひらがな\n", "Hiragana"),
        ("한국어\n", "Hangul"),
        ("हिन्दी\nकमल\n", "Devanagari"),
        ("ภาษา\n", "Thai"),
        ("שלום\n", "Hebrew"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_refusals_name_the_cause(load, content, why):
    with pytest.raises(UnusableFile, match=why):
        load(content)


def test_huge_missing_and_endless_files_are_refused(tmp_path, capsys):
    with open(tmp_path / "huge", "wb") as file:
        file.truncate(100_000_001)
    cases = {
        "huge": "over 100 MB",
        "missing": "No such file",
        "": "directory",
        "/dev/zero": "over 100 MB",
    }
    for name, why in cases.items():
        assert main(["words", "--words", str(tmp_path / name)]) == 1
        assert why in capsys.readouterr().err


def test_no_control_character_reaches_the_terminal(tmp_path):
    path = tmp_path / "\x1b[2Jlist.txt"
    path.write_text("apple\nab\x1b[2J\n\x9b2J\x07x\n")
    done = run("play", "--words", path, stdin="\x1b[2Ja\n\x07\x07\x07\x07\x07\napple\n")
    assert "You found APPLE" in done.stdout
    assert all(
        character.isprintable() or character == "\n" for character in done.stdout + done.stderr
    )


@pytest.mark.parametrize(
    ("listed", "typed", "tiles"),
    [
        ("añejo", "AN\u0303EJO", "AÑEJO"),
        ("e\u0301cole", "ÉCOLE", "ÉCOLE"),
        ("größe", "GRÖẞE", "GRÖßE"),
        ("λόγος", "ΛΌΓΟΣ", "ΛΌΓΟΣ"),
        ("ΛΌΓΟΣ", "λο\u0301γος", "ΛΌΓΟΣ"),
        ("ısıti", "ISITİ", "ISITİ"),
        ("ISITİ", "ısıtI\u0307", "ISITİ"),
        ("ıîıîı", "II\u0302IÎI", "IÎIÎI"),
        ("tiếng", unicodedata.normalize("NFD", "TIẾNG"), "TIẾNG"),
        ("тайна", "ТАИ\u0306НА", "ТАЙНА"),
    ],
)
def test_every_way_of_writing_a_letter_is_that_letter(load, listed, typed, tiles):
    words = load(listed)
    [answer] = words.answers
    assert Game(answer, words).guess(typed) == (2,) * 5
    assert words.alphabet.upper(answer) == tiles


def test_letters_that_only_look_alike_stay_apart(load):
    assert Game("añejo", load("añejo\nanejo\n")).guess("anejo") == (2, 0, 2, 2, 2)
    assert Game("sınır", load("sınır\nsinir\n")).guess("SİNİR") == (2, 0, 2, 0, 2)
    with pytest.raises(InvalidGuess, match="not a letter"):
        Game("λόγος", load("λόγος")).guess("logos")


def test_the_keyboard_comes_from_the_list(load):
    assert load("añejo\nárbol\n").alphabet.keyboard("azerty")[::3] == ["azertyuiop", "áñ"]
    assert load("λόγος").alphabet.keyboard("azerty") == ["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ", "ό"]
    russian = ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"]
    assert load("книга\nшкола\n").alphabet.keyboard() == russian
    assert load("книга\nактёр\n").alphabet.keyboard() == [*russian, "ё"]
    for other in ("книга\nрічка\n", "књига\nшкола\n", "книга\nвъпрос\nвърба\n"):
        assert "ы" not in load(other).alphabet


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        ("China India Italy İzmir", "india"),
        ("India İzmir", "india"),
        ("CHINA INDIA ITALY İZMİR", "india"),
        ("KİTAP IRMAK KALEM ŞEKER BALIK", "ırmak"),
        ("Irmak Balık Kalem Yağız", "ırmak"),
    ],
)
def test_one_name_does_not_make_a_list_turkish(load, listed, expected):
    assert expected in list(load(listed.replace(" ", "\n")))
    assert expected in list(Dictionary.from_words(listed.split()))


def test_a_list_that_may_be_turkish_is_pointed_out(load):
    load("KALEM\nKİTAP\nBALIK\nARABA\n")
    assert "Turkish" in load.notes[0]


def test_with_both_files_the_column_is_that_of_the_secrets(tmp_path):
    (tmp_path / "all").write_text("grape\t12\npeach\t3\n")
    (tmp_path / "two").write_text("manzana,apple\nlimón,lemon\n", encoding="utf-8")
    paths = str(tmp_path / "all"), str(tmp_path / "two")
    lists = own_lists(*paths, Arguments("play", [], {"column": "2"}), print)
    assert list(Dictionary(lists.pack(5))) == ["apple", "grape", "lemon", "peach"]


def test_rows_that_lack_the_chosen_column_are_named(load):
    assert list(load("la pomme\nle melon\nfigue\nla poire\n", column="2")) == [
        "melon",
        "poire",
        "pomme",
    ]
    assert "4 in other columns (la; le; figue; la)" in load.notes[0]


def test_a_language_ignores_stress_marks(load):
    with pytest.raises(UnusableFile, match="give --language"):
        load("кни\u0301га\nшко\u0301ла\n")
    assert list(load("кни\u0301га\nшко\u0301ла\n", language="ru")) == ["книга", "школа"]


def test_a_language_lends_its_accent_rules_and_its_keyboard(load):
    words = load("ÉCOLE\ncœur\necole\nforêt\nété\n", language="fr")
    assert load.lists.secrets.playable(3, 5) == ["ecole", "coeur", "foret", "ete"]
    assert [words.spelling(word) for word in words] == ["cœur", "école", "forêt"]
    assert words.alphabet.keyboard()[0] == "azertyuiop"
    assert Game("ecole", words).guess("école") == (2,) * 5
    assert list(load("señor\nárbol\n", language="es")) == ["arbol", "señor"]
    assert load("tiếng\nếếếếé\n", language="fr").spelling("ếếếếe") == "ếếếếe"


def test_answers_in_a_language_get_its_built_in_guesses(load):
    words = load("papel\nárbol\n", flag="answers", language="es")
    assert "casas" in words
    assert words.spelling("lapiz") == "lápiz"
    assert words.identity != load("papel\narbol\n", flag="answers").identity


def test_answers_with_no_built_in_guesses_take_any_letters(load):
    for text, guess in (("cat\ndog\n", "zzz"), ("книга\nшкола\n", "ююююю")):
        words = load(text, flag="answers")
        assert Game(words.answers[0], words).guess(guess) == (0,) * len(guess)
        assert "any letters are a guess" in load.notes[-1]
        with pytest.raises(InvalidGuess):
            Game(words.answers[0], load(text)).guess(guess)


def test_what_a_quiz_is_told(load):
    load("mango\nfig\na\nApple\nmango\n", flag="answers")
    assert load.lists.secrets.playable(3, 5) == ["mango", "fig", "apple"]
    assert load.lists.list_name == "list"
    assert load.lists.are_english()
    load("perro\nseñor\nárbol\n", flag="answers")
    assert not load.lists.are_english()
    load("кот\nдом\n")
    assert not load.lists.are_english()
    assert load.notes == []


def test_the_words_command(tmp_path, capsys, words):
    def printed(*flags):
        assert main(["words", *map(str, flags)]) == 0
        return capsys.readouterr().out.split()

    (tmp_path / "all").write_text("lemon\nfig\npear\n")
    (tmp_path / "some").write_text("pear\napple\n")
    lists = ("--words", tmp_path / "all", "--answers", tmp_path / "some")
    assert printed(*lists) == ["pear", "apple", "lemon", "fig"]
    assert printed(*lists, "--secrets") == printed(*lists[2:]) == ["pear", "apple"]
    assert printed(*lists, "--length", 3) == ["fig"]
    assert printed("--length", 5, "--secrets") == list(words.answers)
    assert set(map(len, printed("--secrets"))) == {4, 5, 6, 7, 8}
    assert main(["words", "--length", "3"]) == 2
    assert main(["words", *map(str, lists), "--length", "9"]) == 1


def test_answers_alone_keep_the_built_in_guesses(load, words):
    own = load("zzzzz\nbitch\n", flag="answers")
    assert own.answers == ("bitch", "zzzzz")
    assert len(own) == len(words) + 1
    assert not own.is_rude("bitch")
    assert own.is_rude("whore")


def test_both_lists_and_a_code_that_needs_them(tmp_path):
    (tmp_path / "all.txt").write_text("añejo\nárbol\n")
    (tmp_path / "Week 3.txt").write_text("señor\n")
    lists = ("--words", tmp_path / "all.txt", "--answers", tmp_path / "Week 3.txt")
    events = play(*lists, guesses=["crane", "ÁRBOL", "señor"])
    assert guesses_in(events) == ["árbol", "señor"]
    assert "2/6 (week-3)" in events[-1]["share"]
    assert guesses_in(play()) == []  # The built-in daily is another game.

    code = run("challenge", "AÑEJO", *lists).stdout.strip()
    assert play("--code", code, *lists, guesses=["añejo"])[-1]["won"]
    for given in ((), lists[:2]):
        done = run("play", "--code", code, *given)
        assert done.returncode == 1
        assert "needs the word list 'week-3'" in done.stderr


def test_accents_typed_on_the_full_screen(tmp_path):
    (tmp_path / "es").write_text("añejo\nacabó\nacabó\n")
    with Terminal("--words", tmp_path / "es", "--answer", "acabó") as terminal:
        terminal.wait("1 repeated").wait("Ñ   Ó").send("an\u0303ejo\racabo\u0301\r")
        terminal.wait("You found ACABÓ")
        assert board(terminal.screen) == ["AÑEJO", "ACABÓ"]
