"""`wordglass play`"""

import os
import sys

from ...core.game.alphabet import is_narrow
from ...core.game.checks import InvalidGuess
from ...core.game.dictionary import is_language
from ...core.game.limits import TURNS
from ...core.game.puzzles import CHALLENGE, CLASSIC, DAILY, PRACTICE
from ...core.game.rules.index import rules_named
from ...core.records.settings import LANGUAGE
from ...core.sentences import N_, Nn_, tr
from ...core.session.events import news, trouble
from ...core.session.midend import MidEnd
from ...core.session.session import Session
from ...core.session.sources.challenge import MissingList
from ...core.types import Callable, Event, Request
from ...core.ui.app import App
from ...core.ui.front_end import LINES, TERMINAL, FrontEnd
from ...hosts.clock import SystemClock
from ...hosts.terminal.characters import stand_ins
from ...hosts.terminal.streams import colour_depth, obeys_escapes, warn
from ...storage.backend import open_store
from ..arguments import Arguments, Failure, UsageError
from ..choices import LISTS, SHAPE, Library, forced_language, letters_in, unfit_secret
from ..variants import VARIANTS, rules_of

HELP = """\
Examples:
  wordglass play --random --hard
  wordglass play --boards 4
  wordglass play --adversary
  wordglass play --language es
  wordglass play --date 2026-03-14
  wordglass play --answers spelling.txt --length 6
  echo crane | wordglass play --seed 7 --json

Usage: wordglass play [OPTIONS]

Plays today's puzzle, or the one you choose. A game left unfinished is resumed,
and a --language is remembered. For a spelling list, see 'wordglass quiz'.
With --json it reads a guess per line, and writes an object per line. Such games
are kept apart from yours, unless you add --as-player or set WORDGLASS_HOME.
"""
PUZZLES = ("--random", "--seed", "--date", "--code", "--answer")
RULES = ("--hard", "--strict", "--normal", *SHAPE, *VARIANTS, "--elsewhere")
OPTIONS = (*PUZZLES, *RULES, *LISTS, "--plain", "--json", "--as-player", "--theme")


def run(arguments: Arguments) -> int:
    """Play, in whichever way suits the terminal."""
    arguments.expect((0,), "options only")
    return play(arguments, Library(arguments), _request(arguments))


def play(
    arguments: Arguments, library: Library, request: Request, keeps_language: bool = False
) -> int:
    """Open a game, and hand it to a host. One that `keeps_language` speaks no quiz's."""
    if arguments.as_player and not arguments.json:
        raise UsageError(
            "--as-player needs --json. Any other game is in your own record already, "
            "so add --json or leave out --as-player."
        )
    language = forced_language(arguments, arguments.answer and _answers(arguments)[0])
    chosen = {"theme": arguments.theme, "mode": arguments.mode, LANGUAGE: language}
    flags = {name: choice for name, choice in chosen.items() if choice}
    turns = arguments.turns or (TURNS if arguments.json and not library.quiz else None)
    store = open_store(for_programs=arguments.json and not arguments.as_player)
    session = Session(store, SystemClock(), library, flags, turns, _locales())
    session.languages.is_fixed = keeps_language
    opening = _open(session, request, arguments) + _meet_flags(session.midend, arguments)
    library.is_inside = True
    if arguments.language and not (arguments.json or arguments.words or arguments.answers):
        session.languages.keep()
        opening += map(trouble, session.games.take_notices())
    depth = colour_depth(bool(arguments.theme))
    if arguments.json:
        from ...hosts.terminal.events import play_events

        play_events(session, opening, store.backups.start_if_due)
    elif arguments.plain or not _has_full_screen():
        from ...hosts.terminal.lines import Lines

        Lines(App(session, opening, FrontEnd(LINES)), depth).run(store.backups.start_if_due)
    else:
        # The screen is about to hide stderr. A file's name may not be one cell to the character.
        for remark in arguments.remarks:
            opening.append(news("".join(char if is_narrow(char) else " " for char in remark)))
        return _full_screen(
            App(session, opening, FrontEnd(TERMINAL)), depth, store.backups.start_if_due
        )
    return 0


def _request(arguments: Arguments) -> Request:
    if arguments.code:  # A program is given a game to play, where a person is shown the result.
        return {"code": arguments.code, "again": arguments.json}
    answers = _answers(arguments) if arguments.answer else None
    rules = rules_of(arguments, answers)
    request: Request = {"rules": rules, "turns": arguments.turns}
    has_dailies = DAILY in rules_named(rules).sources
    if not has_dailies and (answers or arguments.date or arguments.seed is not None):
        raise UsageError(f"--{rules} has no word to choose. Leave out --answer, --date and --seed.")
    if answers:
        length = letters_in(answers[0], arguments)
        request.update({"source": CHALLENGE, "answer": ",".join(answers), "length": length})
    elif arguments.random or arguments.seed is not None or not has_dailies:
        request.update({"source": PRACTICE, "seed": arguments.seed})
    elif arguments.date or arguments.json:
        request.update({"source": DAILY, "date": arguments.date})
    return request


