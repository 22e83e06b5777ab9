"""What one visitor may use. docs/reference/server.md states each of these."""

from dataclasses import dataclass

FRAME_BYTES = 65_536  # of any message from a client
LOBBY = 500  # connections that have yet to say hello
COACH_QUEUE = 64  # requests that may wait for a coach
MOST_COACHES = 4
HELD_SECONDS = 10  # for which a crowded server keeps the place of a page that has gone
HELD_PER_ADDRESS = 5  # The newest are kept: a reload needs its place for only a moment.
CROWDED_SECONDS = 60  # for which a server counts as crowded after it was last full
INPUT_BYTES_PER_SECOND = 2048  # A frame counts as at least FRAME_COST; a faster sender waits.
FRAME_COST = 16
LOOKUP_BURST = 2_000_000  # bytes of a page's answers to lookups, after which it waits too
LOOKUP_BYTES_PER_SECOND = 100_000
LOOKUP_FRAME_COST = 1000
LOOKUP_BYTES = 12_000_000  # in all, after which a player's process begins again
ENTRY_COST = 100  # An entry counts as at least so much of that.
COLUMNS = (20, 300)
LINES = (5, 120)
PING_SECONDS = 20  # well inside a proxy's usual 60
MEMORY_BYTES = 512 << 20  # of a process's address space
CPU_SECONDS = 300
COACH_CPU_SECONDS = 60
COACH_NICENESS = 19


@dataclass(frozen=True)
class Limits:
    """Those that the host can choose."""

    players: int = 500
    hello_seconds: float = 10
    idle_seconds: float = 900
    coaches: int | None = None  # by default, one for each core but one
