"""Build the static site, and the page of the PTY server.

Our scripts and words are in one folder named after its contents, so a page can never meet
another deployment's scripts. Each library has such a folder of its own, as do the icons, so that
a browser can keep it from one deployment to the next.
"""

import json
import re
from collections.abc import Mapping, Sequence
from urllib.parse import quote

from ..core.game.dictionary import Dictionary
from ..core.lessons.comparison import MISTAKES
from ..core.lessons.samples import sample
from ..core.types import Data
from ..wordlists.builtin import Dictionary as Builtin
from ..wordlists.libraries import require
from .bytecode import compiled
from .coach import coach_assets
from .folders import Folder, files_in
from .libraries import LIBRARIES, library_files, web_folder
from .notices import notice_files, notice_sections
from .offline import offline_plan
from .romfs import romfs
from .scorer import scorer_assets, starters_attribute
from .scripts import minified_files
from .sources import NOT_INSPECTED, QUIZZES, VARIANTS, sources_for, traced_sources
from .words import (
    SiteQuiz,
    catalogue_files,
    first_files,
    orthography_file,
    rude_files,
    site_facts,
    stem_of,
    word_files,
)

# The manifest has no `id`, which is relative to the host and so would be the same for two sites
# on one host. A browser then knows the app by its start address, which no deployment changes.
MANIFEST = "manifest.webmanifest"
NOTICES = "notices.html"
PAGES = ("index.html", "inspector.html", "maker.html", "scorer.html", "hashes.html", MANIFEST)
STORAGE_HOSTS = ("core/pages/transfer.py", "core/pages/migration.py")
GAME_HOSTS = ("core/pages/game.py", "core/pages/images.py")
LATER = (
    *VARIANTS,
    *QUIZZES,
    *("core/ui/review.py", "core/ui/review_parts.py"),  # A review waits for the coach anyway.
    *("core/records/history.py", "core/records/totals.py"),  # They are for export and import.
)
PLACEHOLDER = re.compile(r"\{\{([^{}]+)\}\}")
IN_ENGLISH: Data = {"language": "", "languages": [], "quiz": ""}  # for the inspector


def site_files(
    lists: Sequence[Dictionary], quiz: SiteQuiz | None = None, language: str = ""
) -> dict[str, bytes]:
    """Return the site's files by path. It offers these lists, and begins with the first."""
    require("mpy-cross", "Building the web pages")
    english = Builtin.builtin(5)  # The inspector's examples need it.
    packs = {**word_files([*lists, english]), **catalogue_files()}
    site = site_facts(lists, packs, quiz, language)
    traced, functions = traced_sources()
    imported = sources_for("core/pages/inspector.py")
    inspector = {path: traced[path] for path in imported if not path.startswith(NOT_INSPECTED)}
    samples = {mistake["name"]: sample(mistake["name"], english) for mistake in MISTAKES}
    inspected = {"functions": functions, "samples": samples}
    libraries = {name: _library(name) for name in LIBRARIES}
    lasting = {**libraries, "icons": _icons()}
    web, worker = _web_assets(libraries)
    assets = {
        **web,
        **{f"packs/{name}": data for name, data in (packs | notice_files()).items()},
        **coach_assets(libraries["pyodide"]),
        **scorer_assets(libraries["pyodide"]),
        **_game_images({**site, "form": "lean"}),
        "maker.romfs": _image(
            sources_for("core/pages/maker.py"), _for_maker(site), orthography_file()
        ),
        "inspector.romfs": _image(inspector, {**site, **inspected, **IN_ENGLISH}, words=english),
        "hashes.romfs": _image(
            sources_for("core/pages/hashes.py"), {**site, **IN_ENGLISH}, words=english
        ),
    }
    values = {
        **{f"inline {path}": data.decode().strip() for path, data in web.items()},
        **{kind: folder.name for kind, folder in lasting.items()},
        "icon": "data:image/svg+xml," + quote(web["icon.svg"]),
        "starters": starters_attribute(),
        "first": json.dumps({} if quiz and quiz.code else first_files(lists, packs, language)),
    }
    pages = {name: _filled((web_folder() / name).read_bytes(), values) for name in PAGES}
    pages["sw.js"] = worker
    folders = {"assets": Folder("assets", assets, also=pages.values()), **lasting}
    pages = {
        name: _filled(page, {"assets": folders["assets"].name}) for name, page in pages.items()
    }
    plan = offline_plan(folders, pages["index.html"].decode(), lists, language)
    pages["sw.js"] = _filled(pages["sw.js"], {"plan": json.dumps(plan)})
    pages[NOTICES] = _notices_page(folders["assets"], libraries)
    return {**files_in(folders.values()), **pages}


