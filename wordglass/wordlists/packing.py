"""Write a word pack, the form in which the core reads a list. See docs/reference/formats.md."""

import hashlib
from collections.abc import Iterable, Mapping
from itertools import accumulate

from ..core.game import keyboards
from ..core.game.alphabet import Alphabet
from ..core.game.dictionary import slot_of
from ..core.game.pack import COMMONNESS, MAGIC, NUMBER_WIDTH, PLAUSIBLE, RESERVED, RUDE
from . import alphabets
from .language import Language


def build_pack(
    *,
    identity: str,
    name: str,
    guesses: Iterable[str],
    answers: Iterable[str],
    dailies: Iterable[str],
    rude: Iterable[str] = (),
    plausible: Iterable[str] = (),
    reserved: Iterable[str] = (),
    commonness: Mapping[str, int] | None = None,
    language: Language | None = None,
    written: Iterable[str] = (),
    takes_any: bool = False,
) -> bytes:
    """Return the pack of these lower-case words, all of one length.

    The answers and the dailies are accepted as guesses too. The same words give
    the same bytes, in whatever order they come.

    A `language` lends its letters and its keyboard, and the words must be folded by it.
    `written` are their true spellings, one at most for each. A pack that `takes_any` is no
    dictionary: any letters are a guess.
    """
    answers, dailies = set(answers), set(dailies)
    words = set(guesses) | answers | dailies
    lengths = {len(word) for word in words}
    if len(lengths) != 1 or not answers or not dailies:
        raise ValueError("A pack needs answers and dailies, and words of one length.")
    length = lengths.pop()

    # An odd count shares no factor of 2 with the hash's base, so the buckets fill evenly.
    buckets = len(words) // 2 | 1
    table = sorted((slot_of(word) % buckets, slot_of(word), word) for word in words)
    sizes = [0] * buckets
    for bucket, _, _ in table:
        sizes[bucket] += 1

    grades = commonness or {}
    flagged = {RUDE: set(rude), PLAUSIBLE: set(plausible), RESERVED: set(reserved)}
    flags = (
        sum(flag for flag in flagged if word in flagged[flag]) + COMMONNESS * grades.get(word, 0)
        for _, _, word in table
    )
    width = max(len(word.encode()) for word in words) + 1
    columns = {
        "starts": _numbers(accumulate(sizes, initial=0)),
        "slots": _numbers(slot for _, slot, _ in table),
        "words": _words((word for _, _, word in table), width),
        "flags": bytes(flags),
        "answers": _words(sorted(answers), width),
        "schedule": _words(sorted(dailies, key=_shuffled), width),
    }
    if language:
        foreign = alphabets.in_order(set("".join(words)) - set(language.letters))
        letters = language.letters + foreign
        spellings = alphabets.spellings(letters) | language.spellings
        rows = language.keyboard
    else:
        letters = alphabets.in_order(keyboards.alphabet_of(" ".join(words)))
        spellings, rows = alphabets.spellings(letters), keyboards.usual_rows(letters)
    keyboard = rows + keyboards.other_rows(rows, letters)
    if language:
        fold = Alphabet({}, spellings, keyboard).fold
        differing = [word for word in written if fold(word) != word]
        columns["written"] = _words(sorted(differing, key=fold), 2 * length + 1)
    header = {
        "identity": identity,
        "name": name,
        "length": length,
        "width": width,
        "capitals": _pairs(alphabets.capitals(letters).items()),
        "spellings": _pairs(spellings.items()),
        "keyboard": " ".join(keyboard),
        **({"takes": "any"} if takes_any else {}),
        "columns": _pairs((column, len(data)) for column, data in columns.items()),
    }
    text = "".join(f"{key} {value}\n" for key, value in header.items())
    return MAGIC + text.encode() + b"\n" + b"".join(columns.values())


def identity_of(answers: Iterable[str], guesses: Iterable[str]) -> str:
    """Return what saved games and codes know a list of one's own by. It must never change."""
    text = "\n".join(" ".join(sorted(group)) for group in (answers, guesses))
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def _shuffled(word: str) -> bytes:
    """Return the word's sort key in the daily schedule. Changing it would move every daily."""
    return hashlib.sha256(b"wordglass daily " + word.encode()).digest()


def _numbers(numbers: Iterable[int]) -> bytes:
    return b"".join(number.to_bytes(NUMBER_WIDTH, "little") for number in numbers)


def _words(words: Iterable[str], width: int) -> bytes:
    return b"".join(word.encode().ljust(width) for word in words)


def _pairs(pairs: Iterable[tuple[str, object]]) -> str:
    return " ".join(f"{key}={value}" for key, value in pairs)
