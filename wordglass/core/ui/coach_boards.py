"""Put the coach for several boards into sentences. It is handed a reply: see coach/boards/."""

from ..game.checks import broken_clue
from ..game.dictionary import Dictionary
from ..sentences import N_, tr
from ..types import Block, Callable, Data
from .advice import advice as classic_advice
from .advice import figure, percent, testing, words_left
from .review import FAIR, FIGURES_KEY, GOOD, KEY, KIND, NOTABLE, PERFECT, SAMPLE, UNKIND
from .several import on_board

NO_WIN = N_("Too few turns are left to solve every board.")


def advice(told: Data, written: Callable[[str], str]) -> str:
    """Return a few sentences on the guess that leads, and on what it is for."""
    board, is_lost = told.get("board"), told["proven"] and not told["chance"]
    if board is not None and told["candidates"] == 1:
        lead = on_board(board + 1, classic_advice(told, written))
        return _joined(lead, tr(NO_WIN) if is_lost else "")
    aim = "" if board is None else tr("It may solve board {number}.", number=board + 1)
    if is_lost:
        return _joined(tr(NO_WIN), tr("Try {guess}.", guess=written(told["guess"])), aim)
    return _joined(classic_advice(told, written), aim)


def review_blocks(review: Data, words: Dictionary, has_figures: bool) -> list[Block]:
    """Return all that a review says: the game's scores and turning point, then each move."""
    moves = review["moves"]
    blocks: list[Block] = [
        {
            "kind": "scored",
            "word": "",
            "tiles": [],
            "skill": review["skill_score"],
            "luck": review["luck_score"],
            "says": turning_point(moves, words.censored),
            "left": "",
            "figures": "",
        }
    ]
    blocks += [_move_block(moves[: at + 1], words, has_figures) for at in range(len(moves))]
    key = tr(KEY) + " " + tr(FIGURES_KEY) if has_figures else tr(KEY)
    blocks.append({"kind": "prose", "text": key, "tone": "muted"})
    return blocks


def turning_point(moves: list[Data], written: Callable[[str], str]) -> str:
    """Return a sentence on the move that mattered most."""
    weights = [(move["risk"], max(-move["skill"], abs(move["luck"]))) for move in moves]
    if not any(risk or weight >= NOTABLE for risk, weight in weights):
        return tr("There was no turning point: the game went as expected.")
    number = weights.index(max(weights)) + 1
    move = moves[number - 1]
    if move["risk"]:
        why = N_("{guess} put the win at risk, where {best} was safer.")
    elif -move["skill"] >= abs(move["luck"]):
        why = N_("{best} would have done better than {guess}.")
    else:
        why = N_("{guess} was lucky.") if move["luck"] > 0 else N_("{guess} was unlucky.")
    because = tr(why, guess=written(move["guess"]), best=written(move["best_guess"]))
    return tr("The turning point was guess {number}: {why}", number=number, why=because)


def _move_block(moves: list[Data], words: Dictionary, has_figures: bool) -> Block:
    """Return the block of the last of these moves. Its marks differ by board, so few are shown."""
    move, written = moves[-1], words.censored
    state, is_judged = "typed" if move["solved"] is None else "correct", _is_judged(move)
    return {
        "kind": "scored",
        "word": words.written(move["guess"]),
        "tiles": [(letter, state) for letter in words.alphabet.upper(move["guess"])],
        "skill": move["skill_score"],
        "luck": move["luck_score"],
        "says": _of_the_move(moves, words),
        "left": _words_left(move, written),
        "figures": _figures(move, written) if has_figures and is_judged else "",
    }


def _is_judged(move: Data) -> bool:
    return move["skill_score"] is not None


def _of_the_move(moves: list[Data], words: Dictionary) -> str:
    move, written = moves[-1], words.censored
    solved = "" if move["solved"] is None else on_board(move["solved"] + 1, tr("solved") + ".")
    if not _is_judged(move):
        is_news = len(moves) == 1 or _is_judged(moves[-2])
        return _joined(solved, tr(NO_WIN) if is_news else "")
    is_named = move["skill_score"] < PERFECT
    return _joined(
        solved,
        _of_the_choice(move, written),
        _of_the_best(move, written) if is_named else "",
        _against_a_clue(moves, words) if is_named else "",
        _of_the_marks(move),
    )


