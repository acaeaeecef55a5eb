import pytest

from companion.games.registry import GAMES
from tests.tables import ask

QUESTIONS = {
    ("three-thirteen", "hand"): {"cards": "7H 8H joker"},
    ("three-thirteen", "melds"): {"melds": ["QH KH AH"], "wild": "3"},
    ("oh-hell", "trick"): {"trump": "S", "cards": "AH 2S"},
    ("oh-hell", "play"): {"led": "H", "hand": "2H 3S", "card": "3S"},
    ("go-fish", "ask"): {"hand": "7 8", "rank": "9"},
    ("trash", "place"): {"size": 5, "filled": [1, 3], "card": "3"},
    ("president", "play"): {"pile": "9", "cards": "5"},
    ("president", "exchange"): {"role": "Scum", "hand": "4 5 K A"},
    ("palace", "play"): {"pile": "9", "cards": "10"},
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
    complete = ask("three-thirteen", "hand", cards="7H 8H 4S", wild="4")
    assert complete["reason"] in host.get(f"{url}/referee/hand?cards=7H+8H+4S").text
    assert "Two decks" in host.get(f"{url}/referee/hand?cards=7H+7H+7H+4S").text


def test_unreadable_cards_are_quoted_and_kept(host):
    page = host.submit(host.get("/referee/three-thirteen/hand").form("asked"), {"cards": "7H banana"})
    assert "banana" in page.text
    assert page.form("asked").values["cards"] == "7H banana"


def test_a_tables_rule_page_has_its_house_rules(host, stranger):
    url, hook = host.start(hook="y"), GAMES["oh-hell"].options[-1].label
    assert hook in host.get(f"{url}/rules").text
    assert hook not in stranger.get("/rules/oh-hell").text


def test_typed_cards_are_read_back(host):
    assert host.client.get("/cards?suits&text=seven of hearts, joker").json == {"cards": ["7H", "JK"]}
