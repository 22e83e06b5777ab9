"""A program that listens on loopback."""

import os
import re
import socket
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from typing import Self

from .processes import PATIENCE, eventually


def free_port() -> int:
    """Return a loopback port that nothing is using."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def is_listening(port: int) -> bool:
    """Return whether a loopback port takes connections."""
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Listener:
    """A command, once it listens on its port, or for port 0 on the one in a URL that it prints.

    It is killed when the block ends.
    """

    def __init__(
        self, command: Sequence[object], port: int, env: Mapping[str, str] | None = None
    ) -> None:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115  It is closed with the block.
        self.process = subprocess.Popen(
            list(map(str, command)), stdout=self._log, stderr=self._log, env=env
        )
        try:
            self.port = port or int(eventually(lambda: re.findall(r"\.1:(\d+)/", self.log))[0])
            self.url = f"http://127.0.0.1:{self.port}/"
            eventually(lambda: is_listening(self.port), failure=lambda: self.log)
        except TimeoutError:
            self.process.kill()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait(PATIENCE)
        log = self.log
        self._log.close()
        assert "Traceback" not in log, log

    @property
    def log(self) -> str:
        """All that it has written."""
        return os.pread(self._log.fileno(), 1 << 24, 0).decode()  # A seek would move its end too.
