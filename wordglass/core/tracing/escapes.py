"""Name the escape sequences in a terminal's output, in words."""

from .values import escaped

CSI = "\x1b["  # what begins each sequence
ATTRIBUTES = {"0": "reset", "1": "bold", "2": "faint", "4": "underline", "7": "reverse video"}
COLOURS = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")


def explained(output: str) -> list[tuple[str, str]]:
    """Return the output in pieces, each spelled out and with its meaning; text has none."""
    first, *sequences = output.split(CSI)
    pieces = [(escaped(first), "")] if first else []
    for sequence in sequences:
        end = len(sequence) - len(sequence.lstrip("0123456789;?"))
        parameters, final, text = sequence[:end], sequence[end : end + 1], sequence[end + 1 :]
        pieces.append(("\\x1b[" + parameters + final, _meaning(parameters.split(";"), final)))
        if text:
            pieces.append((escaped(text), ""))
    return pieces


def _meaning(parameters: list[str], final: str) -> str:
    if final == "H" and len(parameters) == 2:
        return f"move to line {parameters[0]}, column {parameters[1]}"
    if final == "J" and parameters == ["2"]:
        return "clear the screen"
    return _style(parameters) if final == "m" else "a control sequence"


def _style(codes: list[str]) -> str:
    words = []
    while codes:
        code = codes.pop(0)
        layer = "text" if code[:1] in "39" else "background"
        if code in ATTRIBUTES:
            words.append(ATTRIBUTES[code])
        elif code in ("38", "48") and codes[0] == "2":
            words.append(layer + " #" + "".join([f"{int(level):02x}" for level in codes[1:4]]))
            codes = codes[4:]
        elif code in ("38", "48"):
            words.append(f"{layer} colour {codes[1]} of 256")
            codes = codes[2:]
        else:
            words.append(f"{layer} {'bright ' if int(code) >= 90 else ''}{COLOURS[int(code) % 10]}")
    return ", ".join(words)
