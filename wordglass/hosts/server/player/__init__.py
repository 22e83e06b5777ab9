"""The fork server and what it forks: players and coaches. Nothing here imports asyncio."""
