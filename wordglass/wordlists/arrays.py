"""Find a list's entries in JSON, or in the arrays of a script, and choose among several."""

import json
import re
from collections import defaultdict
from typing import Any

from ..core.lists import columns
from ..core.lists.characters import cleaned, has_letter
from ..core.lists.names import HEADINGS
from ..core.lists.reading import ALL, COMMENT, SAMPLE_ROWS, Reading
from ..core.lists.rows import ListRow
from . import UnusableFile
from .scripts import COMMENT_LINE, ROW, Arrays, Path, script_arrays

ELSEWHERE = "elsewhere in the file"
JSON_START = re.compile(r"""\s*+(?:\{|\[\s*+(?:["'\[{]|/\*|\d++\s*+,|\]?\s*+\Z))""")
SCRIPT_LINE = re.compile(
    r"""^[ \t]*+(?:export[ ]++default\s*+[\[{]
    | (?:export[ ]++)?(?:const|let|var)[ ]++[\w$]++[ ]*+(?::[^=\n]++)?=
    | [\w$. ]++(?::[^=\n]++)?=\s*+(?:[\w.]++\()?\[(?:\s*+["']|[ \t]*+$))""",
    re.M | re.X,
)
SAMPLE_CHARACTERS = 100_000
RIVALS = (*HEADINGS, "solutions", "secrets")  # as the end of a name, as in VALID_GUESSES


def is_code(text: str) -> bool:
    """Return whether a text is JSON or a script, as one from a pipe must show by itself."""
    start = text[:SAMPLE_CHARACTERS]
    return _is_json(start) or bool(SCRIPT_LINE.search(start))


def read_code(text: str, asked: str | None, name: str) -> Reading:
    """Return the entries of JSON or a script, or raise Question or UnusableFile."""
    text, reading = cleaned(text), Reading()
    try:
        arrays: Arrays = defaultdict(list)
        others: list[str] = []
        _gather(json.loads(COMMENT_LINE.sub("", text)), (), arrays, others)
        reading.leave_out(COMMENT, list(filter(has_letter, COMMENT_LINE.findall(text))))
    except (ValueError, RecursionError) as error:  # A script, or JSON with a last comma.
        arrays, others = script_arrays(text)
        if not arrays and _is_json(text[:SAMPLE_CHARACTERS]):
            raise UnusableFile(
                f"{name} looks like JSON but is not whole: {error}. Mend it, or save it again."
            ) from None
        if not arrays:
            raise UnusableFile(
                f"{name} looks like a script, but has no whole array of quoted words. "
                "Put one word on each line."
            ) from None
    chosen = set(_choose(arrays, asked)) if arrays else set()
    for path, texts in arrays.items():
        (reading.entries if path in chosen else others).extend(map(_entry, texts))
    reading.leave_out(ELSEWHERE, list(filter(has_letter, others)))
    return reading


def _entry(text: str) -> str:
    """Return a string's entry. Its escapes may have hidden something to clean."""
    return (text if text.isascii() else cleaned(text)).strip()


def _is_json(start: str) -> bool:
    return bool(JSON_START.match(COMMENT_LINE.sub("", start)))


def _gather(data: Any, path: Path, arrays: Arrays, others: list[str]) -> None:
    """Put each string of some JSON in the array that its path of keys names, or with the others."""
    if isinstance(data, str):
        others.append(data)
    elif isinstance(data, list):
        _gather_array(data, path, arrays, others)
    elif isinstance(data, dict) and _has_words_as_keys(data):
        arrays[path] += data
        others += _strings_in(list(data.values()))
    elif isinstance(data, dict):
        for key, value in data.items():
            _gather(value, (*path, key), arrays, others)


def _gather_array(items: list[Any], path: Path, arrays: Arrays, others: list[str]) -> None:
    """Objects and arrays inside an array are the rows of a table."""
    inner = [item for item in items if isinstance(item, list)][:SAMPLE_ROWS]
    records = [[cell if isinstance(cell, str) else "" for cell in item] for item in inner]
    is_one_list = columns.is_one_list([ListRow(record, record) for record in records], [], False)
    for item in items:
        if isinstance(item, str):
            arrays[path].append(item)
        elif isinstance(item, list | dict):
            cells = item.items() if isinstance(item, dict) else enumerate(item, 1)
            for key, cell in cells:
                column = path if is_one_list and isinstance(item, list) else (*path, ROW, str(key))
                if isinstance(cell, str):
                    arrays[column].append(cell)
                else:
                    _gather(cell, column, arrays, others)


def _has_words_as_keys(data: dict[str, Any]) -> bool:
    """Return whether each key has a number, a definition or an object of its own."""
    if not any(isinstance(value, list | dict) for value in data.values()):
        return bool(data)
    least = 3 if data.keys() & {"word", "words"} else 2
    return len(data) >= least and all(isinstance(value, dict) for value in data.values())


def _strings_in(data: Any) -> list[str]:
    if isinstance(data, list | dict):
        values = data.values() if isinstance(data, dict) else data
        return [text for value in values for text in _strings_in(value)]
    return [data] if isinstance(data, str) else []


def _choose(arrays: Arrays, asked: str | None) -> list[Path]:
    """Return the arrays that are asked for or named as words, or the only one that holds words."""
    paths, names = list(arrays), [".".join(filter(None, path)) for path in arrays]
    samples = [[text for text in texts[:SAMPLE_ROWS] if text] for texts in arrays.values()]
    if asked == ALL or (len(paths) == 1 and not asked):
        return paths
    if asked and (fields := [path for path in paths if _has_key(path[-1:], asked)]):
        return fields
    inside = [path for path in paths if asked and _has_key(path, asked)]
    if asked and not inside:
        return [paths[at] for at in columns.choose_columns(names, samples, asked)]
    named = _named_as_words(inside or paths)
    if all(ROW in path for path in named):  # Of a table's columns, only one may hold words.
        named = [path for path in named if columns.holds_words(arrays[path][:SAMPLE_ROWS])] or named
    if len(named) == 1:
        return named
    raise columns.question("holds several lists", names, samples)


def _named_as_words(paths: list[Path]) -> list[Path]:
    """Narrow the paths, key by key, to one that is named like WORDS, and to any rivals of it."""
    for depth in range(max(map(len, paths))):
        keys = {path: "".join(path[depth : depth + 1]).lower().replace("_", "") for path in paths}
        if not HEADINGS.isdisjoint(keys.values()):
            paths = [path for path, key in keys.items() if not key or key.endswith(RIVALS)]
    return paths


def _has_key(path: Path, asked: str) -> bool:
    return asked.casefold() in map(str.casefold, path)
