"""What the benchmarks of pages share: a site on loopback, and a browser."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from wordglass.site.preview import preview_server


@contextmanager
def browsing(files: dict[str, bytes]) -> Iterator[tuple[Browser, str]]:
    """Serve a site's files, and yield Chromium and the site's address."""
    with preview_server(files, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser, f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
