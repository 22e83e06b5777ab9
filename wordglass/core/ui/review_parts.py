"""What the reviews of every kind of game say alike. Each is handed a move of the coach's reply."""

from ..game.dictionary import Dictionary
from ..game.limits import MAX_SCORE
from ..game.scoring import MARK_NAMES
from ..sentences import N_, tr
from ..types import Block, Callable, Data, Tile
from .advice import figure, percent, words_left

PERFECT, GOOD, FAIR = MAX_SCORE, 90, 70  # skill scores
KIND, UNKIND = 80, 20  # luck scores
SAMPLE = 5  # words named, of too many to name
NOTABLE = 0.15  # guesses
KEY = N_(
    "Skill is 99 for the best choice, and 0 for one that wastes a whole guess. "
    "Luck is about 50 for ordinary marks, and higher if they ruled out more words than usual."
)
FIGURES_KEY = N_("The figures count guesses, and one after ~ is an estimate.")
NO_TURNING_POINT = N_("There was no turning point: the game went as expected.")
RISKED = N_("{guess} put the win at risk, where {best} was safer.")
OUTDONE = N_("{best} would have done better than {guess}.")


def whole_review(
    review: Data, turning_point: str, moves: list[Block], key: str, has_figures: bool
) -> list[Block]:
    """Return the game's scores and turning point, then each move, then the key to the scores."""
    game: Block = {
        "kind": "scored",
        "word": "",
        "tiles": [],
        "skill": review["skill_score"],
        "luck": review["luck_score"],
        "says": turning_point,
        "left": "",
        "figures": "",
    }
    text = tr(key) + " " + tr(FIGURES_KEY) if has_figures else tr(key)
    note: Block = {"kind": "prose", "text": text, "tone": "muted"}
    return [game] + moves + [note]


def turning_at(number: int, move: Data, why: str, written: Callable[[str], str]) -> str:
    """Return that a move was the turning point. `why` may name its guess, the best and a count."""
    guess, best = written(move["guess"]), written(move["best_guess"])
    because = tr(why, guess=guess, best=best, count=move["before"])
    return tr("The turning point was guess {number}: {why}", number=number, why=because)


def tiles_of(move: Data, words: Dictionary) -> list[Tile]:
    """Return a move on one board, with its marks."""
    states = [MARK_NAMES[mark] for mark in move["marks"]]
    return list(zip(words.alphabet.upper(move["guess"]), states))


def unbeaten(move: Data) -> str:
    """Return the sentence, still to be translated, for a choice that nothing bettered."""
    if not move["best_proven"]:
        return N_("The coach found no better choice.")
    return N_("No everyday word was better.") if move["familiar"] else N_("No choice was better.")


def beaten(move: Data, has_solved: bool) -> str:
    """Return the same for a choice that the `best` did better."""
    if move["risk"]:
        return N_("It put the win at risk; {best} was safer.")
    if move["skill_score"] >= GOOD:
        return N_("A good choice; {best} was a little better.")
    if has_solved:
        return N_("A gamble; {best} was the sounder move.")
    if move["skill_score"] >= FAIR:
        return N_("A fair choice, but {best} was better.")
    return N_("{best} was a much better choice.")


def kindness(luck: int) -> str:
    """Return a sentence on marks that were far from ordinary, or ""."""
    if luck >= KIND:
        return tr("The marks were kind.")
    return tr("The marks were unkind.") if luck <= UNKIND else ""


def some_left(words: list[str], count: int, rarer: int, written: Callable[[str], str]) -> str:
    """Return a sentence on so many words, of which these are the likeliest. Of none, ""."""
    named = words if count <= len(words) + 1 else words[:SAMPLE]
    return words_left([written(word) for word in named], count, rarer) if count else ""


def exact_figures(move: Data, has_luck: bool, written: Callable[[str], str]) -> str:
    """Return what a move and the best were worth, and what its marks saved."""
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
    if not has_luck:
        return choice
    marks = N_("The marks saved {luck}.") if move["luck"] >= 0 else N_("The marks cost {luck}.")
    return choice + " " + tr(marks, luck=figure(abs(move["luck"]), move["luck_proven"]))
