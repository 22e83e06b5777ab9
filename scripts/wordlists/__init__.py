"""The word lists: their sources, and the rules and edits that select from them."""
