import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.cards import (
    JOKER,
    MAX_CARDS,
    MAX_TEXT,
    RANKS,
    RANKS_ONLY,
    STANDARD,
    SUITS,
    Card,
    Deck,
    card_name,
    face,
    read_card,
    read_cards,
    read_rank,
    read_suit,
)
from companion.refusal import Ambiguous, Unreadable

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=200)
DECK = [JOKER, *(Card(rank, suit) for rank in RANKS for suit in SUITS)]
PICTURES = {
    1: "Pizza",
    2: "ice cream",
    3: "cherry",
    4: "Käse",
    5: "猫",
    6: "grapes",
    7: "heart",
    8: "🐟",
    9: "mac & cheese",
}


def read(text, deck=STANDARD):
    return " ".join(map(str, read_cards(text, deck)))


@pytest.mark.parametrize(
    "text",
    [
        "8H 9H 10H",
        "8h,9h,10h,",
        "8H; 9H; TH",
        " 8H\t9H\r\n\r\n10H\n",
        "8H9H10H",
        "H8 H9 H10",
        "H8H9H10",
        "8 H 9 H 10 H",
        "H 8 H 9 H 10",
        "8♥ 9♡ 10❤️",
        "♥8 ♥9 ♥10",
        "♥ 8 9 10",
        "♥8910",
        "8910♥",
        "hearts 8 9 10",
        "Hearts: 8, 9 and 10",
        "hearts:\n8 9 10",
        "🂸 🂹 🂺",
        "🂸🂹🂺",
        "８Ｈ，９Ｈ　１０Ｈ",
        "\ufeff8H\u00a09\u200bH 10H",
        "8H-9H–10H",
        "8-9-10 of hearts",
        "8 9 10 hearts",
        '["8H", "9H", "10H"]',
        "('8H', '9H', '10H')",
        "“8H” ‘9H’ [10H]",
        ["8H", "9 of hearts", "ten hearts"],
        "Eight of hearts nine of hearts and ten of hearts.",
        "ate of hearts, the nine of harts & a ten of heart",
        "an 8 of hearts, a 9 of hearts and a 10 of hearts",
        "8hearts 9ofhearts ten♥",
        "8️⃣♥️ 9️⃣♥️ 🔟♥️",
        "- 8H\n- 9H\n- 10H",
    ],
)
def test_spellings_of_one_run(text):
    assert read(text) == "8H 9H 10H"


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("", ""),
        (" \n", ""),
        ([], ""),
        ("the ace of spades", "AS"),
        ("A king of hearts", "KH"),
        ("a joker", "JK"),
        ("A joker", "JK"),
        ("2 jokers", "JK JK"),
        ("8H two jokers", "8H JK JK"),
        ("1 joker", "JK"),
        ("8H and to jokers", "8H JK JK"),
        ("one 7s", "7S"),
        ("a K of spades", "KS"),
        ("a red joker, *, 🃏", "JK JK JK"),
        ("JK x2", "JK JK"),
        ("two 7s of hearts", "7H 7H"),
        ("a pair of kings of clubs", "KC KC"),
        ("two K's of clubs", "KC KC"),
        ("7S 7s", "7S 7S"),
        ("knave of clubs, deuce of clubs", "JC 2C"),
        ("for of clubs to of hearts", "4C 2H"),
        ("two three four of hearts", "2H 3H 4H"),
        ("A 2 3 of hearts", "AH 2H 3H"),
        ("a 2 3 of hearts", "AH 2H 3H"),
        ("q k a of spades", "QS KS AS"),
        ("a of spades", "AS"),
        ("8 joker 10 of hearts", "8H JK 10H"),
        ("8H-10H", "8H 10H"),
        ("JKJSKS", "JK JS KS"),
        ("hearts 8 9 spades A 2", "8H 9H AS 2S"),
        ("8 9 hearts A 2 spades", "8H 9H AS 2S"),
        ("♠AK ♥Q", "AS KS QH"),
        ("hearts 8 9, king of spades", "8H 9H KS"),
        ("KS hearts 8 9", "KS 8H 9H"),
        ("🂫 🂭 🂮", "JS QS KS"),
    ],
)
def test_cards_with_suits(text, cards):
    assert read(text) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("7 7 K", "7 7 K"),
        ("7H 7", "7H 7"),
        ("three sevens", "7 7 7"),
        ("three 7s", "7 7 7"),
        ("two sixes", "6 6"),
        ("3 7S", "3 7S"),
        ("pair of kings", "K K"),
        ("a pair of 7s", "7 7"),
        ("two K's", "K K"),
        ("2 joker", "2 JK"),
        ("2 JK", "2 JK"),
        ("two jokers", "JK JK"),
        ("a joker", "JK"),
        ("A joker", "A JK"),
        ("A joker K", "A JK K"),
        ("k a joker", "K A JK"),
        ("a a a joker joker", "A A A JK JK"),
        ("5 5 5H JK", "5 5 5H JK"),
        ("A JK", "A JK"),
        ("K A joker", "K A JK"),
        ("a king and an ace", "K A"),
        ("a k q", "A K Q"),
        ("A 7", "A 7"),
        ("KK", "K K"),
        ("JK", "JK"),
        ("J K", "J K"),
        ("5-9", "5 9"),
        ("two three", "2 3"),
        ("one king", "K"),
        ("7 x3", "7 7 7"),
        ("two kings and a 7 of hearts", "K K 7H"),
        (["7", "8 of hearts"], "7 8H"),
        (["two", "king"], "2 K"),
    ],
)
def test_bare_ranks(text, cards):
    assert read(text, RANKS_ONLY) == cards


