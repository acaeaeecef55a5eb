"""How one phone likes its pages. It is kept in a cookie, so two phones at one table may differ."""

from typing import NamedTuple
from wsgiref.types import WSGIEnvironment

from flask import request
from werkzeug import Request

from companion.words.languages import CATALOGUES

COOKIE = "companion_preferences"
LARGE, FOUR = "large", "four"


class Preferences(NamedTuple):
    language: str = ""  # none follows the browser
    large_text: bool = False
    four_colours: bool = False

    @classmethod
    def of(cls, environ: WSGIEnvironment) -> "Preferences":
        cookies = Request(environ, populate_request=False).cookies  # parse_cookie fails on any that is not UTF-8
        language, *others = cookies.get(COOKIE, "").split(".")
        return cls(language if language in CATALOGUES else "", LARGE in others, FOUR in others)

    @property
    def written(self) -> str:
        """Such as "de.large", and empty if nothing is chosen."""
        return ".".join([self.language, *[LARGE] * self.large_text, *[FOUR] * self.four_colours])


def preferences() -> Preferences:
    return Preferences.of(request.environ)
