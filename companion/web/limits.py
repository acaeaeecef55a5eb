"""How large, and how often."""

from ipaddress import IPv6Network, ip_address
from typing import NamedTuple

from flask import Flask, current_app, request
from werkzeug.exceptions import TooManyRequests

from companion.hosting import settings
from companion.words import _, in_thousands

LARGEST_REQUEST = 64 * 1024
LARGEST_IMPORT = 32 * 1024 * 1024
IMPORTS = ("api.import_table", "group.import_file", "past_import.take")
MINUTE, HOUR, DAY = 60, 3600, 86400


class Limit(NamedTuple):
    amount: int
    seconds: int


# For each address, which a club of 100 phones may share.
NEW_TABLES = Limit(1000, HOUR)
DRAWINGS = Limit(3000, 10 * MINUTE)  # PDFs and pictures
ROUNDS_A_DRAWING = 100  # a longer game counts as several, since the longest take seconds each


def install(app: Flask) -> None:
    if not app.config["SETTINGS"].pocket:  # the library starts a thread
        from limits.storage import MemoryStorage
        from limits.strategies import MovingWindowRateLimiter

        app.extensions["limiter"] = MovingWindowRateLimiter(MemoryStorage())

    @app.before_request
    def allow_large_imports() -> None:
        if request.endpoint in IMPORTS:
            request.max_content_length = LARGEST_IMPORT
        if request.endpoint == "past_import.take":  # its form carries the file from one question to the next
            request.max_form_memory_size = LARGEST_IMPORT


def _network() -> str:
    """Whoever has one IPv6 address has the whole of its /64."""
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:
        return request.remote_addr or ""
    if address.version == 6:
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


def allowed(limit: Limit, *whose: str, count: int) -> bool:
    """With a count of 0 it only looks. `whose` narrows the allowance to someone at this address."""
    limiter = current_app.extensions.get("limiter")
    if limiter is None or not settings.current().rate_limits:
        return True
    from limits import RateLimitItemPerSecond

    rate = RateLimitItemPerSecond(limit.amount, limit.seconds)
    return bool(limiter.hit(rate, _network(), *whose, cost=count) if count else limiter.test(rate, _network(), *whose))


def count_new_table() -> None:
    if not allowed(NEW_TABLES, count=1):
        message = _(
            "{most} tables were started from here in the last hour. Try again later.",
            most=in_thousands(NEW_TABLES.amount),
        )
        raise TooManyRequests(str(message), retry_after=NEW_TABLES.seconds)


def count_drawing(rounds: int = 0) -> None:
    if not allowed(DRAWINGS, count=1 + rounds // ROUNDS_A_DRAWING):
        message = _("Too many PDFs and pictures were made from here. Wait ten minutes, or use the print page.")
        raise TooManyRequests(str(message), retry_after=DRAWINGS.seconds)
