"""Spanish, French and German: read rightly, or refused, whatever the phone's language."""

import contextlib
import unicodedata
from gettext import NullTranslations
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.cards import (
    EVERY_CARD,
    JOKER,
    RANKS_ONLY,
    STANDARD,
    STARS,
    SUIT_NAMES,
    SUITS,
    Card,
    Deck,
    names_another_card,
    rank_name,
    ranks,
    read_cards,
    read_hand,
    read_rank,
    read_suit,
    written,
)
from companion.cards.english import ENGLISH
from companion.cards.languages import KNOWN, NOT_ENGLISH, VOCABULARIES
from companion.cards.vocabulary import blend
from companion.refusal import Ambiguous, Refusal, Unreadable
from companion.words import _, speaking
from companion.words.languages import CATALOGUES
from tests.cards import test_shorthand

WITH_STARS = Deck(SUITS + STARS)
SPELLINGS = {
    "7H 8H JK": [
        "siete de corazones, ocho de corazones y un comodín",
        "Tengo el siete y el ocho de corazones y un comodín rojo.",
        "7 y 8 de corazones más un mono",
        "7 de corazones 8 de corazones comodín como 9 de corazones",
        "7♥ 8♥ comodín (como 9♥ o 6♥)",
        "7h y 8 of corazones, joker en lugar del nueve de corazones",
        "sept de cœur, huit de cœur et un joker",
        "J’ai le sept et le huit de cœur, puis un joker noir",
        "7 8 de cœur, joker à la place du 9 de cœur",
        "sept de cœur huit de cœur joker (neuf de cœur)",
        "Herz Sieben, Herz Acht und ein Joker",
        "Ich habe die Herz-Sieben, die Herz-Acht und einen roten Joker",
        "Herzsieben Herz8 Joker",
        "Herz Sieben Acht Joker",
        "Sieben Herz Acht Herz Joker",
        "Sieben und Acht in Herz, Joker",
        "Herz 7, Herz 8, Joker als Herz 9",
        "Herz 7 Herz 8 Joker (Herz 9)",
        "Herz 7, Herz 8, Joker für die Herz Neun",
        "7h 8h joker in place of 9h",
    ],
    "AS KC JD": [
        "as de picas, rey de tréboles y jota de diamantes",
        "el as de espadas el rey de trébol la sota de rombos",
        "haz de picas, KC, J de diamantes",
        "as de pique, roi de trèfle, valet de carreau",
        "l'as de pique, le roi de trèfle et le valet de carreau",
        "Pik-Ass, Kreuz König, Karo Bube",
        "Pik As Kreuz K Karo Bauer",
        "Pikaß, Kreuzkönig und den Karobuben",
        "AS, KC y JD",
        "as kc et jd",
    ],
    "KS QH": ["ka de picas y cu de corazones"],
    "KS AS": ["KA of spades"],
    "AH 2H 3H": [
        "as, dos y tres de corazones",
        "del as al tres de corazones",
        "as 2 3 de cœur",
        "as deux trois de cœur",
        "de l'as au trois de cœur",
        "Herz As, Zwei, Drei",
        "Herzas bis Drei",
        "A 2 3 de corazones",
        "a dos y tres de corazones",
    ],
    "5H 6H 7H 8H 9H": [
        "del 5 al 9 de corazones",
        "de 5 a 9 de corazones",
        "5 a 9 de corazones",
        "cinco a nueve de corazones",
        "escalera de corazones del cinco al nueve",
        "desde el cinco de corazones hasta el nueve de corazones",
        "du cinq au neuf de cœur",
        "de 5 à 9 de cœur",
        "5 de cœur jusqu'au 9 de cœur",
        "cinq six sept huit neuf de cœur",
        "Herz Fünf bis Neun",
        "von Herz 5 bis Herz 9",
        "Herz von 5 bis 9",
        "Straße: Herz 5, 6, 7 bis 9",
        "von der Herz Fünf bis zur Herz Neun",
    ],
    "QS KS AS": ["de la dama al as de picas", "de la reine à l'as de pique", "Pik Dame König As", "Pik Dame bis Ass"],
    "7H 7C 7S": [
        "siete de corazones, tréboles y picas",
        "tres sietes: corazones, tréboles y picas",
        "trois sept : cœur, trèfle et pique",
        "Sieben in Herz, Kreuz und Pik",
        "drei Siebenen: Herz, Kreuz, Pik",
        "Herz-, Kreuz- und Pik-Sieben",
    ],
    "QH QH JK JK": [
        "dos reinas de corazones y dos comodines",
        "un par de damas de corazones, 2 comodines",
        "deux dames de cœur et deux jokers",
        "une paire de dames de cœur, un joker et un autre joker",
        "zwei Herzdamen und zwei Joker",
        "zweimal Herz Dame, 2 Joker",
        "Herz Dame Herz Dame zwei Joker",
    ],
    "AH AH": ["dos ases de corazones", "deux as de cœur", "une paire d'as de cœur", "zwei Herz Asse"],
    "AH JK JK": ["Herz Ass und zwei Joker"],
    "JK JK JK JK JK": ["fünf Joker", "cinq jokers", "cinco comodines"],
    "7H AS QH": ["7H, AS Herz Dame"],
    "2H JK 4H": ["Herz Zwei Joker Vier", "dos, comodín, cuatro de corazones"],
    "6H 7H JK 9H": ["Herz 6 7 Joker 9", "six sept joker neuf de cœur"],
    "KS AS JK": ["roi de pique, as de pique, joker (as de cœur)"],
    "7H 8H 3S": ["Herz 7, Herz 8, Pik 3 als Herz 9", "7 y 8 de corazones, tres de picas como nueve de corazones"],
    "9X 10X": ["nueve y diez de estrellas", "neuf d'étoile, dix d'étoiles", "Stern Neun, Sternzehn"],
}
BARE_RANKS = {
    "K K K": ["tres reyes", "un trío de reyes", "trois rois", "un brelan de rois", "drei Könige"],
    "J J": ["dos jotas", "deux valets", "zwei Buben", "ein Paar Bauern"],
    "A A": ["dos ases", "deux as", "zwei Asse", "un as y otro as"],
    "7 7 7": ["tres sietes", "un brelan de sept", "sept sept sept", "drei Siebener", "drei 7er"],
    "J": ["una jota", "un valet", "einen Buben"],
    "2 7": ["dos siete", "deux, sept", "zwei sieben"],
}
TWO_READINGS = {
    "deux sept de cœur": "deux sept",
    "tres 7 de picas": "tres 7",
    "Herz Ass Zwei Joker": "Zwei Joker",
    "Herz Fünf, Sieben Joker": "Sieben Joker",
    "j a k de corazones": "j a k de corazones",
    "7 8 a 10 de picas": "8 a 10 de picas",
    "AS, dos y tres de corazones": "AS",
    "KH, as, 2 et 3 de cœur": "as",
    "3♠ (comodín)": "3♠ (comodín)",
    "Herz 5-9": "5-9",
    "5-9 de cœur": "5-9 de cœur",
    "Herz Damen": "Herz Damen",
    "reyes de picas": "reyes",
    "Herz Dame bis Zwei": "Dame bis Zwei",
}
UNREADABLE = {
    "siete de corazones y un as": "as",
    "sept de cœur, as": "as",
    "un deux trois de cœur": "un",
    "uno dos tres de picas": "uno",
    "Herz Sieben und ein König": "König",
    "Herz Sieben, Acht und zwei Buben": "Buben",
    "zwei Herz Sieben": "Sieben",
    "Herz 7 bis Pik 9": "Herz 7 bis Pik 9",
    "Herz 10 D K": "D",
    "Herz B": "B",
    "R de cœur": "R",
    "caballo de copas": "caballo",
    "Stern Neun": "Stern Neun",
    "Herz Sieben ab": "ab",
}