def hosted_files() -> dict[str, bytes]:
    """Return the files of the PTY server's page, by path."""
    require("mpy-cross", "Building the web pages")
    catalogues = catalogue_files()
    transfer = _image(sources_for(*STORAGE_HOSTS), site_facts([], catalogues))
    libraries = {name: _library(name) for name in ("micropython", "xterm")}
    web, _ = _web_assets(libraries)
    assets = {**web, "transfer.romfs": transfer}
    assets |= {f"packs/{name}": data for name, data in (catalogues | notice_files()).items()}
    folders = {"assets": Folder("assets", assets), **libraries, "icons": _icons()}
    names = {kind: folder.name for kind, folder in folders.items()}
    page = _filled((web_folder() / "hosted.html").read_bytes(), names)
    manifest = _filled((web_folder() / MANIFEST).read_bytes(), names)
    notices = _notices_page(folders["assets"], libraries)
    return {**files_in(folders.values()), "index.html": page, MANIFEST: manifest, NOTICES: notices}


def _notices_page(assets: Folder, libraries: Mapping[str, Folder]) -> bytes:
    """Return the page that shows each notice and leads to the packs' source."""
    values = {"assets": assets.name, **notice_sections(libraries.values())}
    return _filled((web_folder() / NOTICES).read_bytes(), values)


def _icons() -> Folder:
    """Return the icons for a home screen."""
    paths = sorted(web_folder().glob("icons/*.png"))
    return Folder("icons", {path.name: path.read_bytes() for path in paths})


def _library(name: str) -> Folder:
    """Return a library's files, with its licence."""
    web = web_folder()
    licences = {path.name: path.read_bytes() for path in web.glob(f"vendor/{name}-LICENSE.txt")}
    return Folder(name, licences | library_files(web, LIBRARIES[name]))


def _web_assets(libraries: Mapping[str, Folder]) -> tuple[dict[str, bytes], bytes]:
    """Return our scripts, styles and icon by path, and the service worker, which is no asset.

    Each path into `vendor` is led to its library's folder.
    """
    assets = {"icon.svg": (web_folder() / "icon.svg").read_bytes()}
    for path, data in minified_files(web_folder()).items():
        text = data.decode()
        for name, folder in libraries.items():
            for file in LIBRARIES[name]:
                text = text.replace(f'../vendor/{file}"', f'../../{folder.name}/{file}"')
        assets[path] = text.encode()
    worker = assets.pop("sw.js")
    return assets, worker


def _filled(template: bytes, values: Mapping[str, str]) -> bytes:
    """Return the template with each {{name}} that has a value replaced by it."""
    return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), template.decode()).encode()


def _game_images(site: Data) -> dict[str, bytes]:
    """Return the Python of classic play, and the rest, which the page fetches once it needs it."""
    whole = sources_for(*GAME_HOSTS, *STORAGE_HOSTS)
    first = {path: whole[path] for path in sources_for(*GAME_HOSTS) if not path.startswith(LATER)}
    later = {path: source for path, source in whole.items() if path not in first}
    data = orthography_file() | rude_files()
    return {"game.romfs": _image(first, site), "later.romfs": romfs(_modules(later) | data)}


def _for_maker(site: Data) -> Data:
    """A quiz can be in any language, whichever words the site has."""
    return {**site, "quiz": "", "languages": site_facts([], {})["languages"]}


def _modules(sources: dict[str, str]) -> dict[str, bytes]:
    return {
        f"wordglass/{path.removesuffix('.py')}.mpy": compiled(path, source)
        for path, source in sources.items()
    }


def _image(
    sources: dict[str, str],
    site: Mapping[str, object],
    data: Mapping[str, bytes] | None = None,
    words: Dictionary | None = None,
) -> bytes:
    """Return what a page's runtime starts with: its Python, the site's facts and any first pack."""
    files = {**_modules(sources), **(data or {})}
    first_pack = "" if words is None else f"{stem_of(words)}.pack"
    files["site.json"] = json.dumps({**site, "first_pack": first_pack}).encode()
    return romfs(files if words is None else {**files, first_pack: words.pack.data})
