"""`wordglass web`"""

import threading
import webbrowser

from ..site.preview import preview_server
from . import site
from .options import Failure, Given

HELP = """\
Examples:
  wordglass web
  wordglass web --port 9000 --no-open --answers week-3.txt

Usage: wordglass web [OPTIONS]

Builds the site, serves it on 127.0.0.1 and opens it. Ctrl-C stops it. A
browser keeps its games by port, so use the same one each time.
"""
PORT = 8359
OPTIONS = {
    "--port": ("N", f"the port to listen on (default {PORT}; 0 for any free one)"),
    "--no-open": ("", "do not open a browser"),
    **site.OPTIONS,
}


def run(given: Given) -> int:
    """Serve the site until interrupted."""
    given.expect_words((0,), "options only")
    port = given.number("--port", 0, 65535)
    port = PORT if port is None else port
    files = site.chosen_site(given)
    try:
        server = preview_server(files, port)
    except OSError as error:
        raise Failure(f"Cannot listen on port {port}: {error.strerror}. Try --port N.") from None
    with server:
        url = f"http://127.0.0.1:{server.server_port}/"
        print(f"The game:      {url}\nThe inspector: {url}inspector.html", flush=True)
        if not given.has("--no-open"):
            # A text-mode browser would hold this thread until it was closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        server.serve_forever()
    return 0
