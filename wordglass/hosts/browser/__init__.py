"""The game and its inspector in a browser, on MicroPython, and the site that carries them."""
