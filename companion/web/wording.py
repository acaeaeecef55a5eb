"""Marked text in templates. It is put into words at once: as plain text, or as markup if one of its values is."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from jinja2 import pass_context
from markupsafe import Markup, escape

from companion import words
from companion.words.languages import catalogue


def _filled(pattern: str, values: Mapping[str, object]) -> str:
    if Markup not in map(type, values.values()):
        return pattern.format_map(values)
    escaped = {name: value if isinstance(value, int) else escape(value) for name, value in values.items()}
    return Markup(str(escape(pattern)).format_map(escaped))


def _(english: str, /, **values: object) -> str:
    pattern = catalogue().gettext(english)
    return _filled(pattern, values) if values else pattern.format()


def ngettext(one: str, several: str, count: int, /, **values: object) -> str:
    return _filled(catalogue().ngettext(one, several, abs(count)), {"count": count, **values})


def joined(between: str, items: Iterable[object]) -> str:
    present = [item for item in items if item != ""]
    if Markup in map(type, [between, *present]):
        return escape(between).join(map(escape, present))
    return between.join(map(str, present))


def sentences(*each: object) -> str:
    return joined(" ", each)


def _in_a_list(put_together: Callable[[Iterable[object]], words.Text], items: Iterable[object]) -> str:
    each = list(items)
    if Markup in map(type, each):
        return Markup(str(put_together(map(escape, each))))
    return str(put_together(each))


def listed(items: Iterable[object]) -> str:
    return _in_a_list(words.listed, items)


def either(items: Iterable[object]) -> str:
    return _in_a_list(words.either, items)


def ordinal(number: int) -> str:
    return str(words.ordinal(number))


def sentence(text: words.Text) -> str:
    capitalised = str(words.sentence(text))
    return Markup(capitalised) if isinstance(text, Markup) else capitalised


def bold(text: object) -> Markup:
    return Markup(f"<b>{escape(text)}</b>")


def name(text: object) -> Markup:
    """Isolated, so that a name in a right-to-left script does not reorder the words round it."""
    return Markup(f'<bdi class="name">{escape(text)}</bdi>')


def _at_each_request(word: Callable[[Any], str]) -> Callable[[object, Any], str]:
    """Jinja works out `1|ordinal` once, as it compiles the template, unless the filter asks for the context."""
    return pass_context(lambda context, value: word(value))


GLOBALS = {word.__name__: word for word in (_, ngettext, listed, either, joined, sentences, bold, name)}
FILTERS = {word.__name__: _at_each_request(word) for word in (listed, either, ordinal, sentence)}
