from collections.abc import Sequence
from typing import Any, NamedTuple

from flask import request

from companion.web.forms import typed_number

LAST_PAGE = 100_000


class Page(NamedTuple):
    items: Sequence[Any]
    number: int
    more: bool

    @classmethod
    def of(cls, items: Sequence[Any], number: int, size: int) -> "Page":
        return cls(items[(number - 1) * size : number * size], number, len(items) > number * size)


def asked_page() -> int:
    number = typed_number(request.args.get("page", ""))
    return number if isinstance(number, int) and 1 <= number <= LAST_PAGE else 1
