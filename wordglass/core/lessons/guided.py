"""The guided lessons: a few steps of a game each, with questions to answer before they run.

A part opens `at` a step, and may go on `to` a later one. If it has `choices`, that step answers it.
Its `right` choice is read there from the recording, so no lesson can say what the code did not do.
All its texts are templates for `Moment.fill`.

The timeline stays within the steps that a part's text is about. They begin where the part before
it ended, if that was in the same key. A part at a key's end sums it up, and has all of it.

A step is a key's number, a function, how a statement of it begins, and which time it runs.
"""

from ..tracing import names
from ..tracing.moment import Moment, unless_drifted
from ..tracing.narrator import lines_of, sentence, stops
from ..tracing.playback import Playback
from ..types import Data

MARKS = ["0, grey", "1, yellow", "2, green"]
MARK = "{the mark}, {the colour}"
END = (names.RENDER, "return", -1)

LESSONS: list[Data] = [
    {
        "name": "buffer",
        "title": "A key's way into the buffer",
        "about": "From a byte on the wire to a letter in the row.",
        "secret": "erase",
        "keys": "sP4\x7f",
        "parts": [
            {
                "at": (0, names.FEED, "def", 0),
                "text": "You have pressed S, and the game is hearing of it in slow motion. "
                "The highlighted line is the one that has just run.",
                "to": (0, names.PRESS, "command =", 0),
            },
            {
                "at": (0, names.PRESS, "command =", 0),
                "text": "The byte has become a key. Which command will the table give for it?",
                "choices": ["'submit'", "'type'", "'erase'"],
                "to": (0, names.PRESS, "return", 0),
                "right": "{the command}",
                "because": "While a game is on, any character means: type it.",
            },
            {
                "at": (1, names.TYPE, "typed = self.typed +", 0),
                "text": "Next comes P, with Shift held down. What will the buffer hold?",
                "choices": ["'s'", "'sP'", "'sp'"],
                "to": (1, names.TYPE, "self.typed =", 0),
                "right": "{self.typed}",
                "because": "Case is dropped at the door, so no later code has to think of it.",
            },
            {
                "at": (2, names.TYPE, "typed = self.typed +", 0),
                "text": "Now a slip of the finger: 4. What will the buffer hold?",
                "choices": ["'sp'", "'sp4'", "nothing"],
                "to": (2, names.TYPE, "self._say", 0),
                "right": "{self.typed}",
                "because": "Only the copy had the 4, so there is nothing to undo.",
            },
            {
                "at": (3, names.FEED, "def", 0),
                "text": "Backspace is only a byte too. What will the buffer hold after this one?",
                "choices": ["'sp'", "'sp\\x7f'", "'s'"],
                "to": (3, names.ERASE, "self.typed =", 0),
                "right": "{self.typed}",
                "because": "The terminal erases nothing by itself: the program has to.",
            },
            {
                "at": (3,) + END,
                "text": "That is the game loop, once for every key: read bytes, decode a key, "
                "run its command, draw.",
            },
        ],
    },
    {
        "name": "hash",
        "title": "The hash lookup",
        "about": "How to find one word among thousands without searching.",
        "secret": "erase",
        "keys": "phage\riihot\r",
        "parts": [
            {
                "at": (5, names.FIND, "slot =", 0),
                "text": "Is PHAGE a word? Reading the whole list would be slow, so the game "
                "works out from the letters where to look.",
                "to": (5, names.SLOT_OF, "total +=", 0),
            },
            {
                "at": (5, names.SLOT_OF, "code =", 1),
                "text": "A letter's code is multiplied by 26 once for each place before it. "
                "The code of {letter} is {code}, at place {place}. What is its term?",
                "choices": ["104", "2704", "70304"],
                "to": (5, names.SLOT_OF, "term:", 1),
                "right": "{term}",
                "because": "Without the powers, every anagram would get the same sum.",
            },
            {
                "at": (5, names.SLOT_OF, "return", 0),
                "text": "Such numbers grow fast, so only remainders are kept: mod is the remainder "
                "of a division. The last one is the word's slot.",
            },
            {
                "at": (5, names.FIND, "for entry", 0),
                "text": "The slot picks one bucket, with {the entries} entries. A word is compared "
                "only if its slot matches too. How many words will be compared?",
                "choices": ["{the comparisons}", "all of them", "thousands"],
                "to": (5, names.FIND, "return entry", 0),
                "right": "{the comparisons}",
                "because": "A shared slot is rare, and the other buckets are never opened.",
            },
            {
                "at": (11, names.FIND, "occupant =", 0),
                "text": "Now {WORD}, which is nonsense. But its slot, {slot}, is in the table! "
                "Will it be found?",
                "choices": ["yes", "no"],
                "to": (11, names.FIND, "if occupant", 0),
                "right": "{yes or no}",
                "because": "This is a collision, and the reason why the words are compared too.",
            },
            {
                "at": (11,) + END,
                "text": "A hash says where to look, and only a comparison says what is there.",
            },
        ],
        "mistake": {"mistake": "slot"},
        "link": {"text": "Hash bench", "address": "hashes.html"},
    },
    {
        "name": "passes",
        "title": "The two passes",
        "about": "Why SPEED gets its marks against ERASE.",
        "secret": "erase",
        "keys": "speed\rgeese\r",
        "parts": [
            {
                "at": (5, names.SCORE, "unspent:", 0),
                "text": "The secret is {ANSWER} and the guess is {GUESS}. Think of the secret's "
                "letters as coins. How many E's are there to spend?",
                "choices": ["1", "2", "3"],
                "to": (5, names.SCORE, "unspent[letter] =", 4),
                "right": "{the count}",
                "because": "Each green or yellow costs one coin of its own letter.",
            },
            {
                "at": (5, names.SCORE, "for place", 0),
                "text": "Greens are paid first. How many letters of {GUESS} will turn green?",
                "choices": ["0", "1", "2"],
                "to": (5, names.SCORE, "for place", 5),
                "right": "{the greens}",
                "because": "Compare the two words place by place: no pair is alike.",
            },
            {
                "at": (5, names.SCORE, "for place", 6),
                "text": "{LETTER} is not in its place. Which mark will it get?",
                "choices": MARKS,
                "to": (5, names.SCORE, "unspent[letter] -=", 0),
                "right": MARK,
                "because": "There was one {LETTER} to pay for it, and now that coin is spent.",
            },
            {
                "at": (5, names.SCORE, "for place", 9),
                "text": "P had no coin, and the first E has spent one. What will the second E get?",
                "choices": MARKS,
                "to": (5, names.SCORE, "unspent[letter] -=", 2),
                "right": MARK,
                "because": "{ANSWER} has two E's, so there was a coin for this one too.",
            },
            {
                "at": (5, names.SCORE, "return", 0),
                "text": "D has no coin either. That is why {GUESS} gets {the marks}: a yellow for "
                "each letter that found a coin.",
            },
            {
                "at": (11, names.SCORE, "for place", 8),
                "text": "A new guess, {GUESS}, has three E's. What will the middle one get?",
                "choices": MARKS,
                "to": (11, names.SCORE, "if marks", 2),
                "right": MARK,
                "because": "The green E was paid first, and then the first E took the last coin.",
            },
            {
                "at": (11, names.SCORE, "return", 0),
                "text": "So greens go first, or a yellow on the left could spend the coin that "
                "they need. A scorer that never counted coins would wrongly colour all three E's.",
            },
        ],
        "mistake": {"mistake": "one-pass", "answer": "erase", "guess": "geese"},
    },
    {
        "name": "ansi",
        "title": "Marks into ANSI",
        "about": "How 0, 1 and 2 become colours on a terminal.",
        "secret": "erase",
        "keys": "speed\r",
        "parts": [
            {
                "at": (5, names.BOARD, "grid =", 0),
                "text": "SPEED has its marks, but a terminal takes only bytes. Some are text, and "
                "some are orders: ANSI escape sequences, which begin with \\x1b[.",
                "to": (5, names.DIFF, "for y", 0),
            },
            {
                "at": (5, names.DIFF, "for x", 0),
                "text": "The first changed cell is on line {the line}, in column {the column}. "
                "Which sequence will move the cursor there?",
                "choices": ["\\x1b[11;3H", "\\x1b[3;11H", "\\x1b[2J"],
                "to": (5, names.DIFF, "out.append(f", 0),
                "right": "{the sequence}",
                "because": "The line comes first, then the column, and H means move.",
            },
            {
                "at": (5, names.DIFF, "out.append(f", 0),
                "text": "S is to be yellow. What is sent next?",
                "choices": ["a style", "text"],
                "to": (5, names.DIFF, "out.append(pen)", 0),
                "right": "{the last piece}",
                "because": "A style colours what comes after it. Its numbers are amounts of red, "
                "green and blue.",
            },
            {
                "at": (5, names.DIFF, "out.append(f", 3),
                "text": "The cursor has moved to the second E, yellow like the one before. "
                "Will the style be sent again?",
                "choices": ["yes", "no"],
                "to": (5, names.DIFF, "if style", 9),
                "right": "{yes or no}",
                "because": "The terminal remembers it, which saves bytes.",
            },
            {
                "at": (5,) + END,
                "text": "Moves, styles and text, in one write: that is all it takes to draw a "
                "game in a terminal.",
            },
        ],
    },
]


