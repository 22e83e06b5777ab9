"""The shapes of the core's plain data, and the names that its annotations need.

MicroPython has neither `typing` nor generic aliases, and on CPython importing `typing` would add
a fifth to the launch. So only the type checker reads these, and the modules beside this one. When
the program runs, each is a stand-in that an annotation may subscript.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable as Callable
    from collections.abc import Iterable as Iterable
    from collections.abc import Iterator as Iterator
    from collections.abc import Mapping as Mapping
    from collections.abc import Sequence as Sequence
    from typing import Any as Any
    from typing import Final as Final
    from typing import NoReturn as NoReturn
    from typing import NotRequired, TypedDict, TypeVar
    from typing import Protocol as Protocol

    from .commands import *  # noqa: F403
    from .events import *  # noqa: F403
    from .requests import *  # noqa: F403
    from .shapes import *  # noqa: F403

    T = TypeVar("T")
    Data = dict[str, Any]  # what JSON can hold

    Marks = tuple[int, ...]
    Row = tuple[str, Marks]  # a guess and its marks
    # By a hint: the guesses made before it, a letter, how often it occurs at least, and its place.
    Fact = tuple[int, str, int, int | None]
    Hint = tuple[int, str, Data]  # the guesses made before it, its step, and what it told

    class QuizWord(TypedDict):
        """The quiz that a game is a word of."""

        title: str
        edition: str  # a digest of the quiz as it then was
        attempt: int  # from 1
        word: NotRequired[str]  # as it is written; format 1 did not keep that
        retry: NotRequired[bool]  # if the attempt is only at the words that the last one missed
        code: NotRequired[str]  # the whole quiz, in the first game of each edition

    # The local date, the action, its word or "", and any detail, such as what a hint told.
    Move = tuple[str, str, str, Data | None]
    Series = tuple[str, int, int, str]  # games that share figures: a list, length, turns and rules
    Result = tuple[str, str, int, int, int]  # a finished game's key, source, outcome, day, timing
    Summary = tuple[str, int, str, int, int, int, int]  # the same, with its time and its turns

    Looks = dict[str, tuple[str, str]]  # for each of those, a pattern for the letter and its role
    Line = list[tuple[str, str]]  # pieces of text, each with its role in the palette

    Key = tuple[str, str]  # ("text", "é"), ("paste", "crane\n") or a named key: ("enter", "")
    Span = tuple[int, str, str]  # a column, text whose characters are one cell each, an SGR style
    Colour = tuple[int, int]  # 0xRRGGBB, and the best stand-in among the 16 standard colours

    class Function(TypedDict):
        """What a recording's numbers refer to."""

        name: str  # with its class, if any
        path: str
        first: int  # the line of its `def`
        source: str
        purpose: str  # what its docstring says that it does, to follow "to"; or ""
        variables: list[str]  # the parameters first
        parameters: int
        loops: list[int]  # the line of each `for` and `while`

else:

    def __getattr__(name: str) -> type:
        if name.startswith("_"):
            raise AttributeError(name)
        return list
