"""What the rules must know of characters. MicroPython has no Unicode tables to ask."""

LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
LINE_ENDS = "\r\v\f\x85\u2028\u2029"
SPACES = "\xa0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u3000"
INVISIBLE = (
    "\xad\u034f\u061c\u180e\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e"
    "\u2060\u2061\u2062\u2063\u2064\u2066\u2067\u2068\u2069\ufe0e\ufe0f\ufeff"
)
DIGITS = frozenset("0123456789")
# Above ASCII, all but these ranges of signs and pictures count as letters.
SIGNS = (
    (0x80, 0xBF),
    (0xD7, 0xD7),
    (0xF7, 0xF7),
    (0x2000, 0x2BFF),
    (0x2E00, 0x303F),
    (0xE000, 0xF8FF),
    (0xFFF0, 0xFFFF),
    (0x1F000, 0x1FFFF),
)
# The capitals of the built-in languages, which MicroPython's `lower` leaves as they are.
CAPITALS = "ÀÁÂÃÄÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜŒĄĆĘŁŃŚŹŻАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
SMALL = dict(zip(CAPITALS, "àáâãäçèéêëìíîïñòóôõöùúûüœąćęłńśźżабвгдеёжзийклмнопрстуфхцчшщъыьэюя"))


def cleaned(text: str) -> str:
    """Return the text with plain line ends, spaces and letters, and nothing invisible."""
    text = text.replace("\r\n", "\n")
    for characters, plain in ((LINE_ENDS, "\n"), (SPACES, " "), (INVISIBLE, "")):
        for character in characters:
            text = text.replace(character, plain)
    for ligature, letters in LIGATURES.items():
        text = text.replace(ligature, letters)
    return text


def is_letter(character: str) -> bool:
    """Return whether the character is a letter of any script, or an accent."""
    code = ord(character)
    if code < 0x80:
        return character.isalpha()
    return not any(low <= code <= high for low, high in SIGNS)


def has_letter(text: str) -> bool:
    """Return whether the text has a letter."""
    return any(map(is_letter, text))


def has_digit(text: str) -> bool:
    """Return whether the text has a digit."""
    return not DIGITS.isdisjoint(text)


def trimmed(text: str, before: str, after: str) -> str:
    """Return the text without these signs at either end. MicroPython's `strip` takes bytes off."""
    if text[:1] not in before and text[-1:] not in after:
        return text
    characters = list(text)
    while characters and characters[-1] in after:
        characters.pop()
    start = 0
    while start < len(characters) and characters[start] in before:
        start += 1
    return "".join(characters[start:])


def lower(text: str) -> str:
    """Return the text in lower case."""
    return "".join([SMALL.get(character, character) for character in text.lower()])


def has_capital(text: str) -> bool:
    """Return whether the text begins with a capital."""
    return lower(text[:1]) != text[:1]
