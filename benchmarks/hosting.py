"""The PTY server beside ttyd, on loopback: `python -m benchmarks.hosting --ttyd PATH`."""

import argparse
import asyncio
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from .bench import Report, environment, install
from .history import stored_history, write_history
from .visitors import Player, Service

CROWD, MOST_PLAYERS, COMINGS = 200, 1000, 5000
TYPING_SECONDS = 10
Hello = dict[str, Any]  # the keys that say what a visitor has played
NO_HISTORY: Hello = {}
HELD_BACK: Hello = {"known": [str(date.today() - timedelta(days)) for days in (0, 1)]}


async def first_frame_ms(service: Service, games: Hello) -> float:
    """Return how long one visitor waits."""
    await asyncio.sleep(0.05)
    began = time.perf_counter()
    player = await service.join(**games)
    elapsed = time.perf_counter() - began
    await player.peer.close()
    return elapsed * 1000


async def crowd(service: Service, count: int, games: Hello) -> tuple[float, list[Player]]:
    """Seat players in mid-game, and return the megabytes that each adds."""
    await asyncio.sleep(0.5)  # for the last visitor to be gone
    before, players = service.pss(), []
    for _ in range(count):
        players.append(await service.join(**games))
        await players[-1].press(b"aahed\rab", b"B")
    await asyncio.sleep(0.5)
    return (service.pss() - before) / count, players


async def typing(players: list[Player], seconds: int) -> list[float]:
    """Have everyone type two keys a second, and return each key's delay."""
    typists = (player.type_for(seconds, 0.5) for player in players)
    return [delay for delays in await asyncio.gather(*typists) for delay in delays]


async def leave(players: list[Player]) -> None:
    """Close every connection, and let the processes end."""
    await asyncio.gather(*(player.peer.close() for player in players))
    await asyncio.sleep(2)


async def beside_ttyd(report: Report, ours: Service, ttyd: Service) -> None:
    """Measure the three ratios."""
    trials = [(ours, NO_HISTORY), (ours, HELD_BACK), (ttyd, NO_HISTORY)]
    rounds = [[await first_frame_ms(*trial) for trial in trials] for _ in range(40)]
    new, regular, theirs = map(statistics.median, zip(*rounds, strict=True))
    report.add("connect to first frame: ttyd", theirs, "ms")
    report.add("connect to first frame: a new visitor", new, "ms", theirs, 0.25)
    report.add("connect to first frame: with a long history", regular, "ms", theirs, 0.25)

    memory, players = await crowd(ours, CROWD // 4, {"storage": stored_history(30)})
    report.add("added PSS per player that sends a month's games", memory, "MB")
    await leave(players)
    memory, our_players = await crowd(ours, CROWD, HELD_BACK)
    their_memory, their_players = await crowd(ttyd, CROWD, NO_HISTORY)
    report.add("added PSS per player: ttyd", their_memory, "MB")
    report.add("added PSS per player", memory, "MB", most=1.8)
    report.add("added PSS per player, against ttyd", memory, "MB", their_memory, 0.4)

    delays: tuple[list[float], list[float]] = ([], [])
    for _ in range(3):
        for samples, players in zip(delays, (our_players, their_players), strict=True):
            samples += await typing(players, 2)
    delay, their_delay = map(statistics.median, delays)
    report.add(f"key round trip at {CROWD} players: ttyd", their_delay, "ms")
    report.add(f"key round trip at {CROWD} players", delay, "ms", their_delay, 1.5)
    await leave(our_players + their_players)


async def under_load(report: Report, ours: Service) -> None:
    """See that a stream of visitors leaves nothing behind, then fill the server."""

    async def come_and_go(count: int) -> None:
        for _ in range(count):
            await (await ours.join()).peer.close()

    await come_and_go(20)
    await asyncio.sleep(1)
    processes, descriptors, memory = len(ours.processes()), ours.descriptors(), ours.pss()
    await asyncio.gather(*(come_and_go(COMINGS // 4) for _ in range(4)))
    await asyncio.sleep(2)
    after = f"after {COMINGS:,} visits"
    report.add(f"processes {after}", len(ours.processes()), "", processes, 1)
    report.add(f"descriptors {after}", ours.descriptors(), "", descriptors, 1)
    report.add(f"PSS {after}", ours.pss(), "MB", memory, 1.05)

    players = [await ours.join() for _ in range(MOST_PLAYERS)]
    delays = await typing(players, TYPING_SECONDS)
    lost = MOST_PLAYERS * TYPING_SECONDS * 2 - len(delays)
    report.add(f"keys lost of {len(delays):,}, at {MOST_PLAYERS:,} players", lost, "", most=0)
    report.add(f"key round trip at {MOST_PLAYERS:,} players", statistics.median(delays), "ms")
    await leave(players)


async def measure(report: Report, folder: Path, ttyd: str | None, python: str) -> None:
    """Run the servers and the measurements."""
    game = str(install(folder, "websockets", python=python) / "wordglass")
    env = environment(folder)
    write_history(folder / "year.json", 365)
    subprocess.run([game, "import", folder / "year.json"], env=env, check=True, capture_output=True)
    serve = [game, "serve", "--port", "PORT", "--max-players", str(2 * MOST_PLAYERS)]
    if ttyd:
        peer = [ttyd, "-i", "127.0.0.1", "-p", "PORT", "-W", game, "play", "--random"]
        with (
            Service(serve, env) as ours,
            Service(peer, {**env, "COLORTERM": "truecolor"}) as theirs,
        ):
            await beside_ttyd(report, ours, theirs)
    else:
        with Service(serve, env) as ours:
            await under_load(report, ours)


def main() -> int:
    """Measure, and return 1 if a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ttyd", help="compare with this ttyd; without it, run the test of load")
    parser.add_argument("--python", default=sys.executable, help="the one to run the server on")
    options = parser.parse_args()
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    report = Report()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(report, Path(scratch), options.ttyd, options.python))
    return 1 if report.missed else 0


if __name__ == "__main__":
    sys.exit(main())
