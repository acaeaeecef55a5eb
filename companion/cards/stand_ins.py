"""Takes out what a wild is said to stand for, as in "joker (as 9♥)": that is no further card.

The catch is that "as" is also the ace of spades, and that brackets also group cards.
"""

from collections.abc import Callable

from companion.cards.card import ACE, Card
from companion.cards.languages import KNOWN
from companion.cards.names import face
from companion.cards.runs import in_a_row
from companion.cards.tokens import BREAKS, RANK_KINDS, Kind, Token, at, card_at, in_letters, is_joker, phrase_at, span
from companion.refusal import Ambiguous, quote
from companion.words import Phrase, Text, _, sentences

_CLOSERS = {"(": ")", "[": "]", "{": "}"}


def drop_stand_ins(text: str, tokens: list[Token]) -> list[Token]:
    kept: list[Token] = []
    place = 0
    while place < len(tokens):
        token = tokens[place]
        if _may_be_link(token):
            _check_ace(text, tokens, place)
        kept.append(token)
        if token.kind in (*RANK_KINDS, Kind.CARD, Kind.SUIT) or is_joker(token):
            place = _after_brackets(text, tokens, place) or _after_words(text, tokens, place) or place + 1
        else:
            place += 1
    return kept


def _check_ace(text: str, tokens: list[Token], place: int) -> None:
    """Refuses an "as" that is left among cards which are not written like it: "joker, as 9♥"."""
    before = next((token for token in reversed(tokens[:place]) if token.kind not in BREAKS), None)
    found = card_at(tokens, place + 1)
    if before and found and not in_letters(before) and not in_letters(tokens[place + 1]):
        raise _doubt(span(text, tokens[place], found[0]), found[0], _or_write_the_ace)


def _after_brackets(text: str, tokens: list[Token], place: int) -> int | None:
    """The place after "(as 9♥)" or "(9h)", if that says what the card at `place` stands for."""
    wild, opener = tokens[place], at(tokens, place + 1)
    if opener.kind is not Kind.WALL or opener.folded not in _CLOSERS:
        return None
    links = "|".join([*KNOWN.links_like_cards, KNOWN.stands_for, "="])
    is_the_ace = at(tokens, place + 3).kind is Kind.WALL or at(tokens, place + 2).kind is Kind.LONG  # "(as de pique)"
    said = 0 if is_the_ace else phrase_at(tokens, place + 2, links)
    meant, end = _cards_meant(tokens, place + 2 + said, _wilds(tokens, place))
    closer = at(tokens, end)
    if not meant or closer.folded != _CLOSERS[opener.folded]:
        return None
    if said or is_joker(wild):
        return end + 1
    if _completes_a_meld(meant[0], tokens, place, end + 1):
        if wild.end == opener.start:
            return end + 1
        raise _doubt(span(text, wild, closer), meant[0], _or_drop_brackets)
    return None


