import pytest

from companion.cards import check_cards_exist, read_cards
from companion.refusal import Impossible


@pytest.mark.parametrize(
    ("most", "extra", "decks", "jokers", "message"),
    [
        ("7H 7H", "7H", 2, True, "Two decks hold only two 7♥, not three."),
        ("7H", "7H", 1, True, "One deck holds only one 7♥, not two."),
        ("K K KH KS", "K", 1, False, "One deck holds only four kings, not five."),
        ("JK JK JK JK", "JK", 2, True, "Two decks hold only four jokers, not five."),
        ("7 " * 12, "7", 3, True, "Three decks hold only 12 7s, not 13."),
        ("7H", "JK", 1, False, "This game is played without jokers."),
    ],
)
def test_one_card_too_many_is_named(most, extra, decks, jokers, message):
    check_cards_exist(iter(read_cards(most, suits=False)), decks, jokers=jokers)
    with pytest.raises(Impossible) as refusal:
        check_cards_exist(iter(read_cards(f"{most} {extra}", suits=False)), decks, jokers=jokers)
    assert refusal.value.message == message
