"""From a list that has been read to the entries of a quiz. The terminal and the page share this."""

from ..game.alphabet import is_printable
from ..game.dictionary import ENGLISH
from ..game.keyboards import LATIN, is_turkic
from ..lists.characters import cleaned, trimmed
from ..lists.names import ARTICLES, ENGLISH_ARTICLES
from .letters import NO_ORTHOGRAPHY
from .quiz import MAX_CLUE
from .spelling import REPEATED, SIGNS, Writing, as_written, fault_of

LONG_CLUE = f"with a clue of over {MAX_CLUE} characters"


def sifted(pairs: list[tuple[str, str]], writing: Writing) -> list[tuple[str, str, str]]:
    """Return each word and its clue as a quiz holds them, and why it is left out, or ""."""
    texts = [trimmed(one_line(text, writing), "¿¡", "?! ") for text, _ in pairs]
    has_dotless_i = is_turkic(texts)
    seen: set[str] = set()
    entries = []
    for text, (_, given) in zip(texts, pairs):
        word, clue = as_written(text, writing, has_dotless_i), one_line(given, writing)
        fault = fault_of(word) or (LONG_CLUE if len(clue) > MAX_CLUE else "")
        entries.append((word, clue, fault or (REPEATED if word in seen else "")))
        if not fault:
            seen.add(word)
    return entries


def look_foreign(words: list[str], language: str, writing: Writing) -> bool:
    """Return whether a quarter of the words have a letter or an article that a language lacks."""
    if not language:
        return False
    own = writing.orthographies().get(language, NO_ORTHOGRAPHY)
    letters = set("".join(own["keyboard"] or LATIN) + own["accents"] + SIGNS)
    letters.update(own["ligatures"])
    articles = ARTICLES.difference(ENGLISH_ARTICLES) if language == ENGLISH else ()
    foreign = [
        word
        for word in words
        if not letters.issuperset(word) or (" " in word and word.split(" ")[0] in articles)
    ]
    return 4 * len(foreign) >= max(1, len(words))


def one_line(text: str, writing: Writing) -> str:
    """Return a title, a word or a clue with single spaces, and nothing that is unsafe to print."""
    if len(text) < len(text.encode()):  # It is not all ASCII.
        text = cleaned(text)
    if not is_printable(text):
        text = "".join([sign if is_printable(sign) else " " for sign in text])
    return " ".join(writing.normalized("NFC", text).split())
