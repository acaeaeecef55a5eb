"""Fuzzes the import of a table: `python -m tests.fuzz.importer`."""

import json
from datetime import datetime
from io import BytesIO
from itertools import islice
from random import Random

import atheris

from tests.fuzz.running import fuzz

with atheris.instrument_imports(include=["companion"]):
    from companion.games.registry import GAMES
    from companion.refusal import Refusal
    from companion.storage.transfer import dated, read_table
    from companion.table.export import export_table
    from companion.table.table import Table
    from companion.table.view import view
    from companion.web.documents import read_document
    from companion.web.long_documents import PIECE, read_long_document
    from companion.web.pages.downloads import as_json
    from tests import random_games

ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 3, 13, 52, 2**31, 10**30, 1.0, 0.5, 1e308, [], {}, [[]], [None], {"": {}}),
    *("", " ", "\0", "\ud800", "²", "٣", "x" * 41, "p1", "p2", "p5", "p99", "Ann", "ann", "JK", "7H 7H 7H", "type"),
    *("0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-14:00", "2999-12-31", "undo", "withheld", "correct"),
    *("as de picas", "dos comodines", "l'as de cœur", "deux sept", "Herz Dame", "Pik 7 bis 9", "Karo", "König"),
]


def file_of(table, started, zone):
    return as_json(dated(export_table(table), started, zone))


def exports():
    """Short ones, since the time goes into replaying them."""
    for slug in GAMES:
        for seed, (entries, follow) in enumerate([(3, 0), (6, 1), (10, 0), (10, 0.5), (16, 1), (24, 0.2)] * 2):
            *_, table = islice(random_games.tables(slug, seed, None, "random", follow=follow, upsets=0.3), entries)
            yield file_of(table, datetime(2025, 3, 1, 19, 30), "Europe/Paris" if seed % 2 else None)


def places(value):
    """Every container and key in it."""
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


SEEDS = list(exports())
KNOWN = [(key, holder[key]) for seed in SEEDS for holder, key in places(json.loads(seed)) if key != "entries"]


def copied(value):
    return json.loads(json.dumps(value))


def change_a_value(rng, document):
    spots = list(places(document))
    holder, key = rng.choice([spot for spot in spots if spot[1] not in ("by", "at")] if rng.random() < 0.9 else spots)
    old, how = holder[key], rng.randrange(7)
    if how == 0:
        del holder[key]
    elif how == 1:
        holder[key] = copied(rng.choice(ODD_VALUES))
    elif how == 2 and isinstance(old, str):
        holder[key] = atheris.Mutate(old.encode(errors="replace"), 100).decode(errors="replace")
    elif how == 2 and isinstance(old, int):
        holder[key] = old + rng.choice([-1, 1, 10])
    elif how == 3 and isinstance(holder, list):
        holder.insert(rng.randrange(len(holder)), copied(old))
    elif how == 3:
        name, value = rng.choice(KNOWN)
        holder[str(name)] = copied(value)
    elif how == 4:
        other, other_key = rng.choice(spots)
        holder[key] = copied(other[other_key])
    else:
        holder[key] = copied(rng.choice([value for name, value in KNOWN if name == key] or [[old]]))


def add_an_entry(rng, document):
    """One that suits the table at some point of its log, so that the fuzzer also walks through legal games."""
    entries = document["entries"]
    at = rng.choice([len(entries), rng.randint(0, len(entries))])
    table = read_table(document | {"entries": entries[:at]}).table
    entry = random_games.propose(rng, table, follow=0.5, upsets=0.5)
    entries.insert(at, {"entry": rng.choices([entry, {"type": "withheld"}, {"type": "finish"}], [18, 1, 1])[0]})


def mutate(data, longest, seed):
    rng = Random(seed)
    if rng.random() < 0.15:
        return atheris.Mutate(data, longest)
    try:
        document = json.loads(data)
        for _ in range(rng.choice([1, 1, 1, 2, 3])):
            rng.choice([change_a_value, change_a_value, add_an_entry])(rng, document)
        return json.dumps(document).encode()[:longest]
    except Exception:  # too damaged to have a structure
        return atheris.Mutate(data, longest)


def outcome(read):
    try:
        return json.dumps(read(), default=dict)
    except Refusal:
        return None


def check(data):
    if data.isascii() and b"\0" not in data:  # so that spaces can be put before it
        in_pieces = outcome(lambda: read_long_document(BytesIO(b" " * PIECE + data)))
        assert in_pieces == outcome(lambda: read_document(data)), "it reads otherwise piece by piece"
    try:
        table, started, zone, _excused = read_table(read_document(data))
    except Refusal:
        return
    shown = as_json(view(table))
    assert as_json(view(Table.of(table.start, table.records))) == shown, "a replay shows another table"
    exported = file_of(table, started, zone)
    try:
        again = read_table(read_document(exported))
    except Refusal as refusal:
        raise AssertionError("its export is refused") from refusal
    assert file_of(*again[:3]) == exported, "the second export differs"
    assert view(again[0])["standings"] == view(table)["standings"], "the standings differ after an export"


if __name__ == "__main__":
    fuzz("importer", check, SEEDS, 8000, mutate)
