"""The words that the coach keeps to itself: rude ones, and those that no dictionary has."""

import json

from support import run
from window import Window, coached

from wordglass import Dictionary
from wordglass.core.game.pack import RESERVED

ONLY_RUDE = "Only rude words fit, and the coach does not spell them."
SPANISH_ADDED = set(Dictionary.builtin(5, "es").flagged(RESERVED))


def solve_in_spanish(*arguments):
    return json.loads(run("solve", "--json", "--language", "es", *arguments).stdout)


def test_solve_spells_no_rude_word_even_if_nothing_else_fits():
    assert run("solve", "bitcz:22220").stdout == ONLY_RUDE + "\n"


def test_no_runner_up_is_rude():
    reply = json.loads(run("solve", "--json", "arise:22011", "arena:22100", "arson:22200").stdout)
    assert (reply["words"], reply["unspelled"]) == ([], 3)
    assert not any(Dictionary.builtin(5).is_rude(other["guess"]) for other in reply["others"])


def test_hints_end_where_only_rude_words_fit():
    window = coached(Window("bitch").type("batch\rditch\r////"))
    assert ONLY_RUDE in window.prose
    assert "best guess" not in window.prose
    window.type("/")
    assert window.saved[-1] == "words"
    assert not window.app.coaching.question


def test_a_review_stars_out_a_rude_word_that_was_the_best_move():
    text = run("review", "--budget", 0.1, "bitch", "batch", "ditch", "witch").stdout
    assert "B**** was the one likely word left." in " ".join(text.split())
    assert text.count("BITCH") == 1  # as the answer


def test_so_does_its_turning_point_in_json():
    game = ["bitch", "batch", "botch", "butch", "witch", "ditch", "hitch"]
    review = json.loads(run("review", "--json", "--budget", 0.1, *game).stdout)
    assert "where B**** was safer" in review["turning_point"]


def test_an_added_word_is_counted_but_not_named_while_another_fits():
    reply = solve_in_spanish("--budget", 0.1, "coala:02022")
    assert reply["rarer_count"] > len(reply["rarer"]) + reply["unspelled"]
    suggested = [other["guess"] for other in (reply, reply["obscure"], *reply["others"]) if other]
    assert SPANISH_ADDED.isdisjoint([*reply["words"], *reply["rarer"], *suggested])


def test_an_added_word_is_named_when_nothing_else_fits():
    assert "koala" in SPANISH_ADDED
    assert solve_in_spanish("koalo:22220")["guess"] == "koala"


def test_the_guesses_that_a_list_of_secrets_borrows_stay_withheld(tmp_path):
    (secrets := tmp_path / "secrets.txt").write_text("perro\ngatos\n")
    reply = solve_in_spanish("--answers", secrets, "coala:02022")
    assert len(reply["words"]) > 3
    assert SPANISH_ADDED.isdisjoint(reply["words"])


def test_an_unpleasant_word_is_not_offered_to_test_letters():
    text = run("solve", "--exact", "stove:00111").stdout  # LYNCH would tell these words apart best.
    assert "Best guess" in text
    assert "LYNCH" not in text


def test_its_forms_are_reserved_with_it():
    assert {"slaves", "idiots", "groped"} <= set(Dictionary.builtin(6).flagged(RESERVED))
