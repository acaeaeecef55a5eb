"""Words of other languages that are spelled like something else: "as", the "a" of "5 a 9", "zwei Joker"."""

from collections.abc import Iterable

from companion.cards.card import ACE, JOKER_RANK
from companion.cards.languages import KNOWN, NOT_ENGLISH, ONLY_ENGLISH, VOCABULARIES
from companion.cards.runs import in_a_row, unclear_range
from companion.cards.tokens import (
    RANK_KINDS,
    Kind,
    Token,
    at,
    card_at,
    count_or_card,
    in_letters,
    is_joker,
    is_natural,
    may_be_article,
    needs_a_suit,
    no_card,
    number_in,
    span,
)
from companion.refusal import Ambiguous
from companion.words.languages import ENGLISH, language

USUAL_COUNTS = range(2, 5)
LONGEST_RANGE_START = 4  # words, as in "la dame de cœur"


def settle_lookalikes(text: str, tokens: list[Token], *, suits: bool) -> list[Token]:
    """English is left as it is. The phone's language counts only where no word shows the text's own."""
    words = {token.folded for token in tokens if token.kind is not Kind.PICTURE}
    is_foreign = not words.isdisjoint(NOT_ENGLISH)
    if not is_foreign and (language() == ENGLISH or not words.isdisjoint(ONLY_ENGLISH)):
        return tokens
    return _Lookalikes(text, tokens, suits=suits, is_foreign=is_foreign).settled()


