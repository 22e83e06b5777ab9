"""What every source answers. A source looks among the player's games, and saves nothing."""

from ...game.dictionary import Dictionary
from ...game.limits import MODES
from ...game.puzzles import CLASSIC, Puzzle
from ...game.rules.base import Rules
from ...game.rules.index import is_rules, rules_named
from ...records.record import Record
from ...sentences import N_, tr
from ...types import Request
from ..games import Games
from ..host import Clock, Library
from ..settings import Settings


class Source:
    """Only `find` is required. The rest are asked about a game that it has found."""

    name = ""

    def __init__(self, games: Games, clock: Clock, library: Library, settings: Settings) -> None:
        self.games = games
        self.clock = clock
        self.library = library
        self.settings = settings

    def find(self, request: Request) -> Record:
        """Return the saved game that is meant, or a new one. Raises ValueError with a sentence."""
        raise NotImplementedError

    def offer_after(self, record: Record) -> Request | None:
        """Return what follows the game, unless that is the usual daily or practice."""
        return None

    def gives_way(self, record: Record, request: Request, since: str) -> bool:
        """Return whether the game, untouched since that date, makes room for a new daily."""
        return False

    def is_outdated(self, record: Record, request: Request) -> bool:
        """Return whether the game, still untouched, goes against the player's settings."""
        return False

    def has_fixed_rules(self, request: Request) -> bool:
        """Return whether somebody else has set the game's mode."""
        return False

    def words_of(self, record: Record) -> Dictionary | None:
        """Return the game's word list, if it is here."""
        return self.library.words(record.list_id, record.puzzle.length)

    def game_of(self, record: Record, words: Dictionary | None) -> Rules:
        """Return the game after its moves, to be played on with those words."""
        return record.replay()

    def language_of(self, record: Record) -> str:
        """Return the language that somebody has set for the game's messages, or ""."""
        return ""

    def clue_of(self, record: Record) -> str:
        """Return the clue that somebody has given to the answer, or ""."""
        return ""

    def code_of(self, record: Record, request: Request) -> str:
        """Return what follows # in a page's address while the game is on the board."""
        return ""

    def remark(self, record: Record, request: Request, words: Dictionary) -> str:
        """Return what to tell the player as the game opens, or ""."""
        return ""

    def words_for(self, request: Request) -> Dictionary:
        """Return the list that a request names, by default the player's own."""
        return self.library.needed(request.get("list"), request.get("length"))

    def rules_for(self, request: Request) -> type[Rules]:
        """Return the rules that a request names, or raise ValueError if it cannot have them."""
        name = request.get("rules") or CLASSIC
        if not is_rules(name) or self.name not in rules_named(name).sources:
            raise ValueError(tr("This kind of game is for practice only."))
        return rules_named(name)

    def puzzle_for(
        self, request: Request, answers: list[str], words: Dictionary, turns: int
    ) -> Puzzle:
        """Return a puzzle as it was asked for. `turns` are the player's, for a classic game."""
        name = request.get("rules") or CLASSIC
        rules, mode = rules_named(name), request.get("mode") or self.settings["mode"]
        turns = request.get("turns") or (turns if name == CLASSIC else rules.usual_turns)
        mode = mode if rules.has_modes else MODES[0]
        return Puzzle(self.name, answers, mode, turns, rules=name, length=words.length)

    def new(self, puzzle: Puzzle, words: Dictionary, game_id: str = "") -> Record:
        """Return a game with no moves. Unless it is given one, its id is random."""
        clock = self.clock
        game_id = game_id or f"{clock.entropy():016x}"
        return Record(game_id, puzzle, words.identity, words.name, clock.now(), clock.today())

    def first_free(self, unfinished: list[Record]) -> Record | None:
        """Return the first of these games that no other window has to itself."""
        for record in unfinished:
            if self.games.claim(record):
                return record
        return None


def missing_words(record: Record) -> str:
    """Return what to say of a game whose list is gone."""
    needs = N_(
        "That game needs the word list '{name}', which is not here. The menu has other games."
    )
    return tr(needs, name=record.list_name)
