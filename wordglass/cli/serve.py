"""`wordglass serve`"""

import asyncio
import importlib.util
import os
import signal

from ..hosts.server.limits import Limits
from ..site.build import hosted_files
from ..site.libraries import NoLibraries
from . import INTERRUPTED
from .options import Failure, Given, UsageError

HELP = """\
Examples:
  wordglass serve
  wordglass serve --host 0.0.0.0 --port 8080 --max-players 1000

Usage: wordglass serve [OPTIONS]

Gives each visitor the terminal game, in a process of its own, in their browser.
The server stores nothing. It needs the extra 'wordglass[serve]'.
"""
PORT = 8360
OPTIONS = {
    "--host": ("H", "the address to listen on (default 127.0.0.1)"),
    "--port": ("N", f"the port to listen on (default {PORT}; 0 for any free one)"),
    "--max-players": ("N", f"how many may play at once (default {Limits.players})"),
    "--allow-origin": ("URL", "another origin whose pages may connect; may be repeated"),
    "--idle-timeout": (
        "SECONDS",
        f"disconnect after so long without a key (default {Limits.idle_seconds})",
    ),
    "--hello-timeout": ("SECONDS", f"time allowed to say hello (default {Limits.hello_seconds})"),
}


def run(given: Given) -> int:
    """Serve until stopped."""
    given.expect_words((0,), "options only")
    if os.name != "posix":
        raise Failure("'serve' needs pseudo-terminals. On Windows, run it in WSL or a container.")
    if importlib.util.find_spec("websockets") is None:
        raise Failure(
            "'serve' needs the extra wordglass[serve], which adds websockets. "
            "In a clone, run: pip install '.[serve]'"
        )
    from ..hosts.server.server import Server, origin_of

    host, port = given.flags.get("--host", "127.0.0.1"), given.number("--port", 0, 65535)
    port = PORT if port is None else port
    limits = Limits(
        given.number("--max-players", 1, 100_000) or Limits.players,
        given.number("--hello-timeout", 1, 600) or Limits.hello_seconds,
        given.number("--idle-timeout", 1, 604_800) or Limits.idle_seconds,
    )
    try:
        origins = {origin_of(url) for flag, url in given.values if flag == "--allow-origin"}
    except ValueError:
        raise UsageError("--allow-origin takes a URL such as https://example.org.") from None

    def listening(port: int) -> None:
        print(f"Serving on http://{f'[{host}]' if ':' in host else host}:{port}/", flush=True)

    try:
        received = asyncio.run(Server(hosted_files(), limits, origins).run(host, port, listening))
    except NoLibraries as error:
        raise Failure(str(error)) from None
    except OSError as error:
        raise Failure(
            f"Cannot listen on {host}, port {port}: {error}. See --host and --port."
        ) from None
    return INTERRUPTED if received == signal.SIGINT else 0
