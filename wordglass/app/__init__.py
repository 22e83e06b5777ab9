"""The interactive program: events in; a view, bytes and effects out. Portable."""
