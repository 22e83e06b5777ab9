"""The seam between Python and the page. Only text crosses it.

`browser` is the object that web/js/runtime.js provides.
"""

from __future__ import annotations

import json

from ..game.dictionary import Dictionary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..game.puzzles import Puzzle


class Missing(Exception):
    """A word pack has not been fetched yet. The page fetches it and asks again."""


class Bridge:
    """The browser as a clock, as a store of texts, and as the source of word packs."""

    def __init__(self, browser: Any) -> None:
        with open("/rom/site.json") as file:
            site = self.site = json.loads(file.read())
        self.browser = browser
        self.lists: dict[int, str] = {int(length): it for length, it in site["lists"].items()}
        self.length: int = site["length"]  # the one to begin with
        self._packs: dict[str, int] = site["packs"]  # their sizes
        self._first_pack: str = site["first_pack"]
        self._loaded: dict[str, Dictionary] = {}

    def answer(self, host: object, request: str) -> str:
        """Call a method of the host as `[name, argument, ...]` asks, and return JSON."""
        name, *arguments = json.loads(request)
        try:
            return json.dumps({"value": getattr(host, name)(*arguments)})
        except Missing as missing:
            return json.dumps({"missing": missing.args[0]})
        except (ValueError, OSError) as error:
            return json.dumps({"refused": str(error)})

    def has_words(self, list_id: str, length: int) -> bool:
        """Return whether this site carries a word list."""
        return f"{list_id}-{length}.pack" in self._packs

    def words(self, length: int, list_id: str | None = None) -> Dictionary:
        """Return a word list, by default the site's own. Raises Missing, or ValueError."""
        list_id = list_id or self.lists.get(length, "")
        if not self.has_words(list_id, length):
            lengths = ", ".join([str(it) for it in sorted(self.lists)])
            raise ValueError(f"The words here have these lengths: {lengths}.")
        name = f"{list_id}-{length}.pack"
        if name not in self._loaded:
            folder = "/rom/" if name == self._first_pack else "/packs/"
            try:
                with open(folder + name, "rb") as file:
                    # Given no size, MicroPython would read and grow 256 bytes at a time.
                    self._loaded[name] = Dictionary(file.read(self._packs[name]))
            except OSError:
                raise Missing(name) from None
        return self._loaded[name]

    def challenge(self, code: str) -> tuple[Puzzle, Dictionary]:
        """Return a code's puzzle and its words. Raises Missing, or ValueError."""
        from ..game.codes import decode
        from ..game.state import spelled

        puzzle, list_id, list_name = decode(code)
        length = len(puzzle.answer)
        if not self.has_words(list_id, length):
            raise ValueError(
                f"This challenge needs the word list '{list_name}', from another site."
            )
        words = self.words(length, list_id)
        puzzle.answer = spelled(puzzle.answer, words)
        return puzzle, words

    def today(self) -> str:
        """Return the local calendar date."""
        return str(self.browser.today())

    def now(self) -> int:
        """Return the milliseconds since 1970 UTC."""
        return int(self.browser.now())

    def entropy(self) -> int:
        """Return 64 random bits."""
        return int(self.browser.entropy())

    def names(self, start: str, part: str = "") -> list[str]:
        """Return, in order, the stored names that begin with `start` and contain `part`."""
        names = self._checked(self.browser.names(start, part))
        return names.split("\n") if names else []

    def get(self, name: str) -> str:
        """Return the stored text, or "" if there is none."""
        return self._checked(self.browser.get(name))

    def replace(self, name: str, text: str, replaced: list[str]) -> None:
        """Store the text, and then remove the other names."""
        self._checked(self.browser.replace(name, text, "\n".join(replaced)))

    def _checked(self, reply: str) -> str:
        if reply[0] == "-":  # A JavaScript exception cannot be caught here, so it comes as text.
            raise OSError(reply[1:])
        return reply[1:]
