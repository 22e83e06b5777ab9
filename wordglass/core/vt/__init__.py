"""The terminal protocol: bytes to keys, frames to bytes. It knows nothing of words."""
