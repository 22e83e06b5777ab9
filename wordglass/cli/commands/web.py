"""`wordglass web`"""

import threading
import webbrowser

from ...site.preview import EVERYWHERE, addresses_of, preview_server
from ...wordlists.libraries import require
from ..arguments import Arguments, Failure
from . import site

HELP = """\
Examples:
  wordglass web
  wordglass web --host 0.0.0.0
  wordglass web --port 9000 --no-open --answers week-3.txt

Usage: wordglass web [OPTIONS]

Builds the site, serves it on 127.0.0.1:8359 and opens it. Ctrl-C stops it.
With --host 0.0.0.0 it serves your network too, and prints the address to use.
A browser keeps its games by port, so use the same one each time.
"""
PORT = 8359
OPTIONS = ("--host", "--port", "--no-open", *site.OPTIONS)


def run(arguments: Arguments) -> int:
    """Serve the site until interrupted."""
    arguments.expect((0,), "options only")
    port = PORT if arguments.port is None else arguments.port
    host = arguments.host or "127.0.0.1"
    if host in EVERYWHERE:
        require("ifaddr", "Finding this computer's address")
    files = site.chosen_site(arguments)
    try:
        server = preview_server(files, port, host)
    except OSError as error:
        remedy = "Try --port N" + (", or --host 0.0.0.0." if arguments.host else ".")
        where = f"{host}, port {port}" if arguments.host else f"port {port}"
        raise Failure(f"Cannot listen on {where}: {error.strerror}. {remedy}") from None
    with server:
        url, *others = addresses_of(server)
        print(f"The game:      {url}\nThe inspector: {url}inspector.html")
        for other in others:
            print(f"Or, on another of this computer's networks: {other}")
        print(f"Make a quiz:   {url}maker.html", flush=True)
        if not arguments.no_open:
            # A text-mode browser would hold this thread until it was closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        server.serve_forever()
    return 0
