"""From a file's bytes to its games."""

import json
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from companion.refusal import Refusal, TooLarge, Unreadable, quote
from companion.results import (
    dates,
    encodings,
    languages,
    layout,
    limits,
    numbers,
    player_columns,
    player_rows,
    separated,
)
from companion.results.found import HIGHEST, LOWEST, Found, Line
from companion.results.questions import Answers, Question
from companion.results.sheets import Cell, Sheet
from companion.results.vocabulary import plain
from companion.results.written import Notes, WrittenGame, WrittenLine
from companion.rules.fields import name_key, read_text
from companion.table.start import LONGEST_NAME, MOST_NAMES, read_name
from companion.words import Text, _, in_thousands, joined, sentences

ENCODING = "encoding"
ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
NOT_A_SPREADSHEET = _(
    "This kind of file cannot be read. Save it from your spreadsheet as xlsx or CSV, with no password."
)


class Reading(NamedTuple):
    games: list[Found]
    left_out: list[Text]
    spelling: Question | None  # where the file does not say how its accents are stored. The first choice was taken

    @property
    def warning(self) -> Text:
        """A slip in a date or a game's name parts a player from the others."""
        alone = [game for game in self.games if len(game.lines) == 1]
        if not alone:
            return ""
        return _("The game at cell {cell} has only one player. Check its date and its name.", cell=alone[0].cell)


def is_spreadsheet(beginning: bytes) -> bool:
    """Whether a file that begins so is better read as one than as JSON."""
    if beginning.startswith((ZIP, OLD_OFFICE)):
        return True
    text = beginning.decode(json.detect_encoding(beginning), errors="replace").lstrip("\ufeff \t\r\n")
    return (
        not text.startswith(("{", "[", "<", "`", "%PDF"))
        and "\0" not in text
        and any(map(text.count, separated.SEPARATORS))
    )


def read_results(data: bytes, answers: Answers) -> Reading:
    """Raises `Unclear` with a question, until `answers` leaves the file only one reading."""
    sheets, spelling = _sheets(data, answers)
    notes = Notes(answers)
    written = _written_games(sheets, notes)
    days = dates.read_dates((game.date for game in written), answers)
    cells = (line.score for game in written for line in game.lines if line.score)
    scores = numbers.read_scores((cell for cell in cells if not numbers.ordinal_in(cell.text)), answers)
    people, kinds = Names(read_name), Names(lambda text: read_text(text, _("The game's name"), LONGEST_NAME))
    games = [_found(game, days, scores, people, kinds) for game in written]
    if len(people.spellings) > limits.MOST_PEOPLE:
        raise limits.too_many_people()
    if len(kinds.spellings) > limits.MOST_KINDS:
        raise TooLarge(_("This names more than {most} different games.", most=limits.MOST_KINDS))
    return Reading(games, notes.left_out, spelling)


