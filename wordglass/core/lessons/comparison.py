"""Record a mistake and the real code on the same words, and walk the two side by side."""

from ..game.alphabet import MAX_LENGTH, tile_count
from ..game.checks import check_letters
from ..game.clues import MARK_COLOURS
from ..game.dictionary import Dictionary
from ..game.scoring import score
from ..tracing import recorder
from ..tracing.moment import Moment, spaced, unless_drifted
from ..tracing.narrator import sentence, stops
from ..tracing.panels import hash_panel, is_found, passes_panel
from ..tracing.run import Run
from ..types import Any, Data, Function
from .collisions import rivals_of
from .mistakes import Booleans, find_by_slot
from .samples import SCORERS

# Each with words that it gets wrong: an answer and a guess, or for a lookup the guess alone.
MISTAKES: list[Data] = [
    {
        "name": "one-pass",
        "title": "A yellow for every copy",
        "about": "One pass asks only whether the answer has the letter, not how many.",
        "examples": [["abide", "speed"], ["allow", "lolly"], ["those", "geese"]],
    },
    {
        "name": "greens",
        "title": "Forgetting the greens",
        "about": "The second pass does not skip the letters that are green already.",
        "examples": [["abbey", "about"], ["erase", "eight"], ["llama", "light"]],
    },
    {
        "name": "slot",
        "title": "Trusting the slot",
        "about": "A table of booleans knows that a slot is taken, but not by which word. "
        "Give it a word of your own.",
        "examples": [["", "iihot"], ["", "jzjjj"], ["", "twhst"]],
    },
]
# No string with one of these in it is offered. They are the rude words, whole or clipped, that
# the built-in words' rivals happen to hold. A test says when another is needed.
RUDE_PARTS = "bbw cnt cum dik fag fart fuc fuk fuq jiz ngg ngr nig pis sht thot tit wog wop wtf"


