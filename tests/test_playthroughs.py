"""One stored game of each kind, in tests/playthroughs/, to read and to catch unmeant changes.

A file's lines that start with ">" are the table's start and its entries; the rest is what the app made of them.
After a change that is meant, run `python -m tests.test_playthroughs` and read the diff. That keeps the entries.
For a game with no file it plays a new random one.
"""

import json
from pathlib import Path

import pytest

from companion.games.registry import GAMES
from companion.table.highlights import highlights
from companion.table.standings import result_line, standings
from companion.table.table import Table
from tests.random_games import play_out

FOLDER = Path(__file__).with_name("playthroughs")


def given(value):
    return f"> {json.dumps(value, ensure_ascii=False)}"


def opening(state):
    game, deal = state.game, state.deal
    caption = f" ({game.caption(deal)})" if game.caption(deal) else ""
    dealer = f"{deal.names[deal.seating.dealer]} deals, " if game.has_dealer else ""
    return ["", f"Round {deal.number}{caption}: {dealer}{deal.names[game.leader(deal)]} starts. {game.dealing(deal)}"]


def totals(state):
    return [f"    {s.place}. {s.name}: {state.game.amount(s.score, state.deal.options)}" for s in standings(state)]


def told(start, *entries):
    table = Table.of(start)
    players = ", ".join(f"{name} is {player}" for player, name in table.state.deal.names.items())
    lines = [f"{table.game.name}: {players}", given(start), *opening(table.state)]
    for entry in entries:
        before, table = table.state, table.enter(entry)
        lines += [given(entry), f"  {table.records[-1].says}"]
        if totals(table.state) != totals(before):
            lines += totals(table.state)
        if table.state.deal.number != before.deal.number and not table.state.finished:
            lines += opening(table.state)
    assert table.state.finished
    return "\n".join([*lines, "", result_line(table.state), *highlights(table.state), ""])


def retold(text):
    return told(*(json.loads(line[1:]) for line in text.splitlines() if line.startswith(">")))


@pytest.mark.parametrize("slug", GAMES)
def test_the_stored_playthrough_still_goes_the_same_way(slug):
    text = (FOLDER / f"{slug}.txt").read_text(encoding="utf-8")
    assert retold(text) == text


def new_playthrough(slug):
    """The first random game of a readable length that has followed moves, an undo and a correction."""
    options = {"deals": 3} if any(option.name == "deals" for option in GAMES[slug].options) else None
    for seed in range(1000):
        table = play_out(slug, seed, 3, options, follow=0.15, parts=0.1, moves=8, upsets=0.12)
        kinds = [record.entry["type"] for record in table.records]
        if {"undo", "correct"} <= set(kinds) and sum(map(table.game.play.knows, kinds)) >= 6 and len(kinds) <= 70:
            return told(table.start, *(record.entry for record in table.records))
    raise AssertionError(f"No random game of {slug} would do.")


if __name__ == "__main__":
    for slug in GAMES:
        path = FOLDER / f"{slug}.txt"
        text = retold(path.read_text(encoding="utf-8")) if path.exists() else new_playthrough(slug)
        path.write_text(text, encoding="utf-8", newline="\n")
