#!/usr/bin/env python3
"""Rebuild the word packs from pinned packages. See docs/contributing/english-words.md."""

import argparse
import sys
from pathlib import Path

from wordlists.blocklist import LENGTHS, english_blocklist
from wordlists.meanings import Definer, definer, secrets
from wordlists.notices import build_notices
from wordlists.packages import PACKAGES, WORDNET, BuildError, read_package
from wordlists.selection import WordList, select
from wordlists.sources import parse_sources
from wordlists.wordnet import parse_wordnet

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache" / "words"
OUTPUT = ROOT / "wordglass/wordlists/packs"

# The packs must be written by this checkout's code, whatever is installed.
sys.path.insert(0, str(ROOT))
from wordlists.packing import pack_of  # noqa: E402

from wordglass.core.game.dictionary import ENGLISH  # noqa: E402
from wordglass.wordlists.builtin import languages  # noqa: E402


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="build only these languages")
    action = parser.add_mutually_exclusive_group()
    action.add_argument(
        "--check", action="store_true", help="write nothing; exit 1 if a rebuild would differ"
    )
    action.add_argument(
        "--freeze", action="store_true", help="make a new language's answers its daily pool"
    )
    options = parser.parse_args()
    check, codes = options.check, options.codes or languages()
    if unknown := set(codes) - set(languages()):
        parser.error(f"no file in wordglass/wordlists/languages/ for {', '.join(sorted(unknown))}")
    if options.freeze and ENGLISH in codes:
        parser.error("--freeze needs the code of a new language")
    try:
        built = {
            OUTPUT / name: contents
            for code in codes
            for name, contents in build(code, freezes=options.freeze).items()
        }
        stale = [path for path in built if not path.exists() or path.read_bytes() != built[path]]
        for path in stale:
            if not check:
                path.write_bytes(built[path])
            print(path.relative_to(ROOT), "differs from a rebuild" if check else "written")
    except (BuildError, OSError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 2
    if not stale:
        print("The packs, meanings, blocklists and notices are up to date.")
    return 1 if check and stale else 0


def build(code: str, *, freezes: bool) -> dict[str, bytes]:
    """The contents that each of a language's files should have, by its name."""
    if code == ENGLISH:
        return build_english()
    try:
        from wordlists.languages.build import build_language
    except ModuleNotFoundError as error:
        raise BuildError(
            f"{error.name} is not installed: install the `words` group of pyproject.toml"
        ) from None
    return build_language(code, CACHE, freezes=freezes)


def build_english() -> dict[str, bytes]:
    """The packs, meanings, blocklist and notices. Prints the counts of each length."""
    files = {package: read_package(package, CACHE) for package in PACKAGES}
    built = {"NOTICES.txt": build_notices(files)}
    sources = parse_sources(files)
    lists = select(sources)
    built[f"{ENGLISH}.rude"] = english_blocklist(sources, lists)
    blocked = built[f"{ENGLISH}.rude"].decode().split()
    meanings = definer(sources, parse_wordnet(files[WORDNET]), lists, blocked=blocked)
    for words in lists:
        built[f"en-{words.length}.pack"] = pack_of(words, ENGLISH, "English")
        built[f"en-{words.length}.meanings"] = meanings.file(words)
        print(f"{ENGLISH}, {words.summary()}")
        print(coverage(words, meanings))
    for length in sorted(set(LENGTHS) - {words.length for words in lists}):
        if lines := meanings.common_file(length):
            built[f"en-{length}.meanings"] = lines
            print(f"{ENGLISH}, {length} letters: {len(lines.splitlines()):,} defined")
    return built


def coverage(words: WordList, meanings: Definer) -> str:
    wanted = secrets(words)
    defined = {word for word in wanted if meanings.define(word)}
    from_wordnet = defined - meanings.overrides.written.keys()
    return (
        f"  {len(defined) / len(wanted):.1%} of secrets defined, "
        f"{len(from_wordnet) / len(wanted):.1%} in WordNet's words"
    )


if __name__ == "__main__":
    sys.exit(main())
