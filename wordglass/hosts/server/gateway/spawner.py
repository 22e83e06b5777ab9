"""The gateway's hold on the fork server, and its duties as a parent."""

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
# Our folder may be site-packages, which must come after the standard library.
LAUNCH = (
    "import sys; sys.path += sys.argv[1:]; "
    "from wordglass.hosts.server.player.fork_server import main; main()"
)


class Spawner:
    """Starts the fork server, and another whenever that one has died."""

    def __init__(self) -> None:
        self._pid: int | None = None
        self._requests = self._spawn()
        asyncio.get_running_loop().add_signal_handler(signal.SIGCHLD, self._reap)

    async def start(self, role: bytes, *descriptors: int) -> socket.socket:
        """Fork a process with these descriptors, and return a socket to it. Raises OSError."""
        ours, theirs = socket.socketpair()
        try:
            with theirs:
                ours.setblocking(False)
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await self._send(role, [theirs.fileno(), *descriptors])
                    # macOS can lose a descriptor that is closed on its way, so wait for a receipt.
                    await asyncio.get_running_loop().sock_recv(ours, 1)
        except BaseException:
            ours.close()
            raise
        return ours

    async def close(self) -> None:
        """End the fork server, which first waits for its players."""
        self._requests.close()
        for _ in range(int(PATIENCE_SECONDS / RETRY_SECONDS)):
            if self._pid is None:
                return
            await asyncio.sleep(RETRY_SECONDS)
        if self._pid:
            os.kill(self._pid, signal.SIGKILL)

    async def _send(self, role: bytes, descriptors: list[int]) -> None:
        while True:
            try:
                socket.send_fds(self._requests, [role], descriptors)
                return
            except (BrokenPipeError, ConnectionResetError):
                log("The fork server has died; starting another.")
                self._requests.close()
                self._requests = self._spawn()
            except OSError:  # It is behind with its requests.
                await asyncio.sleep(RETRY_SECONDS)

    def _spawn(self) -> socket.socket:
        ours, theirs = socket.socketpair()
        home = str(Path(__file__).resolve().parents[4])
        options = [*(f"-W{option}" for option in sys.warnoptions), "-I", "-S", "-Xutf8"]
        command = [sys.executable, *options, "-c", LAUNCH, home]
        actions = [(os.POSIX_SPAWN_DUP2, theirs.fileno(), 0), (os.POSIX_SPAWN_DUP2, 2, 1)]
        with theirs:  # It gets none of our environment, so neither does any player.
            self._pid = os.posix_spawn(sys.executable, command, {}, file_actions=actions)
        ours.setblocking(False)
        return ours

    def _reap(self) -> None:
        """Collect every child that has ended. As PID 1, we inherit a dead fork server's too."""
        with contextlib.suppress(ChildProcessError):
            while pid := os.waitpid(-1, os.WNOHANG)[0]:
                if pid == self._pid:
                    self._pid = None
