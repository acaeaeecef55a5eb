"""Finding a sheet's tables, and what each of their columns holds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from companion.results import dates, numbers
from companion.results.languages import heading, may_head_games
from companion.results.limits import MOST_ROWS_ABOVE
from companion.results.sheets import Cell, Row, Sheet
from companion.results.vocabulary import Column
from companion.words import _

SPLIT_THOUSANDS = re.compile(r"-?[0-9]{1,3},[0-9]{3}")


@dataclass(frozen=True)
class Block:
    """A row of headings, and the rows under it."""

    sheet: Sheet
    header: Row
    columns: Mapping[Column, int]
    rows: Sequence[Row]

    @property
    def has_row_for_each_player(self) -> bool:
        return Column.PLAYER in self.columns

    def text(self, row: Row, column: Column) -> str:
        return row.text(self.columns.get(column))

    def cell(self, row: Row, column: Column) -> Cell:
        return self.sheet.cell(row, self.columns[column])


def blocks(sheet: Sheet) -> Iterator[Block]:
    """Headings may come again further down, as for each year, and with other players."""
    if _has_dates_across(sheet):
        sheet = sheet.on_its_side()
    first = _first_header(sheet.rows[:MOST_ROWS_ABOVE])
    if first is None:
        return
    start, date_column = first
    label = sheet.rows[start].text(date_column).casefold()
    starts = [start]
    for at, row in enumerate(sheet.rows[start + 1 :], start + 1):
        if label and row.text(date_column).casefold() == label:
            starts.append(at)
    for at, end in pairwise([*starts, len(sheet.rows)]):
        header, rows = sheet.rows[at], sheet.rows[at + 1 : end]
        columns = _columns(sheet, header, date_column)
        names = {row.text(columns.get(Column.GAME)) for row in rows} - {""}
        if not names:
            columns.pop(Column.GAME, None)
        elif "1" in names and all(map(str.isdigit, names)):  # they are counted, where "500" is a game's name
            columns.setdefault(Column.NUMBER, columns[Column.GAME])
            if columns[Column.NUMBER] == columns[Column.GAME]:
                del columns[Column.GAME]
        if sheet.separator == "," and not sheet.turned:
            _refuse_split_numbers(sheet, header, rows)
        yield Block(sheet, header, columns, rows)


def _refuse_split_numbers(sheet: Sheet, header: Row, rows: Sequence[Row]) -> None:
    """Typed without quotation marks, 5,210 is two cells, and moves the rest of its row along."""
    usual = max(header.width, min((row.width for row in rows), default=0))
    for row in rows:
        overflows = len(row.texts) > header.width
        for column, pair in enumerate(pairwise(row.texts)) if overflows or row.width > usual else ():
            is_last = column + 1 == header.width and Column.PLAYER in _headings(header)
            if SPLIT_THOUSANDS.fullmatch(",".join(pair)) or (is_last and all(map(numbers.readings, pair))):
                reason = _("Its row has more cells than there are headings. Write numbers without commas.")
                raise sheet.cell(row, column).refused(reason)


def _headings(row: Row) -> dict[Column, int]:
    """Of two headings of a kind, as "Day" and "Date" are, the likelier."""
    known = sorted((found[1], at, found[0]) for at, text in enumerate(row.texts) if text and (found := heading(text)))
    columns = {column: at for _likelihood, at, column in reversed(known)}
    if Column.GAME not in columns and Column.NUMBER in columns and may_head_games(row.text(columns[Column.NUMBER])):
        columns[Column.GAME] = columns.pop(Column.NUMBER)
    return columns


def _is_date(text: str) -> bool:
    return not numbers.readings(text) and bool(dates.readings(text))


def _has_dates_across(sheet: Sheet) -> bool:
    """With a game in each column. Two dates in a title, as in "From, 1 May, to, 1 June", do not make it so."""
    top = sheet.rows[:MOST_ROWS_ABOVE]
    down = max((sum(_is_date(row.text(column)) for row in top) for column in range(10)), default=0)
    for row in top:
        label, *others = filter(None, row.texts)
        if {Column.DATE, Column.GAME} <= _headings(row).keys():
            return False
        if down <= 1 and others and all(map(_is_date, others)) and (_is_date(label) or Column.DATE in _headings(row)):
            return not any({Column.DATE, Column.GAME} <= _headings(other).keys() for other in top)
    return False


def _first_header(rows: Sequence[Row]) -> tuple[int, int] | None:
    """Its place among the rows, and the column of dates."""
    headed = [(at, _headings(row)) for at, row in enumerate(rows) if sum(map(bool, row.texts)) > 1]
    dated = [(at, found) for at, found in headed if Column.DATE in found and not any(map(_is_date, rows[at].texts))]
    if dated:
        at, found = dated[0]
        return at, found[Column.DATE]
    # Dates need no heading of their own.
    for at, _found in headed:
        below = rows[at + 1].texts if at + 1 < len(rows) else ()
        column = next((column for column, text in enumerate(below) if _is_date(text)), None)
        if column is not None and not any(_is_date(text) or numbers.readings(text) for text in rows[at].texts):
            return at, column
    return None


def _columns(sheet: Sheet, header: Row, date_column: int) -> dict[Column, int]:
    columns = _headings(header) | {Column.DATE: date_column}
    columns.pop(Column.REMARK, None)
    has_results = Column.SCORE in columns or Column.PLACE in columns
    if Column.TEAM in columns and Column.PLAYER not in columns and Column.SCORE in columns:
        columns[Column.PLAYER] = columns.pop(Column.TEAM)
    if Column.PLAYER in columns and has_results and not _stands_aside(header, columns[Column.PLAYER]):
        _refuse_doubles(sheet, header, columns)
        return columns
    return {column: at for column, at in columns.items() if column in (Column.DATE, Column.GAME, Column.WINS)}


def _stands_aside(header: Row, column: int) -> bool:
    """As a table of "Name" and "Total" does, with an empty column between it and the players' own."""
    before = header.texts[:column]
    gap = max((at for at, text in enumerate(before) if not text), default=0)
    return sum(not heading(text) for text in before[:gap] if text) > 1


def _refuse_doubles(sheet: Sheet, header: Row, columns: Mapping[Column, int]) -> None:
    """As in "Player, Score, Player, Score", of which only half would be read."""
    used = {heading(header.text(at)): at for at in columns.values()}
    for at, text in enumerate(header.texts):
        if (found := heading(text)) and used.get(found, at) != at:
            raise sheet.cell(header, at).refused(_("Another column has the same heading. Give each player a row."))
