"""The listening server: the page, the health check, and who is let in."""

import asyncio
import contextlib
import json
import logging
import resource
import signal
import time
from collections.abc import Callable, Collection
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from ...site.preview import content_type
from . import limits
from .log import log
from .spawner import Spawner
from .visit import Ended, Peer, Visit

# xterm.js writes its colours into style elements and attributes. Export and import run MicroPython.
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
CLOSE_SECONDS = 2


class Server:
    """Serves these files, and a game on `/ws`."""

    def __init__(
        self, files: dict[str, bytes], chosen: limits.Limits, origins: Collection[str]
    ) -> None:
        self.files = files
        self.limits = chosen
        self.origins = origins
        self.players = 0

    async def run(self, host: str, port: int, listening: Callable[[int], None]) -> int:
        """Serve until SIGTERM or SIGINT, then close every game. Return the signal's number."""
        _raise_descriptor_limit()
        loop = asyncio.get_running_loop()
        signals: asyncio.Queue[int] = asyncio.Queue()
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, signals.put_nowait, number)
        quiet = logging.Logger("wordglass.websockets", logging.CRITICAL)  # We log each visit.
        self.spawner = Spawner()
        try:
            async with serve(
                self._visit,
                host,
                port,
                create_connection=Peer,
                process_request=self._answer,
                compression=None,  # It would triple the memory of a connection.
                max_size=limits.HELLO_BYTES,
                max_queue=4,
                ping_interval=limits.PING_SECONDS,
                ping_timeout=limits.PING_SECONDS,
                open_timeout=self.limits.hello_seconds,
                close_timeout=CLOSE_SECONDS,
                server_header=None,
                logger=quiet,
                backlog=1024,
            ) as server:
                listening(next(iter(server.sockets)).getsockname()[1])
                received = await signals.get()
                log(f"Stopping; {self.players} playing.")
                peers = list(server.connections)
                server.close(close_connections=False)
                restart = Ended(CloseCode.SERVICE_RESTART, "the server is stopping")
                await asyncio.gather(*(_close(peer, restart) for peer in peers))
        finally:
            await self.spawner.close()
        return received

    def _answer(self, _: ServerConnection, request: Request) -> Response | None:
        """Return the response to a request, or None to let it become a WebSocket."""
        name = request.path.partition("?")[0][1:] or "index.html"
        if name == "ws":
            allowed = all(self._allows(it, request) for it in request.headers.get_all("Origin"))
            refusal = b"This origin is not allowed. Start the server with --allow-origin.\n"
            return None if allowed else _response(HTTPStatus.FORBIDDEN, refusal)
        if name == "healthz":
            return _response(HTTPStatus.OK, b"ok\n")
        if name not in self.files:
            return _response(HTTPStatus.NOT_FOUND, b"Not found.\n")
        return _response(HTTPStatus.OK, self.files[name], name)

    def _allows(self, origin: str, request: Request) -> bool:
        origin = origin.lower()
        ours = {
            f"{it}://{host.lower()}"
            for it in ("http", "https")
            for host in request.headers.get_all("Host")
        }
        return origin in ours or origin in self.origins

    async def _visit(self, peer: ServerConnection) -> None:
        assert isinstance(peer, Peer)
        began, address = time.monotonic(), (peer.remote_address or ["?"])[0]
        if self.players >= self.limits.players:
            ended = Ended(CloseCode.TRY_AGAIN_LATER, "the server is full")
            with contextlib.suppress(ConnectionClosed):
                await peer.send(json.dumps({"type": "error", "message": "The server is full."}))
        else:
            self.players += 1
            try:
                ended = await Visit(peer, self.spawner, self.limits).run()
            finally:
                self.players -= 1
        seconds = time.monotonic() - began
        log(f"{address} {seconds:.1f}s {int(ended.code)} {ended.reason}; {self.players} playing")
        if ended.reason != "closed":
            await _close(peer, ended)


def origin_of(url: str) -> str:
    """Return a URL's origin as a browser writes it, or raise ValueError."""
    parts = urlsplit(url.lower())
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(url)
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"


async def _close(peer: ServerConnection, ended: Ended) -> None:
    """Close politely if the peer is listening, and regardless if it is not."""
    try:
        async with asyncio.timeout(CLOSE_SECONDS):
            await peer.close(ended.code, ended.reason)
    except TimeoutError:
        peer.transport.abort()


def _response(status: HTTPStatus, body: bytes, name: str = ".txt") -> Response:
    headers = {
        "Content-Type": content_type(name),
        "Content-Length": str(len(body)),
        "Content-Security-Policy": POLICY,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "max-age=31536000, immutable"
        if name.startswith("assets-")
        else "no-cache",
        "Connection": "close",
    }
    return Response(status, status.phrase, Headers(headers), body)


def _raise_descriptor_limit() -> None:
    """A player takes two descriptors, and the usual limit is 1,024."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, 10240):  # macOS reports no hard limit, but has one.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return
