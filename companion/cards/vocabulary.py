"""What the reader must know of a language."""

import re
import unicodedata
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field, fields
from itertools import product
from typing import Any

NONE: Set[str] = frozenset()
_ACCENT = re.compile("[\u0300-\u036f]")
_WITHOUT = {"\u0308": ("", "e"), "œ": ("oe",)}  # what is typed for want of the key. Other accents are just left out


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Vocabulary:
    """Words are in lower case, with their accents. Whatever a language does not have is left out."""

    short_ranks: Mapping[str, int] = field(default_factory=dict)
    long_ranks: Mapping[str, int]
    plural_ranks: Mapping[str, int]
    numbers: Set[str]  # the long ranks that can also say how many
    suits: Mapping[str, str]
    ofs: Set[str]  # between a rank and its suit
    loose_ofs: Set[str] = NONE

    # Dictation writes these. They count only where nothing else could be meant.
    misheard_ranks: Mapping[str, int] = field(default_factory=dict)  # before "of"
    misheard_suits: Mapping[str, str] = field(default_factory=dict)  # after "of"
    misheard_counts: Mapping[tuple[str, str], int] = field(default_factory=dict)  # with the word that follows

    counts: Mapping[str, int]  # of more than one
    ones: Set[str] = NONE
    articles: Set[str]
    indefinite_articles: Set[str] = NONE
    listing_articles: Set[str] = NONE  # the ranks after them may share a suit: "le sept et le huit de cœur"
    joiners: Set[str]
    ands: Set[str]  # the joiners that a run may have within it
    or_words: Set[str]
    from_words: Set[str] = NONE  # before a range
    range_words: Set[str]

    jokers: Set[str]
    colours_before_jokers: Set[str] = NONE
    colours_after_jokers: Set[str] = NONE
    wild_letters: Set[str] = NONE
    wilds: Set[str] = NONE
    wild_plurals: Set[str] = NONE

    # Words that are spelled like something else.
    articles_like_aces: Set[str] = NONE  # "a king"
    articles_like_ones: Set[str] = NONE  # "un deux trois"
    links_like_cards: Set[str] = NONE  # "joker as 9♥"
    aces_like_cards: Set[str] = NONE  # "as de cœur"
    range_words_like_aces: Set[str] = NONE  # "cinco a nueve"
    initials_like_suits: Set[str] = NONE  # the D of "Dame"
    jokers_like_wilds: Set[str] = NONE  # "3♠ (comodín)"
    plural_endings: tuple[str, ...] = ()  # "two 7s"
    unchanged_plurals: Set[str] = NONE  # "zwei Joker", "deux as"
    singulars_like_plurals: Set[str] = NONE  # "den Buben", after one of `singular_articles`
    singular_articles: Set[str] = NONE

    suits_before_ranks: Set[str] = NONE  # "Herz Dame", "Herzdame"
    elisions: Set[str] = NONE  # "l'as"
    discard_endings: Set[str] = NONE  # "ich werfe die Dame ab"
    plurals: tuple[tuple[str, str], ...]  # of a picture's name: an ending, and what may take its place

    # Patterns for whole phrases of up to four words, with one space between them.
    wild_card: str = ""
    lead_in: str
    discard: str
    stands_for: str

    @property
    def words(self) -> set[str]:
        """Those that mean something wherever they stand."""
        ranks = {*self.long_ranks, *self.plural_ranks, *self.wilds, *self.wild_plurals}
        links = {*self.ofs, *self.joiners, *self.from_words, *self.range_words}
        return {*ranks, *links, *self.suits, *self.counts, *self.ones, *self.articles}


def _folded(words: str) -> str:
    """As the reader has them: "ß" is "ss", and accents stand apart from their letters."""
    return unicodedata.normalize("NFD", words.casefold())


def spellings(word: str) -> set[str]:
    """Such as "könig", "konig" and "koenig". A single letter keeps its accent, or "à" would be an ace."""
    if len(word) == 1:
        return {_folded(word)}
    choices = [(letter, *_WITHOUT.get(letter, ("",) if _ACCENT.match(letter) else ())) for letter in _folded(word)]
    return {"".join(letters) for letters in product(*choices)}


def _in_any_spelling(pattern: str) -> str:
    return _ACCENT.sub(lambda accent: f"(?:{accent[0]}|e)?", _folded(pattern))


def _together(parts: Sequence[Any]) -> Any:
    """One field of several vocabularies."""
    if isinstance(parts[0], str):
        return "|".join(_in_any_spelling(pattern) for pattern in parts if pattern)
    if isinstance(parts[0], tuple):
        return tuple(dict.fromkeys(item for part in parts for item in part))
    if isinstance(parts[0], Mapping):
        return {
            spelling: meaning
            for part in parts
            for key, meaning in part.items()
            for spelling in (spellings(key) if isinstance(key, str) else [key])
        }
    return frozenset(spelling for part in parts for word in part for spelling in spellings(word))


def blend(*languages: Vocabulary) -> Vocabulary:
    """The words of them all, in every spelling."""
    names = [each.name for each in fields(Vocabulary)]
    return Vocabulary(**{name: _together([getattr(language, name) for language in languages]) for name in names})
