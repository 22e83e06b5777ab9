"""A whole quiz as what follows # in a link. The format is in docs/reference/formats.md.

It is masked against a glance, which is no encryption. It is not compressed, since every
interpreter must make the same link of the same quiz.
"""

from ..game.digits import CHECK_SIZE, checksum, from_digits, to_digits
from ..game.limits import MAX_QUIZ_CODE, MODES
from ..sentences import N_, tr
from .quiz import OPTIONS, Quiz

START = "quiz1-"  # with the version
HEAD_SIZE = 3
DAMAGED = N_("That quiz's link is damaged or incomplete. Ask for it again, and open all of it.")


def encode(quiz: Quiz) -> str:
    """Return a quiz's code, or raise ValueError if it cannot have one."""
    quiz.check()
    code = unchecked_code(quiz)
    if len(code) > MAX_QUIZ_CODE:
        raise ValueError(tr("That is too much text for one quiz. Shorten its clues, or split it."))
    return code


def unchecked_code(quiz: Quiz) -> str:
    """Return the same, whether or not a link may hold it."""
    options = sum([1 << OPTIONS.index(option) for option in quiz.options])
    lines = [(quiz.title, quiz.language)] + quiz.entries
    text = "\n".join([first + "\t" + second if second else first for first, second in lines])
    payload = bytes([options, MODES.index(quiz.mode), quiz.turns]) + text.encode()
    check = checksum(payload)
    return START + to_digits(check + _masked(payload, check))


def decode(code: str) -> Quiz:
    """Return the quiz of a code, or raise ValueError with a sentence for the pupil."""
    if len(code) > MAX_QUIZ_CODE:
        raise ValueError(tr("That link is too long to be a quiz. Ask for it again."))
    version = code.lower().split("-")[0][len("quiz") :]
    if version != "1" and version.isdigit():
        raise ValueError(tr("That quiz is from a newer wordglass. Upgrade to open it."))
    data = from_digits("".join(code[len(START) :].upper().split()))
    check = data[:CHECK_SIZE]
    payload = _masked(data[CHECK_SIZE:], check)
    quiz = _quiz_in(payload) if len(payload) > HEAD_SIZE and checksum(payload) == check else None
    if quiz is None or not quiz.is_sound():
        raise ValueError(tr(DAMAGED))
    return quiz


def _quiz_in(payload: bytes) -> Quiz | None:
    options, mode, turns = payload[:HEAD_SIZE]
    try:
        lines = [line.partition("\t") for line in payload[HEAD_SIZE:].decode().split("\n")]
    except UnicodeError:
        return None
    if options >> len(OPTIONS) or mode >= len(MODES):
        return None
    chosen = [option for at, option in enumerate(OPTIONS) if options >> at & 1]
    entries = [(word, clue) for word, _, clue in lines[1:]]
    return Quiz(lines[0][0], entries, lines[0][2], chosen, MODES[mode], turns)


def _masked(data: bytes, check: bytes) -> bytes:
    """Return the data masked, or unmasked, by a stream of numbers that its checksum begins."""
    masked, state = bytearray(data), int.from_bytes(check, "big") % 0x10000 + 1
    for at in range(len(masked)):
        state = state * 75 % 0x10001
        masked[at] ^= state & 255
    return bytes(masked)
