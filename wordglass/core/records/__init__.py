"""Saved games: their format, how they are kept and merged, and what they add up to."""
