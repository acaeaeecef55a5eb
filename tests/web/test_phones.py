from tests.web.visitor import BIDS, Visitor, ids

BID = {"type": "bid", "player": "Ben", "bid": 1}


def press(host, url, do, visitor=None, **fields):
    device = {"device": visitor.admission(url).device} if visitor else {}
    return host.submit(host.get(f"{url}/phones").form(do=do, **device), fields)


def test_a_dead_phones_seat_is_moved_once_the_host_agrees(app, host, player, url):
    table = host.read(url)
    spare = Visitor(app).join(table, "Ben")
    assert spare.api("POST", f"{url}/entries", BID).status_code == 403
    host.submit(host.get(url).form(do="seat"), {"player": ids(table)["Ben"]})
    assert [phone.api("POST", f"{url}/entries", BID).status_code for phone in (spare, player)] == [200, 403]


def test_the_host_takes_a_seat_and_entries_bear_their_name(host, url):
    press(host, url, "sit", player=ids(host.read(url))["Ann"])
    assert host.enter(url, BIDS)["last"]["by"] == "Ann"


def test_a_removed_device_is_out_and_a_new_code_keeps_it_out(host, player, watcher, url):
    old = host.read(url)["code"]
    press(host, url, "remove", player)
    assert [player.get(address).status for address in (url, f"{url}/poll")] == [404, 404]
    assert url not in player.get("/").links
    press(host, url, "renew")
    assert player.post(f"/j/{old}").status == 404
    assert watcher.get(url).status == 200
    assert player.join(host.read(url), "Ben").read(url)["you"]["role"] == "player"


def test_handing_over(host, player, url):
    press(host, url, "hand-over", player)
    assert player.enter(url, BIDS)["you"] == {"role": "host", "player": "Ben"}
    assert host.read(url)["you"]["role"] == "watcher"
    assert host.post(f"{url}/delete").status == 403


def test_players_enter_anything_only_while_the_host_allows(host, player, watcher, url):
    press(host, url, "allow")
    assert [phone.api("POST", f"{url}/entries", BIDS).status_code for phone in (watcher, player)] == [403, 200]
    assert player.post(f"{url}/phones", {"do": "renew"}).status == 403
    press(host, url, "restrict")
    assert player.api("POST", f"{url}/entries", {"type": "undo"}).status_code == 403


def test_the_host_cannot_lock_themselves_out_or_touch_another_tables_device(host, stranger, url):
    elsewhere = stranger.start()
    for device in (host.admission(url).device, stranger.admission(elsewhere).device):
        for do in ("remove", "hand-over"):
            assert host.post(f"{url}/phones", {"do": do, "device": device}).status == 422
    assert host.read(url)["you"]["role"] == stranger.read(elsewhere)["you"]["role"] == "host"
