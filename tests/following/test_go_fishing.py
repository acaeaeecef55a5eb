from collections import Counter

import pytest

from companion.refusal import Impossible
from tests.following.harness import RANKS, Evening, clockwise, move, take
from tests.tables import enter, new_table

NATURALS, WILD = RANKS[1:], "JK"


def may_lie(naturals, wilds):
    return (4 <= naturals + wilds < 8 and wilds <= 2) or (naturals + wilds == 8 and wilds <= 3)


class Player:
    """Aces count as jokers in the hand; `aces` says how many of its wilds they are."""

    def __init__(self, name, bait):
        self.name, self.hand, self.aces = name, Counter(), 0
        self.get(take(bait, 15))
        self.tail = take(bait, 15)
        self.columns = []  # (rank, naturals, wilds)
        self.fish = {"male": 0, "female": 0, "baby": 0}

    def get(self, cards):
        self.aces += cards.count("A")
        self.hand.update(WILD if card == "A" else card for card in cards)

    def give(self, rank, count=1):
        self.hand[rank] -= count
        aces = min(count, self.aces) if rank == WILD else 0
        self.aces -= aces
        return ["A"] * aces + [rank] * (count - aces)

    def has_the_fish(self):
        return self.fish["male"] >= 2 and self.fish["female"] >= 2 and self.fish["baby"] >= 1

    def layings(self):
        """Every legal (column number, rank, naturals, wilds)."""
        starts = [(None, (rank, 0, 0)) for rank in NATURALS]
        return [(None, WILD, 0, 5)] * (self.hand[WILD] >= 5) + [
            (at, rank, more, extra)
            for at, (rank, naturals, wilds) in [*enumerate(self.columns, 1), *starts]
            for more in range(self.hand[rank] + 1)
            for extra in range(self.hand[WILD] + 1)
            if more + extra and may_lie(naturals + more, wilds + extra)
        ]

    def next_laying(self):
        hand, ready = self.hand, self.has_the_fish()
        if hand[WILD] >= 5 and (not self.fish["baby"] or hand[WILD] >= 9):
            return None, WILD, 0, 5
        spare = hand[WILD] if self.fish["baby"] else 0
        for at, (rank, naturals, wilds) in enumerate(self.columns, 1):
            room = 8 - naturals - wilds
            if hand[rank]:
                return at, rank, min(room, hand[rank]), 0
            if self.fish["male"] < 2 and room <= min(spare, 3 - wilds):
                return at, rank, 0, room
        for rank in NATURALS:
            if hand[rank] >= 4 or (ready and hand[rank] >= 2 and hand[rank] + spare >= 4):
                return None, rank, min(8, hand[rank]), max(0, 4 - hand[rank])
        if ready and spare and hand.total() - spare <= 1:
            return next((laying for laying in self.layings() if not laying[2]), None)
        return None


