"""Find a list's entries in JSON, or in the arrays of a script."""

import json
import re
from collections import defaultdict

from ..core.types import Any
from . import UnusableFile, columns
from .rows import SAMPLE_ROWS, Row
from .text import Note

JSON_COMMENT = re.compile(r"^[ \t]*(?:#|//|```).*", re.M)
JSON_START = re.compile(r"""\s*(?:\{|\[\s*(?:["'\[\]{]|/\*|\d+\s*,|$))""")
SCRIPT_LINE = re.compile(
    r"""^[ \t]*(?:export\s+default\s*[\[{]
    | (?:export\s+)?(?:const|let|var)\s+[\w$]+\s*(?::[^=\n]+)?=
    | [\w$. ]+(?::[^=\n]+)?=\s*(?:[\w.]+\()?\[\s*(?:["']|$))""",
    re.M | re.X,
)
TOKEN = re.compile(
    r"""(?://|\#).* | /\*(?s:.*?)\*/
    | (?P<variable>\b[\w$]++)\s*(?::[\w\s\[\]<>|]+)?=(?![=>])
    | (?P<key>\b[\w$]++|"\w+"|'\w+')\s*:
    | (?P<string>"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`]*`)
      (?P<split>(?:\s*\.trim\(\))?\s*\.split\()?
    | (?P<index>(?<=[\w\])])(?<!default)\[) | (?P<opening>[\[{(]) | (?P<closing>[\]})])""",
    re.X,
)
GIVEN = re.compile(r"(?:[=:]|\bdefault)\s*(?:(?:new )?[\w.]+(?:<\w+>)?\(\s*)?$")


def array_entries(text: str, asked: str | None, name: str, note: Note) -> list[str] | None:
    """Return the entries of JSON or a script, or None if the text is neither."""
    start = text[:100_000]
    if JSON_START.match(JSON_COMMENT.sub("", start)):
        try:
            return _json_entries(json.loads(JSON_COMMENT.sub("", text)), asked, name, note)
        except (ValueError, RecursionError) as error:
            if entries := _script_entries(text, asked, name, note):  # as with a last comma
                return entries
            raise UnusableFile(
                f"{name} looks like JSON but is not whole: {error}. Mend it, or save it again."
            ) from None
    if not SCRIPT_LINE.search(start):
        return None
    if entries := _script_entries(text, asked, name, note):
        return entries
    raise UnusableFile(
        f"{name} looks like a script, but has no whole array of quoted words. "
        "Put one word on each line."
    )


def _json_entries(data: Any, asked: str | None, name: str, note: Note) -> list[str]:
    if isinstance(data, dict):
        key = _key_of_words(data, asked, name, note)
        if key is None:
            return list(data)
        is_answered = asked and asked.casefold() == key.casefold()
        return _json_entries(data[key], None if is_answered else asked, name, note)
    objects = [it for it in data if isinstance(it, dict)]
    keys = list(dict.fromkeys(key for it in objects[:SAMPLE_ROWS] for key in it))
    table = {key: _strings([it.get(key) for it in objects[:SAMPLE_ROWS]]) for key in keys}
    key = _chosen(table, asked, name, note) if keys else None
    column = _array_column([it for it in data if isinstance(it, list)], asked, name, note)
    values: list[object] = []
    for item in data:
        if isinstance(item, list):
            values += _strings(item) if column is None else item[column : column + 1]
        else:
            values.append(item.get(key) if isinstance(item, dict) else item)
    return [it.strip() if isinstance(it, str) else f"<{json.dumps(it)}>" for it in values]


def _key_of_words(data: dict[str, Any], asked: str | None, name: str, note: Note) -> str | None:
    """Return the key under which an object has its words, or None if they are its keys."""
    inner = {
        key: _strings(it) or ["..."] for key, it in data.items() if isinstance(it, list | dict)
    }
    arrays = [key for key in inner if isinstance(data[key], list)]
    named = [key for key in inner if key.lower() in ("word", "words")]
    if asked and inner and (len(inner) > 1 or asked.casefold() in map(str.casefold, inner)):
        return _chosen(inner, asked, name, note)
    # Words that each have a number, a definition or an object.
    if not inner or (not arrays and len(inner) == len(data) > (2 if named else 1)):
        return None
    if len(found := named or arrays or list(inner)) > 1:
        raise columns.refusal(f"{name} holds several lists", list(inner), list(inner.values()))
    if len(data) > 1 and not named:
        note(f"{name}: took the words under '{found[0][:20]}'. For others, use --column.")
    return found[0]


def _array_column(arrays: list[list[Any]], asked: str | None, name: str, note: Note) -> int | None:
    """Return the index of the words in each of these arrays, or None if every string is one."""
    records = [
        [it if isinstance(it, str) else "" for it in array] for array in arrays[:SAMPLE_ROWS]
    ]
    rows = [Row(record, record) for record in records]
    if not rows or asked == columns.ALL:
        return None
    if asked:
        return columns.asked_column(asked, (), columns.columns_of(rows), name)
    return columns.unnamed_column(rows, (), name, note)


def _script_entries(text: str, asked: str | None, name: str, note: Note) -> list[str]:
    """Return the strings in a script's arrays, or none if its brackets do not match.

    An array counts if it is given a name, as in `words = [`. Any other is part of the code.
    """
    arrays: defaultdict[str, list[str]] = defaultdict(list)  # by the name that each is given
    fields: defaultdict[str, list[str]] = defaultdict(list)  # of the objects in an array
    brackets, label = "", ""
    for token in TOKEN.finditer(text):
        if token["opening"] == "[" and "[" not in brackets:
            before = JSON_COMMENT.sub("", text[max(0, token.start() - 200) : token.start()])
            if before.strip() and not GIVEN.search(before):
                brackets += "("
                continue
        if token["string"] and token["split"]:
            arrays[label] += re.split(r"[\s,]+", _unquoted(token["string"]).strip())
        elif token["string"] and brackets.endswith("[{"):
            fields[label].append(_unquoted(token["string"]))
        elif token["string"] and brackets.endswith("[") and "[{" not in brackets:
            arrays[label].append(_unquoted(token["string"]))
        label = (token["variable"] or token["key"] or label).strip("\"'")
        brackets += token["opening"] or "(" * bool(token["split"] or token["index"])
        brackets = brackets[:-1] if token["closing"] else brackets
    if brackets or not (arrays or fields):
        return []
    if asked and asked != columns.ALL and len(arrays) + len(fields) > 1:
        return (fields | arrays)[_chosen(fields | arrays, asked, name, note)]
    named = [it for it in arrays if it.lower().endswith(tuple(columns.NAMES))]
    if fields and not named:
        return fields[_chosen(fields, asked, name, note)]
    taken = list(arrays) if asked else named or list(arrays)
    if len(arrays) + len(fields) > 1 and not asked:
        note(f"{name}: took the words of {', '.join(taken)[:60]}. For others, use --column.")
    return [text for it in taken for text in arrays[it]]


def _chosen(table: dict[str, list[str]], asked: str | None, name: str, note: Note) -> str:
    """Return the name of the column that holds the words."""
    names, texts = list(table), [_strings(it[:SAMPLE_ROWS]) for it in table.values()]
    if asked:
        return names[columns.asked_column(asked, names, texts, name)]
    return names[columns.named_column(names, texts, name, note)]


def _strings(values: Any) -> list[str]:
    return [it for it in values if isinstance(it, str) and it]


def _unquoted(literal: str) -> str:
    return re.sub(r"\\u([0-9a-fA-F]{4})", lambda it: chr(int(it[1], 16)), literal[1:-1]).strip()
