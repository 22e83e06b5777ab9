"""`wordglass serve`, over real sockets."""

import contextlib
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

import pytest
from serving import HELLO, Client, Server, in_the_fork_server
from support import FIXTURES, WORDGLASS, hooked, run
from websockets.exceptions import ConnectionClosed, InvalidStatus

from benchmarks.history import stored_history
from harness.processes import PATIENCE, ROOT, children, eventually, state
from wordglass.core.records.format import read_record
from wordglass.core.records.keyvalue import name_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they read /proc")
ALLOW = "A4J2BKZYW5EMAVMZ"
READY = "Guess 1 of 6"


@pytest.fixture(scope="module")
def server():
    with Server("--allow-origin", "https://Friend.example:443/x", SECRET="hunter2") as server:
        yield server


def get(url):
    return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=PATIENCE)


@pytest.mark.slow
def test_http(server):
    eventually(lambda: f"Serving on {server.url}\n" in server.log)
    assert get(server.url + "healthz").status == 200
    assert (
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval';"
        in get(server.url).headers["Content-Security-Policy"]
    )
    with pytest.raises(urllib.error.HTTPError, match="404"):
        get(server.url + "../pyproject.toml")
    taken = run("serve", "--port", server.port)
    assert taken.returncode == 1
    assert "Cannot listen" in taken.stderr


@pytest.mark.parametrize(
    ("line", "status", "body"),
    [
        ("GET /healthz HTTP/1.0", 200, b"ok\n"),
        ("HEAD /healthz HTTP/1.1", 200, b""),
        ("OPTIONS /healthz HTTP/1.0", 200, b"ok\n"),
        ("HEAD / HTTP/1.1", 200, b""),
        ("POST / HTTP/1.1", 405, b"Use GET.\n"),
    ],
)
def test_health_checks_as_balancers_make_them(server, line, status, body):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as balancer:
        balancer.sendall(f"{line}\r\n\r\n".encode())
        head, _, rest = balancer.makefile("rb").read().partition(b"\r\n\r\n")
    assert int(head.split()[1]) == status
    assert rest == body


def test_an_old_websockets_is_refused():
    claim = "import importlib.metadata\nimportlib.metadata.version = lambda _: '16.1'"
    done = run("serve", command=hooked(claim))
    assert done.returncode == 1
    assert "'.[serve]'" in done.stderr


@pytest.mark.parametrize(
    ("proxies", "forwarded_for", "logged"),
    [
        ([], "203.0.113.7", "127.0.0.1"),
        (["127.0.0.1"], "198.51.100.1, 203.0.113.7", "203.0.113.7"),
        (["127.0.0.1", "192.0.2.0/24"], "2001:db8::1%a b, 192.0.2.9", "2001:db8::1"),
        (["127.0.0.0/8"], "203.0.113.7, unknown", "127.0.0.1"),
        (["127.0.0.1", "192.0.2.0/24"], "203.0.113.7:5678, 192.0.2.9:443", "203.0.113.7"),
        (["127.0.0.1"], "[2001:db8::1]:5678", "2001:db8::1"),
        (["127.0.0.1"], "[2001:db8::1]", "2001:db8::1"),
        (["127.0.0.1"], "::ffff:203.0.113.7:5678", "203.0.113.7"),
    ],
)
@pytest.mark.slow
def test_only_a_named_proxy_is_believed(proxies, forwarded_for, logged):
    with Server(*(f"--trust-proxy={proxy}" for proxy in proxies)) as server:
        server.dial(forwarded_for=forwarded_for).close()
        assert eventually(lambda: re.findall(r"Z (\S+) \S+s 1000", server.log)) == [logged]


