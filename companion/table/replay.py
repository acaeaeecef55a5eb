"""From a log to a state.

Undo, corrections, new names and new house rules all change what came before. They are settled first, on the list
of entries alone, so that a replay passes over the rounds once however many of them there are.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from companion.games.contract import Game
from companion.games.deal import Deal
from companion.games.fields import Json
from companion.games.options import read_options
from companion.games.registry import GAMES
from companion.refusal import Illegal, Refusal, Unreadable, quote
from companion.table import roster, rounds
from companion.table.start import first_seating, player_id
from companion.table.state import Applied, PastRound, State

REWRITES = ("correct", "rename", "options")
WITHHELD = "withheld"  # stands in an export for a bid that was still sealed

Handler = Callable[[State, Json], Applied]
SHARED: dict[str, Handler] = {
    "join": roster.join,
    "leave": roster.leave,
    "dealer": roster.dealer,
    "roles": roster.roles,
    "seats": roster.seats,
    "penalty": roster.adjust,
    "bonus": roster.adjust,
    "finish": roster.finish,
    "follow": rounds.follow,
    WITHHELD: lambda state, entry: Applied(state, {}, "A sealed entry that was left out of the export"),
}
AFTER_THE_END = ("penalty", "bonus", "finish", WITHHELD)


class Record(NamedTuple):
    """One line of the log."""

    entry: Json
    round: int
    step: str | None
    sealed: bool
    says: str
    by: str
    at: str


def handler_for(game: Game, kind: object) -> Handler:
    if isinstance(kind, str):
        if kind in game.steps:
            return rounds.enter_step
        if kind in game.asides:
            return rounds.enter_aside
        if kind == game.part:
            return rounds.enter_part
        if kind in SHARED:
            return SHARED[kind]
        if game.play.knows(kind):
            return rounds.make_move
    raise Unreadable("An entry needs a type." if kind is None else f"{game.name} has no entry of type {quote(kind)}.")


def apply(state: State, entry: Json) -> Applied:
    handler = handler_for(state.game, entry.get("type"))
    if state.finished and entry["type"] not in AFTER_THE_END:
        raise Illegal("The game is over. Undo to go on with it.", "table-ending")
    return handler(state, entry)


def in_force(records: Sequence[Record]) -> list[int]:
    """The positions of the entries that have not been undone."""
    standing: list[int] = []
    for at, record in enumerate(records):
        if record.entry["type"] == "undo":
            standing.pop()
        else:
            standing.append(at)
    return standing


def replay(start: Json, records: Sequence[Record], keep: int = 1) -> list[State]:
    """The last few states that these entries lead through, as far back as the latest rewrite. None may be an undo."""
    game = GAMES[start["game"]]
    # A house rule added since this table was stored takes its default, which must mean the game as it was.
    options = read_options(game.options, None, len(start["players"]), start["options"])
    renamed: dict[str, str] = {}
    # A correction stands in for the last record that led to its entry, and the records before that are passed over.
    corrected: dict[tuple[int, str | None], tuple[int, Json]] = {}
    last_of: dict[tuple[int, str | None], int] = {}
    last_rewrite = -1
    for at, record in enumerate(records):
        entry = record.entry
        if entry["type"] not in REWRITES:
            last_of[record.round, record.step] = at
        else:
            last_rewrite = at
            if entry["type"] == "options":
                options = options | entry["options"]
            elif entry["type"] == "rename":
                renamed[entry["player"]] = entry["name"]
            else:
                key = entry["round"], entry["entry"]["type"]
                corrected[key] = last_of[key], entry["entry"]

    seating = game.arrange(first_seating(game, start), options)
    ids = [player_id(start["seed"], index) for index in range(len(start["players"]))]
    names = {player: renamed.get(player, name) for player, name in zip(ids, start["players"], strict=True)}
    first = Deal(1, seating, names, options, dict.fromkeys(ids, game.first_tally(options)))
    state = State(game, start["seed"], first, corrected=frozenset(number for number, _ in corrected))
    states = [state]
    past: list[PastRound] = []
    for at, record in enumerate(records):
        entry = record.entry
        if state.rounds and at < len(records) - keep:
            # No entry looks at past rounds, and carrying them along would copy them all for each new one.
            past += state.rounds
            state = replace(state, rounds=())
        corrected_at, correction = corrected.get((record.round, record.step), (-1, entry))
        if entry["type"] == "join":
            entry = entry | {"name": renamed.get(player_id(state.seed, len(state.deal.names)), entry["name"])}
        if entry["type"] not in REWRITES and at >= corrected_at:
            state = _apply_in_round(state, correction if at == corrected_at else entry, record.round)
        states = [*states, state][-keep:] if at > last_rewrite and at >= len(records) - keep else [state]
    return [replace(state, rounds=(*past, *state.rounds)) for state in states]


def _apply_in_round(state: State, entry: Json, number: int) -> State:
    try:
        if state.deal.number != number and entry["type"] not in AFTER_THE_END:
            raise Illegal("The game would be over by then." if state.finished else "The rounds would not line up.")
        return apply(state, entry).state
    except Refusal as fault:
        raise Illegal(f"That would make round {number} impossible. {fault.message}", fault.rule) from None
