"""All that can be asked of the interface. A command is a tuple: a name, then its arguments."""

TYPE = "type"  # a character
PASTE = "paste"  # a text
ERASE = "erase"
CLEAR = "clear"
SUBMIT = "submit"
HINT = "hint"
GIVE_UP = "give_up"
OPEN = "open"  # a request to the mid end; it raises ValueError if there is no such game
NEXT = "next"  # takes up the mid end's offer
SHOW = "show"  # a panel
CLOSE = "close"
SCROLL = "scroll"  # by so many lines, and up to a limit that the screen adds
SELECT = "select"  # the setting so many rows on
CYCLE = "cycle"  # the selected setting, by so many choices
CHOOSE = "choose"  # a setting's name, and a choice
DISMISS = "dismiss"  # only what every command does: ends the reveal and clears the message
REFRESH = "refresh"  # the player is looking again; it does not even do that

# Effects are commands that come back out, for the host to perform.
COPY = "copy"  # comes out with the share text
ASK = "ask"  # comes out with a request for the coach
REDRAW = "redraw"
SUSPEND = "suspend"
QUIT = "quit"
INTERRUPT = "interrupt"

# A host's replies are events, like the mid end's.
TICK = "tick"  # `wait_ms` has passed
REVEALED = "revealed"  # a host that animates a row by itself has done so
COUNTED = "counted"  # `totals`, once the app `wants_stats`
ANSWERED = "answered"  # the coach's `reply` to a `request`

# Panels, which are also contexts for key bindings, and the other contexts.
HELP, SETTINGS, STATS, SURRENDER, REVIEW = "help", "settings", "stats", "surrender", "review"
PLAYING, ENDING, CUT_SHORT, FINISHED = "playing", "ending", "cut short", "finished"
