from collections import Counter

from tests.following.harness import RANKS, Evening, clockwise, move, sizes


def lay(player, rank, count):
    return move("play", player, cards=" ".join([rank] * count))


def deal(night, seats, ranking, order):
    hands = {player: [] for player in seats}
    for at, card in enumerate(night.shuffled(RANKS * 4 + ["JK"] * 2)):
        hands[seats[(seats.index(ranking[-1]) + at) % len(seats)]].append(card)
    for high, low, count in [(0, -1, 2), (1, -2, 1)][: 1 if len(seats) == 3 else 2]:
        giver, taker = hands[ranking[low]], hands[ranking[high]]
        giver.sort(key=order.index)
        taker += [giver.pop() for _ in range(count)]
        night.rng.shuffle(taker)
        giver += [taker.pop() for _ in range(count)]
    return hands


def legal_plays(hand, pile, order, may_match):
    held = Counter(hand)
    plays = [("JK", 1)] if held.pop("JK", 0) else []
    for rank, count in held.items():
        if not pile:
            plays += [(rank, some) for some in range(1, count + 1)]
        elif count >= len(pile) and (order.index(rank) > order.index(pile[0]) or (may_match and rank == pile[0])):
            plays.append((rank, len(pile)))
    return plays


def try_illegal(night, turn, hand, pile, gone, order, options):
    night.refuse("two jokers", 9, lay(turn, "JK", 2))
    night.refuse("mixed ranks", 6, move("play", turn, cards="K A"))
    if pile:
        night.refuse("wrong number", 6, lay(turn, order[-2], len(pile) % 4 + 1))
        if pile[0] != order[0]:
            night.refuse("too low", 6, lay(turn, order[0], len(pile)))
        if not options["equal_rank"]:
            night.refuse("only equal", 6, lay(turn, pile[0], len(pile)))
        return
    night.refuse("the leader passes", 7, move("pass", turn))
    if len(hand) < 4:
        night.refuse("too few cards", 6, lay(turn, "9", len(hand) + 1))
    if gone["9"] == 4:
        night.refuse("a fifth 9", 4, lay(turn, "9", 1))


def play_round(night, seats, ranking, options):
    order = [*RANKS[2:], "A", "2", "JK"] if options["twos_high"] else [*RANKS[1:], "A", "JK"]
    hands = deal(night, seats, ranking, order)
    turn = last = ranking[0]
    pile, passed, out, gone = [], [], [], Counter()
    if night.chance(0.5):
        night.play(move("swap", turn))
        night.refuse("a second swap", 5, move("swap", turn))
    while True:
        hand = hands[turn]
        night.expect(turn, pile=pile, hands=sizes(hands), passed=passed, out=out)
        try_illegal(night, turn, hand, pile, gone, order, options)
        if passed and passed[0] != turn:
            night.refuse("playing after a pass", 6, lay(passed[0], "JK", 1))
        plays = legal_plays(hand, pile, order, options["equal_rank"])
        moves = [lay(turn, *play) for play in plays] + [move("pass", turn)] * bool(pile)
        if pile and (not plays or night.chance(0.2)):
            night.play(move("pass", turn), moves.copy)
            taken = turn == last
            passed.append(turn)
        else:
            rank, count = min(plays, key=lambda play: order.index(play[0]) - play[1] + 4 * night.rng.random())
            night.play(lay(turn, rank, count), moves.copy)
            night.met["on their own cards"] += bool(pile) and turn == last
            pile, last, taken = [rank] * count, turn, rank == "JK"
            gone[rank] += count
            for card in pile:
                hand.remove(card)
            if options["pass_returns"]:
                passed = []
            if not hand:
                out.append(turn)
                night.met["out on a joker"] += taken
                if len(out) == len(seats) - 1:
                    return out + [player for player in seats if hands[player]]
        waiting = [player for player in clockwise(seats, turn) if hands[player] and player not in passed]
        if taken or not waiting:
            night.met["the taker is out"] += last in out
            turn = next(player for player in [last, *clockwise(seats, last)] if hands[player])
            pile, passed = [], []
        else:
            turn = waiting[0]


def play_table(night):
    options = night.switches("twos_high", "equal_rank", "pass_returns")
    seating = night.rng.choice(["standard", "by-rank", "fixed"])
    ranking = first_seats = night.sit(night.rng.randint(3, 8), seating=seating, **options)
    for number in range(1, 5):
        seats = {"standard": ranking[::-1], "by-rank": ranking, "fixed": first_seats}[seating]
        ranking = play_round(night, seats, ranking, options)
        night.end_round(number, {"type": "order", "players": ranking})


def test_real_deals_are_followed():
    Evening("president", lambda entry: 3 if " " in entry.get("cards", "") else 1).run(
        play_table, "on their own cards", "out on a joker", "the taker is out", "a fifth 9", "playing after a pass"
    )
