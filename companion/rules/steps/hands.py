"""The end of a round of rummy: who went out, and what everyone was left with."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple, cast

from companion.cards import ANY_CARD, faces
from companion.refusal import Illegal, Refusal, Unreadable
from companion.rules.fields import Json, read_object
from companion.rules.given import Given, for_every_side
from companion.rules.melds.cited import Cited
from companion.rules.melds.meld import Meld
from companion.rules.melds.on_table import MOST_SEARCHED, checked_melds, read_piles
from companion.rules.melds.showing import laid_off, tell_lay_offs
from companion.rules.melds.shown import NOTHING_LEFT, Shown, check_shown, check_together, read_shown
from companion.rules.melds.values import Values
from companion.rules.ranking import Score
from companion.rules.referee import Spread
from companion.rules.round import Round
from companion.rules.steps.step import Shares, Step, tell_each
from companion.words import Text, _, joined, sentences


class Showdown(NamedTuple):
    out: str | None  # None only until the entry is complete
    hands: Mapping[str, Shown]


class Said(NamedTuple):
    hand: Shown
    out: bool


class Counted(NamedTuple):
    hand: Shown
    out: bool
    points: int


class Preview(NamedTuple):
    points: int | None  # None while the melds to lay off on are at fault
    remark: Text
    spreads: Sequence[Spread] = ()


def _tell_hand(hand: Shown) -> Text | int:
    if hand.points is not None:
        return hand.points
    return _("{cards} left", cards=faces(hand.cards)) if hand.only_leftovers else faces(hand.cards)


def _tell_hands(round: Round, hands: Mapping[str, Shown]) -> Text:
    return tell_each(round, {side: _tell_hand(hand) for side, hand in hands.items()})


def _went_out(round: Round, side: str, hand: Shown | None) -> Text:
    if hand and hand.melds:
        melds = joined(", ", map(faces, hand.melds))
        return _("{name} went out with {melds}", name=round.side_name(side), melds=melds)
    return _("{name} went out", name=round.side_name(side))


class OwnHand(Shares[Showdown, Said, Counted]):
    """Its entry is {player, hand, out, melds}. Only whoever went out has melds to give."""

    kind = "hand"

    @property
    def hands(self) -> "Hands":
        return cast(Hands, self.step)

    def read(self, given: Given, name: str) -> Said:
        melds, hand = read_piles(given.take("melds"), given.deck), given.take("hand")
        out = given.flag("out") or bool(melds)
        shown = NOTHING_LEFT if out and hand is None else self.hands.read_hand(given, hand, name)
        return Said(shown._replace(melds=melds), out)

    def check(self, round: Round, side: str, share: Said) -> None:
        rules = self.hands.rules
        others = {other: held for other, held in self.of(round).items() if other != side}
        first = next((other for other, held in others.items() if held.out), None)
        if share.out and first:
            message = _("{name} went out first. A complete hand scores 0.", name=round.side_name(first))
            raise Illegal(message, rules.only_one_out)
        self.hands.check_hand(round, side, share.hand, out=share.out)
        check_together([*(held.hand for held in others.values()), share.hand], self.hands.values(round).deck)
        is_last = len(others) + 1 == len(round.sides)
        if is_last and not _who_is_out(self.all_with(round, side, share)):
            raise Illegal(_("Nobody has said that they went out. That player must say so first."), rules.going_out)

    def stored(self, share: Said) -> Json:
        return {"hand": share.hand.stored(), "out": share.out} | share.hand.stored_melds()

    def add(self, round: Round, side: str, share: Said) -> Counted:
        return Counted(share.hand, share.out, share.hand.cost(self.hands.values(round), self.hands.onto(round, side)))

    def all_with(self, round: Round, side: str, share: Said) -> Mapping[str, Counted]:
        """The melds to lay off on may come after a hand, or be taken back."""
        shares = super().all_with(round, side, share)
        if not self.hands.lays_off(round):
            return shares
        after = replace(round, shares=shares)
        return {each: self.add(after, each, Said(held.hand, held.out)) for each, held in shares.items()}

    def whole(self, round: Round) -> Showdown | None:
        shares = self.of(round)
        out = _who_is_out(shares) if len(shares) == len(round.sides) else None
        return Showdown(out, {side: shares[side].hand for side in round.sides}) if out else None

    def tell(self, round: Round, side: str, share: Said) -> Text:
        return (
            _went_out(round, side, share.hand)
            if share.out
            else _("Hand: {hand}", hand=_tell_hands(round, {side: share.hand}))
        )

    def in_place(self, whole: Showdown, side: str, share: Said) -> Showdown:
        return Showdown(side if share.out else whole.out, {**whole.hands, side: share.hand})

    def as_json(self, held: Counted) -> Json:
        return {"hand": held.hand.stored(), "out": held.out, "points": held.points} | held.hand.stored_melds()

    def from_json(self, stored: Any) -> Counted:
        hand = read_shown(stored["hand"], "", ANY_CARD, self.hands.rules)
        return Counted(hand._replace(melds=read_piles(stored.get("melds"), ANY_CARD)), stored["out"], stored["points"])


def _who_is_out(shares: Mapping[str, Counted]) -> str | None:
    """Whoever said so, or else the only one with no points."""
    said = [side for side, held in shares.items() if held.out]
    found = said or [side for side, held in shares.items() if not held.points]
    return found[0] if len(found) == 1 else None


class Hands(Step[Showdown]):
    """Its entry is {out, hands: {player: hand}, melds}, where the melds are those of whoever went out."""

    kind = "hands"
    noun = _("the hands")
    form = "steps/hands.html"
    sharing = OwnHand
    rules: ClassVar[Cited]
    hint: ClassVar[Text] = ""  # on the form for everyone's hands
    hint_for_shares: ClassVar[Text] = ""

    @abstractmethod
    def size(self, round: Round) -> int:
        """Of a hand."""

    @abstractmethod
    def values(self, round: Round) -> Values: ...

    def lays_off(self, round: Round) -> bool:
        """Whether the others may add to the melds of whoever went out."""
        return False

    def melds_laid_down(self, round: Round, hand: Shown) -> list[Meld]:
        """What others may lay off on, given the hand that went out."""
        return hand.on_table(self.values(round)) if self.lays_off(round) else []

    def onto(self, round: Round, side: str | None = None) -> list[Meld]:
        """What this side may lay off on, as far as the shares have said."""
        shares: Mapping[str, Counted] = self.shares.of(round) if self.shares else {}
        out = next((held for other, held in shares.items() if held.out and other != side), None)
        return self.melds_laid_down(round, out.hand) if out else []

    def read(self, given: Given) -> Showdown:
        out = given.optional_player("out")
        hands = given.each(self.kind, lambda hand, name: self.read_hand(given, hand, name))
        if melds := read_piles(given.take("melds"), given.deck):
            if out is None:
                raise Unreadable(_("Say who went out."), self.rules.going_out)
            hands[out] = hands.get(out, NOTHING_LEFT)._replace(melds=melds)
        return Showdown(out, hands)

    def read_hand(self, given: Given, hand: object, name: str) -> Shown:
        shown, round = read_shown(hand, name, given.deck, self.rules), given.round
        if round and len(shown.cards) > MOST_SEARCHED:
            check_shown(shown, name, self.size(round), self.values(round), self.rules)
        is_whole = round and len(shown.cards) == self.size(round)
        return Shown(cards=shown.cards) if is_whole else shown

    def complete(self, round: Round, value: Showdown) -> Showdown:
        shares: Mapping[str, Counted] = self.shares.of(round) if self.shares else {}
        out = value.out or next((side for side, held in shares.items() if held.out), None)
        if out is None:
            raise Unreadable(_("Say who went out."), self.rules.going_out)
        hands = {side: held.hand for side, held in shares.items()} | {out: NOTHING_LEFT} | dict(value.hands)
        if hands[out] == NOTHING_LEFT and out in shares and shares[out].out and self.lays_off(round):
            hands[out] = shares[out].hand  # the others lay off on it
        return Showdown(out, for_every_side(round, hands, _("score")))

    def check(self, round: Round, value: Showdown) -> None:
        for side, hand in value.hands.items():
            self.check_hand(round, side, hand, out=side == value.out)
        check_together(value.hands.values(), self.values(round).deck)

    def check_hand(self, round: Round, side: str, hand: Shown, *, out: bool = False) -> None:
        name, values = round.side_name(side), self.values(round)
        check_shown(hand, name, self.size(round), values, self.rules, lays_off=self.lays_off(round))
        if out and (fault := hand.fault(values)):
            raise Illegal(_("{name} cannot go out with that hand. {why}", name=name, why=fault), self.rules.going_out)

    def stored(self, value: Showdown) -> Json:
        hands = {side: hand.stored() for side, hand in value.hands.items()}
        return {"out": value.out, self.kind: hands} | value.hands.get(value.out or "", NOTHING_LEFT).stored_melds()

    def tell(self, round: Round, value: Showdown) -> Text:
        others = {side: hand for side, hand in value.hands.items() if side != value.out}
        out = _went_out(round, value.out, value.hands.get(value.out)) if value.out else ""
        return joined("; ", [out, _tell_hands(round, others)])

    def scores(self, round: Round) -> dict[str, Score]:
        """Each side scores what it is left with."""
        (out, hands), values = self.of(round), self.values(round)
        onto = self.melds_laid_down(round, hands.get(out or "", NOTHING_LEFT))
        return {
            side: Score(hand.cost(values), _("went out")) if side == out else Score(hand.cost(values, onto))
            for side, hand in hands.items()
        }

    def preview(self, round: Round, hand: Shown, beside: object) -> Preview:
        """`beside` is what a form holds of whoever went out: their `melds`, or else their `cards`."""
        values = self.values(round)
        try:
            given = read_object(beside or {}, _("the melds"))
            piles, cards = (
                read_piles(given.get("melds"), values.deck),
                read_piles([given.get("cards", "")], values.deck),
            )
            checked_melds(piles, values, self.rules.melds)
        except Refusal as refusal:
            return Preview(None, refusal.message)
        onto = self.melds_laid_down(round, Shown(cards=cards[0] if cards else (), melds=piles))
        best = hand.arranged(values, onto)
        remark = sentences(tell_lay_offs(best), "" if best.lay_offs else hand.remark(values))
        return Preview(hand.cost(values, onto), remark, [laid_off(lay_off, values) for lay_off in best.lay_offs])
