"""A spelling list, played once through."""

import json

import pytest
from support import Terminal, exported, guesses_in, play, run, stats

WEEK = ["because", "cat", "friend", "neighbourhood"]


@pytest.fixture
def listed(tmp_path):
    def write(words, name="week-3.txt"):
        (tmp_path / name).write_text("\n".join(words), encoding="utf-8")
        return str(tmp_path / name)

    return write


def quiz(*arguments, guesses=()):
    done = run("quiz", "--json", *arguments, stdin="".join(f"{guess}\n" for guess in guesses))
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def answers_in(events):
    return [event["answer"] for event in events if event["event"] == "end"]


def test_each_word_is_played_once_at_its_own_length(listed):
    events = quiz(listed([*WEEK, "Cat"]), guesses=[*WEEK, "spare"])
    assert [event["length"] for event in events if event["event"] == "start"] == [7, 3, 6, 13]
    assert answers_in(events) == WEEK
    assert events[-1]["event"] == "end"
    assert stats("--answers", listed(WEEK), "--length", 3)["practice"]["played"] == 0


def test_it_resumes_by_its_title_whatever_the_files_name_and_order(listed):
    quiz(listed(WEEK), guesses=["because", "dog"])
    path = listed(["because", "cat", "neighbourhood", "friend"], "x.txt")
    events = quiz(path, "--title", "Week 3", guesses=["cat"])
    assert guesses_in(events) == ["dog", "cat"]
    assert events[-1]["length"] == 13
    assert quiz(path)[-1]["length"] == 7


def test_a_link_plays_the_same_quiz_as_its_file(listed):
    path = listed(["don't - do not", "cat - a pet"])
    done = run("quiz", path, "--turns", 3, "--link", "https://example.org/a/#old")
    [link] = done.stdout.splitlines()
    assert link.startswith("https://example.org/a/#quiz1-")
    start, guess = quiz(link, guesses=["dnot"])
    assert start.items() >= {"clue": "do not", "length": 4, "turns": 3, "pattern": "___'_"}.items()
    assert guess["marks"] == [2, 1, 1, 2]
    assert guesses_in(quiz(path)) == ["dnot"]
    assert "Clue: do not" in run("play", stdin=f":open <{link}>\n").stdout
    for arguments, said in (
        ([link[:-3]], "damaged or incomplete"),
        (["https://example.org/"], "holds no quiz"),
        ([link, "--hints"], "Leave out --hints"),
        ([path, "--link", "example.org"], "such as https://"),
    ):
        done = run("quiz", *arguments)
        assert done.returncode == 2
        assert said in done.stderr


def test_any_letters_are_a_guess_unless_there_must_be_real_words(listed):
    guesses = ["becuase", "because", "zzz"]
    assert guesses_in(quiz(listed(WEEK), guesses=guesses)) == guesses
    assert guesses_in(quiz(listed(WEEK, "a.txt"), "--real-words", guesses=guesses)) == guesses[1:]
    own = ("--words", listed(["dog", "hen"], "all.txt"))
    events = quiz(listed(WEEK, "b.txt"), *own, guesses=[*guesses, "hen"])
    assert guesses_in(events) == ["becuase", "because", "hen"]
    spanish = listed(["perro", "playa", "gatos"])
    assert guesses_in(quiz(spanish, "--real-words", guesses=["hojas"])) == ["hojas"]


def test_a_rude_guess_is_not_repeated(listed):
    done = run("quiz", listed(["duck"]), "--json", stdin="fuck\n")
    assert json.loads(done.stdout.splitlines()[-1])["reason"] == "rude"
    assert "fuck" not in (done.stdout + done.stderr).lower()


def test_accents_count_unless_they_are_ignored(listed):
    path, french = listed(["élève", "sœur"]), ("--language", "fr")
    assert quiz(path, *french, guesses=["eleve"])[1]["marks"] == [0, 2, 0, 2, 2]
    events = quiz(path, *french, "--title", "x", "--ignore-accents", guesses=["eleve", "soeur"])
    assert [event["spelling"] for event in events if event["event"] == "end"] == ["élève", "sœur"]


def test_the_menus_other_games_give_no_word_away(listed):
    shown = run("quiz", listed(["zzzzz"]), stdin=":today\n!\ny\n:practice\n!\ny\n").stdout
    assert shown.count("The word was") == 2
    assert "ZZZZZ" not in shown


def test_a_shuffle_is_the_same_for_everyone(listed, tmp_path):
    path = listed([letter * 2 for letter in "abcdefghij"])
    order = answers_in(quiz(path, "--shuffle", "--turns", 1, guesses=["zz"] * 10))
    assert order != sorted(order)
    assert answers_in(quiz(path, "--shuffle", "--turns", 1, guesses=["zz"] * 10)) == order
    assert len({game["id"] for game in exported()["games"]}) == 20


