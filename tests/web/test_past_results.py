from io import BytesIO

import pytest
from openpyxl import load_workbook

from companion.games.registry import GAMES
from companion.results.languages import VOCABULARIES
from companion.results.vocabulary import Column
from companion.storage import groups, past
from companion.storage.keys import digest
from companion.words.languages import CATALOGUES
from tests.results.samples import CELLS, COLUMNS, workbook
from tests.web.visitor import BIDS, FINISH, TRICKS, Visitor

STORE = {"store": "yes"}


def send(visitor, file, address="/past/import"):
    return visitor.post(address, {"file": (BytesIO(file.encode() if isinstance(file, str) else file), "club.csv")})


def choose(visitor, page, choices):
    return visitor.submit(page.form("data"), choices)


def add(visitor, file, choices=None):
    page = choose(visitor, send(visitor, file), choices or {})
    return choose(visitor, page, STORE)


def results(visitor):
    with visitor.app.app_context():
        own = groups.of_key(digest(visitor.key))
        found = list(past.all_results(own[0].id)) if own else []
    return [result._replace(scores=[without_ids(score, result) for score in result.scores]) for result in found]


def without_ids(score, result):
    partners = score.team and " & ".join(other.name for other in result.scores if other.team == score.team)
    return score._replace(regular_id=None, team=partners)


def winners(visitor):
    return [(str(result.game_name), result.winners) for result in results(visitor)]


def type_in(visitor, game, scores, **more):
    typed = {"date": "2024-05-17", "game": game, "name": list(scores), "score": list(scores.values())}
    return visitor.submit(visitor.get("/past/new").form("date"), typed | more)


def test_a_file_is_shown_before_it_is_stored_and_adds_nothing_the_second_time(host):
    page = send(host, COLUMNS)
    assert "club.csv has 3 games, from 17 May 2024 to 7 June 2024" in page.text
    assert "Who wins?" in page.text and not page.form("data").offers("store", "yes")
    page = choose(host, page, {"game-1": "lowest"})
    assert "Yaniv 17 May 2024 1st Ann 310 2nd Søren 1250" in page.text
    assert results(host) == []

    assert "3 games are added." in choose(host, page, STORE).text
    assert winners(host) == [("Oh Hell", [["Ann"]]), ("Yaniv", [["Ann"]]), ("Three Thirteen", [["Ann"]])]
    assert "Nothing was changed" in choose(host, page, STORE).text
    assert "There is nothing to add" in send(host, workbook(Sheet=CELLS)).text
    assert len(results(host)) == 3


def test_only_what_was_shown_is_stored(host):
    page = choose(host, send(host, COLUMNS), {"game-1": "lowest"})
    page = choose(host, page, {"game-1": "highest"} | STORE)
    assert "with your changes" in page.text and results(host) == []
    choose(host, page, STORE)
    assert winners(host)[1] == ("Yaniv", [["Søren"]])


@pytest.mark.parametrize(
    "file", [COLUMNS, COLUMNS.encode("utf-16"), workbook(Sheet=CELLS)], ids=["csv", "wide", "xlsx"]
)
def test_the_groups_import_takes_a_spreadsheet_too(host, file):
    assert "has 3 games" in send(host, file, "/group/import").text


def test_answers_are_kept_from_one_question_to_the_next(host):
    page = send(host, "Date,Game,Ann,Ben\n3/4/2024,Oh Hell,1.250,2")
    assert "Cell A2" in page.text
    page = choose(host, choose(host, page, {"answer-order": "day-first"}), {"answer-mark": "thousands"})
    choose(host, page, STORE)
    (result,) = results(host)
    assert (result.day.isoformat(), result.scores[0].score) == ("2024-04-03", 1250)


def test_a_refusal_names_the_cell_beside_the_form(host):
    page = send(host, COLUMNS.replace("94", "9x"), "/group/import")
    assert (page.status, "Cell D4" in page.text) == (422, True)
    assert page.form("file").action == "/past/import"


