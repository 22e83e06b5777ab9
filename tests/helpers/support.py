"""Ways to run the program for real: on pipes, and on a PTY seen through a terminal emulator."""

import json
import os
import subprocess
import sys

import pyte

from harness.processes import PATIENCE, ROOT, read_line
from harness.terminal import Pty
from wordglass.core.records.keyvalue import KeyValueBackend, Storage
from wordglass.core.records.store import Store
from wordglass.core.session.session import Session
from wordglass.hosts.clock import SystemClock
from wordglass.hosts.library import BuiltIn

WORDGLASS = [sys.executable, "-m", "wordglass"]
FIXTURES = ROOT / "tests/fixtures"
MISSES = ["aahed", "aalii", "abaci", "abaft", "abamp", "abeam"]  # guesses that are never the word


def hooked(code):
    """Return a command that runs wordglass after some Python of the test's own."""
    return [sys.executable, "-c", f"{code}\nfrom wordglass.cli import main\nexit(main())"]


def environment(**changes):
    base = {"PYTHONPATH": str(ROOT), "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
    env = {**os.environ, **base, **changes}
    env.pop("PYTHONUNBUFFERED", None)  # It would hide a missing flush.
    return {name: str(value) for name, value in env.items() if value is not None}


def run(*arguments, stdin="", command=WORDGLASS, preexec_fn=None, **env):
    """Run a command on pipes. Its output comes back as text, and holds no traceback."""
    done = subprocess.run(
        [*command, *map(str, arguments)],
        input=stdin if isinstance(stdin, bytes) else stdin.encode(),
        capture_output=True,
        env=environment(**env),
        timeout=PATIENCE * 4,
        preexec_fn=preexec_fn,
    )
    done.stdout = done.stdout.decode(errors="replace")
    done.stderr = done.stderr.decode(errors="replace")
    assert "Traceback" not in done.stderr, done.stderr
    return done


def play(*arguments, guesses=(), **env):
    """Play through --json and return the events."""
    typed = "".join(f"{guess}\n" for guess in guesses)
    done = run("play", "--json", *arguments, stdin=typed, **env)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def guesses_in(events):
    return [event["guess"] for event in events if event["event"] == "guess"]


def stats(*arguments, **env):
    return json.loads(run("stats", "--json", *arguments, **env).stdout)


def exported(**env):
    return json.loads(run("export", **env).stdout)


class FixedClock(SystemClock):
    """A calendar that the test turns, and a time that moves on by a step whenever it is read."""

    def __init__(self, date, step=60_000):
        self.date = date
        self.step = step
        self.time = 0

    def today(self):
        return self.date

    def now(self):
        self.time += self.step
        return self.time

    def midnight(self):
        return 86_400_000


LIBRARY = BuiltIn()


def new_session(backend=None, clock=None, **flags):
    """Return a session on the built-in words, by default with empty storage of its own."""
    store = Store(backend or KeyValueBackend(Storage()))
    return Session(store, clock or FixedClock("2026-12-25"), LIBRARY, flags)


class Player:
    """A running `play --json`, spoken to a line at a time."""

    def __init__(self, *arguments, **env):
        self.process = subprocess.Popen(
            [*WORDGLASS, "play", "--json", *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment(**env),
            text=True,
        )
        self.start = self.event()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate(timeout=PATIENCE)

    def send(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines))
        self.process.stdin.flush()

    def event(self):
        return json.loads(read_line(self.process.stdout))


class Terminal(Pty):
    """wordglass on a PTY, seen through a terminal emulator."""

    def __init__(self, *arguments, size=(80, 24), command=WORDGLASS, **env):
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        super().__init__([*command, *arguments], environment(**env), size)

    def __str__(self):
        return self.text

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        super().resize(columns, lines)

    def read(self, seconds):
        self.stream.feed(data := super().read(seconds))
        return data

    def wait(self, condition):
        """Wait for a text to be on the screen, or for a function to return true."""
        return super().wait(condition if callable(condition) else lambda: condition in self.text)


def board(screen, length=5):
    """Return the letters on the large board of a pyte screen, a word for each row begun."""
    lines = screen.display
    top = next((y for y, line in enumerate(lines) if line.lstrip()[:1] in ("╭", "▗")), None)
    if top is None:
        return None
    left = len(lines[top]) - len(lines[top].lstrip())
    rows = [line[left + 2 : left + 6 * length : 6] for line in lines[top + 1 : top + 18 : 3]]
    return [row.strip() for row in rows if row.strip()]
