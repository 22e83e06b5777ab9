"""The manual's links lead somewhere, and the guides' commands print what the guides say."""

import re
import shlex
import sys
from doctest import ELLIPSIS, OutputChecker
from pathlib import Path

import pytest
from support import run

from harness.processes import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
GUIDES = sorted(ROOT.glob("docs/guides/*.md"))


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors_in(page):
    """Return the anchors that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def examples_in(guide):
    """Return each command in the guide's console blocks, with the output shown under it."""
    blocks = re.findall(r"```console\n(.*?)```", guide.read_text("utf-8"), re.DOTALL)
    examples = re.split(r"^\$ ", "".join(blocks), flags=re.MULTILINE)[1:]
    return [example.split("\n", 1) for example in examples]


def test_every_relative_link_resolves():
    broken = []
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)(.+?)\)", prose_of(page)):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                broken.append(f"{page.relative_to(ROOT)}: {link}")
    assert broken == []


@pytest.mark.slow
@pytest.mark.parametrize("guide", GUIDES, ids=lambda guide: guide.stem)
def test_a_guide_shows_what_its_commands_print(guide, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = examples_in(guide)
    assert examples
    for command, shown in examples:
        program, *arguments = shlex.split(command.replace("python3", sys.executable))
        if program == "cat":
            Path(arguments[0]).write_text(shown, "utf-8")
            continue
        assert program == "wordglass"
        done = run(*arguments)
        printed = done.stderr + done.stdout
        assert done.returncode == shown.startswith("Wrong"), printed  # as `check` may say
        assert OutputChecker().check_output(shown, printed, ELLIPSIS), f"$ {command}\n{printed}"