def part_of(lesson: Data, number: int, playback: Playback) -> Data:
    """Return a part of a lesson, whose game has been played, with the `stops` of its timeline."""
    parts = lesson["parts"]
    part = _fitted(parts[number], playback)
    run = playback.run(part["key"])
    first, step, last = part["step"], part["step"], part["last"]
    if step == run.length - 1:
        first = 0
    elif number and parts[number - 1]["at"][0] == part["key"]:
        first = min(_fitted(parts[number - 1], playback)["last"], step)
    between = [stop for stop in stops(run) if first < stop < last]
    return dict(part, stops=sorted(set(between + [first, step, last])))


def _fitted(part: Data, playback: Playback) -> Data:
    """A part that no longer fits the code asks nothing, and narrates a step of its key."""
    written: Data | None = unless_drifted(written_part, part, playback)
    if written:
        return written
    key = part["at"][0]
    now = unless_drifted(_moment, playback, *part["at"]) or Moment(playback.run(key), 0)
    return {"key": key, "step": now.step, "last": now.step, "text": sentence(now)}


def written_part(part: Data, playback: Playback) -> Data:
    """Return a part with its steps found and its texts filled in, or raise one of DRIFT."""
    now = _moment(playback, *part["at"])
    then = _moment(playback, *part["to"]) if "to" in part else now
    text = now.fill(part["text"])
    filled = {"key": part["at"][0], "step": now.step, "last": then.step, "text": text}
    if "choices" in part:
        choices, right = [then.fill(choice) for choice in part["choices"]], then.fill(part["right"])
        if right not in choices:
            raise LookupError(f"the answer, {right}, is not among the choices")
        because = then.fill(part["because"])
        filled["question"] = {"choices": choices, "right": right, "because": because}
    return filled


def _moment(playback: Playback, key: int, name: str, statement: str, time: int) -> Moment:
    run = playback.run(key)
    for call in run.calls_of(name)[-1:]:
        lines = lines_of(run.functions[call.function], statement)
        steps = [step for step in run.steps_of(call) if run.recording.lines[step] in lines]
        if steps and time < len(steps):
            return Moment(run, steps[time])
    raise LookupError(f"{name} does not run '{statement}' as often as the lesson expects")
