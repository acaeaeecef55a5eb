import pytest
from playwright.sync_api import expect

from companion.games.registry import GAMES

# Each step is a field's label and what is tapped for it.
QUESTIONS = {
    "oh-hell": {
        "trick": ([("Trump", "clubs"), ("The cards, in the order played", "AH 2C KH")], "2♣ takes it"),
        "play": ([("The suit led", "hearts"), ("The card I want to play", "2C"), ("My whole hand", "2C 9H")], "No"),
    },
    "three-thirteen": {
        "hand": ([("The hand", "QH KH AH")], "21 points"),
        "melds": ([("Meld 1", "5H 6H JK")], "Yes"),
    },
    "go-fish": {"ask": ([("My hand", "4 K"), ("I want to ask for", "9")], "No")},
    "trash": {"place": ([("Cards on my board", "6"), ("The card", "4")], "Position 4")},
    "president": {
        "play": ([("The last play, if any", "9 9"), ("My cards", "J J")], "Yes"),
        "exchange": ([("I am", "Scum"), ("My hand", "3 A K 5")], "Your ace and king"),
    },
    "palace": {
        "play": ([("The top of the pile, last card last", "K"), ("My cards", "9")], "No"),
        "table": ([("Cards in my hand", "2")], "No"),
        "blind": ([("The top of the pile, last card last", "K"), ("I turned over", "2")], "Yes"),
    },
    "go-fishing": {
        "out": ([("Male Fish", "2"), ("Female Fish", "2"), ("Baby Fish", "1"), ("My hand", "9 9 9 9 K")], "Yes"),
        "column": ([("The column", "JK JK A A A")], "A Baby Fish"),
        "ask": ([("My hand", "7 A"), ("I want to ask for", "7")], "Yes"),
    },
}


def answer(phone, label, taps):
    cards = phone.find(".card-field").filter(has=phone.field(label))
    if cards.count():
        phone.tap(cards.locator(".invite"))
        phone.pick(taps)
    elif phone.page.get_by_role("radiogroup", name=label).count():
        phone.tap(phone.field(label).get_by_role("radio", name=taps, exact=True))
    else:
        phone.field(label).fill(taps)


@pytest.mark.parametrize("game", GAMES)
def test_every_question_is_answered_by_tapping(phone, game):
    phone.start(game)
    phone.go(phone.find(".tabs a").nth(2))
    for question in GAMES[game].questions:
        steps, headline = QUESTIONS[game][question.slug]
        phone.go(phone.link(question.title))
        for step in steps:
            answer(phone, *step)
        expect(phone.find(".verdict b")).to_have_text(headline)
    phone.go(phone.link("Read the rule"))
    expect(phone.find(".rules li:target")).to_be_in_viewport()


def test_a_hand_of_n_cards_is_checked_in_n_plus_one_taps(phone):
    phone.start("three-thirteen")
    phone.taps = 0
    phone.go(phone.link("Check hand"))
    phone.pick("7H 9H")
    phone.sees("16 points", ".verdict")
    phone.pick("3S")
    phone.sees("Complete!", ".verdict")
    expect(phone.find(".verdict")).to_be_in_viewport()
    phone.sees("8♥", "#why")
    assert phone.taps == 4


def test_the_hand_check_alone_reads_typed_text_back_and_survives_a_reload(phone):
    phone.page.goto("/")
    phone.go(phone.link("Check a hand"))
    phone.field("The hand").fill("seven of hearts, 8h joker king of spades")
    phone.sees("10 points", ".verdict")
    phone.tap(phone.button("Take back the king of spades"))
    phone.sees("Complete!", ".verdict")
    phone.pick("2C")
    phone.sees("2 points", ".verdict")
    phone.page.reload()
    expect(phone.find(".strip .card")).to_have_count(4)
    phone.sees("2 points", ".verdict")
    phone.field("The hand").fill("7h banana")
    phone.sees("banana", ".verdict")


def test_the_hand_check_in_a_game_knows_the_decks(phone):
    phone.start("three-thirteen")
    phone.go(phone.link("Check hand"))
    phone.field("The hand").fill("7h 7h 7h")
    phone.sees("7♥", ".verdict")
    expect(phone.find(".verdict b")).to_have_count(0)


def test_an_old_verdict_does_not_stand_while_offline(phone):
    phone.page.goto("/referee/three-thirteen/hand?cards=7H+8H+9H")
    phone.sees("Complete!", ".verdict")
    phone.context.set_offline(True)
    phone.pick("KS")
    phone.sees("No connection", ".verdict")
    phone.context.set_offline(False)
    phone.sees("10 points", ".verdict")


def test_a_round_scored_from_tapped_and_typed_cards(phone):
    phone.start("three-thirteen")
    phone.tap(phone.field("Ann went out"))
    phone.tap(phone.field("Ben's cards"))
    phone.pick("KS 3H 4D")
    expect(phone.field("Ben's points")).to_have_attribute("placeholder", "39")
    phone.tap(phone.field("Cy's cards"))
    phone.find(".hand-cards[open] input").fill("ace of clubs 2c 9d")
    expect(phone.field("Cy's points")).to_have_attribute("placeholder", "12")
    phone.field("Di's points").fill("5")
    phone.save(phone.button("Save the round"))
    phone.has_totals(0, 39, 12, 5)
