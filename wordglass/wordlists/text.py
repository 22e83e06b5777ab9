"""Read text files as people save them, and write them without risking the old copy."""

import codecs
import contextlib
import io
import os
import re
import sys
from collections.abc import Callable, Iterator

from . import UnusableFile

MAX_BYTES = 100_000_000
SAMPLE_BYTES = 4096
BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16's, with which it begins
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
UNDECODED = re.compile("[\udc80-\udcff]")
# Text may hold a stray escape or bell, but only binary files are full of these.
BINARY_BYTES = re.compile(b"[\x01-\x06\x0e-\x19\x1c-\x1f]")

Note = Callable[[str], None]


def name_of(path: str) -> str:
    """Return what to call a file in a message."""
    return "stdin" if path == "-" else path


def read_lines(path: str, note: Note, limit: int | None = MAX_BYTES) -> Iterator[str]:
    """Yield a file's lines as they arrive, without their ends. The path - is stdin.

    A line that is not UTF-8 is taken for Latin-1 or cp1252, and `note` is told which.
    """
    name = name_of(path)
    try:
        with open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-") as file:
            if limit and os.fstat(file.fileno()).st_size > limit:
                raise _too_large(name)
            yield from _decoded_lines(file, name, note, limit)
    except UnicodeError:
        raise UnusableFile(f"{name} is cut short or damaged. Save it again as UTF-8.") from None
    except OSError as error:
        raise UnusableFile(f"Cannot read {name}: {error.strerror}. Check the path.") from None


def write_whole(path: str, text: str) -> None:
    """Write a UTF-8 file. An existing one is replaced only once the new one is on the disk."""
    target = os.path.realpath(path) if os.path.isfile(path) or not os.path.exists(path) else None
    draft = f"{target}.{os.getpid()}.tmp" if target else path  # A device or a pipe is just written.
    try:
        with open(draft, "w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            if target:
                os.fsync(file.fileno())
        if target:
            with contextlib.suppress(FileNotFoundError):
                os.chmod(draft, os.stat(target).st_mode)
            os.replace(draft, target)
    except OSError as error:
        raise UnusableFile(
            f"Cannot write {path}: {error.strerror}. Choose another place."
        ) from None
    finally:
        if target and os.path.exists(draft):
            os.remove(draft)


def _decoded_lines(
    file: io.BufferedReader, name: str, note: Note, limit: int | None
) -> Iterator[str]:
    sample = file.peek(SAMPLE_BYTES)[:SAMPLE_BYTES]
    if not sample:
        raise UnusableFile(f"{name} is empty. Check that it was saved.")
    encoding = _encoding(sample, name)
    if encoding.endswith(("-le", "-be")):
        note(f"{name}: assumed UTF-16.")
    errors = "surrogateescape" if encoding == "utf-8-sig" else "strict"
    text = io.TextIOWrapper(file, encoding, errors)
    size, assumed = 0, set()
    while line := text.readline(MAX_BYTES + 1):
        size += len(line)
        if len(line) > MAX_BYTES or (limit and size > limit):
            raise _too_large(name)
        if "\0" in line:
            raise _not_text(name)
        if not line.isascii() and UNDECODED.search(line):
            line, legacy = _legacy(line.encode("utf-8", "surrogateescape"))
            assumed.add(legacy)
        # Files that were joined together have a byte order mark at each seam.
        yield line.removesuffix("\n").removeprefix("\ufeff")
    if assumed:
        legacy = "cp1252" if "cp1252" in assumed else "Latin-1"
        note(f"{name}: assumed {legacy}. If letters look wrong, save it as UTF-8.")


def _encoding(sample: bytes, name: str) -> str:
    for mark, encoding in BYTE_ORDER_MARKS:
        if sample.startswith(mark):
            return encoding
    if sample.startswith((b"%PDF", b"{\\rtf")):
        raise UnusableFile(f"{name} is a formatted document. Save it as plain text or CSV.")
    if b"\0" not in sample:
        if len(BINARY_BYTES.findall(sample)) > 4 + len(sample) // 50:
            raise _not_text(name)
        return "utf-8-sig"
    for encoding in ("utf-16-le", "utf-16-be"):
        # In any alphabet that can be played, the high byte of each character is small.
        high, low = (
            (sample[1::2], sample[::2]) if encoding[-2:] == "le" else (sample[::2], sample[1::2])
        )
        if sum(byte > 5 for byte in high) <= len(high) // 20 and low.count(0) <= len(low) // 20:
            return encoding
    raise _not_text(name)


def _legacy(data: bytes) -> tuple[str, str]:
    """Return the text and its encoding. The two differ only where Latin-1 has controls."""
    if re.search(b"[\x80-\x9f]", data):
        return data.decode("cp1252", "replace"), "cp1252"
    return data.decode("latin-1"), "Latin-1"


def _too_large(name: str) -> UnusableFile:
    return UnusableFile(f"{name} is over 100 MB. Check that it is the file you meant.")


def _not_text(name: str) -> UnusableFile:
    return UnusableFile(f"{name} is a binary file, not text. Save it as plain text or CSV.")
