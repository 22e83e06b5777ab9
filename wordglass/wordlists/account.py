"""Tell a person how much of their list is played, and what is left out."""

from collections import Counter
from dataclasses import dataclass

from .alphabets import LOOSE_ACCENT

NAMED = 10  # of the texts that are left out for one reason
MAX_QUOTED = 200  # characters of each
STRESS = " If those accents only mark the stress, give --language."


@dataclass(frozen=True)
class Account:
    """Of one file at some `lengths`: how many words of each are `used`, and the rest by reason."""

    name: str
    lengths: list[int]
    used: Counter[int]
    left_out: dict[str, list[str]]

    def remark(self, named: int = NAMED) -> str:
        """Return it in words, naming up to so many texts for a reason."""
        total, lengths = self.used.total(), list(self.used) or self.lengths
        least, most = min(lengths), max(lengths)
        span = f"{least} to {most}" if least < most else least
        remark = f"{self.name}: using {total:,} word{'' if total == 1 else 's'} of {span} letters. "
        remark += f"Left out: {described(self.left_out, named)}."
        if named and LOOSE_ACCENT in self.left_out:
            remark += STRESS
        if any(len(texts) > named for texts in self.left_out.values()):
            remark += " 'wordglass words FILE --left-out' names them."
        return remark


def described(left_out: dict[str, list[str]], named: int) -> str:
    """Return the count for each reason, and up to `named` texts. Of more it gives one example."""
    accounts = []
    for reason, texts in left_out.items():
        shown = [" ".join(text[:MAX_QUOTED].split()) for text in texts[:named]]
        if shown and len(texts) > named:
            shown = [shown[0][:20], "..."]
        accounts.append(f"{len(texts):,} {reason}" + (f" ({'; '.join(shown)})" if shown else ""))
    return ", ".join(accounts)
