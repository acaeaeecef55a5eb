"""Each phone's own language, size of text and deck."""

import pytest

from companion.web.preferences import COOKIE
from tests.web.visitor import BIDS, Visitor

FRENCH = {"headers": {"Accept-Language": "fr-CA, en;q=0.5"}}


@pytest.fixture
def backend():
    return "sqlite"


def choose(visitor, address="/preferences", **chosen):
    return visitor.submit(visitor.get(address).form("language"), chosen)


def look(page):
    html = page.tags[0][1]
    return html["lang"], html.get("data-text"), html.get("data-deck")


def test_a_phone_follows_its_browser_until_it_chooses(host):
    assert look(host.get("/", **FRENCH)) == ("fr", None, None)
    choose(host, language="de", large_text="on", four_colours="on")
    assert look(host.get("/", **FRENCH)) == ("de", "large", "four")
    choose(host, language="", large_text=None)
    assert look(host.get("/", **FRENCH)) == ("fr", None, "four")


def test_each_language_is_offered_by_its_own_name(host):
    assert "English Deutsch Español Français" in host.get("/preferences", **FRENCH).text


def test_two_phones_at_one_table_differ(app, host, url):
    host.enter(url, BIDS)
    guest = Visitor(app).join(host.read(url), "Ben")
    choose(guest, language="es")
    assert "bazas" in guest.get(url).text and "tricks" not in guest.get(url).text
    assert "tricks" in host.get(url).text


def test_saving_leads_back_to_the_page_that_it_was_opened_from(host, url):
    (address,) = [link for link in host.get(f"{url}/more").links if "/preferences" in link]
    assert choose(host, address, language="de").address == f"{url}/more"


@pytest.mark.parametrize("back", ["//example.test", "https://example.test/", "/\\example.test", "/t\r\nX: y", ""])
def test_saving_never_leads_to_another_site(host, back):
    reply = host.client.post("/preferences", query_string={"back": back}, data={"csrf_token": host.token})
    assert (reply.status_code, reply.location) == (303, "/")


@pytest.mark.parametrize("cookie", ["xx", "../../de", "...", "DE.huge"])
def test_a_cookie_that_means_nothing_is_passed_over(host, cookie):
    host.client.set_cookie(COOKIE, cookie)
    assert look(host.get("/", **FRENCH)) == ("fr", None, None)


def test_a_page_left_open_is_out_of_date_once_the_phone_has_chosen(host, url):
    before = host.get(url).attribute("data-stamp")
    choose(host, large_text="on")
    assert host.get(url).attribute("data-stamp") != before
