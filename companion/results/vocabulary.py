"""The words by which a spreadsheet is understood. They are data, so that a language is added without code."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto


class Column(Enum):
    DATE = auto()
    GAME = auto()
    NUMBER = auto()  # tells one game from the next, where both have one date and name
    PLAYER = auto()
    TEAM = auto()
    SCORE = auto()
    PLACE = auto()
    WINS = auto()  # whether the highest score wins, or the lowest
    REMARK = auto()  # holds no result


@dataclass(frozen=True)
class Vocabulary:
    """Case, accents and punctuation do not matter in any of these."""

    headings: Mapping[Column, Sequence[str]]  # the likeliest first. An export uses the first
    numbers_or_games: Sequence[str]  # headings of a game's number that, with no other, may head its name
    months: Mapping[str, int]  # spellings that Babel does not have
    date_fillers: Sequence[str]  # the small words in a date, and weekdays as Babel does not have them
    ordinal_endings: Sequence[str]
    totals: Sequence[str]  # what a row or column that sums up the others is called
    absent: Sequence[str]
    highest: Sequence[str]
    lowest: Sequence[str]


def plain(text: str) -> str:
    """As words are compared: "Déc." is "dec"."""
    bare = (letter for letter in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(letter))
    return " ".join("".join(letter if letter.isalnum() or letter == "#" else " " for letter in bare).split())
