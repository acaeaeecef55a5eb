"""`companion results FILE`."""

import json
from pathlib import Path

from companion.refusal import Ambiguous, Unreadable, printable
from companion.results import dates, limits, numbers
from companion.results.found import Found, Line
from companion.results.questions import Unclear
from companion.results.reading import Reading, read_results
from companion.rules.fields import Json

WAYS_ON = {
    dates.ORDER: "Say which with --day-first or --month-first, or write the date as YYYY-MM-DD.",
    numbers.MARK: "Write it with no dot or comma.",
}
OTHERWISE = "Change the file, or import it in the app, which will ask."


def show(file: Path, order: str | None, *, as_json: bool) -> None:
    reading = _read(file, order)
    left_out = [str(note) for note in reading.left_out]
    if as_json:
        print(json.dumps({"games": [_as_json(game) for game in reading.games], "left_out": left_out}))
        return
    for game in reading.games:
        print(game.day, game.game or "(no name)", ", ".join(map(_told, game.lines)), sep="  ")
    players = {line.player for game in reading.games for line in game.lines}
    print(f"Games: {len(reading.games)}. Players: {len(players)}. Nothing was stored.")
    for note in filter(None, [*left_out, str(reading.warning)]):
        print(printable(note))


def _read(file: Path, order: str | None) -> Reading:
    try:
        with file.open("rb") as opened:
            data = opened.read(limits.LARGEST_FILE + 1)
    except OSError as fault:
        raise Unreadable(f"Cannot read {file}: {fault.strerror}.") from None
    try:
        return read_results(data, {dates.ORDER: order} if order else {})
    except Unclear as unclear:
        subject = unclear.question.key.partition(":")[0]
        raise Ambiguous(f"{unclear.message} {WAYS_ON.get(subject, OTHERWISE)}") from None


def _as_json(game: Found) -> Json:
    scores = {line.player: line.score for line in game.lines if line.score is not None}
    extras = {
        "places": {line.player: line.place for line in game.lines if line.place},
        "teams": {line.player: line.team for line in game.lines if line.team},
        "wins": game.wins,
    }
    given = {name: value for name, value in extras.items() if value}
    return {"date": game.day.isoformat(), "game": game.game or None, "scores": scores} | given


def _told(line: Line) -> str:
    score = "" if line.score is None else f" {line.score}"
    place = f" (place {line.place})" if line.place else ""
    team = f" (team {line.team})" if line.team else ""
    return f"{line.player}{score}{place}{team}"
