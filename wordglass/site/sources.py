"""The portable source, as it is and as an instrumented copy."""

import ast
import functools
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from ..core.tracing.names import WATCHES
from ..core.types import Function
from .instrument import Instrumenter

PACKAGE = Path(__file__).resolve().parents[1]
# What only the variants need.
VARIANTS = (
    *("core/game/rules/variants.py", "core/game/rules/several.py", "core/game/draws.py"),
    *("core/game/rules/marked.py", "core/game/rules/adversary.py", "core/game/rules/elsewhere.py"),
    *("core/ui/several.py", "core/ui/arrangement.py", "core/ui/draw_several.py"),
    *("core/ui/coach_boards.py", "core/ui/coach_adversary.py", "core/session/finished.py"),
    *("core/ui/screens/variants.py", "core/ui/screens/elsewhere.py"),
)
# What only a quiz needs.
QUIZZES = (
    *("core/quiz/", "core/lists/", "core/game/keyboards.py", "core/pages/quiz.py"),
    *("core/session/progress.py", "core/session/editions.py", "core/session/sources/quiz.py"),
    *("core/ui/quiz_summary.py", "core/ui/screens/quiz.py", "core/ui/draw_quiz.py"),
)
# What the inspector's image leaves out. Its game is a board alone, which opens no screen.
NOT_INSPECTED = (*QUIZZES, "core/ui/screens/")
# These run the inspected game, keep its record and name its types. They are no part of its story.
UNTRACED_PATHS = (
    *VARIANTS,
    *QUIZZES,
    *("core/pages/", "core/tracing/", "core/records/", "core/types/"),
    *("core/sentences.py", "core/session/languages.py"),  # It is in English.
    *("core/game/slips.py", "core/game/digits.py"),  # They only word a refusal, and a code.
    *("core/session/sources/", "core/game/dates.py"),  # It has one game, and no calendar.
    *("core/session/games.py", "core/session/saver.py"),  # It saves nothing.
    *("core/session/settings.py", "core/session/host.py", "core/session/events.py"),
    *("core/ui/screens/", "core/ui/shapes.py", "core/ui/blocks.py"),  # It has no screens.
    *("core/ui/navigator.py", "core/session/challenges.py"),
    *("core/ui/advice.py", "core/ui/hints.py", "core/ui/review.py"),  # It has no coach.
    *("core/ui/coach_texts.py", "core/ui/review_parts.py"),
    "core/lessons/",
)
TRACED_LESSON = "core/lessons/mistakes.py"
# These only place text on the screen, or are asked again and again.
# Recording them would double the steps of a keystroke.
UNTRACED = (
    *("Layout.__init__", "Layout._stacked", "Layout.centre", "Box.__init__", "Frame.put"),
    *("fits", "span_of", "largest_tile", "Painter._rows_in", "Painter._footer", "footer", "flowed"),
    *("Painter._line", "Painter._centred", "Painter._title", "width_of", "can_be_solid"),
    *("title", "name_of", "Frame.cells", "Frame.__init__", "Painter._message", "wrapped"),
    *("Painter._keyboard", "_keyboard", "best_marks", "Alphabet.keyboard", "Alphabet.upper"),
    *("Classic.remark", "Alphabet.with_an_accent", "is_language"),
    *("Alphabet.bare", "Alphabet._plain_letters", "Alphabet.latin_key", "Alphabet.capital"),
    *("Rules.over", "Rules.won", "Rules.detail_of", "Classic.is_won_by", "outcome_of"),
    *("Rules.is_open_ended", "Rules.status", "Board.marks_at", "MidEnd.allows", "rules_named"),
    *("_key_states", "captions_of", "variant_of", "Tiles.put_line", "Painter._scrolls_rows"),
    *("_key_state", "Painter.overflow", "Painter._rows", "Painter._laid_out", "celled"),
    *("MidEnd.words", "App.stage", "App._take_notices", "daily_number", "_items", "boards_of"),
    *("MidEnd.has_words", "App._catch_up", "App.invitation", "board_tables", "key_name"),
    *("Display._painter", "Display._tables", "Display.takes_letters", "effect_in"),
    *("Tiles.put", "Tiles._small", "Tiles._large"),  # Their cache would change a replay's steps.
    *("Display.paint", "keys_in", "Booleans.__init__", "Booleans.__getitem__"),
    "scramble",  # It makes the checksum of a record, which is never saved.
)


def core_sources() -> dict[str, str]:
    """Return the core's modules by their paths."""
    paths = sorted(PACKAGE.glob("core/**/*.py"))
    core = {path.relative_to(PACKAGE).as_posix(): path.read_text("utf-8") for path in paths}
    return {"__init__.py": "", **core}


def sources_for(*paths: str) -> dict[str, str]:
    """Return these modules, and those that they need, in a package that is otherwise empty."""
    # A file system that ignores case would take the name `Game` for the module game.py.
    modules = {path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py")}
    needed, waiting = {"__init__.py": ""}, list(paths)
    while waiting:
        path = waiting.pop()
        if path in modules and path not in needed:
            needed[path] = (PACKAGE / path).read_text("utf-8")
            waiting += _imports(PurePosixPath(path), needed[path])
    return dict(sorted(needed.items()))


@functools.cache  # A site's images have most of their modules in common.
def _imports(path: PurePosixPath, source: str) -> list[str]:
    """Return the paths that a module may import: its packages, and whatever it names."""
    names = list(path.parents)
    for node in _import_statements(ast.parse(source)):
        if node.level:
            module = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            names += [module, *(module / alias.name for alias in node.names)]
    return [file for name in names for file in (f"{name}.py", f"{name}/__init__.py")]


def _import_statements(node: ast.AST) -> Iterator[ast.ImportFrom]:
    """Yield each `from ... import`, except those that only the type checker reads."""
    if isinstance(node, ast.ImportFrom):
        yield node
    elif isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        for statement in node.orelse:
            yield from _import_statements(statement)
    elif not isinstance(node, ast.expr):
        for child in ast.iter_child_nodes(node):
            yield from _import_statements(child)


def is_traced(path: str) -> bool:
    """Return whether the inspector records this module of the core."""
    is_left_out = path.endswith("__init__.py") or path.startswith(UNTRACED_PATHS)
    return path == TRACED_LESSON or not is_left_out


def traced_sources() -> tuple[dict[str, str], list[Function]]:
    """Return the instrumented core, and the table of its functions.

    Raises Untraceable if the core holds a construct that cannot be traced faithfully.
    """
    instrumenter = Instrumenter(WATCHES, UNTRACED)
    core = {
        path: instrumenter.instrument(text, path) if is_traced(path) else text
        for path, text in core_sources().items()
    }
    return core, instrumenter.functions
