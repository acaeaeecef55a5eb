import pytest

from companion.games.registry import GAMES
from tests.storage.databases import everything
from tests.web.visitor import BIDS, FINISH, NAMES, TRICKS, UNDO, ids, scores


def bearer(table):
    return {"Authorization": f"Bearer {table['key']}"}


def test_the_games_are_described(host):
    games = {game["id"]: game for game in host.client.get("/api/games").json["games"]}
    assert games.keys() == GAMES.keys()
    assert games["oh-hell"]["players"] == {"min": 2, "max": 10}
    assert [question["id"] for question in games["oh-hell"]["questions"]] == ["trick", "play"]
    assert "hook" in [option["name"] for option in games["oh-hell"]["options"]]


def test_a_table_from_start_to_deletion(app, host):
    reply = host.client.post(
        "/api/tables", json={"game": "oh-hell", "players": [" Ann ", "Ben", "Cy"], "dealer": "Ben"}
    )
    table, address = reply.json, f"/api/tables/{reply.json['id']}"
    assert (reply.status_code, table["version"], table["finished"], table["winners"]) == (201, 0, False, [])
    assert table["round"].items() >= {"number": 1, "expects": ["bids"], "dealer": "Ben", "leader": "Cy"}.items()
    for version, entry in enumerate((BIDS, TRICKS, FINISH), 1):
        reply = host.client.post(f"{address}/entries", json=entry, headers=bearer(table))
        assert (reply.status_code, reply.json["version"]) == (200, version)
    assert (reply.json["round"], reply.json["winners"]) == (None, ["Ann"])
    assert scores(reply.json) == {"Ann": 13, "Ben": 4, "Cy": -1}
    assert "key" not in reply.json
    assert table["key"] not in repr(everything(app))
    assert host.client.post(f"{address}/entries", json=BIDS, headers=bearer(table)).status_code == 422
    assert host.client.delete(address, headers=bearer(table)).status_code == 200
    assert host.client.get(address, headers=bearer(table)).status_code == 404
    assert not any(everything(app).values())


def test_a_poll_with_nothing_new_is_only_the_version(host, url):
    assert host.api("GET", f"{url}?after=0").json == {"version": 0}
    table = host.enter(url, BIDS)
    assert host.api("GET", f"{url}?after=0").json == table
    assert host.api("GET", f"{url}?after=9").json == table
    assert host.api("GET", f"{url}?after=²").status_code == 422


def test_the_same_id_is_stored_once_even_after_an_undo(host, url):
    sent = BIDS | {"id": "a", "after": 0}
    assert host.enter(url, sent, sent, dict(reversed(sent.items())))["version"] == 1
    table = host.enter(url, UNDO, sent)
    assert (table["version"], table["round"]["expects"]) == (2, ["bids"])


def test_another_entry_under_a_used_id_is_out_of_date(host, url):
    host.enter(url, BIDS | {"id": "a"})
    assert host.api("POST", f"{url}/entries", TRICKS | {"id": "a"}).status_code == 409


def test_an_id_belongs_to_one_table_and_is_not_used_up_by_a_refusal(host, url):
    assert host.api("POST", f"{url}/entries", TRICKS | {"id": "a"}).status_code == 422
    assert host.enter(url, BIDS | {"id": "a"})["version"] == 1
    assert host.enter(host.start(), FINISH | {"id": "a"})["version"] == 1


@pytest.mark.parametrize(
    ("body", "status", "code", "names"),
    [
        ("{", 400, "not-json", "line 1"),
        ("", 400, "not-json", "empty"),
        ('{"type": "undo", "after": NaN}', 400, "not-json", "NaN"),
        ("[]", 422, "unreadable", "object"),
        ('{"type": "undo", "type": "finish"}', 422, "refused", "twice"),
        ('{"type": "undo", "after": 0}', 409, "out-of-date", "1 entry"),
        ('{"type": "undo", "after": 2}', 409, "out-of-date", "version 1"),
        ('{"type": "undo", "after": true}', 422, "unreadable", "after"),
        ('{"type": "undo", "id": []}', 422, "unreadable", "id"),
        ('{"type": "undo", "afterr": 1}', 422, "unreadable", "afterr"),
        ('{"type": "tricks", "tricks": {"Ann": 1, "Ben": 1, "Cy": 1}}', 422, "illegal", "7"),
        ('{"type": "tricks", "tricks": {"Ann": 7, "Ben": 0, "Zed": 0}}', 422, "illegal", "Zed"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(app, host, url, body, status, code, names):
    host.enter(url, BIDS)
    before = everything(app)
    reply = host.api("POST", f"{url}/entries", data=body)
    assert (reply.status_code, reply.json["error"]["code"]) == (status, code)
    assert names in reply.json["error"]["message"]
    assert everything(app) == before


def test_rounds_are_paged(host):
    url = host.start("president")
    table = host.enter(url, *[{"type": "order", "players": NAMES}] * 33)
    assert [past["number"] for past in table["rounds"]] == list(range(4, 34))
    assert [past["number"] for past in host.api("GET", f"{url}?before=4").json["rounds"]] == [1, 2, 3]
    assert host.api("GET", f"{url}?before=1").json["rounds"] == []


def test_joining_gives_a_key_for_one_seat_or_for_watching(host, url):
    table = host.read(url)
    ben, second_ben, watching = (
        host.client.post("/api/join", json={"code": table["code"], "player": who}).json
        for who in ("ben", ids(table)["Ben"], None)
    )
    assert ben["you"] == {"role": "player", "player": "Ben"}
    assert second_ben["you"] == watching["you"] == {"role": "watcher", "player": None}
    bid, address = {"type": "bid", "player": "Ben", "bid": 1}, f"/api/tables/{table['id']}/entries"
    assert [host.client.post(address, json=bid, headers=bearer(t)).status_code for t in (ben, watching)] == [200, 403]
    assert host.client.post("/api/join", json={"code": table["code"], "player": "Zed"}).status_code == 422


def test_the_referee_needs_no_table(host):
    no = host.client.post("/api/referee/go-fish/ask", json={"hand": "7 8", "rank": "9"})
    assert (no.status_code, no.json["legal"]) == (200, False)
    assert no.json["reason"] and no.json["rule"].startswith("go-fish-")
    assert host.client.post("/api/referee/go-fish/ask", json={"hand": "7 7 7 7 7", "rank": "7"}).status_code == 422
    assert host.client.post("/api/referee/go-fish/trick", json={}).json["error"]["code"] == "not-found"


def test_a_wrong_address_or_method_is_refused_in_json(host):
    assert host.client.get("/api/tables/nothing").json["error"]["code"] == "not-found"
    reply = host.client.put("/api/games")
    assert (reply.status_code, "GET" in reply.headers["Allow"], "error" in reply.json) == (405, True, True)
