"""What is asked of the mid end, and of the coach."""

from typing import Any, Literal, NotRequired, TypedDict

SourceName = Literal["daily", "practice", "challenge", "quiz"]
Action = Literal["guess", "take-back", "drop-hard", "give-up"]  # that the mid end is asked to make


class Request(TypedDict, total=False):
    """Which game to open. With no key at all, it is where the player left off."""

    # Which puzzle: a source with what that needs, or a saved game's key as `id`.
    source: SourceName | None
    date: str | None
    seed: int | None
    code: str | None
    answer: str  # with commas between those of several boards
    guesses: str  # with `answer`, all those of a game that was finished elsewhere
    quiz: str  # its code; or "" for the host's; by default the last that was open
    attempt: int  # at the quiz; by default the last
    retry: bool  # whether a new attempt is only at the words that were missed
    id: str | None
    # Which words, and which rules if the game is new.
    list: str | None
    length: int | None
    rules: str | None
    mode: str | None
    turns: int | None

    again: bool  # to begin a challenge or a quiz anew, rather than show its result
    on: str | None  # the date of the bookmark that this request was read from


class BoardState(TypedDict):
    """What the coach is told of a board. Of a hidden one, only a review is told the rows."""

    rows: Any  # each guess with its marks, as JSON has them
    told: Any  # the facts that hints gave away, likewise
    answer: str | None


class CoachRequest(BoardState):
    """A step of a hint, or a "review". Only a review is told the answer.

    With several boards, `guesses` and `boards` say how it stands, and `rows` is empty.
    """

    ask: str
    rules: str
    kind: str | None  # the game's source, or None for one played elsewhere
    list: str
    length: int
    mode: str
    turns: int
    guesses: NotRequired["list[str]"]
    boards: NotRequired["list[BoardState]"]
