"""Make a challenge, and find the game in whatever a friend has sent."""

from ..game.alphabet import is_token, tile_count
from ..game.checks import spelled
from ..game.codes import decode, encode
from ..game.dates import date_of, day_number
from ..game.dictionary import ENGLISH, Dictionary
from ..game.limits import USUAL_LENGTH
from ..game.puzzles import ADVERSARY, CHALLENGE, CLASSIC, DAILY, ELSEWHERE, FIRST_DATE, QUIZ, Puzzle
from ..game.rules.index import is_rules, rules_named
from ..records.share import PALETTES
from ..sentences import N_, tr
from ..types import Request
from .host import Library

SHORTEST_CODE = 12
LONGEST_NAME = 20  # that a result gives to its list, with its brackets
NO_CODE = N_("There is no code in that. Paste a code, its link or a whole result.")
SQUARES = "".join(PALETTES.values())
PUNCTUATION = "<>()[]\"'`*_.,;:!?"  # what a message may wrap a link or a code in


def words_of(length: int, library: Library, list_id: str | None = None) -> Dictionary:
    """Return the list of a length, or raise ValueError."""
    words = library.words(list_id, length or -1)
    if words is None:
        lengths = ", ".join([str(length) for length in library.lengths()])
        raise ValueError(tr("The words here have these lengths: {lengths}.", lengths=lengths))
    return words


def words_for(word: str, library: Library, list_id: str | None = None) -> Dictionary:
    """Return the list of a word's length, or raise ValueError."""
    own = None if list_id or library.language in ("", ENGLISH) else library.words(None, None)
    tiles = own.alphabet.fold(word.strip()) if own else word.strip()  # There œ may take two.
    return words_of(tile_count(tiles), library, list_id)


def words_in(text: str) -> list[str]:
    """Return the words between a text's commas. There is always one, which may be empty."""
    return [word.strip() for word in text.split(",") if word.strip()] or [""]


def words_typed(text: str) -> list[str]:
    """Return the words of a form's field. A phone's keys have only a blank to put between them."""
    return text.replace(",", " ").replace("_", " ").split()


def challenge(
    text: str, words: Dictionary, mode: str, turns: int | None = None, in_sequence: bool = False
) -> tuple[str, str]:
    """Return the code of one word or of several, and a warning or "". Raises ValueError."""
    answers, rules = [spelled(word, words) for word in words_in(text)], CLASSIC
    if len(answers) > 1:
        from ..game.rules.several import rules_for

        rules = rules_for(answers, in_sequence)
    puzzle = Puzzle(CHALLENGE, answers, mode, turns or rules_named(rules).usual_turns, rules=rules)
    warning = N_("{word} is not in the word list, but the code will work.")
    unlisted = [words.alphabet.upper(answer) for answer in answers if answer not in words]
    code = encode(puzzle, words.identity, words.name)
    return code, " ".join([tr(warning, word=word) for word in unlisted])


def holds_a_game(text: str) -> bool:
    """Return whether there is a quiz, a sound code or a daily's result anywhere in a text."""
    tokens = text.split()
    return bool(quiz_in(text) or _code_in(tokens) or _result_in(tokens))


def request_sent(text: str, library: Library) -> Request:
    """Return the request in a code, a link or a shared result. Raises ValueError if it has none."""
    tokens = text.split()
    if quiz := quiz_in(text):
        return {"source": QUIZ, "quiz": quiz}
    code, result = _code_in(tokens), _result_in(tokens)
    if code:
        return {"code": code}
    if result:
        return _daily(int(result[1]), result[3:], library)
    if "wordglass " + ADVERSARY in " ".join(tokens):
        return {"rules": ADVERSARY}
    if "wordglass " + ELSEWHERE in " ".join(tokens):
        raise ValueError(tr(NO_CODE))
    if not tokens or ("/" in text and "#" not in text and "wordglass " not in text):
        raise ValueError(tr(NO_CODE))
    return {"code": code_in_address(text)}  # It may be spaced out. If it is wrong, opening says so.


