"""The data files that overrule the rules."""

from pathlib import Path

from .packages import BuildError

DATA = Path(__file__).parent


def words_in(path: Path) -> set[str]:
    """The words of a data file, which white space separates; # starts a comment."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def refuse(words: set[str], problem: str) -> None:
    """Stop the build if there are any such words."""
    if words:
        raise BuildError(f"{problem}: {', '.join(sorted(words))}")