def _after_words(text: str, tokens: list[Token], place: int) -> int | None:
    """The place after "as 9♥" or "=9h", if that says what the card at `place` stands for."""
    wild, link = tokens[place], at(tokens, place + 1)
    in_capitals = link.typed.isupper() and link.typed.lower() in KNOWN.links_like_cards
    shouted = card_at(tokens, place + 2) if in_capitals and wild.folded in KNOWN.jokers else None
    if shouted and _completes_a_meld(shouted[0], tokens, place, shouted[1]) and not _go_together(link, shouted[0]):
        raise _doubt(span(text, wild, shouted[0]), shouted[0], _or_put_commas)
    if link.kind in (Kind.OTHER, Kind.OF, *RANK_KINDS) or (
        link.kind is Kind.COLON and (is_joker(wild) or wild.kind is Kind.CARD)
    ):
        said = phrase_at(tokens, place + 1, f"{KNOWN.stands_for}|=")
    else:
        said = int(_may_be_link(link) and "-" not in text[wild.end : link.start])
    meant, end = _cards_meant(tokens, place + 1 + said, 1) if said else ([], place)
    if not meant:
        return None
    card = meant[0]
    # In "as 9 10 of hearts" and "as 9♥10♥" it is not clear where the stand-in ends.
    following = at(tokens, end)
    sure = following.start != card.start and bool(card.suit or following.kind not in RANK_KINDS or not following.rank)
    if link.typed in KNOWN.links_like_cards and in_letters(tokens[place + 2]):
        alone = is_joker(wild) and end - place == len(tokens) and not _go_together(link, card)
        if not alone and not _completes_a_meld(card, tokens, place, end):
            return None
        sure = sure and is_joker(wild) and card.typed.isupper()
    elif link.typed in KNOWN.links_like_cards and not is_joker(wild):
        others = [*tokens[:place], *tokens[end:]]
        has_company = any(other.rank == card.rank or (card.suit and other.suit == card.suit) for other in others)
        sure = sure and has_company and bool(wild.suit) and not in_letters(wild)
    if not sure:
        raise _doubt(span(text, wild, card), card, _or_put_commas)
    return end


def _wilds(tokens: list[Token], place: int) -> int:
    """How many wilds end here: "two jokers (9h 10h)" names a card for each."""
    if tokens[place].kind is Kind.PLURAL:
        return at(tokens, place - 1).rank
    count = 1
    while is_joker(tokens[place]) and is_joker(at(tokens, place - count)):
        count += 1
    return count


def _cards_meant(tokens: list[Token], place: int, most: int) -> tuple[list[Token], int]:
    """Up to `most` cards, not counting those after an "or"; and the place after them."""
    meant: list[Token] = []
    end = place
    while most > 0 and (found := card_at(tokens, place)):
        card, end = found
        meant.append(card)
        another_choice = at(tokens, end).folded in KNOWN.or_words
        most -= not another_choice
        place = end + (another_choice or at(tokens, end).kind is Kind.COMMA)
    return meant, end


def _may_be_link(token: Token) -> bool:
    """Such as a small "as"."""
    return token.kind is Kind.CARD and token.typed in KNOWN.links_like_cards


def _completes_a_meld(card: Token, tokens: list[Token], place: int, end: int) -> bool:
    """Whether `card` would make a set or a run with the neighbours of the card at `place`."""
    wild = tokens[place]
    before = [token for token in tokens[:place] if token.kind is not Kind.COMMA][-2:]
    after = [token for token in tokens[end:] if token.kind is not Kind.COMMA][:2] if is_joker(wild) else []
    row = [*before, card, *after]
    return any(_go_together(*row[start : start + 3]) for start in range(len(row) - 2))


def _go_together(*cards: Token) -> bool:
    naturals = [card for card in cards if not is_joker(card)]
    if any(card.kind is not Kind.CARD and not card.suit for card in naturals):
        return False
    ranks = [card.rank for card in cards]
    in_order = in_a_row(ranks) or in_a_row(sorted(ranks)) or (len(cards) == 2 and sorted(ranks) == [ACE, 3])
    return len({card.rank for card in naturals}) == 1 or (len({card.suit for card in naturals}) == 1 and in_order)


def _doubt(typed: str, card: Token, way_on: Callable[[Text], Phrase]) -> Ambiguous:
    meant = face(Card(card.rank, card.suit))
    doubt = _(
        "{typed} could be a wild that stands for the {card}, or more cards than one.", typed=quote(typed), card=meant
    )
    return Ambiguous(sentences(doubt, way_on(meant)))


def _or_write_the_ace(card: Text) -> Phrase:
    return _("Write “(as {card})” after the wild, or write “A♠” for the ace.", card=card)


def _or_drop_brackets(card: Text) -> Phrase:
    return _("Write “(as {card})” after the wild, or leave out the brackets.", card=card)


def _or_put_commas(card: Text) -> Phrase:
    return _("Write “(as {card})” after the wild, or put commas between the cards.", card=card)
