"""1,000 stored tables and 10,000, all in the visitor's own group. Every figure is a median."""

from datetime import timedelta

from sqlalchemy import bindparam, func, insert, select

from benchmarks import games
from benchmarks.growth import pair
from benchmarks.rows import Row
from benchmarks.servers import store
from companion.games.registry import GAMES
from companion.storage.keys import new_id
from companion.storage.models import Base, db, now
from tests.tables import new_table

SIZES = (1_000, 10_000)
# Which columns a copy has anew, and the names of their values. The first is the table's id.
ANEW = {
    "tables": {
        "id": "copy",
        "code": "copy",
        "edition": "copy",
        "evening": "day",
        "started_at": "at",
        "played_at": "at",
    },
    "entries": {"table_id": "copy"},
    "seats": {"table_id": "copy"},
    "devices": {"table_id": "copy", "id": "copy", "joined_at": "at"},
}


def _fill(size: int, group: str, key: str) -> list[str]:
    """Whole games of every kind, four an evening; one in ten was left unfinished.

    All but the first few are copied row by row within the database, which takes seconds in place of minutes.
    """
    whole = [next(games.kept_by_hand(slug)) for slug in GAMES]
    played = [store(game, group, key) for game in whole]
    left = [store(games.first(game.version // 2, game), group, key) for game in whole]
    db.session.flush()
    copies = [
        {
            "original": (played if age % 10 else left)[age % len(whole)],
            "copy": new_id(),
            "day": f"{age // 4:016x}",
            "at": now() - timedelta(days=1 + age // 4, hours=age % 4),
        }
        for age in range(size - len(played) - len(left) - 1)
    ]
    for name, anew in ANEW.items():
        rows = Base.metadata.tables[name]
        values = (bindparam(anew[c.name], type_=c.type) if c.name in anew else c for c in rows.c)
        original = select(*values).where(rows.c[next(iter(anew))] == bindparam("original"))
        db.session.connection().execute(insert(rows).from_select(list(rows.c), original), copies[::-1])
    in_play = store(new_table("president"), group, key)
    if (stored := db.session.scalar(select(func.count()).select_from(Base.metadata.tables["tables"]))) != size:
        raise AssertionError(f"{stored} tables were stored, not {size}.")
    return [in_play]


def measure() -> list[Row]:
    with pair(SIZES, "tables", _fill) as both:
        return both.everyday_rows()
