"""Every marked message can be extracted, and is given just the values that it names."""

import ast
import json
import re
from string import Formatter
from typing import NamedTuple

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_mapping_cfg
from jinja2 import Environment, nodes

from companion.web import script_words
from tests.servers import ROOT

TEXTS_TAKEN = {"_": 1, "ngettext": 2}
FOLDERS = {"companion": "*.py", "templates": "*.html", "static/js": "*.js", "static/pocket": "*.js"}
SCRIPT_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|`[^`]*`|\w+|\S')


class Call(NamedTuple):
    line: int
    function: str
    arguments: list  # the text of each literal, and None for anything else
    names: set


def python_calls(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call):
            function = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            is_catalogues = "catalogue" in ast.unparse(node.func) if function == "ngettext" else False
            if function in TEXTS_TAKEN and not is_catalogues:
                arguments = [each.value if isinstance(each, ast.Constant) else None for each in node.args]
                yield Call(node.lineno, function, arguments, {each.arg for each in node.keywords})


def template_calls(source):
    for node in Environment().parse(source).find_all(nodes.Call):
        if isinstance(node.node, nodes.Name) and node.node.name in TEXTS_TAKEN:
            arguments = [each.value if isinstance(each, nodes.Const) else None for each in node.args]
            yield Call(node.lineno, node.node.name, arguments, {each.key for each in node.kwargs})


def split(tokens):
    """What lies between the commas of the bracket that these tokens begin with."""
    depth, pieces = 0, [[]]
    for token in tokens[1:]:
        depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
        if depth < 0:
            break
        if token == "," and not depth:
            pieces.append([])
        else:
            pieces[-1].append(token)
    return [piece for piece in pieces if piece]


def script_calls(source):
    for call in re.finditer(r"(?<!function )\b(_|ngettext)(?=\()", source):
        given = split(SCRIPT_TOKEN.findall(source, call.end()))
        values = split(given.pop()) if given[-1][0] == "{" else []
        arguments = [json.loads(first) if first[0] == '"' and not more else None for first, *more in given]
        yield Call(source.count("\n", 0, call.start()) + 1, call[1], arguments, {value[0] for value in values})


READERS = {"*.py": python_calls, "*.html": template_calls, "*.js": script_calls}


def texts(call):
    return tuple(call.arguments[: TEXTS_TAKEN[call.function]])


def fault(call):
    counted = {"count"} if call.function == "ngettext" else set()
    if len(call.arguments) != TEXTS_TAKEN[call.function] + len(counted):
        return "wrong number of arguments"
    if not all(isinstance(text, str) and text for text in texts(call)):
        return "not a literal"
    named = {name for text in texts(call) for _, name, _, _ in Formatter().parse(text) if name is not None}
    if named - counted != call.names - counted:
        return f"names {sorted(named)}, but is given {sorted(map(str, call.names))}"
    return None


def calls_in(folder):
    for file in sorted((ROOT / folder).rglob(FOLDERS[folder])):
        for call in READERS[FOLDERS[folder]](file.read_text(encoding="utf-8")):
            yield file.relative_to(ROOT), call


def extracted(folder):
    with (ROOT / "babel.cfg").open(encoding="utf-8") as settings:
        found = extract_from_dir(ROOT / folder, *parse_mapping_cfg(settings))
    return {(message,) if isinstance(message, str) else message[:2] for _, _, message, *_ in found}


@pytest.mark.parametrize("folder", FOLDERS)
def test_each_message_is_a_literal_and_gets_its_values(folder):
    assert [f"{file}:{call.line}: {fault(call)}" for file, call in calls_in(folder) if fault(call)] == []


@pytest.mark.parametrize("folder", FOLDERS)
def test_babel_extracts_each_message(folder):
    marked = {texts(call) for _, call in calls_in(folder)}
    assert marked and extracted(folder) == marked


def test_the_scripts_are_sent_each_of_their_messages():
    def sent(*more_scripts):
        return {tuple(filter(None, message)) for message in script_words.messages(*more_scripts)}

    pocket = [file.read_bytes() for file in (ROOT / "static/pocket").glob("*.js")]
    assert sent() == extracted("static/js")
    assert sent(*pocket) == extracted("static/js") | extracted("static/pocket")


@pytest.mark.parametrize(
    ("kind", "source", "expected"),
    [
        ("*.py", '_(f"{a}")', "not a literal"),
        ("*.py", '_("{a}", b=1)', "names ['a'], but is given ['b']"),
        ("*.py", '_("{a}", **values)', "names ['a'], but is given ['None']"),
        ("*.py", 'ngettext("one", "{count}")', "wrong number of arguments"),
        ("*.py", 'ngettext("one {a}", "{count:,} {a}", n, a=1)', None),
        ("*.html", '{{ _("a" ~ b) }}', "not a literal"),
        ("*.html", '{% set a = _("a", b=1) %}', "names [], but is given ['b']"),
        ("*.js", '_("a" + b)', "not a literal"),
        ("*.js", '`a ${_("{a}", { b: f(1, 2), c })}`', "names ['a'], but is given ['b', 'c']"),
    ],
)
def test_a_bad_call_is_found(kind, source, expected):
    assert [fault(call) for call in READERS[kind](source)] == [expected]


def test_no_style_sheet_holds_words():
    styles = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "static/css").rglob("*.css"))
    assert re.findall(r"""content: *["'][^"'\\]*[A-Za-z]{2}.*""", styles) == []
