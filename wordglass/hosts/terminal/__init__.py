"""The game on a terminal or a pipe: full screen, as lines, or as JSON."""
