"""A table is its start and its log. Everything else is derived."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.games.contract import Game
from companion.games.fields import Json, read_number, read_object, refuse_unknown
from companion.refusal import Illegal, OutOfDate, TooLarge, Unreadable, quote
from companion.table import rewrites
from companion.table.replay import REWRITES, WITHHELD, Record, apply, in_force, replay
from companion.table.start import MOST_NAMES, read_name
from companion.table.state import State

MOST_ENTRIES = 25_000
TRAIL = 16  # states kept so that undo needs no replay


@dataclass(frozen=True, slots=True)
class Table:
    start: Json
    records: tuple[Record, ...]
    standing: tuple[int, ...]  # positions of the records in force
    trail: tuple[State, ...]  # the last is the present
    replayed: int = 0  # entries gone through again so far: the cost of rewrites and long undos

    @classmethod
    def of(cls, start: Json, records: Sequence[Record] = ()) -> "Table":
        standing = tuple(in_force(records))
        return cls(start, tuple(records), standing, ())._replay()

    @property
    def state(self) -> State:
        return self.trail[-1]

    @property
    def game(self) -> Game:
        return self.state.game

    @property
    def version(self) -> int:
        return len(self.records)

    @property
    def last(self) -> Record | None:
        """What undo would take back."""
        return self.records[self.standing[-1]] if self.standing else None

    def corrections(self) -> list[Record]:
        return [self.records[at] for at in self.standing if self.records[at].entry["type"] == "correct"]

    def enter(self, given: object, by: str = "", at: str = "", *, importing: bool = False) -> "Table":
        """The table with one more entry. A refusal leaves this one as it is."""
        entry, state = read_object(given, "the entry"), self.state
        kind, number = entry.get("type"), state.deal.number
        if self.version >= MOST_ENTRIES:
            raise TooLarge(f"This table is full: it has {MOST_ENTRIES:,} entries. Start a new game to go on.")
        meant = None if kind == "correct" else entry.pop("round", None)
        if meant is not None and read_number(meant, "The round", 1, MOST_ENTRIES) != number:
            raise OutOfDate(f"That was meant for another round. The table is on round {number}.")
        if kind == "undo":
            if self.last is None:
                raise Illegal("There is nothing to undo.")
            refuse_unknown(entry, ["type"])
            return self.extended([Record({"type": kind}, number, None, False, f"Undone: {self.last.says}", by, at)])
        if isinstance(kind, str) and kind in REWRITES:
            stored, says = rewrites.CHECKS[kind](state, entry)
            refuse_unknown(entry, ["type", *stored])
            record = Record({"type": kind} | stored, number, None, False, says, by, at)
            table = self.extended([record])
            if state.finished and not table.state.finished:
                return replace(table, records=(*self.records, record._replace(says=f"The game goes on. {says}")))
            return table
        applied = apply(state, self.admit(entry, importing))
        refuse_unknown(entry, ["type", *applied.stored])
        after = applied.state
        if kind in ("join", "leave"):
            self.game.check_players(len(after.deal.seats), after.deal.options, number)
        sealed = kind == self.game.part and after.sealed
        return self._with(
            Record({"type": kind} | applied.stored, number, applied.step, sealed, applied.says, by, at), after
        )

    def admit(self, entry: Json, importing: bool = False) -> Json:
        """Checks that hold only at the moment of entry, and so are no part of a replay."""
        kind, state = entry.get("type"), self.state
        if kind == WITHHELD and not importing:
            raise Unreadable(f"{self.game.name} has no entry of type {quote(kind)}.")
        if kind == "finish" and state.finished:
            raise Illegal("The game is already over.")
        if kind == "join":
            if len(state.deal.names) >= MOST_NAMES:
                raise Illegal(f"A sheet holds at most {MOST_NAMES} names. Start a new game.")
            return entry | {"name": read_name(entry.get("name"), state.deal.names.values(), state.seed)}
        return entry

    def extended(self, records: Sequence[Record]) -> "Table":
        """The table after records that have been checked already."""
        if len(records) > TRAIL:
            return Table.of(self.start, [*self.records, *records])
        table = self
        for record in records:
            kind, log = record.entry["type"], (*table.records, record)
            if kind == "undo":
                table = replace(table, records=log, standing=table.standing[:-1], trail=table.trail[:-1])
            elif kind in REWRITES:
                table = replace(table, records=log, standing=(*table.standing, table.version), trail=())
            else:
                table = table._with(record, apply(table.state, record.entry).state)
            if not table.trail:
                table = table._replay()
        return table

    def _with(self, record: Record, state: State) -> "Table":
        trail = (*self.trail[1 - TRAIL :], state)
        return replace(self, records=(*self.records, record), standing=(*self.standing, self.version), trail=trail)

    def _replay(self) -> "Table":
        trail = replay(self.start, [self.records[at] for at in self.standing], TRAIL)
        return replace(self, trail=tuple(trail), replayed=self.replayed + len(self.standing))
