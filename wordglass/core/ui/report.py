"""Put the coach's findings into words and lines. It is handed them, and imports no coach."""

from __future__ import annotations

from .text import padded, wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..game.alphabet import Alphabet
    from .text import Line

    Move = Any  # as in coach/review.py
    Strategy = Any  # as in coach/strategy.py

BAR_CELLS = 5  # on each side of the axis
BAR_GUESSES = 1.0  # what fills one side
NOTABLE = 0.05


def advice(strategy: Strategy, alphabet: Alphabet) -> str:
    """Return a sentence or two on the best guess."""
    guess = alphabet.upper(strategy.guess)
    if strategy.candidates == 1:
        return f"It can only be {guess}."
    lead = "Best guess" if strategy.proven else "Best found"
    if strategy.lost:
        wins = f"{strategy.candidates - strategy.lost} of {strategy.candidates}"
        no_promise = "No guess can promise a win" if strategy.proven else "No sure win is known yet"
        return f"{lead}: {guess}. {no_promise}; this wins for {wins}."
    return f"{lead}: {guess}, for {figure(strategy.mean, strategy.proven)} more guesses on average."


def figure(value: float, proven: bool, sign: str = "") -> str:
    """Return a number of guesses. An estimate has a tilde before it."""
    text = f"{abs(value):.2f}"
    signed = text if not sign or text == "0.00" else ("-" if value < 0 else "+") + text
    return signed if proven else "~" + signed


def table(moves: list[Move], alphabet: Alphabet, block: str = "▇") -> list[Line]:
    """Return the review for a wide screen: a line for each move."""
    width = max(5, len(moves[0].guess)) + 2
    head = (
        padded("guess", width) + f"{'words left':>13}{'yours':>7}{'best':>7} " + padded("", width)
    )
    lines: list[Line] = [[(head + padded(" skill", 13) + "  luck", "muted")]]
    for move in moves:
        line = [
            (padded(alphabet.upper(move.guess), width), "strong"),
            (f"{move.before:>6} > {move.after:<4}", "plain"),
            _cell(move.yours, move.yours_proven, 7),
            _cell(move.best, move.best_proven, 7),
            (" " + padded(alphabet.upper(move.best_guess), width), "plain"),
            _cell(move.skill, move.yours_proven and move.best_proven, 6, "+"),
        ]
        line += _bar(move.skill, block)[:2]
        lines.append(line + [_cell(move.luck, move.luck_proven, 7, "+")] + _bar(move.luck, block))
        lines += _risk(move)
    return lines


def panel(moves: list[Move], alphabet: Alphabet, width: int) -> list[Line]:
    """Return the review for a narrow pane: the turning point, then a few lines for each move."""
    lines: list[Line] = [[(it, "plain")] for it in wrapped(turning_point(moves, alphabet), width)]
    for move in moves:
        both_proven = move.yours_proven and move.best_proven
        lines += [
            [],
            [
                (alphabet.upper(move.guess), "strong"),
                (f"  {move.before} > {move.after} left", "plain"),
            ],
            [("yours", "muted"), _cell(move.yours, move.yours_proven, 7)]
            + [
                (" " + alphabet.upper(move.best_guess), "muted"),
                _cell(move.best, move.best_proven, 6),
            ],
            [("skill", "muted"), _cell(move.skill, both_proven, 7, "+")] + _bar(move.skill, "▇"),
            [("luck ", "muted"), _cell(move.luck, move.luck_proven, 7, "+")] + _bar(move.luck, "▇"),
        ] + _risk(move)
    return lines + [[], [("In guesses; ~ is an estimate.", "muted")]]


def turning_point(moves: list[Move], alphabet: Alphabet) -> str:
    """Return a sentence on the move that mattered most."""
    numbered = list(enumerate(moves, 1))
    number, move = max(
        numbered, key=lambda it: (it[1].risk > 0, max(-it[1].skill, abs(it[1].luck)), -it[0])
    )
    guess, best = alphabet.upper(move.guess), alphabet.upper(move.best_guess)
    lead = f"The turning point was guess {number}:"
    if move.risk > 0:
        words = f"{move.risk} of the {move.before} words left"
        return f"{lead} {guess} could not win for {words}, where {best} could."
    if max(-move.skill, abs(move.luck)) < NOTABLE:
        return "There was no turning point: the game went as expected."
    if -move.skill >= abs(move.luck):
        cost = figure(move.skill, move.yours_proven and move.best_proven)
        return f"{lead} {guess} cost {cost} guesses against {best}."
    if move.yours == 1 and move.before > 1:
        outcome = "won" if move.luck > 0 else "lost"
        return f"{lead} {guess} {outcome} a last pick among {move.before} words."
    fortune = "lucky, and saved" if move.luck > 0 else "unlucky, and cost"
    return f"{lead} {guess} was {fortune} {figure(move.luck, move.luck_proven)} guesses."


def _risk(move: Move) -> list[Line]:
    """Return a warning for a move that gave up wins, which the counts of guesses do not show."""
    return [[(f"  gave up {move.risk} of {move.before} wins", "refusal")]] if move.risk else []


def _cell(value: float, proven: bool, width: int, sign: str = "") -> tuple[str, str]:
    text = figure(value, proven, sign)
    return " " * (width - len(text)) + text, "plain" if proven else "muted"


def _bar(value: float, block: str) -> Line:
    """Return a bar to the left of an axis for a loss, or to its right for a gain."""
    cells = min(BAR_CELLS, round(abs(value) / BAR_GUESSES * BAR_CELLS + 0.25))
    left, right = (cells, 0) if value < 0 else (0, cells)
    loss = " " * (1 + BAR_CELLS - left) + block * left
    return [(loss, "refusal"), ("|", "muted"), (block * right, "correct-glass")]
