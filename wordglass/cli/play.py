"""`wordglass play`"""

from __future__ import annotations

import os
import sys

from ..core.game.alphabet import is_narrow
from ..core.game.puzzles import CHALLENGE, PRACTICE, Puzzle, seeded_answer
from ..core.game.state import TURNS
from ..core.records.record import DROP_HARD
from ..core.records.settings import CHOICES, with_defaults
from ..core.session.midend import Games
from ..hosts.clock import Clock
from ..hosts.terminal.colour import colour_depth
from ..storage.home import data_folder
from ..storage.store import Store
from . import complain
from .choices import as_secret, chosen_mode, chosen_turns, chosen_words
from .options import LISTS, RULES, SHAPE, Failure, UsageError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.game.dictionary import Dictionary
    from ..core.session.session import Session
    from .options import Given

HELP = """\
Examples:
  wordglass play --random --hard
  wordglass play --date 2026-03-14
  wordglass play --answers spelling.txt --length 6
  echo crane | wordglass play --seed 7 --json

Usage: wordglass play [OPTIONS]

Plays today's puzzle, or the one you choose. A game left unfinished is resumed.
"""
PUZZLES = {
    "--random": ("", "a practice game"),
    "--seed": ("N", "a practice game that is the same for everyone"),
    "--date": ("YYYY-MM-DD", "that day's puzzle, from 2026-01-01 to tomorrow"),
    "--code": ("CODE", "a challenge from 'wordglass challenge'"),
    "--answer": ("WORD", "a game with this answer"),
}
OPTIONS = {
    **PUZZLES,
    **RULES,
    **SHAPE,
    **LISTS,
    "--plain": ("", "play a line at a time instead of on the full screen"),
    "--json": ("", "read a guess per line, write a JSON object per line"),
    "--theme": ("NAME", ", ".join(CHOICES["theme"])),
}


def run(given: Given) -> int:
    """Play, in whichever way suits the terminal."""
    given.expect_words((0,), "options only")
    given.one_of(*PUZZLES)
    way = given.one_of("--plain", "--json")
    theme = _chosen_theme(given)
    mode, turns = chosen_mode(given), chosen_turns(given)
    challenge, words = _open_code(given) if given.has("--code") else (None, None)
    words = words or chosen_words(given, given.flags.get("--answer"))

    games = Games(Store(data_folder()), Clock(), words, turns or TURNS)
    settings = with_defaults(games.settings())
    settings["theme"] = theme or settings["theme"]
    settings["mode"] = mode or settings["mode"]
    if challenge:
        session = games.open(challenge, any_mode=False)
    else:
        session = _open(given, games, settings["mode"])
    notice = _reconcile(games, session, mode, turns)

    depth = colour_depth(sys.stdout.isatty(), given.has("--theme"))
    if way is None and _has_full_screen():
        # The screen is about to hide stderr. A file's name may not be one cell to the character.
        remarks = ["".join(it if is_narrow(it) else " " for it in text) for text in given.remarks]
        return _full_screen(games, session, settings, depth, " ".join([notice, *remarks]).strip())
    for message in games.notices() + ([notice] if notice else []):
        complain(message)
    if way == "--json":
        from ..hosts.terminal.events import play_events

        play_events(games, session, settings)
    else:
        from ..hosts.terminal.lines import Lines

        Lines(games, settings, depth).run(session)
    return 0


def _chosen_theme(given: Given) -> str | None:
    theme = given.flags.get("--theme")
    if theme is not None and theme not in CHOICES["theme"]:
        raise UsageError(f"There is no theme '{theme}'. Choose from {OPTIONS['--theme'][1]}.")
    return theme


def _open_code(given: Given) -> tuple[Puzzle, Dictionary]:
    from ..core.game.codes import decode
    from ..core.game.dictionary import ENGLISH

    try:
        puzzle, list_id, list_name = decode(given.flags["--code"])
    except ValueError as error:
        raise UsageError(str(error)) from None
    for asked, held in ((chosen_mode(given), puzzle.mode), (chosen_turns(given), puzzle.turns)):
        if asked not in (None, held, "normal"):
            rules = f"{puzzle.mode} mode, {puzzle.turns} turns"
            raise UsageError(f"A code sets its own rules ({rules}). Leave out the other flags.")
    own_list = given.has("--words") or given.has("--answers")
    if own_list and list_id == ENGLISH:
        raise Failure("This challenge uses the built-in words. Leave out --words and --answers.")
    needs = f"This challenge needs the word list '{list_name}' ({list_id})"
    if not own_list and list_id != ENGLISH:
        raise Failure(f"{needs}. Add the --words or --answers FILE that it was made with.")
    words = chosen_words(given, puzzle.answer)
    if words.identity != list_id:
        raise Failure(
            f"{needs}, but yours has other words ({words.identity}). "
            "Ask for the files that it was made with, and give them with the same flags."
        )
    puzzle.answer = as_secret(puzzle.answer, words)
    return puzzle, words


def _open(given: Given, games: Games, mode: str) -> Session:
    if given.has("--random"):
        return games.practice(mode)
    if (seed := given.number("--seed")) is not None:
        return games.open(Puzzle(PRACTICE, seeded_answer(games.words, seed), mode, games.turns))
    if given.has("--answer"):
        answer = as_secret(given.flags["--answer"], games.words)
        return games.open(Puzzle(CHALLENGE, answer, mode, games.turns))
    try:
        if given.has("--date") or given.has("--json"):
            return games.daily(mode, given.flags.get("--date"))
        return games.current(mode)
    except ValueError as error:
        if given.has("--date"):
            raise UsageError(str(error)) from None
        raise Failure(f"{error} Check this machine's clock, or play with --random.") from None


def _reconcile(games: Games, session: Session, mode: str | None, turns: int | None) -> str:
    """Meet the flags as far as a resumed game allows, and return what to tell the player."""
    game = session.game
    if game.over:
        return ""
    if mode == "normal" and not session.choose_mode(mode):
        notice = f"Dropped {game.mode} mode for the rest of this game."
        session.play(DROP_HARD)
        games.save(session, session.rebase)
        return notice
    if mode not in (None, session.game.mode) or turns not in (None, game.turns):
        return f"This game is under way, and keeps its rules: {game.mode} mode, {game.turns} turns."
    if session.record.puzzle.date != session.today or session.record.moves:
        return ""
    if game.turns != TURNS:
        return f"This is your one daily, and only a game of {TURNS} turns extends your streak."
    date = games.left_yesterday()
    return f"Yesterday's puzzle can still count: finish it with --date {date}." if date else ""


def _has_full_screen() -> bool:
    return (
        os.name == "posix"
        and sys.platform != "win32"
        and os.environ.get("TERM", "dumb") not in ("dumb", "")
        and sys.stdin.isatty()
        and sys.stdout.isatty()
        and sys.stdout.encoding.lower().replace("-", "") == "utf8"
    )


def _full_screen(
    games: Games, session: Session, settings: dict[str, str], depth: int, notice: str
) -> int:
    from ..hosts.terminal.fullscreen import FullScreen

    host = FullScreen(games, session, settings, depth)
    status = host.run(notice)
    try:
        for message in host.notices + games.notices():
            complain(message)
        if host.shares:
            print("\n\n".join(host.shares.values()), flush=True)
    except OSError:  # The terminal has hung up.
        os._exit(status)
    return status
