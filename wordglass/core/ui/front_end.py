"""What the interface must know of whatever shows it."""

TERMINAL, LINES, PAGE = "terminal", "lines", "page"
BOARD = "board"  # the inspector's: one game and its board, with no screens and no coach


class FrontEnd:
    """One of those. A page has an `address`, which makes links of what is shared from it."""

    def __init__(self, name: str, address: str = "") -> None:
        self.name = name
        self.address = address
        self.has_screens = name != BOARD

    def link(self, code: str) -> str:
        """Return a challenge as it is best sent: from a page, as a link."""
        return self.address + "#" + code if self.address else code
