"""Cards as people write and dictate them in French."""

from companion.cards.card import JACK, JOKER_RANK, KING, QUEEN, STARS
from companion.cards.vocabulary import Vocabulary

_NUMBERS = {"deux": 2, "trois": 3, "quatre": 4, "cinq": 5, "six": 6, "sept": 7, "huit": 8, "neuf": 9, "dix": 10}
_NAMES = {"valet": JACK, "dame": QUEEN, "reine": QUEEN, "roi": KING, "joker": JOKER_RANK}
_SUITS = {
    "C": "trèfle trèfles tréfle",
    "D": "carreau carreaux",
    "H": "cœur cœurs",
    "S": "pique piques",
    STARS: "étoile étoiles",
}
_DEFINITE = {"le", "la", "l'", "les"}

FRENCH = Vocabulary(
    long_ranks=_NUMBERS | _NAMES,
    plural_ranks={word + "s": rank for word, rank in _NAMES.items()},
    numbers=set(_NUMBERS),
    suits={word: suit for suit, words in _SUITS.items() for word in words.split()},
    ofs={"de", "d'"},
    misheard_ranks={"cette": 7, "cet": 7, "dis": 10, "vallée": JACK, "valais": JACK, "roy": KING},
    misheard_suits={"pic": "S", "pics": "S", "chœur": "H", "caro": "D"},
    counts={"paire": 2, "brelan": 3, "carré": 4},
    articles={*_DEFINITE, "un", "une", "autre", "mon", "ma", "mes"},
    listing_articles=_DEFINITE,
    joiners={"et", "plus", "puis", "avec", "aussi", "ensuite"},
    ands={"et"},
    or_words={"ou"},
    from_words={"de", "du"},
    range_words={"à", "au", "jusqu'à", "jusqu'au"},
    jokers={"joker"},
    colours_after_jokers={"rouge", "rouges", "noir", "noirs"},
    articles_like_ones={"un"},
    aces_like_cards={"as"},
    range_words_like_aces={"a"},
    initials_like_suits={"d"},
    unchanged_plurals={"as", *_NUMBERS},
    elisions={"l'", "d'"},
    plurals=(("", "s"), ("u", "ux"), ("al", "aux")),
    lead_in="j'ai|(?:il|elle|on) a|nous avons|(?:il (?:me )?)?reste|(?:ma |la )?main(?: est)?"
    "|(?:mes |les )?cartes(?: sont)?|(?:une )?(?:suite|séquence|tierce)(?: de| à)?|(?:un )?groupe(?: de)?",
    discard="(?:je (?:me )?|ma )?défausse(?: d[eu'])?|défausser|(?:je )?jette|jeter|j'écarte|écart",
    stands_for="comme|pour|en tant que|(?:qui )?(?:remplace|vaut)|(?:à la place|au lieu|en guise) d[eu']",
)
