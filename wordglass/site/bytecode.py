"""Compile Python to MicroPython's bytecode, which a page imports much faster than source."""

import functools
import re
import subprocess
import tempfile
from pathlib import Path

MAGIC = b"M\x06"  # what begins a .mpy file that the MicroPython of web/package.json can import
FUTURE_IMPORT = re.compile(r"^from __future__ import annotations$", re.MULTILINE)
TYPE_CHECKING = re.compile(r"^( *)if TYPE_CHECKING:", re.MULTILINE)


class Uncompilable(Exception):
    """A module could not be compiled for MicroPython. The message says where and why."""


@functools.cache  # A site's images have most of their modules in common.
def compiled(path: str, source: str) -> bytes:
    """Return a module's .mpy file. Its tracebacks name `path` and the function."""
    import mpy_cross

    # mpy-cross leaves out docstrings, annotations and `if False:`. MicroPython has no __future__.
    source = TYPE_CHECKING.sub(r"\1if False:", FUTURE_IMPORT.sub("", source))
    options = ["-s", path, "-X", "no-source-lines"]  # Line numbers would add a tenth.
    with tempfile.TemporaryDirectory() as scratch:  # On Windows its pipes are in text mode.
        Path(scratch, "module.py").write_bytes(source.encode())
        compiler = mpy_cross.run(*options, "module.py", cwd=scratch, stderr=subprocess.PIPE)
        complaint = compiler.communicate()[1].decode(errors="replace").strip()
        if compiler.returncode:
            raise Uncompilable(f"MicroPython cannot compile {path}:\n{complaint}")
        bytecode = Path(scratch, "module.mpy").read_bytes()
    if not bytecode.startswith(MAGIC):
        raise Uncompilable(
            "This mpy-cross is too new for the pages' MicroPython. "
            'Run: python3 -m pip install "mpy-cross==1.29.*"'
        )
    return bytecode