@pytest.mark.parametrize(
    ("text", "suits", "part"),
    [
        ("5 2 jokers", False, "2 jokers"),
        ("3 7s", False, "3 7s"),
        ("two 7H", False, "two 7H"),
        ("a 7", False, "a 7"),
        ("kings", False, "kings"),
        ("a Q K of spades", True, "a Q"),
        ("a two three of hearts", True, "a two"),
        ("two pair of kings", False, "two pair"),
        ("two 7 of hearts", True, "two 7"),
        ("8H jokers", True, "jokers"),
        ("A 7 of hearts", True, "A 7"),
        ("a 7 8 9 of hearts", True, "a 7"),
        ("A joker 3 of hearts", True, "A joker"),
        ("* 8H\n* 9H", True, "*"),
        ("hearts 8 9 10 of spades", True, "hearts 8 9 10 of spades"),
    ],
)
def test_two_readings_are_refused(text, suits, part):
    with pytest.raises(Ambiguous) as refusal:
        read_cards(text, Deck(suits_matter=suits))
    assert f"“{part}”" in refusal.value.message


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("8H 1H", "1H"),
        ("11H", "11H"),
        ("10X 8H", "10X"),
        ("8H J", "J"),
        ("J 8H", "J"),
        ("8H Banana", "Banana"),
        ("²H", "²H"),
        ("⑦H", "⑦H"),
        ("8H\x00", "8H\ufffd"),
        ("\ud800", "\ufffd"),
        ("8H for", "for"),
        ("1 2 3 of hearts", "1"),
        ("one two three of hearts", "one"),
        ("one of hearts", "one"),
        ("8H hearts", "hearts"),
        ("7 of", "of"),
        ("**8H**", "**8H**"),
        ("♠QJK", "♠QJK"),
        ("JKH", "JKH"),
        ("2 3 jokers of hearts", "jokers of hearts"),
        ("🂬", "🂬"),
        ("three sevens", "sevens"),
        ("7S of hearts", "7S of hearts"),
        ("joker of hearts", "joker of hearts"),
        ("１１Ｈ", "１１Ｈ"),
    ],
)
def test_unreadable_text_is_quoted_as_typed(text, part):
    with pytest.raises(Unreadable) as refusal:
        read_cards(text)
    assert f"“{part}”" in refusal.value.message


