"""Where things go on a screen of a given size."""

PANE_WIDTH = 30  # the least that a panel, or a keyboard of ten keys, needs
WIDE_PANE_WIDTH = 39
GUTTER = 3
BOARD_ROWS = 6  # a game with more turns scrolls


class Box:
    """A rectangle of cells."""

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.height = height


class Layout:
    """The page, and on it the board, the pane for the keyboard, and the message.

    The first arrangement that fits is used: large tiles with the pane beside them,
    large tiles with the pane below, then one-line tiles. `fits` is false if none does.
    """

    def __init__(self, width: int, height: int, length: int, turns: int, key_rows: int) -> None:
        board_width, board_height = length * 6 - 1, BOARD_ROWS * 3
        self.beside = width >= board_width + GUTTER + PANE_WIDTH and height >= board_height + 4
        self.large = self.beside or (width >= board_width and height >= board_height + key_rows + 7)
        self.tile_width = 6 if self.large else 4 if width >= length * 4 else 3
        self.tile_height = 3 if self.large else 1
        board_width = length * self.tile_width - (self.tile_width > 3)
        self.fits = width >= max(board_width, PANE_WIDTH) and height >= 8
        if self.beside:
            self._side_by_side(width, height, board_width, board_height)
        else:
            self._stacked(width, height, board_width, min(turns, BOARD_ROWS), key_rows)
        page = self.page
        self.panel = (
            self.pane if self.beside else Box(page.x, page.y + 1, page.width, page.height - 2)
        )
        self.rows_shown = min(turns, self.board.height // self.tile_height)

    def _side_by_side(self, width: int, height: int, board_width: int, board_height: int) -> None:
        spare = width - board_width
        pane_width = WIDE_PANE_WIDTH if spare >= WIDE_PANE_WIDTH + GUTTER + 2 else PANE_WIDTH
        gutter = min(2 * GUTTER, max(GUTTER, spare - pane_width - 4))
        page = self._centre(width, height, board_width + gutter + pane_width, board_height + 5)
        top = page.y + page.height - board_height - 3
        self.board = Box(page.x, top, board_width, board_height)
        self.pane = Box(page.x + board_width + gutter, top, pane_width, board_height)
        self.message = Box(page.x, top + board_height, page.width, 2)

    def _stacked(self, width: int, height: int, board_width: int, rows: int, key_rows: int) -> None:
        # Besides the board and the keys there are the title, a message line and the key hints.
        # When lines are short the board scrolls, down to three rows; then the keys are cut off.
        board_height = min(rows * self.tile_height, max(3, height - key_rows - 3))
        spare = height - board_height - key_rows - 3
        gap = 1 if spare >= 4 else 0
        message_height = 2 if spare >= 1 else 1
        needed = board_height + key_rows + message_height + 2 + 3 * gap
        page = self._centre(width, height, max(board_width, WIDE_PANE_WIDTH), needed)
        top = page.y + 1 + gap
        self.board = Box(page.x + (page.width - board_width) // 2, top, board_width, board_height)
        self.message = Box(page.x, top + board_height + gap, page.width, message_height)
        top = self.message.y + message_height
        self.pane = Box(page.x, top, page.width, min(key_rows, page.y + page.height - 1 - top))

    def _centre(self, width: int, height: int, page_width: int, page_height: int) -> Box:
        page_width, page_height = min(width, page_width), min(height, page_height)
        x, y = (width - page_width) // 2, (height - page_height + 1) // 2
        self.page = Box(x, y, page_width, page_height)
        return self.page
