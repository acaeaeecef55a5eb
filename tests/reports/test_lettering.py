import pytest

from companion.reports.lettering import MissingLetters, can_draw, short_names, width_of, wrapped
from companion.reports.pdf import standings_pdf
from companion.reports.picture import result_png
from tests.reports.printed import DAY, LONG_NAMES, hands
from tests.tables import new_table


@pytest.mark.parametrize("name", ["Łukasz", "Ελένη", "Дарья", "Nguyễn", "♠♥♦♣", "Ири́на", "Արամ", "Jo ♥\ufe0f"])
def test_letters_that_can_be_drawn(name):
    assert can_draw(hands(players=[name, "Ann"]).state)


@pytest.mark.parametrize("name", ["李明", "مريم", "שרה", "प्रिया", "ສົມ", "Jo 🦄", "Ẹ́kọ"])
def test_letters_that_cannot_are_refused_by_name(name):
    state = hands([0, 1], players=[name, "Ann"]).state
    assert not can_draw(state)
    for draw in (lambda: standings_pdf(state, DAY, "a4"), lambda: result_png(state, DAY)):
        with pytest.raises(MissingLetters, match=f"{name}.*print page") as refusal:
            draw()
        assert refusal.value.code == "missing-letters"


def test_notes_and_house_rules_are_checked_too():
    assert not can_draw(hands().enter({"type": "penalty", "player": "Ann", "points": 1, "note": "遅刻"}).state)
    assert not can_draw(new_table("go-fish", options={"words": {"K": "寿司"}}).state)


@pytest.mark.parametrize("name", LONG_NAMES)
def test_wrapping_keeps_every_letter_within_the_room(name):
    lines = wrapped(name, 50, 10)
    assert "".join(lines).replace(" ", "") == name.replace(" ", "")
    assert max(width_of(line, 10) for line in lines) <= 50


def test_names_cut_short_still_differ():
    names = {"a": "Grandma Margaret Smith", "b": "Grandma Margaret Jones", "c": "Bartholomew Cubbins", "d": "Jo"}
    assert list(short_names(names, 60, 10).values()) == ["Gr…Smith", "Gr…Jones", "Bartholo…", "Jo"]
