"""Playing by keys alone, and what a screen reader says. After each key the focus must be there to be seen."""

import pytest
from playwright.sync_api import expect

from companion.cards import QUEEN, STARS, Card, card_name
from companion.games.registry import GAMES
from companion.words import speaking
from tests.browser.keyboard import Keyboard
from tests.browser.phone import NAMES, both_editions

FETCHED = "performance.getEntriesByType('resource').map((file) => file.name)"


@pytest.fixture
def keys(phone):
    phone.page.set_viewport_size({"width": 360, "height": 560})  # so that the bars lie over some of each form
    return Keyboard(phone)


def start(phone, keys, game, names, **house):
    """From the home page. The first player deals."""
    phone.page.goto("/")
    keys.open(phone.find(f".tile[href='/new/{game}']"), most=16)
    keys.reach(phone.field("Player 1"), most=16)
    keys.type("\n".join(names))
    keys.reach(phone.find("[name=first]"))
    keys.type("A")
    for option, value in house.items():
        if phone.find(f"[name=house-{option}]").is_hidden():
            keys.reach(phone.find("[data-brief] > summary"))
            keys.press("Space")
        keys.reach(phone.find(f"[name=house-{option}]"), most=20)
        keys.type(value)
    keys.open(phone.button("Start the game"), most=30)
    keys.begin()


def finishes(phone, keys, headline):
    expect(phone.find(".winner h2")).to_be_focused()
    prints(phone, keys, headline)


def prints(phone, keys, headline):
    keys.open(phone.link("Print or share"))
    keys.open(phone.link("Print page"))
    phone.sees(headline, ".print-head")
    keys.reach(phone.button("Print"))


def picks(phone, keys, *names):
    for name in names:
        keys.reach(phone.find(".order-pick").filter(has_text=name))
        keys.press("Space")


def test_oh_hell_with_an_undo_and_a_correction(phone, keys):
    start(phone, keys, "oh-hell", NAMES[:3], start_cards="2")
    keys.save("2\n0\n1\n")
    keys.hears("Saved. Bids: Ann 2, Ben 0, Cy 1", "Bids are 1 over")
    keys.type("2\n0")
    keys.hears("So Cy took 0")
    keys.save()
    keys.hears(
        "Saved. Tricks: Ann 2, Ben 0, Cy 0",
        "Round 2 of 3",
        "1 on the forehead. Trump?",
        "Ben deals · Cy starts.",
        "Don't look! Hold your one card on your forehead.",
    )
    keys.back_to(phone.button("Undo"))
    keys.save()
    phone.sees("Saved. Undone: Tricks: Ann 2, Ben 0, Cy 0", "#voice")
    expect(phone.button("Undo")).to_be_focused()
    keys.back_to(phone.button("Redo"))
    keys.save()
    keys.save("1\n0\n0\n")
    keys.save("1\n0\n")

    keys.open(phone.link("Scores", exact=True))
    keys.open(phone.link("Round 1", exact=True))
    keys.begin()
    keys.reach(phone.radio("Ann's tricks", 2))
    keys.press("ArrowLeft")
    keys.hears("1 still to count", "Not saved yet.")
    keys.press("Tab", "Tab", "1")
    keys.hears("Adds up to 2")
    with phone.another_page():
        keys.type("\n")
    phone.sees("Saved. Round 1 corrected", "#voice")
    keys.open(phone.link("Table", exact=True), most=16)
    keys.begin()
    keys.save("0\n1\n0\n")
    keys.save("0\n1\n")
    finishes(phone, keys, "wins")


@pytest.mark.parametrize("game", ["three-thirteen", "five-crowns"])
def test_a_rummy_game_by_points_and_by_cards(phone, keys, game):
    start(phone, keys, game, NAMES[:2])
    keys.reach(phone.field("Ann went out"))
    keys.press("ArrowDown")
    expect(phone.field("Ben went out")).to_be_focused()
    keys.back_to(phone.field("Ann's cards"))
    keys.press("Enter")
    expect(phone.find(".hand-cards[open] input")).to_be_focused()
    keys.type("ks 9h 4d")
    phone.sees("points. That is the best way to lay them out.", "#voice")
    keys.press("Escape")
    expect(phone.field("Ann's cards")).to_be_focused()
    keys.reach(phone.button("Save the round"))
    keys.save()
    expect(phone.field("Ann went out")).to_be_focused()
    for _ in range(10):
        keys.save("0\n12\n")
    finishes(phone, keys, "Ann wins")


