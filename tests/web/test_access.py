"""Every route against the whole cast."""

import json
from io import BytesIO

import pytest

from tests.storage.databases import everything
from tests.web.visitor import BIDS, NAMES, TRICKS

ANYONE = {"host", "player", "watcher", "stranger"}
AT_TABLE, PLAYING, HOST = ANYONE - {"stranger"}, {"host", "player"}, {"host"}
TYPED = {"date": "2024-05-17", "game": "oh-hell", "name": "Ann", "score": "1"}

# Endpoint, method, address, who may, and what is sent. The host comes last, and deleting after all else.
ROUTES = [
    ("assets.static", "GET", "/static/any/app.css", ANYONE, None),
    ("script_words.script", "GET", "/static/any/words/en.js", ANYONE, None),
    ("assets.worker", "GET", "/worker.js", ANYONE, None),
    ("assets.manifest", "GET", "/manifest.webmanifest", ANYONE, None),
    ("pocket_site.file", "GET", "/pocket/", set(), None),  # until it is built
    ("pocket_site.file", "GET", "/pocket/version.json", set(), None),
    ("home.page", "GET", "/", ANYONE, None),
    ("home.health", "GET", "/health", ANYONE, None),
    ("api.games", "GET", "/api/games", ANYONE, None),
    ("api.referee", "POST", "/api/referee/go-fish/ask", ANYONE, {"hand": "7 8", "rank": "7"}),
    ("api.start_table", "POST", "/api/tables", ANYONE, {"game": "palace", "players": NAMES}),
    ("api.import_table", "POST", "/api/tables/import", ANYONE, "export"),
    ("api.read_table", "GET", "/api/tables/{id}", AT_TABLE, None),
    ("api.read_table", "GET", "/api/tables/{id}?after=2", AT_TABLE, None),
    ("api.add_entry", "POST", "/api/tables/{id}/entries", PLAYING, {"type": "bid", "player": "Ben", "bid": 1}),
    ("api.add_entry", "POST", "/api/tables/{id}/entries", HOST, {"type": "bid", "player": "Cy", "bid": 1}),
    ("api.add_entry", "POST", "/api/tables/{id}/entries", HOST, {"type": "undo"}),
    ("downloads.api_file", "GET", "/api/tables/{id}/export.json", AT_TABLE, None),
    ("downloads.table_file", "GET", "/t/{id}/export.csv", AT_TABLE, None),
    ("downloads.blank", "GET", "/rules/palace/rule-card.pdf", ANYONE, None),
    ("downloads.table_blank", "GET", "/t/{id}/rules/rule-card.pdf", AT_TABLE, None),
    ("referee.index", "GET", "/rules", ANYONE, None),
    ("referee.rules", "GET", "/rules/palace", ANYONE, None),
    ("referee.ask", "GET", "/referee/palace/play", ANYONE, None),
    ("referee.example", "GET", "/rules/oh-hell/example/miss_per_off", ANYONE, None),
    ("referee.check_a_hand", "GET", "/check", ANYONE, None),
    ("referee.read_back", "GET", "/cards?text=7", ANYONE, None),
    ("referee.table_rules", "GET", "/t/{id}/rules", AT_TABLE, None),
    ("referee.ask_at_table", "GET", "/t/{id}/referee/trick", AT_TABLE, None),
    ("table.page", "GET", "/t/{id}", AT_TABLE, None),
    ("table.poll", "GET", "/t/{id}/poll", AT_TABLE, None),
    ("table.manage", "GET", "/t/{id}/more", AT_TABLE, None),
    ("table.past_round", "GET", "/t/{id}/rounds/1", AT_TABLE, None),
    ("table.preview", "GET", "/t/{id}/rounds/1/preview", AT_TABLE, None),
    ("table.outcome", "GET", "/t/{id}/rounds/1/outcome", AT_TABLE, None),
    ("table.sheet", "GET", "/t/{id}/sheet", AT_TABLE, None),
    ("table.log", "GET", "/t/{id}/log", AT_TABLE, None),
    ("table.big_screen", "GET", "/t/{id}/screen", AT_TABLE, None),
    ("table.printout", "GET", "/t/{id}/print", AT_TABLE, None),
    ("table.share", "GET", "/t/{id}/share", AT_TABLE, None),
    ("table.shared", "GET", "{result}", ANYONE, None),
    ("table.change_link", "POST", "/t/{id}/share", HOST, {"withdraw": ""}),
    ("entries.arrived", "GET", "/t/{id}/entries/abc", AT_TABLE, None),
    ("entries.save", "POST", "/t/{id}/entries", PLAYING, {"type": "bid", "player": "Ben", "bid#": "2"}),
    ("entries.save", "POST", "/t/{id}/entries", HOST, {"type": "rename", "player": "Ben", "name": "Benno"}),
    ("history.page", "GET", "/history", ANYONE, None),
    ("standings.evening", "GET", "/t/{id}/evening", AT_TABLE, None),
    ("standings.page", "GET", "/standings", {"host", "stranger"}, None),  # each their own
    ("standings.page", "GET", "/standings?group={group}", HOST, None),
    ("standings.page", "GET", "/standings?event={event}", HOST, None),
    ("standings.page", "GET", "/standings?evening={evening}", HOST, None),
    ("standings.printout", "GET", "/standings/print?table={id}", AT_TABLE, None),
    ("standings.file", "GET", "/standings/standings.pdf?event={event}", HOST, None),
    ("standings.share", "GET", "/standings/share?table={id}", AT_TABLE, None),
    ("standings.shared", "GET", "{standings}", ANYONE, None),
    ("standings.change_link", "POST", "/standings/share?table={id}", HOST, {}),
    ("events.add", "POST", "/events?group={group}", HOST, {"name": "Easter"}),
    ("events.games", "GET", "/standings/games?table={id}", HOST, None),
    ("events.change", "POST", "/standings/games?event={event}", HOST, {"do": "put-in", "game": "{id}"}),
    ("history.player", "GET", "{regular}", HOST, None),
    ("history.change_player", "POST", "{regular}", HOST, {"name": "Anna"}),
    ("group.page", "GET", "/group", ANYONE, None),
    ("group.export", "GET", "/group/export.json", {"host", "stranger"}, None),  # each their own
    ("group.change", "POST", "/group", HOST, {"do": "rename", "group": "{group}", "name": "Fridays"}),
    ("group.import_file", "POST", "/group/import", ANYONE, "export"),
    ("past.page", "GET", "/past", ANYONE, None),
    ("past.batch_page", "GET", "{batch}", HOST, None),
    ("past.export", "GET", "/past/export.xlsx?group={group}", HOST, None),
    ("past_import.begin_again", "GET", "/past/import", ANYONE, None),
    ("past_import.take", "POST", "/past/import?group={group}", HOST, {"data": "RGF0ZSxBbAoyMDI0LTA1LTE3LDE"}),
    ("past_typing.page", "GET", "/past/new", ANYONE, None),
    ("past_typing.save", "POST", "/past/new?group={group}", HOST, TYPED),
    ("past.take_back", "POST", "{batch}", ANYONE, {}),  # to any but the host it is as if taken back already
    ("group.invitation", "GET", "{invitation}", ANYONE, None),
    ("setup.page", "GET", "/new/palace", ANYONE, None),
    ("setup.page", "GET", "/new/palace?after={id}", HOST, None),
    ("setup.decks", "GET", "/new/palace/decks", ANYONE, None),
    ("setup.start", "POST", "/new/palace", ANYONE, {"players-0": "Ann", "players-1": "Ben"}),
    ("setup.start", "POST", "/new/palace", HOST, {"players-0": "Ann", "players-1": "Ben", "after": "{id}"}),
    ("setup.rematch", "POST", "/t/{id}/rematch", HOST, {}),
    ("phones.page", "GET", "/t/{id}/phones", AT_TABLE, None),
    ("phones.change", "POST", "/t/{id}/phones", HOST, {"do": "restrict"}),
    ("preferences.page", "GET", "/preferences", ANYONE, None),
    ("preferences.save", "POST", "/preferences", ANYONE, {"language": "en"}),
    ("joining.page", "GET", "/join", ANYONE, None),
    ("joining.page", "GET", "/j/{code}", ANYONE, None),
    ("api.join", "POST", "/api/join", ANYONE, {"code": "{code}"}),
]
# After one of these, the cast is no longer who it was.
LAST_ROUTES = [
    ("joining.sit", "POST", "/j/{code}", ANYONE, {}),
    ("group.accept", "POST", "{invitation}", ANYONE, {}),
    ("table.delete", "POST", "/t/{id}/delete", HOST, {}),
    ("api.delete_table", "DELETE", "/api/tables/{id}", HOST, None),
]


