"""A table as a document, and back."""

import re

from companion.games.fields import Json, read_list, read_object, read_text
from companion.refusal import Refusal, TooLarge, Unreadable, quote
from companion.table.replay import WITHHELD
from companion.table.start import LONGEST_NAME, read_start
from companion.table.table import MOST_ENTRIES, Table

FORMAT_VERSION = 1
TABLE_FORMAT = "card-table-companion/table"
# Each correction replays the log, so a file of little else could keep an import busy for hours.
MOST_REPLAYED = 500_000


def export_table(table: Table) -> Json:
    entries = []
    turned_over: set[tuple[int, str | None]] = set()
    for record in reversed(table.records):
        if not record.sealed:
            turned_over.add((record.round, record.step))
        entry = record.entry if (record.round, record.step) in turned_over else {"type": WITHHELD}
        entries.append({"entry": entry, "by": record.by, "at": record.at})
    return {"format": TABLE_FORMAT, "format_version": FORMAT_VERSION, "start": table.start, "entries": entries[::-1]}


def check_format(document: Json, expected: str) -> None:
    if document.get("format") != expected:
        raise Unreadable(f"This is not the export of a {expected.split('/')[1]} from Card Table Companion.")
    version = document.get("format_version")
    if type(version) is not int or version < 1:
        raise Unreadable(
            f"The file's format version is {quote(version)}, which is no version. It must be a whole number."
        )
    if version > FORMAT_VERSION:
        raise Unreadable(
            f"The file is from a newer Card Table Companion: its format version is {quote(version)}, and this one "
            f"reads up to {FORMAT_VERSION}. Update the app, then try again."
        )


def import_table(given: object, budget: int = MOST_REPLAYED) -> Table:
    """Every entry goes through the same checks as at the table."""
    document = read_object(given, "the export")
    check_format(document, TABLE_FORMAT)
    start = read_object(document.get("start"), "the export's start")
    seed = start.pop("seed", None)
    if not isinstance(seed, str) or not re.fullmatch("[a-z]{1,12}", seed):
        raise Unreadable("The export's start has no proper seed for the players' ids.")
    table = Table.of(read_start(start, seed, list))
    for number, line in enumerate(read_list(document.get("entries"), "the export's entries", MOST_ENTRIES), 1):
        try:
            record = read_object(line, "an entry")
            by, at = (
                read_text(record[key], f"“{key}”", LONGEST_NAME) if record.get(key) else "" for key in ("by", "at")
            )
            table = table.enter(record.get("entry"), by, at, importing=True)
        except Refusal as fault:
            raise Unreadable(f"Entry {number} of the export is wrong. {fault.message}", fault.rule) from None
        if table.replayed > budget:
            raise TooLarge("The export has too many corrections for its length to be checked.")
    return table
