from collections.abc import Iterable
from typing import NamedTuple


class Row(NamedTuple):
    """`met` is None for a figure that is only reported."""

    what: str
    ours: str
    baseline: str
    target: str
    met: bool | None


def print_rows(rows: Iterable[Row]) -> None:
    """As a Markdown table."""
    print("| What | Ours | Baseline | Target | Met |")
    print("|---|---|---|---|---|")
    for row in rows:
        cells = (row.what, row.ours, row.baseline, row.target, {True: "yes", False: "**no**", None: "–"}[row.met])
        print("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |", flush=True)
