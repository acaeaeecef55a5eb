"""The score sheet as CSV: a line a round, and a score, a total and a note for each player."""

import csv
import re
from io import StringIO

from companion.table.sheet import Cell, sheet
from companion.table.standings import standings
from companion.table.state import State

# Where the decimal mark is a comma, a spreadsheet also starts a new cell at each semicolon.
FORMULA = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[-=+@＝＋－＠])")
NUMBER_OR_DATE = re.compile(r"\d[\d\s.,/:%-]*")

Value = str | int | None


def sheet_csv(state: State) -> bytes:
    names = state.deal.names
    titles = [title for name in names.values() for title in (name, f"{name} total", f"{name} note")]
    lines: list[list[Value]] = [["Round", "Detail", *titles, "Corrected"]]
    for row in sheet(state):
        cells = [value for player in names for value in _values(row.cells.get(player))]
        lines.append([row.round, row.label, *cells, "yes" if row.corrected else None])
    by_player = {standing.player: standing for standing in standings(state)}
    ranked = [by_player[player] for player in names]
    totals = [value for s in ranked for value in (None, s.score, s.places if state.game.by_place else None)]
    places = [value for s in ranked for value in (None, s.place, "left the game" if s.left else None)]
    lines += [["Total", state.game.unit(state.deal.options)[1], *totals, None], ["Place", None, *places, None]]

    file = StringIO()
    csv.writer(file).writerows(
        [_as_text(value) if isinstance(value, str) else value for value in line] for line in lines
    )
    return file.getvalue().encode("utf-8-sig")


def _values(cell: Cell | None) -> tuple[Value, Value, Value]:
    if cell is None:
        return None, None, None
    return cell.score if cell.text else None, cell.total, cell.note or (cell.text if cell.text.isalpha() else None)


def _as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from working the text out."""
    return f"'{text}" if NUMBER_OR_DATE.fullmatch(text) else FORMULA.sub("'", text)
