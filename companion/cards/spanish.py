"""Cards as people write and dictate them in Spanish. Oros, copas, bastos and the caballo are of another deck."""

from companion.cards.card import ACE, JACK, JOKER_RANK, KING, QUEEN, STARS
from companion.cards.vocabulary import Vocabulary

_NUMBERS = {"dos": 2, "tres": 3, "cuatro": 4, "cinco": 5, "seis": 6, "siete": 7, "ocho": 8, "nueve": 9, "diez": 10}
_FACES = {"jota": JACK, "sota": JACK, "reina": QUEEN, "dama": QUEEN}
_JOKERS = {"comodín", "jóker"}
_SUITS = {
    "C": "trébol tréboles",
    "D": "diamante diamantes rombo rombos",
    "H": "corazón corazones",
    "S": "pica picas espada espadas",
    STARS: "estrella estrellas",
}
_DEFINITE = {"el", "la", "los", "las"}

SPANISH = Vocabulary(
    long_ranks=_NUMBERS | _FACES | {"rey": KING} | dict.fromkeys(_JOKERS, JOKER_RANK),
    plural_ranks={word + "s": rank for word, rank in (_NUMBERS | _FACES).items() if word[-1] in "aeo"}
    | {"ases": ACE, "doses": 2, "treses": 3, "seises": 6, "dieces": 10, "reyes": KING}
    | {"comodines": JOKER_RANK, "jókers": JOKER_RANK},
    numbers=set(_NUMBERS),
    suits={word: suit for suit, words in _SUITS.items() for word in words.split()},
    ofs={"de"},
    misheard_ranks={"has": ACE, "haz": ACE, "ka": KING, "cu": QUEEN},
    counts={"par": 2, "pareja": 2, "ambos": 2, "ambas": 2, "trío": 3, "tercia": 3, "póker": 4, "póquer": 4},
    ones={"uno"},
    articles={*_DEFINITE, "un", "una", "otro", "otra", "mi", "mis"},
    listing_articles=_DEFINITE,
    joiners={"y", "e", "más", "con", "luego", "también"},
    ands={"y"},
    or_words={"o", "u"},
    from_words={"de", "del", "desde"},
    range_words={"al", "hasta"},
    jokers=_JOKERS,
    colours_after_jokers={"rojo", "rojos", "negro", "negros"},
    wilds={"mono"},
    wild_plurals={"monos"},
    articles_like_ones={"un"},
    aces_like_cards={"as"},
    range_words_like_aces={"a"},
    jokers_like_wilds={"comodín"},
    plurals=(("", "s"), ("", "es"), ("z", "ces"), ("ón", "ones"), ("ín", "ines"), ("án", "anes")),
    lead_in="(?:yo )?tengo|tiene|tenemos|llevo|me quedan?|(?:me )?sobran?|(?:mi |la )?mano(?: es)?"
    "|(?:mis |las )?cartas(?: son)?|(?:una )?escalera(?: de)?|(?:un )?grupo(?: de)?",
    discard="(?:yo )?(?:me )?(?:descarto|tiro|boto)(?: del?)?|descarta(?:r|ndo)?|(?:el |mi )?descarte(?: es)?",
    stands_for="como|por|(?:que )?(?:hace|haciendo) del?|(?:que )?vale(?: por)?|en (?:lugar|vez) del?",
)
