"""The terminal protocol: bytes to keys, frames to bytes. Portable; knows nothing of words."""