def test_a_stray_module_beside_the_package_shadows_nothing(tmp_path):
    shutil.copytree(ROOT / "wordglass", tmp_path / "wordglass")
    (tmp_path / "web").symlink_to(ROOT / "web")
    (tmp_path / "heapq.py").write_text("raise SystemExit('as an old backport might')")
    launch = f"import sys; sys.path += [{str(tmp_path)!r}]; import wordglass.__main__"
    command = [sys.executable, "-I", "-c", launch]
    with Server(command=command) as server, server.join() as client:
        client.wait(READY)


def test_a_player_stays_until_its_last_words_have_been_read():
    heard = """import asyncio, sys
from wordglass.hosts.server.gateway.visit import Visit
async def stall(_, text):
    print("heard", text, file=sys.stderr, flush=True)
    await asyncio.sleep(1000 * ("bye" in text))
Visit._pass_on = stall"""
    with Server(command=hooked(heard)) as server, server.join() as client:
        client.wait(READY).type("\x03")
        [player] = server.players
        eventually(lambda: "bye" in server.log)
        assert eventually(lambda: state(player).strip("R")) == "S"


def test_a_visitor_who_leaves_while_the_game_starts_is_no_error():
    late = """import os, select, termios
get_modes = termios.tcgetattr
def after_the_hang_up(descriptor):
    os.write(2, b"starting")
    select.select([descriptor], [], [])
    return get_modes(descriptor)
termios.tcgetattr = after_the_hang_up"""
    with Server(command=in_the_fork_server(late)) as server:
        with server.join():
            eventually(lambda: "starting" in server.log)
        eventually(lambda: not server.players)
        assert "error" not in server.log


def test_descriptors_stay_open_until_the_fork_server_has_them():
    with Server() as server, server.join() as first:
        first.wait(READY)
        [fork_server] = children(server.process.pid)

        def far_ends():
            with contextlib.suppress(FileNotFoundError):
                held = map(os.readlink, Path(f"/proc/{server.process.pid}/fd").iterdir())
                return sum(target.startswith("/dev/pts/") for target in held)

        os.kill(fork_server, signal.SIGSTOP)
        try:
            second = server.join()
            eventually(far_ends)
            first.type("ab").wait(lambda: first.board == ["AB"])
            assert far_ends() == 1
        finally:
            os.kill(fork_server, signal.SIGCONT)
        with second:
            second.wait(READY)
            assert far_ends() == 0


