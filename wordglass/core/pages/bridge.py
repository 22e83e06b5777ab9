"""The seam between Python and the page. Only text crosses it.

web/js/runtime.js provides the `browser`, and the means to open the site's files.
"""

import json

from ..game.alphabet import tile_count
from ..game.dictionary import Dictionary
from ..records.keyvalue import Storage
from ..sentences import tr
from ..session.finder import Clock
from ..types import Any, Callable


class Missing(Exception):
    """A word pack has not been fetched yet. The page fetches it and asks again."""


class Bridge(Clock, Storage):
    """The browser as a clock, as storage, and as a library of word packs."""

    def __init__(self, browser: Any, open_file: Callable[[str, str], Any]) -> None:
        with open_file("/rom/site.json", "r") as file:
            site = self.site = json.loads(file.read())
        self._open_file = open_file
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

    def library(self, list_id: str | None, length: int | None) -> Dictionary | None:
        """Return a word list if the site has it, by default its own. Raises Missing."""
        length = length or self.length
        name = f"{list_id or self.lists.get(length)}-{length}.pack"
        if name not in self._packs:
            return None
        if name not in self._loaded:
            folder = "/rom/" if name == self._first_pack else "/packs/"
            try:
                with self._open_file(folder + name, "rb") as file:
                    # Given no size, MicroPython would read and grow 256 bytes at a time.
                    self._loaded[name] = Dictionary(file.read(self._packs[name]))
            except OSError:
                raise Missing(name) from None
        return self._loaded[name]

    def words_for(self, word: str, list_id: str | None = None) -> Dictionary:
        """Return the list of a word's length. Raises Missing, or ValueError."""
        words = self.library(list_id, tile_count(word.strip()) or -1)
        if words is None:
            lengths = ", ".join([str(it) for it in sorted(self.lists)])
            raise ValueError(tr("The words here have these lengths: {lengths}.", lengths=lengths))
        return words

    def today(self) -> str:
        return str(self.browser.today())

    def now(self) -> int:
        return int(self.browser.now())

    def entropy(self) -> int:
        return int(self.browser.entropy())

    def version(self) -> int:
        return int(self.browser.version())

    def names(self, start: str, part: str = "", lacking: tuple[str, ...] = ()) -> list[str]:
        names = self._checked(self.browser.names(start, part, "\n".join(lacking)))
        return names.split("\n") if names else []

    def get(self, name: str) -> str:
        return self._checked(self.browser.get(name))

    def replace(self, name: str, text: str, replaced: list[str]) -> None:
        self._checked(self.browser.replace(name, text, "\n".join(replaced)))

    def _checked(self, reply: str) -> str:
        if reply[0] == "-":  # A JavaScript exception cannot be caught here, so it comes as text.
            raise OSError(reply[1:])
        return reply[1:]
