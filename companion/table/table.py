"""A table is its start and its log. Everything else is derived."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from companion.chain import Chain
from companion.refusal import Illegal, OutOfDate, TooLarge
from companion.rules.contract import Game
from companion.rules.fields import Json, read_number, read_object
from companion.table.entries.decisions import Finish
from companion.table.entries.entry import REDO, UNDO, Entry
from companion.table.entries.reading import read_entry
from companion.table.entries.rewrites import Correct, Rewrite
from companion.table.entries.rounds import Share
from companion.table.judging import by_the_rules, check_not_over, check_playable
from companion.table.records import Author, Line, Record, Stacks
from companion.table.replay import BOOKMARK_EVERY, Timeline, start_of_round
from companion.table.rewriting import Rewriting
from companion.table.start import Start
from companion.table.state import State
from companion.words import Text, _, in_thousands

MOST_ENTRIES = 25_000
# A full table still takes this many undos and redos, and after those the entry that ends it.
SPARE_ENTRIES = 1_000
LONGEST_LOG = MOST_ENTRIES + SPARE_ENTRIES + 1
NOBODY = Author()


@dataclass(frozen=True, slots=True)
class Table:
    records: Chain[Record]
    stacks: Stacks
    timeline: Timeline
    other_side: Timeline | None = None  # of the latest rewrite, so that undoing or redoing it replays nothing
    replayed: int = 0  # records gone through again so far: the cost of rewrites

    @classmethod
    def of(cls, start: Start, records: Sequence[Record] = ()) -> "Table":
        """It judges nothing, and so never refuses."""
        log, stacks = list(records), Stacks()
        for position, record in enumerate(log):
            stacks = stacks.after(record.kind, position)
        return cls(Chain.of(log), stacks, Timeline.of(start, Chain.of(log[at] for at in stacks.in_force)))

    @classmethod
    def load(cls, stored_start: Json, lines: Iterable[Line]) -> "Table":
        start = Start.load(stored_start)
        return cls.of(start, [Record.load(start.game, line) for line in lines])

    @property
    def start(self) -> Start:
        return self.timeline.start

    @property
    def state(self) -> State:
        return self.timeline.state

    @property
    def game(self) -> Game:
        return self.state.game

    @property
    def version(self) -> int:
        return len(self.records)

    @property
    def in_force(self) -> Chain[int]:
        """Positions in the log."""
        return self.stacks.in_force

    @property
    def last(self) -> Record | None:
        """What undo would take back."""
        return self.records[self.in_force[-1]] if self.in_force else None

    @property
    def undone(self) -> Record | None:
        """What redo would put back."""
        return self.records[self.stacks.undone[-1]] if self.stacks.undone else None

    def since_round(self, number: int) -> tuple[int, ...]:
        """The positions of the records in force from the start of this round on."""
        return self.in_force[start_of_round(self.timeline.records, number) :]

    # New entries

    def enter(self, given: object, author: Author = NOBODY, at: str = "") -> "Table":
        """The table with one more entry. A refusal leaves this one as it is."""
        table = self.add(self.read(given), author, at)
        record = table.records[-1]
        if record.kind not in (UNDO, REDO):
            record.said = record.entry.tell(self.state, table.state)  # its page comes next, and both are at hand
        return table

    def read(self, given: object, *, importing: bool = False) -> Entry:
        values, number = read_object(given, _("the entry")), self.state.round.number
        self._check_room(values.get("type"))
        meant = None if values.get("type") == Correct.kind else values.pop("round", None)
        if meant is not None and read_number(meant, _("The round"), 1, LONGEST_LOG) != number:
            raise OutOfDate(_("That was meant for another round. The table is on round {number}.", number=number))
        return read_entry(self.game, values, self.state, importing)

    def add(self, entry: Entry, author: Author = NOBODY, at: str = "", *, excused: bool = False) -> "Table":
        """An `excused` entry must have its place in the game, but is spared the game's own rules."""
        state = self.state
        if entry.kind in (UNDO, REDO):
            if (self.last if entry.kind == UNDO else self.undone) is None:
                raise Illegal(_("There is nothing to undo.") if entry.kind == UNDO else _("There is nothing to redo."))
            return self.extended([Record(entry, state.round.number, None, False, author, at)])

        check_not_over(state, entry)
        entry.check_place(state)
        entry = entry.admitted(state)
        after = entry.apply(state) if excused else by_the_rules(state, entry)
        if entry.changes_the_table and not excused:
            check_playable(after)

        step, sealed = entry.leads_to(self.game), isinstance(entry, Share) and after.sealed
        record = Record(entry, state.round.number, step.kind if step else None, sealed, author, at)
        records, stacks = self.records.plus(record), self.stacks.after(entry.kind, self.version)
        if not isinstance(entry, Rewrite):
            return Table(records, stacks, self.timeline.plus(record, after), self.other_side, self.replayed)
        if excused:
            return self.extended([record])
        return self._with(records, stacks, Rewriting(self.timeline).plus(record), self.timeline)

    def _check_room(self, kind: object) -> None:
        room = MOST_ENTRIES + (SPARE_ENTRIES if kind in (UNDO, REDO) else 0)
        if self.version >= room and kind != Finish.kind:
            message = _(
                "This table is full: it has {most} entries. End the game, and start a new one.",
                most=in_thousands(MOST_ENTRIES),
            )
            raise TooLarge(message)

    # Other versions

    def extended(self, records: Sequence[Record]) -> "Table":
        """The table after records that have been judged already."""
        stacks = self.stacks
        for position, record in enumerate(records, self.version):
            stacks = stacks.after(record.kind, position)
        return self._moved(self.records.extended(records), stacks)

    def as_of(self, version: int) -> "Table":
        """The table as it once was."""
        if version == self.version:
            return self
        return self._moved(self.records.first(version), self.stacks.as_of(self.records, version))

    def _moved(self, records: Chain[Record], stacks: Stacks) -> "Table":
        now, then, other = self.in_force, stacks.in_force, self.other_side
        if other and len(other.records) == len(then) and (not then or other.records[-1] is records[then[-1]]):
            return Table(records, stacks, other, self.timeline, self.replayed)
        kept = min(len(now), len(then))
        while kept and now[kept - 1] != then[kept - 1]:
            kept -= 1
        added = [records[position] for position in then[kept:]]
        rewrites = added and isinstance(added[-1].entry, Rewrite)
        return self._with(records, stacks, self.timeline.changed(kept, added), self.timeline if rewrites else other)

    def _with(self, records: Chain[Record], stacks: Stacks, timeline: Timeline, other: Timeline | None) -> "Table":
        return Table(records, stacks, timeline, other, self.replayed + max(0, timeline.replayed - BOOKMARK_EVERY))

    # In words

    def says(self, position: int) -> Text:
        return self.all_say([position])[0]

    def all_say(self, positions: Sequence[int]) -> list[Text]:
        """Records in words, with the names and counts of their own time. Those that lie together share one replay."""
        then = self
        for position in sorted(positions):
            record = self.records[position]
            if record.said is not None:
                continue
            if record.kind in (UNDO, REDO):
                stacks = self.stacks.as_of(self.records, position)
                target = (stacks.in_force if record.kind == UNDO else stacks.undone)[-1]
                what = (then if target < then.version else self).says(target)
                record.said = (
                    _("Undone: {what}", what=what) if record.kind == UNDO else _("Put back: {what}", what=what)
                )
            else:
                before = then.as_of(position) if then is self else then.extended(self.records[then.version : position])
                then = self if position + 1 == self.version else before.extended([record])
                record.said = record.entry.tell(before.state, then.state)
        return [self.records[position].said or "" for position in positions]