def places(host, url):
    """What the addresses above are filled in with."""
    host.post(f"{url}/share")
    row = host.admission(url)
    links = {"result": host.link(f"{url}/share"), "invitation": host.link("/group")}
    host.post("/standings/share")
    host.post("/events", {"name": "Winter"})
    event = next(link for link in host.get("/standings").links if "event=" in link).partition("=")[2]
    links |= {"standings": host.link("/standings/share"), "event": event, "evening": row.evening}
    links["batch"] = host.post("/past/new", TYPED).links[-1]
    return links | {"id": row.id, "code": row.code, "group": row.group_id, "regular": host.regulars()["Ann"]}


def fill(sent, known):
    return sent and {name: value.format(**known) if isinstance(value, str) else value for name, value in sent.items()}


def test_every_route_is_listed(app):
    adapter = app.url_map.bind("localhost")
    known = {
        "id": "0" * 16,
        "code": "C",
        **dict.fromkeys(("group", "event", "evening"), ""),
        "standings": "/standings/shared/a",
        "result": "/result/a",
        "batch": f"/past/{'0' * 16}",
        "invitation": "/g/a",
        "regular": f"/players/{'0' * 16}",
    }
    listed = set()
    for endpoint, method, address, *_ in ROUTES + LAST_ROUTES:
        rule, _ = adapter.match(address.format(**known).partition("?")[0], method, return_rule=True)
        assert rule.endpoint == endpoint
        listed.add((rule.rule, method))
    assert listed == {(r.rule, method) for r in app.url_map.iter_rules() for method in r.methods - {"HEAD", "OPTIONS"}}


