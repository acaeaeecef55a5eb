"""Looser ways of writing: "wild", "789h", "I have", "discard", and one rank in several suits."""

import re

from companion.cards.languages import KNOWN
from companion.cards.notation import SHORT_RANKS, SHORT_SUITS
from companion.cards.runs import in_a_row
from companion.cards.tokens import (
    BREAKS,
    RANK,
    RANK_KINDS,
    RANKS_TOGETHER,
    SIGN,
    Kind,
    Token,
    at,
    ends_as_plural,
    is_joker,
    may_be_article,
    may_be_plural,
    number_in,
    phrase_at,
    span,
)
from companion.refusal import Ambiguous, quote
from companion.words import _

_RANKS = re.compile(f"(?:{RANK})+")
_RANKS_THEN_SUIT = re.compile(f"{RANKS_TOGETHER}([cdhsx]|{SIGN})")
_RANK_THEN_SUITS = re.compile(f"({RANK})({SIGN}{{2,4}}|[cdhsx]{{3,4}})")


def read_shorthand(text: str, tokens: list[Token]) -> list[Token]:
    read: list[Token] = []
    place = 0
    while place < len(tokens):
        token, size = tokens[place], 1
        if token.folded in KNOWN.jokers_like_wilds and at(tokens, place + 1).typed in (")", ":"):
            _check_wild(text, tokens, place)
        if token.kind not in (Kind.OTHER, Kind.ARTICLE):
            read.append(token)
        elif words := phrase_at(tokens, place, KNOWN.discard):
            size = words
            again = any(earlier.kind is Kind.DISCARD for earlier in read)
            read.append(Token(Kind.OTHER if again else Kind.DISCARD, token.typed, token.start))
        elif token.folded in KNOWN.discard_endings and any(earlier.kind is Kind.DISCARD for earlier in read):
            read.append(token._replace(kind=Kind.WALL))
        elif words := _lead_in(tokens, place, at(read, len(read) - 1)):
            size = words
            read.append(token._replace(kind=Kind.WALL))
        elif token.folded in KNOWN.wild_letters:
            read.append(token._replace(kind=Kind.SHORT))
        elif token.folded in KNOWN.wilds or token.folded in KNOWN.wild_plurals:
            size = phrase_at(tokens, place, KNOWN.wild_card) or 1
            if size == 1:
                _check_wild(text, tokens, place)
            last = tokens[place + size - 1]
            kind = Kind.PLURAL if ends_as_plural(last.folded) else Kind.LONG
            read.append(Token(kind, span(text, token, last), token.start))
        else:
            read += _run_together(token) or [token]
        place += size
    return read


def _lead_in(tokens: list[Token], place: int, before: Token) -> int:
    """How many words, such as "I have" or "Run", only announce the cards."""
    size = phrase_at(tokens, place, KNOWN.lead_in) if before.kind in BREAKS else 0
    return size if any(token.kind not in BREAKS for token in tokens[place + size :]) else 0


def _check_wild(text: str, tokens: list[Token], place: int) -> None:
    """Refuses a "wild" that may describe its neighbour: "3♠ (wild)", "the wild 3♠", "wild: 7s", "…, 7s wild"."""
    earlier, before, token, after, beyond = (at(tokens, place + step) for step in range(-2, 3))
    has_article = before.kind is Kind.ARTICLE or may_be_article(before)
    before_a_card = after.kind in (*RANK_KINDS, Kind.CARD) and not may_be_article(after)
    if before.typed == "(" and after.typed == ")" and earlier.kind not in BREAKS:
        first, last = earlier, after
    elif (has_article and before_a_card) or after.folded in KNOWN.jokers:
        first, last = token, after
    elif after.kind is Kind.COLON and (after.typed == ":" or not beyond.suit or may_be_plural(beyond)):
        first, last = token, beyond if beyond.typed else after
    elif may_be_plural(before) and earlier.kind in (Kind.COMMA, Kind.WALL) and after.kind in BREAKS:
        first, last = before, token
    else:
        return
    raise Ambiguous(
        _(
            "{typed} could hold a joker, or only say what is wild. Write “joker”, or leave out “wild”.",
            typed=quote(span(text, first, last)),
        )
    )