def cases(table):
    return [(text, cards) for cards, texts in table.items() for text in texts]


def as_typed(text):
    bare = "".join(letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter))
    spelled_out = text.translate({ord("ö"): "oe", ord("ü"): "ue", ord("ß"): "ss", ord("œ"): "oe"})
    return {text, bare, spelled_out, text.upper(), text.lower(), unicodedata.normalize("NFD", text)}


@pytest.fixture(params=VOCABULARIES)
def phone(request, monkeypatch):
    """Set to each language, but refusing in English."""
    monkeypatch.setitem(CATALOGUES, request.param, NullTranslations())
    with speaking(request.param):
        yield request.param


@pytest.mark.parametrize(("text", "cards"), cases(SPELLINGS))
def test_spellings(phone, text, cards):
    for typed in as_typed(text):
        assert written(read_cards(typed, WITH_STARS)) == cards, typed


@pytest.mark.parametrize(("text", "cards"), cases(BARE_RANKS))
def test_bare_ranks(text, cards):
    for typed in as_typed(text):
        assert written(read_cards(typed, RANKS_ONLY)) == cards, typed


@pytest.mark.parametrize(("text", "part"), [*TWO_READINGS.items(), *UNREADABLE.items()])
def test_what_is_not_clear_is_refused_and_quoted(text, part):
    with pytest.raises(Ambiguous if text in TWO_READINGS else Unreadable) as refusal:
        read_cards(text)
    assert f"“{part}”" in refusal.value.message


@pytest.mark.parametrize(
    "text",
    [
        "del 7 al 9 de corazones y descarto el rey de picas",
        "7h 8h 9h, me descarto del rey de picas",
        "sept, huit et neuf de cœur, je défausse le roi de pique",
        "Herz 7 8 9 und ich werfe den Pik König ab.",
        "Herz Sieben bis Neun, Abwurf: Pikkönig",
    ],
)
def test_a_hand_may_end_with_its_discard(text):
    for typed in as_typed(text):
        assert read_hand(typed) == (read_cards("7H 8H 9H"), Card(13, "S")), typed


def test_a_rank_or_a_suit_by_itself(phone):
    named = {"as": 1, "l'as": 1, "los sietes": 7, "un roi": 13, "Damen": 12, "Herz Bube": 11, "fuenf": 5, "comodín": 0}
    assert {text: read_rank(text) for text in named} == named
    suits = {"Tréboles": "C", "cœur": "H", "carreau": "D", "Pik": "S", "C": "C", "D": "D"}
    assert {text: read_suit(text) for text in suits} == suits


