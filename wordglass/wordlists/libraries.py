"""The libraries that files and the pages need. A clone may lack them."""

import importlib
import re

from . import UnusableFile

LEAST = {
    "chardet": "7.8",
    "ifaddr": "0.2",
    "mpy-cross": "1.29.0.post2",
    "openpyxl": "3.1",
    "shtab": "1.7",
    "spylls": "0.1.7",
}


def is_installed(library: str) -> bool:
    """Return whether the library is there, in a version that will do."""
    try:
        module = importlib.import_module(library.replace("-", "_"))
    except ImportError:
        return False
    if library in ("ifaddr", "mpy-cross", "spylls"):  # They have no __version__, or a wrong one.
        from importlib.metadata import version

        return _numbers(version(library)) >= _numbers(LEAST[library])
    return _numbers(module.__version__) >= _numbers(LEAST[library])


def install_command(library: str) -> str:
    """Return the command that installs the library, or upgrades it."""
    return f'python3 -m pip install "{library}>={LEAST[library]}"'


def require(library: str, need: str) -> None:
    """Raise UnusableFile unless the library is installed. `need` says what needs it."""
    if not is_installed(library):
        raise UnusableFile(
            f"{need} needs {library} {LEAST[library]} or later. Run: {install_command(library)}"
        )


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
