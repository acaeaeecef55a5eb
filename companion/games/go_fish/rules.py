from typing import NamedTuple

from companion.cards import STANDARD
from companion.rules import DEALS, STOCK, Options, Rule, Rulebook, Switch, Unit, common_rules
from companion.rules.options import RankWords, tell_words
from companion.words import Text, _, ngettext, sentences, signed

LUCKY_DRAW = Switch("lucky_draw", _("Drawing what you asked for keeps your turn"))
BOOKS = Switch("books", _("Collect books of four, not pairs"))
SEVEN_CARDS = Switch("seven_cards", _("Two or three players get seven cards, not five"))
ENDS_EARLY = Switch("ends_early", _("The deal ends when any hand or the stock is empty"))
WORDS = RankWords("words", _("Words for a picture deck"))
COMMON = common_rules(
    _("Books of four. Draw what you asked for, and you go again. Two or three players get seven cards."),
    *(BOOKS.at(True), LUCKY_DRAW.at(True), SEVEN_CARDS.at(True)),
)


class Rules(Rulebook):
    DEALING = "go-fish-1", _("The deal")
    ASKING = "go-fish-2", _("Asking")
    HANDING_OVER = "go-fish-3", _("They have it")
    FISHING = "go-fish-4", _("Go fish!")
    EMPTY_HAND = "go-fish-5", _("An empty hand")
    WINNING = "go-fish-6", _("Winning")
    LAYING = "go-fish-7", _("Odds and ends")


class Sets(NamedTuple):
    """What the players collect: pairs, or books of four."""

    size: int
    one: Text
    unit: Unit

    @property
    def in_deck(self) -> int:
        return STANDARD.size // self.size


PAIR = Unit(_("pairs"), lambda n: ngettext("{number} pair", "{number} pairs", n, number=signed(n)))
BOOK = Unit(_("books"), lambda n: ngettext("{number} book", "{number} books", n, number=signed(n)))
OF_TWO, OF_FOUR = Sets(2, _("a pair"), PAIR), Sets(4, _("a book"), BOOK)


def collected(options: Options) -> Sets:
    return OF_FOUR if options[BOOKS] else OF_TWO


def hand_size(players: int, options: Options) -> int:
    return 7 if options[SEVEN_CARDS] and players <= 3 else 5


def rule_page(options: Options) -> list[Rule]:
    sets, words, deals = collected(options), tell_words(options[WORDS]), options[DEALS]
    if options[BOOKS]:
        aim = _("You are collecting books: four cards of one rank.")
        given = _("They give you every one they have. Put any finished book down face up, then ask anyone again.")
    else:
        aim = _("You are collecting pairs: two cards of one rank.")
        given = _("They give you one. Put any finished pair down face up, then ask anyone again.")
    if options[LUCKY_DRAW]:
        lucky = _("If it is the very card you asked for, show it and go again. If not, your turn is over.")
    else:
        lucky = _("Your turn is over, even if it is the very card you asked for.")
    if options[SEVEN_CARDS]:
        hands = _("Two or three players get seven cards each. With more players, everyone gets five.")
    else:
        hands = _("Everyone gets five cards.")
    if options[ENDS_EARLY]:
        empty_hand = _("The deal ends as soon as anyone has no cards, or the stock has none.")
        winning = _("When the deal ends, whoever has the most {sets} on the table wins.", sets=sets.unit.name)
        running_out = _("That goes for the cards that end the deal, too.")
    else:
        empty_hand = _("If you have no cards on your own turn, take three and keep going.")
        winning = _("When all {sets} are on the table, whoever has the most wins.", sets=sets.unit.amount(sets.in_deck))
        running_out = _(
            "If that empties your hand after “Go fish!”, wait for your next turn to take three. When the stock runs "
            "low, take what there is. When it is gone, play on without it and skip anyone who has no cards."
        )
    meanings = words and _("Here, {meanings}.", meanings=words)
    fishing = _("If they don't have it, take one card from the stock.")
    adding = ngettext("Play {count} deal in all.", "Play {count} deals and add them up.", deals) if deals > 1 else ""
    texts = {
        Rules.DEALING: sentences(_("Use one deck, and take out the jokers."), hands, STOCK, aim),
        Rules.ASKING: _("On your turn, pick a player and ask for a rank that is in your own hand: “Any 7s?”"),
        Rules.HANDING_OVER: given,
        Rules.FISHING: sentences(fishing, lucky),
        Rules.EMPTY_HAND: empty_hand,
        Rules.WINNING: sentences(winning, adding),
    }
    rulings = {
        Rules.ASKING: sentences(_("With picture cards, ask by the word instead."), meanings),
        Rules.LAYING: sentences(
            _("Put down {a_set} as soon as you are dealt it or draw it.", a_set=sets.one), running_out
        ),
    }
    return Rules.page(texts, rulings)
