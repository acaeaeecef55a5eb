from collections.abc import Mapping, Sequence

from companion.cards import ACE, STANDARD, SUIT_SIGNS, Card, Deck
from companion.games.oh_hell.options import (
    DIRECTION,
    FOREHEAD,
    FREE_ONE_CARD,
    HOOK,
    LENGTH,
    START_CARDS,
    TRUMPS,
    cards_dealt,
    cards_in,
    fixed_trump,
    last_round,
    on_the_forehead,
)
from companion.games.oh_hell.play import OhHellPlay
from companion.games.oh_hell.referee import QUESTIONS
from companion.games.oh_hell.rules import MOST_PLAYERS, Rules, largest_hand, rule_page
from companion.games.oh_hell.scoring import SCORING, SCORING_OPTIONS, points, widest_gap
from companion.games.oh_hell.steps import BIDS, TRICKS, TRUMP
from companion.refusal import Illegal
from companion.rules import Feat, Game, Json, Options, Round, Score, common_rules
from companion.rules.referee import NO_SUIT
from companion.words import Text, _, ngettext, sentences

COMMON_RULES = common_rules(
    _("Bid in turn, and the bids must not add up. Every trick scores 1, so nobody loses points. No forehead round."),
    HOOK.at(True),
    SCORING.at("trick-plus-ten"),
    FOREHEAD.at(False),
)


def exact_bids(player: str, rounds: Sequence[Round]) -> int:
    return sum(BIDS.of(round)[player] == TRICKS.of(round)[player] for round in rounds)


def way_to_fit(players: int, options: Options, round_number: int) -> Text:
    """A hand that has been played can no longer change its size."""
    most = largest_hand(players)
    if round_number == 1 or (options[DIRECTION] == "up" and round_number <= most):
        return _("Under house rules, make the largest hand {most} cards or fewer.", most=most)
    if options[DIRECTION] == "up" and options[LENGTH] == "full":
        return _("To make room, wait until the hands are back down to {most} cards.", most=most)
    if options[DIRECTION] == "up" or round_number > options[START_CARDS]:
        return _("There is room in a new game with hands of {most} cards or fewer.", most=most)
    if options[LENGTH] == "short":
        return _("To make room, wait for the round of {most} cards.", most=most)
    if cards_dealt(options, round_number) <= most:
        return _("To make room, choose the short game under house rules.")
    return _("To make room, choose the short game under house rules and wait for the round of {most} cards.", most=most)


class OhHell(Game):
    slug = "oh-hell"
    name = _("Oh Hell")
    blurb = _("Take exactly the tricks you bid.")
    emblem = (Card(7, "H"), Card(ACE, "S"))
    most = MOST_PLAYERS
    also_called = (_("Oh Pshaw"), _("Blackout"), _("Up and Down the River"))
    options = (START_CARDS, DIRECTION, LENGTH, TRUMPS, FOREHEAD, HOOK, FREE_ONE_CARD, *SCORING_OPTIONS)
    scored_by = (START_CARDS, LENGTH, *SCORING_OPTIONS)
    presets = (COMMON_RULES,)
    steps = (BIDS, TRICKS)
    asides = (TRUMP,)
    feats = (Feat(_("Most exact bids"), exact_bids, rate=("bid-accuracy", _("bid accuracy"))),)
    rules = staticmethod(rule_page)
    questions = QUESTIONS
    play = OhHellPlay

    def score(self, round: Round) -> Mapping[str, Score]:
        bids, options = BIDS.of(round), round.options
        return {
            player: Score(points(bids[player], took, options), _("bid {bid}, took {took}", bid=bids[player], took=took))
            for player, took in TRICKS.of(round).items()
        }

    def deck(self, players: int, options: Options) -> Deck:
        return STANDARD

    def last_round(self, options: Options) -> int:
        return last_round(options)

    def check_table(self, players: int, options: Options, round_number: int) -> None:
        cards = max((cards_dealt(options, n) for n in range(round_number, self.last_round(options) + 1)), default=0)
        if cards > largest_hand(players):
            too_few = _(
                "{players} players with {cards} cards each need {needed} cards, and a deck has {deck}.",
                players=players,
                cards=cards,
                needed=players * cards,
                deck=STANDARD.size,
            )
            raise Illegal(sentences(too_few, way_to_fit(players, options, round_number)), Rules.TRUMP)

    def dealing(self, round: Round) -> Text:
        if on_the_forehead(round):
            return _("Don't look! Hold your one card on your forehead.")
        if fixed_trump(round):
            return _("Deal {cards} each.", cards=cards_in(round))
        return _("Deal {cards} each, then turn one up for trump.", cards=cards_in(round))

    def caption(self, round: Round) -> Text:
        cards = ngettext("{count} card", "{count} cards", cards_in(round))
        if round.options[TRUMPS] != "rotating":
            return cards
        sign = SUIT_SIGNS.get(fixed_trump(round) or NO_SUIT)
        return _("{cards} {trump}", cards=cards, trump=sign) if sign else cards

    def facts(self, round: Round) -> Json:
        trump = TRUMP.in_force(round)
        return {
            "cards": cards_in(round),
            "forehead": on_the_forehead(round),
            "trump": None if trump == NO_SUIT else trump,
            "no_trump": trump == NO_SUIT,
        }

    def swing(self, round: Round) -> int:
        return widest_gap(cards_in(round), len(round.seats), round.options)

    def way_to_gain(self, round: Round, gap: int, rival: str) -> Text:
        cards = cards_in(round)
        enough = [bid for bid in range(cards + 1) if points(bid, bid, round.options) >= gap]
        if not enough and round.options[SCORING] == "standard":
            return _("That takes a big exact bid, and {rival} falling short.", rival=rival)
        if cards not in enough:
            return ""  # a table's own numbers may leave no plain way
        if 0 in enough:
            return _("Any exact bid does it if {rival} scores nothing.", rival=rival)
        return _("An exact bid of {bid} or more does it if {rival} scores nothing.", bid=enough[0], rival=rival)
