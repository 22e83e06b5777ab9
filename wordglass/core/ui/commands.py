"""All that can be asked of the interface. A command is a tuple: a name, then its arguments.

types/commands.py gives the type of each.
"""

from ..types import Command, Effect, Final, Request

# The row that is being typed.
TYPE: Final = "type"  # a character
PASTE: Final = "paste"  # a text
ERASE: Final = "erase"
CLEAR: Final = "clear"
SUBMIT: Final = "submit"

# The game.
GUESS: Final = "guess"  # a whole word, with its marks where the player gives those
HINT: Final = "hint"
GIVE_UP: Final = "give_up"
TAKE_BACK: Final = "take_back"  # the last row of a game played elsewhere
SHARE: Final = "share"  # comes out as COPY
OPEN: Final = "open"  # a request to the mid end
OPEN_AND: Final = "open_and"  # the same, and a command to follow if the game opens
NEXT: Final = "next"  # takes up the mid end's offer
SPEAK: Final = "speak"  # a language's code
ACCEPT: Final = "accept"  # the language on offer
DECLINE: Final = "decline"  # the same, for good

# Which screen is open.
SHOW: Final = "show"  # its name
BACK: Final = "back"  # to the menu if the screen was opened from there, or else to the board
CLOSE: Final = "close"
SCROLL: Final = "scroll"  # by so many lines or boards, and up to a limit that the display fills in

# These go to the open screen: see screens/base.py.
SELECT: Final = "select"  # so many rows down
CYCLE: Final = "cycle"  # so many steps sideways
LEAP: Final = "leap"  # so many pages on
POINT: Final = "point"  # to the entry with this index
PICK: Final = "pick"  # what is under the cursor
TAP: Final = "tap"  # POINT, and then PICK
WRITE: Final = "write"  # a text
RUB_OUT: Final = "rub_out"  # so many characters
SET: Final = "set"  # a field's name, and its value

DISMISS: Final = "dismiss"  # only what every command does: ends the reveal and clears the message
REFRESH: Final = "refresh"  # only takes in a new date and what was saved elsewhere

# Effects are commands that come back out, for the host to perform.
COPY: Final = "copy"  # a text
ASK: Final = "ask"  # a request for the coach
BROWSE: Final = "browse"  # what only a browser can do: "print" or "make-quiz"
REDRAW: Final = "redraw"
SUSPEND: Final = "suspend"
QUIT: Final = "quit"
INTERRUPT: Final = "interrupt"

# How the board stands, which decides the command that each key gives.
PLAYING, ENDING, CUT_SHORT, FINISHED = "playing", "ending", "cut short", "finished"


def opening(request: Request) -> Command:
    """Return OPEN with a request. mypy cannot check one that is written inside a tuple."""
    return OPEN, request


def effect_in(command: Command) -> Effect | None:
    """Return the command if it is an effect."""
    if command[0] == COPY or command[0] == ASK or command[0] == BROWSE:
        return command
    if command[0] == REDRAW or command[0] == SUSPEND:
        return (command[0],)
    return (command[0],) if command[0] == QUIT or command[0] == INTERRUPT else None
