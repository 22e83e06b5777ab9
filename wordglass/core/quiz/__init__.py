"""A teacher's spelling quiz: its words and clues, how one is made and played, and its link."""
