"""What one visitor may use. docs/hosting.md states each of these."""

from dataclasses import dataclass

HELLO_BYTES = 6_000_000  # Ten years of play, at 10,000 games, is some 3,500,000.
HELLO_EXTENSIONS = 12  # periods allowed for it, each earned by this much progress in the last:
HELLO_PROGRESS_BYTES = 20_000
RECORDS = 20_000
FRAME_BYTES = 65_536  # of every frame after the hello
INPUT_BYTES_PER_SECOND = 2048  # A frame counts as at least FRAME_COST; a faster sender waits.
FRAME_COST = 16
COLUMNS = (20, 300)
LINES = (5, 120)
PING_SECONDS = 20  # well inside a proxy's usual 60
MEMORY_BYTES = 512 << 20  # of a player's address space
CPU_SECONDS = 300


@dataclass(frozen=True)
class Limits:
    """Those that the host can choose."""

    players: int = 500
    hello_seconds: float = 10
    idle_seconds: float = 900
