"""Where a table stands. States never change, so threads and past versions share them freely."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from companion.games.contract import Game, Mark
from companion.games.deal import Deal
from companion.games.fields import Json
from companion.games.following import Notice, Play


class PastRound(NamedTuple):
    deal: Deal
    marks: Mapping[str, Mark]


class Adjustment(NamedTuple):
    """A total that was set by hand before a round was scored."""

    round: int
    player: str
    change: int | None  # None for a newcomer's first total
    total: int
    note: str


@dataclass(frozen=True, slots=True)
class State:
    game: Game
    seed: str
    deal: Deal  # once finished, the round that would have come next
    rounds: tuple[PastRound, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    corrected: frozenset[int] = frozenset()  # round numbers
    ended: bool = False  # by the table, not by the rules

    @property
    def finished(self) -> bool:
        return self.ended or self.game.is_over(self.deal)

    @property
    def expects(self) -> str:
        return next(step for step in self.game.steps if step not in self.deal.entered)

    @property
    def sealed(self) -> bool:
        return bool(self.deal.parts) and self.game.seals_parts(self.deal.options)

    @property
    def playable(self) -> bool:
        """Whether the round has come as far as the play of the cards."""
        return not self.finished and self.expects == self.game.steps[-1]

    @property
    def play(self) -> Play:
        return self.deal.play or self.game.play(self.deal, self.game.leader(self.deal))

    @property
    def notices(self) -> list[Notice]:
        """A round's notices stay until the next begins, since its last card may be what raises one."""
        deal = self.rounds[-1].deal if self.rounds and not self.deal.begun else self.deal
        return deal.play.notices if deal.play else []

    def with_deal(self, **changes: Any) -> "State":
        return replace(self, deal=replace(self.deal, **changes))


class Applied(NamedTuple):
    state: State
    stored: Json  # the entry's fields, checked, with players by id
    says: str
    step: str | None = None  # the round's entry that this is, or leads to
