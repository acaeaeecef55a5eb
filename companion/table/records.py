"""The lines of a log, and which of them undo and redo leave in force."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, NotRequired, TypedDict

from companion.chain import Chain
from companion.rules.contract import Game
from companion.rules.fields import Json
from companion.table.entries.entry import REDO, UNDO, Entry
from companion.table.entries.reading import read_entry
from companion.words import Text, _

ROLE_NAMES = {"host": _("the host"), "player": _("a player")}
BY_ROLE = {"host": _("by the host"), "player": _("by a player")}


class Author(NamedTuple):
    name: str = ""  # of the player whose seat the device had
    role: str = ""  # of a device with no seat
    device: str = ""  # tells two hosts apart; never exported

    @property
    def words(self) -> Text:
        return self.name or ROLE_NAMES.get(self.role, "")

    @property
    def byline(self) -> Text:
        return _("by {name}", name=self.name) if self.name else BY_ROLE.get(self.role, "")


class Line(TypedDict):
    """A record as it is stored."""

    entry: Json
    round: int
    step: str | None
    sealed: bool
    by: str
    role: NotRequired[str]
    at: str
    device: NotRequired[str]


@dataclass(slots=True)
class Record:
    entry: Entry
    round: int
    step: str | None  # the kind of the round's step that this is, or leads to
    sealed: bool
    author: Author
    at: str
    said: Text | None = field(default=None, compare=False, repr=False)  # kept here by `Table.says`, and never stored

    @classmethod
    def load(cls, game: Game, line: Line) -> "Record":
        author = Author(line["by"], line.get("role", ""), line.get("device", ""))
        return cls(read_entry(game, line["entry"]), line["round"], line["step"], line["sealed"], author, line["at"])

    def stored(self) -> Line:
        name, role, device = self.author
        entry = self.entry.stored()
        return Line(
            entry=entry,
            round=self.round,
            step=self.step,
            sealed=self.sealed,
            by=name,
            role=role,
            at=self.at,
            device=device,
        )

    @property
    def kind(self) -> str:
        return self.entry.kind


class Stacks(NamedTuple):
    """Positions in the log. Undo moves one from the first stack to the second, and redo moves it back."""

    in_force: Chain[int] = Chain()
    undone: Chain[int] = Chain()

    def after(self, kind: str, position: int) -> "Stacks":
        in_force, undone = self
        if kind == UNDO:
            return Stacks(in_force.first(len(in_force) - 1), undone.plus(in_force[-1]))
        if kind == REDO:
            return Stacks(in_force.plus(undone[-1]), undone.first(len(undone) - 1))
        return Stacks(in_force.plus(position))

    def depth(self, position: int) -> int | None:
        """How many are in force below this one, if it is."""
        below = bisect_left(self.in_force, position)
        return below if below < len(self.in_force) and self.in_force[below] == position else None

    def as_of(self, log: Sequence[Record], version: int) -> "Stacks":
        """As they were. The log is read backwards only as far as a record that is still in force."""
        settled = version  # before the undos and redos that the log then ended with
        while settled and log[settled - 1].kind in (UNDO, REDO):
            settled -= 1
        undone_since, still, undos = [], 0, 0
        for position in reversed(range(settled)):
            if log[position].kind == UNDO:
                undos += 1
            elif undos or log[position].kind == REDO:
                undos -= 1
            elif (below := self.depth(position)) is not None:
                still = below + 1
                break
            else:
                undone_since.append(position)
        stacks = Stacks(self.in_force.first(still).extended(reversed(undone_since)))
        for position in range(settled, version):
            stacks = stacks.after(log[position].kind, position)
        return stacks
