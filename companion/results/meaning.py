"""Which game a name means, and how its numbers decide who won."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from companion.games.registry import GAMES
from companion.results.found import Line
from companion.results.vocabulary import plain
from companion.rules.house_rules import own_title
from companion.rules.options import with_defaults
from companion.table.results import ANY_OTHER, Result, Score, lowest_wins, usual_options
from companion.words import Text, speaking
from companion.words.languages import CATALOGUES


class Meaning(NamedTuple):
    game: str  # a slug
    title: str | None = None
    lowest_wins: bool = False

    @property
    def name(self) -> Text:
        return self.title or GAMES[self.game].name

    @property
    def ranks_by_places(self) -> bool:
        """Its totals count first places, so 1, 2, 3 could be totals or places."""
        return not GAMES[self.game].ranking(usual_options(self.game, self.lowest_wins)).totals_matter(1)

    @property
    def aim(self) -> Text:
        return GAMES[self.game].ranking(usual_options(self.game, self.lowest_wins)).aim

    def result(self, day: date, lines: Iterable[Line]) -> Result:
        scores = [Score(line.player, self._score(line), line.team or None, line.place) for line in lines]
        return Result(day, self.game, scores, self.title, self.lowest_wins)

    def _score(self, line: Line) -> int:
        if line.score is not None:
            return line.score
        return int(line.place == 1 and self.ranks_by_places)


def _key(name: object) -> str:
    return plain(str(name)).replace(" ", "")


def _called(name: str, names: Mapping[str, Iterable[Text]]) -> str | None:
    """Which of these has that name, in any language."""
    wanted = _key(name)
    for code in CATALOGUES:
        with speaking(code):
            for slug, own in names.items():
                if wanted in map(_key, own):
                    return slug
    return None


def game_called(name: str) -> str | None:
    """The slug of the app's game of this name."""
    return _called(name, {slug: [game.name] for slug, game in GAMES.items()})


def likely_meaning(name: str) -> Meaning | None:
    """For another name of one of the app's games, or the name of one for which it has a score pad ready."""
    if slug := _called(name, {slug: game.also_called for slug, game in GAMES.items()}):
        return Meaning(slug)
    other = GAMES[ANY_OTHER]
    pads = {preset.slug: with_defaults(other.options, dict(preset.options), None) for preset in other.presets}
    names = {preset.slug: [preset.name, own_title(other, pads[preset.slug]) or preset.name] for preset in other.presets}
    if slug := _called(name, names):
        return Meaning(ANY_OTHER, name, lowest_wins(other, pads[slug]))
    return None