def test_names_become_regulars_and_teams_and_are_remembered(host, url):
    file = "Date,Game,Annie,ben,Cy & Dee\n2024-05-17,Oh Hell,1,2,3"
    assert "Your regular Ben" in send(host, file).text
    twice = choose(host, send(host, file), {"name-0": "=Ben"})
    assert twice.status == 422 and "two scores" in twice.text
    choose(host, choose(host, twice, {"name-0": "=Ann", "name-2": "team"}), STORE)
    assert sorted(host.regulars()) == ["Ann", "Ben", "Cy", "Dee"]
    assert winners(host) == [("Oh Hell", [["Cy", "Dee"]])]
    again = send(host, file).form("data").values
    assert (again["name-0"], again["name-2"]) == ("=Ann", "team")


def test_pairs_that_play_each_other_are_offered_as_teams_to_a_new_group(host):
    add(host, "Date,Game,Ann & Ben,Cy & Di\n2024-05-17,Spades,512,-40")
    assert (winners(host), sorted(host.regulars())) == ([("Spades", [["Ann", "Ben"]])], ["Ann", "Ben", "Cy", "Di"])


def test_two_spellings_of_a_new_name_become_one_player_for_good(host):
    file = "Date,Game,Zoë,Zoe,Ben\n2024-05-17,Oh Hell,1,,3\n2024-05-18,Oh Hell,,5,3"
    add(host, file, {"name-2": "=Zoë"})
    assert sorted(host.regulars()) == ["Ben", "Zoë"]
    assert "There is nothing to add" in send(host, file).text


@pytest.mark.parametrize(("numbers", "winner"), [("places", "Ann"), ("totals", "Ben")])
def test_a_game_of_places_asks_what_its_numbers_are(host, numbers, winner):
    add(host, "Date,Game,Ann,Ben\n2024-05-17,Palace,1,2", {"game-0-numbers": numbers})
    assert winners(host) == [("Palace", [[winner]])]


def test_a_file_that_names_no_game_is_asked_for_one(host):
    add(host, "Date,Ann,Ben\n2024-05-17,1,2", {"title": "three thirteen"})
    assert winners(host) == [("Three Thirteen", [["Ann"]])]


def test_an_import_is_taken_back_by_the_game_or_whole_and_only_by_its_group(host, stranger):
    page = add(host, COLUMNS, {"game-1": "highest"})
    batch = host.get(page.links[-1])
    assert stranger.get(batch.address).status == 404
    stranger.post(batch.address, {"whole": "yes"})
    assert len(results(host)) == 3

    one = batch.forms[1]
    assert "1 game is taken back" in host.submit(one, {"game": one.buttons[0]["value"]}).text
    assert [name for name, _won in winners(host)] == ["Yaniv", "Three Thirteen"]
    assert "2 games are taken back" in host.submit(batch.form(whole="yes")).text
    assert "taken back already" in host.submit(batch.form(whole="yes")).text
    assert (results(host), host.regulars()) == ([], {})


def test_a_typed_result(host):
    assert "Three Thirteen is added: Ben wins." in type_in(host, "three-thirteen", {"Ann": 9, "Ben": 0, "Cy": ""}).text
    assert sorted(host.regulars()) == ["Ann", "Ben"]


def test_a_result_typed_again_is_added_only_on_asking_and_then_once(host):
    type_in(host, "palace", {"Ann": 1, "Ben": 2}, numbers="places")
    for copies in (1, 2):
        asked = type_in(host, "palace", {"Ann": 1, "Ben": 2}, numbers="places")
        assert "with just this result" in asked.text and len(results(host)) == copies
        assert asked.form("date").offers("copies", str(copies))
        assert "Palace is added" in host.submit(asked.form("date"), {"copies": copies}).text
        assert "not counted twice" in host.submit(asked.form("date"), {"copies": copies}).text
        assert len(results(host)) == copies + 1


def test_games_that_differ_only_in_their_places_are_not_taken_for_one(host):
    for places in ("1st,2nd,3rd", "3rd,2nd,1st", "3rd,1st,2nd"):
        assert "1 game is added" in add(host, f"Date,Game,Ann,Ben,Cy\n2024-05-17,Hearts,{places}").text
    assert [won for _game, won in winners(host)] == [[["Ann"]], [["Cy"]], [["Ben"]]]


def test_scores_alone_stand_for_a_game_whose_tie_was_broken(host):
    add(host, "Date,Game,Player,Score,Place\n2024-05-17,Oh Hell,Ann,9,2\n2024-05-17,Oh Hell,Ben,9,1")
    assert "There is nothing to add" in send(host, "Date,Game,Ann,Ben\n2024-05-17,Oh Hell,9,9").text


