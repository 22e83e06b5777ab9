"""The shapes of the core's plain data, and the names that its annotations need.

MicroPython has neither `typing` nor generic aliases, and on CPython importing `typing` would add
a fifth to the launch. So only the type checker reads these. When the program runs, each is a
stand-in that an annotation may subscript.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable as Callable
    from collections.abc import Iterable as Iterable
    from collections.abc import Iterator as Iterator
    from typing import Any as Any
    from typing import TypeVar

    T = TypeVar("T")
    Data = dict[str, Any]  # what JSON can hold

    Marks = tuple[int, ...]
    Row = tuple[str, Marks]  # a guess and its marks

    Move = tuple[str, str, str]  # the local date, the action, and its word or ""
    Series = tuple[str, int, int]  # games that share figures: a list's identity, a length, turns
    Result = tuple[str, int, int, int]  # a finished game's kind, outcome, day number and timing
    Summary = tuple[str, int, str, int, int, int, int]  # its key, time, kind, turns and result

    Request = Data  # see session/requests.py
    Event = Data  # see session/events.py
    Command = tuple[Any, ...]  # see ui/commands.py

    Tile = tuple[str, str]  # a letter, and a mark's name or "typed", "cursor", "empty", "untried"
    Line = list[tuple[str, str]]  # pieces of text, each with its role in the palette

    Key = tuple[str, str]  # ("text", "é"), ("paste", "crane\n") or a named key: ("enter", "")
    Span = tuple[int, str, str]  # a column, text whose characters are one cell each, an SGR style
    Colour = tuple[int, int]  # 0xRRGGBB, and the best stand-in among the 16 standard colours
else:

    def __getattr__(name: str) -> type:
        if name.startswith("_"):
            raise AttributeError(name)
        return list
