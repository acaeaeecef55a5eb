"""The arrangement of a hand that costs the fewest points.

Only the natural cards are searched, with the wilds as a budget for filling gaps. A wild to spare can join any meld, so
wilds are left over only in a hand with no meld at all. The search takes the highest card still in hand and tries each
meld that it could top, then leaving it out. Dear cards are settled first, so a bad start is soon over the best total.
"""

from collections.abc import Sequence
from typing import NamedTuple

from companion.cards import Card
from companion.games.three_thirteen.melds import SHORTEST_MELD, Meld, Values, split_wilds, spread

# A meld of six is two melds of three, so no longer one need be tried.
_LONGEST_MELD = 2 * SHORTEST_MELD - 1
# A leftover costs its points times this, plus one: of equal totals, the one with fewer cards wins.
_POINT = 32

# Some natural cards as a bit mask, and the wilds that they need to be a meld.
_Group = tuple[int, int]


class Arrangement(NamedTuple):
    points: int
    melds: tuple[Meld, ...]
    leftover: tuple[Card, ...]
    discard: Card | None


def arrange(cards: Sequence[Card], values: Values, *, discard: bool = False) -> Arrangement:
    """With `discard`, one of the cards is thrown away and the rest are scored."""
    naturals, wilds = split_wilds(cards, values)
    costs = [values.points(card) * _POINT + 1 for card in naturals]
    groups = _search(naturals, costs, len(wilds), discard and bool(naturals), sum(costs) + 1) or []

    loose = (1 << len(naturals)) - 1 - sum(group for group, _ in groups)
    leftover = _pick(naturals, loose)
    thrown = None
    if discard:
        stranded = wilds and not groups and len(wilds) < SHORTEST_MELD
        dearer = stranded and leftover and values.wild_points > values.points(leftover[-1])
        thrown = wilds.pop(0) if dearer or not leftover else leftover.pop()

    melds = []
    if groups:
        spare = len(wilds) - sum(need for _, need in groups)
        for group, need in reversed(groups):
            melds.append(spread(_pick(naturals, group), wilds[: need + spare]))
            wilds, spare = wilds[need + spare :], 0
    elif len(wilds) >= SHORTEST_MELD:
        melds = [spread([], wilds)]
    else:
        leftover += wilds
    return Arrangement(sum(map(values.points, leftover)), tuple(melds), tuple(leftover), thrown)


def is_complete(cards: Sequence[Card], values: Values) -> bool:
    """Whether every card can be in a meld. Quicker than `arrange`."""
    naturals, wilds = split_wilds(cards, values)
    return len(cards) >= SHORTEST_MELD and _search(naturals, [1] * len(naturals), len(wilds), False, 1) is not None


def _search(naturals: list[Card], costs: list[int], wilds: int, discard: bool, limit: int) -> list[_Group] | None:
    """The melds that leave the least cost, if that is under `limit`. The dearest card left out is the discard."""
    topped: list[list[_Group] | None] = [None] * len(naturals)
    reached: dict[tuple[int, int, bool], int] = {}
    chosen: list[_Group] = []
    best = None

    def visit(hand: int, spare: int, to_discard: bool, cost: int) -> None:
        nonlocal best, limit
        while hand:
            state = (hand, spare, to_discard)
            if cost >= reached.get(state, limit):
                return
            reached[state] = cost
            top = hand.bit_length() - 1
            groups = topped[top]
            if groups is None:
                groups = topped[top] = _groups_topped_by(top, naturals, wilds)
            for group in groups:
                cards, need = group
                if need > spare:
                    break
                if hand & cards == cards:
                    chosen.append(group)
                    visit(hand ^ cards, spare - need, to_discard, cost)
                    chosen.pop()
                    if cost >= limit:
                        return
            hand ^= 1 << top
            if to_discard:
                to_discard = False
            else:
                cost += costs[top]
                if cost >= limit:
                    return
        if not to_discard:
            best, limit = chosen.copy(), cost

    visit((1 << len(naturals)) - 1, wilds, discard, 0)
    return best


def _groups_topped_by(top: int, naturals: list[Card], wilds: int) -> list[_Group]:
    """Every meld whose last card is `naturals[top]`, those that need the fewest wilds first."""
    rank, suit = naturals[top]
    sets = [1 << top]
    runs = [(1 << top, rank)]
    groups = []
    for place in range(top - 1, -1, -1):
        other_rank, other_suit = naturals[place]
        span = rank - other_rank + 1
        if span == 1:
            sets += [cards | 1 << place for cards in sets if cards.bit_count() < _LONGEST_MELD]
        elif span > _LONGEST_MELD:
            break
        elif other_suit == suit:
            for cards, lowest in runs.copy():
                size = cards.bit_count() + 1
                if lowest > other_rank and span - size <= wilds:
                    runs.append((cards | 1 << place, other_rank))
                    groups.append((max(span, SHORTEST_MELD) - size, -size, cards | 1 << place))
    for cards in sets:
        size = cards.bit_count()
        groups.append((max(SHORTEST_MELD - size, 0), -size, cards))
    groups.sort()
    return [(cards, need) for need, _, cards in groups]


def _pick(cards: list[Card], mask: int) -> list[Card]:
    picked = []
    while mask:
        picked.append(cards[(mask & -mask).bit_length() - 1])
        mask &= mask - 1
    return picked
