"""Turn the words that a program gives into a pack. A file's are sifted; these must all be good."""

from collections.abc import Iterable

from ..core.game.alphabet import MAX_LENGTH, MIN_LENGTH
from . import alphabets
from .packing import build_pack, identity_of


def pack_of(words: Iterable[str], answers: Iterable[str] | None) -> bytes:
    """Return the pack of these words, or raise TypeError or ValueError."""
    given = [_texts(words, "words")]
    given.append(given[0] if answers is None else _texts(answers, "answers"))
    turkic = any(map(alphabets.is_turkic, given))
    guesses, secrets = (
        {alphabets.lower(text.strip(), turkic) for text in texts} for texts in given
    )
    guesses |= secrets
    if not secrets:
        raise ValueError("A list needs at least one word that can be the answer.")
    faults, ordered = alphabets.faults(set("".join(guesses))), sorted(guesses)
    for word in ordered:
        if bad := [faults[character] for character in word if character in faults]:
            raise ValueError(f"{word!r} cannot be played ({bad[0]}). Leave it out.")
        if not MIN_LENGTH <= len(word) <= MAX_LENGTH:
            raise ValueError(f"A word has {MIN_LENGTH} to {MAX_LENGTH} letters, unlike {word!r}.")
        if len(word) != len(ordered[0]):
            raise ValueError(f"{ordered[0]!r} and {word!r} differ in length. Make a list of each.")
    identity = identity_of(secrets, guesses)
    return build_pack(
        identity=identity, name="words", guesses=guesses, answers=secrets, dailies=secrets
    )


def _texts(given: Iterable[str], name: str) -> list[str]:
    is_many = isinstance(given, Iterable) and not isinstance(given, str | bytes)
    texts = list(given) if is_many else []
    if not is_many or not all(isinstance(text, str) for text in texts):
        raise TypeError(f'Give the {name} as a list of str, such as ["apple", "grape"].')
    return texts
