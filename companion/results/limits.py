"""How much one spreadsheet may hold."""

from companion.refusal import TooLarge
from companion.words import _, in_thousands

MEGABYTE = 1024 * 1024
LARGEST_FILE = 8 * MEGABYTE
LARGEST_UNPACKED = 32 * MEGABYTE
MOST_ROWS = 50_000  # below the headings
MOST_ROWS_ABOVE = 50  # for a title and the headings
MOST_CELLS = 3_000_000  # with the empty ones between them
MOST_SCORES = 250_000
MOST_SHEETS = 100
MOST_PEOPLE = 500
MOST_KINDS = 200  # of game


def too_many_rows() -> TooLarge:
    return TooLarge(_("This has more than {most} rows. Split it into smaller files.", most=in_thousands(MOST_ROWS)))


def too_many_cells() -> TooLarge:
    return TooLarge(
        _("This has more than {most} cells. Copy only the results into a new file.", most=in_thousands(MOST_CELLS))
    )


def too_many_people() -> TooLarge:
    return TooLarge(_("This has more than {most} players. Split it into smaller files.", most=MOST_PEOPLE))
