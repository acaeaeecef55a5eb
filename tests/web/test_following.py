"""Following the play, from several phones."""

from tests.checks import move
from tests.web.visitor import UNDO, Visitor


def moves_on(page):
    return [button for form in page.forms for button in form.buttons if button.get("name") == "entry"]


def test_a_player_has_buttons_only_on_their_turn_and_may_undo_only_their_move(app, host):
    url = host.start("palace")
    ben, cy = (Visitor(app).join(host.read(url), name) for name in ("Ben", "Cy"))
    host.enter(url, {"type": "follow"})
    assert "Your turn!" in ben.get(url).text and moves_on(ben.get(url))
    assert "Waiting for Ben" in " ".join(cy.get(url).text.split()) and not moves_on(cy.get(url))
    ben.enter(url, move("play", "Ben", cards="5"))
    assert cy.api("POST", f"{url}/entries", UNDO).status_code == 403
    assert ben.enter(url, UNDO)["round"]["turn"] == "Ben"
    assert ben.api("POST", f"{url}/entries", UNDO).status_code == 403


def stop_following(host, url):
    assert host.submit(host.get(url).form(type="follow"), {"on?": "no"}).status == 200
    return host.read(url)["round"]


def test_stopping_keeps_the_pairs(host):
    url = host.start("go-fish")
    host.enter(url, move("ask", "Ben", of="Cy", rank="7", got=1))
    stopped = stop_following(host, url)
    assert (stopped["parts"], stopped["to_come"]) == ({"Ben": 1}, 25)
    assert host.enter(url, UNDO)["round"]["play"]["pairs"]["Ben"] == 1


def test_stopping_keeps_the_fish(host):
    url = host.start("go-fishing")
    host.enter(url, move("draw", "Ann"), move("lay", "Ann", cards="A A A JK JK"))
    assert stop_following(host, url)["parts"]["Ann"] == {"male": 0, "female": 0, "baby": 1, "tail": 0}


def test_stopping_keeps_who_went_out(host):
    url = host.start("three-thirteen", first_turn_out="y")
    host.enter(url, move("draw", "Ben", **{"from": "stock"}), move("out", "Ben"))
    assert stop_following(host, url)["ready"] == ["Ben"]
    table = host.enter(url, {"type": "hands", "hands": {"Ann": 4, "Cy": 9}})
    assert table["rounds"][0]["scores"] == {"Ann": 4, "Ben": 0, "Cy": 9}