class _Lookalikes:
    def __init__(self, text: str, tokens: list[Token], *, suits: bool, is_foreign: bool) -> None:
        self.text = text
        self.tokens = list(tokens)
        self.suits = suits
        self.is_foreign = is_foreign
        self.has_english = any(token.folded in ONLY_ENGLISH for token in tokens)
        self.has_letters = any(in_letters(token) and token.folded not in KNOWN.aces_like_cards for token in tokens)

    def settled(self) -> list[Token]:
        for place, token in enumerate(self.tokens):
            if self._is_one(place) or self._is_initial(place):
                raise no_card(token.typed)
        # Each step relies on those before it.
        for step in (self._ace, self._singular, self._range_word, self._letter, self._plural):
            for place, token in enumerate(self.tokens):
                if token.kind is not Kind.PICTURE:
                    self.tokens[place] = step(place, token)
        return [token for place, token in enumerate(self.tokens) if not self._opens_a_range(place)]

    def _at(self, place: int) -> Token:
        return at(self.tokens, place)

    def _stands_out(self, token: Token) -> bool:
        """In capitals, as a card's letters are, and not just because every word is."""
        return token.typed.isupper() and not (self.is_foreign and self.text.isupper())

    def _ace(self, place: int, token: Token) -> Token:
        """The "as" of "as de cœur" is a rank. That of "as 2s 3s" is the ace of spades."""
        if token.kind is not Kind.CARD or token.folded not in KNOWN.aces_like_cards:
            return token
        before, after = self._at(place - 1), self._at(place + 1)
        ace = token._replace(kind=Kind.LONG, suit="")
        if not self.is_foreign and (token.typed.isupper() or before.folded in ("(", "[", "{")):
            return token
        may_be_link = is_joker(before) and not self.is_foreign
        like_a_card = self.has_letters or self._stands_out(token) or (self.suits and not self.is_foreign)
        if not (like_a_card or may_be_link):
            return ace
        starts_a_card = after.folded in KNOWN.suits_before_ranks and is_natural(self._at(place + 2))
        has_a_suit = (after.kind in (Kind.OF, Kind.SUIT) and not starts_a_card) or self._heads_ranks(place - 1)
        if has_a_suit or before.kind is Kind.ARTICLE:
            return ace
        if self._may_share_a_suit(place) or (may_be_link and is_natural(after)):
            raise Ambiguous(needs_a_suit(ace))
        return token

    def _heads_ranks(self, place: int) -> bool:
        before = self._at(place - 1)
        follows_its_rank = before.kind is Kind.OF or (is_natural(before) and not self._is_in_a_holding(place - 1))
        return self._at(place).kind is Kind.SUIT and not follows_its_rank

    def _is_in_a_holding(self, place: int) -> bool:
        """Whether a suit leads the list of ranks that this is in."""
        start = place - len(_list_of_ranks(reversed(self.tokens[:place])))
        return self._at(start - 1).kind is Kind.SUIT and self._at(start - 2).kind is not Kind.OF

    def _may_share_a_suit(self, place: int) -> bool:
        following = _list_of_ranks(self.tokens[place + 1 :])
        ends_with_a_suit = self._at(place + len(following) + 1).kind in (Kind.OF, Kind.SUIT, Kind.CARD)
        return (any(map(is_natural, following)) and ends_with_a_suit) or self._is_in_a_holding(place)

    def _singular(self, place: int, token: Token) -> Token:
        """As in "den Herz Buben"."""
        if token.folded not in KNOWN.singulars_like_plurals:
            return token
        article = self._at(place - 1 - (self._at(place - 1).kind is Kind.SUIT))
        return token._replace(kind=Kind.LONG) if article.folded in KNOWN.singular_articles else token

    def _range_word(self, place: int, token: Token) -> Token:
        """The "a" of "5 a 9 de corazones" is "to". That of "j a k de corazones" could as well be the ace."""
        words = KNOWN if self.is_foreign else VOCABULARIES.get(language(), KNOWN)
        if token.folded not in words.range_words_like_aces or self._stands_out(token):
            return token
        before, after = self._at(place - 1), self._at(place + 1)
        found = card_at(self.tokens, place + 1)
        follows_a_card = is_natural(before) or (bool(before.suit) and not self._heads_ranks(place - 1))
        if not found or not follows_a_card or not (self.suits or self.is_foreign):
            return token
        link, last = token._replace(kind=Kind.RANGE, rank=0), found[0]
        if self._at(place - 2).folded in KNOWN.from_words or not NOT_ENGLISH.isdisjoint((before.folded, after.folded)):
            return link
        if before.suit:
            is_article = may_be_article(self._at(place - 2))  # "a 7H a 9H"
            return link if before.suit == last.suit and not is_article else token
        goes_up = last.rank > before.rank or last.rank == ACE
        among_ranks = is_natural(self._at(place - 2)) or (not last.suit and is_natural(self._at(place + 2)))
        if self.suits and goes_up and not among_ranks and not before.typed.islower():
            return link
        raise unclear_range(span(self.text, before, last))

    def _letter(self, place: int, token: Token) -> Token:
        """The "a" of "a dos y tres de picas" is the ace: only in English is it an article."""
        if token.kind is not Kind.SHORT or token.folded not in KNOWN.articles_like_aces:
            return token
        after = self._at(place + 1)
        before_an_ace = after.kind is Kind.LONG and after.folded in KNOWN.aces_like_cards
        return token._replace(kind=Kind.LONG) if before_an_ace or (self.is_foreign and not self.has_english) else token

    def _plural(self, place: int, token: Token) -> Token:
        """The plural in "zwei Joker" and "deux as". Elsewhere the number may be a card: "Herz Zwei Joker Vier"."""
        number = self._at(place - 1)
        count = number_in(number)
        in_figures = token.kind is Kind.SHORT and token.typed.isdecimal() and number.folded in NOT_ENGLISH
        is_unchanged = token.kind is Kind.LONG and token.folded in KNOWN.unchanged_plurals
        if not count or not (is_unchanged or in_figures) or self._heads_ranks(place - 2):
            return token
        if number.typed.isdecimal() and not (self.suits or self.is_foreign):
            return token
        plural, doubt = token._replace(kind=Kind.PLURAL), count_or_card(span(self.text, number, token), count)
        may_be_jokers = is_joker(token) and self.is_foreign
        if self._is_in_a_run(place):
            if may_be_jokers and count in USUAL_COUNTS:
                raise doubt
            return token
        if count not in USUAL_COUNTS:
            if may_be_jokers and (not self.suits or self._is_among_ranks(place)):
                raise doubt
            return plural if may_be_jokers else token
        is_numeral = in_figures or token.folded in KNOWN.numbers
        if is_numeral and self._suits_listed(place) != count:
            raise doubt
        return plural

    def _is_among_ranks(self, place: int) -> bool:
        """Whether the number before this could share the suit of other ranks."""
        around = [*_list_of_ranks(reversed(self.tokens[: place - 1])), *_list_of_ranks(self.tokens[place + 1 :])]
        return any(map(is_natural, around))

    def _is_in_a_run(self, place: int) -> bool:
        """Whether this and the number before it are in a row with a neighbour, or all three are alike."""
        for start in (place - 2, place - 1):
            three = [self._at(start + step) for step in range(3)]
            ranks = [token.rank for token in three]
            are_cards = all(token.kind in (*RANK_KINDS, Kind.CARD) for token in three)
            if are_cards and ranks.count(JOKER_RANK) < 2 and (in_a_row(ranks) or len(set(ranks)) == 1):
                return True
        return False

    def _suits_listed(self, place: int) -> int:
        """As in "trois sept : cœur, pique et trèfle"."""
        suits = 0
        for token in self.tokens[place + 1 :]:
            if token.kind not in (Kind.SUIT, Kind.OF, Kind.COMMA, Kind.COLON):
                break
            suits += token.kind is Kind.SUIT
        return suits

    def _is_one(self, place: int) -> bool:
        """In "un deux trois de cœur" the "un" is somebody's ace, and no article."""
        if self._at(place).folded not in KNOWN.articles_like_ones:
            return False
        following = [token.rank for token in _list_of_ranks(self.tokens[place + 1 :]) if is_natural(token)]
        return following[:2] == [2, 3] and self._at(place + 1).rank == 2

    def _is_initial(self, place: int) -> bool:
        """D is always diamonds, but whoever writes "Herz 10 D K" or "10 D K de cœur" means a queen."""
        token = self._at(place)
        if token.kind is not Kind.SUIT or token.folded not in KNOWN.initials_like_suits:
            return False
        names_a_suit = any(other.kind is Kind.SUIT and other.folded in NOT_ENGLISH for other in self.tokens)
        return names_a_suit and self._at(place + 1).kind in (*RANK_KINDS, Kind.OF)

    def _opens_a_range(self, place: int) -> bool:
        """Whether this is the "del" of "del 5 al 9"."""
        token = self._at(place)
        if token.kind is Kind.PICTURE or token.folded not in KNOWN.from_words:
            return False
        before, after = self._at(place - 1), self._at(place + 1)
        if after.kind is Kind.SUIT and (is_natural(before) or before.kind is Kind.PLURAL):
            return False
        for following in self.tokens[place + 1 : place + LONGEST_RANGE_START + 2]:
            if following.kind is Kind.RANGE or following.folded in KNOWN.range_words:
                return True
            if following.kind not in (*RANK_KINDS, Kind.CARD, Kind.ARTICLE, Kind.OF, Kind.SUIT):
                break
        return False


def _list_of_ranks(tokens: Iterable[Token]) -> list[Token]:
    """The ranks that these start with, and what may stand between ranks that share a suit."""
    listed = []
    for token in tokens:
        is_link = (
            token.kind is Kind.COMMA or token.folded in KNOWN.listing_articles or token.folded in KNOWN.range_words
        )
        if token.kind not in RANK_KINDS and not is_link:
            break
        listed.append(token)
    return listed