def test_english_reads_the_same_on_every_phone(phone):
    for text, cards in cases(test_shorthand.SPELLINGS):
        assert written(read_cards(text)) == cards, text


def test_a_cards_letters_never_change_their_meaning(phone):
    """With pictures there is no short cut for them, and so this is how a stored entry is read."""
    deck = Deck(SUITS + STARS, suits_matter=False, words={3: "rey", 4: "Dame"})
    tricky = [JOKER, *(Card(rank, suit) for rank in (1, 2, 7) for suit in ("", "S", "D"))]
    for hand in [EVERY_CARD, *([one, Card(1, "S"), other] for one in tricky for other in tricky)]:
        assert read_cards(written(hand), deck) == list(hand)


@pytest.mark.parametrize(
    ("text", "deck", "in_english", "otherwise"),
    [
        ("as", STANDARD, "AS", "AS"),
        ("as as", RANKS_ONLY, "AS AS", "A A"),
        ("as ♥", STANDARD, None, "AH"),
        ("as 3 4 5♥", STANDARD, "AS 3H 4H 5H", None),
        ("AS 3 4 5♥", STANDARD, "AS 3H 4H 5H", "AS 3H 4H 5H"),
        ("a 7H a 9H", STANDARD, "7H 9H", "7H 9H"),
        ("5 a 9", RANKS_ONLY, "5 A 9", "5 A 9"),
        ("7H 8H 2 Joker", STANDARD, None, "7H 8H JK JK"),
        ("7 joker as 7", RANKS_ONLY, "7 JK", None),
    ],
)
def test_where_no_word_shows_the_language_the_phones_counts(phone, text, deck, in_english, otherwise):
    try:
        cards = written(read_cards(text, deck))
    except Refusal:
        cards = None
    assert cards == (in_english if phone == "en" else otherwise)


@pytest.mark.parametrize("text", ["5 a 7♥", "5♥ a 7♥", "5H a 7H"])
def test_a_small_a_between_two_cards_of_a_suit_is_to_on_a_spanish_phone(text):
    with speaking("es"):
        assert written(read_cards(text)) == "5H 6H 7H"


@pytest.mark.parametrize("code", CATALOGUES)
def test_the_apps_own_words_for_cards_are_read(code):
    with speaking(code):
        assert [read_rank(str(rank_name(rank))) for rank in range(14)] == list(range(14))
        assert [read_rank(str(ranks(rank))) for rank in (0, 1, 11, 12, 13)] == [0, 1, 11, 12, 13]
        assert [read_suit(str(name), WITH_STARS) for name in SUIT_NAMES.values()] == list(SUIT_NAMES)
        assert written(read_cards(str(_("{first} to {last}", first="5H", last="7H")))) == "5H 6H 7H"
        assert written(read_cards(f"7♥ 8♥ JK ({_('as {card}', card='9♥')})")) == "7H 8H JK"


def test_a_picture_decks_words_outrank_those_of_other_languages(phone):
    words = {2: "Bauer", 3: "Ei", 4: "león", 5: "cheval", 6: "Katze", 7: "mono"}
    assert not any(names_another_card(word, rank) for rank, word in words.items())
    text = "ein Bauer, zwei Eier, dos leones, deux chevaux, zwei Katzen, un mono, Bube"
    assert written(read_cards(text, Deck(suits_matter=False, words=words))) == "2 3 3 4 4 5 5 6 6 7 J"


def meanings(vocabulary):
    language = blend(vocabulary)
    tables = ("short_ranks", "long_ranks", "plural_ranks", "suits", "counts")
    sets = ("ofs", "ones", "articles", "joiners", "range_words", "wilds", "wild_plurals", "wild_letters")
    found = {(word, (name, meaning)) for name in tables for word, meaning in getattr(language, name).items()}
    return found | {(word, name) for name in sets for word in getattr(language, name)}


def test_no_word_has_two_meanings():
    found = set().union(*map(meanings, VOCABULARIES.values()))
    assert [one for one, other in combinations(found, 2) if one[0] == other[0]] == []


def test_no_word_takes_the_place_of_cards_in_letters():
    assert KNOWN.short_ranks == ENGLISH.short_ranks
    assert [word for word in NOT_ENGLISH if names_another_card(word, -1)] == []


def test_every_language_of_the_app_has_its_cards():
    assert set(CATALOGUES) <= set(VOCABULARIES)


PIECES = "as AS a A 2 7 7h ♥ de du al bis Herz Herzdamen Buben den un deux sept zwei Joker als l' ( ) , - werfe ab D"


@test_shorthand.SEEDED
@given(st.lists(st.sampled_from(PIECES.split())))
def test_any_text_gives_real_cards_or_a_refusal(pieces):
    with contextlib.suppress(Unreadable, Ambiguous):
        assert all(card == JOKER or (card.rank and card.suit) for card in read_hand(" ".join(pieces)).cards)
