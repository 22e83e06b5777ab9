"""The asyncio process that listens, admits visitors and relays their bytes to players."""
