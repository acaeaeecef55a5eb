"""Random hands, drawn from few enough cards that melds compete for them."""

from companion.cards import JOKER, RANKS, SUITS, Card
from companion.games.three_thirteen.melds import Values


def random_hand(rng, size):
    values = Values(rng.choice([None, *RANKS]), rng.random() < 0.3, rng.choice([25, 25, 0, 1, 5, 10, 50]))
    low, width = rng.randrange(13), rng.choice([1, 2, 4, 6, 8, 13])
    suits = rng.sample(SUITS, rng.randint(1, 4))
    pool = [Card((low + step) % 13 + 1, suit) for step in range(width) for suit in suits]
    jokers = min(size, rng.choice([0, 0, 0, 1, 1, 1, 2, 2, 3, rng.randint(0, size)]))
    cards = [JOKER] * jokers + rng.choices(pool, k=size - jokers)
    rng.shuffle(cards)
    return cards, values
