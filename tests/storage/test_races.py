"""Taps that arrive at the same moment, in threads of one app."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from tests.storage.databases import everything
from tests.web.visitor import BIDS, FINISH, TRICKS, Visitor, ids


def together(*taps):
    """Each tap is a visitor, an address and the form's fields. Returns the statuses."""
    barrier, tokens = Barrier(len(taps)), [visitor.token for visitor, *_ in taps]

    def send(tap, token):
        visitor, address, fields = tap
        barrier.wait()
        return visitor.client.post(address, data=fields | {"csrf_token": token}).status_code

    with ThreadPoolExecutor(len(taps)) as pool:
        return list(pool.map(send, taps, tokens))


def test_a_first_start_tapped_four_times_makes_one_group_and_one_table(app, host):
    assert together(*[(host, "/new/palace", {"players-0": "Ann", "players-1": "Ben", "token": "t"})] * 4) == [303] * 4
    assert [len(everything(app)[name]) for name in ("groups", "tables", "regulars")] == [1, 1, 2]


def test_one_seat_goes_to_one_phone(app, host, url):
    table, phones = host.read(url), [Visitor(app) for _ in range(4)]
    assert together(*[(phone, f"/j/{table['code']}", {"player": ids(table)["Ben"]}) for phone in phones]) == [303] * 4
    assert sorted(phone.read(url)["you"]["role"] for phone in phones) == ["player"] + ["watcher"] * 3


def test_opening_a_group_and_taking_a_seat_bear_a_double_tap(app, host, url):
    link = host.link("/group")
    for tablet in [Visitor(app) for _ in range(3)]:
        assert together(*[(tablet, link, {})] * 4) == [303] * 4
        assert together(*[(tablet, f"{url}/phones", {"do": "sit", "player": "Ann"})] * 4) == [303] * 4


def test_a_rematch_and_a_late_penalty_do_not_block_each_other(host, url):
    host.enter(url, BIDS, TRICKS, FINISH)
    penalty = (host, f"{url}/entries", {"type": "penalty", "player": "Cy", "points#": "1"})
    for token in "abc":
        assert together((host, f"{url}/rematch", {"token": token}), penalty, penalty) == [303] * 3
