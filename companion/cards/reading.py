"""Cards from what people type, paste or dictate. Text with two readings is refused, never guessed at."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from companion.cards.card import EVERY_CARD, JOKER, RANK_TEXT, RANKS, STARS, SUITS, Card, written
from companion.cards.decks import STANDARD, Deck
from companion.cards.english import ENGLISH
from companion.cards.languages import KNOWN
from companion.cards.lookalikes import settle_lookalikes
from companion.cards.names import SUIT_NAMES, face
from companion.cards.phrases import Phrases
from companion.cards.runs import dashed_gaps, fill_ranges, stretch
from companion.cards.shorthand import read_shorthand, spread_suits
from companion.cards.stand_ins import drop_stand_ins
from companion.cards.suit_first import join_suits_to_ranks
from companion.cards.tokens import Kind, Token, span, tokenize
from companion.refusal import Ambiguous, Refusal, Unreadable, quote
from companion.words import _, in_thousands, listed, ngettext, sentence

MAX_TEXT = 2000
MAX_CARDS = 200

# By whether suits matter, and whether stars are one.
_OUR_WAY = {
    (suited, stars): {
        str(card): card
        for card in EVERY_CARD
        if (card.suit or card == JOKER or not suited) and (stars or card.suit != STARS)
    }
    for suited in (True, False)
    for stars in (True, False)
}
_BULLET = re.compile(r"^[ \t]*\*[ \t]+\S", re.MULTILINE)
_PADDING = (Kind.ARTICLE, Kind.COMMA, Kind.WALL, Kind.OF)


class Hand(NamedTuple):
    cards: list[Card]  # without the discard
    discard: Card | None


class Gap(NamedTuple):
    typed: str
    spelled_out: str  # the whole text, with this range filled in


def read_cards(text: object, deck: Deck = STANDARD) -> list[Card]:
    """Whether the deck holds these cards is left to `Deck.check`."""
    cards, discard = read_hand(text, deck)
    if discard:
        raise Unreadable(_("A discard has no place here. Leave out “discard” and the {card}.", card=face(discard)))
    return cards


def read_hand(text: object, deck: Deck = STANDARD) -> Hand:
    """Cards that may end with their discard: "7H 8H 9H, discard king of spades"."""
    whole = _as_text(text)
    cards, discard = None if deck.words else _written_our_way(whole, deck), None
    if cards is None:
        if isinstance(text, str) and len(_BULLET.findall(whole)) == len(whole.strip().splitlines()) > 1:
            raise Ambiguous(_("“*” could be a joker or just start the line. Write “joker”, or leave it out."))
        held, discard = _read(whole, deck)
        cards = [Card(card.rank, card.suit) for card in held]
    if len(cards) > MAX_CARDS:
        raise _too_many()
    return Hand(cards, discard)


def _written_our_way(text: str, deck: Deck) -> list[Card] | None:
    """The quick way, for what the picker writes and the log stores."""
    known = _OUR_WAY[deck.suits_matter, STARS in deck.suits]
    try:
        return [*map(known.__getitem__, text.split())]
    except KeyError:
        return None


def hyphen_gaps(text: object, deck: Deck = STANDARD) -> list[Gap]:
    """Each "5H-9H", which is two cards, so that a page can ask whether five were meant. Unreadable text has none."""
    if not isinstance(text, str) or "-" not in text:
        return []
    try:
        held, _discard = _read(_as_text(text), Deck(deck.suits))
    except Refusal:
        return []
    gaps = []
    for first, last in dashed_gaps(text, held):
        run = written(Card(rank, first.suit) for rank in stretch(first.rank, last.rank))
        gaps.append(Gap(span(text, first, last), text[: first.start] + run + text[last.end :]))
    return gaps


def names_another_card(word: str, rank: int) -> bool:
    """Whether a picture deck must not use this word for `rank`. It may take shorthand, such as "wild" or "55".

    Only English counts, so that a deck that was stored stays good whichever languages are added.
    """
    try:
        return [card.rank for card in Phrases(word, tokenize(word, {}, language=ENGLISH), suits=False).read()] != [rank]
    except Refusal:
        return False


def _tokens(text: str, deck: Deck) -> list[Token]:
    """The words of `text`, with everything that is said in short written out."""
    tokens = list(tokenize(text, deck.words, stars=STARS in deck.suits))
    tokens = join_suits_to_ranks(text, settle_lookalikes(text, tokens, suits=deck.suits_matter))
    tokens = [token if token.suit in SUITS + deck.suits else _unknown(token) for token in read_shorthand(text, tokens)]
    return spread_suits(text, fill_ranges(text, drop_stand_ins(text, tokens)))


def _unknown(token: Token) -> Token:
    return Token(Kind.OTHER, token.typed, token.start)


def _read(text: str, deck: Deck) -> tuple[list[Token], Card | None]:
    tokens = _tokens(text, deck)
    cut = next((place for place, token in enumerate(tokens) if token.kind is Kind.DISCARD), len(tokens))
    held = Phrases(text, tokens[:cut], suits=deck.suits_matter).read()
    if cut == len(tokens):
        return held, None
    thrown = Phrases(text, tokens[cut + 1 :], suits=deck.suits_matter).read()
    if len(thrown) != 1:
        typed = quote(tokens[cut].typed)
        raise Unreadable(_("{typed} goes at the end, before one card: 7H 8H 9H, discard KS.", typed=typed))
    return held, Card(thrown[0].rank, thrown[0].suit)


def read_card(text: object, deck: Deck = STANDARD) -> Card:
    cards = read_cards(text, deck)
    if not cards:
        raise Unreadable(_("Name a card, such as 7H or queen of clubs."))
    if len(cards) > 1:
        typed = quote(" ".join(_as_text(text).split()))
        raise Unreadable(
            ngettext(
                "{typed} is {count} card. Name just one.",
                "{typed} is {count} cards. Name just one.",
                len(cards),
                typed=typed,
            )
        )
    return cards[0]


def read_rank(text: object, deck: Deck = STANDARD) -> int:
    """From 1 (ace) to 13 (king), or 0 for a joker. A card gives its rank."""
    if isinstance(text, int) and not isinstance(text, bool) and text in RANKS:
        return text
    if isinstance(text, str) and text in RANK_TEXT and not deck.words:
        return RANK_TEXT.index(text)
    tokens = _bare(text, deck.words, deck.suits)
    named = len(tokens) == 2 and tokens[1].kind in (Kind.LONG, Kind.PICTURE)
    if named and tokens[0].typed.lower() in KNOWN.articles_like_aces:
        del tokens[0]
    if len(tokens) == 2 and tokens[0].kind in (Kind.SHORT, Kind.LONG) and tokens[1].kind is Kind.SUIT:
        del tokens[1]
    if len(tokens) == 1 and tokens[0].kind in (Kind.SHORT, Kind.LONG, Kind.PICTURE, Kind.PLURAL, Kind.CARD):
        return tokens[0].rank
    typed = sentence(quote(text))
    if set(deck.ranks) == set(RANKS):
        raise Unreadable(_("{typed} is not a rank. The ranks are A, 2 to 10, J, Q and K.", typed=typed))
    ranks = listed(RANK_TEXT[rank] for rank in deck.ranks)
    raise Unreadable(_("{typed} is not a rank. The ranks are {ranks}.", typed=typed, ranks=ranks))


def read_suit(text: object, deck: Deck = STANDARD) -> str:
    tokens = _bare(text, {}, deck.suits)  # a picture of a heart does not hide the suit
    if len(tokens) == 1 and tokens[0].kind is Kind.SUIT and tokens[0].suit in deck.suits:
        return tokens[0].suit
    suits = listed(SUIT_NAMES[suit] for suit in deck.suits)
    raise Unreadable(_("{typed} is not a suit. The suits are {suits}.", typed=sentence(quote(text)), suits=suits))


def _bare(text: object, words: Mapping[int, str], suits: str) -> list[Token]:
    """The words that matter; none if any is unreadable, so that the caller can say what it wanted."""
    if not isinstance(text, str) or len(text) > MAX_TEXT:
        return []
    try:
        return [
            token for token in _tokens(text, Deck(suits, suits_matter=False, words=words)) if token.kind not in _PADDING
        ]
    except Unreadable:
        return []


def _as_text(text: object) -> str:
    if type(text) is str and len(text) <= MAX_TEXT:
        return text
    if isinstance(text, (list, tuple)):
        if len(text) > MAX_CARDS:
            raise _too_many()
        if all(isinstance(part, str) for part in text):
            text = "\n".join(part[: MAX_TEXT + 1] for part in text)
    if not isinstance(text, str):
        raise Unreadable(_("Give the cards as text, such as “7H 8H joker”."))
    if len(text) > MAX_TEXT:
        raise Unreadable(
            ngettext(
                "That is too long to read as cards. The most is {most} letter.",
                "That is too long to read as cards. The most is {most} letters.",
                MAX_TEXT,
                most=in_thousands(MAX_TEXT),
            )
        )
    return text


def _too_many() -> Unreadable:
    return Unreadable(_("That is too many cards. The most is {most}.", most=MAX_CARDS))
