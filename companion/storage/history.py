"""Lists of tables, and what they add up to. Nothing here replays a log."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import select

from companion.games.registry import GAMES
from companion.storage.devices import REMOVED
from companion.storage.models import Device, Regular, Seat, StoredTable, db, now
from companion.storage.tables import EVENING_GAP
from companion.table.standings import merit, shared_places

PAGE = 20


def _guest_tonight(row: StoredTable, group_id: str | None) -> bool:
    """A guest has no history page, so the evening's last game stays on their home page for a while."""
    return row.group_id != group_id and not row.next_id and now() - row.played_at < EVENING_GAP


def in_play(group_id: str | None, key_hash: str, most: int) -> list[StoredTable]:
    """The group's unfinished tables and those that this browser joined, latest first."""
    devices = select(Device.table_id).where(Device.key_hash == key_hash, Device.role != REMOVED)
    joined = select(StoredTable).where(StoredTable.id.in_(devices.order_by(Device.joined_at.desc()).limit(PAGE)))
    found = {row.id: row for row in db.session.scalars(joined) if not row.finished or _guest_tonight(row, group_id)}
    if group_id:
        own = select(StoredTable).where(StoredTable.group_id == group_id, StoredTable.finished.is_(False))
        found |= {row.id: row for row in db.session.scalars(own.order_by(StoredTable.played_at.desc()).limit(most))}
    return sorted(found.values(), key=lambda row: row.played_at, reverse=True)[:most]


def tables_of(
    group_id: str, game: str | None = None, regular: Regular | None = None, skip: int = 0, most: int | None = None
) -> list[StoredTable]:
    """Latest first."""
    found = select(StoredTable).where(StoredTable.group_id == group_id)
    if game:
        found = found.where(StoredTable.game == game)
    if regular:
        found = found.where(select(Seat).where(Seat.table_id == StoredTable.id, Seat.regular_id == regular.id).exists())
    return list(db.session.scalars(found.order_by(StoredTable.started_at.desc()).offset(skip).limit(most)))


def seated_regulars(table_id: str) -> dict[str, Regular]:
    found = select(Seat.player, Regular).join(Regular).where(Seat.table_id == table_id)
    return dict(iter(db.session.execute(found)))


class EveningLine(NamedTuple):
    regular: Regular
    place: int
    points: int
    games: dict[str, tuple[int, int]]  # table id to place and points


def evening(group_id: str, evening_id: str) -> tuple[list[StoredTable], list[EveningLine]]:
    """In each game with a result, a player scores one point, and one more for each player not placed above them."""
    tonight = (StoredTable.group_id == group_id, StoredTable.evening == evening_id)
    rows = list(db.session.scalars(select(StoredTable).where(*tonight).order_by(StoredTable.started_at)))
    results = select(Seat, Regular).select_from(Seat).join(Regular).join(StoredTable, StoredTable.id == Seat.table_id)
    seats = db.session.execute(results.where(*tonight).order_by(Regular.name_key)).all()
    players = Counter(seat.table_id for seat, _ in seats if seat.place)
    games: defaultdict[str, dict[str, tuple[int, int]]] = defaultdict(dict)
    for seat, regular in seats:
        if seat.place:
            games[regular.id][seat.table_id] = (seat.place, players[seat.table_id] + 1 - seat.place)
    totals = {who: sum(points for _, points in played.values()) for who, played in games.items()}
    people = {regular.id: regular for _, regular in seats}
    places = shared_places({who: (-total,) for who, total in totals.items()})
    return rows, [EveningLine(people[who], place, totals[who], games[who]) for who, place in places.items()]


@dataclass
class GameRecord:
    played: int = 0
    wins: int = 0
    best_place: int | None = None
    best: Seat | None = None  # the best score in a whole game


@dataclass
class Career:
    games: defaultdict[str, GameRecord] = field(default_factory=lambda: defaultdict(GameRecord))
    rates: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    rivals: defaultdict[Regular, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))


def career(regular: Regular) -> Career:
    """Games without a result, unfinished or ended before a round was scored, count for nothing."""
    found, places = Career(), {}
    own = select(Seat, StoredTable.game).join(StoredTable).where(Seat.regular_id == regular.id)
    for seat, slug in db.session.execute(own.order_by(StoredTable.started_at)):
        if seat.place is None or seat.score is None:
            continue
        record, game = found.games[slug], GAMES[slug]
        places[seat.table_id] = seat.place
        record.played += 1
        record.wins += seat.place == 1
        record.best_place = min(seat.place, record.best_place or seat.place)
        if seat.whole_game and (not record.best or merit(game, (seat.score,)) < merit(game, (record.best.score or 0,))):
            record.best = seat
        for name, (times, chances) in seat.rates.items():
            found.rates[name].update(times=times, chances=chances)
    their_tables = select(Seat.table_id).where(Seat.regular_id == regular.id)
    others = select(Seat.table_id, Seat.place, Regular).join(Regular).where(Regular.id != regular.id)
    for table_id, place, rival in db.session.execute(others.where(Seat.table_id.in_(their_tables))):
        if place and (mine := places.get(table_id)):
            found.rivals[rival]["ahead" if mine < place else "level" if mine == place else "behind"] += 1
    return found
