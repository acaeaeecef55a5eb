"""Choosing a language on a phone, and the scripts' own messages in it."""

from threading import Thread

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from companion.words import _, speaking
from tests.browser.phone import both_editions
from tests.words.pseudo import CODE, Pseudo, offered, pseudo


class WithDual(Pseudo):
    """It has a form for exactly two, which the English rule would never choose."""

    def info(self):
        return {"plural-forms": "nplurals=3; plural=(n==1 ? 0 : n==2 ? 1 : 2);"}

    def ngettext(self, one, several, count):
        return super().ngettext(one, several, count) + ("²" if count == 2 else "")


@pytest.fixture
def port(app_on):
    """Of a server in this process, which alone knows the pseudo-language."""
    server = make_server("127.0.0.1", 0, app_on("sqlite"), threaded=True)
    Thread(target=server.serve_forever, daemon=True).start()
    with offered(WithDual()):
        yield server.port
        server.shutdown()
    server.server_close()


def test_scripts_speak_the_pages_language_with_no_connection(new_phone, port):
    phone = new_phone(port)
    table = phone.start("go-fish")
    phone.context.set_extra_http_headers({"Accept-Language": CODE})
    phone.page.goto(table)
    phone.context.set_offline(True)
    for form in phone.find("form[data-entry][data-repeats]").all()[:2]:
        phone.tap(form.locator("button:enabled").last)
    phone.sees(pseudo("Waiting to save: 2 entries². It is safe on this phone."), within="#waiting")
    phone.sees(pseudo("Take back the last"), within="#waiting")


def said(code, phrase):
    with speaking(code):
        return str(phrase)


def choose(phone, language, large=False):
    phone.go(phone.find("a[href*='/preferences']"))
    phone.tap(phone.find(f"label:has([name=language][value='{language}'])"))
    phone.find("[name=large_text]").set_checked(large)
    phone.go(phone.find(".action button"))


@both_editions
def test_a_chosen_language_reaches_pages_and_scripts_and_outlasts_a_reload(phone):
    html = phone.find("html")
    phone.page.goto("/")
    try:
        choose(phone, "fr", large=True)
        phone.page.reload()
        phone.sees(said("fr", _("Start a game")))
        expect(html).to_have_attribute("data-text", "large")
        phone.page.goto("/")
        choose(phone, "de")
        phone.page.goto("/referee/three-thirteen/hand?cards=QH+KH+AH")
        expect(phone.find("button[aria-label*='Herz-Dame']").first).to_be_attached()
        expect(html).to_have_attribute("lang", "de")
        expect(html).not_to_have_attribute("data-text", "large")
    finally:
        phone.page.goto("/")
        choose(phone, "")
    phone.sees("Start a game")


def test_a_table_left_open_takes_on_a_language_chosen_in_another_tab(phone):
    phone.start("oh-hell")
    other = phone.context.new_page()
    other.goto("/preferences")
    other.get_by_label("Español").check()
    with other.expect_navigation():
        other.get_by_role("button", name="Save").click()
    other.close()
    expect(phone.find("html")).to_have_attribute("lang", "es")
    phone.sees(said("es", _("Table")), within="nav")
