"""What a command line gives, and how a command fails."""

from ..core.types import Any, Iterable


class Arguments:
    """A command's operands, and its flags as attributes. One that was not given is None."""

    def __init__(self, command: str, operands: list[str], flags: dict[str, Any]) -> None:
        self.command = command
        self.operands = operands
        self.remarks: list[str] = []  # what stderr has been told about the files that it names
        self._flags = flags

    def __getattr__(self, flag: str) -> Any:
        return self._flags.get(flag)

    def also(self, **flags: Any) -> "Arguments":
        """Return the same, as if these flags had been given too."""
        return Arguments(self.command, self.operands, {**self._flags, **flags})

    def given(self, flags: Iterable[str]) -> list[str]:
        """Return those of these flags that were given, as they are typed."""
        return [flag for flag in flags if self._flags.get(flag[2:].replace("-", "_"))]

    def expect(self, counts: tuple[int, ...], what: str) -> list[str]:
        """Return the operands, if there is an allowed number of them."""
        if len(self.operands) not in counts:
            name = f"wordglass {self.command}"
            raise UsageError(f"'{name}' takes {what}. See '{name} --help'.")
        return self.operands


def quoted(argument: str) -> str:
    """Return an argument as the user would type it: in quotes, if it has a space."""
    return f'"{argument}"' if " " in argument else argument


class Failure(Exception):
    """What was asked could not be done. The message names the cause and the remedy."""


class UsageError(Failure):
    """The command line is wrong."""
