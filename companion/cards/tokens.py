"""Cuts text into words and says what each could mean. How they fit together is left to later steps."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from companion.cards.card import JOKER, JOKER_RANK, STARS, Card
from companion.cards.english import ENGLISH
from companion.cards.languages import KNOWN, ONLY_ENGLISH
from companion.cards.names import rank_name, spelled
from companion.cards.notation import GLYPHS, SHORT_RANKS, SIGNS
from companion.cards.vocabulary import Vocabulary
from companion.refusal import Ambiguous, Unreadable, quote
from companion.words import Text, _


class Kind(Enum):
    SHORT = auto()  # 7, K, JK
    LONG = auto()  # seven, king, joker
    PICTURE = auto()  # pizza
    PLURAL = auto()  # sevens, K's, pizzas
    CARD = auto()  # 7H
    SUIT = auto()
    OF = auto()
    COUNT = auto()  # pair, one
    TIMES = auto()  # x2
    ARTICLE = auto()
    COMMA = auto()  # also "and"; the cards on both sides may share a suit
    WALL = auto()  # a semicolon, a bracket, a new line; they may not
    COLON = auto()
    EDGE = auto()  # before the first word and after the last
    DISCARD = auto()
    RANGE = auto()  # the "a" of "cinco a nueve". A word that can be nothing else needs no kind
    OTHER = auto()  # refused, unless a step before `phrases` makes sense of it


class Token(NamedTuple):
    kind: Kind
    typed: str = ""
    start: int = 0
    rank: int = 0  # or how many, for a count
    suit: str = ""

    @property
    def end(self) -> int:
        return self.start + len(self.typed)

    @property
    def folded(self) -> str:
        return "".join(map(fold, self.typed))


EDGE = Token(Kind.EDGE)
RANK_KINDS = (Kind.SHORT, Kind.LONG, Kind.PICTURE)
BREAKS = (Kind.COMMA, Kind.WALL, Kind.COLON, Kind.EDGE)


class Word(NamedTuple):
    folded: str
    typed: str
    start: int


_MARKS = (
    dict.fromkeys(",、،/&+", Kind.COMMA)
    | dict.fromkeys(";.!?|。()[]{}\n\r\u2028\u2029", Kind.WALL)
    | {":": Kind.COLON, "=": Kind.COLON}
)
_FOLDS = (
    dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\ufe0e\ufe0f\u202a\u202c\u2066\u2068\u2069", "")
    | dict.fromkeys('-‐‑‒–—―−_•·"“”„«»「」`\u20e3', " ")
    | dict.fromkeys("‘’ʼ´", "'")
    | {"🔟": "10", "×": "x", "…": ".."}
)
_STOPS = re.escape("".join(_MARKS))
_WORD = re.compile(rf"\.\.+|[{_STOPS}]|[^\s'{_STOPS}]+(?:'[^\s'{_STOPS}]+)*")

RANK = "10|[2-9atjqk]"
RANKS_TOGETHER = f"(?<![0-9atjqk])((?:{RANK})+)"  # only from their start, or a long number takes a long search
SIGN = f"[{''.join(SIGNS)}]"
# Bridge style, "♠AKQ" or "789♥".
_HOLDING = re.compile(f"({SIGN})((?:{RANK})+)|{RANKS_TOGETHER}({SIGN})")


def fold(letter: str) -> str:
    # Not NFKC, which would make a 2 of "²".
    if "！" <= letter <= "～":
        letter = chr(ord(letter) - 0xFEE0)
    if letter.isdecimal():
        return str(int(letter))
    return _FOLDS.get(letter, unicodedata.normalize("NFD", letter.casefold()))


def _any_of(words: Iterable[str]) -> str:
    """A pattern that tries the longest first. With no words it fits nothing."""
    return "|".join(sorted(words, key=lambda word: (-len(word), word))) or "(?!)"


@cache
def _two_in_one(language: Vocabulary) -> re.Pattern[str]:
    """Finds the first half of "l'as" or "Herzdame"."""
    ranks = _any_of([*language.long_ranks, *language.plural_ranks, *language.aces_like_cards, "10", "[2-9]"])
    elision, suit = _any_of(language.elisions), _any_of(language.suits_before_ranks)
    return re.compile(f"(?:{elision})(?=[aeiou])|(?:{suit})(?=(?:{ranks})$)")


def _split(text: str, language: Vocabulary) -> list[Word]:
    folds = [fold(letter) for letter in text]
    origin = [place for place, folded in enumerate(folds) for _letter in folded]
    whole, words = "".join(folds), []
    for found in _WORD.finditer(whole):
        half = _two_in_one(language).match(whole, *found.span())
        for first, end in pairwise([found.start(), half.end(), found.end()] if half else found.span()):
            words.append(Word(whole[first:end], text[origin[first] : origin[end - 1] + 1], origin[first]))
    return words


@cache
def _card_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """For one card without spaces: rank first, and suit first."""
    suit = _any_of(word for word in ENGLISH.suits if "'" not in word)
    any_rank = "|".join([*(word for word, rank in ENGLISH.long_ranks.items() if rank), RANK])
    whole = f"(?P<whole>{_any_of(ENGLISH.jokers)}|jk|[{''.join(GLYPHS)}])"
    return (
        re.compile(f"{whole}|(?P<rank>{any_rank})(?:{_any_of(ENGLISH.ofs)})?(?P<suit>{suit})"),
        re.compile(f"{whole}|(?P<suit>{suit})(?P<rank>{RANK})"),
    )


def _run_together(word: str) -> list[Card]:
    """The cards in "8H", "8H9H10H" or "♠AKQ"; none unless the whole word is cards."""
    if "jk" in word and _HOLDING.fullmatch(word):
        return []  # "♠QJK" may end in a joker, or in a jack and a king.
    for pattern in _card_patterns():
        found = list(pattern.finditer(word))
        if "".join(part[0] for part in found) == word:
            return [
                GLYPHS.get(part["whole"], JOKER)
                if part["whole"]
                else Card(
                    SHORT_RANKS.get(part["rank"]) or ENGLISH.long_ranks[part["rank"]], ENGLISH.suits[part["suit"]]
                )
                for part in found
            ]
    holdings = list(_HOLDING.finditer(word))
    one_way = len({part[1] is None for part in holdings}) == 1
    if one_way and "jk" not in word and "".join(part[0] for part in holdings) == word:
        return [
            Card(SHORT_RANKS[rank], SIGNS[part[1] or part[4]])
            for part in holdings
            for rank in re.findall(RANK, part[2] or part[3])
        ]
    return []


def _is_shorthand(word: str, after: str) -> bool:
    """As in "KA of spades", which is two cards, though "ka de picas" is one."""
    return after in ONLY_ENGLISH and bool(re.fullmatch(RANKS_TOGETHER, word))


def _meanings(word: Word, before: str, after: str, language: Vocabulary) -> list[Token]:
    """What a word means without a picture deck, given its neighbours. Empty if nothing."""
    folded = word.folded

    def token(kind: Kind, rank: int = 0, suit: str = "") -> list[Token]:
        return [Token(kind, word.typed, word.start, rank, suit)]

    for kind, ranks in (
        (Kind.SHORT, language.short_ranks),
        (Kind.LONG, language.long_ranks),
        (Kind.PLURAL, language.plural_ranks),
        (Kind.COUNT, language.counts),
    ):
        if folded in ranks:
            return token(kind, ranks[folded])
    if folded in language.suits and word.typed != "×":
        return token(Kind.SUIT, suit=language.suits[folded])
    if folded in _MARKS:
        return token(_MARKS[folded])
    if folded in language.joiners:
        return token(Kind.COMMA)
    if folded in language.articles:
        return token(Kind.ARTICLE)
    if folded in language.ofs or folded in language.loose_ofs:
        return token(Kind.OF)
    if folded == "1" or folded in language.ones:
        return token(Kind.COUNT, 1)
    if folded in language.misheard_ranks and after in language.ofs and not _is_shorthand(folded, after):
        return token(Kind.LONG, language.misheard_ranks[folded])
    if (folded, after) in language.misheard_counts:
        return token(Kind.COUNT, language.misheard_counts[folded, after])
    if folded in language.misheard_suits and before in language.ofs:
        return token(Kind.SUIT, suit=language.misheard_suits[folded])
    if re.fullmatch("x[2-9]", folded):
        return token(Kind.TIMES, int(folded[1]))
    if re.fullmatch(r"\*+", folded):
        return token(Kind.CARD) * len(folded)
    if re.fullmatch(r"([ajqk])\1+", folded):
        return token(Kind.SHORT, SHORT_RANKS[folded[0]]) * len(folded)
    return [Token(Kind.CARD, word.typed, word.start, *card) for card in _run_together(folded)]


Pictures = dict[tuple[str, ...], set[tuple[Kind, int]]]


def _pictures(words: Mapping[int, str], language: Vocabulary) -> Pictures:
    exact: Pictures = {}
    several: Pictures = {}
    for rank, name in words.items():
        if parts := tuple(word.folded for word in _split(name, language)):
            exact.setdefault(parts, set()).add((Kind.PICTURE, rank))
            for plural in _plurals(parts[-1], language):
                several.setdefault((*parts[:-1], plural), set()).add((Kind.PLURAL, rank))
    return several | exact


def _plurals(word: str, language: Vocabulary) -> Iterator[str]:
    for ending, changed in language.plurals:
        stem = word.removesuffix(unicodedata.normalize("NFD", ending))
        plural = stem + changed
        is_another_word = plural in language.articles or plural in language.numbers
        if (stem != word or not ending) and not is_another_word:
            yield plural


def _picture(text: str, words: list[Word], pictures: Pictures) -> tuple[Token, int] | None:
    """The longest picture name that `words` start with, and how many words it takes."""
    for size in sorted({len(parts) for parts in pictures}, reverse=True):
        parts = tuple(word.folded for word in words[:size])
        if len(parts) < size or parts not in pictures:
            continue
        first, last = words[0], words[size - 1]
        typed = text[first.start : last.start + len(last.typed)]
        (kind, rank), *others = pictures[parts]
        # A deck's own word outranks any other language's: its "Bauer" is a farmer.
        usual = {**ENGLISH.short_ranks, **ENGLISH.long_ranks, **ENGLISH.plural_ranks}.get(" ".join(parts), rank)
        if others or usual != rank:
            raise Ambiguous(_("{typed} is the name of two different cards in this deck.", typed=quote(typed)))
        if any(parts[:cut] in pictures and parts[cut:] in pictures for cut in range(1, size)):
            raise Ambiguous(
                _(
                    "{typed} could be one card or two. Give the rank instead, or put a comma between.",
                    typed=quote(typed),
                )
            )
        return Token(kind, typed, first.start, rank), size
    return None


def _with_stars(words: list[Word], language: Vocabulary) -> list[Word]:
    """In a deck with stars, "*" straight after a rank is that suit and no joker, and "x3" may be a card."""
    ranks = "|".join([RANK, *(word for word, rank in language.long_ranks.items() if rank)])
    for before, word, after in zip(words, words[1:], [*words[2:], None], strict=False):
        typed = f"{word.typed} {after.typed}" if after and word.folded == "x" else word.typed
        if re.fullmatch("[xX] ?[3-9]", typed) and not re.fullmatch(f"{ranks}|[{_STOPS}]", before.folded):
            doubt = _("{typed} could say how many, or be a card in stars. Name each card, like 3X.", typed=quote(typed))
            raise Ambiguous(doubt)
    return [word._replace(folded=re.sub(rf"({ranks})\*", r"\1★", word.folded)) for word in words]


def tokenize(
    text: str, names: Mapping[int, str], *, stars: bool = False, language: Vocabulary = KNOWN
) -> Iterator[Token]:
    words = _with_stars(_split(text, language), language) if stars else _split(text, language)
    folded = ["", *(word.folded for word in words), ""]
    pictures = _pictures(names, language)
    place = 0
    while place < len(words):
        word, before, after = words[place], folded[place], folded[place + 2]
        # A deck may have a picture of a heart, but "of hearts" is still the suit.
        names_a_suit = language.suits.get(word.folded) not in (None, STARS)
        is_suit = names_a_suit and before in language.ofs and folded[place - 1] not in language.counts
        if pictures and not is_suit and (picture := _picture(text, words[place:], pictures)):
            yield picture[0]
            place += picture[1]
            continue
        place += 1
        if word.folded in language.colours_before_jokers and after.startswith(tuple(language.jokers)):
            continue
        if word.folded in language.colours_after_jokers and before.startswith(tuple(language.jokers)):
            continue
        yield from _meanings(word, before, after, language) or [Token(Kind.OTHER, word.typed, word.start)]


def at(tokens: Sequence[Token], place: int) -> Token:
    return tokens[place] if 0 <= place < len(tokens) else EDGE


def span(text: str, first: Token, last: Token) -> str:
    return text[first.start : last.end]


def card_at(tokens: Sequence[Token], place: int) -> tuple[Token, int] | None:
    """The last word of "9H", "the 9 of hearts" or "9", with the card's rank and suit; and the place after it."""
    token, after = at(tokens, place), at(tokens, place + 1)
    if token.kind is Kind.ARTICLE or (may_be_article(token) and after.kind in (*RANK_KINDS, Kind.CARD)):
        place += 1
    token = at(tokens, place)
    if token.kind not in (*RANK_KINDS, Kind.CARD) or not token.rank:
        return None
    suit_place = place + 1 + (at(tokens, place + 1).kind is Kind.OF)
    if token.kind is not Kind.CARD and at(tokens, suit_place).kind is Kind.SUIT:
        return tokens[suit_place]._replace(rank=token.rank), suit_place + 1
    return token, place + 1


