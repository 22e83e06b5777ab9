"""The gateway: it starts what visits share, runs and logs each, and stops them all."""

import asyncio
import contextlib
import logging
import resource
import signal
import time
from collections.abc import Callable, Collection, Sequence
from typing import cast
from urllib.parse import parse_qs

from websockets.asyncio.server import ServerConnection, serve
from websockets.frames import CloseCode

from .. import limits
from .addresses import Network, subscriber_of, visitor_at
from .admission import Admission
from .coaches import Coaches
from .connection import CLOSE_SECONDS, Connection, Ended
from .lobby import Lobby
from .log import log
from .routes import respond
from .spawner import Spawner
from .visit import Services, Visit


class Gateway:
    """Serves these files, and a game on `/ws`."""

    def __init__(
        self,
        files: dict[str, bytes],
        chosen: limits.Limits,
        origins: Collection[str],
        proxies: Sequence[Network] = (),
    ) -> None:
        self.files = files
        self.limits = chosen
        self.origins = origins
        self.proxies = proxies
        self.admission = Admission(chosen.players)

    async def run(self, host: str, port: int, listening: Callable[[int], None]) -> int:
        """Serve until SIGTERM or SIGINT, then close every game. Return the signal's number."""
        _raise_descriptor_limit()
        loop = asyncio.get_running_loop()
        signals: asyncio.Queue[int] = asyncio.Queue()
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, signals.put_nowait, number)
        quiet = logging.Logger("wordglass.websockets", logging.CRITICAL)  # We log each visit.
        spawner, chosen = Spawner(), self.limits
        lobby, coaches = Lobby(chosen.hello_seconds), Coaches(spawner, chosen.coaches)
        self.services = Services(spawner, lobby, self.admission, coaches, chosen.idle_seconds)
        try:
            async with serve(
                self._visit,
                host,
                port,
                create_connection=Connection,
                process_request=lambda _, request: respond(request, self.files, self.origins),
                compression=None,  # It would triple the memory of a connection.
                max_queue=4,
                ping_interval=limits.PING_SECONDS,
                ping_timeout=None,  # `Connection.watch` does that job.
                open_timeout=chosen.hello_seconds,
                close_timeout=CLOSE_SECONDS,
                server_header=None,
                logger=quiet,
                backlog=1024,
            ) as server:
                listening(next(iter(server.sockets)).getsockname()[1])
                received = await signals.get()
                log(f"Stopping; {self.admission.playing} playing.")
                connections = cast(list[Connection], list(server.connections))
                server.close(close_connections=False)
                restart = Ended(CloseCode.SERVICE_RESTART, "the server is stopping")
                await asyncio.gather(*(connection.end(restart) for connection in connections))
        finally:
            await spawner.close()
        return received

    async def _visit(self, connection: ServerConnection) -> None:
        assert isinstance(connection, Connection) and connection.request
        began, connected = time.monotonic(), (connection.remote_address or ["::"])[0]
        address = visitor_at(
            connected, connection.request.headers.get_all("X-Forwarded-For"), self.proxies
        )
        seat = parse_qs(connection.request.path.partition("?")[2]).get("seat", [""])[0]
        ended = await Visit(connection, self.services, subscriber_of(address), seat).run()
        seconds = time.monotonic() - began
        log(f"{address} {seconds:.1f}s {int(ended.code)} {ended.reason}; {self.admission}")
        await connection.end(ended)


def _raise_descriptor_limit() -> None:
    """A player takes two descriptors, and the usual limit is 1,024."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, 10240):  # macOS reports no hard limit, but has one.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return
