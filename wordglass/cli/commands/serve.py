"""`wordglass serve`"""

import asyncio
import importlib.metadata
import ipaddress
import os
import signal

from ...hosts.server.limits import Limits
from ...hosts.terminal.streams import INTERRUPTED
from ...site.build import hosted_files
from ...site.bytecode import Uncompilable
from ...site.libraries import NoLibraries
from ...site.scripts import BrokenScript
from ..arguments import Arguments, Failure, UsageError

HELP = """\
Examples:
  wordglass serve
  wordglass serve --host 0.0.0.0 --port 8080 --max-players 1000

Usage: wordglass serve [OPTIONS]

Gives each visitor the terminal game, in a process of its own, in their browser.
It listens on port 8360, stores nothing, and needs the extra 'wordglass[serve]'.
"""
PORT = 8360
LEAST_WEBSOCKETS = 17
LIMITS = ("--max-players", "--coaches", "--idle-timeout", "--hello-timeout")
OPTIONS = ("--host", "--port", "--allow-origin", "--trust-proxy", *LIMITS)


def run(arguments: Arguments) -> int:
    """Serve until stopped."""
    arguments.expect((0,), "options only")
    if os.name != "posix":
        raise Failure("'serve' needs pseudo-terminals. On Windows, run it in WSL or a container.")
    if _websockets_version() < LEAST_WEBSOCKETS:
        raise Failure(
            f"'serve' needs the extra wordglass[serve], which adds websockets {LEAST_WEBSOCKETS}. "
            "In a clone, install '.[serve]' the way you installed wordglass:\n"
            "  uv tool install '.[serve]'\n"
            "  pipx install --force '.[serve]'\n"
            "  pip install '.[serve]'"
        )
    from ...hosts.server.gateway.main import Gateway
    from ...hosts.server.gateway.routes import origin_of

    host, port = arguments.host or "127.0.0.1", PORT if arguments.port is None else arguments.port
    limits = Limits(
        arguments.max_players or Limits.players,
        arguments.hello_timeout or Limits.hello_seconds,
        arguments.idle_timeout or Limits.idle_seconds,
        arguments.coaches,
    )
    try:
        origins = set(map(origin_of, arguments.allow_origin or ()))
    except ValueError:
        raise UsageError("--allow-origin takes a URL such as https://example.org.") from None
    trusted = arguments.trust_proxy or ()
    try:
        proxies = [ipaddress.ip_network(proxy, strict=False) for proxy in trusted]
    except ValueError as error:
        raise UsageError(
            f"--trust-proxy takes an address such as 127.0.0.1 or 10.0.0.0/8; {error}."
        ) from None

    def listening(port: int) -> None:
        print(f"Serving on http://{f'[{host}]' if ':' in host else host}:{port}/", flush=True)

    try:
        gateway = Gateway(hosted_files(), limits, origins, proxies)
        received = asyncio.run(gateway.run(host, port, listening))
    except (BrokenScript, NoLibraries, Uncompilable) as error:
        raise Failure(str(error)) from None
    except OSError as error:
        why = os.strerror(error.errno) if error.errno and error.errno > 0 else error
        where = f"{host}, port {port}"
        raise Failure(f"Cannot listen on {where}: {why}. See --host and --port.") from None
    return INTERRUPTED if received == signal.SIGINT else 0


def _websockets_version() -> int:
    try:
        return int(importlib.metadata.version("websockets").partition(".")[0])
    except importlib.metadata.PackageNotFoundError:
        return 0
