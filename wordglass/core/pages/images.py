"""Join a page's first image of modules to the one that it fetches later."""

from ..types import Any


class Images:
    """A file system for MicroPython that reads from two others: see web/js/runtime.js."""

    def __init__(self, first: Any, later: Any) -> None:
        self._first = first
        self._later = later

    def mount(self, is_read_only: bool, is_new: bool) -> None:
        """Both are ready for use."""

    def stat(self, path: str) -> Any:
        """Return the facts of a file or a folder, or raise OSError."""
        return self._having(path).stat(path)

    def open(self, path: str, mode: str) -> Any:
        """Return an open file, or raise OSError."""
        return self._having(path).open(path, mode)

    def _having(self, path: str) -> Any:
        try:
            self._later.stat(path)
        except OSError:
            return self._first
        return self._later
