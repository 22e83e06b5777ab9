"""Build the static site.

Everything but the two pages and the service worker is in one folder named after its
contents, so a page can never meet another deployment's scripts.
"""

import hashlib
import json
import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

from ..core.game.dictionary import Dictionary
from ..core.lessons.comparison import MISTAKES
from ..core.lessons.samples import sample
from ..core.session.quiz import Quiz
from ..core.types import Data
from ..wordlists.builtin import PACKS
from ..wordlists.builtin import Dictionary as Builtin
from .coach import coach_assets
from .libraries import FILES, library_files, web_folder
from .romfs import romfs
from .slim import slim, slim_page, slim_script, slim_style
from .sources import sources_for, traced_sources
from .words import catalogue_files, first_files, site_facts, stem_of, word_files

PAGES = ("index.html", "inspector.html", "sw.js")
GAME_HOSTS = ("core/pages/game.py", "core/pages/transfer.py")
ASSETS = re.compile(r"assets-[0-9a-f]{12}")
INLINE = re.compile(r"\{\{inline (\S+)\}\}")
IN_ENGLISH: Data = {"language": "", "languages": [], "quiz": None}  # for the inspector
SLIMMERS = {".js": slim_script, ".css": slim_style, ".html": slim_page}


def site_files(
    lists: Sequence[Dictionary], quiz: Quiz | None = None, language: str = ""
) -> dict[str, bytes]:
    """Return the site's files by path. It offers these lists, and begins with the first."""
    english = Builtin.builtin(5)  # The inspector's examples need it.
    packs = {**word_files([*lists, english]), **catalogue_files()}
    site = site_facts(lists, packs, quiz, language)
    traced, functions = traced_sources()
    samples = {it["name"]: sample(it["name"], english) for it in MISTAKES}
    inspected = {"functions": functions, "samples": samples}
    web = web_assets()
    assets = {
        **web,
        **{f"packs/{name}": data for name, data in packs.items()},
        **{f"packs/{it.name}": it.read_bytes() for it in sorted(Path(PACKS).glob("*NOTICE*"))},
        **coach_assets(),
        "game.romfs": _image(sources_for(*GAME_HOSTS), {**site, "form": "lean"}),
        "inspector.romfs": _image(traced, {**site, **inspected, **IN_ENGLISH}, english),
    }
    pages = {name: _slimmed(web_folder() / name).decode() for name in PAGES}
    folder = assets_folder({**assets, **{name: text.encode() for name, text in pages.items()}})
    files = {f"{folder}/{path}": data for path, data in assets.items()}
    for name, text in pages.items():
        text = INLINE.sub(lambda found: web[found[1]].decode().strip(), text)
        text = text.replace("{{icon}}", "data:image/svg+xml," + quote(web["icon.svg"]))
        text = text.replace("{{assets}}", folder)
        text = text.replace("{{first}}", json.dumps(first_files(lists, packs, language)))
        files[name] = text.encode()
    return {**files, ".nojekyll": b""}


def hosted_files() -> dict[str, bytes]:
    """Return the files of the PTY server's page, by path."""
    catalogues = catalogue_files()
    transfer = _image(sources_for("core/pages/transfer.py"), site_facts([], catalogues))
    assets = {**web_assets(), "transfer.romfs": transfer}
    assets |= {f"packs/{name}": data for name, data in catalogues.items()}
    folder = assets_folder(assets)
    page = _slimmed(web_folder() / "hosted.html").decode().replace("{{assets}}", folder)
    return {"index.html": page.encode(), **{f"{folder}/{it}": data for it, data in assets.items()}}


def web_assets() -> dict[str, bytes]:
    """Return the scripts, the styles and the libraries, by path."""
    web = web_folder()
    paths = [*web.glob("js/**/*.js"), *web.glob("css/**/*.css"), *web.glob("vendor/*LICENSE.txt")]
    ours = {
        path.relative_to(web).as_posix(): _slimmed(path)
        for path in sorted([*paths, web / "icon.svg"])
    }
    return ours | {f"vendor/{name}": data for name, data in library_files(web, FILES).items()}


def assets_folder(assets: dict[str, bytes]) -> str:
    """Return a folder's name that changes whenever one of these files does."""
    digest = hashlib.sha256()
    for path, data in sorted(assets.items()):
        digest.update(path.encode() + hashlib.sha256(data).digest())
    return f"assets-{digest.hexdigest()[:12]}"


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """Write the site over any earlier one. Another site's page is a FileExistsError."""
    for path in (folder / name for name in PAGES):
        if path.exists() and not ASSETS.search(path.read_text("utf-8", "replace")):
            raise FileExistsError(0, "it is not from a wordglass site", str(path))
    # The pages go last, so that a host serving the folder meanwhile never has half a site.
    for name in sorted(files, key=lambda name: name in PAGES):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for old in folder.iterdir():
        if ASSETS.fullmatch(old.name) and f"{old.name}/game.romfs" not in files:
            shutil.rmtree(old)


def _slimmed(path: Path) -> bytes:
    return SLIMMERS.get(path.suffix, bytes)(path.read_bytes())


def _image(
    sources: dict[str, str], site: Mapping[str, object], words: Dictionary | None = None
) -> bytes:
    """Return what a page's runtime starts with: its Python, the site's facts and any first pack."""
    files = {f"wordglass/{path}": slim(text).encode() for path, text in sources.items()}
    first_pack = "" if words is None else f"{stem_of(words)}.pack"
    files["site.json"] = json.dumps({**site, "first_pack": first_pack}).encode()
    return romfs(files if words is None else {**files, first_pack: words.pack.data})
