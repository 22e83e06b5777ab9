"""What line mode prints of the game itself. In English, its own text is all ASCII."""

from ...core.game.clues import spoken
from ...core.game.puzzles import CLASSIC
from ...core.game.scoring import MARK_NAMES
from ...core.records.share import PALETTES
from ...core.sentences import N_, tr
from ...core.session import events
from ...core.types import Event, Row
from ...core.ui import hints, several, wording
from ...core.ui.app import App
from ...core.ui.boards import pattern_of
from ...core.ui.figures import figures, stats_title
from ...core.ui.themes import styled
from ...core.ui.tiles import chip
from ...core.ui.view import View
from .listings import stats_sentence
from .streams import can_print, printable, warn

OTHER_GAMES = N_("Enter :menu for other games.")
GROUPS = {
    "correct": N_("Correct: {letters}"),
    "present": N_("Elsewhere: {letters}"),
    "absent": N_("Absent: {letters}"),
    "untried": N_("Untried: {letters}"),
}


class LineOutput:
    """Prints the app's events, each once."""

    def __init__(self, app: App, depth: int) -> None:
        self.app = app
        self.depth = depth
        self._reminder = ""

    def print_events(self) -> None:
        """Print what has happened since the last call, and any new offer or reminder."""
        is_opening = any(event["event"] == events.OPENED for event in self.app.happened)
        while self.app.happened:
            self._print(self.app.happened.pop(0))
        if is_opening and (standing := View(self.app).hints):
            print(*standing)
        reminder = "" if self.app.midend.game.over else wording.reminder(self.app.session)
        if self.app.invitation:  # It takes the reminder's key, and so its place.
            reminder = self.app.session.library.invitation(self.app.invitation)
        if reminder and reminder != self._reminder:
            print(reminder)
        self._reminder = reminder

    def print_result(self, text: str) -> None:
        """Print a share text, in squares that stdout can print."""
        if not can_print(text):
            squares = PALETTES[self.app.session.settings["share"]]
            text = text.translate(str.maketrans(squares, PALETTES["text"]))
        print(f"\n{text}\n")

    def print_help(self) -> None:
        """Print how to play, and what is known of each letter."""
        print(tr("[A] is correct, (B) is elsewhere in the word, -C- is absent."))
        if self.app.midend.game.has_hints:
            print(tr("Enter / for a hint, which marks the game, or ! to give up."))
        else:
            print(tr("Enter ! to give up."))
        print(tr("Enter :menu for other games, history and settings. Leaving a game keeps it."))
        self._print_clue()
        keys = [key for row in View(self.app).keyboard for key in row]
        keys.sort(key=lambda key: self.app.midend.alphabet.fold(key[0]))
        boards = self.app.midend.game.boards
        for at, board in enumerate(boards):
            if len(boards) > 1 and not board.is_open:
                continue
            self._print_rows(at + 1, board.rows if len(boards) > 1 else [])
            for state, line in GROUPS.items():
                if group := [letter for letter, states in keys if states.split()[at] == state]:
                    print(tr(line, letters=" ".join(group)))

    def _print(self, event: Event) -> None:
        midend = self.app.midend
        if event["event"] == events.OPENED:
            self._print_opening()
        elif event["event"] == events.GUESSED:
            self._print_turn(event["turn"])
        elif event["event"] == events.HINTED:
            hint = hints.hint_text(event["step"], event["told"], midend)
            print(f"{hint} {hints.key_offer(midend)}".strip())
        elif event["event"] == events.ENDED:
            self._print_ending()
        elif event["event"] == events.REFUSED or event["event"] == events.DECLINED:
            print(printable(event["message"]))
        elif event["event"] == events.NEWS or event["event"] == events.TROUBLE:
            warn(event["message"])

    def _print_turn(self, turn: int) -> None:
        midend = self.app.midend
        game = midend.game
        if len(game.boards) == 1:
            row = game.boards[0].rows[turn - 1]
            print(f"{self._tiles(row)}  {spoken(row, midend.alphabet)}")
        for number, board in enumerate(game.boards if len(game.boards) > 1 else (), 1):
            if board.shown_after == turn:
                print(tr(several.NOW_SHOWN, number=number))
                self._print_rows(number, board.rows[:turn])
            elif board.marks_at(turn):
                self._print_rows(number, [board.rows[turn - 1]])
        if turn == len(game.guesses) and (status := View(self.app).status):
            print(status)

    def _print_rows(self, number: int, rows: list[Row]) -> None:
        for row in rows:
            brief = several.brief(row, self.app.midend.alphabet)
            print(several.on_board(number, f"{self._tiles(row)}  {brief}"))

    def _print_opening(self) -> None:
        record, game = self.app.midend.record, self.app.midend.game
        print("wordglass " + ", ".join(wording.title(self.app.session, record)))
        if self.app.midend.has_words and not self.app.midend.game.over:
            how = N_("Find the {count}-letter word. Enter ? for help, or :menu for other games.")
            if record.puzzle.rules == CLASSIC:
                print(tr(how, count=record.puzzle.length))
                self._print_clue()
            else:
                status = "" if game.guesses else View(self.app).status
                print(status or game.about(), tr("Enter ? for help, or :menu for other games."))
        self._reminder = ""

    def _print_clue(self) -> None:
        midend = self.app.midend
        if midend.clue:
            print(tr("Clue: {clue}", clue=midend.clue))
        if any(midend.game.signs):
            print(tr("It is written like this: {pattern}", pattern=pattern_of(midend.game)))

    def _tiles(self, row: Row) -> str:
        tiles = zip(self.app.midend.alphabet.upper(row[0]), row[1], strict=True)
        theme = self.app.session.settings["theme"]
        chips = [chip(capital, MARK_NAMES[mark]) for capital, mark in tiles]
        return " ".join(styled([tile], theme, self.depth) for tile in chips)

    def _print_ending(self) -> None:
        app, midend, record = self.app, self.app.midend, self.app.midend.record
        app.receive([{"event": events.DRAWN}])
        print(wording.verdict(midend))
        if app.meaning:
            print(wording.definition(midend, app.meaning))
        if app.totals:
            source = record.puzzle.source
            print(", ".join(stats_title(record.series, source, record.list_name)))
            print(stats_sentence(figures(app.totals, source, record.puzzle.rules)))
        attempt = midend.attempt()
        if attempt and not attempt.is_done:
            print(wording.countdown(app.session))
            return
        self.print_result(wording.result_text(app.session))
        if not attempt:
            print(f"{wording.countdown(app.session)} {tr(OTHER_GAMES)}".strip())
        elif attempt.missed:
            print(tr("Enter :missed to practise only the words that you missed."))
