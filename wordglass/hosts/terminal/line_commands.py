"""What the menu does, as typed commands. Each begins with a colon, since TODAY is a guess.

A line only stands for some of the app's commands, which do the work.
"""

from ...core.game.alphabet import Alphabet
from ...core.game.dates import is_date
from ...core.game.limits import MODES
from ...core.game.puzzles import QUIZ
from ...core.game.rules.base import NO_MODES
from ...core.game.rules.several import BOARD_COUNTS, name_of
from ...core.records.record import TAKE_BACK
from ...core.records.settings import CHOICES
from ...core.sentences import N_, tr
from ...core.session.challenges import words_in, words_of
from ...core.session.session import Session
from ...core.types import Command, Request
from ...core.ui import commands as c
from ...core.ui.screens.challenges import ORDERS
from ...core.ui.screens.index import SCREENS

MENU = {
    "quiz": ("", N_("go on with the quiz, or start it again")),
    "missed": ("", N_("practise the words that you missed in it")),
    "summary": ("", N_("its summary")),
    "today": ("", N_("today's puzzle")),
    "practice": ("", N_("a practice game")),
    "classic": ("", N_("the classic game")),
    "boards": ("N", N_("2, 4 or 8 boards at once")),
    "sequence": ("N", N_("2, 4 or 8 boards in sequence")),
    "adversary": ("", N_("a game in which no word is chosen")),
    "elsewhere": ("", N_("a game that you play elsewhere")),
    "undo": ("", N_("take back its last row")),
    "finished": ("ANSWER GUESSES", N_("keep a game that you finished elsewhere")),
    "calendar": ("[YYYY-MM]", N_("the dailies of a month")),
    "day": ("DATE", N_("that day's puzzle; also yesterday")),
    "length": ("N", N_("play at another length")),
    "language": ("[CODE]", N_("list the languages, or change to one")),
    "rules": ("MODE", N_("normal, hard or strict")),
    "open": ("CODE", N_("a challenge's code or link, or a whole result")),
    "make": ("WORD [MODE]", N_("a challenge for a friend")),
    "history": ("[FROM]", N_("your games, the last played first")),
    "game": ("N", N_("look at one of those, or resume it")),
    "hints": ("", N_("this game's hints")),
    "share": ("", N_("this game's result")),
    "review": ("[figures]", N_("go through this game")),
    "stats": ("", N_("your figures")),
    "settings": ("[NAME CHOICE]", N_("show them, or change one")),
    "menu": ("", N_("this list")),
    "quit": ("", N_("leave; the game is kept")),
}


def command_in(line: str, alphabet: Alphabet) -> tuple[str, str]:
    """Return a line's command and what follows it. The command of a guess is ""."""
    if not line.startswith(":"):
        return "", line
    name, text = [*line[1:].split(None, 1), "", ""][:2]
    name = "".join(map(alphabet.latin_key, name.lower()))  # On Russian keys, :menu comes as :ьутг.
    return "menu" if name in ("", "help") else name, text


def menu_lines(session: Session) -> list[str]:
    """Return the list of commands."""
    has_quiz = session.library.quiz or session.midend.attempt()
    names = [name for name in MENU if has_quiz or name not in (QUIZ, "missed", "summary")]
    return [f"{':' + name + ' ' + MENU[name][0]:<25}{tr(MENU[name][1])}" for name in names]


