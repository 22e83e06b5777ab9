"""The mid end: it opens a puzzle, makes a move and says what comes next."""
