"""What the game page is told while a word of a quiz is on the board."""

from ..game.dictionary import ENGLISH
from ..quiz.quiz import REAL_WORDS
from ..session.progress import Attempt
from .bridge import SiteLibrary


def files_wanted(attempt: Attempt, library: SiteLibrary) -> list[str]:
    """Return the files that the quiz's words will need, so that it can be finished offline."""
    progress, quiz = attempt.progress, attempt.quiz
    names = {f"{ENGLISH}-{len(word)}.meanings" for word, clue in quiz.entries if not clue}
    names = names if quiz.language == ENGLISH else set()
    if progress.code == library.quiz:
        for length, identity in library.quiz_dictionaries.items():
            names.add(library.file_of(identity, length))
    if REAL_WORDS in quiz.options and quiz.language:
        names |= {library.file_of(quiz.language, len(tiles)) for tiles in progress.by_tiles}
    return sorted(filter(library.has_file, names))
