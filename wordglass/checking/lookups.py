"""Test a lookup, so that the mistake of trusting the slot can be mended like the other two."""

from ..core.game.dictionary import Dictionary, slot_of
from ..core.lessons.collisions import rivals_of
from ..core.types import Data
from .functions import Function
from .scorers import Trouble, Unusable
from .stepping import shown

NAME = "find_by_slot"


class Occupants:
    """Gives the words that have a slot, as a list of seven million lists would."""

    def __init__(self, words: Dictionary) -> None:
        self._words: dict[int, list[str]] = {}
        for word in words:
            if not words.is_rude(word):
                self._words.setdefault(slot_of(word), []).append(word)

    def __getitem__(self, slot: int) -> list[str]:
        return list(self._words.get(slot, ()))


def lookup_in(source: str) -> Function:
    """Return a student's lookup, which may use the real hash."""
    return Function(source, NAME, {"slot_of": slot_of})


def check_lookup(function: Function, table: Occupants, words: Dictionary) -> Data:
    """Try each secret, and each string that has a secret's slot. Return the verdict for a page."""
    texts = [text for word in words.answers for text in (word, *rivals_of(word))]
    texts = [text for text in dict.fromkeys(texts) if not words.is_rude(text)]
    wrong: list[tuple[str, object]] = []
    text = ""
    try:
        find = function.load()
        for text in texts:
            with function.calling():
                if (found := find(table, text)) is not (text in words):
                    wrong.append((text, found))
    except Trouble as trouble:
        lead = (
            "It could not be run." if isinstance(trouble, Unusable) else f"It failed on {text!r}."
        )
        return {"headline": lead, "notes": [trouble.message], "line": trouble.line, "words": [text]}
    if not wrong:
        tried = "They are every secret word, and every other string that has the slot of one."
        return {
            "is_right": True,
            "headline": f"Right on all {len(texts):,} strings.",
            "notes": [tried],
        }
    text, found = wrong[0]
    why = f"For {text!r} it returns {shown(found)}, and the right result is {text in words}."
    if text not in words:
        why += f" That is no word, but it has the same slot as {table[slot_of(text)][0]!r}."
    headline = f"Wrong on {len(wrong):,} of {len(texts):,} strings."
    return {"headline": headline, "notes": [why], "words": [text]}
