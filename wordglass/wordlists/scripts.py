"""Find the arrays of quoted strings in JavaScript, TypeScript or Python, without running it."""

import re
from collections import defaultdict

Path = tuple[str, ...]  # the names and keys that lead to an array
Arrays = dict[Path, list[str]]
ROW = ""  # in a path, it stands for each object in an array, and a key of theirs follows

# A comment or a string that is never closed runs to its end, so that no text is searched twice.
TOKEN = re.compile(
    r"""(?P<comment>(?://|\#).* | /\*(?s:.*?)(?:\*/|\Z))
    | (?P<variable>(?<![\w$])[\w$]++)\s*+(?::[\w\s\[\]<>|]++)?=(?![=>])
    | (?P<key>(?<![\w$])[\w$]++|"\w++"|'\w++')\s*+:
    | (?P<string>"{3}(?s:.*?)(?:"{3}|\Z)|"(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?|`[^`]*+`?)
      (?P<split>(?:\s*+\.trim\(\))?\s*+\.split\()?
    | (?P<index>(?<=[\w\])])(?<!default)\[) | (?P<opening>[\[{(]) | (?P<closing>[\]})])""",
    re.X,
)
GIVEN = re.compile(r"(?:[=:]|\bdefault)\s*(?:(?:new )?[\w.]+(?:<\w+>)?\(\s*)?$")
COMMENT_LINE = re.compile(r"^[ \t]*+((?:#|//|```).*)", re.M)
MAX_DEPTH = 200


def script_arrays(text: str) -> tuple[Arrays, list[str]]:
    """Return a script's arrays, and its other strings and comments; nothing if it is not whole.

    An array counts if it is given a name, as in `words = [`. Any other is part of the code.
    """
    arrays: Arrays = defaultdict(list)
    others: list[str] = []
    brackets = ""  # those that are open, with ( for any that is no array or object
    label = array = ""  # the last name or key, and the name of the array that is open
    for token in TOKEN.finditer(text):
        if token["string"] and token["split"]:
            arrays[(label,)] += re.split(r"[\s,]+", _unquoted(token["string"]).strip())
        elif token["string"] and brackets.endswith("[{"):
            arrays[(array, ROW, label)].append(_unquoted(token["string"]))
        elif token["string"] and brackets.endswith("[") and "[{" not in brackets:
            arrays[(array,)].append(_unquoted(token["string"]))
        elif token["string"] or token["comment"]:
            others.append(token["comment"] or _unquoted(token["string"]))
        label = (token["variable"] or token["key"] or label).strip("\"'")
        if token["opening"] == "[" and "[" not in brackets:
            array, brackets = label, brackets + ("[" if _is_given(text, token.start()) else "(")
        elif token["opening"] or token["split"] or token["index"]:
            brackets += token["opening"] or "("
        elif token["closing"]:
            brackets = brackets[:-1]
        if len(brackets) > MAX_DEPTH:
            break
    return ({}, []) if brackets else (arrays, others)


def _is_given(text: str, at: int) -> bool:
    """Return whether the array that opens here is given a name, or is the whole script."""
    before = COMMENT_LINE.sub("", text[max(0, at - 200) : at])
    return not before.strip() or bool(GIVEN.search(before))


def _unquoted(literal: str) -> str:
    inside = literal.strip(literal[0]).replace("\\'", "'")
    return re.sub(r"\\u([0-9a-fA-F]{4})", lambda found: chr(int(found[1], 16)), inside)
