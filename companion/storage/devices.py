"""Who is let in to a table, and as what."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Row, and_, bindparam, func, or_, select

from companion.games.fields import name_key
from companion.refusal import Illegal
from companion.storage import tables
from companion.storage.keys import new_id
from companion.storage.models import Base, Device, db, now

HOST, PLAYER, WATCHER, REMOVED = "host", "player", "watcher", "removed"
MOST_DEVICES = 100
Found = Row[*tuple[Any, ...]]

_table, _device, _member = (Base.metadata.tables[name] for name in ("tables", "devices", "members"))
_let_in = _table.outerjoin(
    _device, and_(_device.c.table_id == _table.c.id, _device.c.key_hash == bindparam("key"))
).outerjoin(_member, and_(_member.c.group_id == _table.c.group_id, _member.c.key_hash == bindparam("key")))
_role = func.coalesce(_device.c.role, HOST)
POLL = (
    select(_table.c.version, _table.c.changes)
    .select_from(_let_in)
    .where(_table.c.id == bindparam("table"), _role != REMOVED)
    .where(or_(_device.c.id.is_not(None), _member.c.group_id.is_not(None)))
)
ADMISSION = POLL.add_columns(
    *(c for c in _table.c if c.name not in ("version", "changes", "start", "summary")),
    _role.label("role"),
    _device.c.id.label("device"),
    _device.c.player,
    _device.c.wants,
    _member.c.group_id.is_not(None).label("member"),
)
AT_TABLE = (
    select(_device.c.id, _device.c.role, _device.c.player, _device.c.wants)
    .where(_device.c.table_id == bindparam("table"), _device.c.role != REMOVED)
    .order_by(_device.c.joined_at)
)


def poll(table_id: str, key_hash: str) -> Found | None:
    with db.engine.connect() as connection:
        return connection.execute(POLL, {"table": table_id, "key": key_hash}).first()


def admission(table_id: str, key_hash: str) -> Found | None:
    """The table's row with this key's role and seat; None for a stranger."""
    return db.session.connection().execute(ADMISSION, {"table": table_id, "key": key_hash}).first()


def at_table(table_id: str) -> list[Found]:
    return list(db.session.connection().execute(AT_TABLE, {"table": table_id}))


def let_in(table_id: str, key_hash: str, role: str) -> Device:
    """The caller commits."""
    device = db.session.scalar(select(Device).where(Device.table_id == table_id, Device.key_hash == key_hash))
    device = device or Device(id=new_id(), table_id=table_id, key_hash=key_hash, joined_at=now())
    device.role = role
    db.session.add(device)
    return device


def join(table_id: str, key_hash: str, player: str | None) -> Device:
    """Take a free seat, or watch. Asking for a seat that is taken means watching until the host moves it."""
    tables.change(table_id)
    present = at_table(table_id)
    known = admission(table_id, key_hash)
    if not known and len(present) >= MOST_DEVICES:
        raise Illegal(f"This table already has {MOST_DEVICES} devices. Ask the host to remove one.")
    device = let_in(table_id, key_hash, known.role if known else WATCHER)
    taken = player and any(other.player == player and other.id != device.id for other in present)
    _sit(device, None if taken else player)
    device.wants = player if taken else None
    db.session.commit()
    return device


def _sit(device: Device, player: str | None) -> None:
    device.player, device.wants = player, None
    if device.role != HOST:
        device.role = PLAYER if player else WATCHER


def _find(table_id: str, device_id: str) -> Device:
    tables.change(table_id)
    device = db.session.get(Device, device_id)
    if device is None or device.table_id != table_id or device.role == REMOVED:
        raise Illegal("That device is no longer at this table.")
    return device


def give_seat(table_id: str, device_id: str, player: str | None) -> None:
    device = _find(table_id, device_id)
    if player:
        for holder in db.session.scalars(select(Device).where(Device.table_id == table_id, Device.player == player)):
            _sit(holder, None)
    _sit(device, player)
    db.session.commit()


def remove(table_id: str, device_id: str, key_hash: str) -> None:
    device = _find(table_id, device_id)
    if device.key_hash == key_hash:
        raise Illegal("The host cannot remove their own device. Hand over first.")
    device.role, device.player, device.wants = REMOVED, None, None
    db.session.commit()


def hand_over(table_id: str, device_id: str, key_hash: str) -> None:
    device = _find(table_id, device_id)
    if device.key_hash == key_hash:
        raise Illegal("This device is the host already.")
    device.role = HOST
    old = let_in(table_id, key_hash, WATCHER)
    _sit(old, old.player)
    db.session.commit()


def carry_over(old_id: str, new_id: str, old_names: Mapping[str, str], new_names: Mapping[str, str]) -> None:
    """Bring the phones along to the next game, each to the seat of the same name. The caller commits."""
    seats = {name_key(name): player for player, name in new_names.items()}
    present = select(Device).where(Device.table_id == old_id, Device.role != REMOVED).order_by(Device.joined_at)
    for old in db.session.scalars(present).all():
        _sit(let_in(new_id, old.key_hash, old.role), seats.get(name_key(old_names.get(old.player or "", ""))))
    # The code goes along too, for whoever comes late or is reading it off the TV.
    code = db.session.scalar(select(_table.c.code).where(_table.c.id == old_id))
    tables.change(old_id, next_id=new_id, code=tables.unused_code())
    tables.change(new_id, code=code)
