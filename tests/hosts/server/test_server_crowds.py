"""No visitor to `wordglass serve` can hurt another: admission and the coaches."""

import asyncio
import contextlib
import json
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from serving import Client, Server, in_the_fork_server, with_limits
from websockets.exceptions import ConnectionClosed

from harness.processes import eventually, state
from wordglass.hosts.server.gateway.addresses import subscriber_of, visitor_at
from wordglass.hosts.server.gateway.queue import FairQueue, QueueFull

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="they read /proc"),
]
ALLOW = "A4J2BKZYW5EMAVMZ"
READY = "Guess 1 of 6"
# A coach stops itself before it begins, until a test lets it go on.
STOPPING = """import os, signal
from wordglass.hosts.server.player import coach
reply = coach._reply
coach._reply = lambda *given: os.kill(os.getpid(), signal.SIGSTOP) or reply(*given)"""


def test_connections_that_say_nothing_take_no_place_and_the_oldest_gives_way():
    with Server("--max-players", 1, command=with_limits(LOBBY=2)) as server:
        silent = [Client(server.dial()) for _ in range(2)]
        with server.join() as client:
            client.wait(READY)
            assert silent[0].close_code() == 1013
            silent[1].socket.send(json.dumps({"type": "hello", "cols": 80, "rows": 24}))
            assert silent[1].close_code() == 1013
            assert silent[1].said("error")[0]["message"] == "The server is full."


def test_a_full_server_keeps_a_place_through_a_reload_but_not_after_quitting():
    with Server("--max-players", 1, command=with_limits(HELD_SECONDS=1000)) as server:
        with server.join("mine") as before:
            before.wait(READY)
        eventually(lambda: "0 playing, 1 held" in server.log)
        assert [Client(server.dial(seat)).close_code() for seat in ("", "yours")] == [1013, 1013]
        after = server.join("mine").wait(READY)
        again = server.join("mine").wait(READY)  # The old connection is not known to be dead.
        assert after.close_code() == 4001
        assert again.type("\x03").close_code() == 1000
        with server.join("yours") as other:
            other.wait(READY)


def test_a_held_place_is_given_up_in_the_end():
    with Server("--max-players", 1, command=with_limits(HELD_SECONDS=0.1)) as server:
        server.join("mine").wait(READY).socket.close()

        def gets_in():
            with contextlib.suppress(ConnectionClosed), server.join("yours") as other:
                return other.wait(READY)

        assert eventually(gets_in)


def test_one_address_cannot_hold_every_place():
    command = with_limits(HELD_SECONDS=1000, HELD_PER_ADDRESS=2)
    with Server("--max-players", 3, "--trust-proxy", "127.0.0.1", command=command) as server:
        greedy = [server.join(seat, "192.0.2.1").wait(READY) for seat in "abc"]
        for left, client in zip((2, 1, 0), greedy, strict=True):
            client.socket.close()
            eventually(lambda left=left: f"closed; {left} playing" in server.log)
        with server.join("", "192.0.2.2") as other:
            other.wait(READY)
            assert Client(server.dial("a", "192.0.2.1")).close_code() == 1013
            server.join("c", "192.0.2.1").wait(READY).socket.close()


def searching(server):
    """Return the fork server's children that are in no session of their own."""
    found = []
    for pid in server.players:
        with contextlib.suppress(ProcessLookupError):
            found += [pid] * (os.getsid(pid) == os.getsid(server.process.pid))
    return found


def stopped_coach(server):
    [coach] = eventually(lambda: [pid for pid in searching(server) if state(pid) == "T"])
    return coach


def test_searches_share_a_pool_and_those_who_wait_are_told():
    limits = "from wordglass.hosts.server import limits\nlimits.COACH_QUEUE = 2"
    command = in_the_fork_server(STOPPING, limits)
    with Server("--coaches", 1, command=command) as server, contextlib.ExitStack() as stack:
        one, two, three, four = (
            stack.enter_context(server.join(code=ALLOW)).wait(READY) for _ in range(4)
        )
        one.type("alloy\rallow\r").wait("review").type("r").wait("Thinking")
        coach = stopped_coach(server)
        assert os.getpriority(os.PRIO_PROCESS, coach) == 19
        two.type("alloy\rallow\r").wait("review").type("r").wait("coach (1 ahead)")
        three.type("alloy\r////").wait("coach (2 ahead)")
        four.type("alloy\r////").wait("The coach is busy")
        three.type("ab").wait(lambda: three.board == ["ALLOY", "AB"])
        assert searching(server) == [coach]

        two.socket.close()
        three.wait("coach (1 ahead)")
        os.kill(coach, signal.SIGCONT)
        one.wait("turning point")
        three.wait("Thinking")
        eventually(lambda: coach not in server.players)
        os.kill(stopped_coach(server), signal.SIGKILL)
        three.wait("Try again")


def test_a_search_ends_when_its_player_moves_on():
    forever = STOPPING.replace("os.kill(os.getpid(), signal.SIGSTOP)", "signal.pause()")
    with Server(command=in_the_fork_server(forever)) as server, server.join(code=ALLOW) as client:
        client.wait(READY).type("////").wait("Thinking")
        eventually(lambda: searching(server))
        client.type("crane\r")
        eventually(lambda: not searching(server))


def test_addresses_take_turns_and_the_greediest_is_turned_away():
    async def served(addresses):
        queue, order, gate = FairQueue(1, 4), [], asyncio.Event()

        async def wait(name):
            with contextlib.suppress(QueueFull):
                async with queue.turn(name[0], lambda ahead: None):
                    order.append(name)
                    await gate.wait()

        tasks = [asyncio.create_task(wait(address)) for address in addresses]
        await asyncio.sleep(0)
        gate.set()
        await asyncio.gather(*tasks)
        return order

    asking = ["a1", "a2", "a3", "a4", "a5", "a6", "b1", "c1"]
    with ThreadPoolExecutor() as pool:  # Playwright may have a loop running on this thread.
        assert pool.submit(asyncio.run, served(asking)).result() == ["a1", "a2", "b1", "c1", "a3"]


def test_a_subscribers_addresses_take_turns_as_one():
    addresses = ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:192.0.2.1", "192.0.2.2")
    subscribers = [subscriber_of(visitor_at(address, [], [])) for address in addresses]
    assert subscribers == [*["2001:db8::/64"] * 2, "2001:db8:0:1::/64", "192.0.2.1", "192.0.2.2"]
