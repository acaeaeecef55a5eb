"""Cards as people write and dictate them in English."""

from companion.cards.card import ACE, JACK, JOKER_RANK, KING, QUEEN, STARS
from companion.cards.notation import SHORT_RANKS, SHORT_SUITS
from companion.cards.vocabulary import Vocabulary

_NUMBERS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10}
_NAMES = {"ace": ACE, "deuce": 2, "trey": 3, "jack": JACK, "knave": JACK, "queen": QUEEN, "king": KING}
_LONG = _NUMBERS | _NAMES | {"joker": JOKER_RANK}
_SHORT = SHORT_RANKS | {"jkr": JOKER_RANK}
_SUITS = {"club": "C", "diamond": "D", "heart": "H", "spade": "S", "star": STARS}

_I = "(?:i|we|you|he|she|they)"
_HAVE = "(?:have got|has got|have|has|had|got|holds?|(?:am|is|are) holding|holding)"
_HAND = "(?:my |the )?(?:hand|cards)(?: is| are)?"
_LABEL = "runs?|sets?|melds?|left ?overs?|left"

ENGLISH = Vocabulary(
    short_ranks=_SHORT,
    long_ranks=_LONG,
    plural_ranks={word + ending: rank for word, rank in _LONG.items() for ending in ("s", "'s")}
    | {word + "'s": rank for word, rank in _SHORT.items()}
    | {"sixes": 6, "jks": JOKER_RANK},
    numbers=set(_NUMBERS),
    suits=SHORT_SUITS | {word + ending: suit for word, suit in _SUITS.items() for ending in ("", "s", "'s")},
    ofs={"of"},
    loose_ofs={"off", "o"},
    misheard_ranks={"to": 2, "too": 2, "tree": 3, "for": 4, "fore": 4, "sicks": 6, "ate": 8, "tin": 10, "jak": JACK},
    misheard_suits={"hart": "H", "harts": "H", "hertz": "H", "space": "S", "spayed": "S", "clovers": "C"},
    misheard_counts={(word, what): 2 for word in ("to", "too") for what in ("jokers", "wilds")},
    counts={"pair": 2, "couple": 2, "both": 2, "trio": 3, "triple": 3},
    ones={"one"},
    articles={"an", "the", "another", "my"},
    indefinite_articles={"a", "an"},
    joiners={"and", "plus", "then", "also", "with"},
    ands={"and"},
    or_words={"or"},
    range_words={"to", "through", "thru"},
    jokers={"joker"},
    colours_before_jokers={"red", "black", "white", "big", "little", "small"},
    wild_letters={"w"},
    wilds={"wild", "wildcard"},
    wild_plurals={"wilds", "wild's", "wildcards"},
    articles_like_aces={"a"},
    links_like_cards={"as"},
    plural_endings=("s",),
    plurals=(("", "s"), ("", "es"), ("", "'s"), ("y", "ies"), ("f", "ves"), ("fe", "ves")),
    wild_card="wild cards?",
    lead_in=f"(?:{_I} )?{_HAVE}|{_I}'(?:ve|s) got|i've|i'm holding|{_HAND}|{_LABEL}|from",
    discard="(?:i |i'll |i will |i'm |my )?(?:discard(?:s|ing|ed)?|throw(?:s|ing)?(?: away| out)?)(?: is)?",
    stands_for="(?:used|played|acting|counts|counting) as|(?:stands|standing)(?: in)? for|in place of|instead of|for",
)
