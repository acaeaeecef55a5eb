"""Groups, and the browsers that belong to them."""

from sqlalchemy import delete, func, select, update

from companion.storage.devices import HOST
from companion.storage.keys import new_id
from companion.storage.models import Device, Group, Member, StoredTable, db, now

FIRST_NAME = "Our group"


def of_key(key_hash: str) -> list[Group]:
    """The one in use comes first."""
    found = select(Group).join(Member).where(Member.key_hash == key_hash).order_by(Member.opened_at.desc())
    return list(db.session.scalars(found))


def add_group(key_hash: str, name: str = FIRST_NAME) -> Group:
    """The caller commits."""
    group = Group(id=new_id(), name=name, house_rules={}, link_salt=new_id())
    db.session.add(group)
    db.session.flush()
    open_group(group, key_hash)
    return group


def open_group(group: Group, key_hash: str) -> None:
    """Let a browser in, and make this the group that it uses. The caller commits."""
    db.session.merge(Member(key_hash=key_hash, group_id=group.id, opened_at=now()))


def make_host_again(group: Group, key_hash: str) -> None:
    """Of every table in the group at which this browser was a guest, or which it handed over."""
    its_tables = select(StoredTable.id).where(StoredTable.group_id == group.id)
    db.session.execute(
        update(Device).where(Device.key_hash == key_hash, Device.table_id.in_(its_tables)).values(role=HOST)
    )


def count_members(group: Group) -> int:
    return db.session.scalar(select(func.count()).where(Member.group_id == group.id)) or 0


def shut_out_others(group: Group, key_hash: str) -> None:
    others = (Member.group_id == group.id, Member.key_hash != key_hash)
    its_tables = select(StoredTable.id).where(StoredTable.group_id == group.id)
    their_keys = select(Member.key_hash).where(*others)
    db.session.execute(delete(Device).where(Device.key_hash.in_(their_keys), Device.table_id.in_(its_tables)))
    db.session.execute(delete(Member).where(*others))
    group.link_salt = new_id()
    db.session.commit()


def delete_group(group: Group) -> None:
    db.session.delete(group)
    db.session.commit()


def last_played(most: int) -> list[tuple[Group, StoredTable]]:
    """The groups that played most recently, each with its latest table."""
    latest = func.max(StoredTable.played_at)
    recent = select(StoredTable.group_id).where(StoredTable.group_id.is_not(None)).group_by(StoredTable.group_id)
    found = []
    for group_id in db.session.scalars(recent.order_by(latest.desc()).limit(most)).all():
        its_tables = select(StoredTable).where(StoredTable.group_id == group_id).order_by(StoredTable.played_at.desc())
        found.append((db.session.get_one(Group, group_id), db.session.scalars(its_tables.limit(1)).one()))
    return found
