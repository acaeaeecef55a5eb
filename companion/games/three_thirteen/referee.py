from collections.abc import Sequence

from companion.cards import JOKER, RANK_TEXT, RANKS, Card, read_cards
from companion.games.fields import Json
from companion.games.options import Options
from companion.games.referee import Field, Question, Spread, Verdict
from companion.games.three_thirteen.advice import completions, explain
from companion.games.three_thirteen.hand import best_of, read_wild
from companion.games.three_thirteen.melds import Meld, Values, lay_meld
from companion.games.three_thirteen.options import BIGGEST_HAND, FIRST_HAND, card_values
from companion.games.three_thirteen.solver import Arrangement, arrange
from companion.games.words import listed, ranks, sentence, some
from companion.refusal import Illegal, Unreadable

WILDS = {RANK_TEXT[rank]: f"{ranks(rank).capitalize()} and jokers" for rank in RANKS} | {"none": "Only jokers"}
WILD = Field("wild", "Wild", "text", None, choices=WILDS)


def spread(meld: Meld) -> Spread:
    return Spread(meld.kind.title(), meld.cards, [f"as {card.face}" if card else "" for card in meld.stands_for])


def spreads(best: Arrangement, values: Values) -> list[Spread]:
    shown = [spread(meld) for meld in best.melds]
    if best.leftover:
        costs = [str(values.points(card)) for card in best.leftover]
        shown.append(Spread(f"Left over: {best.points}", best.leftover, costs))
    return [*shown, Spread("Discard", [best.discard])] if best.discard is not None else shown


def one_card_away(best: Arrangement, values: Values, decks: int | None) -> list[str]:
    hand = [*(card for meld in best.melds for card in meld.cards), *best.leftover]
    swaps: dict[tuple[Card, ...], list[str]] = {}
    for given_up, wanted in completions(hand, values, decks=decks):
        swaps.setdefault(wanted, []).append(given_up.face)
    return [
        f"{sentence(listed(['any wild' if card == JOKER else card.face for card in wanted], 'or'))} would have "
        f"completed it, in place of the {listed(given_up, 'or')}."
        for wanted, given_up in swaps.items()
    ]


def wild_note(values: Values) -> str:
    return f"{ranks(values.wild).capitalize()} and jokers are wild." if values.wild else "Only jokers are wild."


def judge_hand(options: Options, cards: list[Card], wild: object, discard: bool) -> Verdict:
    verdict = best_of(cards, wild, discard, options)
    best, values = verdict._best, verdict._values
    thrown = "" if best.discard is None else f"Discard the {best.discard.face}. "
    if verdict.complete:
        headline, why, rule, advice = "Complete!", "Every card is in a meld.", "three-thirteen-5", []
    else:
        headline, why, rule = some(best.points, "point"), " ".join(explain(best, values)), "three-thirteen-7"
        advice = one_card_away(best, values, options["decks"])
    advice.append(wild_note(values))
    return Verdict(headline, thrown + why, rule, None, verdict.as_json(), spreads(best, values), advice)


def judge_melds(options: Options, melds: Sequence[list[Card]], wild: object) -> Verdict:
    hand = [card for meld in melds for card in meld]
    if len(hand) > BIGGEST_HAND:
        raise Unreadable(f"A hand has at most {BIGGEST_HAND} cards. These melds have {len(hand)}.")
    # Too few cards for any meld is a plain "no", whatever is wild.
    values = card_values(options, read_wild(wild, max(len(hand), FIRST_HAND)))
    try:
        laid = [spread(lay_meld(meld, values)) for meld in melds]
    except Illegal as no:
        best = arrange(hand, values)
        other = (
            f"No other layout works either. The best one costs {some(best.points, 'point')}."
            if best.leftover
            else "The same cards do work laid out like this."
        )
        answer = {"another_way": not best.leftover}
        return Verdict("No", f"{no.message} {other}", "three-thirteen-3", False, answer, spreads(best, values))
    return Verdict("Yes", "Each one is a meld.", "three-thirteen-3", True, {}, laid, [wild_note(values)])


def spot_the_discard(facts: Json, asked: Json) -> Json:
    """One card more than this round's hand needs no tap to say so."""
    return asked | {"discard": asked["discard"] or len(read_cards(asked["cards"])) == facts["cards"] + 1}


QUESTIONS = (
    Question(
        "hand",
        "Check a hand",
        (Field("cards", "The hand", "cards"), WILD, Field("discard", "One card is still to discard", "switch", False)),
        judge_hand,
        at_table=spot_the_discard,
    ),
    Question("melds", "Are these melds right?", (Field("melds", "Meld", "piles"), WILD), judge_melds),
)
