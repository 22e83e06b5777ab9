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
ON_THE_BOARD = {
    "escape": (c.SHOW, c.MENU),
    "?": (c.SHOW, c.HELP),
    "tab": (c.SHOW, c.SETTINGS),
    ">": (c.NEXT,),
    "paste": (c.PASTE,),
}
IN_A_GAME = {
    "text": (c.TYPE,),
    "backspace": (c.ERASE,),
    "ctrl-u": (c.CLEAR,),
    "ctrl-w": (c.CLEAR,),
    "enter": (c.SUBMIT,),
}
WHEN_STUCK = {"/": (c.HINT,), "!": (c.SHOW, c.SURRENDER)}
AFTER_A_GAME = {
    "n": (c.NEXT,),
    "m": (c.SHOW, c.MENU),
    "c": (c.COPY,),
    "r": (c.SHOW, c.REVIEW),
    "s": (c.SHOW, c.STATS),
    "q": (c.QUIT,),
}
IN_TEXT = {
    "up": (c.SCROLL, -1),
    "down": (c.SCROLL, 1),
    "page-up": (c.SCROLL, -10),
    "page-down": (c.SCROLL, 10),
    "tab": (c.SHOW, c.SETTINGS),
    OTHER: (c.BACK,),
}
SIDEWAYS = {"left": (c.CYCLE, -1), "right": (c.CYCLE, 1)}
IN_A_LIST = {
    "up": (c.SELECT, -1),
    "down": (c.SELECT, 1),
    "page-up": (c.LEAP, -1),
    "page-down": (c.LEAP, 1),
    "enter": (c.PICK,),
    "escape": (c.BACK,),
}
IN_A_MENU = {"text": (c.WRITE,), "tab": (c.SHOW, c.SETTINGS)}
IN_THE_ARCHIVE = {"<": (c.LEAP, -1), ">": (c.LEAP, 1), "q": (c.BACK,)}
IN_HISTORY = {"c": (c.PICK_AND, c.COPY), "r": (c.PICK_AND, c.SHOW, c.REVIEW), "q": (c.BACK,)}
IN_A_QUIZ = {"enter": (c.PICK,), "c": (c.PICK,), "a": (c.CYCLE, 1), "q": (c.QUIT,)}
IN_A_FORM = {
    "text": (c.WRITE,),
    "paste": (c.WRITE,),
    "backspace": (c.RUB_OUT, 1),
    "ctrl-u": (c.RUB_OUT, 9999),
    "ctrl-w": (c.RUB_OUT, 9999),
}
IN_SETTINGS = {
    "enter": (c.CYCLE, 1),
    " ": (c.CYCLE, 1),
    "tab": (c.CLOSE,),
    "q": (c.BACK,),
    "?": (c.SHOW, c.HELP),
}
# It is left out while the last row is being revealed, so a double Enter sweeps nothing away.
ONWARDS = {"enter": (c.NEXT,)}
# The rest of a word gives no commands, and its Enter only acknowledges the news.
REST_OF_A_WORD = {"text": (c.REFRESH,), "backspace": (c.REFRESH,)}

TERMINAL: dict[str, list[Keys]] = {
    c.PLAYING: [ANYWHERE, ON_THE_BOARD, IN_A_GAME, WHEN_STUCK],
    c.ENDING: [ANYWHERE, ON_THE_BOARD, AFTER_A_GAME],
    c.CUT_SHORT: [ANYWHERE, REST_OF_A_WORD],
    c.FINISHED: [ANYWHERE, ON_THE_BOARD, AFTER_A_GAME, ONWARDS],
    c.MENU: [ANYWHERE, IN_A_LIST, IN_A_MENU],
    c.LENGTHS: [ANYWHERE, IN_A_LIST, IN_A_MENU],
    c.LANGUAGES: [ANYWHERE, IN_A_LIST, IN_A_MENU],
    c.QUIZ: [ANYWHERE, IN_TEXT, IN_A_QUIZ],
    c.ARCHIVE: [ANYWHERE, IN_A_LIST, SIDEWAYS, IN_THE_ARCHIVE],
    c.HISTORY: [ANYWHERE, IN_A_LIST, IN_HISTORY],
    c.OPEN_CHALLENGE: [ANYWHERE, IN_A_FORM, IN_A_LIST],
    c.MAKE_CHALLENGE: [ANYWHERE, IN_A_FORM, IN_A_LIST, SIDEWAYS],
    c.RULES: [ANYWHERE, IN_SETTINGS, IN_A_LIST, SIDEWAYS],
    c.SETTINGS: [ANYWHERE, IN_SETTINGS, IN_A_LIST, SIDEWAYS],
    c.STATS: [ANYWHERE, IN_TEXT, SIDEWAYS],
    c.REVIEW: [ANYWHERE, IN_TEXT, {"f": (c.CYCLE, 1)}],
    c.SURRENDER: [ANYWHERE, IN_TEXT, {"y": (c.GIVE_UP,)}],
    OTHER: [ANYWHERE, IN_TEXT],
}
TOO_SMALL: dict[str, list[Keys]] = {OTHER: [ANYWHERE]}  # What cannot be seen must cost no turn.
BOARD_ONLY: dict[str, list[Keys]] = {
    c.PLAYING: [IN_A_GAME, {"paste": (c.PASTE,)}],
    OTHER: [ONWARDS],
}
# A page has buttons for the terminal's one-letter commands, and its dialogs take their own keys.
PAGE: dict[str, list[Keys]] = {
    c.ENDING: [ON_THE_BOARD],
    c.CUT_SHORT: [REST_OF_A_WORD],
    c.FINISHED: [ON_THE_BOARD, ONWARDS],
    OTHER: [ON_THE_BOARD, IN_A_GAME, WHEN_STUCK],
}


SPELLING = (c.PLAYING, c.CUT_SHORT, c.OPEN_CHALLENGE, c.MAKE_CHALLENGE)  # Here a letter is text.


def command_for(key: Key, context: str, table: dict[str, list[Keys]]) -> Command:
    """Return the command that a key gives."""
    name, text = key
    for wanted in (text.lower() if name == "text" else "", name, OTHER):
        for keys in table.get(context) or table[OTHER]:
            if wanted in keys:
                return keys[wanted] + (text,) if wanted in ("text", "paste") else keys[wanted]
    return (c.DISMISS,)
