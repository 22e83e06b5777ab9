"""The coach for several boards: a quick policy, an exact search of the endings, and playouts.

Every answer must be played once, so a game's length is its boards plus its *misses*, the guesses
that solve no board. The best strategy is the one that misses least.

See docs/contributing/coach-method.md.
"""
