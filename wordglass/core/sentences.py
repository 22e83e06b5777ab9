"""The one function through which what the game says to a player passes."""


def tr(sentence: str, plural: str = "", **values: object) -> str:
    """Return a whole sentence or label in the player's language, with its values filled in.

    A translator sees the sentence with its {names}, so never build one from pieces.
    The value named `count` chooses between the singular and the plural.
    """
    template = plural if plural and values["count"] != 1 else sentence
    return template.format(**values) if values else template
