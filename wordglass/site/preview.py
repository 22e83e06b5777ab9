"""Serve a site from memory, to this machine only."""

import contextlib
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

# Python's own table reads the Windows registry, which may call a script plain text.
TYPES = {
    "css": "text/css; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "png": "image/png",
    "svg": "image/svg+xml",
    "txt": "text/plain; charset=utf-8",
    "wasm": "application/wasm",
    "webmanifest": "application/manifest+json",
    "zip": "application/zip",
}


def content_type(name: str) -> str:
    """Return the media type of one of our files."""
    return TYPES.get(name.rpartition(".")[2], "application/octet-stream")


def preview_server(files: dict[str, bytes], port: int) -> ThreadingHTTPServer:
    """Return a server of these files, listening on 127.0.0.1."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = urlsplit(self.path).path[1:] or "index.html"
            if name not in files:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", content_type(name))
            self.send_header("Content-Length", str(len(files[name])))
            self.end_headers()
            self.wfile.write(files[name])

        def handle(self) -> None:
            with contextlib.suppress(ConnectionError):  # The tab was closed.
                super().handle()

        def log_message(self, *_: object, **__: object) -> None:
            """Log nothing."""

    class Server(ThreadingHTTPServer):
        request_queue_size = 64  # A page asks for a dozen files at once.

    return Server(("127.0.0.1", port), Handler)
