"""A table as its templates see it."""

from collections.abc import Mapping
from copy import copy
from typing import Any, NamedTuple

from flask import g, request

from companion.cached import cached_property
from companion.refusal import Refusal
from companion.rules.fields import Json
from companion.rules.following import Play
from companion.rules.house_rules import rules_name, title, to_fetch, unusual_rules
from companion.rules.menus import BACK, Choice, Menu
from companion.rules.round import Round
from companion.rules.steps.step import Step
from companion.storage import devices
from companion.storage.devices import Found
from companion.table.entries.rounds import Share
from companion.table.highlights import highlights
from companion.table.read_back import has_moves, read_back
from companion.table.records import Author, Record
from companion.table.sheet import Row, sheet
from companion.table.standings import Chance, Standing, chances, losers, result_line, standings, winners
from companion.table.table import Table
from companion.web.dates import Dated, day
from companion.web.drawing import macros_for
from companion.web.initials import initials
from companion.web.preferences import preferences
from companion.web.prefix import root
from companion.web.visit import Visit
from companion.words import Text, _

COLOURS = 10


class Button(NamedTuple):
    choice: Choice
    objection: Refusal | None


class Result:
    """What anyone who may see the scores sees."""

    def __init__(self, table: Table, row: Dated) -> None:
        self.table, self.state, self.game, self.ranking = table, table.state, table.game, table.state.ranking
        self.round: Round = self.state.round
        self.names = self.round.names
        self.title = title(self.game, self.round.options)
        self.day = day(row)
        self.colours = {player: f"seat-{index % COLOURS}" for index, player in enumerate(self.names)}

    @cached_property
    def initials(self) -> dict[str, str]:
        return initials(self.names)

    @cached_property
    def standings(self) -> list[Standing]:
        return standings(self.state)

    @cached_property
    def ahead(self) -> list[str]:
        """The sides in the lead. None, while all are level."""
        first = [standing.side for standing in self.standings if standing.place == 1]
        return first if len(first) < len(self.round.sides) else []

    @property
    def scored(self) -> bool:
        """Whether there is anything on the sheet yet."""
        return bool(self.state.past or self.state.adjustments)

    @cached_property
    def winners(self) -> list[Standing]:
        return winners(self.state)

    @cached_property
    def losers(self) -> list[Standing]:
        return losers(self.state)

    @property
    def headline(self) -> Text:
        return result_line(self.state)

    @cached_property
    def chances(self) -> list[Chance]:
        return chances(self.state)

    @cached_property
    def highlights(self) -> list[Text]:
        return highlights(self.state)

    @cached_property
    def rows(self) -> list[Row]:
        return sheet(self.state)

    @property
    def house_rules(self) -> list[Text]:
        return unusual_rules(self.game, len(self.round.seats), self.round.options)

    @property
    def rules_name(self) -> Text:
        return rules_name(self.game, len(self.round.seats), self.round.options)

    def amount(self, score: int) -> Text:
        return self.ranking.unit.amount(score)


class Screen(Result):
    """What one device sees. With `round`, the forms are for correcting that one."""

    def __init__(self, visit: Visit, page: str = "table", round: Round | None = None) -> None:
        super().__init__(visit.table, visit.row)
        self.visit, self.row, self.page = visit, visit.row, page
        self.correcting = round is not None
        self.round = round or self.round
        self.played: Play | None = self.state.played  # from the round's first move
        if self.round.number != self.state.round.number:
            self.played = self.state.past[self.round.number - 1].play
        self.own_side = visit.side
        self.apart = False  # see `entering`
        self.url = f"{root()}/t/{self.row.id}"
        self.stamp = stamp(self.table.version, self.row.changes)
        self.picked = request.args
        self._sent: Mapping[str, str] = request.form if "refusal" in g else {}

    @property
    def draw(self) -> dict[str, Any]:
        return self.draw_step(self.game.steps[0] if self.correcting or self.state.finished else self.state.expects)

    def draw_step(self, step: Step[Any]) -> dict[str, Any]:
        return macros_for(self.game, step)

    def entering(self, step: Step[Any]) -> "Screen":
        """For a step's forms. Where partners enter it separately, each player is a side there, with no total."""
        if not step.by_player or not self.round.teams:
            return self
        apart = copy(self)
        vars(apart).pop("phoned", None)
        apart.round, apart.own_side, apart.apart = self.round.apart(), self.own_side and self.row.player, True
        return apart

    @cached_property
    def facts(self) -> Json:
        return self.game.facts(self.round if self.correcting else self.state.round_as_seen)

    @property
    def to_fetch(self) -> Text:
        return to_fetch(self.game, len(self.round.seats), self.round.options)

    @cached_property
    def devices(self) -> list[Found]:
        return devices.at_table(self.row.id)

    @cached_property
    def phoned(self) -> set[str]:
        """The sides that have a phone of their own, other than this one."""
        others = {device.player for device in self.devices if device.id != self.row.device}
        return {self.round.side_of(player) for player in self.round.seats if player in others} - {self.own_side}

    @property
    def together(self) -> bool:
        """Whether each player enters their own share, and not one person the whole round."""
        if not self.visit.does_all:
            return True
        whole_form_in_use = "all" in self.picked or self.refused(self.game.steps[0].kind)
        return bool(self.round.shares or self.phoned) and not whole_form_in_use

    def typed(self, form: str, name: str, otherwise: Any = None) -> str:
        """A field's value: as it was sent if that form was just refused."""
        if self._sent.get("form") == form:
            return self._sent.get(name, "")
        return "" if otherwise is None else str(otherwise)

    def refused(self, form: str) -> bool:
        return self._sent.get("form") == form

    def entered_here(self, side: str) -> bool:
        """Whether this very device entered a side's latest share, and so may see it while it is sealed."""
        if side not in self.round.shares:
            return False
        shares = (record for record in reversed(self.table.timeline.records) if self._is_share_of(side, record))
        latest = next(shares, None)
        return latest is not None and latest.author.device == self.visit.device

    def _is_share_of(self, side: str, record: Record) -> bool:
        return isinstance(record.entry, Share) and self.round.side_of(record.entry.player) == side

    def entered_by(self, author: Author) -> Text:
        """Empty for a record of a file that names no author."""
        own = self.visit.author
        if not author.words:
            return ""
        if author.device == own.device:
            return _("on this phone")
        if (author.name, author.role) == (own.name, own.role):
            return _("{by}, on another phone", by=author.byline)
        return author.byline

    def has_moves(self, number: int) -> bool:
        return has_moves(self.table, number)

    def read_back(self, number: int) -> list[Text]:
        return read_back(self.table, number)

    def menus(self, play: Play) -> list[tuple[Menu, list[Button]]]:
        """Only the buttons that this device may press."""
        found = []
        for menu in play.menus(self.picked):
            mine = [choice for choice in menu.choices if choice is BACK or self.visit.acts_for(choice.mover(play.turn))]
            if mine:
                found.append((menu, [Button(c, play.objection(c.move) if c.move else None) for c in mine]))
        return found


def stamp(version: int, changes: int) -> str:
    """It differs whenever the page would, also when this phone has chosen another language since it was drawn."""
    return f"{version}.{changes} {preferences().written}".strip()
