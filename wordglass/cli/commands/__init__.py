"""The commands, a module each. A module has its `HELP`, its `OPTIONS` and `run`."""
