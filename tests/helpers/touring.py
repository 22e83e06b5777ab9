"""A walk through every screen of the terminal game, in any language."""

from support import FixedClock
from window import DOWN, ESC, RIGHT, UP

from wordglass.coach.requests import answer
from wordglass.core.game.scoring import CORRECT, score
from wordglass.core.quiz import links
from wordglass.core.quiz.quiz import Quiz
from wordglass.core.records.keyvalue import KeyValueBackend, Storage
from wordglass.core.records.store import Store
from wordglass.core.session.session import Session
from wordglass.core.ui.app import App
from wordglass.core.ui.display import Display
from wordglass.core.ui.front_end import TERMINAL, FrontEnd
from wordglass.hosts.library import BuiltIn

CLEAR = "\x15"


def keys_of_the_tour(words, secret, quiz):
    """Good guesses leave the coach little to think about."""
    closest = sorted(words.answers, key=lambda word: score(secret, word).count(CORRECT))
    first, second, far = closest[-2], closest[-3], closest[0]
    settings = [key for _ in range(6) for key in (RIGHT, RIGHT, RIGHT, RIGHT, DOWN)]
    yield from ("", "4", "\r", secret[0] * 5 + "\r", CLEAR + "_\r", CLEAR + first + "\r")
    yield from (
        far + "\r",
        CLEAR,
        *"//////",
        ESC,
        "i",
        ESC,
        ESC,
        "?",
        "\t",
        *settings,
        ESC,
        "!",
        "n",
    )
    yield from (second + "\r", second + "\r", CLEAR + secret + "\r", "r", "f", " ", "s", " ")
    yield from ("\r", "!", "y", "s", RIGHT, ESC, ESC)
    yield from (keys for letter in "ewhsg?" for keys in (letter, ESC))
    yield from ("r", RIGHT, DOWN, ESC, "o", "\r", "7\r", ESC, "m", "\r", secret[0] * 5 + "\r", ESC)
    yield from ("z", "/", "?", ESC, quiz[0] + "\r", "\r", "!", "y", "\r")
    yield from (ESC, ESC, "b", "s", first + "\r", "/", "/", "?", ESC, "!", "y", "s", ESC)
    yield from (ESC, "b", "a", first + "\r", "?", ESC, "!", "y")
    yield from (ESC, "b", "e", far + "\r", "7", "\r", UP, "\r", "=")
    yield from (ESC, "b", "f", secret + "\r", first + "\r", f" {secret}\r", "r", " ", "s")


def take_step(screen, keys, words):
    """Press the keys, and do at once all that a host would do in time."""
    app = screen.app
    for key in screen.decoder.feed(keys.encode()) + screen.decoder.lapse():
        screen.press(key)
    app.receive([{"event": "revealed"}])
    if request := app.coaching.question:
        reply = answer(request, lambda *_: words)
        app.receive([{"event": "answered", "request": request, "reply": reply}])
    if app.wants_counting:
        app.receive([{"event": "drawn"}])
        app.meaning = ""


def tour(language, size=(80, 24)):
    """Yield the screen after each step."""
    library = BuiltIn()
    words = library.words(language, 5)
    secret = words.schedule[358]  # the daily of that date
    entries = [(word, "?") for word in words.answers[:2]]
    library.quiz = links.encode(Quiz("week-3", entries, language))
    store, flags = Store(KeyValueBackend(Storage())), {"language": language, "mode": "hard"}
    session = Session(store, FixedClock("2026-12-25"), library, flags)
    app = App(session, session.open({"source": "daily"}), FrontEnd(TERMINAL))
    screen = Display(app, 24, *size)
    for keys in keys_of_the_tour(words, secret, words.answers):
        take_step(screen, keys, words)
        yield screen


def text_of(screen):
    frame = screen.paint()
    return "\n".join(
        "".join(character for character, _ in frame.cells(y)).rstrip() for y in range(frame.height)
    )
