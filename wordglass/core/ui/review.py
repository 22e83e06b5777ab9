"""Put the coach's review into sentences. It is handed a reply: see coach/review.py."""

from ..game.checks import broken_clue
from ..game.dictionary import Dictionary
from ..game.scoring import MARK_NAMES
from ..sentences import N_, Nn_, tr
from ..types import Block, Callable, Data
from .advice import figure, percent, testing, words_left

PERFECT, GOOD, FAIR = 99, 90, 70  # skill scores
KIND, UNKIND = 80, 20  # luck scores
SAMPLE = 5  # words named, of too many to name
NOTABLE = 0.15  # guesses
KEY = N_(
    "Skill is 99 for the best choice, and 0 for one that wastes a whole guess. "
    "Luck is about 50 for ordinary marks, and higher if they ruled out more words than usual."
)
FIGURES_KEY = N_("The figures count guesses, and one after ~ is an estimate.")


def review_blocks(review: Data, words: Dictionary, has_figures: bool) -> list[Block]:
    """Return all that a review says: the game's scores and turning point, then each move."""
    blocks: list[Block] = [
        {
            "kind": "scored",
            "word": "",
            "tiles": [],
            "skill": review["skill_score"],
            "luck": review["luck_score"],
            "says": turning_point(review["moves"], words.censored),
            "left": "",
            "figures": "",
        }
    ]
    moves = review["moves"]
    blocks += [_move_block(moves[: at + 1], words, has_figures) for at in range(len(moves))]
    key = tr(KEY) + " " + tr(FIGURES_KEY) if has_figures else tr(KEY)
    blocks.append({"kind": "prose", "text": key, "tone": "muted"})
    return blocks


def against_a_clue(moves: list[Data], words: Dictionary) -> str:
    """Return a sentence on the clue that the last move went against, or ""."""
    rows = [(move["guess"], tuple(move["marks"])) for move in moves[:-1]]
    return broken_clue(moves[-1]["guess"], rows, words)


def _move_block(moves: list[Data], words: Dictionary, has_figures: bool) -> Block:
    """Return the block of the last of these moves."""
    move = moves[-1]
    states, written = [MARK_NAMES[mark] for mark in move["marks"]], words.censored
    return {
        "kind": "scored",
        "word": words.written(move["guess"]),
        "tiles": list(zip(words.alphabet.upper(move["guess"]), states)),
        "skill": None if move["rough"] else move["skill_score"],
        "luck": move["luck_score"] if move["outcomes"] > 1 else None,
        "says": _of_the_move(move, against_a_clue(moves, words), written),
        "left": _words_left(move, written),
        "figures": _figures(move, written) if has_figures and not move["rough"] else "",
    }


def turning_point(moves: list[Data], written: Callable[[str], str]) -> str:
    """Return a sentence on the move that mattered most."""
    if any(move["rough"] for move in moves):
        return tr("There was no time to look for the turning point.")
    weights = [(move["risk"] > 0, max(-move["skill"], abs(move["luck"]))) for move in moves]
    number = weights.index(max(weights)) + 1
    move = moves[number - 1]
    if move["risk"] > 0:
        why = N_("{guess} put the win at risk, where {best} was safer.")
    elif max(weights)[1] < NOTABLE:
        return tr("There was no turning point: the game went as expected.")
    elif not (move["after"] or move["foreseen"]):
        why = N_("{guess} was a long shot, and it came off.")
    elif -move["skill"] >= abs(move["luck"]):
        why = N_("{best} would have done better than {guess}.")
    elif not move["after"]:
        why = N_("{guess} was right, out of {count:,} words.")
    elif move["yours"] == 1:  # Nothing follows it.
        why = N_("{guess} was a last pick, and the wrong one.")
    else:
        why = N_("{guess} was lucky.") if move["luck"] > 0 else N_("{guess} was unlucky.")
    guess, best = written(move["guess"]), written(move["best_guess"])
    because = tr(why, guess=guess, best=best, count=move["before"])
    return tr("The turning point was guess {number}: {why}", number=number, why=because)


