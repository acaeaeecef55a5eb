"""Which standings an address asks for, who may see them, and what they are called."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from flask import abort, request, url_for
from werkzeug.exceptions import NotFound

from companion.reports.board import Board
from companion.storage import evenings, groups, history, leagues
from companion.storage.keys import is_id
from companion.storage.leagues import ALL_TIME, Kind, League, Scope
from companion.storage.models import Event, Group, db
from companion.storage.results import Listed
from companion.table.league import By
from companion.table.standings import tell_result
from companion.web import access
from companion.web.dates import in_words, today
from companion.words import Text, _, joined, listed, ngettext

MOST_NAMED = 4  # leaders in a headline
MOST_LISTED = 15  # games on paper
NOT_HERE = _("These standings are gone, or belong to a group that this device does not have.")


class Asked(NamedTuple):
    scope: Scope
    by: By
    is_member: bool
    query: Mapping[str, str]  # that asks for the same again

    def address(self, endpoint: str = "standings.page", **more: str) -> str:
        return url_for(endpoint, **{**self.query, **more})  # type: ignore[arg-type]

    def league(self) -> League:
        return leagues.league(self.scope, self.by)


def asked_order() -> By:
    return By.AVERAGE if request.args.get("by") == By.AVERAGE else By.POINTS


def at_table(table_id: str) -> Asked:
    """Its evening, which is all that a guest at a table may see."""
    row = access.visit(table_id).row
    scope = Scope(row.group_id or abort(404), Kind.EVENING, row.evening)
    return Asked(scope, By.POINTS, bool(row.member), {"table": table_id})


def asked() -> Asked:
    """With no event, evening or table named, a year: this one, unless another is."""
    args = request.args
    if not all(is_id(args[name]) for name in ("table", "event", "evening", "group") if name in args):
        raise NotFound(str(NOT_HERE))
    if "table" in args:
        return at_table(args["table"])
    if "event" in args:
        event = db.session.get(Event, args["event"])
        return _for_members(event.group_id if event else None, Kind.EVENT)
    if "evening" in args:
        return _for_members(evenings.group_of(args["evening"]), Kind.EVENING)
    group_id = _own(args["group"]) if "group" in args else access.need_group().id
    year = args.get("year", "")
    if year != ALL_TIME and not re.fullmatch("[12][0-9]{3}", year):
        year = str(today().year)
    game = args["game"] if args.get("game") and args["game"] in history.game_names(group_id) else ""
    by = asked_order()
    query = {"group": group_id, "year": year, "game": game, "by": by.value if by is By.AVERAGE else ""}
    return Asked(
        Scope(group_id, Kind.YEAR, year, game), by, True, {name: value for name, value in query.items() if value}
    )


def _own(group_id: str | None) -> str:
    if group_id and any(group.id == group_id for group in groups.of_key(access.key_hash())):
        return group_id
    raise NotFound(str(NOT_HERE))


def _for_members(group_id: str | None, kind: Kind) -> Asked:
    which = request.args[kind.value]
    return Asked(Scope(_own(group_id), kind, which), By.POINTS, True, {kind.value: which})


def board(league: League) -> Board:
    scope, group = league.scope, db.session.get_one(Group, league.scope.group_id)
    games = ngettext("{count} game", "{count} games", league.counted)
    title: Text
    if scope.kind is Kind.YEAR:
        title = _("All-time standings") if scope.which == ALL_TIME else _("Standings for {year}", year=scope.which)
        aside: Text = group.name
    else:
        title, aside = league.event.name if league.event else _("Game night"), _days(league) or group.name
    told = [_told(game) for game in league.games] if len(league.games) <= MOST_LISTED else []
    subtitle = joined(" · ", [league.game_name, games if league.counted else ""])
    return Board(title, aside, _headline(league), subtitle, league.by, league.lines, told)


def _days(league: League) -> Text:
    """An evening that ran past midnight is still that of its first day."""
    if not league.games:
        return ""
    first, last = league.games[0].result.day, league.games[-1].result.day
    if (last - first).days <= (1 if league.scope.kind is Kind.EVENING else 0):
        return in_words(first)
    return _("{first_day} to {last_day}", first_day=in_words(first), last_day=in_words(last))


def _told(game: Listed) -> Text:
    result = game.result
    outcome = tell_result(result.winners, 0, True) if result.scores else _("No result, so not counted")
    return _("{game}: {result}", game=result.game_name, result=outcome)


def _headline(league: League) -> Text:
    first = [line.name for line in league.lines if line.place == 1]
    if not first:
        return _("No game is finished yet")
    if len(first) > MOST_NAMED:
        return ngettext("{count} player is level at the top", "{count} players are level at the top", len(first))
    if league.scope.kind is Kind.EVENING:
        shared = _("{names} share the evening", names=listed(first))
        return _("{name} takes the evening", name=first[0]) if len(first) == 1 else shared
    shared = _("{names} share first place", names=listed(first))
    return _("{name} is first", name=first[0]) if len(first) == 1 else shared
