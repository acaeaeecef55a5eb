"""Scores and places as people write them. What a dot or a comma means is settled for a whole file."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import lru_cache

from companion.results.languages import ABSENT, LONGEST_LABEL, ORDINAL_ENDINGS
from companion.results.questions import Answers, ask
from companion.results.sheets import Cell
from companion.results.vocabulary import plain
from companion.rules.fields import LARGEST
from companion.table.start import MOST_NAMES
from companion.words import _

MARK = "mark"
LAST_PLACE = MOST_NAMES + 1
DASHES = "-‐‑‒–—―−"
AS_TYPED = str.maketrans(dict.fromkeys(DASHES, "-") | {"’": "'"})
SIGNED = re.compile(r"\+? ?(?P<plus>[0-9].*[0-9]|[0-9])|- ?(?P<minus>.+)|\((?P<brackets>.+)\)|(?P<trailing>.+)-")
# A whole number where this is the decimal mark. Its thousands may have any other mark.
WHOLE = {
    ".": re.compile(r"([0-9]+|[1-9][0-9]{0,2}(?:[, '][0-9]{3})+)(?:\.0+)?"),
    ",": re.compile(r"([0-9]+|[1-9][0-9]{0,2}(?:[. '][0-9]{3})+)(?:,0+)?"),
}
ONE_MARK = re.compile(r"\D*[1-9]\d{0,2}[.,]\d{3}\D*")
EXPONENT = re.compile(r"[0-9]([.,][0-9]+)?[Ee]\+0[0-9]")  # as a spreadsheet writes it: "1e4" is a slip
FRACTION = re.compile(r"[-+]?[0-9., ]*[.,][0-9]+")
ORDINAL = re.compile(r"([1-9][0-9]?)\.? ?(?:[ºª°]|([^\W\d]+))")
NOT_WHOLE = _("A score must be a whole number.")


def is_absent(text: str) -> bool:
    if not text.strip(DASHES + " "):
        return True
    return not text[-1].isdigit() and len(text) <= LONGEST_LABEL and plain(text) in ABSENT


def ordinal_in(text: str) -> int | None:
    """The place that "2nd", "2e" or "2.º" is."""
    found = ORDINAL.fullmatch(text)
    if not found or (found[2] and plain(found[2]) not in ORDINAL_ENDINGS):
        return None
    return int(found[1]) if int(found[1]) <= LAST_PLACE else None


def place_in(text: str) -> int | None:
    """In a column of places, where "2", "2." and "=2" are also second."""
    bare = text.strip("=.")
    place = ordinal_in(bare) or readings(bare).get(".", 0)
    return place if 0 < place <= LAST_PLACE else None


def readings(text: str) -> dict[str, int]:
    """The whole number that the text is, with each decimal mark that makes it one."""
    return _readings(text) if len(text) <= LONGEST_LABEL else {}


@lru_cache(maxsize=4096)
def _readings(text: str) -> dict[str, int]:
    signed = SIGNED.fullmatch(unicodedata.normalize("NFKC", text).translate(AS_TYPED).lstrip("'"))
    if not signed or not signed.lastgroup:
        return {}
    sign, figures = 1 if signed.lastgroup == "plus" else -1, signed[signed.lastgroup]
    if EXPONENT.fullmatch(figures):
        number = Decimal(figures.replace(",", "."))
        return dict.fromkeys(WHOLE, sign * int(number)) if number == int(number) else {}
    wholes = {mark: pattern.fullmatch(figures) for mark, pattern in WHOLE.items()}
    return {mark: sign * int(re.sub(r"\D", "", whole[1])) for mark, whole in wholes.items() if whole}


class Sum:
    """Of cells, with either decimal mark."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self._sums = dict.fromkeys(WHOLE, 0)
        for text in texts:
            self.add(text)

    def add(self, text: str) -> None:
        for mark, number in readings(text).items():
            self._sums[mark] += number

    def is_in(self, text: str) -> bool:
        if is_absent(text):
            return not any(self._sums.values())
        return not readings(text).items().isdisjoint(self._sums.items())


def read_scores(cells: Iterable[Cell], answers: Answers) -> dict[str, int]:
    """By their text."""
    first: dict[str, Cell] = {}
    for cell in cells:
        first.setdefault(cell.text, cell)
    for cell in first.values():
        if not readings(cell.text):
            raise _no_score(cell)
    mark = _decimal_mark(list(first.values()), answers)
    for cell in first.values():
        if mark not in readings(cell.text):
            raise cell.refused(_("Other scores use dots and commas another way. Write it with neither."))
        if abs(readings(cell.text)[mark]) > LARGEST:
            raise cell.refused(_("That has too many digits for a score."))
    return {text: readings(text)[mark] for text in first}


def _no_score(cell: Cell) -> Exception:
    if cell.text.startswith("="):
        return cell.refused(_("That formula has not been worked out. Open the file in a spreadsheet and save it."))
    if len(cell.text) <= LONGEST_LABEL and FRACTION.fullmatch(cell.text):
        return cell.refused(NOT_WHOLE)
    return cell.refused(_("That is not a score. Write a number, or a dash for someone who did not play."))


def _decimal_mark(cells: Sequence[Cell], answers: Answers) -> str:
    marked = [cell for cell in cells if re.search("[.,]", cell.text) and "e" not in cell.text.lower()]
    if not marked:
        return "."
    for cell in marked:
        if not ONE_MARK.fullmatch(cell.text):  # 41.0 and 1,234,567 leave no doubt
            return next(iter(readings(cell.text)))
    cell = marked[0]
    written, other = (".", ",") if "." in cell.text else (",", ".")
    if other not in readings(cell.text):
        return written
    usual = "," if cell.sheet.separator == ";" else "."
    all_may_be_decimals = all(written in readings(each.text) for each in marked) and len(marked) == len(cells)
    # A fraction of a point is no score, so several numbers like 1.234 are thousands. One may be a slip.
    is_lone_slip = written == usual and len(marked) == 1 and cell.sheet.separator in (",", ";")
    if not (all_may_be_decimals or is_lone_slip):
        return other
    as_thousands = readings(cell.text)[other]
    choices = {"thousands": _("It is {number}", number=as_thousands), "decimals": _("It has decimals")}
    doubt = _("That could be {number}, or a number with decimals.", number=as_thousands)
    if ask(answers, MARK, cell.says(doubt), choices) == "thousands":
        return other
    if written not in readings(cell.text):
        raise cell.refused(NOT_WHOLE)
    return written