def _sheets(data: bytes, answers: Answers) -> tuple[Sequence[Sheet], Question | None]:
    if len(data) > limits.LARGEST_FILE:
        raise TooLarge(_("That is too large. The most is {size} MB.", size=limits.LARGEST_FILE // limits.MEGABYTE))
    if data.startswith(ZIP):
        from companion.results.workbook import read_sheets

        return read_sheets(data), None
    if data.startswith((OLD_OFFICE, b"%PDF")):
        raise Unreadable(NOT_A_SPREADSHEET)
    texts = encodings.spellings(data)
    text = texts.get(answers.get(ENCODING, ""), next(iter(texts.values())))
    if "\0" in text.rstrip("\0"):
        line = text.count("\n", 0, text.index("\0")) + 1
        raise Unreadable(sentences(_("Line {line} holds something that is not text.", line=line), NOT_A_SPREADSHEET))
    return [separated.read_sheet(text.rstrip("\0"))], _spelling(texts)


def _spelling(texts: Mapping[str, str]) -> Question | None:
    """Months and headings that are understood leave no doubt."""
    if len(texts) == 1 or all(map(languages.is_known, encodings.accented_words(next(iter(texts.values()))))):
        return None
    samples = {encoding: joined(", ", encodings.accented_words(text)[:3]) for encoding, text in texts.items()}
    return Question(ENCODING, _("Which spelling is right?"), samples)


def _written_games(sheets: Sequence[Sheet], notes: Notes) -> list[WrittenGame]:
    games: list[WrittenGame] = []
    has_headings, scores = False, 0
    for sheet in sheets:
        blocks = list(layout.blocks(sheet))
        has_headings = has_headings or bool(blocks)
        if not blocks:
            notes.left_out.append(
                _("The sheet {name} has no column of dates, and is left out.", name=quote(sheet.name))
            )
        for block in blocks:
            for game in (player_rows if block.has_row_for_each_player else player_columns).games(block, notes):
                games.append(game)
                scores += len(game.lines)
                if scores > limits.MOST_SCORES:
                    most = limits.MOST_SCORES
                    raise TooLarge(
                        _("This has more than {most} scores. Split it into smaller files.", most=in_thousands(most))
                    )
    if games:
        return games
    if has_headings:
        raise Unreadable(_("This file has headings, but no scores under them."))
    filled = next((sheet for sheet in sheets if sheet.rows), None)
    if filled is None:
        raise Unreadable(_("This file is empty."))
    advice = _(
        "No row of headings was found. It needs “Date”, “Game”, and then each player's name, or “Player” and “Score”."
    )
    raise filled.cell(filled.rows[0], 0).refused(advice)


class Names:
    """Those that differ only in case or spacing are one, spelled as it first came."""

    def __init__(self, read: Callable[[str], str]) -> None:
        self._read = read
        self._by_text: dict[str, str] = {}
        self.spellings: dict[str, str] = {}

    def of(self, cell: Cell) -> str:
        if cell.text not in self._by_text:
            try:
                name = self._read(cell.text)
            except Refusal as fault:
                raise cell.refused(fault.message) from None
            self._by_text[cell.text] = self.spellings.setdefault(name_key(name), name)
        return self._by_text[cell.text]


def _found(
    game: WrittenGame, days: Mapping[str, date], scores: Mapping[str, int], people: Names, kinds: Names
) -> Found:
    if len(game.lines) > MOST_NAMES:
        raise game.lines[MOST_NAMES].player.refused(_("A game can have at most {most} players.", most=MOST_NAMES))
    lines: dict[str, Line] = {}
    for written in game.lines:
        line = _line(written, scores, people.of(written.player))
        if line.player in lines:
            raise written.player.refused(
                _("That player is in one game twice. Add an initial to tell two people apart.")
            )
        _check_against(written, line, list(lines.values()))
        lines[line.player] = line
    first = game.lines[0].score or game.lines[0].player
    name = kinds.of(game.game) if game.game else ""
    return Found(days[game.date.text], name, tuple(lines.values()), _wins(game.wins), first.name)


def _line(written: WrittenLine, scores: Mapping[str, int], player: str) -> Line:
    score = written.score.text if written.score else ""
    place = numbers.place_in(written.place.text) if written.place else numbers.ordinal_in(score)
    if written.place and not place:
        raise written.place.refused(_("That is not a place. Write 1 for the winner, then 2, and so on."))
    return Line(player, scores.get(score), place, name_key(written.team) if written.team else "")


def _check_against(written: WrittenLine, line: Line, others: Sequence[Line]) -> None:
    cell = written.place or written.score or written.player
    if others and (line.place is None) != (others[0].place is None):
        raise cell.refused(_("Give a place to every player of a game, or to none."))
    for partner in others if line.team else ():
        if partner.team == line.team and (partner.score, partner.place) != (line.score, line.place):
            raise cell.refused(_("{name} is in the same team, and has another result.", name=partner.player))


def _wins(cell: Cell | None) -> str | None:
    if cell is None:
        return None
    word = plain(cell.text[: languages.LONGEST_LABEL])
    if word in languages.HIGHEST or word in languages.LOWEST:
        return HIGHEST if word in languages.HIGHEST else LOWEST
    words = languages.spoken()
    raise cell.refused(_("Write {one} or {other}.", one=quote(words.highest[0]), other=quote(words.lowest[0])))