def test_go_fish_by_counting_up_and_at_the_end(phone, keys):
    start(phone, keys, "go-fish", NAMES[:2])
    keys.reach(phone.button("+1 pair for Ben"))
    keys.save(" ")
    keys.hears("Saved. Ben now has 1 pair", "25 pairs still to come.")
    keys.press("Shift+Tab")
    keys.save(" ")
    expect(phone.button("+1 pair for Ben")).to_be_focused()
    keys.back_to(phone.find(".ending > summary"))
    keys.press("Enter", "Tab")
    keys.press("2", "0", "Tab", "7", "Enter")
    phone.sees("26", "[aria-live] #tray")
    keys.press("Escape")
    expect(phone.find("#tray")).to_be_empty()
    keys.press("Backspace")
    keys.save("6\n")
    finishes(phone, keys, "Ann wins")


def test_go_fishing(phone, keys):
    start(phone, keys, "go-fishing", NAMES[:2])
    for kind in ("Male", "Male", "Female", "Female", "Baby"):
        keys.reach(phone.button(f"+1 {kind} Fish for Ben", exact=False))
        keys.save()
    keys.back_to(phone.find(".ending > summary"))
    keys.press("Enter", "Tab", "ArrowRight")
    keys.save()
    finishes(phone, keys, "Ben wins")


@pytest.mark.parametrize(
    ("game", "house", "rounds"), [("trash", {"start_cards": "2"}, 2), ("palace", {}, 1), ("president", {}, 1)]
)
def test_a_game_of_names_in_order(phone, keys, game, house, rounds):
    start(phone, keys, game, NAMES[: max(2, GAMES[game].fewest)], **house)
    order = phone.find(".order .name").all_inner_texts()[:-1]
    for _ in range(rounds):
        picks(phone, keys, *order)
        keys.reach(phone.find(".action > .primary"))
        keys.save()
    if game == "president":
        phone.sees(f"{order[0]} President, 18 cards.", "#voice")
        keys.reach(phone.button("Stop here", exact=False))
        keys.save()
    finishes(phone, keys, f"{order[0]} wins")


def test_the_pad_whose_keys_say_whose_score_they_set(phone, keys):
    start(phone, keys, "pad", NAMES[:2])
    keys.save("25\n-5\n")
    expect(phone.field("Ann's score")).to_be_focused()
    expect(phone.button("7")).to_have_accessible_description("Ann's score")
    keys.type("10+5\n")
    expect(phone.button("7")).to_have_accessible_description("Ben's score")
    keys.press("Tab", "ArrowDown", "ArrowRight", "Space", "Tab")
    keys.save()
    phone.has_totals(40, 0)
    keys.open(phone.link("More"))
    keys.reach(phone.button("End the game now"), most=16)
    with phone.another_page():
        keys.type("\n")
    phone.sees("Ann wins!", "#voice")
    prints(phone, keys, "Ann wins")


def test_hearts_with_two_digits_in_a_number(phone, keys):
    start(phone, keys, "hearts", NAMES)
    keys.reach(phone.radio("Who took the queen of spades?", "Ann"))
    keys.save(" \n12\n1\n0\n")
    phone.has_totals(25, 1, 0, 0)
    for _ in range(3):
        keys.reach(phone.button("Cy shot the moon"))
        keys.save()
    finishes(phone, keys, "Cy wins")


def test_spades(phone, keys):
    start(phone, keys, "spades", NAMES, target="200")
    phone.sees("Play to 200.")
    keys.save("10\n1\n0\n1\n")
    keys.save("1\n10\n2\n")
    finishes(phone, keys, "Ben & Di win")


