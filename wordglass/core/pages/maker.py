"""The host of the page on which a teacher makes a quiz. See web/js/maker/."""

from ..lists.clues import clue_column, left_out_beside, with_clues
from ..lists.parts import FIRST_PART, SECOND_PART
from ..lists.pastes import read_paste
from ..lists.reading import (
    ALL,
    COMMENT,
    NONE,
    NOTE,
    ODD_LINE,
    OTHER_COLUMN,
    TITLE,
    Option,
    Question,
    Reading,
)
from ..quiz import links
from ..quiz.clues import blanked_meaning
from ..quiz.making import LONG_CLUE, look_foreign, one_line, sifted
from ..quiz.quiz import Quiz
from ..quiz.spelling import NOT_LETTERS, REPEATED, TOO_MANY_PARTS, UNFIT, as_written
from ..sentences import N_, speak, tr
from ..session.challenges import quiz_in
from ..types import Data
from .bridge import Bridge

REASONS = {
    TITLE: N_("It looks like a title."),
    COMMENT: N_("It looks like a comment."),
    NOTE: N_("It looks like a note."),
    OTHER_COLUMN: N_("It is in another column."),
    ODD_LINE: N_("Left out: it is not clear which word to ask."),
    NOT_LETTERS: N_("Left out: a word has only letters, apostrophes, hyphens and spaces."),
    UNFIT: N_("Left out: a word has 2 to 20 letters."),
    TOO_MANY_PARTS: N_("Left out: a phrase has up to four words."),
    REPEATED: N_("Left out: it is in the list already."),
    LONG_CLUE: N_("Left out: a clue has up to 200 characters."),
}


class Maker:
    """It keeps nothing: the page holds the paste, and the teacher's changes to what was read."""

    def __init__(self, bridge: Bridge) -> None:
        self.library = bridge.library

    def speak(self, catalogue: str) -> None:
        """Answer in the page's language."""
        speak(catalogue)

    def languages(self) -> list[list[str]]:
        """Return the code and the name of each language that a quiz can be in."""
        return [[code, self.library.name_of(code)] for code in self.library.languages()]

    def read(self, text: str, is_csv: bool, column: str, clues: str) -> Data:
        """Return what a paste holds. Without a `column`, it may only offer some to choose from."""
        try:
            reading = read_paste(text, column or None, is_csv)
        except Question as question:
            if column:  # It was chosen for another paste.
                return self.read(text, is_csv, "", clues)
            return {"question": _choices(question.options)}
        chosen = _clue_column(reading, clues)
        left_out = [
            [part, tr(REASONS[reason])]
            for reason, parts in sorted(left_out_beside(reading, chosen).items())
            for part in parts
        ]
        return {
            "column": column,
            "columns": self._other_readings(text, is_csv, column, reading),
            "clues": NONE if chosen is None else str(chosen + 1),
            "clue_columns": _columns(reading, reading.other_columns()),
            "pairs": with_clues(reading, chosen),
            "left_out": left_out,
            "title": _title_in(text, reading),
        }

    def make(self, form: Data, pairs: list[list[str]]) -> Data:
        """Return why each pair is left out, or "", and the quiz's `code` or else a `refusal`."""
        entries = sifted([(word, clue) for word, clue in pairs], self.library)
        kept = [(word, clue) for word, clue, fault in entries if not fault]
        title = one_line(form["title"], self.library)
        quiz = Quiz(title, kept, form["language"], form["options"], form["mode"], form["turns"])
        made: Data = {
            "faults": [fault and tr(REASONS[fault]) for _, _, fault in entries],
            "is_foreign": look_foreign(list(quiz.clues), quiz.language, self.library),
            "code": "",
        }
        try:
            made["code"] = links.encode(quiz)
        except ValueError as error:
            made["refusal"] = str(error)
        return made

    def open(self, text: str) -> Data | None:
        """Return the form and the pairs of any quiz's link in a text. Raises ValueError."""
        code = quiz_in(text) if "quiz" in text.lower() else ""
        if not code:
            return None
        quiz = links.decode(code)
        form = {"title": quiz.title, "language": quiz.language, "options": quiz.options}
        return {"form": dict(form, mode=quiz.mode, turns=quiz.turns), "pairs": quiz.entries}

    def meanings(self, words: list[str]) -> list[str]:
        """Return the clue that each of these English words has without the teacher's."""
        written = [as_written(word.strip(), self.library) for word in words]
        return [blanked_meaning(self.library.meaning(word), word) for word in written]

    def _other_readings(self, text: str, is_csv: bool, column: str, reading: Reading) -> list[Data]:
        """Return what the teacher can choose as the words, with "" for what was taken unasked."""
        if column and not reading.other_columns():
            try:
                reading = read_paste(text, None, is_csv)
            except Question as question:
                return _choices(question.options)
        filled = [at for at in range(len(reading.headings)) if reading.column(at)]
        if len(filled) < 2:
            return []
        heading = reading.headings[min(reading.played)] if len(reading.played) == 1 else ""
        taken: list[Data] = [{"answer": "", "label": heading, "samples": reading.entries[:3]}]
        every: Data = {"answer": ALL, "label": "", "samples": []}
        return ([] if column else taken) + _columns(reading, filled) + [every]


def _title_in(text: str, reading: Reading) -> str:
    """Return the first of the titles, unless it is a table's header or a field to fill in."""
    titles = [] if any(reading.headings) else reading.left_out.get(TITLE, [])
    placed = [(text.find(title.split(" ")[0]), title) for title in titles if "__" not in title]
    return min(placed)[1].strip("#: ") if placed else ""


def _clue_column(reading: Reading, asked: str) -> int | None:
    """Unasked, the only other column is taken for the clues. The teacher sees that it is."""
    try:
        chosen = clue_column(reading, asked or None)
    except Question:  # It was chosen for another paste.
        return _clue_column(reading, "")
    others = reading.other_texts()
    return others[0] if chosen is None and not asked and len(others) == 1 else chosen


def _columns(reading: Reading, columns: list[int]) -> list[Data]:
    options = [Option(str(at + 1), reading.headings[at], reading.column(at)) for at in columns]
    return _choices(options)


def _choices(options: list[Option]) -> list[Data]:
    """The page names the two parts of a line as columns, and removes lines in its table."""
    return [
        {
            "answer": option.answer,
            "label": "" if option.label in (FIRST_PART, SECOND_PART) else option.label,
            "samples": option.samples,
        }
        for option in options
        if option.answer != NONE
    ]