def test_history_leads_to_a_past_result_on_its_own_page_of_the_import(host):
    add(host, "Date,Game,Ann,Ben\n" + "".join(f"2024-05-{31 - n // 2},Hearts,{n},200\n" for n in range(61)))
    links = [link for link in host.get("/history").links if "#game-" in link]
    for link in (links[0], links[1], links[-1]):
        address, anchor = link.split("#")
        assert anchor in host.get(address).attribute("id")


@pytest.mark.parametrize(
    ("game", "scores", "more", "reason"),
    [
        ("oh-hell", {"Ann": "1o4"}, {}, "Ann's score must be a whole number"),
        ("oh-hell", {"Ann": 1, "ann": 2}, {}, "two scores"),
        ("oh-hell", {"Ann": 1}, {"date": "2999-01-01"}, "has not come yet"),
        ("oh-hell", {"Ann": ""}, {}, "Type the score"),
        ("oh-hell", {"": 7}, {}, "the player who has “7”"),
        ("palace", {"Ann": 1}, {}, "goes by places"),
        ("pad", {"Ann": 1}, {"title": "Yaniv"}, "Choose who wins Yaniv"),
    ],
)
def test_a_refused_result_keeps_what_was_typed(host, game, scores, more, reason):
    page = type_in(host, game, scores, **more)
    assert (page.status, reason in page.text) == (422, True)
    assert page.form("date").values.getlist("score")[: len(scores)] == [str(score) for score in scores.values()]
    assert results(host) == []


def test_the_export_imports_again_unchanged(app, host, url):
    host.enter(url, BIDS, TRICKS, FINISH)
    odd = {"=1+1": 5, "007": 5, "Total": 10, "-": 10, "Date": 30, "A & B": 30, "#N/A": -1, "'x_x000D_": -1}
    teams = {"teams": "on", "team": ["1", "1", "2", "2", "", "", "3", "3"]}
    type_in(host, "pad", odd, title="Total", wins="lowest", **teams)
    type_in(host, "palace", {"Ann": 2, "Ben": 3, "Cy": 1}, numbers="places")
    type_in(host, "palace", {"Ann": 1, "Total": 2}, numbers="places")
    add(host, "Date,Game,Ann,Ben,Who wins\n2024-05-18,Oh Hell,1st,2nd,lowest\n2024-05-18,Any other game,1,2,highest")
    assert len(results(host)) == 6

    file = host.client.get("/past/export.xlsx").data
    names = [row[3] for row in load_workbook(BytesIO(file)).active.iter_rows()]
    assert {cell.data_type for cell in names} == {"s"} and {"=1+1", "007"} < {cell.value for cell in names}
    assert "There is nothing to add" in send(host, file).text
    other = Visitor(app)
    choose(other, send(other, file), STORE)
    assert results(other) == results(host)


@pytest.mark.parametrize("made_in", CATALOGUES)
def test_an_export_in_one_language_imports_in_every_other(app, host, made_in):
    rows = [f"2024-05-17,{game.name},1st,2nd," for slug, game in GAMES.items() if slug != "pad"]
    rows += ["2024-05-18,Any other game,1,2,lowest", "2024-05-18,Yaniv,3,4,highest"]
    add(host, "\n".join(["Date,Game,Ann,Ben,Who wins", *rows]))
    assert {result.game for result in results(host)} == set(GAMES)

    file = host.client.get("/past/export.xlsx", headers={"Accept-Language": made_in}).data
    assert load_workbook(BytesIO(file)).active["B1"].value == VOCABULARIES[made_in].headings[Column.GAME][0]
    for read_in in CATALOGUES:
        other = Visitor(app)
        other.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = read_in
        choose(other, send(other, file), STORE)
        assert results(other) == results(host), read_in


def test_an_imported_year_and_a_played_game_print_as_one_table(host, url):
    host.enter(url, BIDS, TRICKS, FINISH)
    add(host, COLUMNS, {"game-1": "highest"})
    lines = "1st Ann 10 4 3 2.50 2nd Søren 6 3 1 2.00 3rd Ben 4 3 0 1.33 4th Cy 1 1 0 1.00"
    assert lines in host.get("/standings/print?year=all").text
