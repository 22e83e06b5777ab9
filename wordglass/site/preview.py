"""Serve a site from memory: to this machine, or to a classroom's network."""

import contextlib
import socket
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

EVERYWHERE = ("0.0.0.0", "::")
NO_NETWORK = ("127.", "169.254.")  # how an address begins that no other device can reach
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


def preview_server(
    files: dict[str, bytes], port: int, host: str = "127.0.0.1"
) -> ThreadingHTTPServer:
    """Return a server of these files, listening on the host's address."""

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
        address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        request_queue_size = 512  # A page asks for a dozen files at once, and a class is many.

    return Server((host, port), Handler)


def addresses_of(server: ThreadingHTTPServer) -> list[str]:
    """Return a server's URLs. One that listens everywhere has one on each network."""
    hosts = [str(server.server_address[0])]
    if hosts[0] in EVERYWHERE:
        import ifaddr

        given = [
            str(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4
        ]
        hosts = [host for host in given if not host.startswith(NO_NETWORK)] or ["127.0.0.1"]
    return [
        f"http://{f'[{host}]' if ':' in host else host}:{server.server_port}/" for host in hosts
    ]
