"""The seam between Python and the page. Only text crosses it.

web/js/runtime.js provides the `browser`, and the means to open the site's files.
"""

import json

from ..game.dictionary import ENGLISH, Dictionary, is_language
from ..records.keyvalue import Storage
from ..session.host import Clock, Library
from ..types import Any, Callable, Data

LARGEST_TEXT = 100_000  # bytes


class Missing(Exception):
    """A file of words has not been fetched yet. The page fetches it and asks again."""


class SiteLibrary(Library):
    """The site's words and languages. A method raises Missing for a file not yet fetched."""

    def __init__(self, site: Data, browser: Any, open_file: Callable[[str, str], Any]) -> None:
        """The facts of the `site` are written by site/words.py."""
        self._browser = browser
        self._open_file = open_file
        self._lists: list[tuple[str, int, str]] = [tuple(entry) for entry in site["lists"]]
        self._languages: list[list[str]] = site["languages"]
        self._sizes: dict[str, int] = site["packs"]
        self._form: str = site["form"]
        self._first_pack: str = site["first_pack"]
        self._loaded: dict[str, Dictionary] = {}
        self.lacking: set[str] = set()  # the files that `at_hand` has had to do without
        self.language = site["language"]
        self.quiz = site["quiz"]
        self.quiz_dictionaries = dict(site["quiz_dictionaries"])
        self._orthographies: dict[str, Data] = {}

    def words(self, list_id: str | None, length: int | None) -> Dictionary | None:
        name = self.file_of(list_id, length)
        if name in self._sizes and name not in self._loaded:
            self._loaded[name] = Dictionary(self._read(name))
        return self._loaded.get(name)

    def at_hand(self, list_id: str, length: int) -> Dictionary | None:
        try:
            return super().at_hand(list_id, length)
        except Missing as missing:
            self.lacking.add(missing.args[0])
            return None

    def file_of(self, list_id: str | None, length: int | None) -> str:
        """Return the name that the file of those words has, if the site has them."""
        found = self._first_in(list_id or self.language, length)
        identity, length = found[:2] if found else (None, length)
        return f"{list_id or identity}-{length}.{self._form}"

    def has_file(self, name: str) -> bool:
        """Return whether the site has this file of words."""
        return name in self._sizes

    def own(self, length: int | None = None) -> tuple[str, int, str] | None:
        return self._first_in(self.language, length)

    def lengths(self) -> list[int]:
        return sorted([length for _, length, _ in self._lists_in(self.language)])

    def capital(self, letter: str) -> str:
        return letter.upper() if letter <= "z" else str(self._browser.capitals(letter))

    def small(self, text: str) -> str:
        return text.lower() if _is_ascii(text) else str(self._browser.small(text))

    def normalized(self, form: str, text: str) -> str:
        return text if _is_ascii(text) else str(self._browser.normalized(form, text))

    def orthographies(self) -> dict[str, Data]:
        if not self._orthographies:
            self._orthographies = json.loads(self._beside_quiz("orthographies.json"))
        return self._orthographies

    def rude_words(self, language: str) -> str:
        return self._beside_quiz(language + ".rude")

    def languages(self) -> list[str]:
        return [code for code, _, _ in self._languages]

    def name_of(self, language: str) -> str:
        return self._languages[self.languages().index(language)][1]

    def invitation(self, language: str) -> str:
        is_here = language in [identity for identity, _, _ in self._lists]
        return self._languages[self.languages().index(language)][2] if is_here else ""

    def catalogue(self, language: str) -> str:
        name = language + ".catalogue"
        return self._read(name).decode() if name in self._sizes else ""

    def meaning(self, word: str) -> str:
        from ..game.meanings import meaning_in

        name = f"{ENGLISH}-{len(word)}.meanings"
        if name not in self._sizes:
            return ""
        data = self._read(name)  # To split it all into lines would hold the page up.
        start = data.find(("\n" + word + "\t").encode()) + 1
        return meaning_in([data[start : data.find(b"\n", start)].decode()], word)

    def meaning_at_hand(self, word: str) -> str | None:
        try:
            return self.meaning(word)
        except Missing as missing:
            self.lacking.add(missing.args[0])
            return None

    def _beside_quiz(self, name: str) -> str:
        """Return a file of the image that has the quiz's Python, or "" if it has no such file."""
        try:
            with self._open_file("/rom/" + name, "rb") as file:
                return str(file.read(LARGEST_TEXT).decode())
        except OSError:
            return ""

    def _lists_in(self, language: str) -> list[tuple[str, int, str]]:
        """Return a language's lists, or if it has none here, those that the site begins with."""
        first = self._lists[0][0]
        ours = [entry for entry in self._lists if entry[0] == first]
        if not is_language(first):  # Each of its lengths has an identity of its own.
            ours = [entry for entry in self._lists if not is_language(entry[0])]
        return [entry for entry in self._lists if entry[0] == language] or ours

    def _first_in(self, language: str, length: int | None) -> tuple[str, int, str] | None:
        found = [entry for entry in self._lists_in(language) if length in (None, entry[1])]
        return found[0] if found else None

    def _read(self, name: str) -> bytes:
        folder = "/rom/" if name == self._first_pack else "/packs/"
        try:
            with self._open_file(folder + name, "rb") as file:
                # Given no size, MicroPython would read and grow 256 bytes at a time.
                data: bytes = file.read(self._sizes[name])
        except OSError:
            raise Missing(name) from None
        return data