def test_line_mode_ends_with_the_summary_and_can_start_again(listed):
    typed = "because\n!\ny\n/\nfriend\nneighbourhood\n:missed\ncat\ny\n"
    output = run("quiz", listed(WEEK), "--hints", stdin=typed).stdout
    assert "wordglass word 3 of 4, 6 letters, week-3" in output
    assert "Found 1 of 2; 2 to go." in output
    assert (
        "Found 3 of 4.\n\n1. BECAUSE        1/6\n2. CAT            X/6\n"
        "3. FRIEND         1/6 with hints\n4. NEIGHBOURHOOD  1/6\n"
    ) in output
    assert "attempt 2, missed words only" in output
    assert output.count("word 1 of 4") == 2
    assert "no finished game" in run("review").stderr


@pytest.mark.slow
def test_on_the_full_screen_it_goes_from_word_to_word_to_the_summary(listed):
    path = listed(WEEK[:2])
    with Terminal("quiz", path) as terminal:
        terminal.wait("word 1 of 2").send("because\r")
        terminal.wait("Enter Next word").send("\r")
        terminal.wait("word 2 of 2").send("dog\r")
        terminal.wait("Guess 2 of 6")
    with Terminal("quiz", path) as terminal:
        terminal.wait("word 2 of 2").wait("Guess 2 of 6").send("cat\r")
        terminal.wait("Enter Summary").send("\r")
        terminal.wait("2. CAT      2/6").send("a")
        terminal.wait("word 1 of 2")
        terminal.wait("Guess 1 of 6").send("!y")
        terminal.wait("Found 0 of 1; 1 to go.").send("q")
        terminal.wait(lambda: b"attempt 2" in terminal.output)
    assert " week-3 " in run("history").stdout


def test_the_full_screen_quotes_no_word_of_the_list(tmp_path):
    (tmp_path / "mots.txt").write_bytes("école\nélève\nforêt\nfenêtre\n".encode("cp1252"))
    with Terminal("quiz", str(tmp_path / "mots.txt")) as terminal:
        terminal.wait("Ctrl-D quit")
        assert "assumed" not in terminal.text
        assert "assumed cp1252" in terminal.output.decode()


def test_play_names_the_quiz_when_it_uses_a_part_of_a_list(listed):
    path = listed(WEEK)
    said = run("play", "--answers", path, "--encoding", "utf-8").stderr
    assert f"wordglass quiz {path} --encoding utf-8\n" in said
    assert "wordglass quiz" not in run("stats", "--answers", path).stderr


def test_a_challenge_on_the_same_word_leaves_the_quiz_alone(listed):
    quiz(listed(WEEK), guesses=["because", "cot"])
    assert guesses_in(play("--answers", listed(WEEK), "--answer", "cat", guesses=["cat"])) == [
        "cat"
    ]
    assert guesses_in(quiz(listed(WEEK))) == ["cot"]


def test_too_many_words_are_refused(listed, words):
    done = run("quiz", listed(words.answers[:501]))
    assert done.returncode == 1
    assert "over 500 words" in done.stderr


def test_words_with_apostrophes_and_hyphens_are_played_by_their_letters(listed):
    path = listed(["can’t", "apple", "girls’", "well-being", "its", "it's"])
    events = quiz(path, guesses=["can't", "apple", "girls", "WELL-BEING", "its", "its"])
    assert answers_in(events) == ["cant", "apple", "girls", "wellbeing", "its", "its"]
    spellings = [event.get("spelling", event["answer"]) for event in events if "answer" in event]
    assert spellings == ["can't", "apple", "girls'", "well-being", "its", "it's"]
    assert run("words", path).stdout.split() == spellings
    with Terminal("quiz", listed(["don’t", "won’t"])) as terminal:
        terminal.wait("word 1 of 2").send("don't\r").wait("You found DON'T in 1")


def test_they_are_never_a_daily(listed):
    plain = play("--answers", listed(["apple"]), guesses=["apple"])
    assert play("--answers", listed(["girls’", "apple", "aren't"])) == plain


def test_the_full_screen_counts_what_is_left_out_and_gives_no_word_away(listed):
    with Terminal("quiz", listed(["because", "b2", "Because"]), size=(250, 24)) as terminal:
        terminal.wait("word 1 of 1").wait("1 with something other than letters, 1 repeated.")
        assert "because" not in terminal.text.lower()


@pytest.mark.parametrize("flags", [(), ("--language", "ru")])
def test_a_hyphen_is_kept_among_letters_of_two_bytes(listed, flags):
    events = quiz(listed(["кто-то", "из-за"]), *flags, guesses=["кто-то", "изза"])
    assert [event["spelling"] for event in events if "answer" in event] == ["кто-то", "из-за"]
