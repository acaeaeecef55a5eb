"""The colours of the suits, in the usual deck and the four-colour one."""

from colorsys import rgb_to_hsv

import pytest

# Each suit's colour with the one behind it, as they are painted.
PAINTED = """(nodes) => nodes.map((node) => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  let behind = node;
  while (channels(getComputedStyle(behind).backgroundColor)[3] === 0) behind = behind.parentElement;
  const suit = /suit-(\\w)/.exec(node.className)?.[1];
  return [suit, channels(getComputedStyle(node).color), channels(getComputedStyle(behind).backgroundColor)];
}).filter(([suit]) => suit)"""
HUES = {15: "red", 60: "gold", 170: "green", 250: "blue", 330: "purple", 360: "red"}
DECKS = {
    "usual": {"S": "plain", "H": "red", "C": "plain", "D": "red", "X": "gold"},
    "four": {"S": "plain", "H": "red", "C": "green", "D": "blue", "X": "gold"},
}


def colour_name(channels):
    hue, saturation, _ = rgb_to_hsv(*channels)
    return "plain" if saturation < 0.35 else next(name for limit, name in HUES.items() if hue * 360 <= limit)


def luminance(channels):
    shares = [channel / 255 for channel in channels]
    red, green, blue = (share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def choose(phone, deck):
    phone.page.goto("/preferences")
    phone.field("Four-colour deck").set_checked(deck == "four")
    phone.go(phone.button("Save"))


def colours_of(phone, selector):
    """By suit. They must be the same in light and dark, and meet WCAG AA in both."""
    found = set()
    for scheme in ("light", "dark"):
        phone.page.emulate_media(color_scheme=scheme)
        painted = phone.find(selector).evaluate_all(PAINTED)
        assert [(suit, ink, behind) for suit, ink, behind in painted if contrast(ink, behind) < 4.5] == []
        found |= {(suit, colour_name(ink)) for suit, ink, _ in painted}
    assert len(dict(found)) == len(found), found
    return dict(found)


@pytest.mark.parametrize("deck", DECKS)
def test_cards_pickers_and_trump_have_the_decks_colours(phone, deck):
    four_suits = {suit: DECKS[deck][suit] for suit in "SHCD"}
    choose(phone, deck)
    phone.page.goto("/referee/five-crowns/hand?cards=5S+5H+5C+5D+5X")
    for place in (".grid", ".grid .held", ".strip", "#why"):
        assert colours_of(phone, f"{place} .card") == DECKS[deck]
    phone.page.goto("/referee/oh-hell/play")
    assert colours_of(phone, ".chip > :not(:checked) + span > span") == four_suits
    phone.start("oh-hell")
    assert colours_of(phone, ".trump button > span") == four_suits


@pytest.mark.parametrize(("deck", "colour"), [("usual", "plain"), ("four", "blue")])
def test_trump_on_the_big_screens_felt(phone, deck, colour):
    choose(phone, deck)
    table = phone.start("oh-hell")
    phone.save(phone.button("diamonds", exact=False))
    phone.page.goto(f"{table}/screen")
    assert colours_of(phone, ".fact .suit-D") == {"D": colour}
