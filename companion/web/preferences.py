"""How one phone likes its pages. It is kept in a cookie, so two phones at one table may differ."""

from typing import NamedTuple
from wsgiref.types import WSGIEnvironment

from flask import request
from werkzeug.http import parse_cookie

from companion.words.languages import CATALOGUES

COOKIE = "companion_preferences"
LARGE, FOUR = "large", "four"


class Preferences(NamedTuple):
    language: str = ""  # none follows the browser
    large_text: bool = False
    four_colours: bool = False

    @classmethod
    def of(cls, environ: WSGIEnvironment) -> "Preferences":
        language, *others = parse_cookie(environ).get(COOKIE, "").split(".")
        return cls(language if language in CATALOGUES else "", LARGE in others, FOUR in others)

    @property
    def written(self) -> str:
        """Such as "de.large", and empty if nothing is chosen."""
        return ".".join([self.language, *[LARGE] * self.large_text, *[FOUR] * self.four_colours])


def preferences() -> Preferences:
    return Preferences.of(request.environ)
