"""The portable source, as it is and as an instrumented copy."""

from pathlib import Path

from ...inspector.instrument import Function, Instrumenter

PACKAGE = Path(__file__).resolve().parents[2]
CORE = ("game", "vt", "app")
# What runs the copy and reads its recordings. It is not instrumented itself.
WORKBENCH = (
    *("inspector/recorder.py", "inspector/values.py", "inspector/escapes.py"),
    *("hosts/inspection/run.py", "hosts/inspection/facts.py", "hosts/inspection/workbench.py"),
)
# Attributes to record beside the locals: the input buffer, and the decoder's state.
WATCHES = {
    **{f"App.{name}": ["self.typed"] for name in ("press", "_in_game", "_type", "_submit")},
    **{f"Decoder.{name}": ["self.state", "self.pending"] for name in ("feed", "_step", "_plain")},
}
# These only place text on the screen. Recording them would double the steps of a keystroke.
UNTRACED = (
    *("Layout.__init__", "Layout._stacked", "Layout._centre", "Box.__init__", "Frame.put"),
    *("Painter._line", "Painter._centred", "Painter._title", "Painter._hints", "width_of"),
    *("Session.title", "Frame.cells", "Frame.__init__", "Painter._message", "wrapped"),
    *("Painter._keyboard", "_keyboard", "Alphabet.keyboard", "Alphabet.upper", "App.finished"),
)


def read_sources(*paths: str) -> dict[str, str]:
    """Return modules by their path in the package, with an empty `__init__` for each folder."""
    sources = {path: (PACKAGE / path).read_text(encoding="utf-8") for path in paths}
    folders = {folder for path in paths for folder in Path(path).parents}
    return {**{(it / "__init__.py").as_posix(): "" for it in sorted(folders)}, **sources}


def core_sources() -> dict[str, str]:
    """Return the portable core."""
    modules = sorted(path for part in CORE for path in (PACKAGE / part).glob("[!_]*.py"))
    return read_sources(*(path.relative_to(PACKAGE).as_posix() for path in modules))


def traced_sources() -> tuple[dict[str, str], list[Function]]:
    """Return the instrumented core with the workbench, and the table of its functions.

    Raises Untraceable if the core holds a construct that cannot be traced faithfully.
    """
    instrumenter = Instrumenter(WATCHES, UNTRACED)
    core = {it: text and instrumenter.instrument(text, it) for it, text in core_sources().items()}
    return {**read_sources(*WORKBENCH), **core}, instrumenter.functions
