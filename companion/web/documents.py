"""Reading JSON that may have been through an editor, or be no JSON at all."""

import json
from typing import Any, NoReturn

from companion.games.fields import Json, read_object
from companion.refusal import Refusal, TooLarge, quote

DEEPEST = 20
MOST_VALUES = 1_500_000  # a small file of brackets would otherwise take a gigabyte to hold


class NotJson(Refusal):
    code = "not-json"


def _no_repeats(pairs: list[tuple[str, Any]]) -> Json:
    found: Json = {}
    for name, value in pairs:
        if name in found:
            raise Refusal(f"{quote(name)} is given twice.")
        found[name] = value
    return found


def _no_constant(name: str) -> NoReturn:
    raise NotJson(f"This is not JSON: {name} is not a number.")


def _too_deep(value: object) -> bool:
    level = [value]
    for _ in range(DEEPEST):
        children = (
            item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)
        )
        level = [child for items in children for child in items if isinstance(child, dict | list)]
    return bool(level)


def read_document(data: bytes | str) -> Json:
    """Bytes may be UTF-8, UTF-16 or UTF-32, with a byte-order mark or without."""
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
        if not text.strip():
            raise NotJson("This is empty, where JSON was expected.")
        if sum(map(text.count, ",[{")) > MOST_VALUES:
            raise TooLarge(f"This holds more than {MOST_VALUES:,} values, which is too many to read.")
        value = json.loads(text.lstrip("\ufeff"), object_pairs_hook=_no_repeats, parse_constant=_no_constant)
        if _too_deep(value):
            raise RecursionError
    except Refusal:
        raise
    except UnicodeError:
        raise NotJson("This is not JSON text in UTF-8 or UTF-16. If you edited it, save it as UTF-8.") from None
    except json.JSONDecodeError as fault:
        where = f"line {fault.lineno}, column {fault.colno}"
        found = fault.doc[fault.pos : fault.pos + 20].strip()
        where += f", where it says {quote(found)}" if found else ""
        raise NotJson(f"This is not JSON, or it is cut short or damaged at {where}.") from None
    except RecursionError:
        raise NotJson(f"This JSON is nested more than {DEEPEST} deep.") from None
    except MemoryError:
        raise TooLarge("This is too large for the server's memory.") from None
    except ValueError:
        raise NotJson("This JSON holds a number with too many digits.") from None
    return read_object(value, "this JSON")
