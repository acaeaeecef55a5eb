"""Text that a player reads: marked for translation, and put into words only when it is shown."""

from companion.words.grammar import (
    date_in_words,
    decimal_point,
    either,
    in_thousands,
    joined,
    listed,
    ordinal,
    sentence,
    sentences,
    signed,
)
from companion.words.languages import speaking
from companion.words.phrases import Phrase, Text, _, ngettext

__all__ = [
    "Phrase",
    "Text",
    "_",
    "date_in_words",
    "decimal_point",
    "either",
    "in_thousands",
    "joined",
    "listed",
    "ngettext",
    "ordinal",
    "sentence",
    "sentences",
    "signed",
    "speaking",
]
