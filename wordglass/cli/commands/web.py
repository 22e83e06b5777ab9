"""`wordglass web`"""

import threading
import webbrowser

from ...site.preview import preview_server
from ..arguments import Arguments, Failure
from . import site

HELP = """\
Examples:
  wordglass web
  wordglass web --port 9000 --no-open --answers week-3.txt

Usage: wordglass web [OPTIONS]

Builds the site, serves it on 127.0.0.1:8359 and opens it. Ctrl-C stops it.
A browser keeps its games by port, so use the same one each time.
"""
PORT = 8359
OPTIONS = ("--port", "--no-open", *site.OPTIONS)


def run(arguments: Arguments) -> int:
    """Serve the site until interrupted."""
    arguments.expect((0,), "options only")
    port = PORT if arguments.port is None else arguments.port
    files = site.chosen_site(arguments)
    try:
        server = preview_server(files, port)
    except OSError as error:
        raise Failure(f"Cannot listen on port {port}: {error.strerror}. Try --port N.") from None
    with server:
        url = f"http://127.0.0.1:{server.server_port}/"
        print(f"The game:      {url}\nThe inspector: {url}inspector.html", flush=True)
        if not arguments.no_open:
            # A text-mode browser would hold this thread until it was closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        server.serve_forever()
    return 0
