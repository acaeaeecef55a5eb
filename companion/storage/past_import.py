"""Reading the past results and events of a group's export into a hidden group."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date, datetime

from sqlalchemy import insert

from companion.refusal import Refusal, TooLarge, Unreadable, quote
from companion.rules.fields import (
    Json,
    field_name,
    read_flag,
    read_list,
    read_number,
    read_object,
    read_text,
    whole_number,
)
from companion.storage import events, past, staging
from companion.storage.keys import new_id
from companion.storage.models import Base, db
from companion.storage.past import Placing
from companion.table.results import Result, Score, refuse_twice, settled
from companion.table.start import MOST_NAMES, read_name
from companion.words import Text, _, in_thousands

MOST_BATCHES = 10_000
MOST_PAST = 200_000
MOST_EVENINGS = 1_000_000


@contextmanager
def _naming(where: Text) -> Iterator[None]:
    try:
        yield
    except Refusal as fault:
        raise type(fault)(_("{where} is wrong. {why}", where=where, why=fault.message), fault.rule) from None


def _read_moment(given: object, field: str) -> datetime:
    with suppress(ValueError):
        if isinstance(given, str) and not (moment := datetime.fromisoformat(given.removesuffix("Z"))).tzinfo:
            return moment
    raise Unreadable(_("{what} must be a date and time, not {given}.", what=field_name(field), given=quote(given)))


def _read_day(given: object) -> date:
    with suppress(ValueError):
        if isinstance(given, str):
            return date.fromisoformat(given)
    raise Unreadable(_("{what} must be a date, not {given}.", what=field_name("day"), given=quote(given)))


def write_past(stage_id: str, document: Json, people: Sequence[str], evenings: dict[int, str]) -> list[str]:
    """Into a hidden group that has these regulars. Returns the games' ids."""
    game_ids: list[str] = []
    for number, given in enumerate(read_list(document.get("past", []), field_name("past"), MOST_BATCHES), 1):
        with _naming(_("Set {number} of the past results", number=number)):
            batch = read_object(given, field_name("past"))
            players = [
                _read_player(each, people)
                for each in read_list(batch.get("players"), _("the players"), past.MOST_PLAYERS)
            ]
            read_names: dict[str, str] = {}
            games = [
                _read_game(read_object(game, _("a game")), players, evenings, read_names)
                for game in read_list(batch.get("games"), field_name("games"), past.MOST_GAMES)
            ]
            source = batch.get("source")
            if not isinstance(source, str | None):
                raise Unreadable(_("{what} must be text, not {value}.", what=field_name("source"), value=quote(source)))
            added_at = _read_moment(batch.get("added"), "added")
        if len(game_ids) + len(games) > MOST_PAST:
            raise TooLarge(_("An import can hold at most {most} past results.", most=in_thousands(MOST_PAST)))
        if games:
            written = past.write(stage_id, games, source, added_at)
            past.hand_over(written, stage_id)
            db.session.commit()
            game_ids += written.game_ids
    return game_ids


def _read_player(given: object, people: Sequence[str]) -> past.Who:
    player = read_object(given, field_name("players"))
    name = read_name(player.get("name"))
    return name, people[read_number(player.get("regular"), _("The regular for {name}", name=name), 0, len(people) - 1)]


def _read_game(
    game: Json, players: Sequence[past.Who], evenings: dict[int, str], read_names: dict[str, str]
) -> Placing:
    seated, amounts, places = (
        read_list(game.get(name), field_name(name), MOST_NAMES) for name in ("players", "scores", "places")
    )
    teams = read_list(game.get("teams", [None] * len(seated)), field_name("teams"), MOST_NAMES)
    if not len(seated) == len(amounts) == len(places) == len(teams):
        raise Unreadable(_("Each player of a game needs one score and one place."))
    scores = []
    for player, amount, place, team in zip(seated, amounts, places, teams, strict=True):
        name, regular_id = players[read_number(player, field_name("players"), 0, len(players) - 1)]
        team = None if team is None else read_text(team, field_name("teams"), MOST_NAMES)
        scores.append(
            Score(name, whole_number(amount, _("A score")), team, whole_number(place, _("A place")), regular_id)
        )
    lowest_wins = read_flag(game.get("lowest_wins"), field_name("lowest_wins"))
    result = settled(
        Result(_read_day(game.get("day")), game.get("game", ""), scores, game.get("title"), lowest_wins), read_names
    )
    refuse_twice(result, [score.regular_id or "" for score in scores])
    evening = read_number(game.get("evening"), field_name("evening"), 0, MOST_EVENINGS)
    return Placing(result, evenings.setdefault(evening, new_id()), read_flag(game.get("apart"), field_name("apart")))


def write_events(stage_id: str, document: Json, table_ids: Sequence[str], past_ids: Sequence[str]) -> None:
    rows: dict[str, list[Json]] = {"events": [], "event_tables": [], "event_past_games": []}
    for number, given in enumerate(read_list(document.get("events", []), field_name("events"), events.MOST_EVENTS), 1):
        with _naming(_("Event {number}", number=number)):
            event, event_id = read_object(given, field_name("events")), new_id()
            flags = {name: read_flag(event.get(name), field_name(name)) for name in ("by_score", "running")}
            name, made_at = events.read_event_name(event.get("name")), _read_moment(event.get("made"), "made")
            rows["events"].append({"id": event_id, "group_id": stage_id, "name": name, "made_at": made_at, **flags})
            for field, table, ids in (("tables", "event_tables", table_ids), ("past", "event_past_games", past_ids)):
                listed = read_list(event.get(field, []), field_name(field), len(ids))
                its = {ids[read_number(at, field_name(field), 0, len(ids) - 1)] for at in listed}
                rows[table] += [{"event_id": event_id, "game_id": game_id} for game_id in its]
    staging.write_in_turns(*((insert(Base.metadata.tables[table]), its_rows) for table, its_rows in rows.items()))
