import logging

import pytest
from flask import request

from companion.hosting.settings import Settings, sqlite_address
from companion.storage import log
from companion.web import assets, create_app
from tests.storage.databases import engine_of
from tests.web.test_access import places
from tests.web.visitor import BIDS


def test_every_kind_of_reply_has_the_security_headers(host, url):
    for address in (url, f"{url}/poll", "/api/games", "/nothing", "/api/nothing", f"{url}/export.csv", "/worker.js"):
        headers = host.client.get(address).headers
        policy = headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
        assert (headers["X-Content-Type-Options"], headers["Referrer-Policy"]) == ("nosniff", "same-origin")
        assert "private" in headers["Cache-Control"]


def test_of_the_static_files_only_scripts_and_styles_go_without_the_policy(host):
    replies = [host.client.get(f"/static/0/{name}") for name in assets.files()]
    without = {reply.mimetype for reply in replies if "Content-Security-Policy" not in reply.headers}
    assert without == {"text/css", "text/javascript"}
    assert {reply.headers["X-Content-Type-Options"] for reply in replies} == {"nosniff"}


def test_the_policy_leaves_the_browsers_own_viewer_alone(host, url):
    for address in (f"{url}/standings.pdf", f"{url}/result.png", "/rules/palace/rule-card.pdf"):
        headers = host.client.get(address).headers
        assert headers.getlist("Content-Security-Policy") == ["frame-ancestors 'none'"]
        assert headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_cookies_are_secure_only_under_https(host, scheme):
    headers = host.client.get("/new/palace", base_url=f"{scheme}://localhost").headers
    cookies = headers.getlist("Set-Cookie")
    assert [("HttpOnly" in c, "SameSite=Lax" in c, "Secure" in c) for c in cookies] == [
        (True, True, scheme == "https")
    ] * 2
    assert ("Strict-Transport-Security" in headers) == (scheme == "https")


def test_static_files_are_kept_only_under_their_own_stamp(host):
    address = next(link for link in host.get("/").attribute("href") if link.endswith("app.css"))
    assert "immutable" in host.client.get(address).headers["Cache-Control"]
    assert "immutable" not in host.client.get("/static/old/app.css").headers["Cache-Control"]
    assert host.client.get("/static/old/../app.py").status_code == 404


@pytest.mark.parametrize(
    ("proxies", "seen"), [(0, "127.0.0.1 http://localhost/"), (1, "192.0.2.7 https://cards.test/")]
)
def test_proxy_headers_are_believed_only_by_setting(tmp_path, proxies, seen):
    app = create_app(Settings(sqlite_address(tmp_path / "db"), "secret", proxies=proxies))
    app.add_url_rule("/who", "who", lambda: f"{request.remote_addr} {request.host_url}")
    sent = {"X-Forwarded-For": "192.0.2.1, 192.0.2.7", "X-Forwarded-Proto": "https", "X-Forwarded-Host": "cards.test"}
    assert app.test_client().get("/who", headers=sent).text == seen
    engine_of(app).dispose()


def test_a_fault_is_logged_without_keys_codes_or_links(app, host, url, caplog, monkeypatch):
    known, key = places(host, url), host.key

    def fail(*_):
        raise RuntimeError("a fault")

    monkeypatch.setattr(log.replayed, "get", fail)
    with caplog.at_level(logging.INFO):
        pages = [host.get(address) for address in (url, f"/j/{known['code']}", known["result"])]
        assert host.api("POST", f"{url}/entries", BIDS).json["error"]["code"] == "server-error"
        monkeypatch.setattr(app.jinja_env, "get_or_select_template", fail)  # even the error page fails
        with pytest.raises(RuntimeError):
            host.get(f"/j/{known['code']}")
    assert [(page.status, "a fault" in page.text) for page in pages] == [(500, False)] * 3
    assert url in pages[0].links
    assert "a fault" in caplog.text
    assert not any(secret in caplog.text for secret in (key, known["code"], known["result"]))
