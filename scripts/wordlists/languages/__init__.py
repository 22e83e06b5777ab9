"""The word lists of the languages other than English. Each folder here holds one's edits."""
