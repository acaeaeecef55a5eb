"""Every kind of page, with the most players and the longest name. SCREENSHOTS names a folder for pictures of them."""

import io
import os
from itertools import islice
from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect
from pypdf import PdfReader

from companion.games.registry import GAMES
from tests.browser.legibility import DOUBLED, LARGE, UNFOLD, USUAL, hard_to_read
from tests.browser.phone import CROWD, LONG_NAME
from tests.random_games import play_out, tables

AXE = """async (only) => {
  const { violations } = await axe.run({ resultTypes: ["violations"], ...(only && { runOnly: [only] }) });
  return violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
# A link in the score sheet is stretched over its row or cell, and a checkbox is tapped by its label.
SMALL = """() => [...document.querySelectorAll("a, button, summary, select, input")]
  .filter((node) => node.checkVisibility({ visibilityProperty: true }) && !node.closest(".fanned"))
  .map((node) => node.closest(".switch, .sheet th") ?? node)
  .filter((node) => Math.min(node.offsetWidth, node.offsetHeight) < 44)
  .map((node) => `${node.offsetWidth}x${node.offsetHeight}: ${node.outerHTML.slice(0, 120)}`).slice(0, 2)"""
PLAIN = {"follow": 0, "shares": 0, "upsets": 0}


def crowd(game, most=10):
    names = CROWD[: min(most, GAMES[game].most)]
    return names, {"start_cards": 51 // len(names)} if game == "oh-hell" else None


@pytest.fixture
def phone(new_phone):
    return new_phone(width=320, height=640)


@pytest.fixture
def inspect(phone, new_phone):
    german = new_phone(locale="de")  # it has the longest words, but the walks tap by English ones
    faults = []

    def inspect(name, path=None, on=phone):
        page = on.page
        if path:
            page.goto(path)
        page.evaluate(UNFOLD)
        page.evaluate(AXE_SCRIPT)
        found = page.evaluate(SMALL)
        if (width := page.evaluate("document.documentElement.scrollWidth")) > page.viewport_size["width"]:
            found.append(f"{width} px wide")
        for scheme, only in (("dark", "color-contrast"), ("light", None)):
            page.emulate_media(color_scheme=scheme)
            found += [f"{scheme} {fault}" for fault in page.evaluate(AXE, only)]
            if folder := os.environ.get("SCREENSHOTS"):
                page.screenshot(path=Path(folder, f"{scheme}-{name}.png"), full_page=True)
        faults.extend(f"{name}: {fault}" for fault in found)
        faults.extend(hard_to_read(page, name, [(320, USUAL), (320, DOUBLED)]))
        if on.find("#app[data-fetched]").count():  # the answer to a form has no address to open
            german.context.clear_cookies()
            german.context.add_cookies(on.context.cookies())
            german.page.goto(page.url)
            faults.extend(hard_to_read(german.page, f"de-{name}", [(320, USUAL), (360, LARGE)]))

    inspect.faults = faults
    return inspect


@pytest.mark.parametrize("game", GAMES)
def test_a_games_own_pages(phone, inspect, game):
    *_, last_round, _ = tables(game, 1, *crowd(game), **PLAIN)
    phone.load(last_round)
    inspect(f"{game}-table")
    if game in ("go-fish", "go-fishing"):
        phone.tap(phone.find(".ending > summary"))
        inspect(f"{game}-count")
    if GAMES[game].play:
        opening = islice(tables(game, 2, *crowd(game), follow=1, moves=999, shares=0, upsets=0), 13)
        phone.load([table for table in opening if table.state.played and not table.state.finished][-1])
        inspect(f"{game}-following")
    assert not inspect.faults, "\n".join(inspect.faults)


def test_the_pages_of_a_table(phone, inspect):
    table = phone.load(play_out("three-thirteen", 1, CROWD[:8], **PLAIN))
    inspect("winner")
    for page in ("sheet", "rounds/3", "log", "share", "print", "rules", "screen", "evening"):
        inspect(page.partition("/")[0], f"{table}/{page}")
    phone.go(phone.link(LONG_NAME))
    inspect("player")
    phone.page.goto(table)
    phone.enter({"type": "undo"})
    inspect("more", f"{table}/more")
    for name, path in {"home": "/", "history": "/history", "group": "/group", "setup": "/new/go-fish"}.items():
        inspect(name, path)
    assert not inspect.faults, "\n".join(inspect.faults)


def test_the_pages_of_past_results_and_standings(phone, inspect):
    def upload(text):
        phone.page.goto("/past")
        file = {"name": f"{LONG_NAME}.csv".replace(" ", "_"), "mimeType": "text/csv", "buffer": text.encode()}
        phone.find("[type=file]").set_input_files(file)
        phone.go(phone.button("Read it"))

    scores = ",".join(str(12_345 * seat - 20_000) for seat in range(len(CROWD)))
    rows = [f"3/4/2024,{LONG_NAME},{scores}", f"5/4/2024,Hearts,{scores}", f"Total,,{scores}"]
    upload("\n".join([f"Date,Game,{','.join(CROWD)}", *rows]))
    inspect("past-question")
    phone.go(phone.button("3 April 2024"))
    phone.field(f"{LONG_NAME}: Who wins?").select_option("lowest")
    phone.go(phone.button("Show who won"))
    inspect("past-review")
    phone.go(phone.button("Add 2 games"))
    phone.sees("2 games are added.")
    inspect("past")
    phone.go(phone.link("2 games"))
    inspect("past-import")
    phone.page.goto("/past/new")
    phone.find("[name=game]").select_option("pad")
    phone.find("[name=teams]").check()
    inspect("past-typing")
    inspect("past-history", "/history")
    phone.go(phone.link("The evening").first)
    phone.go(phone.link("Choose its games"))
    inspect("evening-games")

    inspect("standings", "/standings?year=2024")
    phone.field("The event's name").fill(LONG_NAME)
    phone.go(phone.button("Make the event"))
    inspect("event-games")
    for box in phone.find("[name=game]").all():
        box.check()
    phone.go(phone.button("Put in the ticked games"))
    inspect("event")
    phone.go(phone.link("Print or share"))
    inspect("standings-share")
    phone.go(phone.link("Print page"))
    inspect("standings-print")
    assert not inspect.faults, "\n".join(inspect.faults)


def test_the_pages_without_a_table(inspect):
    pages = {
        "no-group": "/group",
        "rules-index": "/rules",
        "preferences": "/preferences",
        "wrong-code": "/join?code=nope",
        "error": "/nowhere",
        "verdict-hand": "/referee/three-thirteen/hand?cards=QH+KH+AH+JK+5S+5D+9C+9D+2C+3C+4C+10S+10D",
        "verdict-melds": "/referee/three-thirteen/melds?melds=QH+KH+AH&melds=5S+5D+JK",
        "verdict-play": "/referee/oh-hell/play?led=H&card=2C&hand=2C+9H",
        "verdict-place": "/referee/trash/place?card=4&filled=2",
        "verdict-out": "/referee/go-fishing/out?male=2&female=2&baby=1&hand=9+9+9+9+K",
    }
    for name, path in pages.items():
        inspect(name, path)
    assert not inspect.faults, "\n".join(inspect.faults)


def test_the_pages_of_several_phones(phone, new_phone, inspect):
    names = CROWD[:7]
    table = phone.start("oh-hell", names)
    code, guest = phone.code(), new_phone(width=320, height=640)
    inspect("seat", f"/j/{code}", guest)
    guest.join(code, LONG_NAME)
    new_phone().join(code, LONG_NAME)
    inspect("phones", f"{table}/phones")
    inspect("sealed", table)
    guest.context.set_offline(True)
    guest.tap(guest.button(f"{LONG_NAME} bids 2"))
    guest.sees("Waiting to save", "#waiting")
    inspect("waiting", on=guest)
    phone.enter({"type": "bids", "bids": dict.fromkeys(names, 1)})
    guest.context.set_offline(False)
    guest.sees("The table moved on", "#tray")
    inspect("conflict", on=guest)
    table = phone.start("three-thirteen", CROWD[:8])
    phone.enter({"type": "hand", "player": LONG_NAME, "hand": 12})
    phone.tap(phone.field("Di's cards"))
    phone.pick("KS 10D")
    inspect("hands")
    assert not inspect.faults, "\n".join(inspect.faults)


def test_the_big_screen_fits_a_tv(new_phone):
    tv = new_phone(width=1280, height=720, is_mobile=False)
    overflow = {}
    for game in GAMES:
        *_, last_round, _ = tables(game, 1, *crowd(game), **PLAIN)
        tv.page.goto(f"{tv.load(last_round)}/screen")
        overflow[game] = tv.page.evaluate("document.documentElement.scrollHeight - innerHeight")
        if folder := os.environ.get("SCREENSHOTS"):
            tv.page.screenshot(path=Path(folder, f"tv-{game}.png"), full_page=True)
    assert not any(overflow.values()), overflow


def test_each_printout_and_the_evening_fit_one_sheet(phone):
    sheets = {}

    def print_out(name, path):
        phone.page.goto(path)
        for paper in ("A4", "Letter"):
            pdf = phone.page.pdf(format=paper)
            pages = PdfReader(io.BytesIO(pdf)).pages
            assert "Łukasz" in pages[0].extract_text()
            sheets[name, paper] = len(pages)
            if folder := os.environ.get("SCREENSHOTS"):
                Path(folder, f"{name}-{paper}.pdf").write_bytes(pdf)

    for game in GAMES:
        rounds = 20 if game == "president" else None
        table = phone.load(play_out(game, 1, *crowd(game, 8), rounds=rounds, **PLAIN))
        print_out(game, f"{table}/print")
    print_out("full-oh-hell", f"{phone.load(play_out('oh-hell', 1, CROWD[:7], **PLAIN))}/print")
    print_out("evening", f"{table}/evening")
    assert [printout for printout, pages in sheets.items() if pages > 1] == []
    phone.page.emulate_media(media="print")
    expect(phone.link(LONG_NAME)).to_be_visible()


def test_a_first_visit_is_small_and_a_later_one_fetches_no_static_file(new_phone):
    host = new_phone()
    table = host.start("oh-hell")
    phone = new_phone(storage_state=host.context.storage_state())
    sent = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
      .filter((file) => file.transferSize).map((file) => [file.name, file.transferSize])"""
    phone.page.goto(table, wait_until="networkidle")
    first = dict(phone.page.evaluate(sent))
    assert any(name.endswith("outbox.js") for name in first)
    # The browser counts 300 bytes for any file's headers, and ours average under 400.
    assert sum(size + 100 for size in first.values()) <= 60_000
    phone.page.goto("about:blank")
    phone.page.goto(table)
    assert [name for name, _ in phone.page.evaluate(sent) if "/static/" in name] == []
