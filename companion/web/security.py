"""Headers and cookies."""

from datetime import UTC, datetime
from urllib.parse import urlsplit

from flask import Flask, g, request
from flask.sessions import SecureCookieSessionInterface, SessionMixin
from werkzeug import Response

from companion.web.access import COOKIE, COOKIE_DAYS
from companion.web.prefix import root
from companion.words import _

LONGEST_HOST = 253
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
# A browser shows these in a page of its own making, whose inline styles WebKit holds to the file's policy.
SHOWN_BY_THE_BROWSER = ("application/pdf", "image/png")
# A policy governs a page or a worker, so on a page's two dozen scripts and styles it is only weight.
PARTS_OF_A_PAGE = ("text/css", "text/javascript")
POCKET_SITE = "pocket_site"  # it runs WebAssembly, which the pages' policy forbids


def _cookie_path() -> str:
    """Two apps under one host name each keep their own cookies."""
    return root() or "/"


def set_lasting_cookie(response: Response, name: str, value: str) -> None:
    age = COOKIE_DAYS * 24 * 3600
    response.set_cookie(name, value, age, path=_cookie_path(), secure=request.is_secure, httponly=True, samesite="Lax")


class Sessions(SecureCookieSessionInterface):
    def get_cookie_path(self, app: Flask) -> str:
        return _cookie_path()

    def get_cookie_secure(self, app: Flask) -> bool:
        # Over plain http a browser would drop a Secure cookie.
        return request.is_secure

    def get_expiration_time(self, app: Flask, session: SessionMixin) -> datetime:
        # The session holds only the CSRF token, which a page left open still needs after the browser restarts.
        return datetime.now(UTC) + app.permanent_session_lifetime


def _check_addresses() -> Response | None:
    """Answered in plain text, since without a proper host no page's links can be built."""
    try:
        host = urlsplit(f"//{request.host}")
        _well_formed = host.port, urlsplit(request.referrer or "")
        if 0 < len((host.hostname or "").encode("idna")) <= LONGEST_HOST:
            return None
    except ValueError:
        pass
    return Response(str(_("The Host or Referer header is not a proper address.")), 400, mimetype="text/plain")


def install(app: Flask) -> None:
    app.session_interface = Sessions()
    app.before_request(_check_addresses)

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.extend(HEADERS)
        if response.mimetype in SHOWN_BY_THE_BROWSER or request.blueprint == POCKET_SITE:
            response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"
        elif request.endpoint == "assets.static" and response.mimetype in PARTS_OF_A_PAGE:
            del response.headers["Content-Security-Policy"]
        response.headers.setdefault("Cache-Control", "private, no-cache")
        if request.is_secure:
            response.headers["Strict-Transport-Security"] = "max-age=31536000"
        if key := g.get("browser_key"):
            set_lasting_cookie(response, COOKIE, key)
        return response
