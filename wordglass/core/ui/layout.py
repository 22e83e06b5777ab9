"""Where things go on a terminal of a given size."""

# A tile's size: the columns and lines from one to the next.
HUGE, LARGE, SPACED, SMALL, TIGHT, SLIM = (10, 5), (6, 3), (4, 2), (4, 1), (3, 1), (1, 1)
PANE_WIDTH = 30  # the least that a screen, or a keyboard of ten keys, needs
WIDE_PANE_WIDTH = 39
WIDEST_PANE_WIDTH = 59
GUTTER = 3
BOARD_ROWS = 6  # a game with more turns scrolls, if it must
TALLEST_PAGE = 42


class Box:
    """A rectangle of cells."""

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.height = height


def fits(width: int, height: int, length: int) -> bool:
    """Return whether a game can be shown at all."""
    return width >= max(length * TIGHT[0], PANE_WIDTH) and height >= 8


def span_of(tile: tuple[int, int], length: int, rows: int) -> tuple[int, int]:
    """Return the columns and lines that so many tiles take."""
    return length * tile[0] - (tile[0] > TIGHT[0]), rows * tile[1] - (tile == SPACED)


def largest_tile(width: int, height: int, length: int, rows: int) -> tuple[int, int]:
    """Return the largest size of tile of which so many fit, or else the one that fits across."""
    for tile in (HUGE, LARGE, SPACED, SMALL):
        columns, lines = span_of(tile, length, rows)
        if columns <= width and (lines <= height or tile == SMALL):
            return tile
    return TIGHT


class Layout:
    """The page, and on it the board, the pane, the message and a screen's box.

    The pane is `beside` the board if large tiles leave room for it. Otherwise it is below,
    and asks for so many lines.
    """

    def __init__(self, width: int, height: int, length: int, turns: int, below: int) -> None:
        self.fits = fits(width, height, length)
        room = width - GUTTER - PANE_WIDTH, height - 4
        self.tile = largest_tile(room[0], room[1], length, max(turns, BOARD_ROWS))
        if self.tile != HUGE:
            self.tile = largest_tile(min(room[0], length * LARGE[0]), room[1], length, BOARD_ROWS)
        self.beside = self.tile in (HUGE, LARGE)
        if self.beside:
            self._side_by_side(width, height, length, turns)
        else:
            self._stacked(width, height, length, turns, below)

    def _side_by_side(self, width: int, height: int, length: int, turns: int) -> None:
        rows = max(BOARD_ROWS, min(turns, (min(height, TALLEST_PAGE) - 5) // self.tile[1]))
        board_width, board_height = span_of(self.tile, length, rows)
        spare = width - board_width - GUTTER
        widths = [wide for wide in (WIDE_PANE_WIDTH, WIDEST_PANE_WIDTH) if spare >= wide + 2]
        pane_width = max(widths + [PANE_WIDTH])
        gutter = GUTTER + min(GUTTER, max(0, spare - pane_width - 4))
        tall = max(board_height + 5, min(height - 2, TALLEST_PAGE))
        page = self.centre(width, height, board_width + gutter + pane_width, tall)
        top = page.y + (page.height - board_height - 1) // 2
        self.board = Box(page.x, top, board_width, board_height)
        self.pane = Box(page.x + board_width + gutter, top, pane_width, board_height)
        self.message = Box(page.x, top + board_height, page.width, 2)
        self.screen = Box(self.pane.x, page.y + 2, pane_width, page.height - 3)

    def _stacked(self, width: int, height: int, length: int, turns: int, below: int) -> None:
        # Besides the board and the pane there are the title, a message line and the key hints.
        # When lines are short the board scrolls, down to three rows; then the pane is cut off.
        rows, room = min(turns, BOARD_ROWS), height - below - 3
        self.tile = largest_tile(min(width, length * LARGE[0]), room - 1, length, rows)
        rows = max(min(rows, 3), min(turns, room // self.tile[1] if room > rows else room))
        board_width, board_height = span_of(self.tile, length, rows)
        spare = room - board_height
        gap, message_height = 1 if spare >= 4 else 0, 2 if spare >= 1 else 1
        needed = board_height + below + message_height + 2 + 3 * gap
        wide = max(board_width, WIDEST_PANE_WIDTH if width > WIDEST_PANE_WIDTH else WIDE_PANE_WIDTH)
        page = self.centre(width, height, wide, min(height, TALLEST_PAGE))
        top = page.y + 1 + gap + max(0, page.height - needed) // 2
        self.board = Box(page.x + (page.width - board_width) // 2, top, board_width, board_height)
        self.message = Box(page.x, top + board_height + gap, page.width, message_height)
        top = self.message.y + message_height
        self.pane = Box(page.x, top, page.width, min(below, page.y + page.height - 1 - top))
        self.screen = Box(page.x, page.y + 1, page.width, page.height - 2)

    def centre(self, width: int, height: int, page_width: int, page_height: int) -> Box:
        """Put the page in the middle of the terminal, and return it."""
        page_width, page_height = min(width, page_width), min(height, page_height)
        x, y = (width - page_width) // 2, (height - page_height + 1) // 2
        self.page = Box(x, y, page_width, page_height)
        return self.page