class Comparison:
    """`pairs` holds a step of our run and a step of the mistake's for each step of the two.

    `parting` numbers the pair at which they part, and is None if they agree.
    """

    def __init__(
        self,
        name: str,
        answer: str,
        guess: str,
        words: Dictionary,
        functions: list[Function],
        longest: int = MAX_LENGTH,
    ) -> None:
        """Run both. Raises ValueError for words that they cannot take."""
        self.is_lookup = name not in SCORERS
        self.guess = _word(guess, words)
        self.answer = _word(answer, words)
        self._words = words
        self._capitals = words.alphabet.upper
        if not self.is_lookup and not 0 < tile_count(self.answer) <= longest:
            raise ValueError(f"Type an answer of up to {longest} letters.")
        length = words.length if self.is_lookup else len(self.answer)
        if len(self.guess) != length:
            whose = "The table's words have" if self.is_lookup else "The answer has"
            raise ValueError(f"{whose} {length} letters, so the guess needs {length} too.")

        def recorded(function: Any, *arguments: object) -> Run:
            recording = recorder.start()
            function(*arguments)
            recorder.start()
            return Run(recording, functions, words)

        if self.is_lookup:
            self.ours = recorded(words.find, self.guess)
            self.theirs = recorded(find_by_slot, Booleans(words), self.guess)
        else:
            self.ours = recorded(score, self.answer, self.guess)
            self.theirs = recorded(SCORERS[name], self.answer, self.guess)
        self.pairs = _in_step(_turns(self.ours), _turns(self.theirs))
        self.results = [self._result(self.ours), self._result(self.theirs)]
        self.parting: int | None = None
        self._why = ""
        if self.results[0] != self.results[1]:
            self._part()

    @property
    def verdict(self) -> str:
        """What the two came to."""
        if self.is_lookup:
            ours, theirs = ["accepts" if result else "refuses" for result in self.results]
            subject = self._capitals(self.guess)
            if ours == theirs:
                return f"They agree: each {ours} {subject}."
            return f"Ours {ours} {subject}, but the mistake {theirs} it."
        ours, theirs = map(spaced, self.results)
        if ours == theirs:
            return f"They agree on these words: each gives {ours}."
        return f"Ours gives {ours}, but the mistake {theirs}."

    def offer(self) -> Data | None:
        """If two lookups agree, return a `guess` on which they part, and a sentence that `says` so.

        It has the slot of the word that was tried, or else that of the next secret to have a rival.
        """
        if not self.is_lookup or self.parting is not None:
            return None
        words, is_listed = self._words, self.results[0]
        rival = rival_for(self.guess, words) if is_listed else ""
        if rival:
            says = f"But {self._capitals(rival)}, which is no word, has the same slot."
            return {"guess": rival, "says": says}
        later = [word for word in words.answers if word > self.guess]
        word = next(word for word in later + list(words.answers) if rival_for(word, words))
        rival = rival_for(word, words)
        why = "No word has its slot"
        if is_listed:
            others = "non-word fit to show" if rivals_of(self.guess) else "other string"
            why = f"No {others} has its slot"
        says = f"{why}, but {self._capitals(rival)} has that of {self._capitals(word)}."
        return {"guess": rival, "says": says}

    def scene(self, at: int) -> Data:
        """Return each side's position and panel at a pair of steps, and a sentence."""
        steps, earlier = self.pairs[at], self.pairs[at - 1] if at else (-1, -1)
        ours, theirs = Moment(self.ours, steps[0]), Moment(self.theirs, steps[1])
        panel = hash_panel if self.is_lookup else passes_panel
        if at == self.parting:
            says = self._why
        elif steps[1] == earlier[1]:
            says = "Ours: " + sentence(ours)
        else:
            says = sentence(theirs)
            says = ("Both: " if says == sentence(ours) else "The mistake: ") + says
        sides = [
            {"position": now.position(), "panel": unless_drifted(panel, now)}
            for now in (ours, theirs)
        ]
        return {"ours": sides[0], "mistake": sides[1], "says": says}

    def _result(self, run: Run) -> Any:
        call = run.recording.calls[0]
        return is_found(call) if self.is_lookup else call.result

    def _part(self) -> None:
        """Find the first pair at which both have settled the thing that they disagree on."""
        explain = self._on_the_slot if self.is_lookup else self._on_a_mark
        for at, steps in enumerate(self.pairs):
            why = unless_drifted(
                explain, Moment(self.ours, steps[0]), Moment(self.theirs, steps[1])
            )
            if why:
                self.parting, self._why = at, why
                return
        self.parting, self._why = len(self.pairs) - 1, "By here they have parted. " + self.verdict

    def _on_the_slot(self, ours: Moment, _: Moment) -> str:
        if not ours.statement.startswith("if occupant"):
            return ""
        return ours.fill(
            "Here they part: the mistake trusts slot {slot}, while ours reads the word there "
            "and finds {OCCUPANT}, not {WORD}."
        )

    def _on_a_mark(self, ours: Moment, theirs: Moment) -> str:
        right, wrong = self.results
        place = next(at for at in range(len(right)) if right[at] != wrong[at])
        if (theirs.variables.get("marks") or right)[place] != wrong[place]:
            return ""
        reason = "it is in its place" if right[place] else "{ANSWER} has none left to spend"
        made, left = MARK_COLOURS[wrong[place]], MARK_COLOURS[right[place]]
        return ours.fill(
            "Here they part: the mistake makes the {LETTER} at place {place} "
            + f"{made}, while ours leaves it {left}: {reason}."
        )


def rival_for(word: str, words: Dictionary) -> str:
    """Return a string with the word's slot that is neither listed nor rude, or ""."""
    for rival in rivals_of(word):
        if rival not in words and not any(part in rival for part in RUDE_PARTS.split()):
            return rival
    return ""


def _word(text: str, words: Dictionary) -> str:
    word = words.alphabet.fold(text.strip())
    check_letters(word, words.alphabet)
    return word


def _turns(run: Run) -> list[list[int]]:
    """Return the steps of the story, cut wherever a loop goes to take a letter."""
    turns: list[list[int]] = [[]]
    for step in stops(run) or range(run.length):
        statement = Moment(run, step).statement
        if statement.startswith("for ") and "letter" in statement:
            turns.append([])
        turns[-1].append(step)
    return [turn for turn in turns if turn]


def _in_step(ours: list[list[int]], theirs: list[list[int]]) -> list[tuple[int, int]]:
    """Pair the steps turn by turn, last loop with last loop. A side with less to do waits."""
    waits = [theirs[0][-1:]] * (len(ours) - len(theirs))
    pairs = []
    for one, other in zip(ours, theirs[:1] + waits + theirs[1:]):
        for at in range(max(len(one), len(other))):
            pairs.append((one[min(at, len(one) - 1)], other[min(at, len(other) - 1)]))
    return pairs
