"""What a browser offers only under https, tried through a TLS proxy on loopback."""

import shutil
import ssl
import subprocess
import threading
from contextlib import contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.phone import HOST
from tests.needs import missing
from tests.servers import Server

COUNT_WAKE_LOCKS = """
  const request = WakeLock.prototype.request;
  WakeLock.prototype.request = function (kind) {
    document.documentElement.dataset.wakeLock = kind;
    return request.call(this, kind);
  };
"""


class Forward(BaseHTTPRequestHandler):
    def forward(self):
        if self.server.down:
            return
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        behind = HTTPConnection("127.0.0.1", self.server.behind)
        behind.request(self.command, self.path, body, dict(self.headers) | {"X-Forwarded-Proto": "https"})
        reply = behind.getresponse()
        self.send_response_only(reply.status)
        for header in reply.getheaders():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(reply.read())
        behind.close()

    do_GET = do_POST = forward


@contextmanager
def tls_proxy(folder, port):
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    openssl = shutil.which("openssl") or missing("openssl is not on the PATH")
    making = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={HOST}", "-keyout", key]
    subprocess.run([openssl, *making, "-out", certificate], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with ThreadingHTTPServer(("127.0.0.1", 0), Forward) as proxy:
        proxy.socket.listen(64)
        proxy.socket = tls.wrap_socket(proxy.socket, server_side=True, do_handshake_on_connect=False)
        proxy.behind, proxy.down = port, False
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()


@pytest.fixture
def proxy(browser, tmp_path):
    with Server(tmp_path, COMPANION_PROXIES="1") as server, tls_proxy(tmp_path, server.port) as proxy:
        yield proxy


def test_it_installs_stays_awake_and_reloads_offline(new_phone, proxy):
    phone = new_phone(proxy.server_port, origin=f"https://{HOST}")
    phone.context.add_init_script(COUNT_WAKE_LOCKS)
    phone.page.goto("/")
    manifest = phone.context.new_cdp_session(phone.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert '"standalone"' in manifest["data"]
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    phone.start("go-fish")
    expect(phone.find("html")).to_have_attribute("data-wake-lock", "screen")
    phone.save(phone.button("+1 pair for Ann"))

    proxy.down = True
    phone.tap(phone.button("+1 pair for Ben"))
    phone.page.reload()
    expect(phone.find(".big-count")).to_have_text(["1", "0", "0", "0"])
    phone.sees("Waiting to save", "#waiting")
    proxy.down = False
    expect(phone.find(".big-count")).to_have_text(["1", "1", "0", "0"])
    assert len(phone.log()) == 2


def test_plain_http_offers_none_of_it(phone):
    phone.page.goto("/")
    assert phone.page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    expect(phone.find("[rel=manifest]")).to_have_count(0)