def commands_for(name: str, text: str, session: Session) -> list[Command]:
    """Return what a line such as ":length 6" stands for, or raise ValueError."""
    if name not in MENU:
        raise ValueError(tr("There is no such command. Enter :menu for the list."))
    if not text and MENU[name][0][:1].isalpha():
        raise _usage(name)
    library, words = session.library, text.lower().split()
    match name:
        case "quiz" | "missed":
            return [quiz_again(session, is_retry=name == "missed")]
        case "summary":
            return [(c.SHOW, "quiz")]
        case "today" | "day":
            date = text.lower() if name == "day" else "today"
            return [c.opening(session.midend.daily(date))]
        case "classic" | "adversary" | "elsewhere":
            return [c.opening({"rules": name})]
        case "boards" | "sequence" if text in map(str, BOARD_COUNTS):
            return [c.opening({"rules": name_of(int(text), name == "sequence")})]
        case "boards" | "sequence":
            raise ValueError(f":{name} N: {tr(MENU[name][1])}.")
        case "undo" if session.midend.allows(TAKE_BACK):
            return [(c.TAKE_BACK,)]
        case "undo":
            raise ValueError(tr("There is no row to take back."))
        case "finished" if len(words) > 1:
            return [
                (c.SHOW, "finished-game"),
                (c.SET, "answer", words[0]),
                (c.SET, "guesses", " ".join(words[1:])),
                (c.PICK,),
            ]
        case "finished":
            raise _usage(name)
        case "practice":
            return [c.opening(session.midend.practice())]
        case "calendar" if not text:
            return [(c.SHOW, "archive")]
        case "calendar" if is_date(text + "-01"):
            return [(c.SHOW, "archive"), (c.SET, "date", text + "-01")]
        case "length":
            length = words_of(_number(text, name), library).length
            return [(c.SHOW, "lengths"), (c.TAP, library.lengths().index(length))]
        case "language" if text.lower() in library.languages():
            return [(c.SPEAK, text.lower())]
        case "language":
            return [(c.SHOW, "languages"), (c.POINT, -1)] if text else [(c.SHOW, "languages")]
        case "rules":
            return _choosing("mode", text.lower())
        case "settings" if text:
            return _choosing(words[0], " ".join(words[1:]))
        case "open":
            return [(c.SHOW, "open-challenge"), (c.SET, "code", text), (c.PICK,)]
        case "make":
            return [(c.SHOW, "make-challenge"), *_challenge_form(text.lower()), (c.PICK,)]
        case "history" if text:
            return [(c.SHOW, "history"), (c.POINT, _number(text, name) - 1)]
        case "game":
            return [(c.SHOW, "history"), (c.TAP, _number(text, name) - 1)]
        case "share":
            return [(c.SHARE,)]
        case "review" if words == ["figures"]:
            return [(c.SHOW, "review"), (c.CYCLE, 1)]
        case _ if name in SCREENS and not text:
            return [(c.SHOW, name)]
    raise _usage(name)


def quiz_again(session: Session, is_retry: bool = False) -> Command:
    """Return the command that goes on with a quiz, or once that is done begins it again."""
    attempt = session.midend.attempt()
    if is_retry and not (attempt and attempt.is_done and attempt.missed):
        raise ValueError(
            tr("First finish the quiz. Then you can practise any words that you missed.")
        )
    request: Request = {"source": QUIZ, "again": True}
    return c.opening(attempt.progress.request_again(is_retry) if attempt else request)


def _challenge_form(text: str) -> list[Command]:
    """Take a word and any mode, or words with commas between them and any "sequence"."""
    word, *rest = ",".join(words_in(text)).split() or [""]
    choice = _stored_as(" ".join(rest), MODES)
    if not choice or ("," in word and choice == "sequence"):
        order: list[Command] = [(c.SET, "order", ORDERS[1])] if choice else []
        return [(c.SET, "word", word), *order]
    if choice not in MODES:
        raise _usage("make")
    if "," in word:
        raise ValueError(tr(NO_MODES))
    return [(c.SET, "word", word), (c.SET, "mode", choice)]


def _choosing(name: str, choice: str) -> list[Command]:
    return [(c.SHOW, "settings"), (c.SET, name, _stored_as(choice, CHOICES.get(name, ())))]


def _stored_as(choice: str, choices: tuple[str, ...]) -> str:
    """Return the choice that the player's language calls so, or else the same."""
    return next((stored for stored in choices if tr(stored).lower() == choice), choice)


def _usage(name: str) -> ValueError:
    return ValueError(tr("Write it as :{name} {takes}", name=name, takes=MENU[name][0]).strip())


def _number(text: str, name: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 7 and int(text)):
        raise _usage(name)
    return int(text)
