from urllib.parse import urlencode

import pytest

from companion.games.registry import GAMES
from tests.tables import ask
from tests.web.visitor import BIDS, TRICKS, ids

QUESTIONS = {
    ("three-thirteen", "hand"): {"cards": "7H 8H joker"},
    ("three-thirteen", "melds"): {"melds": ["QH KH AH"], "wild": "3", "discard": "2C"},
    ("oh-hell", "trick"): {"trump": "S", "cards": "AH 2S"},
    ("oh-hell", "play"): {"led": "H", "hand": "2H 3S", "card": "3S"},
    ("go-fish", "ask"): {"hand": "7 8", "rank": "9"},
    ("go-fish", "again"): {"held": 2},
    ("trash", "place"): {"size": 5, "filled": [1, 3], "card": "3"},
    ("president", "play"): {"pile": "9", "cards": "5"},
    ("president", "exchange"): {"role": "Scum", "hand": "4 5 K A"},
    ("palace", "play"): {"pile": "9", "cards": "10"},
    ("palace", "pickup"): {"pile": "9", "cards": "3 K"},
    ("go-fishing", "ask"): {"hand": "7 8", "rank": "7"},
    ("go-fishing", "column"): {"cards": "7 7 7"},
    ("go-fishing", "out"): {"male": 2, "female": 2, "baby": 1, "hand": "7"},
}


@pytest.fixture
def backend():
    return "sqlite"


@pytest.mark.parametrize(("slug", "question"), QUESTIONS)
def test_the_page_rules_as_the_api_does_and_links_to_the_rule(host, slug, question):
    given, url = QUESTIONS[slug, question], host.start(slug, ["Ann", "Ben", "Cy", "Di"])
    verdict = ask(slug, question, **given)
    assert host.client.post(f"/api/referee/{slug}/{question}", json=given).json == verdict
    for address in (f"/referee/{slug}/{question}", f"{url}/referee/{question}"):
        page = host.submit(host.get(address).form("asked"), given)
        assert verdict["reason"] in page.text
        link = next(link for link in page.links if link.endswith(f"#{verdict['rule']}"))
        assert verdict["rule"] in host.get(link.partition("#")[0]).attribute("id")


def test_a_table_lends_its_wild_rank_and_its_decks(host):
    url = host.start("three-thirteen", decks=2)
    host.enter(url, {"type": "hands", "out": "Ann", "hands": {"Ben": 5, "Cy": 6}})
    complete = ask("three-thirteen", "hand", cards="7H 8H 4S 10H", wild="4")
    assert complete["reason"] in host.get(f"{url}/referee/hand?cards=7H+8H+4S+10H").text
    assert "Two decks" in host.get(f"{url}/referee/hand?cards=7H+7H+7H+4S").text


def test_unreadable_cards_are_quoted_and_kept(host):
    page = host.submit(host.get("/referee/three-thirteen/hand").form("asked"), {"cards": "7H banana"})
    assert "banana" in page.text
    assert page.form("asked").values["cards"] == "7H banana"


def test_a_tables_rule_page_has_its_house_rules(host, stranger):
    url, hook = host.start(hook="y"), "Say your bids in turn"
    assert hook in host.get(f"{url}/rules").text
    assert hook not in stranger.get("/rules/oh-hell").text


def test_typed_cards_are_read_back(host):
    assert host.client.get("/cards?suits&text=seven of hearts, joker").json == {"cards": ["7H", "JK"]}


def test_the_read_back_knows_picture_words_discards_and_hyphens(host):
    def read(**query):
        return host.client.get("/cards", query_string=query).json

    assert read(text="pizza 9", word=["", "pizza"]) == {"cards": ["2", "9"]}
    assert read(text="7h, discard ks", suits="y", discard="y") == {"cards": ["7H"], "discard": "KS"}
    assert read(text="ks 5h-7h", suits="y")["gap"] == {"typed": "5h-7h", "all": "ks 5H 6H 7H", "two": "ks 5h 7h"}


def address_of(page, **typed):
    """Where a browser is left once it has asked."""
    return f"{page.address}?{urlencode(list(page.form('asked').filled(typed).items(multi=True)))}"


