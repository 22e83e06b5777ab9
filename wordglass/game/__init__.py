"""The rules of the game. Portable: no I/O, clock, environment or random source."""
