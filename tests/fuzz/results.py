"""Fuzzes the spreadsheet reader: `python -m tests.fuzz.results`.

An input's first byte picks the answers to its questions, and whether its cells are put in a workbook.
"""

import csv
from contextlib import suppress
from random import Random

import atheris

from tests.fuzz.running import fuzz

with atheris.instrument_imports(include=["companion.results"]):
    from companion.refusal import Refusal
    from companion.results.languages import VOCABULARIES
    from companion.results.meaning import Meaning
    from companion.results.questions import Unclear
    from companion.results.reading import read_results
    from companion.results.writing import results_xlsx
    from companion.table.results import ANY_OTHER, settled
    from companion.words import speaking
    from companion.words.languages import CATALOGUES
    from tests.results.samples import COLUMNS, ROWS, workbook

SEEDS = [
    COLUMNS,
    ROWS,
    "Cards\n\n" + COLUMNS.replace(",", ";") + "Total;;362;86;1.341",
    "Date,3/4/24,5/4/24\nGame,Uno,Uno\nAnn,1st,2\nBen,2nd,-",
    "Date,Game,Match,Player,Team,Score,Place,Who wins\n17 May 24,Uno,1,Ann,A,5,1,low\n,,1,Ben,A,5,1,low",
    "Fecha,Juego,Ana,Íñigo\n3 de marzo de 2024,Corazones,1.º,2.º\nSuma,,1,2",
    "Date,Partie,Joueur,Points,Classement\n1er févr. 2024,Uno,Zoé,1 250,1er\n,,Luc,12,2e",
    "Datum;Spiel;Jörg;Uta;Sieger\nSo. 3. März 2024 20 Uhr;Uno;1.250;fehlt;Jörg",
]
WORDS = [
    *(heading for words in VOCABULARIES.values() for own in words.headings.values() for heading in own[:2]),
    *("Partie", "Summe", "Totaux", "ausente", "niedrigste", "1.º", "2e", "1er mars 2024", "mar. 5/3/24 20h30"),
    *("Total", "n/a", "-", "", "", "\n", "\n\n", '"', "Ann", "ann", "007", "=1+1", "#N/A", "'", "_x000D_", "\0"),
    *("3/4/24", "24-05-17", "45429", "May 17 2024", "1.250", "5.000", "1,0", "(3)", "2nd", "4.1E+01", "²", "٣", "İ"),
]


def mutate(data, longest, seed):
    rng = Random(seed)
    if not data or rng.random() < 0.3:
        return atheris.Mutate(data, longest)
    lines = [line.split(b",") for line in data[1:].split(b"\n")]
    line = rng.choice(lines)
    at = rng.randrange(len(line) + 1)
    line[at : at + rng.choice([0, 1, 1])] = [rng.choice(WORDS).encode()]
    if rng.random() < 0.2:
        lines.insert(rng.randrange(len(lines)), rng.choice(lines))
    return (bytes([rng.randrange(256)]) + b"\n".join(map(b",".join, lines)))[:longest]


def answered(file, rng):
    answers = {}
    while True:
        try:
            return read_results(file, answers)
        except Unclear as unclear:
            assert unclear.question.key not in answers, "it asks again"
            answers[unclear.question.key] = rng.choice(list(unclear.question.choices))


def check(data):
    choice, file = sum(data[:1]), data[1:]
    if choice % 64 == 1:
        with suppress(Exception):  # not every text fits in a workbook
            file = workbook(Sheet=list(csv.reader(file.decode().splitlines())))
    try:
        games = answered(file, Random(choice)).games
    except Refusal as refusal:
        assert refusal.message.isprintable(), "the refusal cannot be shown"
        return
    results = [settled(Meaning(ANY_OTHER, game.game or "?").result(game.day, game.lines)) for game in games]
    if choice % 16 == 0:
        with speaking(Random(data).choice(list(CATALOGUES))):
            exported = results_xlsx(results)
        again = read_results(exported, {}).games
        assert [settled(Meaning(ANY_OTHER, g.game).result(g.day, g.lines)) for g in again] == results, (
            "its export reads otherwise"
        )


if __name__ == "__main__":
    fuzz("results", check, [b"\0" + seed.encode() for seed in SEEDS], 1000, mutate)
