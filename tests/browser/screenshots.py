"""Takes the README's screenshots: python -m tests.browser.screenshots"""

from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.browser.phone import FLAGS, NAMES, Phone, find_chromium
from tests.servers import ROOT, Server

ROUNDS = [((3, 1, 0, 2), (3, 1, 1, 2)), ((1, 2, 1, 0), (2, 2, 1, 1)), ((0, 2, 1, 1), (0, 3, 1, 1))]


def take(phone):
    def shoot(name):
        phone.page.screenshot(path=ROOT / "docs" / "screenshots" / f"{name}.png")

    table = phone.start("oh-hell")
    for number, (bids, tricks) in enumerate(ROUNDS, 1):
        for name, bid in zip(NAMES, bids, strict=True):
            phone.chip(f"{name}'s bid", bid)
        phone.save(phone.button("Save the bids"))
        phone.save(phone.button("hearts"))
        for name, took in zip(NAMES[:-1], tricks, strict=False):
            phone.chip(f"{name}'s tricks", took)
        if number == len(ROUNDS):
            shoot("oh-hell")
        phone.save(phone.button("Save the tricks"))
    phone.page.goto(f"{table}/more")
    phone.save(phone.button("End the game now"))
    shoot("winner")

    phone.page.goto("/referee/three-thirteen/hand")
    phone.pick("7H 8H JK 4C 4D 4S QS KS AS")
    expect(phone.page.locator(".verdict")).to_contain_text("The ace is low")
    phone.page.locator("#why").evaluate("why => why.scrollIntoView({block: 'end'})")
    shoot("hand")

    phone.start("three-thirteen", NAMES[:3])
    phone.enter({"type": "hands", "out": "Ann", "hands": {"Ben": 9, "Cy": 14}})
    phone.page.goto(f"/preferences?back={phone.table}")
    phone.field("Español").check()
    phone.field("Large text").check()
    phone.go(phone.button("Save"))
    shoot("large-spanish")


if __name__ == "__main__":
    with TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        take(Phone(browser, server.port, device_scale_factor=1.5))
