"""The PTY server's page, in real Chromium, alone and behind nginx."""

import datetime
import json
import os
import re
import shutil

import pytest
from browsing import CLIPBOARD, ready, reloaded, shows, stored_games, until, violations
from playwright.sync_api import expect
from serving import Server, with_limits
from websockets.sync.client import connect

from benchmarks.history import FILL_STORAGE, stored_history
from harness.processes import ROOT, eventually
from harness.server import Listener, free_port

ALLOW = "#A4J2BKZYW5EMAVMZ"


def nginx(folder, replicas):
    """Run the shipped configuration, with only its ports changed."""
    program = shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin")
    if program is None:
        pytest.skip("nginx is not installed")
    port = free_port()
    site = (
        (ROOT / "deploy/nginx.conf").read_text().replace("listen 8080", f"listen 127.0.0.1:{port}")
    )
    for shipped, replica in zip((8361, 8362), replicas, strict=True):
        site = site.replace(f":{shipped} ", f":{replica.port} ")
    paths = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    main = "daemon off; master_process off; pid pid; events {}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {paths}\n{site} }}")
    return Listener([program, "-p", folder, "-c", "nginx.conf", "-e", "log"], port)


def test_a_whole_game_through_a_reload_and_a_killed_server(visitor, words):
    guest = visitor(timezone_id="Pacific/Kiritimati", permissions=CLIPBOARD)
    guest.context.clock.set_fixed_time(datetime.datetime.fromisoformat("2026-01-01T10:30Z"))
    with Server() as server:
        page = guest.open(server.url)
        shows(page, "No. 2")
        page.keyboard.type("aahed\n")
        shows(page, "Guess 2 of 6")
        shows(reloaded(page), "Guess 2 of 6")
        page.keyboard.type("aalii\n")
        shows(page, "Guess 3 of 6")
    expect(page.locator("#status")).to_have_text("Reconnecting…")
    with Server(port=server.port):
        page.wait_for_selector("body[data-ready]")
        page.keyboard.type(words.schedule[1] + "\n")
        shows(page, "in 3 of 6")
        page.click("#copy")
        expect(page.locator("#status")).to_contain_text("Copied")
        shared = page.evaluate("navigator.clipboard.readText()").split("\n")
        assert shared[0] == "wordglass 2 3/6"
        assert shared[-1] == server.url
        assert len(stored_games(page)) == 1
        assert violations(page) == []
        page.close()
    guest.forgive("WebSocket connection")


def test_a_full_server_says_so_and_lets_the_visitor_in_later(visitor):
    with Server("--max-players", 1) as server:
        first = visitor().open(server.url)
        page = visitor().context.new_page()
        page.goto(server.url)
        expect(page.locator("#status")).to_contain_text("The server is full")
        expect(page.locator("h1")).to_have_css("opacity", "1")
        shows(reloaded(first), "Guess 1 of 6")
        first.keyboard.press("Control+C")
        shows(page, "Guess 1 of 6")
        first.close()
        page.close()


def test_a_long_history_stays_in_the_browser_until_it_is_needed(visitor, words):
    guest, sent = visitor(), []
    guest.context.clock.set_fixed_time(datetime.datetime.fromisoformat("2031-01-01T12:00Z"))
    stored = {k: v for k, v in stored_history(1900).items() if k.split()[3] < "2031-01-01"}
    with Server() as server:
        page = guest.open(server.url)
        page.evaluate(FILL_STORAGE, stored)
        page.on("websocket", lambda websocket: websocket.on("framesent", sent.append))
        shows(reloaded(page), "No. 1827")
        assert len(json.loads(sent[0])["storage"]) == 1
        page.keyboard.type(words.schedule[1826 % len(words.schedule)] + "\n")
        shows(page, re.compile(rf"{len(stored) + 1}\s+\d+%"))
        assert max(map(len, sent)) < 65_536 < sum(map(len, sent)) < len(json.dumps(stored)) / 4
        page.close()


