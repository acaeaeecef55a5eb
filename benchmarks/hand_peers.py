"""Other solvers' least points for a hand. Kings and jokers are wild for CP-SAT; gin rummy has no wilds."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

import pyspiel
from ortools.sat.python import cp_model
from rlcard.games.gin_rummy.utils import melding, utils

from companion.cards import JOKER_RANK, KING, RANKS, SUITS, Card

WILD_POINTS = 25


def _candidates(naturals: list[Card], wilds: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Natural cards that can meld, and the wilds they need. Melds over five cards split, so they are left out."""
    for first, card in enumerate(naturals):
        later = range(first + 1, len(naturals))
        same_rank = [place for place in later if naturals[place].rank == card.rank]
        near = [
            place for place in later if naturals[place].suit == card.suit and 0 < naturals[place].rank - card.rank < 5
        ]
        for more in range(5):
            if 2 - more <= wilds:
                for others in combinations(same_rank, more):
                    yield (first, *others), max(2 - more, 0)
            for others in combinations(near, more) if more else ():
                need = max(naturals[others[-1]].rank - card.rank, 2) - more
                if need <= wilds and len({naturals[place].rank for place in others}) == more:
                    yield (first, *others), need


def cp_sat(cards: Sequence[Card], discard: bool) -> int:
    """Set packing with the same reductions as our solver: wilds are one budget, and no meld is over five cards.

    The hand must hold at least four natural cards.
    """
    naturals = sorted(card for card in cards if card.rank not in (JOKER_RANK, KING))
    wilds = len(cards) - len(naturals)
    points = [min(card.rank, 10) for card in naturals]
    groups = list(_candidates(naturals, wilds))
    if not groups:
        costs = points + [WILD_POINTS] * wilds
        return sum(costs) - discard * max(costs)
    melds = len(groups)
    if discard:
        groups += [((place,), 0) for place in range(len(naturals))]

    model = cp_model.CpModel()
    chosen = [model.new_bool_var("") for _ in groups]
    users: list[list[cp_model.IntVar]] = [[] for _ in naturals]
    for choice, (places, _) in zip(chosen, groups, strict=True):
        for place in places:
            users[place].append(choice)
    for choices in users:
        model.add_at_most_one(choices)
    if discard:
        model.add_exactly_one(chosen[melds:])
    weighted_sum = cp_model.LinearExpr.weighted_sum
    model.add(weighted_sum(chosen, [need for _, need in groups]) <= wilds)
    model.maximize(weighted_sum(chosen, [sum(points[place] for place in places) for places, _ in groups]))

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    if solver.solve(model) != cp_model.OPTIMAL:
        raise RuntimeError(f"CP-SAT proved nothing for {cards}")
    return sum(points) - round(solver.objective_value)


def _gin_text(card: Card) -> str:
    return "A23456789TJQK"[card.rank - 1] + card.suit


_SPIEL = pyspiel.gin_rummy.GinRummyUtils(len(RANKS), len(SUITS), 10)


def rlcard(cards: Sequence[Card]) -> Callable[[], int]:
    """A call to time, with the cards already in the peer's own form."""
    hand = [utils.card_from_text(_gin_text(card)) for card in cards]

    def solve() -> int:
        best = melding.get_best_meld_clusters(hand)
        return int(utils.get_deadwood_count(hand, best[0] if best else []))

    return solve


def open_spiel(cards: Sequence[Card]) -> Callable[[], int]:
    hand = [_SPIEL.card_int(_gin_text(card)[0] + card.suit.lower()) for card in cards]
    return lambda: int(_SPIEL.min_deadwood(hand))