@pytest.mark.parametrize(
    "text",
    [
        None,
        7,
        b"7H",
        {"7H": 1},
        ["7H", 7],
        [["7H"]],
        " " * (MAX_TEXT + 1),
        "7H " * (MAX_CARDS + 1),
        "ten jokers " * 21,
        ["7H"] * (MAX_CARDS + 1),
    ],
)
def test_other_types_and_too_much_are_unreadable(text):
    with pytest.raises(Unreadable):
        read_cards(text)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("PIZZA, Ice-Cream K", "A 2 K"),
        ("two cherries", "3 3"),
        ("a pair of ice creams", "2 2"),
        ("KA\u0308SE 猫、🐟", "4 5 8"),
        ("two grapes", "6 6"),
        ("a heart", "7"),
        ("pizza of hearts", "AH"),
        ("pair of hearts", "7 7"),
        ("mac & cheese", "9"),
    ],
)
def test_picture_words(text, cards):
    assert read(text, Deck(suits_matter=False, words=PICTURES)) == cards


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("king", {3: "king"}),
        ("cat", {3: "cat", 4: "Cat"}),
        ("two fish", {3: "fish"}),
        ("hot dog", {3: "hot", 4: "dog", 5: "hot dog"}),
    ],
)
def test_picture_words_with_two_readings(text, words):
    with pytest.raises(Ambiguous, match=text):
        read_cards(text, Deck(suits_matter=False, words=words))


def test_one_card():
    assert read_card("queen of clubs") == Card(12, "C")
    for text in ("", "7H 8H"):
        with pytest.raises(Unreadable):
            read_card(text)


@pytest.mark.parametrize(
    ("text", "rank"),
    [
        (7, 7),
        (13, 13),
        ("seven", 7),
        ("7s", 7),
        ("Sevens?", 7),
        ("K", 13),
        ("K's", 13),
        ("a", 1),
        ("a king", 13),
        ("joker", 0),
        ("cherries", 3),
        ("7 of clubs", 7),
    ],
)
def test_ranks(text, rank):
    assert read_rank(text, Deck(words=PICTURES)) == rank


@pytest.mark.parametrize(
    "text", [True, 0, 14, pytest.param(10**5000, id="huge"), 7.0, None, "", "1", "15", "²", "7 8", "hearts", "KK"]
)
def test_no_rank(text):
    with pytest.raises(Unreadable, match="not a rank"):
        read_rank(text)


def test_suits():
    assert [read_suit(text) for text in ("H", "hearts", "♥️", " Spade ", "♧")] == list("HHHSC")
    for text in ("", "7H", "H S", None, "x"):
        with pytest.raises(Unreadable, match="not a suit"):
            read_suit(text)


def spellings_of(card):
    if card == JOKER:
        return ["JK", "jk", "joker", "🃏"]
    return [
        str(card),
        str(card).lower(),
        str(face(card)),
        card.suit + str(card)[:-1],
        str(card_name(card)),
    ]


@SEEDED
@given(
    st.lists(st.sampled_from([(card, text) for card in DECK for text in spellings_of(card)]), max_size=14),
    st.sampled_from([" ", ", ", "\n", " and ", "-"]),
    st.booleans(),
)
def test_mixed_spellings_read_back(spelled, between, suits):
    assert read_cards(between.join(text for _, text in spelled), Deck(suits_matter=suits)) == [
        card for card, _ in spelled
    ]


PIECES = [
    "a",
    "A",
    "2",
    "two",
    "7s",
    "of",
    "hearts",
    "♠",
    "pair",
    "one",
    "jokers",
    "JK",
    "x2",
    "to",
    "..",
    ",",
    ":",
    "pizza",
    "'",
    "…",
]


@SEEDED
@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES)).map(" ".join)), st.booleans())
def test_any_text_gives_real_cards_or_a_refusal(text, suits):
    with contextlib.suppress(Unreadable, Ambiguous):
        for card in read_cards(text, Deck(suits_matter=suits, words=PICTURES)):
            assert card in DECK or (not suits and card.rank in RANKS and not card.suit)