@pytest.mark.parametrize(
    "routes", [pytest.param(ROUTES, id="most"), *(pytest.param([route], id=route[0]) for route in LAST_ROUTES)]
)
def test_each_may_do_only_what_is_theirs(app, url, host, player, watcher, stranger, routes):
    host.enter(url, BIDS, TRICKS)
    known, export = places(host, url), host.api("GET", f"{url}/export.json").json
    cast = {"stranger": stranger, "watcher": watcher, "player": player, "host": host}
    for _, method, pattern, allowed, sent in routes:
        address = pattern.format(**known)
        for role, visitor in cast.items():
            before = everything(app) if role not in allowed else None
            if address.startswith("/api/"):
                reply = visitor.api(method, address, export if sent == "export" else fill(sent, known))
            else:
                file = {"file": (BytesIO(json.dumps(export).encode()), "export.json")}
                form = file if sent == "export" else fill(sent, known)
                data = None if form is None else form | {"csrf_token": visitor.token}
                reply = visitor.client.open(address, method=method, data=data)
            if role in allowed:
                assert reply.status_code < 400, (role, method, pattern, reply.text)
            else:
                assert reply.status_code in ((404,) if role == "stranger" else (403, 404)), (role, method, pattern)
                assert everything(app) == before, (role, method, pattern)
                assert "Ann" not in reply.text


def test_no_form_is_taken_without_its_token(app, url, host):
    known = places(host, url)
    before = everything(app)
    for _, method, pattern, _, sent in ROUTES + LAST_ROUTES:
        if method == "POST" and not pattern.startswith("/api/"):
            data = {} if sent == "export" else fill(sent, known)
            assert host.client.post(pattern.format(**known), data=data).status_code == 400, pattern
    assert everything(app) == before


def test_a_table_needs_a_key_and_the_api_takes_no_cookie(app, url, host):
    known = places(host, url)
    for _, method, pattern, *_ in ROUTES + LAST_ROUTES:
        if pattern.startswith("/api/tables/{id}"):
            assert host.client.open(pattern.format(**known), method=method, json={}).status_code == 401, pattern
        elif pattern.startswith("/t/") and method == "GET":
            assert app.test_client().get(pattern.format(**known)).status_code == 404, pattern


def test_lists_show_only_ones_own_group(url, host, stranger):
    ann = host.regulars()["Ann"].removeprefix("/players/")
    for address in ("/", "/history", f"/history?player={ann}", "/group", "/group/export.json", "/new/palace"):
        assert "Ann" in host.client.get(address).text
        assert "Ann" not in stranger.client.get(address).text
