"""The server's hold on the fork server, and its duties as a parent."""

import asyncio
import contextlib
import os
import signal
import socket
import sys
from pathlib import Path

from .log import log

RETRY_SECONDS = 0.01
PATIENCE_SECONDS = 5


class Spawner:
    """Starts the fork server, and another whenever that one has died."""

    def __init__(self) -> None:
        self._pid: int | None = None
        self._requests = self._spawn()
        asyncio.get_running_loop().add_signal_handler(signal.SIGCHLD, self._reap)

    async def start_player(self, terminal: int, greeting: int) -> None:
        """Have a player forked with these descriptors. Raises TimeoutError if none can be."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                try:
                    socket.send_fds(self._requests, [b"+"], [terminal, greeting])
                    return
                except (BrokenPipeError, ConnectionResetError):
                    log("The fork server has died; starting another.")
                    self._requests.close()
                    self._requests = self._spawn()
                except OSError:  # It is behind with its requests.
                    await asyncio.sleep(RETRY_SECONDS)

    async def close(self) -> None:
        """End the fork server, which first waits for its players."""
        self._requests.close()
        for _ in range(int(PATIENCE_SECONDS / RETRY_SECONDS)):
            if self._pid is None:
                return
            await asyncio.sleep(RETRY_SECONDS)
        if self._pid:
            os.kill(self._pid, signal.SIGKILL)

    def _spawn(self) -> socket.socket:
        ours, theirs = socket.socketpair()
        # It gets none of our environment, so neither does any player.
        env = {"PYTHONPATH": str(Path(__file__).resolve().parents[3]), "PYTHONUTF8": "1"}
        warnings = [f"-W{option}" for option in sys.warnoptions]
        command = [sys.executable, *warnings, "-S", "-P", "-m", f"{__package__}.fork_server"]
        actions = [(os.POSIX_SPAWN_DUP2, theirs.fileno(), 0), (os.POSIX_SPAWN_DUP2, 2, 1)]
        with theirs:
            self._pid = os.posix_spawn(sys.executable, command, env, file_actions=actions)
        ours.setblocking(False)
        return ours

    def _reap(self) -> None:
        """Collect every child that has ended. As PID 1, we inherit a dead fork server's too."""
        with contextlib.suppress(ChildProcessError):
            while pid := os.waitpid(-1, os.WNOHANG)[0]:
                if pid == self._pid:
                    self._pid = None
