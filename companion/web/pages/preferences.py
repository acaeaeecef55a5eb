"""Choosing this phone's language, size of text and deck."""

import re

from flask import Blueprint, redirect, render_template, request
from werkzeug import Response

from companion.web.language import language_of_browser
from companion.web.preferences import COOKIE, Preferences
from companion.web.prefix import root
from companion.web.security import set_lasting_cookie
from companion.words import sentence
from companion.words.languages import CATALOGUES, locale_of

routes = Blueprint("preferences", __name__)
OWN_PAGE = re.compile(r"(/[\w-]+)+", re.ASCII)


def _came_from() -> str:
    """A path below the root, and never another site's address."""
    path = request.args.get("back", "")
    return path if OWN_PAGE.fullmatch(path) else "/"


@routes.get("/preferences")
def page() -> str:
    names = {code: sentence(locale_of(code).language_name or code) for code in CATALOGUES}
    usual = names[language_of_browser(request.environ)]
    return render_template("preferences.html", names=names, usual=usual, back=_came_from())


@routes.post("/preferences")
def save() -> Response:
    form = request.form
    language = form.get("language", "")
    chosen = Preferences(language if language in CATALOGUES else "", "large_text" in form, "four_colours" in form)
    response = redirect(root() + _came_from(), 303)
    set_lasting_cookie(response, COOKIE, chosen.written)
    return response
