"""Read text files as people save them, and write them without risking the old copy."""

import contextlib
import io
import os
import sys
from collections.abc import Iterator

from . import UnusableFile
from .decoding import Decoder, Note

MAX_BYTES = 100_000_000
STREAM_BUFFER = 4_000_000
BYTE_ORDER_MARK = "\ufeff"  # Files that were joined together have one at each seam.


def name_of(path: str) -> str:
    """Return what to call a file in a message."""
    return "stdin" if path == "-" else path


def read_bytes(path: str) -> bytes:
    """Return all of a file. The path - is stdin."""
    with _opened(path) as file:
        is_large = os.fstat(file.fileno()).st_size > MAX_BYTES
        if is_large or len(data := file.read(MAX_BYTES + 1)) > MAX_BYTES:
            raise _too_large(path)
        return data


def stream_lines(path: str, decoder: Decoder, note: Note) -> Iterator[str | UnusableFile]:
    """Yield a file's lines as they arrive, and an error in place of each that is not text.

    The encoding is that of the bytes which are there at first.
    """
    name = name_of(path)
    with _opened(path) as file:
        encoding = decoder.encoding_of(file.peek(), name, note)
        refusal = decoder.refusal(name, encoding)
        text = io.TextIOWrapper(file, encoding or "utf-8", "surrogateescape")
        try:
            while line := text.readline(MAX_BYTES + 1):
                if len(line) > MAX_BYTES:
                    raise _too_large(path)
                if "\0" in line:
                    raise refusal
                if line.isascii() or not any(
                    "\udc80" <= character <= "\udcff" for character in line
                ):
                    yield line.removesuffix("\n").removeprefix(BYTE_ORDER_MARK)
                else:
                    yield refusal
        except UnicodeError:
            raise refusal from None


def is_same_file(path: str, other: str) -> bool:
    """Return whether the paths lead to one ordinary file. The second may be -, for stdin."""
    try:
        theirs = os.fstat(sys.stdin.fileno()) if other == "-" else os.stat(other)
        return os.path.isfile(path) and os.path.samestat(os.stat(path), theirs)
    except (OSError, ValueError):
        return False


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


@contextlib.contextmanager
def _opened(path: str) -> Iterator["io.BufferedReader[io.FileIO]"]:
    """Open a file that has at least one byte."""
    name = name_of(path)
    try:
        raw = io.FileIO(sys.stdin.fileno() if path == "-" else path, closefd=path != "-")
        with io.BufferedReader(raw, STREAM_BUFFER) as file:
            if not file.peek():
                raise UnusableFile(f"{name} is empty. Check that it was saved.")
            yield file
    except OSError as error:
        raise UnusableFile(f"Cannot read {name}: {error.strerror}. Check the path.") from None


def _too_large(path: str) -> UnusableFile:
    return UnusableFile(f"{name_of(path)} is over 100 MB. Check that it is the file you meant.")
