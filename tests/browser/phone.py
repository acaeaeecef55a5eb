"""Chromium at phone size, driven by taps."""

import os
import shutil
import time

from playwright.sync_api import expect

# On 127.0.0.1 a browser offers what it denies to a laptop on the home network, so the tests use a made-up name.
HOST = "cards.test"
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
DOUBLE_TAP = 0.35
NAMES = ["Ann", "Ben", "Cy", "Di"]


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


class Phone:
    def __init__(self, browser, port, width=360, height=740, **settings):
        self.context = browser.new_context(
            base_url=f"http://{HOST}:{port}",
            viewport={"width": width, "height": height},
            **{"is_mobile": True, "has_touch": True, "reduced_motion": "reduce"} | settings,
        )
        self.context.set_default_timeout(15_000)
        self.page = self.context.new_page()
        self.taps = 0
        self.faults = []
        self._last_tap = (0, 0, 0)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda said: "Content Security Policy" in said.text and self.faults.append(said.text))

    def tap(self, target):
        """Never so soon in one spot that it would be a double tap."""
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        when, last_x, last_y = self._last_tap
        if abs(x - last_x) < 30 and abs(y - last_y) < 30:
            time.sleep(max(0, when + DOUBLE_TAP - time.monotonic()))
        target.tap()
        self._last_tap = (time.monotonic(), x, y)
        self.taps += 1

    def button(self, name, exact=True):
        return self.page.get_by_role("button", name=name, exact=exact)

    def link(self, name, exact=False):
        return self.page.get_by_role("link", name=name, exact=exact)

    def go(self, target):
        """Tap something that opens another page."""
        with self.page.expect_navigation():
            self.tap(target)

    def save(self, target):
        """Tap something that makes an entry, and wait until the page shows it."""
        before = self.page.locator("#app").get_attribute("data-stamp")
        self.tap(target)
        expect(self.page.locator("#app")).not_to_have_attribute("data-stamp", before, timeout=15_000)
        self.page.wait_for_load_state()

    def chip(self, group, value):
        self.tap(self.page.get_by_role("radiogroup", name=group).get_by_role("radio", name=str(value), exact=True))

    def pick(self, cards):
        for card in cards.split():
            self.tap(self.page.locator(f'.grid [data-card="{card}"]'))

    def start(self, game, names=NAMES, first="0", **house):
        """The first player deals, unless told otherwise. Returns the table's path."""
        self.page.goto(f"/new/{game}")
        for seat, name in enumerate(names, 1):
            self.page.get_by_label(f"Player {seat}", exact=True).fill(name)
        self.page.locator("[name=first]").select_option("listed" if game == "president" else first)
        if house:
            self.page.get_by_text("House rules", exact=False).first.tap()
        for option, value in house.items():
            field = self.page.locator(f"[name=house-{option}]")
            field.set_checked(value) if isinstance(value, bool) else field.select_option(str(value))
        self.go(self.button("Start the game"))
        return self.page.locator("#app").get_attribute("data-table")
