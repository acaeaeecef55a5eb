"""Choosing a language, and marked text in templates and JSON."""

import json
from unittest.mock import patch

import pytest
from flask import render_template_string

from companion.web.language import best_match
from companion.words import _, speaking
from companion.words.catalogue_files import catalogues_in, compiled
from companion.words.languages import CATALOGUES, language
from tests.web.page import Page
from tests.words.pseudo import CODE, Pseudo, offered, pseudo, spoken

ASKING = {"Accept-Language": CODE}


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture
def draw(app):
    with app.test_request_context():
        yield render_template_string


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("", "en"),
        ("fr", "en"),
        ("*", "en"),
        (";;q=,=", "en"),
        ("de", "de"),
        ("de-AT, en;q=0.5", "de"),
        ("fr, en;q=0.4, DE;q=0.8", "de"),
        ("en-GB, de;q=0.9", "en"),
        ("de;q=0", "en"),
        ("pt", "pt-BR"),
        ("pt-pt", "pt-PT"),
    ],
)
def test_the_best_match_is_spoken(header, expected):
    assert best_match(header, ("en", "de", "pt-BR", "pt-PT")) == expected


def test_a_request_speaks_its_own_language_and_leaves_none_behind(app):
    with offered():
        other, english = app.test_client().get("/join", headers=ASKING), app.test_client().get("/join")
    assert (Page(other).attribute("lang"), Page(english).attribute("lang"), language()) == ([CODE], ["en"], "en")
    assert "Accept-Language" in other.vary and "Accept-Language" in english.vary


def test_only_another_language_downloads_a_catalogue_and_keeps_it(app):
    client = app.test_client()
    with offered():
        english = Page(client.get("/join")).attribute("src")
        (extra,) = set(Page(client.get("/join", headers=ASKING)).attribute("src")) - set(english)
        script = client.get(extra)
    assert not any("/words/" in address for address in english)
    assert script.cache_control.immutable and "Accept-Language" not in script.vary
    assert client.get(extra).status_code == 404


@pytest.mark.parametrize(("ending", "written"), [("po", bytes), ("mo", compiled)])
def test_a_catalogue_adds_its_language(tmp_path, ending, written):
    (tmp_path / f"pt_BR.{ending}").write_bytes(written(b'msgid "Round {number}"\nmsgstr "Rodada {number}"'))
    with patch.dict(CATALOGUES, catalogues_in(tmp_path)), speaking("pt-BR"):
        assert str(_("Round {number}", number=3)) == "Rodada 3"


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ('_("{a} & {b}", a=typed, b=2)', "&lt;i&gt;{b} &amp; 2"),
        ('_("{a} & {b}", a=typed, b=bold(typed))', "&lt;i&gt;{b} &amp; <b>&lt;i&gt;{b}</b>"),
        ('ngettext("{count} by {a}", "{count:,} by {a}", 1200, a=bold(phrase))', "1,200 by <b>a &lt; b</b>"),
        ('ngettext("{count} card", "{count} cards", 1)', "1 card"),
        ('[typed, "Cy", name("Di")]|listed', '&lt;i&gt;{b}, Cy and <bdi class="name">Di</bdi>'),
        ("either([phrase, typed])", "a &lt; b or &lt;i&gt;{b}"),
        ("listed([]) ~ either([bold(1)])", "<b>1</b>"),
        ('joined(" < ", [bold(1), "", typed])', "<b>1</b> &lt; &lt;i&gt;{b}"),
        ('sentences(phrase, "", typed)', "a &lt; b &lt;i&gt;{b}"),
        ('phrase|sentence ~ _("by {a}", a=bold(1))|sentence', "A &lt; bBy <b>1</b>"),
        ("[phrase]|json", "[&#34;a &lt; b&#34;]"),
    ],
)
def test_templates_escape_all_but_markup(draw, template, expected):
    assert draw("{{ " + template + " }}", typed="<i>{b}", phrase=_("a < b")) == expected


def test_a_translation_cannot_bring_markup(draw):
    class Tagged(Pseudo):
        def gettext(self, message):
            return f"<hr>{message}"

    with spoken(Tagged()):
        assert draw('{{ _("by {a}", a=bold(2)) }}') == "&lt;hr&gt;by <b>2</b>"


def test_a_compiled_macro_follows_the_language(app):
    module = app.jinja_env.from_string('{% macro m() %}{{ _("Round") }} {{ 4|ordinal }}{% endmacro %}').module
    assert module.m() == "Round 4th"
    with spoken():
        assert module.m() == pseudo("Round 4th")


def test_json_holds_a_phrase_as_its_text(app):
    with spoken():
        assert json.loads(app.json.dumps({"says": _("Round {n}", n=2)})) == {"says": pseudo("Round 2")}
