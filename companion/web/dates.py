"""A game's date is that of the phone that started it, wherever the server or the reader may be."""

from datetime import date, datetime
from typing import Protocol
from urllib.parse import unquote

from flask import request

from companion.storage.models import now
from companion.storage.zones import day_in, known_zone
from companion.words import date_in_words

ZONE_COOKIE = "companion_zone"  # set by static/js/conveniences.js


class Dated(Protocol):
    @property
    def started_at(self) -> datetime: ...
    @property
    def zone(self) -> str | None: ...


def phone_zone() -> str | None:
    return known_zone(unquote(request.cookies.get(ZONE_COOKIE, "")))


def today() -> date:
    return day_in(phone_zone(), now())


def started_on(table: Dated) -> date:
    """In the server's zone if the table has none."""
    return day_in(table.zone, table.started_at)


def day(table: Dated) -> str:
    return in_words(started_on(table))


def in_words(when: date) -> str:
    return str(date_in_words(when))
