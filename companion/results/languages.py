"""The languages in which a spreadsheet can be read. To add one, write its `Vocabulary` and list it here.

A file need not be in its reader's language, so all are understood at once.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache

from companion.results.english import ENGLISH
from companion.results.french import FRENCH
from companion.results.german import GERMAN
from companion.results.spanish import SPANISH
from companion.results.vocabulary import Column, Vocabulary, plain
from companion.words.languages import language, locale_of

VOCABULARIES = {"en": ENGLISH, "es": SPANISH, "fr": FRENCH, "de": GERMAN}
LONGEST_LABEL = 60
IN_BRACKETS = re.compile(r"\(.*\)|\[.*\]")


def spoken() -> Vocabulary:
    """That of the language being spoken, or English if it has none."""
    return VOCABULARIES.get(language(), ENGLISH)


def _in_any(words_of: Callable[[Vocabulary], Iterable[str]]) -> frozenset[str]:
    return frozenset(plain(word) for vocabulary in VOCABULARIES.values() for word in words_of(vocabulary))


def _headings() -> dict[str, tuple[Column, int]]:
    """Each has a likelihood of its own. A word that English shares keeps the one that it has there."""
    found: dict[str, tuple[Column, int]] = {}
    for turn, vocabulary in enumerate(VOCABULARIES.values()):
        for column, words in vocabulary.headings.items():
            for place, word in enumerate(words):
                found.setdefault(plain(word), (column, place * len(VOCABULARIES) + turn))
    return found


def _babel_names(table: Mapping[str, Mapping[str, Mapping[int, str]]]) -> dict[str, int]:
    """Of months or of weekdays, in full and cut short."""
    widths = ("wide", "abbreviated")
    return {plain(name): number for use in table.values() for width in widths for number, name in use[width].items()}


@cache  # on first use, since Babel takes a while to load each language
def months() -> dict[str, int]:
    found: dict[str, int] = {}
    for code, vocabulary in VOCABULARIES.items():
        found |= _babel_names(locale_of(code).months)
        found |= {plain(word): number for word, number in vocabulary.months.items()}
    return found


@cache
def date_fillers() -> frozenset[str]:
    weekdays = (name for code in VOCABULARIES for name in _babel_names(locale_of(code).days))
    return _in_any(lambda words: words.date_fillers).union(weekdays)


HEADINGS = _headings()
NUMBERS_OR_GAMES = _in_any(lambda words: words.numbers_or_games)
ORDINAL_ENDINGS = _in_any(lambda words: words.ordinal_endings)
TOTALS = _in_any(lambda words: words.totals)
ABSENT = _in_any(lambda words: words.absent)
HIGHEST = _in_any(lambda words: words.highest)
LOWEST = _in_any(lambda words: words.lowest)


def heading(text: str) -> tuple[Column, int] | None:
    """What a column with this heading holds, and how far down the list of such headings it is."""
    return HEADINGS.get(plain(IN_BRACKETS.sub("", text))) if len(text) <= LONGEST_LABEL else None


def is_known(word: str) -> bool:
    return plain(word) in HEADINGS or plain(word) in months() or plain(word) in date_fillers()


def may_head_games(text: str) -> bool:
    """As "Partie" does, over either the games' numbers or their names."""
    return plain(IN_BRACKETS.sub("", text)) in NUMBERS_OR_GAMES


def is_total(text: str) -> bool:
    return len(text) <= LONGEST_LABEL and plain(text) in TOTALS


def speaks_of_a_total(text: str) -> bool:
    """As "Total for 2024" does."""
    return len(text) <= LONGEST_LABEL and not TOTALS.isdisjoint(plain(text).split())
