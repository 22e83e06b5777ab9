"""`wordglass serve`"""

import asyncio
import importlib.util
import os
import signal

from ..hosts.server.limits import Limits
from ..hosts.terminal.streams import INTERRUPTED
from ..site.build import hosted_files
from ..site.libraries import NoLibraries
from .arguments import Arguments, Failure, UsageError

HELP = """\
Examples:
  wordglass serve
  wordglass serve --host 0.0.0.0 --port 8080 --max-players 1000

Usage: wordglass serve [OPTIONS]

Gives each visitor the terminal game, in a process of its own, in their browser.
It listens on port 8360, stores nothing, and needs the extra 'wordglass[serve]'.
"""
PORT = 8360
LIMITS = ("--max-players", "--idle-timeout", "--hello-timeout")
OPTIONS = ("--host", "--port", "--allow-origin", *LIMITS)


def run(arguments: Arguments) -> int:
    """Serve until stopped."""
    arguments.expect((0,), "options only")
    if os.name != "posix":
        raise Failure("'serve' needs pseudo-terminals. On Windows, run it in WSL or a container.")
    if importlib.util.find_spec("websockets") is None:
        raise Failure(
            "'serve' needs the extra wordglass[serve], which adds websockets. "
            "In a clone, run: pip install '.[serve]'"
        )
    from ..hosts.server.server import Server, origin_of

    host, port = arguments.host or "127.0.0.1", PORT if arguments.port is None else arguments.port
    limits = Limits(
        arguments.max_players or Limits.players,
        arguments.hello_timeout or Limits.hello_seconds,
        arguments.idle_timeout or Limits.idle_seconds,
    )
    try:
        origins = set(map(origin_of, arguments.allow_origin or ()))
    except ValueError:
        raise UsageError("--allow-origin takes a URL such as https://example.org.") from None

    def listening(port: int) -> None:
        print(f"Serving on http://{f'[{host}]' if ':' in host else host}:{port}/", flush=True)

    try:
        received = asyncio.run(Server(hosted_files(), limits, origins).run(host, port, listening))
    except NoLibraries as error:
        raise Failure(str(error)) from None
    except OSError as error:
        why = os.strerror(error.errno) if error.errno and error.errno > 0 else error
        where = f"{host}, port {port}"
        raise Failure(f"Cannot listen on {where}: {why}. See --host and --port.") from None
    return INTERRUPTED if received == signal.SIGINT else 0
