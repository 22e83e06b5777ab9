"""What each line of the story does, and why.

A function has its statements in the order of its source, each known by how it begins. A statement
has a template for `Moment.fill`; or two, for when its block is entered and when it is not; or a
function that picks one. A function whose statements no longer match is narrated plainly.
"""

from ..game.dictionary import BASE, SLOTS, SUM_MODULUS
from ..game.scoring import CORRECT
from ..types import Any
from . import names
from .moment import Moment


def _accepted(now: Moment) -> str:
    find = now.latest(names.FIND)
    if find and find.result is None:
        return "{WORD} is not in the list, but the secret is always accepted, or nobody could win."
    return "{WORD} has passed every check, so it may be played."


def _second_pass(now: Moment) -> str:
    if now.enters_block:
        return "This is no green, but {ANSWER} has {the count} {LETTER} unspent: it earns a yellow."
    if now.variables["marks"][now.variables["place"]] == CORRECT:
        return "{LETTER} is green already, and a green stays green."
    return _none_left(now)


def _none_left(now: Moment) -> str:
    if now.variables["letter"] not in now.variables["answer"]:
        return "{ANSWER} has no {LETTER} at all, so it stays grey."
    return "Every {LETTER} of {ANSWER} is spent already, so this one stays {the colour}."


def _forgetful_pass(now: Moment) -> str:
    if now.enters_block:
        return "{ANSWER} has {the count} {LETTER} unspent, and nothing asks if this one is green."
    if _is_in_place(now):
        return "{LETTER} stays green only by luck: {ANSWER} has no other {LETTER} unspent."
    return _none_left(now)


def _is_in_place(now: Moment) -> bool:
    return bool(now.variables["answer"][now.variables["place"]] == now.variables["letter"])


def _forgetful_yellow(now: Moment) -> str:
    if _is_in_place(now):
        return "The {LETTER} at place {place} was green, and is wrongly overwritten with 1, yellow."
    return "The {LETTER} at place {place} gets mark 1, yellow. By luck it was not green."


def _forgetful_spending(now: Moment) -> str:
    if _is_in_place(now):
        return "That spends a second {LETTER} on the same tile, and leaves {the count}."
    return "That spends one {LETTER} and leaves {the count}."


def _needed(now: Moment) -> str:
    if not now.variables["needed"]:
        return "{GUESS} revealed no {LETTER} in the secret, so {WORD} needs none."
    outcome = "so it is refused." if now.enters_block else "which is enough."
    return "The secret has at least {needed} {LETTER} and {WORD} has {the word's count}, " + outcome


def _term(now: Moment) -> str:
    is_whole = now.variables["term"] == now.variables["code"] * BASE ** now.variables["place"]
    product = "{code} × " + str(BASE) + " to the power {place}"
    if is_whole:
        return product + " is the term, {term}, so that a letter's place matters too."
    return product + f" is too big, so its remainder by {SUM_MODULUS} is the term: " + "{term}."


def _written(now: Moment) -> str:
    if now.variables["character"] == " ":
        return "A space is sent, which wipes its cell and fills it with the background in use."
    return "{character} is sent as plain text, and takes the style in use."


TAKEN = "The next letter of the guess is {LETTER}, at place {place}."
SCORED = ("def", "{GUESS} is scored against {ANSWER}: each letter gets a mark of 0, 1 or 2.")
FORGETFUL_YELLOWS = [
    ("if unspent", _forgetful_pass),
    ("marks[place] = PRESENT", _forgetful_yellow),
    ("unspent[letter] -=", _forgetful_spending),
]
GREYS = ("marks = [", "Every mark starts as 0, grey, and a letter has to earn a better one.")
IN_PLACE = (
    "if letter == answer[place]",
    (
        "{ANSWER} has {LETTER} at place {place} too, so this is a green.",
        "{ANSWER} has {the answer's letter} at place {place}, not {LETTER}, so this is no green.",
    ),
)
GREEN = ("marks[place] = CORRECT", "The {LETTER} at place {place} gets mark 2, green.")
YELLOW = (
    "marks[place] = PRESENT",
    "The {LETTER} at place {place} gets mark 1, yellow: it is in the word, but elsewhere.",
)
SPENT = (
    "unspent[letter] -=",
    "That spends one {LETTER} and leaves {the count}, so that no letter pays for two marks.",
)
MARKED = ("return tuple", "{GUESS} against {ANSWER} is marked {the marks}: {the colours}.")
TALLY_AND_GREENS = [
    GREYS,
    ("unspent:", "Each letter of {ANSWER} can pay for one mark only, so they are counted first."),
    (
        "for letter in answer",
        (
            "The tally takes the next letter of the answer, {LETTER}.",
            "The tally is done: these are the letters that there are to spend.",
        ),
    ),
    ("unspent[letter] =", "One more {LETTER} makes {the count} to spend on the guess."),
    (
        "for place",
        (
            "The first pass looks only for greens, and comes to {LETTER} at place {place}.",
            "The first pass is over: any greens are paid for, so no yellow can take their letters.",
        ),
    ),
    IN_PLACE,
    GREEN,
    SPENT,
    (
        "for place",
        (
            "The second pass gives yellows from the left, and comes to {LETTER} at place {place}.",
            "The second pass is over, and whatever has earned nothing is grey.",
        ),
    ),
]
HASHED = ("slot = slot_of", "A hash turns {WORD} into a number, its slot, so no search is needed.")

