#!/usr/bin/env python3
"""Bring the .po files up to date with the source, and compile them.

See docs/contributing/translating.md.
"""

import argparse
import gettext
import io
import itertools
import re
import sys
from collections.abc import Callable, Iterator
from html.parser import HTMLParser
from pathlib import Path
from typing import IO, Any

from babel.messages import Catalog, Message
from babel.messages.extract import extract_javascript, extract_python
from babel.messages.pofile import read_po, write_po
from babel.numbers import get_decimal_symbol, get_group_symbol

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "wordglass/translations"
sys.path.insert(0, str(ROOT))
from wordglass.core.game.puzzles import SOURCES  # noqa: E402
from wordglass.core.records.settings import CHOICES  # noqa: E402

KEYWORDS = ("tr", "N_", "Nn_")
OPTIONS = {"jsx": False, "parse_template_string": True}
UNTRANSLATED = ("head", "h1", "script", "noscript")
ATTRIBUTES = ("aria-label", "title", "placeholder", "data-slow", "data-failed")
NAMED = re.compile(r"{[^{}]*}")

Extractor = Callable[..., Iterator[Any]]  # one of Babel's extraction methods


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", help="only these languages; a new one is begun")
    codes = parser.parse_args().codes or sorted(path.stem for path in FOLDER.glob("*.po"))
    status, source = 0, template()
    for code in codes:
        catalog = updated(code, source)
        (FOLDER / f"{code}.po").write_bytes(po_text(catalog))
        (FOLDER / f"{code}.catalogue").write_bytes(compiled(catalog))
        for fault in faults(catalog):
            print(f"{code}.po: {fault}", file=sys.stderr)
            status = 1
    return status


def template() -> Catalog:
    """Every sentence that a player can meet. One that has a {count} has plurals."""
    catalog = Catalog()
    for path, (sentence, *plural) in _found():
        has_plurals = plural or "{count" in sentence
        message = (sentence, [*plural, sentence][0]) if has_plurals else sentence
        catalog.add(message, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    return catalog


def updated(code: str, source: Catalog) -> Catalog:
    """A language's translations, for the sentences of the source and no others."""
    catalog = Catalog(code, project="wordglass", version="", fuzzy=False, header_comment="")
    if (path := FOLDER / f"{code}.po").exists():
        with path.open("rb") as file:
            catalog = read_po(file, abort_invalid=True)
    catalog.update(source, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalog:
        message.flags.discard("python-format")  # Babel takes any % for one.
    return catalog


def po_text(catalog: Catalog) -> bytes:
    """The .po file. It has no line numbers, which any edit of the source would change."""
    write_po(file := io.BytesIO(), catalog, width=0, ignore_obsolete=True, include_lineno=False)
    return file.getvalue()


def compiled(catalog: Catalog) -> bytes:
    """The catalogue as the game reads it. See docs/reference/formats.md."""
    form_of = gettext.c2py(catalog.plural_expr)
    point, thousands = get_decimal_symbol(catalog.locale), get_group_symbol(catalog.locale)
    thousands = "\N{NO-BREAK SPACE}" if thousands.isspace() else thousands
    lines = [["".join(str(form_of(count)) for count in range(200)), point, thousands]]
    for message in catalog:
        forms = _forms(message)
        if message.id and all(forms) and not message.fuzzy:
            lines.append([_english(message)[0], *(forms if len(set(forms)) > 1 else forms[:1])])
    return "\n".join("\t".join(line) for line in lines).encode()


def faults(catalog: Catalog) -> Iterator[str]:
    """What is untranslated, or would not be filled in as the English is."""
    for message in (message for message in catalog if message.id):
        english, forms = _english(message)[-1], _forms(message)
        if not all(forms) or message.fuzzy:
            yield f"not translated: {english}"
        elif any(set(NAMED.findall(form)) != set(NAMED.findall(english)) for form in forms):
            yield f"its {{names}} differ from those of: {english}"
        elif any(re.search(r"[{}\t\n]", NAMED.sub("", form)) for form in forms):
            yield f"a stray brace, tab or line break in: {english}"


def _english(message: Message) -> list[str]:
    return [message.id] if isinstance(message.id, str) else list(message.id)


def _forms(message: Message) -> list[str]:
    forms = message.string or ""
    return [forms] if isinstance(forms, str) else list(forms)


def _found() -> Iterator[tuple[Path, list[str]]]:
    """Yield each sentence's file, and the sentence with any plural."""
    extractors: dict[str, Extractor] = {
        "wordglass/**/*.py": extract_python,
        "web/js/**/*.js": extract_javascript,
        "web/index.html": extract_html,
        "web/hosted.html": extract_html,
        "web/maker.html": extract_html,
    }
    for pattern, extractor in extractors.items():
        for path in sorted(ROOT.glob(pattern)):
            if path.parent != ROOT / "web/js/inspector":  # It is in English.
                yield from ((path, sentence) for sentence in _sentences(extractor, path))
    # These are stored in English, and shown through `tr`.
    for name in itertools.chain(SOURCES, *CHOICES.values()):
        if name.isalpha():
            yield ROOT / "wordglass/core/records/settings.py", [name]


def _sentences(extractor: Extractor, path: Path) -> Iterator[list[str]]:
    """Yield each sentence in a file, with its plural if it has one."""
    calls: list[Any] = []
    for keyword in KEYWORDS:  # Given all at once, Babel would miss the `N_` in `tr(a ?? N_("b"))`.
        calls += extractor(io.BytesIO(path.read_bytes()), [keyword], (), OPTIONS)
    for _, _, texts, _ in sorted(calls, key=lambda call: call[0] or 0):
        sentence, second, *_ = (*texts, None) if isinstance(texts, tuple) else (texts, None)
        if sentence:  # Any second argument but a plural is a value to fill in.
            yield [sentence, second] if second and "{count" in second else [sentence]


def extract_html(file: IO[bytes], *_: object) -> Iterator[tuple[int, None, str, list[str]]]:
    """Yield a page's texts and labels, as Babel's extraction methods do."""
    page = _Page()
    page.feed(file.read().decode())
    for line, text in page.texts:
        if re.search("[a-z]", text):
            yield line, None, text, []


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.texts: list[tuple[int, str]] = []  # each with its line
        self._skipping = ""  # the name of the untranslated element that is open

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in UNTRANSLATED and not self._skipping:
            self._skipping = tag
        for name, value in attrs:
            if value and name in ATTRIBUTES:
                self.handle_data(value)

    def handle_endtag(self, tag: str) -> None:
        if tag == self._skipping:
            self._skipping = ""

    def handle_data(self, data: str) -> None:
        if not self._skipping:
            self.texts.append((self.getpos()[0], data.strip()))


if __name__ == "__main__":
    sys.exit(main())