def _answers(arguments: Arguments) -> list[str]:
    from ...core.session.challenges import words_in

    return words_in(arguments.answer)


def _locales() -> list[str]:
    """Return the locales that a person at this terminal prefers, as gettext finds them."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    given = next((value for name in names if (value := os.environ.get(name))), "")
    if sys.platform == "win32" and not given:
        from ...hosts.terminal.windows.modes import display_language

        given = display_language()
    return given.split(":") if given and sys.stdin.isatty() else []


def _open(session: Session, request: Request, arguments: Arguments) -> list[Event]:
    try:
        return session.open(request)
    except MissingList as missing:
        _, name, list_id = missing.args
        if is_language(list_id) and list_id not in session.library.languages():
            raise Failure(
                f"This challenge is in the language '{list_id}'. Upgrade wordglass."
            ) from None
        if is_language(list_id):
            remedy = "This challenge uses the built-in words. Leave out --words and --answers."
            raise Failure(remedy) from None
        remedy = "Give the --words or --answers FILE that it was made with."
        if arguments.words or arguments.answers:
            remedy = "Yours has other words. Ask for its files, and give them with the same flags."
        raise Failure(
            f"This challenge needs the word list '{name}' ({list_id}). {remedy}"
        ) from None
    except InvalidGuess as refusal:
        raise unfit_secret(refusal) from None
    except ValueError as error:
        if arguments.date or arguments.code or request.get("rules", CLASSIC) != CLASSIC:
            raise UsageError(str(error)) from None
        raise Failure(f"{error} Check this machine's clock, or play with --random.") from None


def _meet_flags(midend: MidEnd, arguments: Arguments) -> list[Event]:
    """Meet the rules that were asked for, as far as the game allows, and say where it does not."""
    mode, turns, puzzle = arguments.mode, arguments.turns, midend.record.puzzle
    is_other = mode not in (None, "normal", puzzle.mode) or turns not in (None, puzzle.turns)
    if arguments.code and (is_other or rules_of(arguments) not in (CLASSIC, puzzle.rules)):
        kind = f"{puzzle.mode} mode" if midend.game.has_modes else midend.game.label()
        rules = f"{kind}, {puzzle.turns} turns"
        raise UsageError(f"A code sets its own rules ({rules}). Leave out the other flags.")
    if midend.game.over:
        return []
    events = midend.set_mode(mode) if mode and not (arguments.code and mode == puzzle.mode) else []
    game = midend.game
    if mode not in (None, game.mode) or turns not in (None, game.turns):
        keeps = Nn_(
            "This game is under way, and keeps its rules: {mode} mode, {count} turn.",
            "This game is under way, and keeps its rules: {mode} mode, {count} turns.",
        )
        events.append(news(tr(*keeps, mode=tr(game.mode), count=game.turns)))
    elif puzzle.date == midend.today and not midend.record.moves and game.turns != game.usual_turns:
        once = N_("This is your one daily, and only a game of {count} turns extends your streak.")
        events.append(news(tr(once, count=game.usual_turns)))
    return events


def _has_full_screen() -> bool:
    is_utf8 = sys.stdout.encoding.lower().replace("-", "") == "utf8"
    if not (sys.stdin.isatty() and obeys_escapes() and is_utf8):
        return False
    if sys.platform == "win32":
        from ...hosts.terminal.windows.modes import is_console

        return is_console(sys.stdin.fileno()) and _has_console_library()
    return bool(os.environ.get("TERM"))


def _has_console_library() -> bool:
    from importlib.util import find_spec

    if find_spec("prompt_toolkit"):
        return True
    warn("The full screen needs prompt_toolkit. Run: python -m pip install prompt_toolkit")
    return False


def _full_screen(app: App, depth: int, on_idle: Callable[[], None]) -> int:
    from ...hosts.terminal.fullscreen import FullScreen

    host = FullScreen(app, depth)
    host.stand_ins = stand_ins()
    status = host.run(on_idle)
    try:
        for message in app.troubles + app.session.games.take_notices():
            warn(message)
        if host.shares:
            print("\n\n".join(host.shares.values()).translate(host.stand_ins), flush=True)
    except OSError:  # The terminal has hung up.
        os._exit(status)
    return status
