"""The game page's helper for a game played elsewhere. The page holds its rows."""

from ..game.candidates import UNLIKELY
from ..game.checks import spelled
from ..game.dictionary import Dictionary
from ..game.limits import TURNS
from ..sentences import N_, tr
from ..session.challenges import words_for, words_of
from ..session.session import Session
from ..types import CoachRequest, Data
from ..ui.advice import ONLY_RUDE, advice, fitting, rival


class Elsewhere:
    """Some of the methods of the game page's host."""

    session: Session

    def row_elsewhere(self, text: str, rows: list[Data]) -> Data:
        """Return a new row, with every letter absent. The first sets the length."""
        words = self._words_of(rows) if rows else words_for(text, self.session.library)
        if rows and len(words.alphabet.fold(text.strip())) != words.length:
            sentence = N_("Each word needs {count} letters, like the first.")
            raise ValueError(tr(sentence, count=words.length))
        guess = spelled(text, words)
        capitals = list(words.alphabet.upper(guess))
        return {"guess": guess, "capitals": capitals, "marks": [0] * words.length}

    def ask_elsewhere(self, rows: list[Data], mode: str) -> CoachRequest:
        """Return the request for the coach. A game that goes on must have a turn left."""
        words = self._words_of(rows)
        return {
            "ask": "best",
            "rules": "elsewhere",
            "kind": None,
            "list": words.identity,
            "length": words.length,
            "mode": mode,
            "turns": max(TURNS, len(rows) + 1),
            "rows": [[row["guess"], row["marks"]] for row in rows],
            "told": [],
            "answer": None,
        }

    def advice_elsewhere(self, rows: list[Data], reply: Data) -> tuple[list[str], Data | None]:
        """Return the coach's reply as sentences, and any guess as `tiles` and as `written`."""
        if not reply["words"]:
            return [tr(ONLY_RUDE)], None
        words = self._words_of(rows)
        written = words.written
        sentences = [advice(reply, written), rival(reply, written)]
        if rows and reply["candidates"] + reply["rarer_count"] > 1:
            sentences += fitting(reply, written)
        unlisted = [written(row["guess"]) for row in rows if row["guess"] not in words]
        slip = N_("{word} is not in the word list. Check its spelling.")
        sentences[1:1] = [tr(slip, word=word) for word in unlisted]
        if reply["tier"] in UNLIKELY:
            sentences.insert(1, tr("No likely word fits. Check the marks."))
        guess = {"tiles": reply["guess"], "written": written(reply["guess"])}
        return [sentence for sentence in sentences if sentence], guess

    def contradiction(self, rows: list[Data], reply: Data) -> str:
        """Return what to say of a reply in which no word fits."""
        word = self._words_of(rows).written(rows[reply["row"] - 1]["guess"])
        sentence = N_("No word fits row {number} ({word}). Check the marks.")
        if reply["row"] > 1:
            sentence = N_(
                "No word fits row {number} ({word}) together with the rows before it. "
                "Check the marks."
            )
        return tr(sentence, number=reply["row"], word=word)

    def _words_of(self, rows: list[Data]) -> Dictionary:
        length = len(rows[0]["guess"]) if rows else self.session.midend.length
        return words_of(length, self.session.library)