def _run_together(word: Token) -> list[Token]:
    """The cards in "789h" or "7♥♣♠", or the ranks in "JQK", "555" or "WW"."""
    folded = word.folded.replace("*", "★")  # only after ranks does it make cards

    def card(rank: int, suit: str) -> Token:
        return word._replace(kind=Kind.CARD, rank=rank, suit=SHORT_SUITS[suit])

    if "jk" in folded:
        return []  # a joker, or a jack and a king
    if len(set(folded)) == 1 and folded[0] in KNOWN.wild_letters:
        return [word._replace(kind=Kind.SHORT)] * len(folded)
    if _RANKS.fullmatch(folded):
        ranks = _ranks(folded)
        alike = len(set(ranks)) == 1
        return [word._replace(kind=Kind.SHORT, rank=rank) for rank in ranks] if alike or _no_slip(ranks) else []
    if found := _RANK_THEN_SUITS.fullmatch(folded):
        cards = [card(SHORT_RANKS[found[1]], suit) for suit in found[2]]
        return cards if len(set(cards)) == len(cards) else []
    holdings = [(_ranks(ranks), suit) for ranks, suit in _RANKS_THEN_SUIT.findall(folded)]
    if not _RANKS_THEN_SUIT.sub("", folded) and all(_no_slip(ranks) for ranks, _suit in holdings):
        return [card(rank, suit) for ranks, suit in holdings for rank in ranks]
    return []


def _ranks(folded: str) -> list[int]:
    return [SHORT_RANKS[rank] for rank in re.findall(RANK, folded)]


def _no_slip(ranks: list[int]) -> bool:
    """Whether ranks run together look meant. "25" and "77" before a suit are more likely slips."""
    return in_a_row(ranks) or len(set(ranks)) == len(ranks) > 2


def spread_suits(text: str, tokens: list[Token]) -> list[Token]:
    """Makes three cards of "7 of hearts, clubs and spades", or of "three 7s: hearts, clubs, spades"."""
    spread: list[Token] = []
    place = 0
    while place < len(tokens):
        token, before = tokens[place], at(tokens, place - 1)
        plural = token.kind is Kind.PLURAL or may_be_plural(token)
        link = at(tokens, place + 1).kind
        linked = link is Kind.OF or (plural and link is Kind.COLON)
        may_spread = token.rank and (token.kind in (*RANK_KINDS, Kind.PLURAL) or (plural and linked))
        suits, beyond = _suits(tokens, place + 1 + linked) if may_spread else ([], place)
        counted = plural and number_in(before) == len(suits)
        if len(suits) < 2 or (not counted and _ends_a_list(tokens, place)):
            spread.append(token)
            place += 1
            continue
        if counted:
            spread.pop()
        typed = span(text, token, tokens[beyond - 1])
        spread += [Token(Kind.CARD, typed, token.start, token.rank, suit) for suit in suits]
        place = beyond
    return spread


def _suits(tokens: list[Token], place: int) -> tuple[list[str], int]:
    """The suits listed from here on, but for one that heads ranks of its own; and the place after them."""
    suits: list[str] = []
    beyond = place
    while (token := at(tokens, place)).kind is Kind.SUIT and token.suit not in suits:
        if suits and _heads_ranks(tokens, place, surely=len(suits) > 1):
            break
        suits.append(token.suit)
        place = beyond = place + 1
        while at(tokens, place).kind is Kind.COMMA:
            place += 1
    return suits, beyond


def _heads_ranks(tokens: list[Token], place: int, *, surely: bool) -> bool:
    """Whether this is the suit of "clubs: 8 9" or, less surely, of "clubs 8 9"."""
    following = tokens[place + 1 :]
    if at(following, 0).kind is Kind.COLON:
        return True
    size = next((size for size, token in enumerate(following) if token.kind not in RANK_KINDS), len(following))
    ranks = [token for token in following[:size] if not is_joker(token)]
    return bool(ranks) and not surely and at(following, size).kind is not Kind.OF


def _ends_a_list(tokens: list[Token], place: int) -> bool:
    """As in "7 and 8 of hearts and spades", which may be two cards or four."""
    if may_be_article(at(tokens, place - 1)):
        return False
    before = next((token for token in reversed(tokens[:place]) if token.kind is not Kind.COMMA), None)
    return before is not None and (before.kind is Kind.OF or (before.kind in RANK_KINDS and not is_joker(before)))
