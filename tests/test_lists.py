"""Word lists as people bring them."""

import random
import unicodedata

import openpyxl
import pytest
from support import Terminal, board, guesses_in, play, run

from wordglass import Dictionary, Game, InvalidGuess
from wordglass.cli import main
from wordglass.wordlists import UnusableFile
from wordglass.wordlists.lists import OwnLists, Reading

FRUIT = ["apple", "lemon", "mango"]
FRUIT_IDENTITY = "54f83cb1"  # Saved games know the list by it.
LAYOUTS = {
    "plain": "apple\nlemon\nmango",
    "line ends": "apple\r\nlemon\rmango\r\n",
    "case, blanks and duplicates": "APPLE\n\n  Lemon \n\n\nmango\napple\n",
    "a blank after the first word": "apple\n\nlemon\nmango\n",
    "capitalised": "Apple\nLemon\nMango\n",
    "comments": "# fruit\napple # sweet\n// other\nlemon\n; notes\nmango\n",
    "a title": "Fruit\napple\nlemon\nmango\n",
    "a title set off": "FRUIT\n\nAPPLE\nLEMON\nMANGO\n",
    "a title underlined": "fruit\n=====\napple\nlemon\nmango\n",
    "a title with a colon": "fruit:\napple\nlemon\nmango\n",
    "a title of several words": "Fruit words, third grade\n\napple\nlemon\nmango\n",
    "a title and a header": "Tasty fruit list\n\nwords\napple\nlemon\nmango\n",
    "a header": "words\napple\nlemon\nmango\n",
    "headings": "Group 1\napple\nlemon\n\nGroup 2\nmango\n",
    "numbering": "fruit\n1. apple\n2) lemon\n3 mango\n",
    "numbering under a numbered title": "Group 3\n1.apple\n2.lemon\n3.mango\n",
    "lettering before tabs": "a)\tapple\nb)\tlemon\nc)\tmango\n",
    "bullets": "- apple\n* lemon\n• mango\n",
    "other numbering": "1- apple\n2-lemon\nc) mango\n",
    "numbering in two columns": "Spelling list\n1. apple    3. mango\n2. lemon\n",
    "decoration": "☐ apple (noun)\n☐ **lemon**\n☐ mango*\n",
    "labels": "Week 1: apple, lemon\nExtra: mango, and apple.\n",
    "blocks under capitals": "NOUNS\napple\nlemon\n\nVERBS\nmango\n",
    "blocks under titles": "Sweet\napple\nmango\n\nSharp\nlemon\n",
    "a last block": "Week 1\napple\nlemon\n\nBonus\nmango\n",
    "a title with a comma": "Spelling words, March\napple\nlemon\nmango\n",
    "a date": "3 March\napple\nlemon\nmango\n",
    "a class and a date": "Las palabras\n3º B\nlunes, 3 de marzo\n\napple\nlemon\nmango\n",
    "column titles": "Green,Amber,Black\napple,lemon,mango\n",
    "the first word in capitals": "APPLE\nlemon\nmango\n",
    "commas": "apple, lemon,mango,\n",
    "semicolons": "sep=;\napple;lemon\nmango\n",
    "spaces": "apple lemon\nmango apple\n",
    "quotes": '"apple","lemon"\n\'mango\'\n',
    "frequencies": "fruit count\napple 120\nlemon 1,300\nmango 0.5\n",
    "a frequency column": "fruit,count\napple,120\nlemon,13\nmango,2\n",
    "a spreadsheet's sum": "word,count\napple,1\nlemon,2\nmango,3\nTotal,6\n",
    "JSON with a comment, in a fence": '```json\n// fruit\n["apple", "lemon", "mango"]\n```',
    "decimal commas": "apple;1,5\nlemon;1.234,5\nmango;2\n",
    "a rank and a frequency": "1\tapple\t1e-5\n2\tlemon\t3%\n3\tmango\t2\n",
    "a named column": "Stock,,\n,,\nsort,word,note\nfruit,apple,red\nfruit,lemon,\nother,mango,\n",
    "a column of definitions": "apple,a crisp fruit\nlemon,a sharp fruit\nmango,a sweet fruit\n",
    "a column of parts of speech": "apple,noun\nlemon,noun\nmango,noun\n",
    "definitions": "apple - a crisp fruit\nlemon: sharp, yellow fruit\nmango = sweet\n",
    "a JSON array": '[\n"Apple", "lemon",\n"mango", 7, null]',
    "JSON objects": '{"words": [{"word": "apple"}, ["lemon", 3], "mango"]}',
    "Hunspell": "3\napple/SM\nlemon/12,34\tpo:noun\nmango\n",
    "joined files": "\ufeffword,n\napple,1\n\ufeffword,n\nlemon,2\nmango,3\n",
    "days": "Monday: apple, lemon\nTuesday: mango, fig\n",
    "a header that begins with #": "#,word,hint\n1,apple,round\n2,lemon,sharp\n3,mango,sweet\n",
    "a delimiter in quotes": 'hint,word\n"red; round",apple\nsharp,lemon\nsweet,mango\n',
    "a cell of two lines": 'word,hint\napple,"a fruit\n# round, green"\nlemon,x\nmango,y\n',
    "a quote never closed": 'apple\t"a crisp fruit\nlemon\ta sharp one\nmango\ta sweet one\n',
    "a definition missing": "apple\ta crisp fruit\nlemon\t\nmango\ta sweet fruit\n",
    "a title with a comma over a table": "Our fruit, March\nword,n\napple,1\nlemon,2\nmango,3\n",
    "Markdown": "| Word | Hint |\n|--|--|\n| apple | red, round |\n| lemon | |\n| mango | sweet |",
    "JSON keys": '{"tags": ["fruit"], "words": {"apple": 1, "lemon": 2, "mango": 3}}',
    "JavaScript": 'const WORDS = ["apple", "lemon", "mango"];',
    "TypeScript": "import a from 'other'\nexport const words: string[] = [\n'apple', // 'grape'\n"
    "'lemon', /* 'peach' */ `mango`,\n] as const\nalert(a['first'], 'hello')\n",
    "objects in a script": "export default [{word: 'apple', hint: 'round', tags: ['fruit']},"
    "{word: 'lemon'}, {word: 'mango'}]",
    "objects beside the words": 'const WORDS = ["apple", "lemon", "mango"]\n'
    'const THEMES = [{name: "light"}, {name: "night"}]',
    "other arrays": 'const fruitWords = new Set(["apple", "lemon", "mango"])\n'
    'const COLORS = ["green"]\nif (["input", "label"].includes(tag)) stop()',
    "an array in the code": 'let a = ["apple", "lemon", "mango"]\nfor (b of ["input"]) stop()',
    "columns of days": "Monday,Tuesday,Friday\napple,fig,lemon\nkiwi,mango,banana\n",
    "a string that is split": "const words = `\napple\nlemon\nmango\n`.trim().split('\\n')",
    "other entries": "apple\nit's\nice cream\nlemon\nab\x1b[m\nmango\nr2d2x\n",
}


