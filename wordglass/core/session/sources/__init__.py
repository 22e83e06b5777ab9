"""Where a puzzle comes from, and what follows it. Each source is a file here."""
