"""Reading JSON that may have been through an editor, or be no JSON at all."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from companion.refusal import Refusal, TooLarge, quote
from companion.rules.fields import Json, read_object
from companion.words import _, in_thousands

DEEPEST = 20
MOST_VALUES = 1_500_000  # each takes time to read


class NotJson(Refusal):
    code = "not-json"


def _no_repeats(pairs: Iterable[tuple[str, Any]]) -> Json:
    found: Json = {}
    for name, value in pairs:
        if name in found:
            raise Refusal(_("{name} is given twice.", name=quote(name)))
        found[name] = value
    return found


def _no_constant(name: str) -> NoReturn:
    raise NotJson(_("This is not JSON: {name} is not a number.", name=name))


def decoder() -> json.JSONDecoder:
    return json.JSONDecoder(object_pairs_hook=_no_repeats, parse_constant=_no_constant)


def check_count(pieces: Iterable[str]) -> None:
    is_empty, values = True, 0
    for text in pieces:
        is_empty = is_empty and not text.strip()
        values += sum(map(text.count, ",[{"))
    if is_empty:
        raise NotJson(_("This is empty, where JSON was expected."))
    if values > MOST_VALUES:
        raise TooLarge(
            _("This holds more than {most} values, which is too many to read.", most=in_thousands(MOST_VALUES))
        )


def check_depth(value: object, levels: int) -> None:
    level = [value] if isinstance(value, dict | list) else []
    for _depth in range(levels):
        children = (item.values() if isinstance(item, dict) else item for item in level)
        level = [child for items in children for child in items if isinstance(child, dict | list)]
        if not level:
            return
    raise RecursionError


def damaged(line: int, column: int, rest: str) -> NotJson:
    place = _("line {line}, column {column}", line=line, column=column)
    if found := rest[:20].strip():
        return NotJson(
            _(
                "This is not JSON, or it is cut short or damaged at {place}, where it says {found}.",
                place=place,
                found=quote(found),
            )
        )
    return NotJson(_("This is not JSON, or it is cut short or damaged at {place}.", place=place))


@contextmanager
def worded_faults() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except UnicodeError:
        raise NotJson(_("This is not JSON text in UTF-8 or UTF-16. If you edited it, save it as UTF-8.")) from None
    except json.JSONDecodeError as fault:
        raise damaged(fault.lineno, fault.colno, fault.doc[fault.pos :]) from None
    except RecursionError:
        raise NotJson(_("This JSON is nested more than {most} deep.", most=DEEPEST)) from None
    except MemoryError:
        raise TooLarge(_("There is not enough memory for something this large.")) from None
    except ValueError:
        raise NotJson(_("This JSON holds a number with too many digits.")) from None


def read_document(data: bytes | str) -> Json:
    """Bytes may be UTF-8, UTF-16 or UTF-32, with a byte-order mark or without."""
    with worded_faults():
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
        check_count([text])
        value = decoder().decode(text.lstrip("\ufeff"))
        check_depth(value, DEEPEST)
    return read_object(value, str(_("this JSON")))
