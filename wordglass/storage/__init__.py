"""SQLite, as a backend of the store."""