def test_origins(server):
    for origin in (None, server.url[:-1], "https://friend.example"):
        with Client(server.dial(origin=origin), {}) as client:
            client.wait(READY)
    for origin in ("https://stranger.example", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            server.dial(origin=origin)


def test_a_record_comes_before_its_frame_and_resumes_the_game(server, words):
    with server.join(date="2026-01-02") as client:
        client.wait("No. 2").type("aahed\r").wait(lambda: client.board == ["AAHED"])
        [message] = client.said("record")
    assert message["record"]["moves"] == [["2026-01-02", "guess", "aahed"]]
    # It is past midnight when the page reconnects.
    storage = {message["name"]: json.dumps(message["record"])}
    with server.join(
        date="2026-01-03", resume="daily 2026-01-02 2026-01-02", storage=storage
    ) as client:
        assert client.wait("Guess 2 of 6").board == ["AAHED"]
        client.type(words.schedule[1] + "\r").wait("100%").type("c")
        client.wait(lambda: client.said("copy"))
        assert client.said("copy")[0]["text"].startswith("wordglass 2 2/6")
        assert client.said("record")[0]["replaces"] == [message["name"]]
        assert client.type("q").close_code() == 1000
    eventually(lambda: "1000 quit" in server.log)
    assert "aahed" not in server.log.lower()


def test_a_hello_that_brings_no_history_needs_no_version(server):
    with Client(server.dial()) as client:
        client.socket.send('{"type": "hello", "cols": 80, "rows": 24}')
        client.wait(READY).type("aahed\r").wait("Guess 2")
        assert not client.said("lookup")


@pytest.mark.parametrize(
    "keys",
    [
        {"records": [], "settings": {}, "balance": None},
        {"storage": {}},
        {"known": []},
        {"protocol": 3},
        {"protocol": 2, "settings": {"theme": "dark"}},
        {"records": ["x" * 100] * 30_000},
    ],
    ids=lambda keys: str(keys)[:30],
)
def test_a_hello_of_another_version_is_told_what_to_send(server, keys):
    with Client(server.dial()) as client:
        with contextlib.suppress(ConnectionClosed):  # It may be refused before it has all gone.
            client.socket.send(json.dumps({"type": "hello", "cols": 80, "rows": 24, **keys}))
        assert client.close_code() == 1008
        [error] = client.messages
        assert set(error) == {"type", "message"}  # The first page sets aside a `record` named here.
        assert '"protocol": 2' in error["message"]


def test_a_hello_may_hold_the_browsers_storage_as_it_stands(server):
    export = json.loads((FIXTURES / "export-2.json").read_text())
    storage = {name_of(read_record(game)): json.dumps(game) for game in export["games"]}
    storage |= {f"setting {name}": choice for name, choice in export["settings"].items()}
    storage["balance"] = json.dumps(export["balance"])
    [todays] = [name for name in storage if " 2026-01-05 daily " in name]
    storage[todays + "\ud800"] = "\ud800"
    with server.join(storage=storage, date="2026-01-05") as client:
        client.wait("kept aside").wait("Q   S   D   F")
        assert client.board == ["CRANE"]
        client.type("sweat\r").wait("104")


def test_only_a_plain_address_reaches_the_share_text(server):
    for address, is_kept in (("https://example.org/w/", True), ("https://\x1b[2J", False)):
        with server.join(code=ALLOW, address=address) as client:
            client.wait(READY).type("allow\rc").wait(lambda: client.said("copy"))
            assert (address in client.said("copy")[0]["text"]) == is_kept


def test_a_draft_returns_only_to_the_turn_that_it_was_typed_in(server):
    for turn, row in ((0, "MOX"), (1, "X")):
        with server.join(draft={"turn": turn, "typed": "mo"}) as client:
            client.wait(READY).type("x")
            client.wait(lambda: any(report["read"] for report in client.said("state")))
            assert client.board == [row]


@pytest.mark.parametrize(
    "draft",
    [
        {"typed": "\x1b[2J\ud800", "screen": "nowhere", "turn": "1"},
        {"screen": "archive", "cursor": -(10**30), "fields": {"date": "0000-00-00"}},
        {"screen": "open-challenge", "cursor": 10**30, "fields": {"code": "\ud800\0", "": []}},
    ],
)
def test_a_junk_draft_stops_no_game(server, draft):
    with server.join(code=ALLOW, draft=draft) as client:
        client.wait(lambda: client.said("state"))
        if client.said("state")[0]["draft"]["screen"]:
            client.type("\x1b[27u")
        client.type("allow\r").wait("in 1 of 6")


def test_sizes_are_clamped_and_resizes_forwarded(server):
    with server.join(cols=10**9, rows=-1, code="oops") as client:
        client.wait("too small").socket.send(json.dumps({"type": "resize", "cols": 80, "rows": 24}))
        client.wait("mistyped")


@pytest.mark.parametrize(
    "frames",
    [
        [b"keys before a hello"],
        ["not JSON"],
        ["[" * 60_000],
        [json.dumps(HELLO | {"cols": "80"})],
        [json.dumps(HELLO | {"date": "today"})],
        [json.dumps(HELLO | {"draft": "crane"})],
        [json.dumps(HELLO | {"storage": {"balance": 7}})],
        [json.dumps(HELLO | {"known": [7]})],
        [json.dumps(HELLO), '{"type": "exec"}'],
        [json.dumps(HELLO), "[]"],
    ],
    ids=lambda frames: str(frames)[-30:],
)
def test_a_malformed_frame_closes_that_connection_only(server, frames):
    with server.join() as bystander, server.dial() as peer:
        for frame in frames:
            peer.send(frame)
        assert Client(peer).close_code() == 1008
        bystander.wait(READY).type("ab").wait(lambda: bystander.board == ["AB"])


def test_a_player_reaches_the_game_and_nothing_else():
    with Server(SECRET="hunter2") as server, server.join() as one, server.join() as two:
        one.type("\x1a\x1c\x13\0ab").wait(lambda: one.board == ["AB"])  # Ctrl-Z, -\, -S and -@
        two.wait(READY)
        terminals = []
        for pid in server.players:
            links = Path(f"/proc/{pid}/fd").iterdir()
            held = [os.readlink(link) for link in links if link.name != "2"]
            [terminal] = {target for target in held if not target.startswith("pipe:")}
            terminals.append(terminal)
            assert b"hunter2" not in Path(f"/proc/{pid}/environ").read_bytes()
        assert len(set(terminals)) == 2


def test_a_flood_from_a_client_that_never_reads_delays_nobody(server):
    with server.dial(max_queue=1) as hog, server.join() as client:
        hog.send(json.dumps({"type": "hello", "cols": 300, "rows": 120}))
        for _ in range(4):
            hog.send(b"\x1b[200~" + b"crane\n" * 10_000 + b"\x1b[201~")
            hog.send(b"\x0c" * 500)
        client.wait(READY).type("ab").wait(lambda: client.board == ["AB"])


def test_games_outlive_the_fork_server_and_new_ones_start():
    with Server() as server, server.join() as old:
        old.wait(READY)
        [fork_server] = children(server.process.pid)
        os.kill(fork_server, signal.SIGKILL)
        eventually(lambda: not children(server.process.pid))
        with server.join() as new:
            new.wait(READY)
        old.type("ab").wait(lambda: old.board == ["AB"])


def test_a_crash_touches_one_player():
    with Server() as server, server.join() as client:
        client.wait(READY)
        os.kill(server.players[0], signal.SIGKILL)
        assert client.close_code() == 1011


@pytest.mark.parametrize(
    ("number", "status", "code"), [(signal.SIGTERM, 0, 1012), (signal.SIGKILL, -9, None)]
)
def test_no_process_outlives_the_server(number, status, code):
    with Server() as server, server.join() as client:
        client.wait(READY)
        family = children(server.process.pid) + server.players
        server.process.send_signal(number)
        assert client.close_code() == code
        assert server.process.wait(PATIENCE) == status
        assert len(family) == 2
        eventually(lambda: {state(pid) for pid in family} == {"Z"})


def test_as_pid_1_it_reaps_orphans():
    wrapper = ["unshare", "--pid", "--fork", "--kill-child"]
    if subprocess.run([*wrapper, "true"], capture_output=True, timeout=PATIENCE).returncode:
        pytest.skip("this user may not make a PID namespace")
    with Server(command=[*wrapper, *WORDGLASS]) as server:
        [init] = children(server.process.pid)
        with server.join() as client:
            client.wait(READY)
            [fork_server] = children(init)
            [player] = children(fork_server)
            os.kill(fork_server, signal.SIGKILL)
            eventually(lambda: children(init) == [player])
        eventually(lambda: children(init) == [])


def test_a_player_loads_no_library_that_the_fork_server_could_share():
    def libraries(pid):
        fields = Path(f"/proc/{pid}/maps").read_text().split()
        return {field for field in fields if field.endswith(".so")}

    storage = stored_history(3)
    with Server() as server, server.join(resume="practice", storage=storage) as client:
        client.wait(READY)
        [fork_server], [player] = children(server.process.pid), server.players
        assert libraries(player) == libraries(fork_server)


def test_the_fork_server_imports_nothing_of_asyncio():
    program = "import sys, wordglass.hosts.server.player.fork_server; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-S", "-c", program], cwd=ROOT, text=True)
    assert "asyncio" not in modules.split()
