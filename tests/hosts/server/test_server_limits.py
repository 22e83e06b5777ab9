"""Each limit in docs/reference/server.md. The test fails if its limit is taken away."""

import datetime
import json
import os
import time
from pathlib import Path

import pytest
from serving import HELLO, Client, Server, padded, with_limits
from support import hooked
from websockets.frames import Frame, Opcode

from harness.processes import eventually
from wordglass.hosts.server.player.clock import VisitorsClock

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not os.path.exists("/proc/self"), reason="they read /proc"),
]
READY = "Guess 1 of 6"


def test_players():
    with Server("--max-players", 1) as server, server.join() as first:
        first.wait(READY)
        second = Client(server.dial())
        assert second.close_code() == 1013
        assert second.said("error")[0]["message"] == "The server is full."


def test_the_time_to_say_hello_and_the_time_without_a_key():
    with Server("--hello-timeout", 1, "--idle-timeout", 1) as server:
        assert Client(server.dial()).close_code() == 1008
        assert server.join().close_code() == 4000
        eventually(lambda: not server.players)


def test_the_size_of_a_hello(server):
    with Client(server.dial()) as client:
        client.socket.send(padded(HELLO, 65_536))
        client.wait(READY)
    with Client(server.dial()) as client:
        frame = Frame(Opcode.TEXT, bytes(65_537)).serialize(mask=True)
        client.socket.socket.sendall(frame[:100])  # It is refused by its heading.
        assert client.close_code() == 1008
        assert "too large" in client.said("error")[0]["message"]


def test_the_size_of_any_other_frame(server):
    with server.join() as client:
        client.wait(READY).socket.send(padded({"type": "resize", "cols": 20, "rows": 5}, 65_536))
        client.wait("enlarge")
        frame = Frame(Opcode.BINARY, bytes(65_537)).serialize(mask=True)
        client.socket.socket.sendall(frame[:100])
        assert client.close_code() == 1009


@pytest.mark.parametrize(("frames", "size"), [(2, 34_000), (4250, 1)])
def test_input_beyond_a_burst_is_slowed_and_none_is_lost(server, frames, size):
    with server.join() as client:
        client.wait(READY)
        began = time.monotonic()
        for _ in range(frames):  # Both count as 68,000 bytes, a second's worth beyond the burst.
            client.socket.send(b"\1" * size)
        client.type("ab").wait(lambda: client.board == ["AB"])
        assert time.monotonic() - began > 1  # A slow machine only makes it longer.


@pytest.mark.parametrize(("asked", "given"), [((10**9, 10**9), (300, 120)), ((-1, 0), (20, 5))])
def test_the_terminals_size(asked, given):
    def size():
        stdout = f"/proc/{player}/fd/1"
        with open(stdout, "wb", 0, opener=lambda path, _: os.open(path, os.O_NOCTTY)) as tty:
            return tuple(os.get_terminal_size(tty.fileno()))

    with Server() as server, server.join(cols=asked[0], rows=asked[1]) as client:
        client.wait(lambda: client.said("state"))
        [player] = server.players
        assert size() == given
        for (columns, lines), expected in (((80, 24), (80, 24)), (asked, given)):
            client.socket.send(json.dumps({"type": "resize", "cols": columns, "rows": lines}))
            client.wait(lambda expected=expected: size() == expected)


def test_a_players_memory_and_time():
    with Server() as server, server.join() as client:
        client.wait(READY)
        [player] = server.players
        limits = " ".join(Path(f"/proc/{player}/limits").read_text().split())
        assert "cpu time 300 300" in limits
        assert "address space 536870912 536870912" in limits


def test_it_raises_its_descriptor_limit():
    lowered = "import resource\nresource.setrlimit(resource.RLIMIT_NOFILE, (100, 1000))"
    with Server(command=hooked(lowered)) as server:
        assert "open files 1000 1000" in " ".join(
            Path(f"/proc/{server.process.pid}/limits").read_text().split()
        )


def test_pings_cut_no_slow_frame_but_find_a_dead_connection():
    with Server(command=with_limits(PING_SECONDS=0.5)) as server, server.join() as client:
        client.wait(READY)
        pings = []
        client.socket.process_event = lambda received: pings.append(received.opcode)
        client.socket.send_data = lambda: None  # As behind a long frame, no pong gets out.
        frame = iter(Frame(Opcode.BINARY, bytes(60_000)).serialize(mask=True))

        def trickle():
            client.socket.socket.sendall(bytes([next(frame)]))
            return pings.count(Opcode.PING) > 4

        eventually(trickle)
        assert "1011" not in server.log
        eventually(lambda: "1011 no answer to a ping" in server.log, failure=lambda: server.log)


def test_answers_to_lookups_are_slowed_and_bounded():
    limits = with_limits(LOOKUP_BURST=10_000, LOOKUP_BYTES_PER_SECOND=50_000, LOOKUP_BYTES=60_000)
    with Server(command=limits) as server, server.join(known=[]) as client:
        client.wait(lambda: client.said("lookup"))
        began = time.monotonic()
        for _ in range(2):
            client.socket.send(padded([], 31_000))
        assert client.close_code() == 1011
        assert time.monotonic() - began > 1


def test_tiny_entries_count_as_whole_ones():
    with (
        Server(command=with_limits(LOOKUP_BYTES=60_000)) as server,
        server.join(known=[]) as client,
    ):
        client.wait(lambda: client.said("lookup"))
        client.socket.send(json.dumps([[str(number), None] for number in range(1000)]))
        assert client.close_code() == 1011


@pytest.mark.parametrize(("minutes_east", "later"), [(600, "01-03"), (0, "01-02"), (-780, "01-03")])
def test_the_date_turns_at_the_visitors_midnight(monkeypatch, minutes_east, later):
    def at(hour):
        moment = datetime.datetime(2026, 6, 1, hour, tzinfo=datetime.UTC)
        monkeypatch.setattr(time, "time_ns", lambda: int(moment.timestamp()) * 10**9)

    at(12)
    clock = VisitorsClock("2026-01-02", minutes_east)
    assert clock.today() == "2026-01-02"
    at(15)
    assert clock.today() == "2026-" + later


def test_a_hello_without_a_date_gets_that_of_its_time_zone(server):
    def dates():
        now = datetime.datetime.now(datetime.UTC)
        return [str((now + datetime.timedelta(minutes=offset)).date()) for offset in offsets]

    offsets, shown = (-720, 840), []  # 26 hours apart, so one of them is never in UTC's date
    before = dates()
    for minutes_east in offsets:
        with server.join(minutes_east=minutes_east) as client:
            shown.append(
                client.wait(lambda: client.said("state")).said("state")[0]["resume"].split()[1]
            )
    assert all(date in either for date, *either in zip(shown, before, dates(), strict=True))
