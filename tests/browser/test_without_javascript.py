import pytest
from playwright.sync_api import expect


@pytest.fixture
def phone(new_phone):
    return new_phone(java_script_enabled=False)


def test_a_round_with_a_miscount(phone):
    phone.start("oh-hell")
    phone.chips("bid", 3, 1, 0, 0)
    phone.go(phone.button("Save the bids"))
    phone.chips("tricks", 2, 1, 0, 2)
    phone.go(phone.button("Save the tricks"))
    phone.sees("7", "[role=alert]")
    expect(phone.radio("Ann's tricks", 2)).to_be_checked()
    phone.chip("Di's tricks", 4)
    phone.go(phone.button("Save the tricks"))
    phone.page.reload()
    phone.has_totals(-3, 11, 10, 4)
    phone.has_version(2)


def test_a_finishing_order(phone):
    phone.start("palace")
    for place, name in enumerate(["Di", "Ann", "Cy", "Ben"], 1):
        phone.field(f"{name}'s place").select_option(str(place))
    phone.go(phone.button("Save the order"))
    expect(phone.find(".places .name")).to_have_text(["Di", "Ann", "Cy", "Ben"])


def test_the_hand_check(phone):
    phone.page.goto("/")
    phone.go(phone.link("Check a hand"))
    phone.field("The hand").fill("7h 8h joker ks")
    phone.go(phone.button("Ask"))
    phone.sees("10 points", ".verdict")
