"""The PTY server: each visitor plays the terminal game in a process of their own.

`gateway` listens and relays bytes, `player` is what it has forked, and `protocol` is what they and
a client say to each other.
"""
