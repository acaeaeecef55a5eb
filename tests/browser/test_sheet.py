"""The score sheet on a phone, and on paper."""

import pytest

from companion.reports.pdf import standings_pdf
from tests.browser.phone import CROWD, both_editions
from tests.reports.printed import DAY, PADS, hands, orders, pad, pages_of, plain, squeezed
from tests.tables import enter

LINK_AT_EACH_MIDDLE = """nodes => nodes.map((node) => {
  const { x, y, width, height } = node.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2).closest("a")?.pathname;
})"""

# After scrolling far down, and a little way across: the names in view, and those only partly so.
NAMES_IN_VIEW = """async (frame) => {
  frame.scrollIntoView();
  (frame.scrollHeight > frame.clientHeight ? frame : window).scrollBy(45, 700);
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const seen = [...frame.querySelectorAll("thead th + th")].map((head) => {
    const { left, right, top } = head.getBoundingClientRect();
    const edges = [left + 2, right - 2].filter((x) => head.contains(document.elementFromPoint(x, top + 9)));
    return edges.length;
  });
  return [2, 1].map((edges) => seen.filter((count) => count === edges).length);
}"""


@both_editions
def test_a_whole_row_and_no_more_leads_to_its_round(phone):
    table = phone.load(hands([0, 5, 9], [7, 0, 3]))
    phone.page.goto(f"{table}/sheet")
    assert phone.find(".sheet tbody :is(th, td)").evaluate_all(LINK_AT_EACH_MIDDLE) == [
        f"{table}/rounds/{number}" for number in (1, 2) for _ in range(4)
    ]
    assert set(phone.find(".sheet thead th, .places li").evaluate_all(LINK_AT_EACH_MIDDLE)) == {None}


@pytest.mark.parametrize(("players", "whole_columns"), [(4, [4, 4, 4]), (5, [4, 4, 5]), (8, [4, 4, 5])])
def test_a_long_sheet_keeps_its_names_and_cuts_no_column(phone, players, whole_columns):
    table = phone.load(plain("president", CROWD[:players], rounds=30))
    for width, whole in zip((320, 360, 390), whole_columns, strict=True):
        phone.page.set_viewport_size({"width": width, "height": 640})
        phone.page.goto(f"{table}/sheet")
        assert phone.find(".sheet-frame").evaluate(NAMES_IN_VIEW) == [whole, 0]
        assert phone.find(".slide-hint").is_visible() == (whole < players)


def test_look_alike_names_are_whole_at_the_head_of_the_sheet(new_phone):
    phone = new_phone(width=390)
    table = phone.load(hands([0, 1, 2, 3], players=["Alexandria", "Christopher M", "Christopher P", "Di"]))
    phone.page.goto(f"{table}/sheet")
    lines = """names => names.map((name) => {
      const range = document.createRange();
      range.selectNodeContents(name);
      return name.scrollWidth > name.clientWidth ? "cut" : range.getClientRects().length;
    })"""
    assert phone.find(".sheet .name").evaluate_all(lines) == [1, 2, 2, 1]


@pytest.mark.parametrize("players", [4, 8])
def test_thirty_rounds_of_president_print_on_one_page(phone, players):
    phone.page.goto(f"{phone.load(plain('president', CROWD[:players], rounds=30))}/print")
    assert [len(pages_of(phone.page.pdf(format=paper))) for paper in ("A4", "Letter")] == [1, 1]


@pytest.mark.parametrize("case", ["teams", "millions", "twenty millions"])
def test_a_pads_figures_stay_in_their_cells(new_phone, case):
    phone = new_phone(width=320)
    table = phone.load(PADS[case]())
    too_wide = "cells => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.textContent)"
    for page, media, width in (("sheet", "screen", 320), ("print", "print", 700)):
        phone.page.set_viewport_size({"width": width, "height": 740})
        phone.page.emulate_media(media=media)
        phone.page.goto(f"{table}/{page}")
        assert phone.find(".sheet td").count() >= 12
        assert phone.find(".sheet td, html").evaluate_all(too_wide) == []


def test_twenty_players_fit_on_the_big_screen(new_phone):
    phone = new_phone(width=1280, height=720)
    phone.page.goto(f"{phone.load(PADS['twenty millions']())}/screen")
    assert phone.find(".places > li").count() == 20
    assert phone.page.evaluate("document.documentElement.scrollHeight") == 720


def test_a_team_has_one_column_with_its_badges_and_sitting_out_is_no_number(phone):
    table = phone.load(pad([None, 4], players=4, teams=[["Ann", "Cy"], ["Ben", "Di"]]))
    phone.page.goto(f"{table}/sheet")
    assert phone.find(".places .name").all_inner_texts() == ["Ben & Di", "Ann & Cy"]
    assert phone.find(".sheet thead .avatar").all_inner_texts() == ["A", "C", "B", "D"]
    assert [squeezed(cell) for cell in phone.find(".sheet td").all_inner_texts()] == ["satout", "+44"]


@both_editions
def test_the_print_page_says_what_the_pdf_says(phone):
    changes = [{"type": "leave", "player": "Ben"}, {"type": "penalty", "player": "Ann", "points": 4}]
    by_points = enter(hands([0, 5, 9], [7, 0, 3]), *changes, {"type": "finish"})
    by_place = orders("palace", "Ann Ben Cy", "Ben Cy Ann", players=3, options={"deals": 2})
    for table, *sayings in (
        (by_points, "11 points · Ended after 2 of 11 rounds", "+5 5 +9 9", "Ben leaves 5", "Ann's penalty +4 11"),
        (by_place, "2 rounds played", "Loser: Cy", "break: 1 second place", "Each player's place in each round."),
    ):
        phone.page.goto(f"{phone.load(table)}/print")
        for pdf in (phone.page.pdf(), standings_pdf(table.state, DAY, "a4")):
            (page,) = pages_of(pdf)
            assert [words for words in sayings if squeezed(words) not in squeezed(page)] == []