def test_gin_rummy(phone, keys):
    start(phone, keys, "gin-rummy", NAMES[:2])
    keys.reach(phone.field("Ann knocked"))
    keys.type(" 0\n80")
    keys.hears("Gin! Ann scores 105: 25 for gin, plus 80 deadwood.")
    keys.save()
    finishes(phone, keys, "Ann wins")


@both_editions
def test_a_hand_is_checked_by_the_picker(phone, keys):
    phone.page.goto("/referee/three-thirteen/hand")
    keys.begin()
    keys.reach(phone.button("ace of spades"))
    keys.press("ArrowDown", "ArrowDown", "ArrowRight", "Enter")
    expect(phone.field("The hand")).to_have_value("2H")
    keys.type("7h 8h jk ks ")
    expect(phone.find(".strip")).to_match_aria_snapshot("""
        - button "Take back the 2 of hearts"
        - button "Take back the 7 of hearts"
        - button "Take back the 8 of hearts"
        - button "Take back the joker"
        - button "Take back the king of spades"
    """)
    keys.press("Shift+Tab", "Enter")
    expect(phone.button("Take back the 7 of hearts")).to_be_focused()
    keys.hears(
        "10 points. king of spades is left with no set or run to join. A hand of 4 must be all one meld to go out.",
        "Run. 7 of hearts, 8 of hearts, joker (as 9 of hearts). Left over: 10. king of spades (10).",
    )
    expect(phone.find("#why")).to_match_aria_snapshot("""
        - paragraph: Run
        - img "7 of hearts"
        - img "8 of hearts"
        - img "joker"
        - text: as
        - img "9 of hearts"
        - paragraph: "Left over: 10"
        - img "king of spades"
    """)


def test_a_typed_hand_has_its_verdict_said_once_and_again_on_enter(phone, keys):
    phone.page.goto("/referee/three-thirteen/hand")
    keys.begin()
    keys.reach(phone.field("The hand"))
    keys.type("nine of clubs 9d 9s")
    verdict = ["Complete! Every card is in a meld.", "Set. 9 of clubs, 9 of diamonds, 9 of spades."]
    keys.hears(*verdict)
    assert keys.heard().count(verdict[0]) == 1
    keys.press("Enter")
    phone.page.wait_for_function("() => heard.length")
    assert keys.heard() == verdict
    expect(phone.field("The hand")).to_be_focused()


def test_the_play_is_followed_by_typing_cards(phone, keys):
    phone.start("oh-hell", NAMES[:2], start_cards=2)
    phone.enter({"type": "bids", "bids": {"Ann": 1, "Ben": 0}}, {"type": "follow", "on": True})
    keys.begin()
    keys.reach(phone.button("Spades"))
    keys.save()
    keys.save("kh\n")
    phone.sees("Saved. Ben leads the king of hearts", "#voice")
    keys.press("Enter")
    expect(phone.find("#tray").get_by_role("img", name="king of hearts")).to_be_visible()
    keys.save("10h\n")
    phone.sees("Ben took it")


def test_another_phones_entries_are_said_once_and_leave_the_focus_alone(phone, keys, new_phone):
    host = new_phone()
    host.start("oh-hell", NAMES[:3])
    phone.join(host.code(), "Ben")
    keys.begin()
    keys.type("3")
    host.save(host.button("Ann bids 1"))
    phone.sees("Saved", "#voice")
    expect(phone.button("Ben bids 3")).to_be_focused()
    assert len(keys.heard()) == 1

    new_phone().join(host.code(), "Cy")  # which redraws the page, with no news
    for _ in range(2):
        phone.page.wait_for_event("response", lambda reply: reply.url.endswith("/poll"))
    assert keys.heard() == []

    phone.context.set_offline(True)
    keys.press("Enter")
    phone.sees("Waiting to save: Ben bids 3", "[aria-live] #waiting")
    host.enter({"type": "bids", "bids": {"Ann": 1, "Ben": 0, "Cy": 0}})
    phone.context.set_offline(False)
    expect(phone.find(".conflict")).to_be_focused()
    keys.reach(phone.link("Keep the table's"))


