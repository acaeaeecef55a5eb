"""Fuzzes the card reader: `python -m tests.fuzz.card_reader`.

An input's first byte picks the kind of deck and the phone's language.
"""

from contextlib import suppress
from random import Random

import atheris

from tests.fuzz.running import can_be_shown, fuzz

with atheris.instrument_imports(include=["companion"]):
    from companion.cards import (
        RANK_TEXT,
        SUITS,
        Deck,
        hyphen_gaps,
        read_card,
        read_cards,
        read_rank,
        read_suit,
    )
    from companion.cards.languages import KNOWN
    from companion.refusal import Refusal
    from companion.words import speaking
    from companion.words.languages import CATALOGUES

PICTURES = {1: "pizza", 2: "ice cream", 3: "ice", 4: "cream", 5: "heart", 6: "wolf", 7: "king", 8: "two", 9: "ß"}
DECKS = [Deck(suits_matter=matter, words=words) for words in ({}, PICTURES) for matter in (True, False)]
LANGUAGES = list(CATALOGUES)
SEEDS = [
    "7H 8H joker",
    "a king of hearts and two 7s",
    "hearts: 8 9 10, J Q of spades",
    "♠AKQ 789♥ 🂡 x2",
    "pair of pizzas, an ice cream; 3 wolves",
    "* 7h\n* 8h",
    "I have 5 to 9 of hearts, 2c..4c and 789s, discard king of spades",
    "7♥ 8♥ joker (as 9♥) two wilds (2s 3s) W=4s",
    "7 of hearts, clubs and spades; 6 7 8♦ 5H-9H",
    "Tengo el as, el dos y el 3 de corazones, de 5 a 9 de picas y dos comodines; descarto un rey de tréboles",
    "j'ai deux as de cœur, du 7 à la dame de trèfle, trois sept : pique, carreau et cœur, joker (l'as de pique)",
    "Herz Sieben Acht, Pik-Ass, zwei Karodamen, 2 Joker, Joker als Kreuz 9, ich werfe den Herz Buben ab",
]
WORDS = [
    *KNOWN.short_ranks,
    *KNOWN.long_ranks,
    *KNOWN.plural_ranks,
    *KNOWN.suits,
    *KNOWN.misheard_ranks,
    *KNOWN.misheard_suits,
    *KNOWN.counts,
    *sorted(KNOWN.articles | KNOWN.joiners | KNOWN.colours_before_jokers),
    *sorted(KNOWN.wild_letters | KNOWN.wilds | KNOWN.wild_plurals),
    *sorted(KNOWN.ofs | KNOWN.from_words | KNOWN.range_words | KNOWN.elisions | KNOWN.discard_endings) * 2,
    *("AS", "D", "Herz", "Joker", "un", "deux", "zwei", "como", "comme", "als", "descarto", "j'ai", "werfe") * 3,
    *("as", "(", ")", "=", "for", "or", "-", "–", "discard", "I have", "789", "JQK") * 2,
    *PICTURES.values(),
    *["of", "a", "A", ",", "7s", "one", "1", "x2"] * 5,
    *("x9", "to", "through", "..", "pizzas", "10H", "🃏", "🔟", "İ", "ﬃ"),
    *"&+;:*'\n\0\ud800\u200b\u0301…²٣７×",
]


def as_text(data):
    try:
        return data.decode(errors="surrogatepass")
    except UnicodeError:
        return data.decode(errors="ignore")


def mutate(data, longest, seed):
    rng = Random(seed)
    if not data or rng.random() < 0.3:
        return atheris.Mutate(data, longest)
    words = as_text(data[1:]).split(" ")
    for _ in range(rng.randint(1, 3)):
        at = rng.randint(0, len(words))
        word = rng.choice(WORDS) + rng.choice(["", "", "", rng.choice(WORDS)])
        words[at : at + rng.randint(0, 2)] = [rng.choice([word, word, word.upper()])] * rng.choice([0, 1, 1, 1, 2])
    return (data[:1] + " ".join(words).encode(errors="surrogatepass"))[:longest]


def check(data):
    language, deck = divmod(sum(data[:1]), len(DECKS))
    with speaking(LANGUAGES[language % len(LANGUAGES)]):
        check_text(as_text(data[1:]), DECKS[deck])


def check_text(text, deck):
    with suppress(Refusal):
        assert read_rank(text, deck) in range(len(RANK_TEXT))
    with suppress(Refusal):
        assert read_suit(text, deck) in set(SUITS)
    for gap in hyphen_gaps(text):
        assert gap.typed in text, "a gap is misquoted"
    try:
        cards = read_cards(text, deck)
    except Refusal as refusal:
        assert can_be_shown(refusal.message), "the refusal cannot be shown"
        return
    for card in cards:
        assert bool(card.suit) == bool(card.rank) or (card.rank and not deck.suits_matter), "a wrong suit"
    # Spaces alone take the reader's short cut, and commas the long way.
    for between in (" ", ", "):
        assert read_cards(between.join(map(str, cards)), deck) == cards, "it reads back otherwise"
    if len(cards) == 1:
        assert read_card(text, deck) == cards[0]


if __name__ == "__main__":
    firsts = range(len(DECKS) * len(LANGUAGES))
    fuzz("card-reader", check, [bytes([first]) + seed.encode() for first in firsts for seed in SEEDS], 400, mutate)
