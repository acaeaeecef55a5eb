"""Large text, and German on the narrowest phone, on the pages that test_every_page.py does not walk through."""

import pytest
from playwright.sync_api import expect

from companion.games.registry import GAMES
from tests.browser.legibility import DOUBLED, LARGE, READ, USUAL, hard_to_read, set_font
from tests.browser.phone import NAMES
from tests.random_games import tables
from tests.reports.printed import PADS

VIEWS = [(320, USUAL), (360, LARGE), (320, DOUBLED)]


@pytest.fixture
def german(new_phone):
    return new_phone(locale="de")


def choose_large_text(phone):
    phone.page.goto("/preferences")
    phone.field("Large text").check()
    phone.go(phone.button("Save"))


def faults_on(phone, name, paths):
    faults = []
    for path in paths:
        phone.page.goto(path)
        page = "-".join(path.split("/")[3:]) or path.split("/")[1]
        faults += hard_to_read(phone.page, f"de-{name}-{page}", VIEWS)
    return "\n".join(faults)


@pytest.mark.parametrize("game", GAMES)
def test_a_games_pages_with_few_players(german, game):
    """Short names are laid out differently, and each game has its own set-up, sheet and questions."""
    *_, last_round, _ = tables(game, 1, NAMES[: GAMES[game].most], follow=0, shares=0, upsets=0)
    table = german.load(last_round)
    questions = [f"{table}/referee/{question.slug}" for question in GAMES[game].questions]
    faults = faults_on(german, game, [f"/new/{game}", table, f"{table}/sheet", f"{table}/screen", *questions])
    assert not faults, faults


@pytest.mark.parametrize("case", ["teams", "millions"])
def test_a_sheet_of_long_numbers(german, case):
    table = german.load(PADS[case]())
    faults = faults_on(german, case, [table, f"{table}/sheet"])
    assert not faults, faults


def test_the_title_is_whole_beside_undo_and_redo(german):
    *_, last_round, _ = tables("oh-hell", 1, NAMES, follow=0, shares=0, upsets=0)
    table = german.load(last_round)
    german.enter({"type": "undo"})
    faults = faults_on(german, "redo", [table])
    assert not faults, faults
    german.page.set_viewport_size({"width": 320, "height": 640})
    assert german.find(".bar form").count() == 2
    assert german.find(".bar h1 .name").evaluate("name => name.scrollWidth <= name.clientWidth")
    assert german.find(".bar").bounding_box()["height"] == 48


def test_each_kind_of_fault_is_noticed(phone):
    spoilers = {
        "did not grow": "font-size: 16px",
        "under 12 px": "font-size: .7rem",
        "broken": "width: 1em",
        "clipped": "height: 20px; overflow: hidden",
        "overlaps": "margin-bottom: -2em",
        "overflows": "white-space: nowrap",
        "the page scrolls sideways": "width: 30em",
    }
    phone.page.goto("/preferences")
    assert hard_to_read(phone.page, "sound", VIEWS) == []
    for fault, style in spoilers.items():
        phone.find(".hint").first.evaluate("(node, style) => { node.style.cssText = style; }", style)
        assert fault in "\n".join(hard_to_read(phone.page, "spoilt", VIEWS))


def test_large_text_is_140_percent_but_never_under_the_browsers_size_nor_raised_past_32_px(phone):
    choose_large_text(phone)
    sizes = {}
    for font in (16, 28, 40):
        set_font(phone.page, font)
        sizes[font] = phone.page.evaluate("getComputedStyle(document.body).fontSize")
    assert sizes == {16: "22.4px", 28: "32px", 40: "40px"}
    set_font(phone.page, USUAL)
    phone.start("hearts")
    assert phone.page.evaluate(READ, {"mayBreak": []})["faults"] == []


def test_the_verdict_shows_while_a_large_picker_fills_the_screen(new_phone):
    phone = new_phone(width=320, height=568)
    choose_large_text(phone)
    phone.page.goto("/referee/three-thirteen/hand")
    phone.pick("7H 8H KS")
    expect(phone.find("#verdict")).not_to_be_in_viewport()
    expect(phone.find("#verdict-pin")).to_have_text("25 points")
    expect(phone.find("#verdict-pin")).to_be_in_viewport(ratio=1)
    phone.context.set_offline(True)
    phone.pick("AS")
    expect(phone.find("#verdict-pin")).to_have_count(0)


def test_a_guests_save_follows_a_large_picker(phone, new_phone):
    phone.start("three-thirteen")
    guest = new_phone(width=320, height=568)
    choose_large_text(guest)
    guest.join(phone.code(), "Ben")
    guest.tap(guest.field("Ben's cards"))
    guest.pick("7H 8H KS")
    guest.find(".preview").evaluate("node => node.scrollIntoView({ block: 'center' })")
    expect(guest.button("Save Ben's hand")).to_be_in_viewport(ratio=1)