class Bridge(Clock, Storage):
    """The browser as a clock and as storage, with the site's `library`."""

    def __init__(self, browser: Any, open_file: Callable[[str, str], Any]) -> None:
        with open_file("/rom/site.json", "r") as file:
            self.site = json.loads(file.read())
        self.browser = browser
        self.library = SiteLibrary(self.site, browser, open_file)

    def answer(self, host: object, request: str) -> str:
        """Call a method of the host as `[name, argument, ...]` asks, and return JSON."""
        name, *arguments = json.loads(request)
        try:
            return json.dumps({"value": getattr(host, name)(*arguments)})
        except Missing as missing:
            return json.dumps({"missing": missing.args[0]})
        except (ValueError, OSError) as error:
            return json.dumps({"refused": str(error)})

    def today(self) -> str:
        return str(self.browser.today())

    def now(self) -> int:
        return int(self.browser.now())

    def midnight(self) -> int:
        return int(self.browser.midnight())

    def entropy(self) -> int:
        return int(self.browser.entropy())

    def locales(self) -> list[str]:
        """Return the languages that the browser prefers."""
        return str(self.browser.locales()).split()

    def version(self) -> int:
        return int(self.browser.version())

    def names(self, start: str, part: str = "", lacking: tuple[str, ...] = ()) -> list[str]:
        return self._names(self.browser.names(start, part, "\n".join(lacking)))

    def having(self, field: int, values: list[str]) -> list[str]:
        return self._names(self.browser.having(field, "\n".join(values)))

    def highest(self, start: str, part: str, field: int, count: int) -> list[str]:
        return self._names(self.browser.highest(start, part, field, count))

    def get(self, name: str) -> str:
        return self._checked(self.browser.get(name))

    def replace(self, name: str, text: str, replaced: list[str]) -> None:
        self._checked(self.browser.replace(name, text, "\n".join(replaced)))

    def _names(self, reply: str) -> list[str]:
        names = self._checked(reply)
        return names.split("\n") if names else []

    def _checked(self, reply: str) -> str:
        if reply[0] == "-":  # A JavaScript exception cannot be caught here, so it comes as text.
            raise OSError(reply[1:])
        return reply[1:]


def _is_ascii(text: str) -> bool:
    return len(text) == len(text.encode())
