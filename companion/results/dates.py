"""Dates in their usual spellings. Whether the day or the month comes first is settled for a whole file."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from functools import lru_cache

from companion.results.languages import LONGEST_LABEL, ORDINAL_ENDINGS, date_fillers, months
from companion.results.questions import Answers, ask
from companion.results.sheets import Cell
from companion.results.vocabulary import plain
from companion.table.results import FIRST_DAY, LAST_DAY
from companion.words import _, date_in_words, either

ORDER = "order"
DAY_FIRST, MONTH_FIRST, YEAR_FIRST, CERTAIN = "day-first", "month-first", "year-first", "certain"
ORDERS = (DAY_FIRST, MONTH_FIRST, YEAR_FIRST)
CLOCK = r"\d\d?:\d\d(:\d\d([.,]\d+)?)?\s*([ap]\.?\s?m\.?|h|Uhr)?\s*(Z|UTC|GMT)?\s*([-+]\d\d:?(\d\d)?)?"
HOUR = r"\d\d?\s?h\s?(\d\d)?|\d\d?(\.\d\d)?\s?Uhr"  # "20h30", "20 Uhr"
TIME = re.compile(rf"(?<=[\sT])({CLOCK}|{HOUR})$", re.IGNORECASE)
PART = re.compile(r"[0-9]+|[^\W\d]+")
SEPARATOR = re.compile(r"(?<=\d)[^\d\s]")
DAY_NUMBER = re.compile(r"[2-6][0-9]{4}(\.[0-9]+)?")  # a date cell that has lost its format
DAY_ZERO = date(1899, 12, 30)
FIRST_SHORT_YEAR = 1950  # the earliest that two digits may mean


def _date(year: str, month: str | int, day: str) -> date | None:
    if len(year) not in (2, 4) or len(day) > 2:
        return None
    full_year = int(year) if len(year) == 4 else FIRST_SHORT_YEAR + (int(year) - FIRST_SHORT_YEAR) % 100
    try:
        return date(full_year, int(month), int(day)) if FIRST_DAY.year <= full_year <= LAST_DAY.year else None
    except (ValueError, OverflowError):
        return None


def readings(text: str) -> dict[str, date]:
    """Each date that the text may mean, by the order of its parts."""
    if len(text) > LONGEST_LABEL:
        return {}
    return {order: day for order, day in _readings(text).items() if day}


@lru_cache(maxsize=1024)
def _readings(text: str) -> dict[str, date | None]:
    if DAY_NUMBER.fullmatch(text):
        return {CERTAIN: DAY_ZERO + timedelta(days=int(text[:5]))}
    parts = PART.findall(plain(TIME.sub("", text).removesuffix("T")))
    numbers = [part for part in parts if part.isascii() and part.isdigit()]
    words = [part for part in parts if part not in numbers and part not in ORDINAL_ENDINGS]
    if not numbers or any(word not in months() and word not in date_fillers() for word in words):
        return {}
    if len(numbers) == 3:  # so "mar." is Tuesday
        words = [word for word in words if word not in date_fillers()]
    named = [months()[word] for word in words if word in months()]
    match numbers:
        case [first, second] if named:  # the last, since a weekday may be spelled like a month
            day, year = (second, first) if len(first) == 4 else (first, second)
            return {CERTAIN: _date(year, named[-1], day)}
        case [digits] if len(digits) == 8 and not named:
            return {CERTAIN: _date(digits[:4], digits[4:6], digits[6:])}
        case [year, month, day] if len(year) == 4 and not named:
            return {CERTAIN: _date(year, month, day)}
        case [first, second, last] if not named:
            may_be_year_first = "-" in text and len(first) == len(second) == len(last) == 2
            return {
                DAY_FIRST: _date(last, second, first),
                MONTH_FIRST: _date(last, first, second),
                YEAR_FIRST: _date(first, second, last) if may_be_year_first else None,
            }
    return {}


def read_dates(cells: Iterable[Cell], answers: Answers) -> dict[str, date]:
    """By their text. Only dates that are written alike tell of each other's order."""
    dates: dict[str, date] = {}
    alike: dict[str, dict[str, Cell]] = defaultdict(dict)
    for cell in cells:
        found = readings(cell.text)
        if not found:
            raise cell.refused(_("That is not a date. Write the year, the month and the day, as in 2025-03-14."))
        if CERTAIN in found:
            dates[cell.text] = found[CERTAIN]
        else:
            alike["".join(SEPARATOR.findall(cell.text)[:1])].setdefault(cell.text, cell)
    for number, own in enumerate(alike.values()):
        # Each way of writing them gets a question of its own. An answer for the whole file stands in for any.
        key = ORDER if len(alike) == 1 else f"{ORDER}:{number}"
        order = _order(list(own.values()), {key: answers.get(ORDER, ""), **answers}, key)
        dates |= {text: readings(text)[order] for text in own}
    return dates


def _order(cells: list[Cell], answers: Answers, key: str) -> str:
    possible, telling = list(ORDERS), None
    if key == ORDER and answers.get(ORDER) in ORDERS:  # else it may have been given for the other dates
        possible = [answers[ORDER]]
    for cell in cells:
        left = [order for order in possible if order in readings(cell.text)]
        if not left and telling:
            raise cell.refused(_("Its day and month are not in the same order as in cell {cell}.", cell=telling.name))
        if not left:
            raise cell.refused(_("Its day and month are not in the order that was chosen."))
        if left != possible:
            telling = cell
        possible = left
    for cell in cells:
        meant = {order: readings(cell.text)[order] for order in possible}
        if len(set(meant.values())) > 1:
            choices = {order: date_in_words(day) for order, day in meant.items()}
            doubt = _("That could be {dates}.", dates=either(choices.values()))
            return ask(answers, key, cell.says(doubt), choices)
    return possible[0]
