"""The font of every report: what it can draw, and how much room a text takes."""

import unicodedata
from bisect import bisect
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path

from reportlab.pdfbase.ttfonts import TTFont

from companion.refusal import Refusal, quote
from companion.table.state import State

RIGHT_TO_LEFT = ("R", "AL", "AN")


class MissingLetters(Refusal):
    code = "missing-letters"


def font_file(bold: bool) -> Path:
    return Path(__file__).parent / "fonts" / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")


@cache
def font(bold: bool) -> TTFont:
    return TTFont(font_file(bold).stem, str(font_file(bold)))


@cache
def _letters() -> frozenset[str]:
    regular, bold = (font(weight).face.charToGlyph for weight in (False, True))
    return frozenset(chr(code) for code, glyph in regular.items() if glyph and bold.get(code))


def _drawable(letter: str, before: str) -> bool:
    if letter not in _letters() or unicodedata.bidirectional(letter) in RIGHT_TO_LEFT:
        return False
    if "\u0300" <= letter <= "\u036f":
        # Without shaping, a loose accent sits at the height of a small letter.
        return before.islower()
    return not unicodedata.category(letter).startswith("M") or "\ufe00" <= letter <= "\ufe0f"


def check_letters(texts: Iterable[str]) -> None:
    for text in texts:
        if not all(map(_drawable, text, " " + text)):
            raise MissingLetters(
                f"{quote(text, 100)} has letters that this file cannot show. "
                "Use the print page instead: your browser can draw them."
            )


def check_state(state: State) -> None:
    deal = state.deal
    notes = [adjustment.note for adjustment in state.adjustments]
    check_letters([*deal.names.values(), *notes, *state.game.house_rules(len(deal.seats), deal.options)])


def can_draw(state: State) -> bool:
    try:
        check_state(state)
    except MissingLetters:
        return False
    return True


@lru_cache(4096)
def _ems(text: str, bold: bool) -> float:
    """A letter that the font lacks is drawn only by a browser, which may make it a full square."""
    widths = font(bold).face.charWidths
    return sum(widths.get(ord(letter), 1100) for letter in text) / 1000


def width_of(text: str, size: float, bold: bool = False) -> float:
    return _ems(text, bold) * size


def _start_that_fits(text: str, room: float, size: float, bold: bool) -> str:
    ends = accumulate(_ems(letter, bold) * size for letter in text)
    return text[: max(1, bisect(list(ends), room))]


def wrapped(text: str, room: float, size: float, bold: bool = False) -> list[str]:
    """A word too long for a line is broken, after a hyphen if it has one."""
    lines = []
    while width_of(text, size, bold) > room:
        line = _start_that_fits(text, room, size, bold)
        end = text.rfind(" ", 0, len(line) + 1) + 1 or line.rfind("-") + 1 or len(line)
        lines.append(text[:end].rstrip(" "))
        text = text[end:]
    return [*lines, text] if text else lines


def size_to_fit(text: str, room: float, largest: float, smallest: float, bold: bool = False, lines: int = 1) -> float:
    size = largest
    while size > smallest and len(wrapped(text, room, size, bold)) > lines:
        size *= 0.96
    return max(size, smallest)


def clipped(text: str, room: float, size: float, bold: bool = False) -> str:
    if width_of(text, size, bold) <= room:
        return text
    return _start_that_fits(text, room - width_of("…", size, bold), size, bold).rstrip(" -") + "…"


def short_names(names: Mapping[str, str], room: float, size: float, bold: bool = False) -> dict[str, str]:
    """Names that would be cut to the same start show where they part instead."""
    short = {player: clipped(name, room, size, bold) for player, name in names.items()}
    told_apart = dict(short)
    for player, name in names.items():
        if alike := [names[other] for other in names if other != player and short[other] == short[player]]:
            parts_at = max(at for at in range(len(name)) if any(other.startswith(name[:at]) for other in alike))
            told_apart[player] = clipped(f"{name[:2]}…{name[parts_at:]}", room, size, bold)
    return told_apart
