"""A site's folder `packs`, and the facts by which core/pages/bridge.py finds its way in it."""

import re
from collections.abc import Sequence
from pathlib import Path

from ..core.game.dictionary import ENGLISH, Dictionary, is_language
from ..core.session.host import Quiz
from ..core.types import Data
from ..translations import BUTTON, catalogue_of, translated
from ..wordlists.builtin import PACKS, languages
from ..wordlists.language import language_of

Files = dict[str, bytes]


def stem_of(words: Dictionary) -> str:
    """Return the name of a list's files, without its ending."""
    return f"{words.identity}-{words.length}"


def word_files(lists: Sequence[Dictionary]) -> Files:
    """Return each list's pack, its lean form for the game page, and any meanings."""
    files: Files = {}
    for words in lists:
        stem = stem_of(words)
        files |= {f"{stem}.pack": words.pack.data, f"{stem}.lean": lean(words.pack.data)}
        if words.identity == ENGLISH:
            files[f"{stem}.meanings"] = Path(PACKS, f"{stem}.meanings").read_bytes()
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
    return {f"{it}.catalogue": catalogue_of(it).encode() for it in languages() if it != ENGLISH}


def site_facts(
    lists: Sequence[Dictionary], files: Files, quiz: Quiz | None = None, language: str = ""
) -> Data:
    """Return what a page knows before it fetches any of the files."""
    built_in = {it.identity for it in lists if is_language(it.identity)}
    codes = [it for it in languages() if it in built_in or not built_in]
    names = [(it, "English" if it == ENGLISH else language_of(it).name) for it in codes]
    return {
        "form": "pack",
        "lists": [(it.identity, it.length, it.name) for it in lists],
        "packs": {name: len(data) for name, data in files.items()},
        "language": language,
        "languages": [(code, name, translated(BUTTON, code)) for code, name in names],
        "quiz": quiz and (quiz.identity, quiz.name, quiz.words, quiz.free),
    }


def first_files(lists: Sequence[Dictionary], files: Files, language: str) -> dict[str, list[str]]:
    """Return what the game page can fetch at once, by the language that is chosen, or by ""."""
    first = {}
    for code in languages():
        own = [it for it in lists if it.identity == code]
        words = min(own, key=lambda it: it.length != lists[0].length, default=lists[0])
        first[code] = [it for it in (f"{stem_of(words)}.lean", f"{code}.catalogue") if it in files]
    return {"": first[language or ENGLISH], **first}
