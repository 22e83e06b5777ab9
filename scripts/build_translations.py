#!/usr/bin/env python3
"""Bring the .po files up to date with the source, and compile them.

See docs/contributing/translating.md.
"""

import argparse
import ast
import gettext
import io
import re
import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po
from babel.numbers import get_decimal_symbol, get_group_symbol

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "wordglass/translations"
sys.path.insert(0, str(ROOT))
from wordglass.core.game.puzzles import KINDS  # noqa: E402
from wordglass.core.records.settings import CHOICES  # noqa: E402

PAGES = ("index.html", "hosted.html")
ATTRIBUTES = ("aria-label", "title", "placeholder", "data-title", "data-slow", "data-failed")
IN_A_SCRIPT = re.compile(r'\b(?:tr|N_)\(\s*\[?"([^"]+)"(?:,\s*"([^"]+)"\])?')
NAMED = re.compile(r"{[^{}]*}")

Found = tuple[Path, list[str]]  # a sentence's file, and the sentence with any plural


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", help="only these languages; a new one is begun")
    codes = parser.parse_args().codes or sorted(it.stem for it in FOLDER.glob("*.po"))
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
    for path, (sentence, *plural) in [*_in_python(), *_in_scripts(), *_in_pages()]:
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
    for message in (it for it in catalog if it.id):
        english, forms = _english(message)[-1], _forms(message)
        if not all(forms) or message.fuzzy:
            yield f"not translated: {english}"
        elif any(set(NAMED.findall(it)) != set(NAMED.findall(english)) for it in forms):
            yield f"its {{names}} differ from those of: {english}"
        elif any(re.search(r"[{}\t\n]", NAMED.sub("", it)) for it in forms):
            yield f"a stray brace, tab or line break in: {english}"


def _english(message: Message) -> list[str]:
    return [message.id] if isinstance(message.id, str) else list(message.id)


def _forms(message: Message) -> list[str]:
    forms = message.string or ""
    return [forms] if isinstance(forms, str) else list(forms)


def _in_python() -> Iterator[Found]:
    for path in sorted(ROOT.glob("wordglass/**/*.py")):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        calls = [it for it in nodes if isinstance(it, ast.Call) and it.args]
        for call in sorted(calls, key=lambda it: (it.lineno, it.col_offset)):
            texts = [str(it.value) for it in call.args if isinstance(it, ast.Constant)]
            if texts and ast.unparse(call.func) in ("tr", "N_", "Nn_"):
                yield path, texts
    # These are stored in English, and shown through `tr`.
    for name in (*KINDS, *(it for choices in CHOICES.values() for it in choices)):
        if name.isalpha():
            yield ROOT / "wordglass/core/records/settings.py", [name]


def _in_scripts() -> Iterator[Found]:
    for path in sorted(ROOT.glob("web/js/**/*.js")):
        if path.parent.name != "inspector":
            for texts in IN_A_SCRIPT.findall(path.read_text(encoding="utf-8")):
                yield path, [it for it in texts if it]


def _in_pages() -> Iterator[Found]:
    for path in (ROOT / "web" / name for name in PAGES):
        page = _Page()
        body = path.read_text(encoding="utf-8").partition("<body")[2]
        page.feed(re.sub(r"(?s)<(h1|script|noscript)\b.*?</\1>", "", "<body" + body))
        yield from ((path, [it]) for it in page.texts if re.search("[a-z]", it))


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.texts += [value for name, value in attrs if value and name in ATTRIBUTES]

    def handle_data(self, data: str) -> None:
        self.texts.append(data.strip())


if __name__ == "__main__":
    sys.exit(main())
