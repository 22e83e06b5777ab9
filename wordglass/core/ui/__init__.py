"""The interface: commands and events in; a view, bytes and effects out."""
