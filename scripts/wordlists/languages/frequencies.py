"""How often a language's words are used, from wordfreq's data."""

import gzip

import msgpack

from ..packages import WORDFREQ, BuildError, Files

ONCE_IN_ONE = 900  # The Zipf frequency, in hundredths, of wordfreq's first band.


class Frequencies:
    """Zipf frequencies in hundredths: 300 is once in a million words, and 400 ten times."""

    def __init__(self, files: Files, code: str) -> None:
        paths = (f"wordfreq/data/{size}_{code}.msgpack.gz" for size in ("large", "small"))
        data = next((files[path] for path in paths if path in files), None)
        if data is None:
            raise BuildError(f"{WORDFREQ} has no list for {code}")
        _header, *bands = msgpack.unpackb(gzip.decompress(data))
        self._zipf: dict[str, int] = {
            word: ONCE_IN_ONE - rank for rank, band in enumerate(bands) for word in band
        }

    def of(self, spelling: str) -> int:
        """It is 0 for a word that was never seen. The lists are case-folded, so ß is ss."""
        return self._zipf.get(spelling.casefold(), 0)

    def commonest_first(self) -> list[str]:
        return list(self._zipf)
