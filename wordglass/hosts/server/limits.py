"""What one visitor may use. docs/hosting.md states each of these."""

from dataclasses import dataclass

HELLO_BYTES = 6_000_000  # Ten years of play, at 10,000 games, is some 3,500,000.
HELLO_EXTENSIONS = 12  # periods allowed for it, each earned by this much progress in the last:
HELLO_PROGRESS_BYTES = 20_000
RECORDS = 20_000
FRAME_BYTES = 65_536  # of every frame after the hello. A hello that is longer waits its turn.
LOBBY = 500  # connections that have yet to say hello
ARRIVING = 4  # long hellos on their way in at once
WAITING = 64  # for a turn, of long hellos or of questions for the coach
MOST_COACHES = 4
HELD_SECONDS = 10  # for which a crowded server keeps the place of a page that has gone
HELD_PER_ADDRESS = 5  # the newest. A reload needs its place for only a moment.
CROWDED_SECONDS = 60  # since it was last full
INPUT_BYTES_PER_SECOND = 2048  # A frame counts as at least FRAME_COST; a faster sender waits.
FRAME_COST = 16
FOUND_BURST = 2_000_000  # bytes of a page's answers to lookups, after which it waits too
FOUND_BYTES_PER_SECOND = 100_000
FOUND_COST = 1000
FOUND_BYTES = 12_000_000  # in all, after which a player's process begins again
ENTRY_COST = 100  # An entry counts as at least so much of that.
COLUMNS = (20, 300)
LINES = (5, 120)
PING_SECONDS = 20  # well inside a proxy's usual 60
MEMORY_BYTES = 512 << 20  # of a process's address space
CPU_SECONDS = 300
JOB_CPU_SECONDS = 60
NICENESS = 19  # of a job


@dataclass(frozen=True)
class Limits:
    """Those that the host can choose."""

    players: int = 500
    hello_seconds: float = 10
    idle_seconds: float = 900
    coaches: int | None = None  # by default, one for each core but one
