"""Standings over many games, in the words that the page, the PDF and the picture share."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor
from typing import NamedTuple

from companion.reports.lettering import MissingLetters, drawable_names, drawable_text
from companion.table.league import By, Line
from companion.words import Text, _, decimal_point, ordinal, sentences, signed

POINTS_RULE = _(
    "In each finished game you earn a point, and one more for each other player who is not placed above you. "
    "Partners share their team's place. Someone who played no round is left out."
)
ORDER = {
    By.POINTS: _("Most points comes first."),
    By.AVERAGE: _("The best average of points a game comes first."),
    By.HIGHEST_TOTAL: _("The highest total score comes first."),
    By.LOWEST_TOTAL: _("The lowest total score comes first, and whoever missed a game comes after those who did not."),
}
TIES = _("Ties go by most wins, and are otherwise shared.")


class Board(NamedTuple):
    title: Text
    aside: Text  # the group, or the days
    headline: Text
    subtitle: Text
    by: By
    lines: Sequence[Line]
    games: Sequence[Text] = ()  # each with who won it, where they are few

    @property
    def columns(self) -> list[Text]:
        return [_("Total") if self.by.is_total else _("Points"), _("Played"), _("Won"), _("Average")]

    @property
    def deciding(self) -> int:
        """Of the columns."""
        return len(self.columns) - 1 if self.by is By.AVERAGE else 0

    @property
    def order(self) -> Text:
        return sentences(ORDER[self.by], TIES)

    @property
    def explanation(self) -> Text:
        return sentences(self.order, "" if self.by.is_total else POINTS_RULE)

    def figures(self, line: Line) -> list[str]:
        return [
            signed(line.amount),
            str(line.played),
            str(line.won),
            _rounded(line.average, 1 if self.by.is_total else 2),
        ]

    def place(self, line: Line) -> str:
        return str(ordinal(line.place))

    def drawable(self) -> "Board":
        names = drawable_names({line.regular_id: line.name for line in self.lines})
        lines = [line._replace(name=names[line.regular_id]) for line in self.lines]
        words = (drawable_text(str(text)) for text in (self.title, self.aside, self.headline, self.subtitle))
        title, aside, headline, subtitle = words
        return Board(
            title, aside, headline, subtitle, self.by, lines, [drawable_text(str(game)) for game in self.games]
        )

    @property
    def can_be_drawn(self) -> bool:
        try:
            self.drawable()
        except MissingLetters:
            return False
        return True


def _rounded(number: Fraction, digits: int) -> str:
    """A half goes up, as at school."""
    whole, part = divmod(floor(abs(number) * 10**digits + Fraction(1, 2)), 10**digits)
    sign = "-" if number < 0 and (whole or part) else ""
    return signed(f"{sign}{whole}{decimal_point()}{part:0{digits}}")
