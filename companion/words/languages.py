"""Which language is being spoken. Each thread has its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import NullTranslations
from typing import TYPE_CHECKING

from companion.words.catalogue_files import catalogues_in

if TYPE_CHECKING:
    from babel import Locale

ENGLISH = "en"
OUR_ENGLISH = "en_GB"  # "Ann, Ben and Cy", "14 March 2026"
CATALOGUES = {ENGLISH: NullTranslations()} | catalogues_in()

_language = ContextVar("language", default=ENGLISH)


def language() -> str:
    return _language.get()


def catalogue() -> NullTranslations:
    return CATALOGUES[_language.get()]


@cache
def locale_of(code: str) -> "Locale":
    from babel import Locale

    return Locale(*(OUR_ENGLISH if code == ENGLISH else code.replace("-", "_")).split("_"))


def locale() -> "Locale":
    """Babel's data for the language being spoken."""
    return locale_of(_language.get())


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = _language.set(code)
    try:
        yield
    finally:
        _language.reset(before)
