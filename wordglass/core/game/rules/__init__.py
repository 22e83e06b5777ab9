"""How a game is played. Each kind of rules is a file here, and a line in `variants.py`."""
