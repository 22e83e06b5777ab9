import os
from pathlib import Path

import pytest

from wordglass import Dictionary


@pytest.fixture(scope="session")
def reference_data():
    """The folder of published vectors and word lists, which are not ours to ship."""
    folder = os.environ.get("WORDGLASS_REFERENCE_DATA")
    if not folder:
        pytest.skip("WORDGLASS_REFERENCE_DATA does not name a folder of reference data")
    return Path(folder)


@pytest.fixture(scope="session")
def words():
    return Dictionary.builtin(5)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give each test a data folder of its own, and none of the developer's preferences."""
    for name in ("NO_COLOR", "FORCE_COLOR", "COLORTERM", "WORDGLASS_THEME", "TMUX"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("WORDGLASS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
