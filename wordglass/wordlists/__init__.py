"""The built-in packs, and the files that people bring."""


class UnusableFile(Exception):
    """A file cannot be read or written. The message names the cause and the remedy."""
