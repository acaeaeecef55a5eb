from collections import Counter
from collections.abc import Iterable

from companion.cards.card import JOKER_RANK, RANK_NAMES, SUITS, Card
from companion.cards.spellings import NUMBER_WORDS
from companion.refusal import Impossible

DECK, JOKERS_PER_DECK = 52, 2
DECK_WITH_JOKERS = DECK + JOKERS_PER_DECK


def check_cards_exist(cards: Iterable[Card], decks: int, *, jokers: bool) -> None:
    """Refuses more of a card than the decks hold. Bare and suited cards of a rank count together."""
    copies = Counter(cards)
    ranks = Counter(card.rank for card in copies.elements())
    if ranks[JOKER_RANK] and not jokers:
        raise Impossible("This game is played without jokers.")
    for card, count in copies.items():
        if card.suit and count > decks:
            raise _too_many(card.face, count, decks, decks)
    for rank, count in ranks.items():
        most = decks * (JOKERS_PER_DECK if rank == JOKER_RANK else len(SUITS))
        if count > most:
            raise _too_many(f"{RANK_NAMES[rank]}s", count, most, decks)


def _too_many(name: str, count: int, most: int, decks: int) -> Impossible:
    holder = "One deck holds" if decks == 1 else f"{_spell(decks).capitalize()} decks hold"
    return Impossible(f"{holder} only {_spell(most)} {name}, not {_spell(count)}.")


def _spell(number: int) -> str:
    return NUMBER_WORDS[number] if number < len(NUMBER_WORDS) else str(number)
