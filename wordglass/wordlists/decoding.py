"""Turn a file's bytes into text, in the encoding that is named or that chardet finds."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from . import UnusableFile
from .libraries import install_command, is_installed

WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
UNICODE = ("ascii", "utf-8", "utf-8-sig", *WIDE)
WESTERN = ("cp1252", "mac-roman")
# With cp1250 among these, some French lists are misread; with KOI8-R, Russian ones in capitals.
LEGACY = (*WESTERN, "cp1251", "cp1253")
# chardet takes a short text for binary if it holds one bell, escape or DOS end-of-file mark.
STRAY_CONTROLS = bytes.maketrans(b"\a\x1a\x1b", b"   ")
# A sign that no language writes between two letters, as in "mas³o" for "masło".
GARBLED = re.compile(r"[^\W\d_](?:[^\0-\x7f\w\s\xad´·‘’“”«»–—…•]|[¹²³¼½¾])+[^\W\d_]")
REMEDY = "name its encoding with --encoding"

Note = Callable[[str], None]


@dataclass(frozen=True)
class Decoder:
    """The encoding that the user named, or else the legacy ones to consider beside Unicode."""

    named: str | None = None
    legacy: Sequence[str] = LEGACY

    def decode(self, data: bytes, name: str, note: Note) -> str:
        """Return the text of a whole list."""
        remarks: list[str] = []
        encoding = self.encoding_of(data, name, remarks.append)
        try:
            text = data.decode(encoding or "utf-8")
        except UnicodeError:
            raise self.refusal(name, encoding) from None
        if "\0" in text:
            raise self.refusal(name, encoding)
        if remarks and (garbled := GARBLED.search(text)):
            raise UnusableFile(
                f"{name} was taken for {encoding} text, but that leaves symbols inside words, as "
                f"in '{_word_at(text, garbled.start())}'. Give its --language, or {REMEDY}."
            )
        for remark in remarks:
            note(remark)
        return text

    def encoding_of(self, data: bytes, name: str, note: Note) -> str | None:
        """Return the encoding of these bytes, or None if there is no chardet to ask."""
        if self.named or not is_installed("chardet"):
            return self.named
        import chardet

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
                f"If it is text already, {REMEDY}."
            )
        if encoding not in UNICODE and (first := re.search(rb"[\x80-\xff]", data)):
            sample = _word_at(data[: first.end() + 20].decode(encoding, "replace"), first.start())
            note(f"{name}: assumed {encoding}, as in '{sample}'. If that is wrong, {REMEDY}.")
        return "utf-8" if encoding == "ascii" else encoding  # A stream may go on with accents.

    def refusal(self, name: str, encoding: str | None) -> UnusableFile:
        """Return the error for bytes that are not text in the encoding that was tried."""
        if encoding is None:
            return UnusableFile(
                f"{name} is not UTF-8 text. Either {REMEDY}, or have it detected: "
                f"{install_command('chardet')}"
            )
        return UnusableFile(
            f"{name} is not {encoding} text, or it is cut short or damaged. "
            f"Check the file, or {REMEDY}."
        )


def is_encoding(name: str) -> bool:
    """Return whether Python has a text encoding of this name."""
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        return False
    return True


def _word_at(text: str, at: int) -> str:
    before, after = text[max(at - 20, 0) : at], text[at + 1 : at + 20]
    return re.split(r"[\s,;]", before)[-1] + text[at] + re.split(r"[\s,;]", after)[0]
