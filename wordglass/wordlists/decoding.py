"""Turn a file's bytes into text, in the encoding that is named or that chardet finds."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from . import UnusableFile

WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
UNICODE = ("ascii", "utf-8", "utf-8-sig", *WIDE)
# With cp1250 or cp1254 among these, a fifth of short French lists are misread.
LEGACY = ("cp1252", "cp1251", "koi8-r", "cp1253")
# chardet takes a short text for binary if it holds one bell, escape or DOS end-of-file mark.
STRAY_CONTROLS = bytes.maketrans(b"\a\x1a\x1b", b"   ")
INSTALL = "python3 -m pip install chardet"

Note = Callable[[str], None]


@dataclass(frozen=True)
class Decoder:
    """The encoding that the user named, or else the legacy ones to consider beside Unicode."""

    named: str | None = None
    legacy: Sequence[str] = LEGACY
    remedy: str = "name its encoding with --encoding"

    def decode(self, data: bytes, name: str, note: Note) -> str:
        """Return the text of a whole file."""
        encoding = self.encoding_of(data, name, note)
        try:
            text = data.decode(encoding or "utf-8")
        except UnicodeError:
            raise self.refusal(name, encoding) from None
        if "\0" in text:
            raise self.refusal(name, encoding)
        return text

    def encoding_of(self, data: bytes, name: str, note: Note) -> str | None:
        """Return the encoding of these bytes, or None if there is no chardet to ask."""
        if self.named:
            return self.named
        try:
            import chardet
        except ImportError:
            return None
        encoding = chardet.detect(
            data.translate(STRAY_CONTROLS),
            max_bytes=len(data),  # By default it would stop at 200 kB.
            include_encodings=(*UNICODE, *self.legacy),
            no_match_encoding=None,
            compat_names=False,
        )["encoding"]
        if encoding is None:
            raise UnusableFile(
                f"{name} is a binary file or a formatted document. Save it as plain text or CSV. "
                f"If it is text already, {self.remedy}."
            )
        if encoding not in UNICODE and (sample := _sample(data, encoding)):
            note(f"{name}: assumed {encoding}, as in '{sample}'. If that is wrong, {self.remedy}.")
        return "utf-8" if encoding == "ascii" else encoding  # A stream may go on with accents.

    def refusal(self, name: str, encoding: str | None) -> UnusableFile:
        """Return the error for bytes that are not text in the encoding that was tried."""
        if encoding is None:
            return UnusableFile(
                f"{name} is not UTF-8 text. Either {self.remedy}, or have it detected: {INSTALL}"
            )
        return UnusableFile(
            f"{name} is not {encoding} text, or it is cut short or damaged. "
            f"Check the file, or {self.remedy}."
        )


def is_encoding(name: str) -> bool:
    """Return whether Python has a text encoding of this name."""
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        return False
    return True


def _sample(data: bytes, encoding: str) -> str:
    """Return the first word that depends on the encoding, or else the first sign that does."""
    if not (first := re.search(rb"[\x80-\xff]", data)):
        return ""
    text = data[max(first.start() - 20, 0) : first.end() + 4000].decode(encoding, "replace")
    words: list[str] = re.findall(r"\w+", text) + text.split() + list(text)
    return next(word for word in words if not word.isascii())[:30]
