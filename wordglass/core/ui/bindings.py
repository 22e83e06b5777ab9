"""Which command each key gives. A table goes by context, and then by a key's name or character."""

from ..types import Command, Key, Keys
from . import commands as c

OTHER = "other"  # any key that is not named

ANYWHERE = {
    "ctrl-c": (c.INTERRUPT,),
    "ctrl-d": (c.QUIT,),
    "ctrl-l": (c.REDRAW,),
    "ctrl-z": (c.SUSPEND,),
    "focus": (c.REFRESH,),
}
ON_THE_BOARD = {"?": (c.SHOW, c.HELP), "tab": (c.SHOW, c.SETTINGS), ">": (c.NEXT,)}
IN_A_GAME = {
    "text": (c.TYPE,),
    "paste": (c.PASTE,),
    "backspace": (c.ERASE,),
    "ctrl-u": (c.CLEAR,),
    "ctrl-w": (c.CLEAR,),
    "enter": (c.SUBMIT,),
    "!": (c.SHOW, c.SURRENDER),
}
AFTER_A_GAME = {
    "n": (c.NEXT,),
    "c": (c.COPY,),
    "r": (c.SHOW, c.REVIEW),
    "s": (c.SHOW, c.STATS),
    "q": (c.QUIT,),
}
IN_A_PANEL = {
    "up": (c.SCROLL, -1),
    "down": (c.SCROLL, 1),
    "tab": (c.SHOW, c.SETTINGS),
    OTHER: (c.CLOSE,),
}
IN_SETTINGS = {
    "up": (c.SELECT, -1),
    "down": (c.SELECT, 1),
    "left": (c.CYCLE, -1),
    "right": (c.CYCLE, 1),
    "enter": (c.CYCLE, 1),
    " ": (c.CYCLE, 1),
    "tab": (c.CLOSE,),
    "escape": (c.CLOSE,),
    "q": (c.CLOSE,),
    "?": (c.SHOW, c.HELP),
}
# It is left out while the last row is being revealed, so a double Enter sweeps nothing away.
ONWARDS = {"enter": (c.NEXT,)}
# The rest of a word gives no commands, and its Enter only acknowledges the news.
REST_OF_A_WORD = {"text": (c.REFRESH,), "backspace": (c.REFRESH,)}

TERMINAL: dict[str, list[Keys]] = {
    c.PLAYING: [ANYWHERE, ON_THE_BOARD, IN_A_GAME, {"/": (c.HINT,)}],
    c.ENDING: [ANYWHERE, ON_THE_BOARD, AFTER_A_GAME],
    c.CUT_SHORT: [ANYWHERE, REST_OF_A_WORD],
    c.FINISHED: [ANYWHERE, ON_THE_BOARD, AFTER_A_GAME, ONWARDS],
    c.SETTINGS: [ANYWHERE, IN_SETTINGS],
    c.SURRENDER: [ANYWHERE, IN_A_PANEL, {"y": (c.GIVE_UP,)}],
    OTHER: [ANYWHERE, IN_A_PANEL],
}
# A page has buttons for the terminal's one-letter commands, and its dialogs take their own keys.
PAGE: dict[str, list[Keys]] = {
    c.ENDING: [ON_THE_BOARD],
    c.CUT_SHORT: [REST_OF_A_WORD],
    c.FINISHED: [ON_THE_BOARD, ONWARDS],
    OTHER: [ON_THE_BOARD, IN_A_GAME],
}


def command_for(key: Key, context: str, table: dict[str, list[Keys]]) -> Command:
    """Return the command that a key gives."""
    name, text = key
    for wanted in (text.lower() if name == "text" else "", name, OTHER):
        for keys in table.get(context) or table[OTHER]:
            if wanted in keys:
                return keys[wanted] + (text,) if wanted in ("text", "paste") else keys[wanted]
    return (c.DISMISS,)
