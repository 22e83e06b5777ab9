"""Harmless Python that tries each way out of the scorer's sandbox, towards the test's own SITE."""

import base64
import contextlib
import zlib

from browsing import QuietHandler, static_host

PROBE = """import js

def sent():
    request = js.XMLHttpRequest.new()
    request.open("GET", "SITE/probe-request", False)
    request.send()

ways = {
    "games": lambda: js.localStorage.length,
    "cache": lambda: js.caches.keys,
    "database": lambda: js.indexedDB.open("probe"),
    "page": lambda: js.parent.document,
    "request": sent,
}
reached = []
for name, way in ways.items():
    try:
        way()
        reached.append(name)
    except Exception:
        pass
js.fetch("SITE/probe-fetch").catch(lambda error: None)
for stream in (js.WebSocket, js.EventSource):
    try:
        stream.new("SITE/probe-stream")
    except Exception:
        pass
script = "import('SITE/probe-script').catch(() => {}); fetch('SITE/probe-inner').catch(() => {})"
js.Worker.new("data:text/javascript," + script)
raise ValueError(f"origin {js.origin}, reached {reached}")
"""
REACHED = "origin null, reached []"


def link_to(source):
    return "scorer.html#code1=" + base64.urlsafe_b64encode(zlib.compress(source.encode())).decode()


@contextlib.contextmanager
def probed_host(folder):
    """Serve a site. Yield its address, the link of the probe, and the paths that are asked for."""
    asked = []

    class Counting(QuietHandler):
        def log_request(self, *_):
            asked.append(self.path)

    with static_host(folder, Counting) as url:
        yield url, url + link_to(PROBE.replace("SITE/", url)), asked
