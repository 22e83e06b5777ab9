"""Challenge codes: words and their rules, unreadable at a glance and safe from typos.

The format is described in docs/reference/formats.md. It is a disguise, not encryption.
"""

from ..sentences import N_, tr
from .alphabet import is_token
from .dictionary import ENGLISH, is_language
from .digits import CHECK_SIZE, checksum, from_digits, to_digits
from .limits import MAX_TURNS, MODES
from .puzzles import CHALLENGE, Puzzle, scramble
from .rules.index import rules_named

ONE_BOARD, SEVERAL_BOARDS = 1, 2  # the versions
MAX_DIGITS = 800
MISTYPED = N_("That challenge code is mistyped or incomplete. Check it against the original.")


def encode(puzzle: Puzzle, list_id: str, list_name: str) -> str:
    """Return the code of a puzzle on the given word list."""
    name = list_id if is_language(list_id) else list_name  # That keeps the code short.
    fields = [",".join(puzzle.answers)] + ([] if list_id == ENGLISH else [list_id, name])
    kind = ONE_BOARD << 4 | MODES.index(puzzle.mode)
    if len(puzzle.answers) > 1:
        kind = SEVERAL_BOARDS << 4 | int(rules_named(puzzle.rules).in_sequence)
    payload = bytes([kind, puzzle.turns]) + " ".join(fields).encode()
    check = checksum(payload)
    return to_digits(check + _masked(payload, check))


def decode(code: str) -> tuple[Puzzle, str, str]:
    """Return a code's puzzle and its list's identity and name, or raise ValueError."""
    digits = "".join(code.upper().replace("-", " ").split())
    data = from_digits(digits) if len(digits) <= MAX_DIGITS else b""
    check = data[:CHECK_SIZE]
    payload = _masked(data[CHECK_SIZE:], check)
    if len(payload) < 3 or checksum(payload) != check:
        raise ValueError(tr(MISTYPED))
    version, choice, turns = payload[0] >> 4, payload[0] & 15, payload[1]
    if version not in (ONE_BOARD, SEVERAL_BOARDS):
        raise ValueError(tr("That challenge code is from a newer wordglass. Upgrade to open it."))
    try:
        fields = payload[2:].decode().split(" ")
    except UnicodeError:
        raise ValueError(tr(MISTYPED)) from None
    if len(fields) == 1:
        fields += [ENGLISH, "English"]
    answers = fields[:1] if version == ONE_BOARD else fields[0].split(",")
    sound = len(fields) == 3 and all(is_token(field) for field in answers + fields[1:])
    choices = len(MODES) if version == ONE_BOARD else 2  # or whether they are in sequence
    if not sound or choice >= choices or not 1 <= turns <= MAX_TURNS:
        raise ValueError(tr(MISTYPED))
    if version == ONE_BOARD:
        return Puzzle(CHALLENGE, answers, MODES[choice], turns), fields[1], fields[2]
    from .rules.several import rules_for

    rules = rules_for(answers, bool(choice))
    return Puzzle(CHALLENGE, answers, MODES[0], turns, rules=rules), fields[1], fields[2]


def _masked(data: bytes, check: bytes) -> bytes:
    """Return the data masked, or unmasked, by its checksum: like words get unlike codes."""
    return bytes([byte ^ scramble(check + bytes([at])) & 255 for at, byte in enumerate(data)])
