"""The built-in packs, and the files that people bring."""
