"""Find the words in a list as a person wrote it. The rules are in docs/reference/word-lists.md.

They keep one promise: every word is played, or named as left out. Where that is a real choice,
they raise a `Question`. They work on text, so a page can read a paste with them.
"""
