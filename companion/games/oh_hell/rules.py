from companion.games.options import Options
from companion.games.rulebook import Rule, numbered

SCORING = {
    "standard": "Make your bid exactly and score it plus 10. Fall short and lose the whole bid. Go over and score one "
    "for each trick. So bidding 2 scores 12 with two tricks, −2 with one, and 3 with three.",
    "trick-plus-ten": "Each trick scores a point. Making your bid exactly scores 10 more.",
    "exact-only": "Make your bid exactly and score it plus 10. Anything else scores nothing.",
}


def rules(options: Options) -> list[Rule]:
    start = options["start_cards"]
    back = f", then climb back to {start}" if options["length"] == "full" else ", and that is the game"
    bidding = (
        "Say your bids in turn, the dealer last. The dealer may not bring the total to the number of cards."
        if options["hook"]
        else "Count to three and show your bids together, on your fingers. Any total is fine."
    )
    return numbered(
        "oh-hell",
        ("The rounds", f"Start with {start} cards each. Deal one fewer each round, down to 1{back}."),
        ("Trump", "After the deal, turn over one more card. Its suit beats the others this round."),
        ("Bidding", f"Your bid is how many tricks you will take, from none to all of them. {bidding}"),
        (
            "Following suit",
            "The player on the dealer's left leads first. If you hold the suit that was led, you must play it. "
            "If you don't, any card will do, even a trump.",
        ),
        (
            "Taking a trick",
            "The best trump wins. If there is none, the best card in the suit led wins. Aces are high. "
            "Whoever wins leads to the next trick.",
        ),
        ("The forehead round", "With one card each, don't look! Hold it to your forehead and bid on what you can see."),
        ("Scoring", f"{SCORING[options['scoring']]} The highest total wins."),
        ("Counting tricks", "There are as many tricks as cards in a hand, and someone took each one."),
        (
            "Revokes",
            "Failing to follow suit when you could is a revoke.",
            "Spot it before the next lead and the card goes back. Later, the table decides and can correct the score.",
        ),
    )
