"""The rules that a command line asks for."""

from ..core.game.puzzles import ADVERSARY, CLASSIC, ELSEWHERE
from ..core.game.rules.base import NO_MODES
from .arguments import Arguments, UsageError

VARIANTS = ("--boards", "--sequence", "--adversary")
USUAL_BOARDS = 4


def rules_of(arguments: Arguments, answers: list[str] | None = None) -> str:
    """Return the name of the rules, or raise UsageError. Several `answers` imply their boards."""
    is_several = arguments.boards or arguments.sequence or len(answers or ()) > 1
    if not (is_several or arguments.adversary or arguments.elsewhere):
        return CLASSIC
    if not (arguments.adversary or arguments.elsewhere):
        return _several(arguments, answers)
    name = ADVERSARY if arguments.adversary else ELSEWHERE
    if is_several:
        raise UsageError(f"--{name} has one board, and no word is chosen for it.")
    return name


def _several(arguments: Arguments, answers: list[str] | None) -> str:
    from ..core.game.rules.several import name_of, rules_for

    count = arguments.boards or len(answers or ()) or USUAL_BOARDS
    if arguments.mode in ("hard", "strict"):
        raise UsageError(f"{NO_MODES} Leave out --{arguments.mode}.")
    if arguments.turns and arguments.turns < count:
        raise UsageError(f"{count} boards need at least {count} turns. Give more, or no --turns.")
    if not answers:
        return name_of(count, arguments.sequence)
    if len(answers) != count or count == 1:
        wanted = count if arguments.boards else "2, 4 or 8"
        raise UsageError(f"Give {wanted} words with commas between them, not {len(answers)}.")
    try:
        return rules_for(answers, arguments.sequence)
    except ValueError as error:
        raise UsageError(str(error)) from None
