"""The gateway's end of a player's pseudo-terminal."""

import asyncio
import os
import termios
import tty


class Pty:
    """`far_end` is for the player. Whoever hands it on must then close it."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._loop = asyncio.get_running_loop()
        self._unsent = b""
        self._drained = asyncio.Event()
        self._descriptor, self.far_end = os.openpty()
        tty.setraw(self.far_end)  # Not even the first byte may echo or raise a signal.
        os.set_blocking(self._descriptor, False)
        self.resize(size)

    def resize(self, size: tuple[int, int]) -> None:
        """Set the lines and columns."""
        termios.tcsetwinsize(self._descriptor, size)

    async def read(self) -> bytes:
        """Return the player's next output, or b"" once it has exited."""
        ready = asyncio.Event()
        self._loop.add_reader(self._descriptor, ready.set)
        try:
            while await ready.wait():
                try:
                    return os.read(self._descriptor, 16384)
                except BlockingIOError:
                    ready.clear()
        except OSError:
            pass
        finally:
            self._loop.remove_reader(self._descriptor)
        return b""

    def write(self, data: bytes) -> None:
        """Send the bytes, whole and after any others, as the player takes them."""
        self._unsent += data
        self._flush()

    async def drain(self) -> None:
        """Wait until all that was written has gone."""
        while self._unsent:
            self._drained.clear()
            await self._drained.wait()

    def close(self) -> None:
        """Hang up on the player."""
        self._loop.remove_writer(self._descriptor)
        os.close(self._descriptor)

    def _flush(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._descriptor, self._unsent) :]
        except BlockingIOError:
            pass
        except OSError:
            self._unsent = b""  # It has exited, and `read` is about to find that out.
        if self._unsent:
            self._loop.add_writer(self._descriptor, self._flush)
        else:
            self._loop.remove_writer(self._descriptor)
            self._drained.set()
