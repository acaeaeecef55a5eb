"""Whatever happens to the phone, the network or the server, an entry is stored once."""

import sqlite3

import pytest
from playwright.sync_api import expect

from tests.browser.phone import both_editions
from tests.servers import Server

ENTRIES = "**/entries"
COVERED = """(selector) => [...document.querySelectorAll(selector)].filter((node) => {
  const { x, y, width, height } = node.getBoundingClientRect();
  return !node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((node) => node.textContent)"""
LOSE_ANSWERS = """() => {
  const real = fetch;
  window.fetch = async (address, options) => {
    const reply = await real(address, options);
    if (options?.method === "POST") throw new TypeError("The answer was lost.");
    return reply;
  };
}"""


def waits(phone):
    phone.sees("Waiting to save", "#waiting")


def stored(phone, count):
    expect(phone.find("#waiting")).to_be_hidden()
    phone.has_version(count)
    assert phone.page.evaluate("Object.keys(localStorage).filter((key) => key.includes('outbox:'))") == []
    assert len(phone.log()) == count


@both_editions
def test_a_half_entered_round_survives_reload_rotation_and_the_back_button(phone):
    phone.start("oh-hell")
    phone.chips("bid", 3, 1)
    phone.page.reload()
    phone.page.set_viewport_size({"width": 740, "height": 360})
    phone.chip("Cy's bid", 0)
    phone.page.set_viewport_size({"width": 360, "height": 740})
    phone.go(phone.link("Scores", exact=True))
    phone.page.go_back()
    phone.tap(phone.button("Save the bids"))
    phone.sees("Di", "#tray")  # a blank is not a zero
    phone.chip("Di's bid", 0)
    phone.save(phone.button("Save the bids"))
    phone.chips("tricks", 2, 1, 0)
    phone.page.reload()
    phone.sees("So Di took 4")
    phone.sees("Not saved yet", ".action")
    phone.save(phone.button("Save the tricks"))
    phone.page.go_back()
    phone.page.go_forward()
    phone.has_totals(-3, 11, 10, 4)
    expect(phone.find(".rows :checked")).to_have_count(0)
    stored(phone, 2)


def test_typed_points_tapped_cards_and_a_tapped_order_survive_a_reload(phone):
    phone.start("three-thirteen")
    phone.tap(phone.field("Ann went out"))
    phone.type(12)
    phone.tap(phone.field("Di's cards"))
    phone.pick("KS 4D 5D")
    phone.page.reload()
    expect(phone.field("Ann went out")).to_be_checked()
    expect(phone.field("Ben's points")).to_have_value("12")
    expect(phone.field("Cy's points")).to_have_value("")
    expect(phone.field("Di's points")).to_have_attribute("placeholder", "19")
    phone.start("palace")
    phone.order("Di", "Ben")
    phone.page.reload()
    phone.order("Ann")
    phone.save(phone.button("Save the order"))
    expect(phone.find(".places .name")).to_have_text(["Di", "Ben", "Ann", "Cy"])


def test_an_entry_made_offline_waits_survives_a_reload_and_covers_nothing(phone):
    phone.start("oh-hell")
    phone.chips("bid", 3, 1, 0, 0)
    phone.context.set_offline(True)
    phone.tap(phone.button("Save the bids"))
    waits(phone)
    phone.tap(phone.button("Save the bids"))
    phone.sees("Round 1: the bids", "#waiting")
    assert phone.page.evaluate(COVERED, ".bar h1, .fact, .trump, .dealer, .action, .tabs a, #waiting") == []
    phone.page.route(ENTRIES, lambda route: route.abort())
    phone.context.set_offline(False)
    phone.page.reload()
    waits(phone)
    expect(phone.radio("Ann's bid", 3)).to_be_checked()
    phone.page.unroute(ENTRIES)
    stored(phone, 1)


def test_a_newer_value_replaces_an_unsent_one_and_a_tab_does_not_leave_the_page(phone):
    table = phone.start("three-thirteen", ["Ann", "Ben"])
    phone.tap(phone.field("Ann went out"))
    phone.context.set_offline(True)
    for points in ("55", "5"):
        phone.field("Ben's points").fill(points)
        phone.tap(phone.button("Save the round"))
        waits(phone)
    phone.tap(phone.link("Scores", exact=True))
    phone.sees("No connection", "#tray")
    assert phone.table == table
    phone.context.set_offline(False)
    stored(phone, 1)
    phone.has_totals(0, 5)


