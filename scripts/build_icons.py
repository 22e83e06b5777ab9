#!/usr/bin/env python3
"""Draw the home-screen icons in web/icons from web/icon.svg, with Chromium."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

WEB = Path(__file__).resolve().parent.parent / "web"
# Each icon's side in pixels, then the drawing's size and the corners' radius as percentages of it.
# A phone cuts the last two to its own shape, and may show only a circle of 80% of a maskable one.
ICONS = {
    "icon-192.png": (192, 84, 22),
    "icon-512.png": (512, 84, 22),
    "maskable-512.png": (512, 68, 0),
    "apple-touch-icon.png": (180, 80, 0),
}
PAGE = """<body style="margin: 0">
<div style="height: 100vh; display: grid; place-items: center; background: #12151b;
            border-radius: {radius}%">
<div style="width: {size}%; display: grid">{drawing}</div></div>"""


def main() -> None:
    drawing = (WEB / "icon.svg").read_text()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (side, size, radius) in ICONS.items():
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(PAGE.format(drawing=drawing, size=size, radius=radius))
            page.screenshot(path=WEB / "icons" / name, omit_background=True)


if __name__ == "__main__":
    main()
