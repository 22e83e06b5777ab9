"""The listening server: it starts what visits share, runs and logs each, and stops them all."""

import asyncio
import contextlib
import json
import logging
import resource
import signal
import time
from collections.abc import Callable, Collection, Sequence
from urllib.parse import parse_qs

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from .. import limits
from .addresses import Network, household_of, visitor_at
from .admission import Places
from .coaches import Coaches
from .connection import CLOSE_SECONDS, FULL, Ended, Peer
from .lobby import Doorway
from .log import log
from .routes import respond
from .spawner import Spawner
from .visit import House, Visit


class Server:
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
        self.places = Places(chosen.players)

    async def run(self, host: str, port: int, listening: Callable[[int], None]) -> int:
        """Serve until SIGTERM or SIGINT, then close every game. Return the signal's number."""
        _raise_descriptor_limit()
        loop = asyncio.get_running_loop()
        signals: asyncio.Queue[int] = asyncio.Queue()
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, signals.put_nowait, number)
        quiet = logging.Logger("wordglass.websockets", logging.CRITICAL)  # We log each visit.
        spawner, chosen = Spawner(), self.limits
        doorway, coaches = Doorway(spawner, chosen.hello_seconds), Coaches(spawner, chosen.coaches)
        self.house = House(spawner, doorway, self.places, coaches, chosen.idle_seconds)
        try:
            async with serve(
                self._visit,
                host,
                port,
                create_connection=Peer,
                process_request=lambda _, request: respond(request, self.files, self.origins),
                compression=None,  # It would triple the memory of a connection.
                max_size=limits.HELLO_BYTES,
                max_queue=4,
                ping_interval=limits.PING_SECONDS,
                ping_timeout=None,  # A pong cannot overtake a long hello. See `Peer.watch`.
                open_timeout=chosen.hello_seconds,
                close_timeout=CLOSE_SECONDS,
                server_header=None,
                logger=quiet,
                backlog=1024,
            ) as server:
                listening(next(iter(server.sockets)).getsockname()[1])
                received = await signals.get()
                log(f"Stopping; {len(self.places)} playing.")
                peers = [it for it in server.connections if isinstance(it, Peer)]
                server.close(close_connections=False)
                restart = Ended(CloseCode.SERVICE_RESTART, "the server is stopping")
                await asyncio.gather(*(peer.end(restart) for peer in peers))
        finally:
            await spawner.close()
        return received

    async def _visit(self, peer: ServerConnection) -> None:
        assert isinstance(peer, Peer) and peer.request
        began, connected = time.monotonic(), (peer.remote_address or ["::"])[0]
        address = visitor_at(
            connected, peer.request.headers.get_all("X-Forwarded-For"), self.proxies
        )
        seat = parse_qs(peer.request.path.partition("?")[2]).get("seat", [""])[0]
        ended = await Visit(peer, self.house, household_of(address), seat).run()
        seconds = time.monotonic() - began
        log(f"{address} {seconds:.1f}s {int(ended.code)} {ended.reason}; {self.places}")
        if ended.reason == FULL:
            with contextlib.suppress(ConnectionClosed):
                await peer.send(json.dumps({"type": "error", "message": "The server is full."}))
        if ended.reason != "closed":
            await peer.end(ended)


def _raise_descriptor_limit() -> None:
    """A player takes two descriptors, and the usual limit is 1,024."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, 10240):  # macOS reports no hard limit, but has one.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return
