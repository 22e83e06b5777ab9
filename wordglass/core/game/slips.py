"""What a refused guess may have been meant as: a word with an accent, or with ß for its ss."""

from ..sentences import tr
from .dictionary import Dictionary, is_language

# What Germans type where a keyboard lacks their letters. They hold in an alphabet that has ß.
DIGRAPHS = {"ss": "ß", "ae": "ä", "oe": "ö", "ue": "ü"}
OWN_SOUNDS = ("aue", "äue", "eue", "que")  # The ue of FEUER is no ü.
MOST_CHANGES = 3  # to one guess


def missing_accent(word: str, answer: str, words: Dictionary) -> str:
    """Return the refusal of a word that accents would make the answer or a listed word. Else "".

    A list of one's own may be for learning to spell, so there it does not say which accents.
    """
    listed = _with_accents(word, words)
    if listed and is_language(words.identity):
        question = _did_you_mean(listed, words)
        return question and _not_listed(word, words) + " " + question
    if listed or word == words.alphabet.bare(answer):
        return tr("{word} lacks an accent.", word=words.alphabet.upper(word))
    return ""


def unlisted(word: str, words: Dictionary) -> str:
    """Return the refusal of a word that fills the row, but is not in the list."""
    return (_not_listed(word, words) + " " + _one_letter(word, words)).strip()


def too_long(word: str, words: Dictionary) -> str:
    """Return the refusal of a word that is longer than the row."""
    refusal = tr("Too long: the word has {count} letters.", count=words.length)
    surplus = len(word) - words.length
    fitting = {word} if surplus <= MOST_CHANGES else set()
    for _ in range(min(surplus, MOST_CHANGES)):
        fitting = {_joined(text, at) for text in fitting for at in _digraphs_in(text, words)}
    if not fitting:
        return refusal
    question = _did_you_mean([text for text in fitting if text in words], words)
    return " ".join([refusal, _one_letter(word, words), question]).strip()


def _one_letter(word: str, words: Dictionary) -> str:
    """Name the letter that two of the word's may stand for, if any. They may be a mere slip."""
    places = _digraphs_in(word, words)
    if not places:
        return ""
    letter = words.alphabet.upper(_letter_at(word, places[0]))
    return tr("If you meant {letter}, this game writes it as one letter.", letter=letter)


def _not_listed(word: str, words: Dictionary) -> str:
    return tr("{word} is not in the word list.", word=words.alphabet.upper(word))


def _did_you_mean(listed: list[str], words: Dictionary) -> str:
    """Name the commonest, never a rude one. The answer has no say, so nothing is given away."""
    ranked = [(words.flags_of(word), word) for word in listed if not words.is_rude(word)]
    return tr("Did you mean {word}?", word=words.written(max(ranked)[1])) if ranked else ""


def _with_accents(word: str, words: Dictionary) -> list[str]:
    """Return the listed words that the fewest accents make of it."""
    variants = {word}
    for _ in range(MOST_CHANGES):
        variants = words.alphabet.with_an_accent(variants)
        if listed := [variant for variant in variants if variant in words]:
            return listed
    return []


def _digraphs_in(word: str, words: Dictionary) -> list[int]:
    """Return each place where two letters may stand for one."""
    return [
        at
        for at in range(len(word) - 1 if "ß" in "".join(words.alphabet.keyboard()) else 0)
        if word[at : at + 2] in DIGRAPHS and word[max(0, at - 1) : at + 2] not in OWN_SOUNDS
    ]


def _letter_at(word: str, at: int) -> str:
    return DIGRAPHS[word[at : at + 2]]


def _joined(word: str, at: int) -> str:
    return word[:at] + _letter_at(word, at) + word[at + 2 :]
