"""What the line and JSON hosts share: a line of input, and a move that is saved."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.game.clues import Row
    from ...core.session.midend import Games
    from ...core.session.session import Session

MAX_LINE = 65536


def read_line() -> str | None:
    """Return the next line of stdin, trimmed, or None at the end. A huge line is cut short."""
    line = rest = sys.stdin.readline(MAX_LINE)
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(MAX_LINE) if len(rest) == MAX_LINE else ""
    return line.removeprefix("\ufeff").strip() if line else None


def take_turn(games: Games, session: Session, action: str, text: str = "") -> None:
    """Make a move and keep it, or raise InvalidGuess. Other windows' moves may come in with it."""
    session.play(action, text)
    try:
        games.save(session, session.rebase)
    finally:
        report_notices(games)


def unshown_rows(session: Session, shown: list[Row]) -> list[tuple[int, Row]]:
    """Return the turns and rows that differ from those shown, and bring `shown` up to date."""
    rows = session.game.rows
    same = 0
    while same < min(len(rows), len(shown)) and rows[same] == shown[same]:
        same += 1
    shown[:] = rows
    return list(enumerate(rows[same:], same + 1))


def report_notices(games: Games) -> None:
    """Say on stderr whatever has gone wrong with saving."""
    for notice in games.notices():
        print(notice, file=sys.stderr, flush=True)
