"""Words that a list uses about itself."""

from .characters import has_digit, lower

# On the first line of a list, each of these is a title.
TITLES = frozenset(
    """word words wordlist spellings vocabulary wort wörter lernwörter vokabeln palabra palabras
    vocabulario mot mots vocabulaire parola parole woord woorden słowo słowa palavra palavras
    слово слова ord kelime λέξη""".split()  # noqa: SIM905
)
# Beside other headings, these name the column of words too. Alone, they are words to play.
HEADINGS = TITLES | frozenset(
    """list liste lista answer answers guess guesses term terms lemma token entry entries
    spelling""".split()  # noqa: SIM905
)
# Before a blank to fill in, each of these is a worksheet's field.
FIELDS = frozenset(
    """name date class score datum klasse nombre fecha nom prénom classe nome data naam imię
    имя дата""".split()  # noqa: SIM905
)
# Beside a column of words, each of these heads their clues.
CLUE_HEADINGS = frozenset(
    """clue clues hint hints definition definitions meaning meanings translation sentence
    hinweis bedeutung übersetzung pista definición traducción indice définition traduction indizio
    definizione traduzione betekenis vertaling wskazówka definicja tłumaczenie dica definição
    tradução подсказка значение перевод""".split()  # noqa: SIM905
)
ENGLISH_ARTICLES = ("the", "a", "an", "to")
ARTICLES = frozenset(ENGLISH_ARTICLES) | frozenset(
    """le la les un une des se el los las una il lo i gli uno o os um uma der die das ein eine sich
    de het een""".split()  # noqa: SIM905
)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def is_group(text: str) -> bool:
    """Return whether a text names a group of words by a weekday or a number, as "Week 2" does."""
    return has_digit(text) or lower(text) in WEEKDAYS


def has_article(text: str) -> bool:
    """Return whether a text is a short phrase that begins with an article, as "le chat" does."""
    first, *rest = lower(text).split(" ")
    return (
        first in ARTICLES and all(rest) and 0 < len(rest) <= (1 if first in ENGLISH_ARTICLES else 3)
    )
