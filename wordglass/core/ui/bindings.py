"""Which command each key gives on the board. A screen has keys of its own.

A table goes by a key's name or by its character. Name to the player only a character that every
language's keyboard has: a Russian one has no < or >.
"""

from ..types import Command, Key, Keys
from . import commands as c
from . import front_end
from .commands import CUT_SHORT, ENDING, FINISHED, PLAYING

OTHER = "other"  # any key that is not named

ANYWHERE: Keys = {
    "ctrl-c": (c.INTERRUPT,),
    "ctrl-d": (c.QUIT,),
    "ctrl-l": (c.REDRAW,),
    "ctrl-z": (c.SUSPEND,),
    "focus": (c.REFRESH,),
}
ON_THE_BOARD: Keys = {
    "escape": (c.SHOW, "menu"),
    "?": (c.SHOW, "help"),
    "tab": (c.SHOW, "settings"),
    "+": (c.NEXT,),
    ">": (c.NEXT,),
    "paste": (c.PASTE, ""),
    "up": (c.TAKE_BACK,),
}
IN_A_GAME: Keys = {
    "text": (c.TYPE, ""),
    "paste": (c.PASTE, ""),
    "backspace": (c.ERASE,),
    "ctrl-u": (c.CLEAR,),
    "ctrl-w": (c.CLEAR,),
    "enter": (c.SUBMIT,),
}
WHEN_STUCK: Keys = {"/": (c.HINT,), "!": (c.SHOW, "surrender")}
ALONG_THE_BOARDS: Keys = {"left": (c.SCROLL, -1, 0), "right": (c.SCROLL, 1, 0)}
AFTER_A_GAME: Keys = {
    "n": (c.NEXT,),
    "m": (c.SHOW, "menu"),
    "c": (c.SHARE,),
    "r": (c.SHOW, "review"),
    "s": (c.SHOW, "stats"),
    "q": (c.QUIT,),
}
# It is left out while the last row is being revealed, so a double Enter sweeps nothing away.
ONWARDS: Keys = {"enter": (c.NEXT,)}
# The rest of a word gives no commands, and its Enter only acknowledges the news.
REST_OF_A_WORD: Keys = {"text": (c.REFRESH,), "backspace": (c.REFRESH,)}
# While a language is on offer, these come before the board's own.
INVITED: Keys = {"+": (c.ACCEPT,), "-": (c.DECLINE,)}

# By front end, and then by how the board stands.
TABLES: dict[str, dict[str, list[Keys]]] = {
    front_end.TERMINAL: {
        PLAYING: [ANYWHERE, ON_THE_BOARD, IN_A_GAME, WHEN_STUCK, ALONG_THE_BOARDS],
        ENDING: [ANYWHERE, ON_THE_BOARD, AFTER_A_GAME],
        CUT_SHORT: [ANYWHERE, REST_OF_A_WORD],
        FINISHED: [ANYWHERE, ON_THE_BOARD, AFTER_A_GAME, ONWARDS, ALONG_THE_BOARDS],
    },
    front_end.PAGE: {  # It has buttons for the terminal's one-letter commands.
        PLAYING: [ON_THE_BOARD, IN_A_GAME, WHEN_STUCK],
        ENDING: [ON_THE_BOARD],
        CUT_SHORT: [REST_OF_A_WORD],
        FINISHED: [ON_THE_BOARD, ONWARDS],
    },
    front_end.BOARD: {PLAYING: [IN_A_GAME], ENDING: [ONWARDS], CUT_SHORT: [], FINISHED: [ONWARDS]},
}


def board_tables(name: str, stage: str, invitation: str) -> list[Keys]:
    """Return a front end's tables for the board as it stands."""
    tables = TABLES[name][stage]
    return [INVITED] + tables if invitation and ON_THE_BOARD in tables else tables


def command_for(key: Key, tables: list[Keys]) -> Command:
    """Return the command that a key gives. One that takes a text is given the key's."""
    name, text = key
    for wanted in (text.lower() if name == "text" else "", name, OTHER):
        for keys in tables:
            if wanted in keys:
                command = keys[wanted]
                if command[0] == c.TYPE or command[0] == c.PASTE or command[0] == c.WRITE:
                    return command[0], text
                return command
    return (c.DISMISS,)
