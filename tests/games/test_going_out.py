"""“Can I go out?” against a brute force that lays one column at a time. Wilds are "*" here."""

import random
from collections import Counter
from functools import cache

import pytest

from tests.tables import ask

NATURALS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
NEEDED = {"male": 2, "female": 2, "baby": 1}


def kind(naturals, wilds):
    if not naturals:
        return "baby" if wilds == 5 else None
    if naturals + wilds == 8 and wilds <= 3:
        return "male" if wilds else "female"
    return "column" if 4 <= naturals + wilds < 8 and wilds <= 2 else None


def plain(cards):
    return Counter("*" if card in ("A", "JK") else card for card in cards)


def shape(text):
    cards = plain(text.split())
    wilds = cards.pop("*", 0)
    [(rank, naturals)] = cards.items()
    return rank, naturals, wilds


def can_go_out(question):
    @cache
    def search(columns, hand, wilds, needed):
        if not columns and sum(hand) + wilds <= question["may_discard"] and not needed:
            return True
        if not columns and wilds >= 5 and search((), hand, wilds - 5, needed.replace("<baby>", "", 1)):
            return True
        # Each old column in turn; after that, any rank with two cards left must start a new one.
        starts = columns[:1] or [(rank, 0, 0) for rank, held in zip(NATURALS, hand, strict=True) if held > 1][:1]
        for rank, old, old_wilds in starts:
            at = NATURALS.index(rank)
            for more in range(min(8, hand[at]) + 1):
                for extra in range(min(3, wilds) + 1):
                    if made := kind(old + more, old_wilds + extra):
                        rest = (*hand[:at], hand[at] - more, *hand[at + 1 :])
                        if search(columns[1:], rest, wilds - extra, needed.replace(f"<{made}>", "", 1)):
                            return True
        return False

    held = plain(question["hand"].split())
    needed = "".join(f"<{fish}>" * (need - question[fish]) for fish, need in NEEDED.items())
    return search(tuple(map(shape, question["columns"])), tuple(held[rank] for rank in NATURALS), held["*"], needed)


def check_way(question, way):
    assert Counter(card for step in way for card in step["cards"]) == Counter(question["hand"].split())
    if way and way[-1]["kind"] == "discard":
        assert question["may_discard"]
        assert len(way[-1]["cards"]) == 1
        way = way[:-1]
    untouched, fish = list(map(shape, question["columns"])), Counter({fish: question[fish] for fish in NEEDED})
    for step in way:
        assert step["cards"]
        if step["onto"]:
            untouched.remove(shape(" ".join(step["onto"])))
        cards = plain(step["cards"] + (step["onto"] or []))
        wilds = cards.pop("*", 0)
        assert len(cards) <= 1
        assert step["kind"] == kind(cards.total(), wilds)
        fish[step["kind"]] += 1
    assert fish >= Counter(NEEDED)


def wild_cards(count):
    return (["A", "A", "JK"] * 24)[:count]


def random_question(rng):
    ranks = rng.sample(NATURALS, rng.randint(1, 3))
    columns = []
    for _ in range(rng.randint(0, 4)):
        wilds = rng.choice([0, 0, 1, 2])
        columns.append(" ".join([rng.choice(ranks)] * (rng.randint(4, 7) - wilds) + wild_cards(wilds)))
    if columns and rng.random() < 0.3:
        columns.append(columns[0])
    hand = [rank for rank in ranks for _ in range(rng.choice([0, 1, 1, 2, 3, 4, 5, 7, 9, 12]))]
    hand += wild_cards(rng.choice([0, 1, 2, 3, 4, 5, 6, 7, 9, 12, 16]))
    rng.shuffle(hand)
    fish = {fish: rng.choice([need, need, need + 1, need - 1, 0]) for fish, need in NEEDED.items()}
    return {"hand": " ".join(hand), "columns": columns, "may_discard": rng.random() < 0.5, **fish}


def answer(question):
    return ask("go-fishing", "out", options={"decks": 12}, players=6, **question)


def test_the_answer_is_the_brute_forces_and_the_way_is_legal():
    rng, met = random.Random(9), Counter()
    for _ in range(1000):
        question = random_question(rng)
        verdict = answer(question)
        assert verdict["legal"] == can_go_out(question), question
        met[verdict["legal"]] += 1
        if verdict["legal"]:
            check_way(question, verdict["way"])
            met.update(step["kind"] for step in verdict["way"])
            added_to = [step["onto"][0] for step in verdict["way"] if step["onto"]]
            met["two columns of a rank"] += len(added_to) > len(set(added_to))
        else:
            assert verdict["missing"]
    assert min(met[path] for path in (True, False, "discard", "column", "two columns of a rank", *NEEDED)) > 30


@pytest.mark.parametrize(("cards", "wilds", "ranks"), [(60, 20, 4), (60, 45, 2), (200, 72, 12), (200, 45, 6)])
def test_a_huge_hand_with_sixty_columns_gets_a_legal_way(cards, wilds, ranks):
    hand = [NATURALS[at % ranks] for at in range(cards - wilds)] + wild_cards(wilds)
    columns = [" ".join([rank] * 4) for rank in NATURALS * 5]
    question = {"hand": " ".join(hand), "columns": columns, "may_discard": False, "male": 0, "female": 0, "baby": 0}
    check_way(question, answer(question)["way"])


def test_nobody_goes_out_from_their_head():
    question = {"hand": "5 5 5 5", **NEEDED}
    assert answer(question)["legal"]
    assert not answer(question | {"on_tail": False})["legal"]
