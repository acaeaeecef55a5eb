"""Who is asking, and what they may do. Every route under a table begins with `visit`."""

from dataclasses import dataclass
from functools import cached_property

from flask import g, request
from werkzeug.exceptions import Forbidden, NotFound, Unauthorized
from werkzeug.routing import BaseConverter, IntegerConverter

from companion.games.fields import Json
from companion.storage import devices, groups, log
from companion.storage.devices import HOST, WATCHER, Found
from companion.storage.keys import ID_PATTERN, digest, new_key
from companion.storage.models import Group
from companion.table.table import Table

COOKIE = "companion_key"
COOKIE_DAYS = 400  # the most that browsers allow; the home page renews it
NOT_YOURS = "This table has been deleted, or this device has not joined it."
HOST_ONLY = "Only the host can do that."


class IdConverter(BaseConverter):
    regex = ID_PATTERN


class NumberConverter(IntegerConverter):
    regex = "[0-9]{1,9}"  # `int` raises on thousands of digits


def is_api() -> bool:
    return request.path.startswith("/api/")


def key_hash() -> str:
    """Of the key that came with this request. With none, it matches nothing."""
    if not is_api():
        return digest(g.get("browser_key") or request.cookies.get(COOKIE) or None)
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not key.strip():
        raise Unauthorized("Send the table's key as “Authorization: Bearer <key>”.")
    return digest(key.strip())


def browser_key_hash() -> str:
    """As `key_hash`, but a browser without a key is given one."""
    g.browser_key = g.get("browser_key") or request.cookies.get(COOKIE) or new_key()
    return key_hash()


def own_group() -> Group | None:
    return next(iter(groups.of_key(key_hash())), None)


def need_group() -> Group:
    if group := own_group():
        return group
    raise NotFound("There is nothing here yet. Your group begins with your first game.")


@dataclass
class Visit:
    row: Found  # the table's row, with this device's role and seat

    @cached_property
    def table(self) -> Table:
        return log.load(self.row)

    @property
    def is_host(self) -> bool:
        return bool(self.row.role == HOST)

    @property
    def does_all(self) -> bool:
        return self.is_host or (self.row.role != WATCHER and self.row.players_do_all)

    def acts_for(self, player: str | None) -> bool:
        return self.does_all or (player is not None and player == self.row.player)

    @property
    def may_undo(self) -> bool:
        """A player may take back a move of their own, until someone else enters anything."""
        last = self.table.last
        if last is None or self.does_all:
            return last is not None
        return self.table.game.play.knows(last.entry["type"]) and self.acts_for(last.entry["player"])

    @property
    def name(self) -> str:
        """Who the log says made an entry."""
        return self.table.state.deal.names.get(self.row.player, "the host" if self.is_host else "a player")

    def save(self, entry: Json) -> Table:
        if self.row.role == WATCHER:
            raise Forbidden("You are watching. Only the host and the players can enter anything.")
        if not self.does_all and entry.get("type") == "undo" and self.may_undo:
            # Never past the version just checked, when the last entry might be someone else's.
            after = entry.get("after")
            entry = entry | {"after": min(after, self.table.version) if type(after) is int else self.table.version}
        elif not self.does_all and not self._is_own(entry):
            raise Forbidden("You may enter only what is your own. Ask the host for anything else.")
        self.table = log.append(self.row.id, entry, self.name)
        return self.table

    def _is_own(self, entry: Json) -> bool:
        game, kind = self.table.game, entry.get("type")
        if not isinstance(kind, str) or not (kind == game.part or game.play.knows(kind)):
            return False
        return bool(self.table.state.deal.identify(entry.get("player")) == self.row.player)


def visit(table_id: str, *, host: bool = False) -> Visit:
    row = devices.admission(table_id, key_hash())
    if row is None:
        raise NotFound(NOT_YOURS)
    g.table_id = table_id
    found = Visit(row)
    if host and not found.is_host:
        raise Forbidden(HOST_ONLY)
    return found


def poll(table_id: str) -> Found:
    """The table's version, at the cost of one small query."""
    if row := devices.poll(table_id, key_hash()):
        return row
    raise NotFound(NOT_YOURS)
