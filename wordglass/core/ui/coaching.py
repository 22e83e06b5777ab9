"""What the coach has been asked, and its last review."""

from ..sentences import tr
from ..types import CoachRequest, Data


class Coaching:
    """There is one question at a time. A host carries it, and brings the reply as an event."""

    def __init__(self) -> None:
        self.question: CoachRequest | None = None
        self.delay = ""  # why the coach has not begun on it
        self._reviewed: tuple[CoachRequest, Data] | None = None

    @property
    def waiting(self) -> str:
        """What to show until the coach answers."""
        return self.delay or tr("Thinking...")

    @property
    def is_hint_coming(self) -> bool:
        """Whether the question is for a hint."""
        return self.question is not None and self.question["ask"] != "review"

    def ask(self, request: CoachRequest) -> bool:
        """Take up a question in place of any other. Return whether the host must put it."""
        if request == self.question or self.reply_to(request):
            return False
        self.question, self.delay = request, ""
        return True

    def keep(self, request: CoachRequest, reply: Data) -> None:
        """Keep a review, so that its screen can be opened again at once."""
        self._reviewed = (request, reply)

    def reply_to(self, request: CoachRequest) -> Data | None:
        """Return the reply that was kept for a request, if any."""
        return self._reviewed[1] if self._reviewed and self._reviewed[0] == request else None
