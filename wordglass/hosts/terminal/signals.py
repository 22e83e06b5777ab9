"""Signals as bytes on a pipe, so that the loop meets them between frames."""

from __future__ import annotations

import faulthandler
import os
import select

SIGHUP, SIGINT, SIGQUIT, SIGTERM = 1, 2, 3, 15  # POSIX fixes these four numbers.
FATAL = (SIGHUP, SIGINT, SIGQUIT, SIGTERM)


class Killed(Exception):
    """A signal asked the program to end, or the terminal is gone."""

    def __init__(self, number: int) -> None:
        self.status = 128 + number


class Signals:
    """From the moment that one is made, no signal that can be caught ends the program abruptly.

    Importing `signal` takes a fifth of the launch, so `listen` waits for the first frame.
    Until then the built-in `faulthandler` stands guard: it writes a traceback to the
    pipe instead of dying, and anything on the pipe means that we were told to go.
    """

    def __init__(self) -> None:
        self.listening = False
        self.pipe, self._writer = os.pipe()
        os.set_blocking(self._writer, False)
        for number in (SIGHUP, SIGQUIT, SIGTERM):
            faulthandler.register(number, self._writer, all_threads=False)

    def listen(self) -> None:
        """Take over from the guard, and raise Killed if it caught anything."""
        import signal

        numbers = (*FATAL, signal.SIGCONT, signal.SIGTSTP, signal.SIGWINCH)
        signal.pthread_sigmask(signal.SIG_BLOCK, numbers)
        told_to_go = select.select([self.pipe], [], [], 0)[0]
        self._dismiss_guard()
        self._handlers = {number: signal.signal(number, _wake) for number in numbers}
        signal.set_wakeup_fd(self._writer, warn_on_full_buffer=False)
        self.listening = True
        signal.pthread_sigmask(signal.SIG_UNBLOCK, numbers)
        if told_to_go:
            raise Killed(SIGTERM)

    def received(self) -> list[str]:
        """Return the names of the signals on the pipe, or raise Killed for a fatal one."""
        import signal

        numbers = os.read(self.pipe, 256)
        for number in numbers:
            if number in FATAL:
                raise Killed(number)
        return [signal.Signals(number).name for number in numbers]

    def stop(self) -> None:
        """Stop, with any launcher that is waiting for us, and return when continued."""
        import signal

        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.killpg(0, signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, _wake)

    def close(self) -> None:
        """Put every handler back."""
        self._dismiss_guard()
        if self.listening:
            import signal

            signal.set_wakeup_fd(-1)
            for number, handler in self._handlers.items():
                signal.signal(number, handler)
        os.close(self.pipe)
        os.close(self._writer)

    def _dismiss_guard(self) -> None:
        for number in FATAL:
            faulthandler.unregister(number)


def _wake(*_: object) -> None:
    """Do nothing: the signal's number is on the pipe already."""