@pytest.mark.parametrize(
    ("game", "typed", "saved"),
    [("oh-hell", "2\n0\n1\n", "Bids: Ann 2, Ben 0, Cy 1"), ("three-thirteen", "0\n12\n34\n", "Ben 12, Cy 34")],
    ids=["chips", "fields"],
)
def test_keys_that_come_before_their_script_go_to_the_right_players(phone, keys, game, typed, saved):
    held = []
    phone.page.route("**/js/keyboard.js", lambda route: held.append(route))
    phone.start(game, NAMES[:3])
    with phone.page.expect_request("**/js/keyboard.js"):
        keys.type(typed)
    expect(phone.find(":focus")).to_have_count(0)
    held[0].continue_()
    expect(phone.find("input:focus")).to_be_attached()
    keys.save()
    phone.sees(saved, ".saved")


def test_numbers_typed_during_a_slow_save_are_for_the_next_step(phone, keys):
    held = []
    phone.start("oh-hell", NAMES[:3])
    keys.begin()
    phone.page.route("**/entries", lambda route: held.append(route), times=1)
    with phone.page.expect_request("**/entries"):
        keys.type("2\n0\n1\n")
    keys.type("4\n3")
    expect(phone.radio("Cy's bid", 1)).to_be_checked()
    held[0].continue_()
    expect(phone.radio("Ann's tricks", 4)).to_be_checked()
    expect(phone.radio("Ben's tricks", 3)).to_be_checked()
    phone.sees("Bids: Ann 2, Ben 0, Cy 1", ".saved")


def test_a_card_can_be_typed_as_soon_as_the_referee_is_open(phone, keys):
    phone.page.goto("/referee/three-thirteen/hand")
    keys.type("7")
    expect(phone.find(".grid :focus")).to_be_attached()
    keys.type("h th ")
    expect(phone.find("[name=cards]")).to_have_value("7H 10H")


def test_a_browser_that_has_had_a_keyboard_is_ready_for_it_with_no_signal(phone, keys):
    phone.page.goto("/")
    keys.press("Tab")
    phone.start("oh-hell", NAMES[:2])
    phone.page.wait_for_function(f"() => ({FETCHED}).some((name) => name.endsWith('keyboard/groups.js'))")
    phone.context.set_offline(True)
    keys.type("2\n0\n")
    phone.sees("Waiting to save", "#waiting")


def test_cards_are_named_in_the_pages_language(new_phone):
    phone = new_phone(locale="fr")
    phone.page.goto("/referee/five-crowns/hand?cards=7X+8X+9X+QH")
    with speaking("fr"):
        star, queen = str(card_name(Card(7, STARS))), str(card_name(Card(QUEEN, "H")))
    assert "dame" in queen
    expect(phone.find("#why").get_by_role("img", name=star, exact=True)).to_be_visible()
    expect(phone.find("#answer").get_by_role("img", name=queen, exact=True)).to_be_visible()
    expect(phone.button(star)).to_be_visible()


def test_the_sheet_reads_as_a_table(phone):
    phone.start("three-thirteen", NAMES[:2])
    phone.enter({"type": "hands", "out": "Ann", "hands": {"Ben": 9}})
    expect(phone.find(".rows")).to_match_aria_snapshot("""
        - text: Ann
        - img "0 points so far, ahead"
        - radio "Ann went out"
        - textbox "Ann's points"
    """)
    phone.go(phone.link("Scores", exact=True))
    expect(phone.find(".sheet")).to_match_aria_snapshot("""
        - table "Every round":
          - rowgroup:
            - row:
              - columnheader "Round"
              - columnheader "Ann"
              - columnheader "Ben"
          - rowgroup:
            - row:
              - rowheader "Round 1 3s wild"
              - cell "+0 0 went out"
              - cell "+9 9"
    """)


def test_taps_and_the_keyboard_on_the_screen_leave_the_focus_alone(phone, keys):
    def scores_by_touch():
        phone.tap(phone.field("Ann went out"))
        phone.type(12)
        expect(phone.field("Ann went out")).not_to_be_checked()
        expect(phone.find(":focus")).to_have_count(0)

    phone.start("three-thirteen", NAMES[:2])
    scores_by_touch()
    assert [name for name in phone.page.evaluate(FETCHED) if "keyboard" in name] == []
    keys.begin()
    scores_by_touch()
