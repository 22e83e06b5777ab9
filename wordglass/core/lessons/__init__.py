"""The inspector's guided lessons, and three classic mistakes to run beside the real code."""
