"""Folders named after their contents, which a browser can therefore keep for good."""

import hashlib
import re
from collections.abc import Iterable

FOLDER_NAME = re.compile(r"[a-z]+-[0-9a-f]{12}")


class Folder:
    """`name` changes whenever one of the files does. `files` has them by their paths in a site."""

    def __init__(self, kind: str, files: dict[str, bytes], also: Iterable[bytes] = ()) -> None:
        """The name changes with the texts in `also` too, which are kept outside the folder."""
        digest = hashlib.sha256()
        for path, data in sorted(files.items()):
            digest.update(path.encode() + hashlib.sha256(data).digest())
        for data in also:
            digest.update(hashlib.sha256(data).digest())
        self.name = f"{kind}-{digest.hexdigest()[:12]}"
        self.files = {f"{self.name}/{path}": data for path, data in files.items()}


def files_in(folders: Iterable[Folder]) -> dict[str, bytes]:
    """Return the files of all these folders, by their paths in a site."""
    return {path: data for folder in folders for path, data in folder.files.items()}
