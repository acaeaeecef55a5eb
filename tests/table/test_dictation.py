"""Whatever language cards are dictated in, the log and the export hold only their letters."""

import re

import pytest

from companion.cards import RANK_TEXT
from companion.games.registry import GAMES
from companion.table.export import export_table
from companion.table.table import Table
from companion.table.view import view
from companion.words import speaking
from companion.words.languages import CATALOGUES
from tests.random_games import tables
from tests.tables import imported, loaded, stored_lines

RANKS = {
    "es": "comodín as dos tres cuatro cinco seis siete ocho nueve diez sota reina rey",
    "fr": "joker as deux trois quatre cinq six sept huit neuf dix valet dame roi",
    "de": "Joker Ass Zwei Drei Vier Fünf Sechs Sieben Acht Neun Zehn Bube Dame König",
}
SUITS = {
    "es": "tréboles diamantes corazones picas estrellas",
    "fr": "trèfle carreau cœur pique étoile",
    "de": "Kreuz Karo Herz Pik Stern",
}
FORMS = {"es": "{rank} de {suit}", "fr": "{rank} de {suit}", "de": "{suit} {rank}"}
CARD = re.compile("(JK|10|[2-9AJQK]|(?=[CDHSX]))([CDHSX]?)")


def in_words(value, code):
    """An entry with each card, rank and suit in it spelled out."""
    if isinstance(value, dict):
        return {name: in_words(part, code) for name, part in value.items()}
    if isinstance(value, list):
        return [in_words(part, code) for part in value]
    cards = [CARD.fullmatch(word) for word in value.split()] if isinstance(value, str) else []
    return ", ".join(card_in_words(*card.groups(), code) for card in cards) if cards and all(cards) else value


def card_in_words(rank, suit, code):
    rank = rank and RANKS[code].split()[RANK_TEXT.index(rank)]
    suit = suit and SUITS[code].split()["CDHSX".index(suit)]
    return FORMS[code].format(rank=rank, suit=suit) if rank and suit else rank or suit


@pytest.mark.parametrize("code", RANKS)
def test_dictated_games_are_stored_as_if_tapped(code):
    kinds = set()
    for slug in GAMES:
        for seed, follow in enumerate([0, 0, 1]):
            *_, tapped = tables(slug, seed, None, "random", rounds=2, upsets=0.1, follow=follow)
            dictated = Table.of(tapped.start)
            with speaking(code):
                for record in tapped.records:
                    entry = in_words(record.entry.stored(), code)
                    dictated = dictated.enter(entry)
                    if entry != record.entry.stored():
                        kinds.add(record.kind)
            assert [line["entry"] for line in stored_lines(dictated)] == [
                line["entry"] for line in stored_lines(tapped)
            ]
            assert export_table(dictated)["checksum"] == export_table(tapped)["checksum"]
            for other in CATALOGUES:
                with speaking(other):
                    copies = loaded(dictated), imported(dictated)
                assert [view(copy)["standings"] for copy in copies] == [view(tapped)["standings"]] * 2
    assert {"knock", "hands", "upcard", "ask", "play", "draw", "lay", "lift", "trump"} <= kinds
