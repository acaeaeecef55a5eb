"""Each request is answered in the language chosen on that phone, or else the one that its browser asks for."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Request, Response, request
from flask.json.provider import DefaultJSONProvider
from werkzeug.http import parse_accept_header

from companion.web.preferences import Preferences, preferences
from companion.web.security import POCKET_SITE
from companion.words import Phrase, speaking
from companion.words.languages import CATALOGUES, ENGLISH, language

LONGEST_HEADER = 200  # what is read of it, since it is kept in a cache
SAME_IN_EVERY_LANGUAGE = ("assets.static", "assets.worker", "script_words.script")


class JsonWithPhrases(DefaultJSONProvider):
    sort_keys = False

    @staticmethod
    def default(value: object) -> Any:
        return str(value) if isinstance(value, Phrase) else DefaultJSONProvider.default(value)


@lru_cache(maxsize=256)
def best_match(header: str, spoken: tuple[str, ...]) -> str:
    """Werkzeug's own would answer "de-AT, en;q=0.5" in English, as it tries every exact match first."""
    for wanted, quality in sorted(parse_accept_header(header.lower()), key=lambda wish: -wish[1]):
        exact = [code for code in spoken if code.lower() == wanted]
        related = [code for code in spoken if code.partition("-")[0] == wanted.partition("-")[0]]
        if quality and related:
            return (exact or related)[0]
    return ENGLISH


def language_of_browser(environ: WSGIEnvironment) -> str:
    return best_match(environ.get("HTTP_ACCEPT_LANGUAGE", "")[:LONGEST_HEADER], tuple(CATALOGUES))


def _in_language_asked_for(answer: WSGIApplication) -> WSGIApplication:
    def speak(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        cookies = Request(environ, populate_request=False).cookies  # parse_cookie fails on any that is not UTF-8
        code = Preferences.of(cookies).language or language_of_browser(environ)
        if code == language():
            return answer(environ, start_response)
        with speaking(code):
            return answer(environ, start_response)

    return speak


def _vary(response: Response) -> Response:
    if request.endpoint not in SAME_IN_EVERY_LANGUAGE and request.blueprint != POCKET_SITE:
        response.vary.update(("Accept-Language", "Cookie"))
    return response


def install(app: Flask) -> None:
    app.wsgi_app = _in_language_asked_for(app.wsgi_app)  # type: ignore[method-assign,assignment]
    app.after_request(_vary)
    app.jinja_env.globals.update(language=language, ENGLISH=ENGLISH, preferences=preferences)
