"""Put the coach's findings into words and lines. It is handed them as plain data."""

from ..game.alphabet import Alphabet
from ..sentences import tr
from ..types import Data, Line
from .text import flowed, padded, prose, width_of

BAR_CELLS = 5  # on each side of the axis
BAR_GUESSES = 1.0  # what fills one side
NOTABLE = 0.05


def hint(step: str, reply: Data, alphabet: Alphabet) -> str:
    """Return one step of a hint: "count", "words" or "best"."""
    count = reply["candidates"]
    if not count:
        return tr("No word in the list fits your clues.")
    if step == "best":
        return advice(reply, alphabet)
    if step == "count":
        one = "{count:,} word is left. / again shows which."
        return tr(one, "{count:,} words are left. / again shows which.", count=count)
    words, more = alphabet.upper(" ".join(reply["words"])), count - len(reply["words"])
    some = "{words} and {count:,} more. / again for the best guess."
    return tr(some if more else "{words}. / again for the best guess.", words=words, count=more)


def advice(best: Data, alphabet: Alphabet) -> str:
    """Return a sentence or two on the best guess."""
    count, lost, proven = best["candidates"], best["lost"], best["proven"]
    if count == 1:
        sentence = "It can only be {guess}."
    elif proven and lost:
        sentence = "Best guess: {guess}. No guess can promise a win; this wins for {wins} of {all}."
    elif lost:
        sentence = "Best found: {guess}. No sure win is known yet; this wins for {wins} of {all}."
    elif proven:
        sentence = "Best guess: {guess}, for {mean} more guesses on average."
    else:
        sentence = "Best found: {guess}, for {mean} more guesses on average."
    guess, mean = alphabet.upper(best["guess"]), figure(best["mean"], proven)
    return tr(sentence, guess=guess, mean=mean, wins=count - lost, all=count)


def figure(value: float, proven: bool, sign: str = "") -> str:
    """Return a number of guesses. An estimate has a tilde before it."""
    text = f"{abs(value):.2f}"
    signed = text if not sign or text == "0.00" else ("-" if value < 0 else "+") + text
    return signed if proven else "~" + signed


def table(moves: list[Data], alphabet: Alphabet, block: str = "▇") -> list[Line]:
    """Return the review for a wide screen: a line for each move."""
    width = max(5, len(moves[0]["guess"])) + 2
    counts = _right(tr("words left"), 13) + _right(tr("yours"), 7) + _right(tr("best"), 7)
    head = padded(tr("guess"), width) + counts + " " * (width + 2) + padded(tr("skill"), 14)
    lines: list[Line] = [[(head + tr("luck"), "muted")]]
    for move in moves:
        guess, best = [padded(alphabet.upper(move[it]), width) for it in ("guess", "best_guess")]
        line = [(guess, "strong"), (f"{move['before']:>6} > {move['after']:<4}", "plain")]
        line += [_cell(move, "yours", 7), _cell(move, "best", 7), (" " + best, "plain")]
        line += [_cell(move, "skill", 6)] + _bar(move["skill"], block)[:2]
        lines += [line + [_cell(move, "luck", 7)] + _bar(move["luck"], block)] + _risk(move)
    return lines


def review_lines(moves: list[Data], alphabet: Alphabet, width: int) -> list[Line]:
    """Return the review for a pane: the turning point, then a few lines for each move."""
    lines = prose(turning_point(moves, alphabet), width)
    for move in moves:
        left = tr("{before} > {after} left", before=move["before"], after=move["after"])
        lines += [[], [(alphabet.upper(move["guess"]), "strong"), ("  " + left, "plain")]]
        best = [(" " + alphabet.upper(move["best_guess"]), "muted"), _cell(move, "best", 6)]
        yours, skill, luck = [
            [(padded(tr(name), 5), "muted"), _cell(move, name, 7)]
            for name in ("yours", "skill", "luck")
        ]
        bars = [skill + _bar(move["skill"], "▇"), luck + _bar(move["luck"], "▇")]
        bars[0].append((" " * (14 + 2 * BAR_CELLS - width_of(bars[0])), "plain"))
        lines += [yours + best] + flowed(bars, width, "  ")
        lines += _risk(move)
    return lines + [[], [(tr("In guesses; ~ is an estimate."), "muted")]]


def turning_point(moves: list[Data], alphabet: Alphabet) -> str:
    """Return a sentence on the move that mattered most."""
    weights = [(it["risk"] > 0, max(-it["skill"], abs(it["luck"]))) for it in moves]
    number = weights.index(max(weights)) + 1
    move = moves[number - 1]
    size = figure(move["luck"], move["luck_proven"])
    if move["risk"] > 0:
        why = "{guess} could not win for {risk} of the {count} words left, where {best} could."
    elif max(-move["skill"], abs(move["luck"])) < NOTABLE:
        return tr("There was no turning point: the game went as expected.")
    elif -move["skill"] >= abs(move["luck"]):
        why = "{guess} cost {size} guesses against {best}."
        size = figure(move["skill"], _is_proven(move, "skill"))
    elif move["yours"] == 1 and move["before"] > 1:
        won = "{guess} won a last pick among {count} words."
        why = won if move["luck"] > 0 else "{guess} lost a last pick among {count} words."
    else:
        lucky = "{guess} was lucky, and saved {size} guesses."
        why = lucky if move["luck"] > 0 else "{guess} was unlucky, and cost {size} guesses."
    guess, best = alphabet.upper(move["guess"]), alphabet.upper(move["best_guess"])
    why = tr(why, guess=guess, best=best, size=size, risk=move["risk"], count=move["before"])
    return tr("The turning point was guess {number}: {why}", number=number, why=why)


def _risk(move: Data) -> list[Line]:
    """Return a warning for a move that gave up wins, which the counts of guesses do not show."""
    warning = tr("gave up {risk} of {count} wins", risk=move["risk"], count=move["before"])
    return [[("  " + warning, "refusal")]] if move["risk"] else []


def _is_proven(move: Data, name: str) -> bool:
    return all(move[it + "_proven"] for it in (("yours", "best") if name == "skill" else (name,)))


def _cell(move: Data, name: str, width: int) -> tuple[str, str]:
    proven, sign = _is_proven(move, name), "+" if name in ("skill", "luck") else ""
    return _right(figure(move[name], proven, sign), width), "plain" if proven else "muted"


def _right(text: str, width: int) -> str:
    return " " * (width - len(text)) + text


def _bar(value: float, block: str) -> Line:
    """Return a bar to the left of an axis for a loss, or to its right for a gain."""
    cells = min(BAR_CELLS, round(abs(value) / BAR_GUESSES * BAR_CELLS + 0.25))
    left, right = (cells, 0) if value < 0 else (0, cells)
    loss = " " * (1 + BAR_CELLS - left) + block * left
    return [(loss, "refusal"), ("|", "muted"), (block * right, "correct-glass")]
