"""Puts words together into cards: which "a" is an ace, which number is a count, and whose suit is whose."""

from collections.abc import Iterable

from companion.cards.card import ACE, JOKER_RANK, KING
from companion.cards.languages import KNOWN
from companion.cards.names import SUIT_NAMES
from companion.cards.runs import refuse_dashed_gaps, share_suits
from companion.cards.tokens import (
    BREAKS,
    RANK_KINDS,
    Kind,
    Token,
    at,
    count_or_card,
    ends_as_plural,
    may_be_article,
    may_be_plural,
    needs_a_suit,
    no_card,
    span,
)
from companion.refusal import Ambiguous, Unreadable, quote
from companion.words import _


class Phrases:
    def __init__(self, text: str, tokens: Iterable[Token], *, suits: bool) -> None:
        self.text = text
        self.tokens = list(tokens)
        self.suits = suits
        self.cards: list[Token] = []
        # Places in `cards` of the ranks that a suit still to come may claim.
        self.waiting: list[int] = []
        # The suit in "hearts 8 9 10", and how many ranks were waiting at each comma since.
        self.leading: Token | None = None
        self.commas: list[int] = []

    def read(self) -> list[Token]:
        """A token for each card. One that was written with a suit of its own is a `Kind.CARD`."""
        for token in self.tokens:
            if token.kind is Kind.OTHER:
                raise no_card(token.typed)
        place = 0
        while place < len(self.tokens):
            place = self._step(place)
        self._close()
        cards = share_suits(self.text, self.cards) if self.suits else self.cards
        refuse_dashed_gaps(self.text, cards)
        for card in cards:
            if self.suits and card.rank != JOKER_RANK and not card.suit:
                raise Unreadable(needs_a_suit(card))
        return cards

    def _at(self, place: int) -> Token:
        return at(self.tokens, place)

    def _quote(self, first: Token, last: Token) -> str:
        return quote(span(self.text, first, last))

    def _step(self, place: int) -> int:
        """Takes in the phrase that starts at `place`, and says where the next one starts."""
        token, after = self._at(place), self._at(place + 1)
        if token.kind is Kind.COUNT or self._is_count(place):
            return self._counted(place)
        if token.kind is Kind.ARTICLE or self._is_article(place):
            if after.kind in BREAKS:
                raise no_card(token.typed)
            if not self.leading and token.folded not in KNOWN.listing_articles:
                self._close()
        elif token.kind in RANK_KINDS:
            if token.rank != JOKER_RANK:
                self.waiting.append(len(self.cards))
            self.cards.append(token)
        elif token.kind is Kind.CARD:
            if token.rank != JOKER_RANK:
                self._close()
            self.cards.append(token)
        elif token.kind is Kind.PLURAL:
            raise Ambiguous(
                _("{typed} doesn't say how many. Put a word like “two” before it.", typed=quote(token.typed))
            )
        elif token.kind is Kind.TIMES:
            self._repeat(place)
        elif token.kind is Kind.OF:
            if after.kind is not Kind.SUIT:
                raise Unreadable(_("{typed} names no suit.", typed=self._quote(token, after if after.typed else token)))
        elif token.kind is Kind.SUIT:
            self._suit(place)
        elif token.kind is Kind.COMMA:
            self.commas.append(len(self.waiting))
        elif self.waiting:
            self._close()
        return place + 1

    def _is_article(self, place: int) -> bool:
        """Whether this is the "a" of "a king" rather than an ace."""
        before, token, after, beyond = (self._at(place + step) for step in (-1, 0, 1, 2))
        if token.kind is not Kind.SHORT or token.rank != ACE or token.folded not in KNOWN.articles_like_aces:
            return False
        if after.kind is Kind.COUNT:
            return True
        if after.kind not in (*RANK_KINDS, Kind.CARD):
            return False
        small = token.typed.islower()
        in_a_list = before.kind is Kind.SHORT or (before.kind is Kind.SUIT and before is self.leading)
        starts_a_list = beyond.kind in RANK_KINDS and not may_be_article(beyond)
        opens = before.kind in (Kind.EDGE, Kind.WALL)
        if after.kind in (Kind.LONG, Kind.PICTURE):
            shorthand = not small or (in_a_list and before.typed.isalpha() and not self.suits)  # as in "k a joker"
            if shorthand and (in_a_list or (after.rank == JOKER_RANK and not self.suits)):
                return False
            if not (in_a_list or starts_a_list):
                return True
        elif after.suit and not (small and after.typed.isupper()):
            another = beyond.kind is Kind.COMMA and self._at(place + 3).typed in KNOWN.indefinite_articles
            dictated = small or (opens and another)
            if before.kind not in BREAKS or self.leading or not dictated or not (self.suits or beyond.kind in BREAKS):
                return False
            starts_a_run = after.rank in (2, KING) and beyond.kind not in BREAKS
            if self.suits and not starts_a_run:
                return True
        elif after.kind is Kind.CARD or not after.typed.isdecimal():
            if not (small and after.typed.isupper()):
                return False
            if after.kind is Kind.CARD or not (in_a_list or starts_a_list):
                return True
        elif in_a_list or (after.rank == 2 and (beyond.kind is Kind.SHORT or beyond.rank == 3)):
            return False
        elif small:
            if beyond.kind is Kind.OF:
                return True
        elif not (opens and beyond.kind is Kind.OF):
            return False
        typed = self._quote(token, after)
        raise Ambiguous(_("{typed} could be one card or two. Write “ace”, or leave out the “a”.", typed=typed))

    def _is_count(self, place: int) -> bool:
        """Whether this is the "two" of "two kings" rather than a card."""
        token, after, beyond = (self._at(place + step) for step in (0, 1, 2))
        in_words = token.kind is Kind.LONG and token.folded in KNOWN.numbers
        if not in_words and not (token.kind is Kind.SHORT and token.typed.isdecimal()):
            return False
        if may_be_plural(after) and beyond.kind is Kind.OF:
            return True
        if after.kind is Kind.COUNT and after.rank > 1:
            typed = self._quote(token, after)
            raise Ambiguous(_("{typed} doesn't say which cards. Name each card by itself.", typed=typed))
        if in_words and after.typed.isdecimal() and beyond.kind in (Kind.OF, Kind.SUIT):
            if self._at(place - 1).kind in RANK_KINDS:
                return False
        elif after.kind is Kind.PLURAL:
            if in_words or self.suits:
                return True
        elif self.suits:
            return False
        elif after.kind is Kind.PICTURE and in_words:
            if ends_as_plural(after.typed.lower()):
                return True
        elif may_be_plural(after) and ends_as_plural(after.typed):
            if in_words:
                return True
        elif not (in_words and after.kind is Kind.CARD and after.rank != JOKER_RANK):
            return False
        raise count_or_card(span(self.text, token, after), token.rank)

    def _counted(self, place: int) -> int:
        count = self._at(place)
        place += 2 if count.rank > 1 and self._at(place + 1).kind is Kind.OF else 1
        what, after = self._at(place), self._at(place + 1)
        if what.kind not in (*RANK_KINDS, Kind.PLURAL, Kind.CARD):
            raise no_card(count.typed)
        if count.rank == 1:
            # In "1 2 3 of hearts" the 1 is somebody's ace, and no count.
            named = what.kind in (Kind.LONG, Kind.PICTURE) and what.folded not in KNOWN.numbers
            listed = after.kind in RANK_KINDS or self._at(place - 2).kind in RANK_KINDS
            if listed or not (named or (count.typed.isalpha() and what.rank != 2)):
                raise no_card(count.typed)
        if count.rank > 1 and may_be_plural(what) and (after.kind is Kind.OF or ends_as_plural(what.typed)):
            what = what._replace(suit="")
        if what.rank == JOKER_RANK:
            self.cards += [what] * count.rank
            return place + 1
        if not self.leading or what.suit:
            self._close()
        if not what.suit:
            self.waiting += range(len(self.cards), len(self.cards) + count.rank)
        self.cards += [what] * count.rank
        if not self.leading and after.kind not in (Kind.OF, Kind.SUIT):
            self._close()
        return place + 1

    def _repeat(self, place: int) -> None:
        before, token = self._at(place - 1), self._at(place)
        alone = self._at(place - 2).start != before.start or place == 1
        if not (self.cards and self.cards[-1] is before and alone):
            raise no_card(token.typed)
        if len(self.cards) - 1 in self.waiting:
            self.waiting += range(len(self.cards), len(self.cards) + token.rank - 1)
        self.cards += [before] * (token.rank - 1)

    def _suit(self, place: int) -> None:
        before, token, after = (self._at(place + step) for step in (-1, 0, 1))
        with_of = before.kind is Kind.OF
        if not with_of and (self.leading or not self.waiting or before.kind in BREAKS or after.kind is Kind.COLON):
            self._close()
            self.leading = token
            return
        last = self._at(place - 1 - with_of)
        if not self.waiting or last.kind in BREAKS or (last.kind is Kind.PLURAL and last.rank == JOKER_RANK):
            typed = self._quote(last if last.typed else before, token)
            raise Unreadable(_("{typed} is not a card. A suit needs a rank of its own.", typed=typed))
        if self.leading:
            cuts = {cut for cut in self.commas if 0 < cut < len(self.waiting)}
            if len(cuts) != 1:
                raise Ambiguous(
                    _(
                        "{typed} doesn't show which cards are {suit} and which are {other}. "
                        "Give each card its own suit.",
                        typed=self._quote(self.leading, token),
                        suit=SUIT_NAMES[self.leading.suit],
                        other=SUIT_NAMES[token.suit],
                    )
                )
            cut = cuts.pop()
            self._give(self.leading.suit, self.waiting[:cut])
            self.waiting, self.leading = self.waiting[cut:], None
        self._give(token.suit, self.waiting)
        if self.cards[-1].start == last.start and self.cards[-1].rank != JOKER_RANK:
            self.cards[-1] = self.cards[-1]._replace(kind=Kind.CARD, typed=span(self.text, last, token))
        self._close()

    def _give(self, suit: str, places: list[int]) -> None:
        for place in places:
            self.cards[place] = self.cards[place]._replace(suit=suit)

    def _close(self) -> None:
        """Ends a group of ranks that share a suit."""
        if self.leading:
            if not self.waiting:
                typed = quote(self.leading.typed)
                raise Unreadable(_("{typed} is a suit with no rank. Write cards like 7H or 7 of hearts.", typed=typed))
            self._give(self.leading.suit, self.waiting)
        self.waiting, self.leading, self.commas = [], None, []
