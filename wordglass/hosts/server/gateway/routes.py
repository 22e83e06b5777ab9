"""The server's plain HTTP: the page, the health check, and which pages may open a socket."""

from collections.abc import Collection
from http import HTTPStatus
from urllib.parse import unquote, urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from ....core.session.challenges import PUNCTUATION
from ....site.folders import FOLDER_NAME
from ....site.preview import content_type

# xterm.js writes its colours into style elements and attributes. Export and import run MicroPython.
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self'; manifest-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def respond(request: Request, files: dict[str, bytes], origins: Collection[str]) -> Response | None:
    """Return the response to a request, or None to let it become a WebSocket."""
    name = request.path.partition("?")[0][1:] or "index.html"
    response: Response | None
    if request.method not in ("GET", "HEAD") and name != "healthz":  # HAProxy sends OPTIONS.
        response = _response(HTTPStatus.METHOD_NOT_ALLOWED, b"Use GET.\n")
        response.headers["Allow"] = "GET, HEAD"
    elif name == "ws":
        refusal = b"This origin is not allowed. Start the server with --allow-origin.\n"
        response = None if _allows(request, origins) else _response(HTTPStatus.FORBIDDEN, refusal)
    elif name == "healthz":
        response = _response(HTTPStatus.OK, b"ok\n")
    elif name in files:
        response = _response(HTTPStatus.OK, files[name], name)
    elif not unquote(name).strip(PUNCTUATION + " "):  # A message has stuck it to the address.
        response = _response(HTTPStatus.FOUND, b"")
        response.headers["Location"] = "./"
    else:
        response = _response(HTTPStatus.NOT_FOUND, b"Not found.\n")
    if response and request.method == "HEAD":
        response.body = b""
    return response


def origin_of(url: str) -> str:
    """Return a URL's origin as a browser writes it, or raise ValueError."""
    parts = urlsplit(url.lower())
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(url)
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"


def _allows(request: Request, origins: Collection[str]) -> bool:
    hosts = request.headers.get_all("Host")
    ours = {f"{scheme}://{host.lower()}" for scheme in ("http", "https") for host in hosts}
    return all(origin.lower() in {*ours, *origins} for origin in request.headers.get_all("Origin"))


def _response(status: HTTPStatus, body: bytes, name: str = ".txt") -> Response:
    headers = {
        "Content-Type": content_type(name),
        "Content-Length": str(len(body)),
        "Content-Security-Policy": POLICY,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "max-age=31536000, immutable" if FOLDER_NAME.match(name) else "no-cache",
        "Connection": "close",
    }
    return Response(status, status.phrase, Headers(headers), body)