def phrase_at(tokens: Sequence[Token], place: int, pattern: str) -> int:
    """How many words, up to four, make the longest phrase here that fits `pattern`."""
    words = ["" if token.kind is Kind.PICTURE else token.folded for token in tokens[place : place + 4]]
    return next((size for size in range(len(words), 0, -1) if re.fullmatch(pattern, " ".join(words[:size]))), 0)


def is_joker(token: Token) -> bool:
    return token.kind in (*RANK_KINDS, Kind.CARD, Kind.PLURAL) and token.rank == JOKER_RANK


def is_natural(token: Token) -> bool:
    """A rank with no suit of its own, and no joker."""
    return token.kind in RANK_KINDS and token.rank != JOKER_RANK


def in_letters(token: Token) -> bool:
    """Written like "9h", so that an "as" beside it may well be a card."""
    return token.kind is Kind.CARD and bool(re.fullmatch(r"\w+", token.typed)) and bool(token.suit)


def number_in(token: Token) -> int | None:
    """How many it would say, if it were a count."""
    is_number = token.kind in RANK_KINDS and (token.folded in KNOWN.numbers or token.folded == str(token.rank))
    return token.rank if is_number else None


def may_be_article(token: Token) -> bool:
    """Such as a small "a"."""
    return token.typed in KNOWN.articles_like_aces


def ends_as_plural(word: str) -> bool:
    return word.endswith(KNOWN.plural_endings)


def may_be_plural(token: Token) -> bool:
    """Such as "7s", which is the seven of spades unless a count comes before it."""
    return (
        token.kind is Kind.CARD and len(token.typed) <= 3 and token.suit == "S" and ends_as_plural(token.typed.lower())
    )


def no_card(typed: str) -> Unreadable:
    return Unreadable(
        _("{typed} is not a card. Write cards like 7H, 10S or queen of clubs, with spaces between.", typed=quote(typed))
    )


def needs_a_suit(card: Token) -> Text:
    return _(
        "{typed} needs a suit, as in {card} or {rank} of hearts.",
        typed=quote(card.typed),
        card=str(Card(card.rank, "H")),
        rank=rank_name(card.rank),
    )


def count_or_card(typed: str, number: int) -> Ambiguous:
    return Ambiguous(
        _(
            "{typed} could mean {number} of a kind, or start with the card {rank}. "
            "Name each card by itself, with commas between.",
            typed=quote(typed),
            number=spelled(number),
            rank=number,
        )
    )