def test_a_waiting_entry_can_be_taken_back(phone):
    phone.start("go-fish")
    phone.context.set_offline(True)
    for name in ("Ann", "Di"):
        phone.tap(phone.button(f"+1 pair for {name}"))
    phone.tap(phone.button("Take back the last"))
    phone.context.set_offline(False)
    stored(phone, 1)
    expect(phone.find(".big-count")).to_have_text(["1", "0", "0", "0"])


def test_taps_made_offline_all_count(phone):
    phone.start("go-fish")
    phone.context.set_offline(True)
    for name in ("Ann", "Ann", "Di"):
        phone.tap(phone.button(f"+1 pair for {name}"))
    phone.sees("3 entries", "#waiting")
    phone.context.set_offline(False)
    stored(phone, 3)
    expect(phone.find(".big-count")).to_have_text(["2", "0", "0", "1"])


def test_an_entry_whose_answer_is_lost_is_stored_once(phone):
    phone.start("go-fish")
    phone.page.evaluate(LOSE_ANSWERS)
    phone.save(phone.button("+1 pair for Ann"))
    waits(phone)
    phone.page.reload()
    stored(phone, 1)


@pytest.mark.parametrize("status", [200, 409, 502])
def test_a_page_from_something_else_on_the_network_is_no_answer(phone, status):
    table = phone.start("go-fish")
    phone.page.route("**/t/**", lambda route: route.fulfill(status=status, body="<h1>Log in to the Wi-Fi</h1>"))
    with phone.page.expect_response(f"**{table}" if status == 200 else "**/poll"):
        phone.tap(phone.button("+1 pair for Ann"))
    waits(phone)
    phone.page.unroute("**/t/**")
    stored(phone, 1)


def test_an_entry_that_breaks_the_server_can_be_dropped(phone):
    phone.start("go-fish")
    error = {"error": {"code": "server-error", "message": "Something went wrong."}}
    phone.page.route(ENTRIES, lambda route: route.fulfill(status=500, json=error))
    phone.tap(phone.button("+1 pair for Ann"))
    phone.tap(phone.button("Drop it"))
    expect(phone.find("#waiting")).to_be_hidden()
    phone.page.unroute(ENTRIES)
    phone.tap(phone.button("+1 pair for Ben"))
    stored(phone, 1)


def test_a_restart_and_a_failing_database_lose_nothing(new_phone, tmp_path):
    def rename_table(old, new):
        database = sqlite3.connect(tmp_path / "companion.sqlite3", timeout=30)
        database.execute(f"ALTER TABLE {old} RENAME TO {new}")
        database.close()

    with Server(tmp_path) as server:
        phone = new_phone(server.port)
        phone.start("oh-hell")
        phone.chips("bid", 3, 1, 0, 0)
        rename_table("entries", "away")
        phone.tap(phone.button("Save the bids"))
        phone.sees("cannot reach its database", "#waiting")
        rename_table("away", "entries")
        stored(phone, 1)

        phone.chips("tricks", 2, 1)
        server.kill()
        phone.chip("Cy's tricks", 0)
        phone.tap(phone.button("Save the tricks"))
        waits(phone)
        server.start()
        stored(phone, 2)
        phone.has_totals(-3, 11, 10, 4)


def test_two_penalties_with_no_signal_both_count(phone):
    phone.start("oh-hell")
    phone.go(phone.link("More", exact=True))
    phone.unfold("Give a penalty")
    phone.context.set_offline(True)
    for name, points, waiting in (("Ben", "10", "Ben, 10"), ("Cy", "5", "2 entries")):
        phone.chip("For", name)
        phone.field("How many points?").fill(points)
        phone.tap(phone.button("Put it on the sheet"))
        phone.sees(waiting, "#waiting")
    phone.context.set_offline(False)
    phone.has_totals(0, -10, -5, 0)


def test_taking_back_an_entry_that_had_arrived_says_so(phone):
    phone.start("go-fish")
    phone.page.evaluate(LOSE_ANSWERS)
    phone.save(phone.button("+1 pair for Ann"))
    phone.tap(phone.button("Take it back"))
    phone.sees("had been saved before you took it back", "#tray")


def test_a_draft_that_is_thrown_away_is_not_sent_when_the_signal_returns(phone):
    phone.start("oh-hell", ["Ann", "Ben"])
    phone.chips("bid", 2)
    phone.page.reload()
    phone.context.set_offline(True)
    phone.chip("Ben's bid", 1)
    phone.tap(phone.button("Save the bids"))
    phone.sees("Waiting to save", "#waiting")
    phone.tap(phone.button("Throw it away"))
    expect(phone.find("#waiting")).to_be_hidden()
    phone.context.set_offline(False)
    phone.page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.includes('outbox:'))")
    assert phone.log() == []
