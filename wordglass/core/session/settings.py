"""The settings in force during one run."""

from ..records.settings import with_defaults
from ..records.store import Store


class Settings:
    """Each is a flag given for this run, or else the player's saved choice, or else the default."""

    def __init__(self, store: Store, flags: dict[str, str], turns: int | None) -> None:
        """`turns` is a flag too. It is for games that are no daily."""
        self._store = store
        self._flags = dict(flags)
        self.turns = turns
        self.chosen = with_defaults({})
        self.saved: dict[str, str] = {}
        self.read()

    def __getitem__(self, name: str) -> str:
        return self.chosen[name]

    @property
    def practice_turns(self) -> int:
        """The turns of a new practice game."""
        return self.turns or int(self.chosen["turns"])

    def read(self) -> None:
        """Take in what is saved, which another window may have changed."""
        self.saved = self._store.safely(self._store.settings) or {}
        self.chosen = with_defaults(dict(dict(self.chosen, **self.saved), **self._flags))

    def choose(self, name: str, choice: str) -> None:
        """Change a setting, and keep it."""
        self.chosen[name] = choice
        self._flags.pop(name, None)
        if name == "turns":
            self.turns = None
        self._store.safely(self._store.save_setting, name, choice)