def code_in_address(text: str) -> str:
    """Return what follows # in a link, less what a message may have stuck to its end."""
    first, *escaped = text.split("#")[-1].split("%")
    code = first + "".join([piece[2:] for piece in escaped])  # No digit of a code is ever escaped.
    while code and code[-1] in PUNCTUATION + " ":
        code = code[:-1]
    return code


def is_quiz_code(code: str) -> bool:
    """Return whether what follows # is meant as a whole quiz: "quiz", a version and a dash."""
    name, dash, _ = code[:10].lower().partition("-")
    return name.startswith(QUIZ) and name[len(QUIZ) :].isdigit() and bool(dash)


def squares_in(text: str) -> int:
    """Return the length of a result's row, or 0 if the text is none."""
    row = text.replace("\ufe0f", "")  # Chats add that to emoji.
    return len(row) if len(row) > 1 and all(square in SQUARES for square in row) else 0


def is_row_of_result(text: str) -> bool:
    """Return whether a line is a result's row of squares, or of solving turns."""
    turns = [token.replace("\ufe0f", "") for token in text.split()]
    is_turn = [
        turn[0] in SQUARES and (turn[1:] == "X" or turn[1:].isdigit()) for turn in turns if turn
    ]
    return squares_in(text) > 0 or (len(is_turn) > 1 and all(is_turn))


def quiz_in(text: str) -> str:
    """Return the code of any quiz in a text: after a #, or alone and too long to be a name."""
    tokens = [token for token in text.split() if "#" in token or len(token) > LONGEST_NAME]
    codes = [code_in_address(token).lstrip(PUNCTUATION) for token in tokens]
    return "".join([code for code in codes if is_quiz_code(code)][:1])


def _code_in(tokens: list[str]) -> str:
    for token in tokens:
        code = code_in_address(token).lstrip(PUNCTUATION)
        if len(code) >= SHORTEST_CODE and _is_code(code):
            return code
    return ""


def _result_in(tokens: list[str]) -> list[str]:
    """Return the tokens from the start of a daily's result, or none."""
    for at in range(len(tokens) - 2):
        name, number, score = tokens[at : at + 3]
        is_number = len(number) < 7 and not number.strip("0123456789")
        if name.strip(PUNCTUATION).lower() == "wordglass" and is_number and "/" in score:
            return tokens[at:]
    return []


def _is_code(text: str) -> bool:
    try:
        decode(text)
    except ValueError:
        return False
    return True


def _daily(number: int, rest: list[str], library: Library) -> Request:
    """Return the daily of a result. After the score come any boards, its list and its rows."""
    rules, length, rest = _boards_in(rest)
    rest = rest[2:] if rest[:2] == ["with", "hints"] else rest
    named = rest[0][1:-1] if rest and rest[0].startswith("(") else ""
    lists: dict[str, str | None] = {library.name_of(code): code for code in library.languages()}
    lists.update({"": ENGLISH, (library.own() or ("", 0, "?"))[2]: None})
    if named not in lists:
        name = named if is_token(named) else "?"
        raise ValueError(tr("That puzzle needs the list '{name}', which is not here.", name=name))
    lengths = [length for length in map(squares_in, rest) if length]
    return {
        "source": DAILY,
        "date": date_of(day_number(FIRST_DATE) + number - 1),
        "list": lists[named],
        "length": length or (lengths[0] if lengths else None),
        "rules": rules,
    }


def _boards_in(rest: list[str]) -> tuple[str, int | None, list[str]]:
    """Read any "on 4 boards of 6 letters in sequence". Return its rules, length and the rest."""
    if rest[:1] + rest[2:3] != ["on", "boards"]:
        return CLASSIC, None, rest
    from ..game.rules.several import name_of

    count, length, rest = _small_number(rest[1]), USUAL_LENGTH, rest[3:]
    if rest[:1] + rest[2:3] == ["of", "letters"]:
        length, rest = _small_number(rest[1]) or -1, rest[3:]
    in_sequence = rest[:2] == ["in", "sequence"]
    rules = name_of(count, in_sequence)
    if not is_rules(rules):
        raise ValueError(tr(NO_CODE))
    return rules, length, rest[2:] if in_sequence else rest


def _small_number(text: str) -> int:
    return int(text) if len(text) < 3 and not text.strip("0123456789") else 0
