"""A made-up language with no ASCII letter in it, so that any which is left on a page was never marked."""

import re
from contextlib import contextmanager
from gettext import NullTranslations
from string import ascii_letters
from unittest.mock import patch

from companion.words import speaking
from companion.words.languages import CATALOGUES

CODE = "el"  # Greek, so that Babel's lists and dates have no ASCII letter either
# Greek and Cyrillic, which the PDFs' font has, and which stay outside ASCII in either case.
LETTERS = str.maketrans(ascii_letters, "αβςδεφγнιјκλмηοπϙяѕτυνωχуζАВСДЕФГНІЈКЛМИОПϘЯЅТЦЧШХУЗ")
PLACEHOLDER = re.compile(r"(\{[^{}]*\})")


def pseudo(english):
    return "".join(piece if piece.startswith("{") else piece.translate(LETTERS) for piece in PLACEHOLDER.split(english))


class Pseudo(NullTranslations):
    def gettext(self, message):
        return pseudo(message)

    def ngettext(self, one, several, count):
        return pseudo(one if count == 1 else several)


@contextmanager
def offered(catalogue=None):
    """To any request that asks for it."""
    with patch.dict(CATALOGUES, {CODE: catalogue or Pseudo()}):
        yield


@contextmanager
def spoken(catalogue=None):
    with offered(catalogue), speaking(CODE):
        yield
