"""What has happened, as plain data: a dict whose "event" is one of these. See types/events.py."""

from ..types import Event, Final

# From the mid end.
OPENED: Final = "opened"  # Another game is on the board. Its rows so far follow, as GUESSED.
GUESSED: Final = "guessed"  # in this window or in another
REFUSED: Final = "refused"  # A `text` cost no turn, for the `reason` that InvalidGuess gives.
HINTED: Final = "hinted"
ENDED: Final = "ended"
CHANGED: Final = "changed"  # The date has turned, or something has been saved.
NEWS: Final = "news"
TROUBLE: Final = "trouble"  # It is worth repeating once the screen has gone.

# From the interface.
DECLINED: Final = "declined"  # A command could not be carried out.

# From the host.
TICK: Final = "tick"  # The app's `wait_ms` has passed.
REVEALED: Final = "revealed"  # A host that animates a row by itself has done so.
DRAWN: Final = "drawn"  # The board is on show, so there is time to count a long history.
DELAYED: Final = "delayed"  # The `message` says why the coach has not begun, or is "" once it has.
ANSWERED: Final = "answered"  # With no `reply`, the host has dropped the question.


def news(message: str) -> Event:
    """Return the event that tells the player this."""
    return {"event": NEWS, "message": message}


def trouble(message: str) -> Event:
    """Return the event that tells the player what has gone wrong."""
    return {"event": TROUBLE, "message": message}
