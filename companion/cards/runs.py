"""Runs written in short: "5 to 9 of hearts", "6 7 8♦", and "5-9", which may not be a run at all."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from companion.cards.card import ACE, KING, RANK_TEXT, Card
from companion.cards.languages import KNOWN
from companion.cards.names import face
from companion.cards.tokens import BREAKS, RANK_KINDS, Kind, Token, at, card_at, fold, is_joker, span
from companion.refusal import Ambiguous, Unreadable, quote
from companion.words import _

HIGH_ACE = KING + 1
_DASHES = re.compile("[-‐‑‒–—―−－]+")
_WITHIN_A_LIST = r"[^\S\n\r]|[-‐‑‒–—―−,\ufe0e\ufe0f]"


def stretch(first: int, last: int) -> list[int]:
    """The ranks from one to the other, up or down. An ace at the end is the nearer one."""
    if last == ACE and first > HIGH_ACE // 2:
        return [*range(first, HIGH_ACE), ACE]
    step = 1 if first <= last else -1
    return list(range(first, last + step, step))


def in_a_row(ranks: Sequence[int]) -> bool:
    """Up or down, with the ace at either end. A joker fills its place."""
    for ace in (ACE, HIGH_ACE):
        placed = [(place, ace if rank == ACE else rank) for place, rank in enumerate(ranks) if rank]
        if any(len({rank - step * place for place, rank in placed}) == 1 for step in (1, -1)):
            return True
    return False


def fill_ranges(text: str, tokens: list[Token]) -> list[Token]:
    filled: list[Token] = []
    place = 0
    while place < len(tokens):
        token = tokens[place]
        is_link = token.kind is Kind.OTHER and (token.folded in KNOWN.range_words or token.folded.startswith(".."))
        if is_link or token.kind is Kind.RANGE:
            place = _fill(text, tokens, place, filled)
        else:
            filled.append(token)
            place += 1
    return filled


def _fill(text: str, tokens: list[Token], place: int, filled: list[Token]) -> int:
    """Adds the range whose "to" is at `place`, and says where the next phrase starts."""
    before, link, after = (at(tokens, place + step) for step in (-1, 0, 1))
    first = _last_card(filled)
    last, beyond = card_at(tokens, place + 1) or (None, place + 1)
    dots = link.folded.startswith("..")
    if not first or not last or (first.suit and last.suit and first.suit != last.suit):
        if dots and (before.kind in BREAKS or after.kind in BREAKS or link.end < after.start):
            filled.append(link._replace(kind=Kind.WALL))
            return place + 1
        typed = span(text, first or (before if before.typed else link), last or (after if after.typed else link))
        raise Unreadable(_("{typed} is not a run in one suit. Write it like 5 to 9 of hearts.", typed=quote(typed)))
    if not first.suit and last.kind is Kind.SUIT:
        # The suit is left for `phrases`, since it may belong to more cards, or to the next ones.
        beyond -= 1 + (tokens[beyond - 2].kind is Kind.OF)
        last = tokens[beyond - 1]
    typed, ranks = span(text, first, last), stretch(first.rank, last.rank)
    pause = dots and before.end == link.start and link.end < after.start and len(ranks) > 2
    if pause or _may_go_the_other_way(ranks):
        raise unclear_range(typed)
    if first.kind is Kind.SUIT:
        del ranks[0]
    else:
        filled.pop()
    suit = first.suit or last.suit
    filled += [Token(Kind.CARD if suit else Kind.LONG, typed, first.start, rank, suit) for rank in ranks]
    return beyond


def unclear_range(typed: str) -> Ambiguous:
    return Ambiguous(_("{typed} doesn't show which cards come between. Name each card by itself.", typed=quote(typed)))


def _last_card(tokens: list[Token]) -> Token | None:
    """Like `card_at`, but looking back from the end."""
    last = at(tokens, len(tokens) - 1)
    if last.kind is Kind.SUIT:
        rank = at(tokens, len(tokens) - 2 - (at(tokens, len(tokens) - 2).kind is Kind.OF))
        return last._replace(rank=rank.rank, start=rank.start) if rank.kind in RANK_KINDS and rank.rank else None
    return last if last.kind in (*RANK_KINDS, Kind.CARD) and last.rank else None


def _may_go_the_other_way(ranks: list[int]) -> bool:
    """As "Q to 2" may go past the ace, and "7 to A" up or down. "7 to 7" goes nowhere."""
    first, last = ranks[0], ranks[-1]
    if last == ACE:
        return first in (ACE, 6, 7, 8, KING)
    return first == last or (first > last and len(ranks) >= 10)


def share_suits(text: str, cards: list[Token]) -> list[Token]:
    """Gives 6 and 7 their suit in "6 7 8♦" or "♦5 6 7". Only a run shows that no suit was forgotten."""
    shared = list(cards)
    for bare, group in groupby(range(len(cards)), lambda place: not cards[place].suit):
        places = list(group)
        ranks = [place for place in places if cards[place].rank]
        if not bare or not ranks:
            continue
        ends = {places[0] - 1: range(places[0] - 1, places[-1] + 1), places[-1] + 1: range(places[0], places[-1] + 2)}
        suits = {cards[end].suit for end, run in ends.items() if _lends_its_suit(text, cards, end, run)}
        if len(suits) == 1:
            for place in ranks:
                shared[place] = cards[place]._replace(suit=min(suits))
    return shared


def _lends_its_suit(text: str, cards: list[Token], end: int, places: range) -> bool:
    lender = at(cards, end)
    if lender.kind is not Kind.CARD or " " in lender.typed or [card.start for card in cards].count(lender.start) > 1:
        return False
    run = [cards[place] for place in places]
    between = re.compile(f"(?:{_WITHIN_A_LIST}|{'|'.join(KNOWN.ands)})+", re.IGNORECASE)
    listed = all(a.start == b.start or between.fullmatch(text[a.end : b.start]) for a, b in pairwise(run))
    return len(run) > 2 and listed and in_a_row([card.rank for card in run])


def dashed_gaps(text: str, cards: list[Token]) -> Iterator[tuple[Token, Token]]:
    """Two cards of one suit with ranks missing between them, and a dash that is not one of a chain, as in "5-7-9"."""
    if not _DASHES.search(text):
        return
    dashes = ["", *(_dash(text, *pair) for pair in pairwise(cards)), ""]
    for place, (first, last) in enumerate(pairwise(cards)):
        before, dash, after = dashes[place : place + 3]
        one_suit = first.rank and last.rank and len({first.suit, last.suit} - {""}) == 1
        if not dash or not one_suit or len(stretch(first.rank, last.rank)) < 3:
            continue
        whole = first.kind is last.kind is Kind.CARD
        chained = [at(cards, place - 1)] * (before == dash) + [at(cards, place + 2)] * (after == dash)
        if not any(whole or is_joker(card) or card.suit in (first.suit, last.suit) for card in chained):
            yield first, last


def _dash(text: str, first: Token, last: Token) -> str:
    """What stands between two cards, if it is a dash."""
    between = "".join(letter for letter in text[first.end : last.start] if fold(letter))
    return between if _DASHES.fullmatch(between.strip(" \t\u00a0\u2009\u202f\u3000")) else ""


def refuse_dashed_gaps(text: str, cards: list[Token]) -> None:
    """A plain hyphen between whole cards is let through: programs write "5H-9H" for two cards."""
    for first, last in dashed_gaps(text, cards):
        if not (first.kind is last.kind is Kind.CARD and _dash(text, first, last).strip() == "-"):
            low, high = (face(Card(card.rank, first.suit or last.suit)) for card in (first, last))
            raise Ambiguous(
                _(
                    "{typed} could be two cards or a whole run. "
                    "Write “{low} {high}” for two, or “{rank} to {high}” for the run.",
                    typed=quote(span(text, first, last)),
                    low=low,
                    high=high,
                    rank=RANK_TEXT[first.rank],
                )
            )