@pytest.fixture
def load(tmp_path):
    def load(content, length=None, flag="words", **reading):
        path = tmp_path / "list.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        load.notes = []
        paths = (str(path), None) if flag == "words" else (None, str(path))
        load.lists = lists = OwnLists(*paths, load.notes.append, Reading(**reading))
        lists.report([length := lists.choose_length(length)])
        return Dictionary(lists.pack(length))

    return load


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_layouts(load, text):
    words = load(text)
    assert list(words) == FRUIT
    assert words.identity == FRUIT_IDENTITY


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("apple\tmanzana\nlemon\tlimón\nmango\t\n", "1"),
        ("la manzana\tapple\nel limón\tlemon\nel mango\tmango\n", "2"),
        ("Spanish,English\nmanzana,apple\nlimón,lemon\nmanga,mango\n", "english"),
        ("Spanish,English\nmanzana,apple\nlimón,lemon\nmanga,mango\n", "2"),
        ("Apple: red, round\nLemon: sour, sharp\nMango: soft, sweet\n", "1"),
        ("Sweet: apple, mango\nSharp: lemon, lime\n", "2"),
        ("En,Es,Fr\napple,manzana,pomme\nlemon,limón,citron\nmango,manga,mangue\n", "1"),
        ("apple manzana\nlemon limón\nmango manga\n", "1"),
        ("apple,fig\nlime,lemon\nmango\n", "all"),
        ('{"easy": ["grape"], "hard": ["apple", "lemon", "mango"]}', "hard"),
        ('[{"en": "apple", "es": "manzana"}, {"en": "lemon"}, {"en": "mango"}]', "en"),
        ('[["pomme", "apple"], ["citron", "lemon"], ["mangue", "mango"]]', "2"),
    ],
)
def test_an_unclear_column_is_refused_until_it_is_chosen(load, text, column):
    with pytest.raises(UnusableFile, match="--column"):
        load(text)
    assert list(load(text, column=column)) == FRUIT


