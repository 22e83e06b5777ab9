"""What the browser pages call."""
