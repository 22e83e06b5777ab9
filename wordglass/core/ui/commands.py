"""All that can be asked of the interface. A command is a tuple: a name, then its arguments."""

TYPE = "type"  # a character
PASTE = "paste"  # a text
ERASE = "erase"
CLEAR = "clear"
SUBMIT = "submit"
HINT = "hint"
GIVE_UP = "give_up"
OPEN = "open"  # a request to the mid end
NEXT = "next"  # takes up the mid end's offer
SHOW = "show"  # a panel
BACK = "back"  # to the menu if the panel was opened from there, or else to the board
CLOSE = "close"
SCROLL = "scroll"  # by so many lines, and up to a limit that the screen adds
CHOOSE = "choose"  # a setting's name, and a choice
SPEAK = "speak"  # a language's code
PICK_AND = "pick_and"  # opens the finished game under the cursor, and then runs a command
RESTORE = "restore"  # a `draft` from an earlier run
DISMISS = "dismiss"  # only what every command does: ends the reveal and clears the message
REFRESH = "refresh"  # the player is looking again; it does not even do that

# These go to the open panel: see panels/panel.py.
SELECT, CYCLE, LEAP, WRITE, RUB_OUT, PICK = "select", "cycle", "leap", "write", "rub_out", "pick"

# Effects are commands that come back out, for the host to perform.
COPY = "copy"  # the result, or else a challenge's code or a text; it comes out with the text
ASK = "ask"  # comes out with a request for the coach
REDRAW = "redraw"
SUSPEND = "suspend"
QUIT = "quit"
INTERRUPT = "interrupt"

# A host's replies are events, like the mid end's.
TICK = "tick"  # `wait_ms` has passed
REVEALED = "revealed"  # a host that animates a row by itself has done so
COUNTED = "counted"  # `totals` and `meaning`, once the app `wants_stats`
DELAYED = "delayed"  # `why` the coach has not begun, or "" once it has
ANSWERED = "answered"  # the coach's `reply` to a `request`

# Panels, which are also contexts for key bindings, and the other contexts.
MENU, ARCHIVE, LENGTHS, RULES, HISTORY = "menu", "archive", "lengths", "rules", "history"
LANGUAGES, QUIZ = "languages", "quiz"
OPEN_CHALLENGE, MAKE_CHALLENGE = "open-challenge", "make-challenge"
HELP, SETTINGS, STATS, SURRENDER, REVIEW = "help", "settings", "stats", "surrender", "review"
PLAYING, ENDING, CUT_SHORT, FINISHED = "playing", "ending", "cut short", "finished"