def test_a_refusal_shows_the_columns(load):
    for column in (None, "3", "0", "French"):
        with pytest.raises(UnusableFile, match=r"1 Es \(perro, gato\); 2 En \(dog, cat\)"):
            load("Es,En\nperro,dog\ngato,cat\n", column=column)


@pytest.mark.parametrize(
    "text",
    [
        "apple,round\nlemon,sharp\n",
        "apple,a crisp fruit\nlemon,a sharp fruit\n",
        "answer,guess\napple,pear\nlemon,lime\n",
        '{"name": "fruit", "items": ["apple", "lemon"]}',
        'const A = ["apple"]\nconst B = ["lemon"]',
        'const WORDS = ["lemon"]\nconst B = ["apple"]',
    ],
)
def test_a_choice_of_columns_is_never_silent(load, text):
    assert "lemon" in load(text)
    assert "--column" in load.notes[0]


def test_a_workbook(load, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Made by the school office"])
    sheet = book.create_sheet("Fruit")
    for row in [("No.", "Word", "Hint"), (1, "apple", "round"), (), (2, False), (3, "lemon", 4.5)]:
        sheet.append(row)
    book.save(tmp_path / "list.xlsx")
    data = (tmp_path / "list.xlsx").read_bytes()
    assert list(load(data)) == ["apple", "false", "lemon"]
    assert "sheet 'Fruit'" in load.notes[0]
    assert list(load(data, column="hint")) == ["round"]
    with pytest.raises(UnusableFile, match="damaged workbook"):
        load(data[:-30])


def test_a_long_list_is_read_to_its_end(load, words):
    assert list(load("Words\n" + "\n".join(words))) == list(words)
    assert "zzzzz" in load("\n".join(words) + "\nzzzzz # the last")


def test_too_many_words_are_refused(load, monkeypatch):
    monkeypatch.setattr("wordglass.wordlists.lists.MAX_WORDS", 2)
    with pytest.raises(UnusableFile, match="over a million 5-letter words"):
        load("\n".join(FRUIT))


def test_what_was_skipped_is_counted_and_explained(load):
    load("Week 3\napple\nAPPLE\nit's\nfig\nlemon\n")
    assert load.notes[0].partition(": ")[2] == (
        "using 2 words of 5 letters; skipped 4: 1 title or header (Week 3), 1 duplicate (APPLE), "
        "1 with something other than letters (it's), 1 of other lengths (choose with --length)."
    )


def test_a_doubtful_first_line_is_pointed_out_either_way(load):
    assert "fruit" in load("fruit\n\napple\nlemon\n")
    assert "If it is a title" in load.notes[0]
    assert "fruit" in load("FRUIT\napple\nlemon\n")
    assert "If it is a title" in load.notes[0]
    assert "apple" not in load("Apple\nlemon\nmango\n")
    assert "list it again" in load.notes[-1]
    assert "apple" in load("Apple\nlemon\nmango\napple\n")


def test_a_header_word_further_down_is_a_word(load):
    assert "words" in load("apple\nwords\nlemon\n")
    assert "guess" in load("Words\nguess\nlemon\n")
    assert "apple" in load("Week 1: apple, answer\nWeek 2: lemon, fig\n")
    assert len(load("because, answer, friend\npeople, school, enough\n")) == 5
    assert "words" in load("apple, words, lemon\nmango, melon, peach\n")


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
    ids=lambda it: ascii(it)[:20],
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
    assert all(it.isprintable() or it == "\n" for it in done.stdout + done.stderr)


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


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("KALEM\nKİTAP\nBALIK\nARABA\n", "Turkish"),
        ("apple\nlemon\nbonus: peach, grape\n", "'bonus'"),
    ],
)
def test_what_could_be_read_two_ways_is_pointed_out(load, text, said):
    load(text)
    assert said in load.notes[0]


