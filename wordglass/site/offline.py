"""Tell the service worker, web/sw.js, which of a site's files to keep for use offline."""

from collections.abc import Mapping, Sequence

from ..core.game.dictionary import Dictionary, is_language
from ..core.types import Data
from .folders import Folder, files_in
from .libraries import STDLIB
from .notices import SOURCE
from .words import stem_of


def offline_plan(
    folders: Mapping[str, Folder], game_page: str, lists: Sequence[Dictionary], language: str
) -> Data:
    """Return the site's `folders`, the files of the `game`, and those of each of its `parts`.

    The game is kept at the first visit. A part is kept once it is used, and a browser that holds
    a part's first file from an earlier deployment fetches the whole part from this one.
    """
    paths = list(files_in(folders.values()))
    named = [path for path in paths if f'"{path}"' in game_page]

    def starting(folder: str, *starts: str) -> list[str]:
        prefixes = [f"{folders[folder].name}/{start}" for start in starts]
        return [path for prefix in prefixes for path in paths if path.startswith(prefix)]

    # A teacher's next list has another name, so no earlier deployment has its files.
    own = [lists[0], *(words for words in lists[1:] if not is_language(words.identity))]
    lean = [f"packs/{stem_of(words)}.lean" for words in own]
    whole = [f"packs/{stem_of(words)}.pack" for words in own]
    first_words = starting("assets", "game.romfs", f"packs/{language}.catalogue", *lean)
    coach = starting("assets", "coach.zip", "coach.json", "js/coach/worker.js", *whole)
    pyodide = starting("pyodide", "pyodide.", "pyodide-lock.json", STDLIB)
    coach += pyodide
    editor = starting("assets", "js/scorer.js", "css/base", "css/scorer")
    checker = starting("assets", "scorer.zip", "scorer.json", "js/sandboxed.js", "packs/en-5.pack")
    inspector = starting(
        "assets", "inspector.romfs", "js/inspector.js", "css/base", "css/inspector"
    )
    inspector += starting("xterm", "xterm.")
    maker = starting("assets", "maker.romfs", "js/maker.js", "css/base", "css/maker")
    maker += starting("qrcode", "qrcode.")
    hashes = starting("assets", "hashes.romfs", "js/hashes.js", "css/base", "css/hashes")
    packs = [[path] for path in starting("assets", "packs/") if not path.endswith(SOURCE)]
    game = [path for path in named if path not in folders["icons"].files]
    return {
        "folders": [folder.name for folder in folders.values()],
        "game": game + starting("assets", "later.romfs"),
        "parts": [first_words, coach, inspector, maker, hashes, editor, checker + pyodide, *packs],
    }
