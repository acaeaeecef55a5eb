"""Cards that are named by their suit and then their rank: "Herz Dame", "Herz Sieben, Acht und Neun"."""

from companion.cards.languages import KNOWN
from companion.cards.tokens import RANK_KINDS, Kind, Token, at, is_natural, number_in, span


def join_suits_to_ranks(text: str, tokens: list[Token]) -> list[Token]:
    """Makes one card of "Herz Dame", so that it can end a range, or be what a joker stands for."""
    joined: list[Token] = []
    place = 0
    while place < len(tokens):
        suits, start = _leading_suits(tokens, place, joined)
        rank = at(tokens, start)
        if not suits:
            joined.append(tokens[place])
            place += 1
        elif rank.kind is Kind.PLURAL or (end := _end_of_ranks(tokens, start)) == start + 1:
            kind = Kind.PLURAL if rank.kind is Kind.PLURAL else Kind.CARD
            joined += [Token(kind, span(text, suit, rank), suit.start, rank.rank, suit.suit) for suit in suits]
            place = start + 1
        else:
            # Whatever follows does not share the suit, as "zwei Buben" would after "hearts 7 8".
            joined += [*tokens[place:end], Token(Kind.WALL, "", tokens[end - 1].end)]
            place = end
    return joined


def _leading_suits(tokens: list[Token], place: int, earlier: list[Token]) -> tuple[list[Token], int]:
    """The one suit of "Herz Dame" or the two of "Herz und Pik Dame"; and the place of their rank."""
    suits: list[Token] = []
    while _may_lead(at(tokens, place)):
        suits.append(tokens[place])
        place += 1
        if at(tokens, place).kind is Kind.COMMA and _may_lead(at(tokens, place + 1)):
            place += 1
    rank = at(tokens, place)
    if not suits or not (is_natural(rank) or (rank.kind is Kind.PLURAL and rank.rank)):
        return [], place
    last = at(earlier, len(earlier) - 1)
    if rank.kind is Kind.PLURAL and number_in(last):  # "zwei Herz Damen"
        return suits if len(suits) == 1 else [], place
    owner = at(earlier, len(earlier) - 2) if last.kind in (Kind.OF, Kind.COLON) else last
    follows_its_rank = is_natural(owner) or (owner.kind is Kind.PLURAL and owner.rank and not owner.suit)
    ends_a_list = len(suits) > 1 and any(token.kind is Kind.SUIT for token in earlier[-2:])
    return [] if follows_its_rank or ends_a_list else suits, place


def _may_lead(token: Token) -> bool:
    return token.kind is Kind.SUIT and token.folded in KNOWN.suits_before_ranks


def _end_of_ranks(tokens: list[Token], start: int) -> int:
    """The place after the last rank that shares the suit before `start`."""
    end = start + 1
    for place in range(end, len(tokens)):
        token, after = tokens[place], at(tokens, place + 1)
        is_count = after.kind is Kind.PLURAL or (after.kind is Kind.SUIT and at(tokens, place + 2).kind is Kind.PLURAL)
        if is_count and number_in(token):
            break
        if is_natural(token):
            end = place + 1
        elif token.kind not in (*RANK_KINDS, Kind.COMMA) and token.folded not in KNOWN.range_words:
            break
    return end
