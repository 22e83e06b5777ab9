"""How to play: with a terminal's keys, or with a page's buttons."""

from ...game.puzzles import CLASSIC
from ...sentences import N_, tr
from ...types import Block
from ..front_end import PAGE
from ..wording import key_name
from .base import paragraph
from .kinds import TextScreen

MARKS = (
    ("A", "correct", N_("in the right place")),
    ("B", "present", N_("elsewhere in the word")),
    ("C", "absent", N_("not in the word")),
)
KEYS = (
    ("Enter", "key", N_("guess")),
    ("_ Space", "key", N_("hold a place")),
    ("Ctrl-U", "key", N_("clear the row")),
    ("Esc", "key", N_("menu")),
    ("Tab", "key", N_("settings")),
    ("/", "key", N_("hint; marks the game")),
    ("!", "key", N_("give up")),
    ("+", "key", N_("the daily, if it waits")),
    ("Ctrl-D", "key", N_("quit; the game is kept")),
)
SHAPES = (
    ("A", "correct", N_("A filled square is in the right place.")),
    ("B", "present", N_("A circle is elsewhere in the word.")),
    ("C", "absent", N_("A thin letter is not in the word.")),
)
GOAL = N_(
    "Find the word before your guesses run out. Each guess must be a word, "
    "and each of its letters gets a mark."
)
SPELLING = N_("Spell the word. You need not type an apostrophe, a hyphen or a space.")
ON_A_PAGE = (
    N_(
        "A repeated letter is marked only as often as the word has it. "
        "Space or _ holds a place while you think, and Esc opens the menu."
    ),
    N_(
        "Stuck? Hint, or /, tells you a little more each time, and your result will say that "
        "you had hints. After a game, Review goes through it with you."
    ),
)


class Help(TextScreen):
    title = N_("How to play")

    def blocks(self) -> list[Block]:
        game = self.midend.game
        about = "" if game.puzzle.rules == CLASSIC else game.about()
        keys = tuple([key for key in KEYS if key[0] != "/" or game.has_hints])
        about = tr(SPELLING) if game.puzzle.quiz else about
        if self.front_end.name == PAGE and game.puzzle.quiz:
            return paragraph(about) + [_legend(SHAPES)] + paragraph(tr(ON_A_PAGE[0]))
        if self.front_end.name == PAGE:
            more = [block for text in ON_A_PAGE for block in paragraph(tr(text))]
            return paragraph(about, "strong") + paragraph(tr(GOAL)) + [_legend(SHAPES)] + more
        goal = tr(
            "Find the {length}-letter word in {count} try.",
            "Find the {length}-letter word in {count} tries.",
            length=self.midend.record.puzzle.length,
            count=game.turns,
        )
        note = tr("A repeated letter is marked only as often as the word has it.")
        if len(game.boards) > 1:
            note = tr(
                "Beside each key is its mark on each board: ■ in place, ● elsewhere, · absent."
            )
        return (
            paragraph(about or goal) + [_legend(MARKS)] + paragraph(note, "muted") + [_legend(keys)]
        )


def _legend(rows: tuple[tuple[str, str, str], ...]) -> Block:
    legend = [((key_name(face), state), tr(means)) for face, state, means in rows]
    return {"kind": "legend", "rows": legend}
