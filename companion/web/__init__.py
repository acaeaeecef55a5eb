"""The Flask application."""

from datetime import timedelta

from flask import Flask
from flask_wtf import CSRFProtect
from jinja2 import StrictUndefined

from companion.hosting.settings import Settings
from companion.storage.database import open_database
from companion.web import (
    access,
    api,
    assets,
    errors,
    language,
    limits,
    one_phone,
    prefix,
    script_words,
    security,
    templating,
)
from companion.web.pages import (
    downloads,
    entries,
    events,
    group,
    history,
    home,
    joining,
    past,
    past_import,
    past_typing,
    phones,
    pocket_site,
    preferences,
    referee,
    setup,
    standings,
    table,
)

PAGES = (
    *(assets, script_words, home, setup, table, entries, referee, joining, phones, downloads, group, history),
    *(past, past_import, past_typing, standings, events, preferences, pocket_site),
)
COMPRESSED = (
    *("text/html", "text/css", "text/javascript", "text/plain", "image/svg+xml"),
    *("application/json", "application/manifest+json", "application/wasm"),
)


def create_app(settings: Settings | None = None) -> Flask:
    """The WSGI application, set up from the environment and with its database migrated."""
    settings = settings or Settings.from_environment()
    app = Flask(__name__, template_folder=assets.ROOT / "templates", static_folder=None)
    app.config.update(
        SETTINGS=settings,
        SECRET_KEY=settings.secret,
        MAX_CONTENT_LENGTH=limits.LARGEST_REQUEST,
        WTF_CSRF_TIME_LIMIT=None,  # the default hour would run out in mid-game
        SESSION_COOKIE_NAME="companion_session",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=access.COOKIE_DAYS),
        COMPRESS_ALGORITHM="gzip",
        COMPRESS_LEVEL=4,
        COMPRESS_MIMETYPES=COMPRESSED,
    )
    app.json = language.JsonWithPhrases(app)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    app.url_map.converters.update(id=access.IdConverter, int=access.NumberConverter)
    prefix.install(app, settings)

    open_database(app, settings.database, alone=settings.pocket)
    for early in (security, limits):  # before the CSRF check, which reads the headers and the body
        early.install(app)
    CSRFProtect(app).exempt(api.routes)  # the API writes only with a bearer key, never with a cookie
    if settings.pocket:
        one_phone.install(app)
    else:
        from flask_compress import Compress

        Compress(app)
    for part in (errors, language, templating):
        part.install(app)
    app.register_blueprint(api.routes)
    for page in PAGES:
        app.register_blueprint(page.routes)
    return app
