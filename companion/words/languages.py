"""Which language is being spoken. Each thread has its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from babel import Locale

ENGLISH = "en"
OUR_ENGLISH = "en_GB"  # "Ann, Ben and Cy", "14 March 2026"
FOLDER = Path(__file__).parent / "catalogues"
CATALOGUES: dict[str, NullTranslations] = {ENGLISH: NullTranslations()}

_language = ContextVar("language", default=ENGLISH)


def load_catalogues(folder: Path = FOLDER) -> None:
    """Each compiled catalogue adds a language, under its tag in HTTP: pt_BR/ holds pt-BR."""
    for file in sorted(folder.glob("*/LC_MESSAGES/messages.mo")):
        with file.open("rb") as compiled:
            CATALOGUES[file.parents[1].name.replace("_", "-")] = GNUTranslations(compiled)


def language() -> str:
    return _language.get()


def catalogue() -> NullTranslations:
    return CATALOGUES[_language.get()]


@cache
def locale_of(code: str) -> Locale:
    return Locale(*(OUR_ENGLISH if code == ENGLISH else code.replace("-", "_")).split("_"))


def locale() -> Locale:
    """Babel's data for the language being spoken."""
    return locale_of(_language.get())


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = _language.set(code)
    try:
        yield
    finally:
        _language.reset(before)