def _of_the_move(move: Data, clue: str, written: Callable[[str], str]) -> str:
    left = Nn_("Hints had left {count:,} word.", "Hints had left {count:,} words.")
    hints = tr(*left, count=move["before"]) if move["hinted"] else ""
    is_named = move["skill_score"] < PERFECT and not move["rough"]
    purpose = testing(move["best_guess"], move["best_tests"], written) if is_named else ""
    choice, why = _of_the_choice(move, written), _why(move, written)
    sentences = [hints, clue, choice, purpose, why, _of_the_marks(move)]
    return " ".join([sentence for sentence in sentences if sentence])


def _of_the_choice(move: Data, written: Callable[[str], str]) -> str:
    skill, won = move["skill_score"], not move["after"]
    if move["rough"]:
        sentence = N_("There was no time to judge it.")
    elif won and not move["foreseen"]:
        sentence = N_("{best} was the likelier move, but you hit on a rare answer.")
    elif won and move["before"] == 1:
        sentence = N_("It was the only word to go for.")
    elif skill == PERFECT and not move["best_proven"]:
        sentence = N_("The coach found no better choice.")
    elif skill == PERFECT:
        sentence = (
            N_("No everyday word was better.") if move["familiar"] else N_("No choice was better.")
        )
    elif move["before"] == 1:
        sentence = N_("{best} was the one likely word left.")
    elif move["outcomes"] == 1:
        sentence = N_("It could tell you nothing new; {best} was the move.")
    elif move["risk"]:
        sentence = N_("It put the win at risk; {best} was safer.")
    elif skill >= GOOD:
        sentence = N_("A good choice; {best} was a little better.")
    elif won:
        sentence = N_("A gamble; {best} was the sounder move.")
    elif skill >= FAIR:
        sentence = N_("A fair choice, but {best} was better.")
    else:
        sentence = N_("{best} was a much better choice.")
    return tr(sentence, best=written(move["best_guess"]))


def _why(move: Data, written: Callable[[str], str]) -> str:
    """Return what made the best word better, if it is plain to see."""
    yours, best = round(move["yours_leaves"]), max(1, round(move["best_leaves"]))
    if move["rough"] or move["skill_score"] >= GOOD or move["outcomes"] == 1 or yours <= best:
        return ""
    return tr(
        "Yours leaves about {count:,} words on average, and {word} about {best:,}.",
        count=yours,
        word=written(move["best_guess"]),
        best=best,
    )


def _of_the_marks(move: Data) -> str:
    if not move["foreseen"]:
        rare = tr("The answer was rarer than any word that the coach had in mind.")
        return rare if move["after"] else ""
    if move["outcomes"] == 1:
        return ""
    if not move["after"]:
        return tr("You hit the answer, out of {count:,} words.", count=move["before"])
    if move["luck_score"] >= KIND:
        return tr("The marks were kind.")
    return tr("The marks were unkind.") if move["luck_score"] <= UNKIND else ""


def _words_left(move: Data, written: Callable[[str], str]) -> str:
    count, words = move["after"], [written(word) for word in move["words"]]
    if not count:
        return ""
    named = words if count <= len(words) + 1 else words[:SAMPLE]
    return words_left(named, count, move["rarer"])


def _figures(move: Data, written: Callable[[str], str]) -> str:
    word = written(move["best_guess"])
    if move["risk"]:
        choice = tr(
            "Chance of a win: {yours} with yours, {best} with {word}.",
            yours=percent(move["yours_chance"]),
            best=percent(move["best_chance"]),
            word=word,
        )
    else:
        expected = N_("Expected: {yours} with yours, {best} with {word}.")
        choice = tr(
            N_("Expected: {yours}.") if move["guess"] == move["best_guess"] else expected,
            yours=figure(move["yours"], move["yours_proven"]),
            best=figure(move["best"], move["best_proven"]),
            word=word,
        )
    if move["outcomes"] == 1:
        return choice
    marks = N_("The marks saved {luck}.") if move["luck"] >= 0 else N_("The marks cost {luck}.")
    return choice + " " + tr(marks, luck=figure(abs(move["luck"]), move["luck_proven"]))