class Round:
    def __init__(self, night, seats, decks):
        self.night, self.seats = night, seats
        self.bait = night.shuffled((RANKS * 4 + [WILD] * 2) * decks)
        self.players = {seat: Player(seat, self.bait) for seat in seats}
        self.on_tail, self.columns = [], {seat: [] for seat in seats}
        self.fish = {seat: player.fish for seat, player in self.players.items()}
        # Mostly luckless askers, since a round that is played well takes many turns.
        self.skill = 0.95 if night.chance(0.12) else 0

    def expect(self, me):
        hands = {seat: player.hand.total() for seat, player in self.players.items()}
        self.night.expect(
            me.name, bait=len(self.bait), hands=hands, on_tail=self.on_tail, columns=self.columns, fish=self.fish
        )

    def asking(self, me, other, rank):
        return move("ask", me.name, of=other.name, rank=rank, got=other.hand[rank] > 0)

    def asks(self, me):
        ranks = [rank for rank in NATURALS if me.hand[rank] >= 2 or (me.hand[rank] and me.hand[WILD])]
        return [(other, rank) for other in self.players.values() if other is not me for rank in ranks]

    def legal(self, me, may_ask):
        asks = [self.asking(me, *ask) for ask in self.asks(me)] * may_ask
        lays = [(at, " ".join([rank] * naturals + [WILD] * wilds)) for at, rank, naturals, wilds in me.layings()]
        return asks + [move("lay", me.name, cards=cards, column=at) for at, cards in lays]

    def lay_down(self, me, may_ask):
        while laying := me.next_laying():
            at, rank, naturals, wilds = laying
            self.expect(me)
            legal = self.legal(me, may_ask) if self.night.samples("lay") else []
            cards = me.give(rank, naturals) + me.give(WILD, wilds)
            self.night.play(move("lay", me.name, cards=" ".join(cards), column=at), legal.copy)
            if at:
                naturals, wilds = naturals + me.columns[at - 1][1], wilds + me.columns[at - 1][2]
            closed = naturals + wilds == 8 or not naturals
            if closed:
                me.fish["baby" if not naturals else "male" if wilds else "female"] += 1
                self.night.met["a third wild"] += wilds == 3
            at = at or len(me.columns) + 1
            me.columns[at - 1 : at] = [] if closed else [(rank, naturals, wilds)]
            self.columns[me.name] = [" ".join([r] * n + [WILD] * w) for r, n, w in me.columns]

    def reach_for_tail(self, player, how):
        if player.tail and not player.hand.total():
            player.get(take(player.tail, 15))
            self.on_tail.append(player.name)
            self.night.met[f"head {how}"] += 1

    def try_illegal(self, me, other):
        refuse = self.night.refuse
        refuse("drawing twice", 3, move("draw", me.name))
        refuse("asking for wilds", 3, move("ask", me.name, of=other, rank="A"))
        refuse("not discarding", 4, move("done", me.name))
        if me.hand.total() < 5:
            refuse("more than the hand", 5, move("lay", me.name, cards="5 5 5 5 5"))
            return
        refuse("a short column", 5, move("lay", me.name, cards="5 5 5"))
        refuse("three wilds early", 5, move("lay", me.name, cards="5 5 A A JK"))
        refuse("a short Baby", 7, move("lay", me.name, cards="A A JK JK"))
        if me.columns:
            rank = me.columns[0][0]
            refuse("another rank", 5, move("lay", me.name, cards="3" if rank == "2" else "2", column=1))
            refuse("past eight", 6, move("lay", me.name, cards=" ".join([rank] * 5), column=1))

    def take_turn(self, me, left):
        """How the turn ended, or None if the bait ran out in it."""
        night, fished = self.night, False
        self.expect(me)
        night.refuse("out of turn", 3, move("draw", left))
        night.refuse("not drawing", 3, move("discard", me.name))
        night.play(move("draw", me.name))
        me.get(take(self.bait, 2))
        self.try_illegal(me, left)
        self.lay_down(me, may_ask=True)
        asks, wants = self.asks(me), night.chance(self.skill)
        asks = [(other, rank) for other, rank in asks if (other.hand[rank] > 0) == wants] or asks * (not wants)
        if asks:
            other, rank = max(night.shuffled(asks), key=lambda ask: me.hand[ask[1]])
            self.expect(me)
            night.play(self.asking(me, other, rank), lambda: self.legal(me, may_ask=True))
            fished = not other.hand[rank]
            if fished and len(self.bait) < 3:
                return None
            me.get(take(self.bait, 3) if fished else other.give(rank))
            self.reach_for_tail(other, "asked away")
            night.refuse("asking twice", 4, self.asking(me, other, rank))
            self.lay_down(me, may_ask=False)
        if not me.hand.total():
            return "laid down"
        self.expect(me)
        if fished:
            night.refuse("discarding after fishing", 4, move("discard", me.name))
            night.play(move("done", me.name))
            return "fished"
        night.play(move("discard", me.name), lambda: self.legal(me, may_ask=not asks))
        rank = min(+me.hand, key=lambda rank: (rank == WILD, me.hand[rank]))
        self.bait.insert(night.rng.randint(0, len(self.bait)), *me.give(rank))
        return "discarded"

    def play(self, turn):
        while len(self.bait) >= 2:
            me, turn = self.players[turn], clockwise(self.seats, turn)[0]
            if not (how := self.take_turn(me, turn)):
                self.night.met["no bait to fish in"] += 1
                return None
            if not me.hand.total() and not me.tail:
                if me.has_the_fish():
                    self.night.met[f"out, {how}"] += 1
                    return me.name
                self.night.met["tail gone too soon"] += 1
            self.reach_for_tail(me, how)
        self.night.met["no bait to draw"] += 1
        return None


def play_table(night):
    players, deals = night.rng.choice([2] * 20 + [3, 3, 4, 5, 6]), night.rng.randint(1, 2)
    decks, babies = 2 * players if night.chance(0.3) else players + 1, night.chance(0.5)
    seats = night.sit(players, decks=decks, deals=deals, baby_scores=babies)
    for number in range(1, deals + 1):
        deal = Round(night, seats, decks)
        scores = night.end_round(number, {"type": "fish", "out": deal.play(seats[number - 1]), "fish": deal.fish})
        assert scores == {p: fish["male"] + fish["female"] + babies * fish["baby"] for p, fish in deal.fish.items()}
    assert night.table.state.finished


def most_taps(entry):
    return 3 if entry["type"] == "ask" or " " in entry.get("cards", "") else 1


def test_real_deals_are_followed():
    Evening("go-fishing", most_taps, spacing=160).run(
        play_table,
        *("out, laid down", "out, discarded", "no bait to draw", "no bait to fish in", "tail gone too soon"),
        *("head laid down", "head discarded", "head asked away", "a third wild", "past eight", "more than the hand"),
    )


def test_with_every_wild_down_an_ask_needs_two_of_the_rank():
    def turn(player, *columns):
        return [move("draw", player), *(move("lay", player, cards=cards) for cards in columns)]

    baby = "A A A JK JK"
    table = enter(
        new_table("go-fishing", 2, {"decks": 3}),
        *turn("Ann", baby, baby, "5 5 5 5 5"),
        move("discard", "Ann"),
        *turn("Ben", baby, "5 5 5 5 5 A A A"),
    )
    with pytest.raises(Impossible, match="only 12 5s"):
        table.enter(move("ask", "Ben", of="Ann", rank="5", got=True))
    assert table.enter(move("ask", "Ben", of="Ann", rank="5", got=False)).state.play.fished
