"""Ann deals, so Ben starts, except where the game says otherwise."""

from playwright.sync_api import expect

from tests.browser.phone import both_editions


def follow(phone, game, *entries, **how):
    phone.start(game, **how)
    phone.enter(*entries)
    phone.save(phone.button("Follow the play"))


def turn(phone, name):
    expect(phone.find(".turn .name")).to_have_text(name)


def choose(phone, target):
    """The first taps of a move, which only bring up more buttons."""
    with phone.page.expect_navigation():
        phone.tap(target)


def says_why(phone, target, why):
    stamp = phone.find("#app").get_attribute("data-stamp")
    expect(target).to_contain_class("dimmed")
    phone.tap(target)
    phone.sees(why, "#tray")
    expect(phone.link("Rule", exact=True)).to_be_visible()
    phone.tap(phone.button("OK"))
    expect(phone.find("#app")).to_have_attribute("data-stamp", stamp)


@both_editions
def test_oh_hell_to_the_end_of_a_round_and_reading_it_back(phone):
    follow(phone, "oh-hell", {"type": "bids", "bids": {"Ann": 1, "Ben": 0}}, names=["Ann", "Ben"], start_cards=2)
    phone.save(phone.button("Spades"))
    phone.save(phone.key("king of hearts"))
    turn(phone, "Ann")
    says_why(phone, phone.key("king of hearts"), "K♥")
    phone.save(phone.key("3 of hearts"))
    phone.sees("Ben took it")
    phone.save(phone.button("Undo"))
    turn(phone, "Ann")
    for card in ("ace of hearts", "2 of clubs", "5 of clubs"):
        phone.save(phone.key(card))
    phone.sees("Round 2", "h1")
    phone.go(phone.link("Scores", exact=True))
    expect(phone.find(".sheet td > b")).to_have_text(["11", "1"])
    phone.go(phone.link("Round 1", exact=True))
    phone.unfold("Read it back")
    expect(phone.find(".story")).to_be_visible()
    phone.sees("A♥", ".story")
    expect(phone.find(".story")).not_to_contain_text("3♥")


@both_editions
def test_three_thirteen_with_a_claim(phone):
    follow(phone, "three-thirteen", names=["Ann", "Ben"])
    draw = phone.find(".menus button").first
    for name in ("Ben", "Ann"):
        turn(phone, name)
        phone.save(draw)
        says_why(phone, phone.button("Goes out"), "first turn")
        phone.save(phone.button("Discards"))
    phone.save(draw)
    choose(phone, phone.link("Goes out"))
    phone.pick("7H 8H 9H")
    phone.save(phone.button("Go out"))
    phone.sees("Last turn!")
    phone.save(draw)
    phone.field("Ann's points").fill("14")
    phone.save(phone.button("Save the hand"))
    phone.sees("Round 2", "h1")
    phone.go(phone.link("Scores", exact=True))
    expect(phone.find(".sheet td > b")).to_have_text(["14", "0"])


@both_editions
def test_go_fish_in_three_taps_an_ask(phone):
    follow(phone, "go-fish")
    for answer, then in (("Hands over 1", "Ben"), ("Go fish!", "Cy")):
        phone.taps = 0
        choose(phone, phone.page.get_by_role("group", name="Ben asks").get_by_role("link", name="Di"))
        choose(phone, phone.key("7"))
        phone.save(phone.button(answer))
        turn(phone, then)
        assert phone.taps == 3
    phone.sees("25 pairs still to come")


def test_trash(phone):
    follow(phone, "trash")
    for card in ("king", "4", "9"):
        phone.save(phone.key(card))
    expect(phone.find("[aria-current] .trash-board .up")).to_have_text(["4", "9"])
    phone.save(phone.key("queen"))
    turn(phone, "Cy")


def test_president_and_stopping(phone):
    follow(phone, "president")
    phone.context.set_offline(True)  # choosing needs no network
    phone.chip("How many?", 2)
    phone.tap(phone.key("9"))
    phone.context.set_offline(False)
    phone.sees("Ann leads two 9s")
    turn(phone, "Di")
    says_why(phone, phone.key("8"), "9")
    phone.save(phone.button("Passes"))
    turn(phone, "Cy")
    phone.save(phone.button("Stop following"))
    phone.order("Cy", "Ann", "Di")
    phone.save(phone.button("Save the order"))
    phone.save(phone.button("Stop here", exact=False))
    phone.go(phone.link("Read round 1 back"))
    phone.sees("Ann leads two 9s", "[open] .story")


def test_palace(phone):
    follow(phone, "palace")
    phone.save(phone.key("king"))
    says_why(phone, phone.key("5"), "5")
    phone.save(phone.key("10"))
    phone.sees("The pile is empty")
    turn(phone, "Cy")


def test_go_fishing(phone):
    follow(phone, "go-fishing")
    phone.save(phone.button("Draws two"))
    choose(phone, phone.link("New column"))
    choose(phone, phone.key("9"))
    phone.save(phone.page.get_by_role("group", name="With no wild").get_by_role("button").first)
    phone.sees("head: 13")
    phone.save(phone.button("Discards"))
    turn(phone, "Ben")
