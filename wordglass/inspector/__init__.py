"""Instruments source, and records what it does. Knows nothing of words."""
