"""Lists, ordinals, numbers and dates, by Babel's rules for the language being spoken.

Babel is imported where it is used, so that a program which only checks hands starts without it.
"""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import Literal

from companion.words.languages import locale
from companion.words.phrases import Composed, Phrase, Text, _

# Translators: these stand between the parts of a line. French has a space before each.
_PUNCTUATION = {"; ": _("; "), ": ": _(": ")}


def _join(between: Text, *items: object) -> str:
    return str(between).join(map(str, items))


def joined(between: str, items: Iterable[object]) -> Text:
    """With a sign such as " · " between them. Empty items are left out, and none at all give an empty string."""
    present = [item for item in items if item != ""]
    return Composed(_join, (_PUNCTUATION.get(between, between), *present)) if present else ""


def sentences(*each: Text) -> Text:
    return joined(" ", each)


def _list(style: Literal["standard", "or"], *items: object) -> str:
    from babel.lists import format_list

    return format_list([str(item) for item in items], style, locale())


def listed(items: Iterable[object]) -> Text:
    """Such as "Ann, Ben and Cy"."""
    present = tuple(item for item in items if item != "")
    return Composed(_list, ("standard", *present)) if present else ""


def either(items: Iterable[object]) -> Text:
    present = tuple(item for item in items if item != "")
    return Composed(_list, ("or", *present)) if present else ""


def _capital_first(text: Text) -> str:
    words = str(text)
    return words[:1].upper() + words[1:]


def sentence(text: Text) -> Phrase:
    """Beginning with a capital."""
    return Composed(_capital_first, (text,))


def _ordinal(number: int) -> str:
    endings = {
        # Translators: these four are the ordinals that CLDR calls "one", "two", "few" and "other" in your language.
        "one": _("{number}st", number=number),
        "two": _("{number}nd", number=number),
        "few": _("{number}rd", number=number),
    }
    return str(endings.get(locale().ordinal_form(number)) or _("{number}th", number=number))


@lru_cache(maxsize=64)  # every mark in a game of places holds one
def ordinal(number: int) -> Phrase:
    return Composed(_ordinal, (number,))


def signed(number: int | str) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


def _in_thousands(number: int) -> str:
    from babel.numbers import format_decimal

    return format_decimal(number, locale=locale())


def in_thousands(number: int) -> Phrase:
    """Such as "25,000"."""
    return Composed(_in_thousands, (number,))


def decimal_point() -> str:
    from babel.numbers import get_decimal_symbol

    return get_decimal_symbol(locale())


def _date_in_words(day: date) -> str:
    from babel.dates import format_date

    return format_date(day, "long", locale())


def date_in_words(day: date) -> Phrase:
    return Composed(_date_in_words, (day,))
