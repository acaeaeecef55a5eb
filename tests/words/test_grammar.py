"""Lists, ordinals, numbers, dates and plurals in each language."""

from datetime import date

import pytest

from companion.cards import ranks
from companion.words import date_in_words, either, in_thousands, joined, listed, ngettext, ordinal, speaking

NAMES = ["Ann", "Ben", "Cy"]


@pytest.mark.parametrize(
    ("phrase", "english", "spanish", "french", "german"),
    [
        (listed(NAMES), "Ann, Ben and Cy", "Ann, Ben y Cy", "Ann, Ben et Cy", "Ann, Ben und Cy"),
        (either(NAMES[:2]), "Ann or Ben", "Ann o Ben", "Ann ou Ben", "Ann oder Ben"),
        (joined("; ", NAMES[:2]), "Ann; Ben", "Ann; Ben", "Ann ; Ben", "Ann; Ben"),
        (ranks(7), "7s", "sietes", "7", "7er"),
        (ordinal(1), "1st", "1.º", "1er", "1."),
        (ordinal(12), "12th", "12.º", "12e", "12."),
        (ordinal(21), "21st", "21.º", "21e", "21."),
        (in_thousands(25_000), "25,000", "25.000", "25\u202f000", "25.000"),
        (date_in_words(date(2026, 3, 14)), "14 March 2026", "14 de marzo de 2026", "14 mars 2026", "14. März 2026"),
        (ngettext("{count} card", "{count} cards", 0), "0 cards", "0 cartas", "0 carte", "0 Karten"),
        (ngettext("{count} card", "{count} cards", 1), "1 card", "1 carta", "1 carte", "1 Karte"),
    ],
)
def test_one_phrase_reads_in_each_language(phrase, english, spanish, french, german):
    for code, expected in {"en": english, "es": spanish, "fr": french, "de": german}.items():
        with speaking(code):
            assert str(phrase).replace("\u00a0", " ") == expected
