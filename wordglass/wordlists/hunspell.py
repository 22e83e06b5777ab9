"""The encoding of a Hunspell dictionary, which its affix file names."""

import os
import re

from . import UnusableFile
from .decoding import is_encoding
from .text import read_bytes

SET = re.compile(rb"^[^\w#\n]*SET[ \t]+(?:microsoft-)?([!-~]+)", re.MULTILINE)


def declared_encoding(path: str) -> str | None:
    """Return the encoding on the SET line of the .aff beside a .dic, if there is one."""
    stem, suffix = os.path.splitext(path)
    affixes = stem + {".dic": ".aff", ".DIC": ".AFF"}.get(suffix, "")
    if affixes == stem or not os.path.isfile(affixes) or not os.path.getsize(affixes):
        return None
    if not (found := SET.search(read_bytes(affixes))):
        return None
    if not is_encoding(encoding := found[1].decode()):
        raise UnusableFile(
            f"{affixes} names an unknown encoding, {encoding[:40]}. Name another with --encoding."
        )
    return encoding
