"""Entries for a table of Ann, Ben, Cy and Di. Values are in that order."""

from tests.tables import NAMES


def each(values):
    return dict(zip(NAMES, values, strict=False))


def bids(*values):
    return {"type": "bids", "bids": each(values)}


def tricks(*values):
    return {"type": "tricks", "tricks": each(values)}


def hands(*points):
    """The first player with 0 went out."""
    return {"type": "hands", "out": NAMES[points.index(0)], "hands": each(points)}


def pairs(*values):
    return {"type": "pairs", "pairs": each(values)}


def join(name, **given):
    return {"type": "join", "name": name, **given}
