import pytest

from companion.games.registry import GAMES
from tests.storage.databases import everything
from tests.web.visitor import BIDS, FINISH, TRICKS, Visitor, ids


def rematch_form(visitor, url):
    return next(form for form in visitor.get(url).forms if form.action.endswith("/rematch"))


@pytest.mark.parametrize("slug", GAMES)
def test_the_untouched_form_gives_the_same_rules_as_the_api_and_so_does_a_rematch(host, slug):
    url = host.start(slug)
    table = host.enter(url, FINISH)
    by_api = host.client.post("/api/tables", json={"game": slug, "players": list(ids(table))}).json
    again = host.read(host.submit(rematch_form(host, url)).address)
    assert table["options"] == by_api["options"] == again["options"]
    assert (sorted(ids(again)), again["version"]) == (["Ann", "Ben", "Cy"], 0)


def test_blank_seats_are_passed_over_and_the_dealer_is_kept(host):
    form = host.get("/new/oh-hell").form("players-0")
    table = host.read(host.submit(form, {"players-1": "Ann", "players-4": " Ben ", "first": "4"}).address)
    assert (list(ids(table)), table["round"]["dealer"]) == (["Ann", "Ben"], "Ben")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"players-0": "Ann"}, "not 1"),
        ({"players-0": "Ann", "players-1": "ANN", "house-hook": "y"}, "already someone called"),
        ({"players-0": "Ann", "players-1": "Ben", "first": "5"}, "no name in it"),
        ({f"players-{n}": f"P{n}" for n in range(8)}, "6 cards or fewer"),
    ],
)
def test_a_refused_set_up_keeps_what_was_typed_and_stores_nothing(app, host, fields, reason):
    page = host.submit(host.get("/new/oh-hell").form("players-0"), fields)
    assert (page.status, reason in page.text) == (422, True)
    assert page.form("players-0").values.to_dict().items() >= fields.items()
    assert not any(everything(app).values())


def test_it_says_how_many_decks_to_fetch(host):
    names = {f"players-{seat}": f"P{seat}" for seat in range(5)}
    assert (
        "For 5 players, fetch 3 decks"
        in host.get("/new/three-thirteen/decks", query_string=names | {"house-decks": 3}).text
    )


def test_a_second_tap_on_start_leads_to_the_same_table_but_new_names_do_not(host):
    form, names = host.get("/new/palace").form("players-0"), {"players-0": "Ann", "players-1": "Ben"}
    assert host.submit(form, names).address == host.submit(form, names).address
    assert host.submit(form, names).address != host.submit(form, names | {"players-2": "Cy"}).address


def test_a_second_tap_on_the_same_players_leads_to_the_same_table_though_roles_move_the_seats(host):
    host.start("palace", ["Ann", "Ben", "Cy", "Di", "Eve"])
    form = host.get("/new/president").form(same="yes")
    assert len({host.submit(form, {"same": "yes"}).address for _ in range(4)}) == 1


def test_rematch_tapped_twice_or_on_two_of_the_hosts_devices_makes_one_table(app, host, url):
    tablet = Visitor(app)
    tablet.post(host.link("/group"))
    host.enter(url, BIDS, TRICKS, FINISH)
    forms = [(device, rematch_form(device, url)) for device in (host, host, tablet)]
    (address,) = {device.submit(form).address for device, form in forms}
    assert tablet.read(address)["round"]["dealer"] == "Ben"


def test_the_next_game_keeps_the_seats_and_brings_the_phones(host, player, watcher, stranger, url):
    stranger.join(host.read(url))
    host.post(f"{url}/phones", {"do": "remove", "device": stranger.admission(url).device})
    host.enter(url, FINISH)
    stamp = player.get(f"{url}/poll").html
    link = next(link for link in host.get(url).links if link.startswith("/new/trash?"))
    following = host.submit(host.get(link).form("players-0")).address
    assert player.get(f"{url}/poll").html != stamp
    assert following in player.get(url).links
    assert player.read(following)["you"] == {"role": "player", "player": "Ben"}
    assert watcher.read(following)["you"]["role"] == "watcher"
    assert stranger.get(following).status == 404
    host.post(f"{following}/delete")
    assert following not in player.get(url).links


def test_house_rules_are_remembered_for_each_game(host, stranger):
    url = host.start(hook="y", length="short")
    host.enter(url, {"type": "options", "options": {"start_cards": 5}})
    host.start("go-fish", **{"words-7": "whale"})
    assert host.read(host.start())["options"] == host.read(url)["options"]
    assert host.read(host.start("go-fish"))["options"]["words"] == {"7": "whale"}
    host.start(hook=None)
    assert not host.read(host.start())["options"]["hook"]
    assert stranger.read(stranger.start())["options"]["length"] == "full"
