"""What one game hands on to the next."""

from tests.checks import order
from tests.web.visitor import FINISH, Visitor


def rematch(host, url):
    return host.submit(host.get(url).form("token")).address


def test_a_rematch_uses_the_names_of_today_and_keeps_the_phones_in_their_seats(app, host):
    host.start("palace", ["Ann", "Grandpa Joe"])
    url = host.start("palace", ["Ann", "Joe"])
    joe = Visitor(app).join(host.enter(url, order("Joe Ann")), "Joe")
    regulars = host.regulars()
    host.post(regulars["Joe"], {"into": regulars["Grandpa Joe"].removeprefix("/players/")})
    assert joe.read(rematch(host, url))["you"]["player"] == "Grandpa Joe"
    assert sorted(host.regulars()) == ["Ann", "Grandpa Joe"]


def test_the_code_leads_to_the_next_game(app, host, url):
    code = host.enter(url, FINISH)["code"]
    following = host.read(rematch(host, url))
    assert following["code"] == code != host.read(url)["code"]
    Visitor(app).join(following, "Cy")


def test_only_the_group_can_take_a_table_back(host, url, player, watcher):
    host.post(f"{url}/phones", {"do": "hand-over", "device": player.admission(url).device})
    assert host.read(url)["you"]["role"] == "watcher"
    assert watcher.post(f"{url}/phones", {"do": "take-back"}).status == 403
    host.submit(host.get(f"{url}/phones").form(do="take-back"))
    assert host.read(url)["you"]["role"] == "host"


def test_a_guest_keeps_the_evenings_last_game_on_their_home_page(host, url, player):
    host.enter(url, FINISH)
    assert (url in player.get("/").html, url in host.get("/").html) == (True, False)


def test_importing_a_game_that_the_group_has_does_not_count_it_twice(host, url):
    page = host.upload(host.client.get(f"{url}/export.json").data)
    assert (page.address, "already have" in page.text) == (url, True)


def test_someone_who_left_without_playing_earns_nothing_for_the_evening(host):
    url = host.start("palace", ["Ann", "Ben"])
    host.enter(url, {"type": "join", "name": "Dee"}, {"type": "leave", "player": "Dee"}, order("Ann Ben"))
    evening = " ".join(host.get(f"{url}/evening").text.split())
    assert "1st Ann 2" in evening and "Dee" not in evening
