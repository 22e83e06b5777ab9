"""One run of the game: the mid end, and beside it the player's games, settings and language."""
