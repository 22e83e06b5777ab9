"""Read a word pack: a text header, then columns that are used without unpacking.

The format is described in docs/reference/formats.md and written by `wordlists.packing`.
"""

from ..types import Any, Iterator
from .alphabet import Alphabet

MAGIC = b"wordglass-pack 1\n"
NUMBER_WIDTH = 3
# The bits of an entry's flags.
RUDE = 1
PLAUSIBLE = 2  # as another game's secret
RESERVED = 4  # the coach tests no letters with it: no dictionary has it, or it is unpleasant
COMMONNESS = 8  # and the bits above: a grade from 0 to 15


class Numbers:
    """A column of little-endian integers."""

    def __init__(self, data: bytes) -> None:
        self._data = data

    def __getitem__(self, index: int) -> int:
        start = index * NUMBER_WIDTH
        return int.from_bytes(self._data[start : start + NUMBER_WIDTH], "little")

    def __len__(self) -> int:
        return len(self._data) // NUMBER_WIDTH


class Words:
    """A column of UTF-8 words, each padded to one width with at least one space."""

    def __init__(self, data: bytes, width: int) -> None:
        self._data = data
        self._width = width

    def __getitem__(self, index: int) -> str:
        start = range(0, len(self._data), self._width)[index]
        return self._data[start : start + self._width].decode().strip()

    def __iter__(self) -> Iterator[str]:
        return iter(self._data.decode().split())

    def __len__(self) -> int:
        return len(self._data) // self._width


class Pack:
    """The parts of a pack."""

    def __init__(self, data: bytes) -> None:
        if not data.startswith(MAGIC):
            raise ValueError("These bytes are not a wordglass word pack.")
        end = data.index(b"\n\n")
        header: dict[str, list[str]] = {}
        for line in data[len(MAGIC) : end].decode().split("\n"):
            fields = line.split()
            header[fields[0]] = fields[1:]

        columns: dict[str, bytes] = {}
        start, parts = end + 2, []
        for field in header["columns"]:
            name, size = field.split("=")
            columns[name] = data[start : start + int(size)]
            parts.append(columns[name])
            start += int(size)
        if start != len(data):
            raise ValueError("This word pack is damaged: its size does not match its header.")

        self._parts = [data[: end + 2]] + parts
        self.identity = header["identity"][0]
        self.name = header["name"][0]
        self.length = int(header["length"][0])
        self.alphabet = Alphabet(
            _pairs(header["capitals"]), _pairs(header["spellings"]), header["keyboard"]
        )
        width = int(header["width"][0])
        self.starts = Numbers(columns["starts"])
        self.buckets = len(self.starts) - 1
        self.slots: Any = Numbers(columns["slots"])
        self.words = Words(columns["words"], width)
        self.flags = columns["flags"]
        self.answers = Words(columns["answers"], width)
        self.schedule = Words(columns["schedule"], width)
        self.written = Words(columns.get("written", b""), 2 * self.length + 1)
        self.takes_any = "takes" in header

    @property
    def data(self) -> bytes:
        """The whole pack again."""
        return b"".join(self._parts)


def _pairs(fields: list[str]) -> dict[str, str]:
    return dict(field.split("=") for field in fields)
