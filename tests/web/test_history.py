from collections import Counter

from companion.games.registry import GAMES
from companion.storage import history
from companion.storage.models import Regular, db
from companion.table.export import export_table
from tests.random_games import play_out
from tests.tables import new_table
from tests.web.visitor import BIDS, FINISH, TRICKS, UNDO


def career(host, name):
    regular = host.regulars()[name].removeprefix("/players/")
    with host.app.app_context():
        return history.career(db.session.get(Regular, regular))


def evening(host, url):
    row = host.admission(url)
    with host.app.app_context():
        return [(line.regular.name, line.place, line.points) for line in history.evening(row.group_id, row.evening)[1]]


def upload(host, table, started="2024-05-01T19:00:00Z"):
    return host.upload(export_table(table) | {"started": started}).address


def hands(ben, cy):
    return {"type": "hands", "out": "Ann", "hands": {"Ben": ben, "Cy": cy}}


def test_the_evening_adds_up_places_and_skips_games_with_no_result(host, url):
    host.enter(url, BIDS, TRICKS, FINISH)
    host.enter(host.start("three-thirteen"), hands(0, 9), FINISH)
    host.enter(host.start("palace", ["Cy", "Ben"]), {"type": "order", "players": ["Ben", "Cy"]})
    host.enter(host.start(), BIDS, TRICKS)
    host.enter(host.start(), FINISH)
    assert evening(host, url) == [("Ben", 1, 2 + 3 + 2), ("Ann", 2, 3 + 3), ("Cy", 3, 1 + 1 + 1)]
    page = host.get(f"{url}/evening")
    assert ("Ben takes the evening" in page.text, page.text.count("not counted")) == (True, 2)


def test_an_evening_runs_past_midnight_and_ends_with_a_long_break(host):
    times = ("01T22:00", "02T01:00", "02T19:00")
    first, late, next_day = (upload(host, new_table("palace"), f"2024-05-{at}:00Z") for at in times)
    assert host.admission(first).evening == host.admission(late).evening != host.admission(next_day).evening


def test_a_record_follows_corrections_and_undo(host, url):
    host.enter(url, BIDS, TRICKS, FINISH)
    assert (career(host, "Ann").games["oh-hell"].wins, career(host, "Ann").games["oh-hell"].best) == (1, None)
    assert "100% bid accuracy" in host.get(host.regulars()["Ann"]).text
    host.enter(url, {"type": "correct", "round": 1, "entry": TRICKS | {"tricks": {"Ann": 4, "Ben": 2, "Cy": 1}}})
    assert [career(host, name).games["oh-hell"].wins for name in ("Ann", "Ben")] == [0, 1]
    assert "0% bid accuracy" in host.get(host.regulars()["Ann"]).text.replace("100%", "")
    host.enter(url, UNDO, UNDO)
    assert not career(host, "Ann").games


def test_the_lowest_score_is_best_where_lowest_wins_and_a_tie_is_a_win(host):
    for ben in (2, 0, 1):
        host.enter(host.start("three-thirteen"), *[hands(ben, 5)] * 11)
    found = career(host, "Ben")
    record = found.games["three-thirteen"]
    assert (record.played, record.wins, record.best_place, record.best.score) == (3, 1, 1, 0)
    assert {rival.name: dict(count) for rival, count in found.rivals.items()} == {
        "Ann": {"behind": 2, "level": 1},
        "Cy": {"ahead": 3},
    }


def test_records_and_the_evening_agree_with_the_standings_of_random_games(host):
    played, wins, points = Counter(), Counter(), Counter()
    for slug in GAMES:
        url = upload(host, play_out(slug, 3, rounds=4, upsets=0.3))
        table = host.read(url)
        wins.update(table["winners"])
        for line in table["standings"]:
            played[line["player"]] += 1
            points[line["player"]] += sum(other["place"] >= line["place"] for other in table["standings"])
    assert {name: total for name, _, total in evening(host, url)} == points
    for name in played:
        games = career(host, name).games.values()
        assert (sum(game.played for game in games), sum(game.wins for game in games)) == (played[name], wins[name])


def test_history_is_paged_and_filtered(host, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 2)
    urls = [host.start(slug, ["Ann", other]) for slug, other in [("palace", "Ben"), ("trash", "Ben")] * 2]
    urls += [host.start("palace", ["Ann", "Cy"])]

    def listed(query):
        return [urls.index(link) for link in host.get(f"/history?{query}").links if link in urls]

    ben = host.regulars()["Ben"].removeprefix("/players/")
    assert [listed(f"page={number}") for number in (1, 2, 3, 4)] == [[4, 3], [2, 1], [0], []]
    assert (listed("game=palace&page=2"), listed(f"game=palace&player={ben}")) == ([0], [2, 0])
    assert any("game=palace" in link and "page=2" in link for link in host.get("/history?game=palace").links)
