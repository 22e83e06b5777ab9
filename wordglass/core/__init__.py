"""Everything that also runs on MicroPython: no I/O, clock, environment or random source."""
