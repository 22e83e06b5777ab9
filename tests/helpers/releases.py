"""What each release stored when it was played, and what it then reported of that."""

import json
import shutil

from support import FIXTURES, hooked, run

RELEASES = ("21fe677", "3edc5ee")
FORMATS = (*RELEASES, "format-2")
TODAY = "2026-03-10"
ON_THE_LAST_DAY = hooked("import time; time.time_ns = lambda: 1773160000 * 10**9")
LISTS = {
    "fruit.txt": "apple\nlemon\nmango\nmelon\npeach\ngrape\n",
    "week-3.txt": "friend\nbecause\ncat\n",
}


def fixture(release, name):
    return json.loads((FIXTURES / release / f"{name}.json").read_text("utf-8"))


def install_database(release, folder, name="wordglass.db"):
    folder.mkdir(exist_ok=True)
    return shutil.copy(FIXTURES / release / "wordglass.db", folder / name)


def write_lists(folder):
    for name, text in LISTS.items():
        (folder / name).write_text(text)


def run_on_the_last_day(*arguments, **options):
    return run(*arguments, command=ON_THE_LAST_DAY, TZ="UTC", **options)


def assert_reports(expected):
    """Assert that the stats and the history are as a release reported them.

    The lists must be in the working folder.
    """
    for flags, figures in expected["stats"].items():
        ours = json.loads(run_on_the_last_day("stats", "--json", *flags.split()).stdout)
        for source in ("daily", "practice"):
            assert ours[source].items() >= figures[source].items(), (flags, source)
    if "history" in expected:
        lines = run_on_the_last_day("history", "--json").stdout.splitlines()
        for ours, theirs in zip(map(json.loads, lines), expected["history"], strict=True):
            # A quiz word's id has changed, and it is no longer called a challenge.
            changed = {"id", "kind"} if theirs["id"].startswith("q") else set()
            for name in theirs.keys() - changed:
                assert ours[name] == theirs[name], (theirs["id"], name)
