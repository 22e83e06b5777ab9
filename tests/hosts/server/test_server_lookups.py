"""A page that holds its games back sees the same game as one that sends them all."""

import json

import pytest
from serving import Client, Server, in_the_fork_server

from benchmarks.history import stored_history
from harness import lookups

TODAY = "2026-03-01"
TOUR = ["s", "qmh", "\x1b[6~" * 3, "qe<", "\r"]


class Browser(Client):
    """Keeps what it is told to, unless its storage is full, and answers lookups."""

    def __init__(self, server, stored, known, is_full):
        self.stored, self.is_full, self.seen = dict(stored), is_full, 0
        sent = self.stored if known is None else lookups.games_having(stored, known)
        hello = {"date": TODAY, "storage": sent, "known": known, "draft": {}}
        super().__init__(server.dial(), hello)
        self.typed = 0

    def receive(self, seconds):
        super().receive(seconds)
        fresh, self.seen = self.messages[self.seen :], len(self.messages)
        for message in fresh:
            if message["type"] == "lookup":
                for frame in lookups.answer(self.stored, message):
                    self.socket.send(frame)
            elif message["type"] in ("record", "damaged") and not self.is_full:
                self.stored = {k: v for k, v in self.stored.items() if k not in message["replaces"]}
                text = message.get("value") or json.dumps(message["record"], separators=(",", ":"))
                self.stored |= {message["name"]: text} if message["type"] == "record" else {}

    def press(self, keys):
        """Type, and return the screen once the game has read message all."""
        self.typed += len(keys)
        return self.type(keys).wait(lambda: self.said("state")[-1]["read"] == self.typed).text


@pytest.mark.parametrize("is_full", [False, True])
@pytest.mark.slow
def test_stats_history_and_archive_are_the_same(server, words, is_full):
    stored = {k: v for k, v in stored_history(60).items() if k.split()[3] < TODAY}
    names = sorted(stored)
    stored[names[3]] = "{oops"
    stored[names[5]] = stored[names[5]].replace('"normal"', '"zen"')  # a later release's
    seen = []
    for known in (None, [TODAY, "2026-02-28"]):
        with Browser(server, stored, known, is_full) as page:
            assert not page.wait(lambda: page.said("state")).said("lookup")
            page.press(f"aahed\r{words.schedule[59]}\r")
            page.wait("%")
            seen.append([page.press(keys) for keys in TOUR])
            assert bool(page.said("lookup")) == bool(known)
    assert "58" in seen[0][0]
    assert "History" in seen[0][1]
    assert "February" in seen[0][3]
    assert seen[0] == seen[1]


def test_reading_every_game_fetches_them_and_takes_none_for_damage():
    reading = """import sys
from wordglass.hosts.server.player import main as player
begin = player.Session
def read_all(store, *rest, **more):
    print(len(store.history().records), "games", file=sys.stderr, flush=True)
    return begin(store, *rest, **more)
player.Session = read_all"""
    stored = stored_history(30)
    with (
        Server(command=in_the_fork_server(reading)) as server,
        Browser(server, stored, [], is_full=False) as page,
    ):
        page.wait(lambda: page.said("state") and "games" in server.log)
        assert page.stored == stored
        assert "30 games" in server.log


@pytest.mark.parametrize(
    "answer", ["[7]", '[["a", 7]]', "[[[], null]]", "[oops", "[" * 60_000], ids=len
)
def test_a_senseless_answer_ends_that_visit_only(server, answer):
    with server.join(known=[]) as client:
        client.wait(lambda: client.said("lookup")).socket.send(answer)
        assert client.close_code() == 1008
        assert "names and texts" in client.said("error")[0]["message"]
