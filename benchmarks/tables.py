"""1,000 stored tables and 10,000, all in the visitor's own group. Every figure is a median."""

from datetime import timedelta

from benchmarks import games
from benchmarks.growth import pair
from benchmarks.rows import Row
from benchmarks.servers import store
from companion.games.registry import GAMES
from companion.storage.models import now
from tests.tables import new_table

SIZES = (1_000, 10_000)


def _fill(size: int, group: str, key: str) -> list[str]:
    """Whole games of every kind, four an evening; one in ten was left unfinished."""
    played = [next(games.kept_by_hand(slug)) for slug in GAMES]
    left = [games.first(game.version // 2, game) for game in played]
    for age in range(size - 1, 0, -1):
        game = (played if age % 10 else left)[age % len(played)]
        store(game, group, key, now() - timedelta(days=age // 4, hours=1 + age % 4))
    return [store(new_table("president"), group, key)]


def measure() -> list[Row]:
    with pair(SIZES, "tables", _fill) as both:
        return both.everyday_rows()
