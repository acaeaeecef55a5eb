"""Cards as people write and dictate them in German. Eichel, Schellen, Ober and Unter are of another deck."""

from companion.cards.card import ACE, JACK, JOKER_RANK, KING, QUEEN, STARS
from companion.cards.vocabulary import Vocabulary

_NUMBERS = {"zwei": 2, "drei": 3, "vier": 4, "fünf": 5, "sechs": 6, "sieben": 7, "acht": 8, "neun": 9, "zehn": 10}
_AS_NOUNS = {word + "er": rank for word, rank in _NUMBERS.items()} | {f"{rank}er": rank for rank in _NUMBERS.values()}
_JACKS = ("buben", "bauern", "jungen")
_JOKERS = {"joker", "jolly"}
_SPELLINGS = {
    "C": "kreuz kreuze treff kreutz",
    "D": "karo karos eckstein caro",
    "H": "herz herzen",
    "S": "pik piks schippe schippen pick peak",
    STARS: "stern sterne sternen",
}
_SUITS = {word: suit for suit, words in _SPELLINGS.items() for word in words.split()}
_DEFINITE = {"der", "die", "das", "den", "dem"}
_COLOURS = ("rot", "schwarz", "groß", "klein")

GERMAN = Vocabulary(
    long_ranks=_NUMBERS
    | _AS_NOUNS
    | {"ass": ACE, "zwo": 2, "dame": QUEEN, "königin": QUEEN, "könig": KING}
    | dict.fromkeys(("bube", "bub", "bauer", "junge"), JACK)
    | dict.fromkeys(_JOKERS, JOKER_RANK),
    plural_ranks={word + "en": rank for word, rank in _NUMBERS.items()}
    | {"asse": ACE, "damen": QUEEN, "königinnen": QUEEN, "könige": KING, "jokern": JOKER_RANK, "jollys": JOKER_RANK}
    | dict.fromkeys(_JACKS, JACK),
    numbers={*_NUMBERS, "zwo"},
    suits=_SUITS,
    ofs={"in", "von"},
    counts={"paar": 2, "pärchen": 2, "beide": 2, "zweimal": 2, "drilling": 3, "dreimal": 3, "vierling": 4},
    ones={"eins"},
    articles={*_DEFINITE, "ein", "eine", "einen", "einem", "einer", "mein", "meine", "meinen", "zum", "zur"},
    listing_articles=_DEFINITE,
    joiners={"und", "plus", "mit", "dann", "dazu", "noch", "auch", "sowie"},
    ands={"und"},
    or_words={"oder"},
    from_words={"von", "vom"},
    range_words={"bis"},
    jokers=_JOKERS,
    colours_before_jokers={colour + ending for colour in _COLOURS for ending in ("e", "er", "en")},
    aces_like_cards={"as"},
    initials_like_suits={"d"},
    unchanged_plurals={"joker", *_AS_NOUNS},
    singulars_like_plurals=set(_JACKS),
    singular_articles={"den", "dem", "einen", "einem", "meinen", "zum"},
    suits_before_ranks=set(_SUITS),
    discard_endings={"ab", "weg"},
    plurals=(("", "e"), ("e", "en"), ("", "en"), ("", "er"), ("l", "ln"), ("", "s")),
    lead_in="(?:ich |wir |er |sie )?(?:habe?n?|hat)|(?:meine |die )?(?:hand|karten)(?: ist| sind)?|mein blatt"
    "|(?:eine )?(?:folge|reihe|straße|sequenz)|(?:ein )?satz|rest|übrig",
    discard="(?:ich )?(?:werfe?|schmeiße?)(?: ab| weg)?|(?:ich )?lege ab|abwurf|abwerfen|ablegen|ablage|abgeworfen",
    stands_for="als|für|(?:steht|zählt) (?:als|für)|(?:an)?statt|anstelle(?: von)?",
)