def play_rounds(host, url, rounds):
    host.enter(url, *[{"type": "hands", "out": "Ann", "hands": {"Ben": 5, "Cy": 6}}] * rounds)


def test_a_table_holds_a_hand_to_its_size(host):
    url = host.start("three-thirteen")
    play_rounds(host, url, 4)
    hand, melds = host.get(f"{url}/referee/hand"), host.get(f"{url}/referee/melds")
    six = "4h 5h 6h 9s 9d 9c"
    for page, typed, says in [
        (hand, {"cards": six}, "6 cards, in a hand of 7"),
        (hand, {"cards": f"{six} 2c 2d 2s"}, "9 cards, in a hand of 7"),
        (hand, {"cards": f"{six} kd", "discard": "yes"}, "6 cards, in a hand of 7"),
        (hand, {"cards": f"{six}, discard kd"}, "6 cards, in a hand of 7"),
        (hand, {"cards": f"{six} 7c kd"}, "Complete! Discard the K♦"),
        (hand, {"cards": f"{six} kd, discard 7c"}, "10 points Discard the 7♣"),
        (melds, {"melds": ["4h 5h 6h", "9s 9d 9c"]}, "6 cards, in a hand of 7"),
        (melds, {"melds": ["4h 5h 6h", "9s 9d 9c 7c"], "discard": "kd"}, "Yes Each one"),
    ]:
        assert says in host.get(address_of(page, **typed)).text


def test_an_old_address_follows_the_table(host):
    url = host.start("three-thirteen")
    page = host.get(f"{url}/referee/hand")
    left_open, overruled = address_of(page, cards="7h 8h 9h 4c"), address_of(page, cards="7h 8h 5c", wild="5")
    assert "Complete!" in host.get(overruled).text and "Not as the table has it" in host.get(overruled).text
    assert "another round" not in host.get(left_open).text
    play_rounds(host, url, 1)
    assert "Complete! Every card" in host.get(left_open).text and "another round" in host.get(left_open).text
    assert host.get(overruled).form("asked").values["wild"] == "4"
    host.enter(url, {"type": "options", "options": {"decks": 1, "wild_points": 15}})
    assert "wild costs: 15" in host.get(left_open).text
    assert "One deck" in host.get(address_of(page, cards="7h 7h 7h 7c")).text


def test_a_trump_lasts_only_while_the_table_agrees(host):
    url = host.start()
    picked = address_of(host.get(f"{url}/referee/trick"), cards="AH 2S 3C", trump="S")
    assert "2♠ takes it" in host.get(picked).text
    host.enter(url, {"type": "trump", "suit": "C"})
    assert "3♣ takes it" in host.get(picked).text and "Trump is clubs" in host.get(picked).text
    host.enter(url, BIDS, TRICKS)
    assert "Still needed: “Trump”" in host.get(picked).text


def follow(host, page, ending):
    return host.get(next(link for link in page.links if link.partition("?")[0].endswith(ending)))


def test_house_rules_go_from_page_to_page(host):
    host.start("president", twos_high="y")
    asked = {"pile": "A", "cards": "2"}
    page = follow(host, host.get("/rules/president"), "/play")
    assert "Yes It goes" in host.submit(page.form("asked"), asked).text
    page = host.submit(page.form("asked"), {"house-twos_high": None, "house-equal_rank": "y"})
    for ending in ("/exchange", "/rules/president", "/play", "/play"):
        page = follow(host, page, ending)
    assert "cannot beat" in host.submit(page.form("asked"), asked).text
    matched = host.submit(page.form("asked"), {"pile": "9", "cards": "9"})
    assert "Yes It goes" in matched.text and matched.text.count("You may match the rank on the pile") == 2


def test_a_refused_house_rule_opens_its_fold(host):
    page = host.get("/referee/go-fish/ask")
    refused = host.submit(page.form("asked"), {"house-words-2": "king"})
    assert "already means another card" in refused.text
    assert (page.attribute("open"), refused.attribute("open")) == ([], [""])