def test_the_hello_is_small_whatever_the_browser_holds(visitor):
    guest, sent = visitor(), []
    with Server() as server:
        page = guest.open(server.url)
        page.keyboard.type("aahed\n")
        shows(page, "Guess 2 of 6")
        [(key, text)] = stored_games(page).items()
        page.evaluate("([key, text]) => localStorage[key] = text", [key, text + " " * 50_000])
        clutter = {f"damaged {number} game": "я" * 1000 for number in range(100)}
        clutter |= {name: game + " " * 2000 for name, game in stored_history(50).items()}
        clutter |= {"setting theme": "x" * 70_000, key.split("/")[-1] + "0": "x" * 70_000}
        page.evaluate(FILL_STORAGE, clutter)
        before = page.evaluate("({ ...localStorage })")
        page.on("websocket", lambda socket: socket.on("framesent", sent.append))
        page.goto(f"{server.url}?again#{'A' * 70_000}")
        shows(ready(page), "Guess 2 of 6")
        assert len(sent[0].encode()) < 20_000
        assert page.evaluate("({ ...localStorage })") == before
        page.close()


@pytest.mark.parametrize("size", [0, 4_000_000])
def test_a_tab_of_an_earlier_release_is_told_to_reload(visitor, size):
    # Earlier pages treat each close code as this one does, so only the hello need be theirs.
    earlier_hello = f"""
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function () {{
          const records = ["x".repeat({size})];
          send.call(this, JSON.stringify({{ type: "hello", cols: 80, rows: 24, records }}));
        }};"""
    guest = visitor(script=earlier_hello)
    with Server() as server:
        page = guest.context.new_page()
        page.goto(server.url)
        expect(page.locator("#status")).to_contain_text("Reload it")
        page.close()


def test_a_slow_upload_of_past_games_is_not_taken_for_a_dead_connection(visitor):
    guest, sent = visitor(), []
    guest.context.clock.install(time=datetime.datetime.fromisoformat("2031-01-01T12:00Z"))
    with Server(command=with_limits(LOOKUP_BURST=50_000, LOOKUP_BYTES_PER_SECOND=1)) as server:
        page = guest.open(server.url)
        page.evaluate(FILL_STORAGE, stored_history(1900))
        page.on("websocket", lambda websocket: websocket.on("framesent", sent.append))
        page.goto(server.url + "?again" + ALLOW)
        ready(page).keyboard.type("allow\ns")
        until(page, lambda: sum(map(len, sent)) > 100_000)
        page.clock.run_for(30_000)
        expect(page.locator("#status")).to_contain_text("Sending your past games")
        assert sum('"hello"' in str(frame) for frame in sent) == 1
        page.clock.run_for(300_000)
        until(page, lambda: sum('"hello"' in str(frame) for frame in sent) > 1)
        page.close()


def test_two_tabs_converge_and_damage_is_kept_aside(visitor):
    guest = visitor()
    with Server() as server:
        one, two = guest.open(server.url), guest.open(server.url)
        one.keyboard.type("aahed\n")
        shows(two, "Guess 2 of 6")
        two.close()
        one.evaluate("for (const key of Object.keys(localStorage)) localStorage[key] = '{oops'")
        shows(reloaded(one), "kept aside")
        [(name, text)] = one.evaluate("Object.entries(localStorage)")
        assert name.startswith("wordglass/2/damaged ")
        assert text == "{oops"
        one.close()


def test_two_replicas_behind_nginx_with_one_killed_mid_game(visitor, tmp_path):
    guest = visitor()
    trusting = ("--trust-proxy", "127.0.0.1")
    with Server(*trusting) as one, Server(*trusting) as two, nginx(tmp_path, (one, two)) as proxy:
        page = guest.open(proxy.url + "wordglass" + ALLOW)
        page.keyboard.type("lolly\n")
        shows(page, "Guess 2 of 6")
        serving, spare = (one, two) if one.players else (two, one)
        serving.process.kill()
        until(page, lambda: spare.players)
        page.wait_for_selector("body[data-ready]")
        page.keyboard.type("allow\n")
        shows(page, "You found ALLOW in 2 of 6.")
        page.close()
        url, visiting = f"ws{proxy.url[4:]}wordglass/ws", ("127.0.0.9", 0)
        connect(url, proxy=None, source_address=visiting, legacy=True).close()
        eventually(lambda: " 127.0.0.9 " in spare.log, failure=lambda: spare.log)
    guest.forgive("WebSocket connection")
