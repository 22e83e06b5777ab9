"""Ways to run the program for real: on pipes, and on a PTY seen through a terminal emulator."""

import fcntl
import json
import os
import pty
import select
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

from wordglass.hosts.clock import Clock

ROOT = Path(__file__).resolve().parent.parent
WORDGLASS = [sys.executable, "-m", "wordglass"]
PATIENCE = 30  # seconds: only ever spent by a test that is failing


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
    done.stdout, done.stderr = (it.decode(errors="replace") for it in (done.stdout, done.stderr))
    assert "Traceback" not in done.stderr, done.stderr
    return done


def play(*arguments, guesses=(), **env):
    """Play through --json and return the events."""
    done = run("play", "--json", *arguments, stdin="".join(f"{it}\n" for it in guesses), **env)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def guesses_in(events):
    return [event["guess"] for event in events if event["event"] == "guess"]


def stats(*arguments, **env):
    return json.loads(run("stats", "--json", *arguments, **env).stdout)


def exported(**env):
    return json.loads(run("export", **env).stdout)


class FixedClock(Clock):
    """A calendar that the test turns, and a time that always moves on."""

    def __init__(self, date):
        self.date = date
        self.ticks = 0

    def today(self):
        return self.date

    def now(self):
        self.ticks += 1
        return self.ticks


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
        self.process.communicate()

    def send(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines))
        self.process.stdin.flush()

    def event(self):
        return json.loads(self.process.stdout.readline())


class Terminal:
    """A command on a PTY of its own, which is its controlling terminal."""

    def __init__(self, *arguments, size=(80, 24), command=WORDGLASS, **env):
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.fd, self.far_end = pty.openpty()
        termios.tcsetwinsize(self.fd, size[::-1])
        self.original_modes = self.modes()
        self.process = subprocess.Popen(
            [*command, *map(str, arguments)],
            stdin=self.far_end,
            stdout=self.far_end,
            stderr=self.far_end,
            env=environment(**env),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self.far_end)

    def hang_up(self):
        if self.fd is not None:
            os.close(self.fd)
        self.fd = None

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def modes(self):
        return termios.tcgetattr(self.far_end)

    def send(self, keys):
        data = keys.encode() if isinstance(keys, str) else keys
        while data:
            data = data[os.write(self.fd, data[:512]) :]
            self.pump(0)

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        termios.tcsetwinsize(self.fd, (lines, columns))

    def pump(self, seconds):
        """Take in whatever is written within the time, and return it."""
        data = os.read(self.fd, 1 << 16) if select.select([self.fd], [], [], seconds)[0] else b""
        self.output += data
        self.stream.feed(data)
        return data

    def wait(self, condition):
        """Wait for a text to be on the screen, or for a function to return true."""
        holds = condition if callable(condition) else lambda: condition in self.text
        deadline = time.monotonic() + PATIENCE
        while not holds():
            assert time.monotonic() < deadline, f"never saw {condition!r} on\n{self.text}"
            self.pump(0.02)
        return self

    def finish(self):
        """Wait for the end, and return the exit status."""
        self.wait(lambda: self.process.poll() is not None)
        while self.pump(0):
            pass
        return self.process.returncode


def board(screen, length=5):
    """Return the letters on the large board of a pyte screen, a word for each row begun."""
    lines = screen.display
    top = next((y for y, line in enumerate(lines) if line.lstrip()[:1] in ("╭", "▗")), None)
    if top is None:
        return None
    left = len(lines[top]) - len(lines[top].lstrip())
    rows = [line[left + 2 : left + 6 * length : 6] for line in lines[top + 1 : top + 18 : 3]]
    return [row.strip() for row in rows if row.strip()]
