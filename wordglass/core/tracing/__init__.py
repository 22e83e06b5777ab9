"""Record a keystroke, and read the inspector's panels out of the recording."""
