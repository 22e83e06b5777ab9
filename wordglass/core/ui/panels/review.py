"""The review, with its exact figures or without. The app holds what the coach said."""

from ...types import Command, Data
from .panel import Panel


class Review(Panel):
    """The cursor is 1 while the figures are shown."""

    def data(self) -> Data:
        return {"has_figures": bool(self.cursor)}

    def return_to(self, number: int, text: str) -> None:
        self.cycle(number)

    def cycle(self, steps: int) -> Command | None:
        self.cursor = (self.cursor + steps) % 2
        return None