def _of_the_choice(move: Data, written: Callable[[str], str]) -> str:
    skill = move["skill_score"]
    if move["solved"] is not None and move["before"][move["solved"]] == 1 and skill == PERFECT:
        sentence = N_("No choice was better.")
    elif skill == PERFECT and not move["best_proven"]:
        sentence = N_("The coach found no better choice.")
    elif skill == PERFECT:
        sentence = (
            N_("No everyday word was better.") if move["familiar"] else N_("No choice was better.")
        )
    elif move["luck_score"] is None and move["solved"] is None and not skill:
        sentence = N_("It could tell you nothing new; {best} was the move.")
    elif move["risk"]:
        sentence = N_("It put the win at risk; {best} was safer.")
    elif skill >= GOOD:
        sentence = N_("A good choice; {best} was a little better.")
    elif move["solved"] is not None:
        sentence = N_("A gamble; {best} was the sounder move.")
    elif skill >= FAIR:
        sentence = N_("A fair choice, but {best} was better.")
    else:
        sentence = N_("{best} was a much better choice.")
    return tr(sentence, best=written(move["best_guess"]))


def _of_the_best(move: Data, written: Callable[[str], str]) -> str:
    """Return what the better word was for, if it was certain or could be no answer."""
    board, best = move["best_board"], move["best_guess"]
    if board is not None and move["before"][board] == 1:
        return on_board(board + 1, tr("{best} was the one likely word left.", best=written(best)))
    return testing(best, move["best_tests"], written)


def _against_a_clue(moves: list[Data], words: Dictionary) -> str:
    """Return the clue that kept a guess from the board which the best one went for, or ""."""
    move = moves[-1]
    board = move["best_board"]
    if board is None or move["fitted"] or move["skill_score"] >= GOOD:
        return ""
    rows = [(earlier["guess"], tuple(earlier["marks"][board])) for earlier in moves[:-1]]
    clue = broken_clue(move["guess"], rows, words)
    none = tr("{guess} could not be the answer on any board.", guess=words.censored(move["guess"]))
    return _joined(none, on_board(board + 1, clue) if clue else "")


def _of_the_marks(move: Data) -> str:
    board = move["solved"]
    if board is not None and move["before"][board] > 1:
        return tr("You hit the answer, out of {count:,} words.", count=move["before"][board])
    if move["luck_score"] is None:
        return ""
    if move["luck_score"] >= KIND:
        return tr("The marks were kind.")
    return tr("The marks were unkind.") if move["luck_score"] <= UNKIND else ""


def _words_left(move: Data, written: Callable[[str], str]) -> str:
    counts = [(number, count) for number, count in enumerate(move["after"], 1) if count]
    if len(counts) != 1:
        each = N_("{count:,} on board {number}")
        listed = ", ".join([tr(each, count=count, number=number) for number, count in counts])
        return tr("Words left: {counts}.", counts=listed) if counts else ""
    number, count = counts[0]
    words = [written(word) for word in move["words"][number - 1]]
    named = words if count <= len(words) + 1 else words[:SAMPLE]
    return on_board(number, words_left(named, count, 0))


def _figures(move: Data, written: Callable[[str], str]) -> str:
    word = written(move["best_guess"])
    if move["risk"]:
        return tr(
            "Chance of a win: {yours} with yours, {best} with {word}.",
            yours=percent(move["yours_chance"]),
            best=percent(move["best_chance"]),
            word=word,
        )
    expected = N_("Expected: {yours} with yours, {best} with {word}.")
    choice = tr(
        N_("Expected: {yours}.") if move["guess"] == move["best_guess"] else expected,
        yours=figure(move["yours"], move["yours_proven"]),
        best=figure(move["best"], move["best_proven"]),
        word=word,
    )
    if move["luck_score"] is None:
        return choice
    marks = N_("The marks saved {luck}.") if move["luck"] >= 0 else N_("The marks cost {luck}.")
    return choice + " " + tr(marks, luck=figure(abs(move["luck"]), move["luck_proven"]))


def _joined(*sentences: str) -> str:
    return " ".join([sentence for sentence in sentences if sentence])