def test_go_fishing_takes_a_players_counts_from_the_table(host):
    url = host.start("go-fishing")
    caught = ["male", "male", "female", "female", "baby", "tail"]
    table = host.enter(url, *({"type": "count", "player": "Ben", "what": what, "by": 1} for what in caught))
    page = host.get(address_of(host.get(f"{url}/referee/out"), whose=ids(table)["Ben"], hand="9 9 9 9"))
    assert "Yes You have the Fish" in page.text and "2 Male · 2 Female · 1 Baby" in page.text
    assert "Not yet" in host.get(address_of(page, male="1")).text
    assert "0 Male" in host.get(address_of(page, whose=ids(table)["Ann"])).text


def test_only_the_roles_at_the_table_are_offered(host):
    page = host.get(host.start("president") + "/referee/exchange")
    assert page.form("asked").choices["role"] == ["President", "Citizen", "Scum"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_there_is_no_verdict_before_anything_is_entered(host, game):
    url = host.start(game.slug)
    for question in game.questions:
        for base in (f"/referee/{game.slug}", f"{url}/referee"):
            page = host.get(f"{base}/{question.slug}")
            assert "appears here" in page.text
            assert "appears here" in host.submit(page.form("asked")).text


def test_a_field_is_named_by_its_label_and_for_a_program_by_its_key_too(host):
    assert "Still needed: “My whole hand”." in host.get("/referee/oh-hell/play?card=2c").text
    assert "“Cards in my hand” must be a whole number" in host.get("/referee/palace/table?hand=x").text
    assert "(hand)" in host.client.post("/api/referee/palace/table", json={"hand": "x"}).json["error"]["message"]


def test_a_hyphen_that_may_be_a_range_gets_a_question_and_no_verdict(host):
    page = host.get("/referee/three-thirteen/hand?cards=5H-9H+KS")
    assert "Write “5H to 9H” if so, or “5H 9H” if not" in page.text and "points" not in page.text


def test_a_lone_card_after_the_melds_is_the_discard(host):
    page = host.get("/referee/three-thirteen/melds?asked=yes&melds=4h+5h+6h&melds=9s+9d+9c+9h&melds=kd")
    assert "Each one is a meld" in page.text and "7s and jokers are wild" in page.text


def test_a_game_with_no_rules_has_a_rule_page_without_empty_parts(host):
    url = host.start("pad")
    for address in ("/rules/pad", f"{url}/rules"):
        text = host.get(address).text
        assert "In every game" in text and "Blank sheet" in text
        assert "Ask the referee" not in text and "Rule card" not in text
    assert [host.client.get(f"{base}/hand").status_code for base in ("/referee/pad", f"{url}/referee")] == [404, 404]
    listed = host.get("/rules").links
    assert "/rules/oh-hell" in listed and "/rules/pad" not in listed


def test_the_wild_that_follows_from_the_hand_is_named_once_there_is_a_verdict(host):
    assert "Wild by size" in host.get("/referee/three-thirteen/hand").text
    assert "Wild by size" not in host.get("/referee/three-thirteen/hand?cards=7h+8h+9h").text


def test_check_a_hand_opens_the_game_that_was_last_checked(host):
    def opens():
        return host.client.get("/check").location

    assert opens() == "/referee/three-thirteen/hand"
    host.get("/referee/gin-rummy/hand")
    host.get("/referee/oh-hell/trick")
    assert opens() == "/referee/gin-rummy/hand"
    host.client.set_cookie("companion_hand_check", "oh-hell")
    assert opens() == "/referee/three-thirteen/hand"


def test_typed_stars_are_read_back_only_for_a_deck_that_has_them(host):
    assert host.client.get("/cards?text=9*+*&suits=SHCDX").json["cards"] == ["9X", "JK"]
    assert host.client.get("/cards?text=9X&suits=SHCD").status_code == 422


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
@pytest.mark.parametrize(
    "cards",
    [
        "del siete al nueve de corazones y el as de picas",
        "sept, huit et neuf de cœur, as de pique",
        "Herz Sieben bis Neun und Pik-Ass",
    ],
)
def test_cards_in_any_language_are_answered_in_letters(app, cards, language):
    headers = {"Accept-Language": language}
    reply = app.test_client().post("/api/referee/three-thirteen/hand", json={"cards": cards}, headers=headers).json
    assert (reply["points"], reply["melds"], reply["leftover"]) == (1, [["7H", "8H", "9H"]], ["AS"])
