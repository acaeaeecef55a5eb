from io import BytesIO

import pytest
from limits import parse

from companion.table import table as table_module
from companion.web import documents, limits
from tests.storage.databases import everything
from tests.web.visitor import BIDS, FINISH, TRICKS

PALACE = {"game": "palace", "players": ["Ann", "Ben"]}
ELSEWHERE = {"environ_base": {"REMOTE_ADDR": "192.0.2.7"}}


@pytest.fixture
def limited(configure):
    configure(rate_limits=True)


def test_wrong_codes_are_limited_but_right_ones_and_polls_never_count(host, player, url, limited):
    code = host.read(url)["code"]
    for _ in range(limits.WRONG_CODES.amount + 1):
        assert player.client.get(f"/j/{code}").status_code == 302
    for _ in range(limits.WRONG_CODES.amount):
        assert player.client.post("/api/join", json={"code": "wrong"}).status_code == 404
    # The right code must wait too, or the answer would still tell a guesser which one it is.
    for reply in (player.client.get("/j/wrong"), player.client.post("/api/join", json={"code": code})):
        assert (reply.status_code, reply.headers["Retry-After"]) == (429, "600")
    assert player.client.post("/api/join", json={"code": code}, **ELSEWHERE).status_code == 201
    assert {player.client.get(f"{url}/poll").status_code for _ in range(50)} == {200}
    assert host.enter(url, BIDS)["version"] == 1


def test_new_tables_are_limited_however_they_are_started(app, host, url, limited, monkeypatch):
    monkeypatch.setattr(limits, "NEW_TABLES", parse("2 per hour"))
    export = host.api("GET", f"{url}/export.json").json
    host.start(), host.client.post("/api/tables", json=PALACE)
    before = everything(app)
    assert host.client.post("/api/tables", json=PALACE).json["error"]["code"] == "too-often"
    assert host.client.post("/api/tables/import", json=export).status_code == 429
    pages = [host.upload(export), host.post(f"{url}/rematch"), host.post("/new/trash", {"same": "yes"})]
    assert [page.status for page in pages] == [429] * 3
    assert everything(app) == before
    assert host.client.post("/api/tables", json=PALACE, **ELSEWHERE).status_code == 201


def test_drawings_are_limited_but_exports_are_not(host, url, limited, monkeypatch):
    monkeypatch.setattr(limits, "DRAWINGS", parse("1 per hour"))
    assert host.client.get(f"{url}/standings.pdf").status_code == 200
    drawn = [f"{url}/standings.pdf", f"{url}/result.png", f"{url}/rules/rule-card.pdf", "/rules/trash/score-sheet.pdf"]
    assert [host.client.get(address).status_code for address in drawn] == [429] * 4
    assert host.api("GET", f"{url}/result.png").json["error"]["code"] == "too-often"
    assert [host.client.get(f"{url}/export.{kind}").status_code for kind in ("csv", "json")] == [200, 200]
    assert host.client.get(f"{url}/result.png", **ELSEWHERE).status_code == 200


def test_rate_limits_can_be_turned_off(host, monkeypatch):
    monkeypatch.setattr(limits, "NEW_TABLES", parse("1 per hour"))
    assert [host.client.post("/api/tables", json=PALACE).status_code for _ in range(2)] == [201, 201]


def test_a_request_has_a_largest_size(host, url):
    fits = b'{"type": "finish"}'.ljust(limits.LARGEST_REQUEST)
    reply = host.api("POST", f"{url}/entries", data=fits + b" ")
    assert (reply.status_code, "64 kB" in reply.json["error"]["message"]) == (413, True)
    page = host.post(f"{url}/entries", {"note": "x" * limits.LARGEST_REQUEST})
    assert (page.status, "64 kB" in page.text, url in page.links) == (413, True, True)
    assert host.api("POST", f"{url}/entries", data=fits).status_code == 200


def test_an_import_may_be_larger_but_has_a_limit_too(host, url):
    export = host.api("GET", f"{url}/export.json").data
    assert host.upload(export.ljust(10 * limits.LARGEST_REQUEST)).status == 200
    assert host.client.post("/api/tables/import", data=export.ljust(10 * limits.LARGEST_REQUEST)).status_code == 201
    body = BytesIO(export)
    announced = {"input_stream": body, "environ_overrides": {"CONTENT_LENGTH": str(limits.LARGEST_IMPORT + 1)}}
    reply = host.client.post("/api/tables/import", **announced)
    assert (reply.status_code, "32 MB" in reply.text, body.tell()) == (413, True, 0)


@pytest.mark.parametrize(
    ("address", "body", "status", "says"),
    [
        ("/api/tables", '{"a":' * 21 + "1" + "}" * 21, 400, "nested more than 20"),
        ("/api/tables", '{"a":' * 20 + "1" + "}" * 20, 422, "no game"),
        ("/api/tables", "[" * 60_000, 400, "nested more than 20"),
        ("/api/tables", '{"game": ' + "9" * 5000 + "}", 400, "too many digits"),
        ("/api/tables/import", "[" + "0," * documents.MOST_VALUES + "0]", 413, "1,500,000 values"),
        ("/api/tables", '{"game": "palace", "players": ["Ann", "' + "n" * 41 + '"]}', 422, "at most 40"),
        ("/api/tables", '{"game": "palace", "players": [' + '"a",' * 9000 + '"a"]}', 422, "at most 30"),
        ("/api/referee/three-thirteen/hand", '{"cards": "' + "7H " * 15 + '"}', 422, "13"),
        ("/api/referee/palace/play", '{"pile": "' + "7 " * 30_000 + '", "cards": "7"}', 422, "2,000"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_past_a_limit_the_refusal_states_it(host, address, body, status, says):
    reply = host.client.post(address, data=body)
    assert (reply.status_code, says in reply.json["error"]["message"]) == (status, True), reply.text


def test_a_full_table_takes_no_more_but_can_still_be_read_and_exported(host, url, monkeypatch):
    assert table_module.MOST_ENTRIES >= 20_000
    monkeypatch.setattr(table_module, "MOST_ENTRIES", 2)
    host.enter(url, BIDS, TRICKS | {"id": "last"}, TRICKS | {"id": "last"})
    reply = host.api("POST", f"{url}/entries", FINISH)
    assert (reply.status_code, "table is full" in reply.text) == (413, True)
    assert host.read(host.upload(host.api("GET", f"{url}/export.json").data).address)["version"] == 2


def test_a_file_within_the_limits_that_memory_cannot_hold_is_too_large(host, monkeypatch):
    def exhausted(pairs):
        raise MemoryError

    monkeypatch.setattr(documents, "_no_repeats", exhausted)
    reply = host.client.post("/api/tables/import", json=PALACE)
    assert (reply.status_code, "memory" in reply.text) == (413, True)
