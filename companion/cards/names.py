"""Cards as they stand in a sentence."""

from collections.abc import Iterable

from companion.cards.card import ACE, JACK, JOKER_RANK, KING, QUEEN, RANK_TEXT, STARS, SUIT_SIGNS, Card
from companion.words import Phrase, Text, _, joined, ngettext

SUIT_NAMES = {"C": _("clubs"), "D": _("diamonds"), "H": _("hearts"), "S": _("spades"), STARS: _("stars")}
_NAMED = {
    JOKER_RANK: (_("joker"), _("jokers")),
    ACE: (_("ace"), _("aces")),
    JACK: (_("jack"), _("jacks")),
    QUEEN: (_("queen"), _("queens")),
    KING: (_("king"), _("kings")),
}
# Each is a message of its own, since Spanish spells them out.
_NUMBERED = {
    **{2: _("2s"), 3: _("3s"), 4: _("4s"), 5: _("5s"), 6: _("6s")},
    **{7: _("7s"), 8: _("8s"), 9: _("9s"), 10: _("10s")},
}
_SPELLED = (
    *(_("no"), _("one"), _("two"), _("three"), _("four"), _("five")),
    *(_("six"), _("seven"), _("eight"), _("nine"), _("ten")),
)


def spelled(number: int) -> Text:
    return _SPELLED[number] if number < len(_SPELLED) else str(number)


def rank_name(rank: int) -> Text:
    return _NAMED[rank][0] if rank in _NAMED else RANK_TEXT[rank]


def ranks(rank: int) -> Phrase:
    """Such as "7s" or "kings"."""
    return _NAMED[rank][1] if rank in _NAMED else _NUMBERED[rank]


def of_a_rank(count: int, rank: int) -> Phrase:
    """Such as "an 8" or "two kings"."""
    number = spelled(count)
    if rank == JOKER_RANK:
        return ngettext("a joker", "{number} jokers", count, number=number)
    if rank == ACE:
        return ngettext("an ace", "{number} aces", count, number=number)
    if rank == JACK:
        return ngettext("a jack", "{number} jacks", count, number=number)
    if rank == QUEEN:
        return ngettext("a queen", "{number} queens", count, number=number)
    if rank == KING:
        return ngettext("a king", "{number} kings", count, number=number)
    if rank == 8:
        return ngettext("an 8", "{number} 8s", count, number=number)
    return ngettext("a {rank}", "{number} {rank}s", count, number=number, rank=rank)


def face(card: Card) -> Text:
    """Such as "7♥", "king" or "joker"."""
    return RANK_TEXT[card.rank] + SUIT_SIGNS[card.suit] if card.suit else rank_name(card.rank)


def card_name(card: Card) -> Text:
    """As it is said aloud. Each suit has its own message, for the sake of "7 de cœur" but "7 d’étoile"."""
    rank = rank_name(card.rank)
    names = {
        "C": _("{rank} of clubs", rank=rank),
        "D": _("{rank} of diamonds", rank=rank),
        "H": _("{rank} of hearts", rank=rank),
        "S": _("{rank} of spades", rank=rank),
        STARS: _("{rank} of stars", rank=rank),
    }
    return names[card.suit] if card.suit else rank


def faces(cards: Iterable[Card]) -> Text:
    """Side by side."""
    return joined(" ", map(face, cards))
