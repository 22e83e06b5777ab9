"""The functions that the inspector knows by name. After renaming one, change it here.

A name that is out of date breaks nothing: that function is narrated plainly, and has no panel.
tests/core/tracing/test_drift.py says which it is.
"""

# From bytes to the input buffer
FEED = "Decoder.feed"
LAPSE = "Decoder.lapse"
DECODING = (FEED, "Decoder._step", "Decoder._plain")
PRESS = "Display.press"
RUN = "App.run"
TYPE = "App._type"
CARRY_OUT = "App._carry_out"
ERASE = "App._erase"
SUBMIT = "App._submit"
GUESS = "App._guess"
SAY = "App._say"
NEXT = "App._next"
OPEN = "App._open"

# From the buffer to the marks
MOVE = "MidEnd.move"
PLAY = "MidEnd._play"
CHECK = "Classic.check"
SPELLED = "spelled"
CHECK_UNLISTED = "Classic.check_unlisted"
CHECK_LENGTH = "check_length"
CHECK_LETTERS = "check_letters"
CHECK_HARD = "check_hard"
CHECK_STRICT = "check_strict"
FIND = "Dictionary.find"
SLOT_OF = "slot_of"
ENTER = "Classic.enter"
SCORE = "score"
VERDICT = "verdict"
REPEAT_WARNING = "repeat_warning"

# From the marks to the terminal
RENDER = "Display.render"
BOARD = "_board"
DIFF = "diff"

# The lessons' mistakes
ONE_PASS = "score_in_one_pass"
FORGETTING_GREENS = "score_forgetting_greens"
FIND_BY_SLOT = "find_by_slot"

# The input buffer, as each function that has it in reach spells it; and the secret, as CHECK does.
TYPED = "self.typed"
BUFFERS = dict.fromkeys((RUN, CARRY_OUT, TYPE, ERASE, SUBMIT), TYPED)
BUFFERS[PRESS] = "self.app.typed"
SECRET = "self.answer"

# The attributes that are recorded beside a function's locals.
WATCHES = {name: [buffer] for name, buffer in BUFFERS.items()}
WATCHES.update({name: ["self.state", "self.pending"] for name in DECODING})
WATCHES[CHECK] = [SECRET]
