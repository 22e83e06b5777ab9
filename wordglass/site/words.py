"""A site's folder `packs`, and the facts by which core/pages/bridge.py finds its way in it."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..core.game.dictionary import ENGLISH, Dictionary, is_language
from ..core.types import Data
from ..translations import BUTTON, catalogue_of, translated
from ..wordlists.builtin import PACKS, languages, rude_words
from ..wordlists.language import language_of, orthographies

Files = dict[str, bytes]


@dataclass(frozen=True)
class SiteQuiz:
    """The `code` of a site's own quiz, or "", and the list of its guesses at each length."""

    code: str = ""
    dictionaries: Sequence[tuple[int, str]] = ()


def stem_of(words: Dictionary) -> str:
    """Return the name of a list's files, without its ending."""
    return f"{words.identity}-{words.length}"


def language_name(code: str) -> str:
    """Return what a built-in language calls itself."""
    return "English" if code == ENGLISH else language_of(code).name


def word_files(lists: Sequence[Dictionary]) -> Files:
    """Return each list's pack and its lean form for the game page, and the English meanings.

    A quiz can have words of any length, so the meanings do not depend on the lists.
    """
    files = {path.name: path.read_bytes() for path in sorted(Path(PACKS).glob("*.meanings"))}
    for words in lists:
        stem = stem_of(words)
        files |= {f"{stem}.pack": words.pack.data, f"{stem}.lean": lean(words.pack.data)}
    return files


def lean(pack: bytes) -> bytes:
    """Return a pack without its slots, which follow from its words and are a third of it."""
    header, body = pack.split(b"\n\n", 1)
    found = re.search(rb"\ncolumns starts=(\d+) slots=(\d+)", header)
    assert found
    start, size = map(int, found.groups())
    header = header[: found.start(2)] + b"0" + header[found.end(2) :]
    return header + b"\n\n" + body[:start] + body[start + size :]


def catalogue_files() -> Files:
    """Return the sentences of each language but English."""
    codes = [code for code in languages() if code != ENGLISH]
    return {f"{code}.catalogue": catalogue_of(code).encode() for code in codes}


def orthography_file() -> Files:
    """Return what the Python of a quiz reads of each language's letters."""
    return {"orthographies.json": json.dumps(orthographies()).encode()}


def rude_files() -> Files:
    """Return the guesses that a quiz refuses."""
    return {f"{code}.rude": rude_words(code).encode() for code in languages()}


def site_facts(
    lists: Sequence[Dictionary], files: Files, quiz: SiteQuiz | None = None, language: str = ""
) -> Data:
    """Return what a page knows before it fetches any of the files."""
    built_in = {words.identity for words in lists if is_language(words.identity)}
    codes = [code for code in languages() if code in built_in or not built_in]
    return {
        "form": "pack",
        "lists": [(words.identity, words.length, words.name) for words in lists],
        "packs": {name: len(data) for name, data in files.items()},
        "language": language,
        "languages": [(code, language_name(code), _button(code)) for code in codes],
        "quiz": quiz.code if quiz else "",
        "quiz_dictionaries": quiz.dictionaries if quiz else (),
    }


def _button(language: str) -> str:
    return BUTTON if language == ENGLISH else translated(BUTTON, language)


def first_files(lists: Sequence[Dictionary], files: Files, language: str) -> dict[str, list[str]]:
    """Return what the game page can fetch at once, by the language that is chosen, or by ""."""
    first = {}
    for code in languages():
        own = [words for words in lists if words.identity == code]
        chosen = min(own, key=lambda words: words.length != lists[0].length, default=lists[0])
        names = (f"{stem_of(chosen)}.lean", f"{code}.catalogue")
        first[code] = [name for name in names if name in files]
    return {"": first[language or ENGLISH], **first}
