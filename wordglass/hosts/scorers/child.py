"""Make a program of a Python function, so that nothing it does can harm the checker."""

import os
import sys
from pathlib import Path

from ...checking.functions import Function
from ...checking.scorers import Trouble, Unusable

RAISED, UNUSABLE = 71, 72  # exit statuses, after which stderr has the message


def main(path: str, name: str) -> int:
    """Read pairs from stdin, and write the marks of each to stdout. What it prints goes nowhere."""
    pairs = [(answer, guess) for answer, guess in map(str.split, sys.stdin)]
    sys.path.insert(0, str(Path(path).resolve().parent))  # for its own imports
    function = Function(Path(path).read_bytes(), name, {"__file__": path})
    with open(os.dup(1), "wb", buffering=0) as marks, open(os.dup(2), "wb") as messages:
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        try:
            for line in function.lines(pairs):
                marks.write(line.encode(errors="replace") + b"\n")
        except Trouble as trouble:
            messages.write(trouble.message.encode(errors="replace"))
            return UNUSABLE if isinstance(trouble, Unusable) else RAISED
    return 0
