"""Join a page's ES modules into one file, as a request costs more than any of them.

This is no general bundler. It takes modules that import one another's names unchanged,
and whose top-level names all differ; a clash is a syntax error that the tests would meet.
"""

import posixpath
import re
from collections.abc import Mapping

IMPORT = re.compile(r'^import (\{[\w\s,]*\}) from "(\.[^"]+)";\n', re.MULTILINE)
EXPORT = re.compile(r"^export ", re.MULTILINE)


def joined(files: Mapping[str, bytes], entry: str, path: str) -> bytes:
    """Return the entry module and all that it imports from `js/`, for keeping at this path."""
    bodies: dict[str, str] = {}
    outside = []

    def add(name: str) -> None:
        text = files[name].decode().replace("\r\n", "\n")
        for names, relative in IMPORT.findall(text):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if not target.startswith("js/"):
                source = posixpath.relpath(target, posixpath.dirname(path))
                outside.append(f'import {names} from "{source}";\n')
            elif target not in bodies:
                add(target)
        text = IMPORT.sub("", text)
        bodies[name] = text if name == entry else EXPORT.sub("", text)

    add(entry)
    return "".join([*outside, *bodies.values()]).encode()
