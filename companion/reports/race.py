"""The geometry of the race: one line a side, the better the higher, told apart without colour."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import count
from math import ceil, cos, radians, sin
from typing import NamedTuple

from companion.reports.shapes import FAINT, INK, SOFT, Block, Label, Line, Marker, Point, Shape
from companion.reports.widths import short_names, size_to_fit, width_of
from companion.rules.scales import Scale
from companion.table.standings import shared_places, standings
from companion.table.state import State
from companion.words import Text, _, signed

MOST_MARKERS = 7  # on one line
NAME_SHARE, RESULT_SHARE = 0.29, 0.17  # of the width, at most
LONG_TICK = 10_000

DASHES = ((), (5, 2), (1, 1.5), (6, 1.5, 1, 1.5), (2.5, 2.5), (10, 2), (1, 3), (5, 1.5, 1, 1.5, 1, 1.5), (3, 1), (7, 4))
# Corners, the angle of the first, and a radius that makes the shapes look equally large.
OUTLINES = ((12, 0, 1), (4, 45, 1.25), (3, -90, 1.35), (4, 0, 1.3), (3, 90, 1.35))


class Race(NamedTuple):
    height: float
    axes: list[Shape]
    runners: dict[int, list[Shape]]  # by the position of the side's first player among the table's names

    @property
    def block(self) -> Block:
        return Block(self.height, [*self.axes, *(shape for shapes in self.runners.values() for shape in shapes)])


def courses(state: State) -> dict[str, dict[int, int]]:
    """Each side's value on the ranking's scale, by round. A long game is sampled, but no line loses its ends."""
    ranking, scale, last = state.ranking, state.ranking.scale, len(state.past)
    joined = {a.player: (a.round - 1, a.total) for a in state.adjustments if a.kind == "join"}
    found: dict[str, dict[int, int]] = {}
    for side in state.round.tallies:
        number, total = joined.get(side, (0, ranking.first().total))
        start = scale.start(total)
        found[side] = {} if start is None else {number: start}
    stride = ceil(last / scale.most_stops)
    for at, past in enumerate(state.past):
        marks = past.marks
        inner = 0 < at < last - 1 and state.past[at - 1].marks.keys() == marks.keys()
        if inner and (at + 1) % stride and marks.keys() == state.past[at + 1].marks.keys():
            continue
        places = shared_places({side: ranking.merit(mark.tally) for side, mark in marks.items()})
        for side, mark in marks.items():
            found[side][at + 1] = scale.value(mark.tally.total, places[side])
    # The lines end where the standings are, with any penalty or newcomer since the last round.
    for standing in standings(state):
        if not standing.left:
            found[standing.side][last] = scale.value(standing.score, standing.place)
    return {side: course for side, course in found.items() if course}


def marker(seat: int, at: Point, radius: float) -> Marker:
    style = seat + seat // len(DASHES)
    corners, turn, reach = OUTLINES[style % len(OUTLINES)]
    angles = [radians(turn + 360 * corner / corners) for corner in range(corners)]
    outline = [(at[0] + radius * reach * cos(angle), at[1] + radius * reach * sin(angle)) for angle in angles]
    return Marker(outline, style // len(OUTLINES) % 2 == 0)


def _ticks(low: int, high: int, most: int) -> range:
    step = next(s for power in count() for base in (1, 2, 5) if (high - low) / (s := base * 10**power) <= most)
    return range(ceil(low / step) * step, high + 1, step)


def _tick_words(ticks: range, scale: Scale) -> dict[int, Text]:
    """Long numbers are shortened, to leave room for the lines."""
    words = {tick: scale.label(tick) for tick in ticks}
    if ticks.step >= 100_000 and max(map(abs, ticks)) >= 1_000_000:
        words |= {tick: _("{millions}M", millions=signed(f"{tick / 1_000_000:g}")) for tick in ticks if tick}
    elif ticks.step >= LONG_TICK:
        words |= {tick: _("{thousands}k", thousands=signed(tick // 1000)) for tick in ticks if tick}
    return words


def _spread(wanted: list[float], gap: float, top: float, bottom: float) -> list[float]:
    """Heights, top first, as near to those wanted as keeping `gap` apart allows."""
    crowds: list[list[float]] = []
    for at, y in enumerate(wanted):
        crowds.append([y - at * gap])
        while len(crowds) > 1 and sum(crowds[-2]) / len(crowds[-2]) > sum(crowds[-1]) / len(crowds[-1]):
            crowds[-2:] = [crowds[-2] + crowds[-1]]
    lowest = bottom - gap * (len(wanted) - 1)
    starts = [max(top, min(lowest, sum(crowd) / len(crowd))) for crowd in crowds for _line in crowd]
    return [start + at * gap for at, start in enumerate(starts)]


def _nudges(lines: Mapping[str, Mapping[int, int]], most: float, unit: float) -> dict[tuple[str, int], float]:
    """Level sides run side by side, yet never so far apart as to pass someone who is a point away."""
    level: defaultdict[tuple[int, int], list[str]] = defaultdict(list)
    for side, course in lines.items():
        for stop in course.items():
            level[stop].append(side)
    return {
        (side, number): (at - (len(sides) - 1) / 2) * min(most, 0.7 * unit / len(sides))
        for (number, _value), sides in level.items()
        for at, side in enumerate(sides)
    }


def race(state: State, width: float, height: float, size: float) -> Race:
    """Needs two rounds. It grows taller than `height` if the names need that. `size` is the size of its letters."""
    scale, last, found = state.ranking.scale, len(state.past), courses(state)
    ranked = {standing.side: standing for standing in standings(state) if standing.side in found}
    lines = {side: found[side] for side in ranked}
    values = [value for course in lines.values() for value in course.values()]
    low, high = min(values), max(*values, min(values) + 1)
    first, small, gap = min(map(min, lines.values())), size * 0.92, size * 1.25

    top = size * 2.5
    bottom = max(height - size * 2.2, top + gap * (len(lines) - 1))
    ticks = _ticks(low, high, max(2, int((bottom - top) / (size * 1.9))))
    tick_words = _tick_words(ticks, scale)
    results = {side: _("left") if s.left else scale.label(lines[side][last]) for side, s in ranked.items()}
    result_size = min(size_to_fit(result, width * RESULT_SHARE, size, size * 0.7, True) for result in results.values())
    result_room = max(width_of(result, result_size, True) for result in results.values()) + size * 0.6
    names = short_names({side: standing.name for side, standing in ranked.items()}, width * NAME_SHARE, size)
    name_x = width - result_room - max(width_of(name, size) for name in names.values())
    left = max(width_of(words, small) for words in tick_words.values()) + size * 0.7
    right, unit = name_x - size * 2.1, (bottom - top) / (high - low)

    def x_of(number: int) -> float:
        return left + (right - left) * (number - first) / (last - first)

    def y_of(value: int) -> float:
        return top + unit * (high - value if scale.rising else value - low)

    axes: list[Shape] = [Label(0, size * 0.7, str(scale.title), small, ink=SOFT)]
    for tick, words in tick_words.items():
        axes.append(Line([(left, y_of(tick)), (right, y_of(tick))], size / 16, FAINT))
        axes.append(Label(left - size * 0.6, y_of(tick), str(words), small, align="end", ink=SOFT))
    for number in _ticks(1, last, max(2, int((right - left) / (width_of(str(last), small) + size * 1.2)))):
        axes.append(Label(x_of(number), bottom + size * 1.4, str(number), small, align="middle", ink=SOFT))
    axis_name = str(_("round"))
    axis_name_x = min(name_x, width - width_of(axis_name, small) - size / 2)  # it may be wider than the names above
    axes.append(Label(axis_name_x, bottom + size * 1.4, axis_name, small, ink=SOFT))

    nudges = _nudges(lines, size * 0.26, unit)
    paths = {s: [(x_of(n), y_of(value) + nudges[s, n]) for n, value in course.items()] for s, course in lines.items()}
    downward = sorted(paths, key=lambda side: paths[side][-1][1])
    heights = _spread([paths[side][-1][1] for side in downward], gap, top, bottom)
    runners: dict[int, list[Shape]] = {}
    # The leader is drawn last, on top.
    for side, y in reversed(list(zip(downward, heights, strict=True))):
        seat, path, stroke = list(state.round.names).index(side), paths[side], size / 7
        every, key = ceil(len(path) / MOST_MARKERS), (name_x - size * 0.65, y)
        # Staggered, so that lines which run together do not hide each other's markers.
        marked = [*path[1 + seat % every : -1 : every], path[-1], key]
        runners[seat] = [
            Line([path[-1], (right + size * 0.3, path[-1][1]), (key[0] - size * 0.4, y)], stroke / 2.5, FAINT),
            Line(path, stroke, INK, [length * stroke for length in DASHES[seat % len(DASHES)]]),
            *(marker(seat, point, size * 0.25) for point in marked),
            Label(name_x, y, names[side], size),
            Label(width, y, str(results[side]), result_size, not ranked[side].left, "end"),
        ]
    return Race(bottom + size * 2.2, axes, runners)