SENTENCES: dict[str, list[tuple[str, Any]]] = {
    names.FEED: [
        ("def", "The terminal sends {the bytes}: a program never sees keys, only bytes."),
        ("keys.append", "The decoder reads that as {the key}, so the game need not know bytes."),
    ],
    names.LAPSE: [
        ("was =", "No more bytes follow, so the decoder stops waiting for a longer sequence."),
    ],
    names.PRESS: [
        ("command = ", "What a key does depends on the moment, so a table is asked for {the key}."),
        ("return", "It gives the command {the command}, which a web page could send just as well."),
    ],
    names.TYPE: [
        ("typed = self.typed +", "The text joins a copy of the buffer, {typed}, to be checked."),
        (
            "typed = words.alphabet",
            "The copy is put in lower case and cut to one row, so Shift and extra letters do "
            "no harm.",
        ),
        (
            names.CHECK_LETTERS,
            "The copy, now {typed}, is searched for anything that is not a letter.",
        ),
        ("self.typed =", "The copy has passed, so it becomes the input buffer: {self.typed}."),
        ("self._say", "The copy is dropped and the buffer is left as it was: {the refusal}"),
    ],
    names.ERASE: [
        ("self.typed =", "The buffer loses any last letter, which leaves {self.typed}."),
    ],
    names.SUBMIT: [
        ('self._say(tr("A blank', "The row has a blank in it, so it is not yet a guess."),
        ("elif self._guess", "Enter hands the buffer, {self.typed}, to the rules as a guess."),
        ("self.typed,", "The guess stood, so the buffer is emptied for the next row."),
    ],
    names.GUESS: [
        ("self.unconfirmed = text", "{TEXT} has been played before, so the game asks first.")
    ],
    names.NEXT: [("self._open", "The game is over, so Enter begins it again.")],
    names.PLAY: [("return False", "A refused guess costs no turn, and stays in the buffer.")],
    names.CHECK: [
        ("def", "Before {text} may cost a turn it has to pass the checks, the cheapest first."),
        ("if words.find", "Any letters would be too easy, so the list is asked for {WORD}."),
        ("check(word", "In this mode a guess must use the clues, so each row is checked in turn."),
        ("return word", _accepted),
    ],
    names.CHECK_UNLISTED: [
        ("raise InvalidGuess", "The list has {WORD} only with an accent: refused."),
        ("raise InvalidGuess", "{WORD} is neither in the list nor the secret: refused."),
    ],
    names.SPELLED: [
        (names.CHECK_LETTERS, "Each character must be a letter of this list's alphabet."),
    ],
    names.CHECK_LENGTH: [
        (
            "if count <",
            (
                "The row has {length} tiles and the guess fills {count}, so it is refused.",
                "The guess fills all {length} tiles of the row, so it is not too short.",
            ),
        ),
    ],
    names.CHECK_HARD: [
        ("guess, marks =", "{GUESS} was marked {the marks}, and {WORD} must use what that showed."),
        (
            'why = N_("{mode}: the {place}',
            "{GUESS} had a green {LETTER} at place {place}, where {WORD} has "
            "{the word's letter}: refused.",
        ),
        ("if word.count", _needed),
    ],
    names.CHECK_STRICT: [
        ("instead =", "Could {WORD} be the secret? {GUESS} is scored against it to find out."),
        (
            "if instead ==",
            (
                "That gives {the marks}, just as the secret did, so {WORD} fits this row.",
                "That gives {the other marks}, but the secret gave {the marks}: refused.",
            ),
        ),
    ],
    names.FIND: [
        HASHED,
        (
            "buckets =",
            "Slot {slot} is one of millions, so the table folds them into {buckets} buckets.",
        ),
        ("bucket =", "The remainder says that if {WORD} is anywhere, it is in bucket {bucket}."),
        ("first,", "An index says where the entries of bucket {bucket} begin and end."),
        (
            "for entry",
            (
                "A bucket holds only a few entries, so each is read in turn: now entry {entry}.",
                "Bucket {bucket} has no more entries, and {WORD} could be nowhere else.",
            ),
        ),
        ("occupied =", "Entry {entry} is asked for its slot first: numbers are quick to compare."),
        (
            "if occupied",
            (
                "Entry {entry} has slot {occupied}, not {slot}, so it is some other word.",
                "Entry {entry} has slot {occupied}, the very slot of {WORD}.",
            ),
        ),
        ("occupant =", "Two words can share a slot, so the entry's own word is fetched."),
        (
            "if occupant",
            (
                "The entry holds {OCCUPANT}, letter for letter, which proves it.",
                "The entry holds {OCCUPANT}, not {WORD}: the same slot, but a different word.",
            ),
        ),
        ("return entry", "{WORD} is in the list, found at entry {entry} without a search."),
        ("return None", "No entry held {WORD}, so it is not in the list."),
    ],
    names.SLOT_OF: [
        ("total =", "The hash is a sum with a term for each letter, and it starts at 0."),
        (
            "for place",
            (
                "The hash takes the next letter, {LETTER}, at place {place}.",
                "Every letter is in the sum, which has come to {total}.",
            ),
        ),
        ("code =", "To a computer a letter is a number, and {letter} is {code}."),
        ("term:", _term),
        ("total +=", "The term joins the sum, which makes {total}."),
        ("reduced =", f"The remainder by {SUM_MODULUS} keeps the sum in bounds: " + "{reduced}."),
        (
            "return",
            f"The remainder by {SLOTS}, the number of slots, is the slot: " + "{the result}.",
        ),
    ],
    names.ENTER: [
        ("self.rows.append", "{WORD} and its marks join the game's rows, ready to be drawn."),
    ],
    names.SCORE: [SCORED] + TALLY_AND_GREENS + [("if marks", _second_pass), YELLOW, SPENT, MARKED],
    names.RENDER: [
        ("frame =", "The whole screen is painted afresh, but in memory, where that is cheap."),
        ("output =", "The new frame is compared with the last, so that only changes are sent."),
    ],
    names.BOARD: [
        ("grid = ", "Marks become names ({the names}), and the theme has a style for each name."),
    ],
    names.DIFF: [
        ("out = []", "The pieces of the output are collected in a list, to be sent in one write."),
        (
            "pen = RESET",
            "A terminal keeps its style until told otherwise, and the pen tracks that.",
        ),
        (
            "for y",
            (
                "Line {the line} differs from the last frame, so its cells are compared.",
                "No other line differs, so the rest of the screen costs nothing.",
            ),
        ),
        ("before,", "The line is laid out as cells, old and new: a character and a style each."),
        ("cursor = -1", "The cursor is not on this line yet, so the first change must move it."),
        (
            "for x",
            (
                "The cell in column {the column} has changed, so it has to be written.",
                "No other cell of line {the line} has changed.",
            ),
        ),
        ("character,", "The cell is to show {character}, in the style that was painted there."),
        (
            "if x !=",
            (
                "The cursor is somewhere else, so it has to be moved first.",
                "The last character left the cursor just here, so it need not be moved.",
            ),
        ),
        ("out.append(f", "The escape sequence {the sequence} tells the terminal to {its meaning}."),
        (
            "if style !=",
            (
                "This cell's style is not the one in use, so it has to be sent.",
                "This cell's style is the one in use already, so nothing is sent for it.",
            ),
        ),
        ("pen = style", "The new style is remembered, so that it is not sent twice."),
        (
            "out.append(pen)",
            "A style sequence sets the look of the text that follows: {its meaning}.",
        ),
        ("out.append(character)", _written),
        ("cursor = x", "Writing a character moves the cursor on by itself."),
        ("out.append(RESET)", "A last sequence resets the style, so that no colour leaks out."),
        ("return", "The pieces are joined into {the size}, for the terminal to take at once."),
    ],
    names.ONE_PASS: [
        SCORED,
        GREYS,
        ("for place", (TAKEN, "The one pass is over, and no letter was ever counted.")),
        IN_PLACE,
        GREEN,
        (
            "elif letter",
            (
                "{ANSWER} has {LETTER} somewhere, and nothing asks how many.",
                "{ANSWER} has no {LETTER} at all, so it stays grey.",
            ),
        ),
        (
            "marks[place] = PRESENT",
            "The {LETTER} at place {place} gets mark 1, yellow, whether or not {ANSWER} has one "
            "to spare.",
        ),
        MARKED,
    ],
    names.FORGETTING_GREENS: [SCORED] + TALLY_AND_GREENS + FORGETFUL_YELLOWS + [MARKED],
    names.FIND_BY_SLOT: [
        HASHED,
        ("is_taken:", "The table has one True or False for each slot, and slot {slot} is read."),
        ("return", "Slot {slot} says {is_taken}, and that is taken as the verdict on {WORD}."),
    ],
}
# These functions have too many steps to stop at each. When helpers are skipped, the inspector
# stops only at the statements that begin so.
ONLY_STOPS = {names.DIFF: ("for y", "out.append(f", "out.append(pen", "out.append(RESET", "return")}
# The inspector does not stop in what these call, even where that has sentences.
ASIDES = (names.CHECK_STRICT, names.OPEN)