def test_with_both_files_the_column_is_that_of_the_secrets(tmp_path):
    (tmp_path / "all").write_text("grape\t12\npeach\t3\n")
    (tmp_path / "two").write_text("manzana,apple\nlimón,lemon\n", encoding="utf-8")
    lists = OwnLists(str(tmp_path / "all"), str(tmp_path / "two"), print, Reading(column="2"))
    assert list(Dictionary(lists.pack(5))) == ["apple", "grape", "lemon", "peach"]


def test_rows_that_lack_the_chosen_column_are_counted(load):
    assert list(load("la pomme\nle melon\nfigue\nla poire\n", column="2")) == [
        "melon",
        "poire",
        "pomme",
    ]
    assert "nothing in that column: 1, such as 'figue'" in load.notes[0]


def test_a_language_ignores_stress_marks(load):
    with pytest.raises(UnusableFile, match="give --language"):
        load("кни\u0301га\nшко\u0301ла\n")
    assert list(load("кни\u0301га\nшко\u0301ла\n", code="ru")) == ["книга", "школа"]


def test_a_language_lends_its_accent_rules_and_its_keyboard(load):
    words = load("ÉCOLE\ncœur\necole\nforêt\nété\n", code="fr")
    assert load.lists.secrets() == ["ecole", "coeur", "foret", "ete"]
    assert [words.spelling(it) for it in words] == ["cœur", "école", "forêt"]
    assert words.alphabet.keyboard()[0] == "azertyuiop"
    assert Game("ecole", words).guess("école") == (2,) * 5
    assert list(load("señor\nárbol\n", code="es")) == ["arbol", "señor"]
    assert load("tiếng\nếếếếé\n", code="fr").spelling("ếếếếe") == "ếếếếe"


def test_answers_in_a_language_get_its_built_in_guesses(load):
    words = load("papel\nárbol\n", flag="answers", code="es")
    assert "casas" in words
    assert words.spelling("lapiz") == "lápiz"
    assert load.lists.is_dictionary(5)
    assert words.identity != load("papel\narbol\n", flag="answers").identity


def test_answers_with_no_built_in_guesses_take_any_letters(load):
    for text, guess in (("cat\ndog\n", "zzz"), ("книга\nшкола\n", "ююююю")):
        words = load(text, flag="answers")
        assert Game(words.answers[0], words).guess(guess) == (0,) * len(guess)
        assert "any letters are a guess" in load.notes[-1]
        assert not load.lists.is_dictionary(len(guess))
        with pytest.raises(InvalidGuess):
            Game(words.answers[0], load(text)).guess(guess)


def test_what_a_quiz_is_told(load):
    load("mango\nfig\na\nApple\nmango\n", flag="answers")
    assert load.lists.secrets() == ["mango", "fig", "apple"]
    assert load.lists.list_name == "list"
    assert load.lists.is_dictionary(5)
    load("perro\nseñor\nárbol\n", flag="answers")
    assert not load.lists.is_dictionary(5)
    load("mango\napple\n")
    assert not load.lists.is_dictionary(5)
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
    assert (own.answers, len(own)) == (("bitch", "zzzzz"), len(words) + 1)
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
        terminal.wait("1 duplicate").wait("Ñ   Ó").send("an\u0303ejo\racabo\u0301\r")
        terminal.wait("You found ACABÓ")
        assert board(terminal.screen) == ["AÑEJO", "ACABÓ"]
