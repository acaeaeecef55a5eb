"""How one phone likes its pages. It is kept in a cookie, so two phones at one table may differ."""

from collections.abc import Mapping
from typing import NamedTuple

from flask import request

from companion.words.languages import CATALOGUES

COOKIE = "companion_preferences"
LARGE, FOUR = "large", "four"


class Preferences(NamedTuple):
    language: str = ""  # none follows the browser
    large_text: bool = False
    four_colours: bool = False

    @classmethod
    def of(cls, cookies: Mapping[str, str]) -> "Preferences":
        language, *others = cookies.get(COOKIE, "").split(".")
        return cls(language if language in CATALOGUES else "", LARGE in others, FOUR in others)

    @property
    def written(self) -> str:
        """Such as "de.large", and empty if nothing is chosen."""
        return ".".join([self.language, *[LARGE] * self.large_text, *[FOUR] * self.four_colours])


def preferences() -> Preferences:
    return Preferences.of(request.cookies)
