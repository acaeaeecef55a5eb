"""The race as SVG. The page's CSS gives the colours, and its policy allows no inline style."""

from collections.abc import Iterable
from html import escape

from companion.reports.race import race
from companion.reports.shapes import FAINT, Label, Line, Marker, Point, Shape
from companion.table.standings import Standing, standings
from companion.table.state import State
from companion.words import Text, _, joined, ngettext, ordinal

WIDTH, HEIGHT, LETTERS = 360, 270, 14
SMALLEST_EM = 0.75  # 12 px, at the usual text size
COLOURS = 10


def race_svg(state: State) -> str:
    if len(state.past) < 2:
        return ""
    drawn = race(state, WIDTH - 4, HEIGHT, LETTERS)
    runners = "".join(f'<g class="seat-{seat % COLOURS}">{_svg(shapes)}</g>' for seat, shapes in drawn.runners.items())
    # Paper can afford smaller letters on the axes than a phone can.
    axes = [shape._replace(size=LETTERS) if isinstance(shape, Label) else shape for shape in drawn.axes]
    labels = [shape for shapes in drawn.runners.values() for shape in shapes if isinstance(shape, Label)]
    least_width = WIDTH * SMALLEST_EM / min(label.size for label in labels)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="race" viewBox="-4 0 {WIDTH} {drawn.height:.0f}" role="img" '
        f'width="{least_width:.2f}em" aria-label="{escape(str(_in_words(state)))}" '
        f'fill="currentColor" stroke-linejoin="round">{_svg(axes)}{runners}</svg>'
    )


def _in_words(state: State) -> Text:
    def told(standing: Standing) -> Text:
        name, amount = standing.name, state.ranking.unit.amount(standing.score)
        if standing.left:
            return _("{name} left with {amount}", name=name, amount=amount)
        return _("{name} {place} with {amount}", name=name, place=ordinal(standing.place), amount=amount)

    return ngettext(
        "Chart of the race over {count} round. {measure}. {places}.",
        "Chart of the race over {count} rounds. {measure}. {places}.",
        len(state.past),
        measure=state.ranking.scale.title,
        places=joined("; ", map(told, standings(state))),
    )


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _svg(shapes: Iterable[Shape]) -> str:
    markup = []
    for shape in shapes:
        match shape:
            case Label(x, _y, text, size, bold, align):
                weight = ' font-weight="bold"' if bold else ""
                markup.append(
                    f'<text x="{x:.1f}" y="{shape.baseline:.1f}" font-size="{size:.4g}" text-anchor="{align}"{weight}>'
                    f"{escape(text)}</text>"
                )
            case Line(points, width, ink, dash):
                dashes = f' stroke-dasharray="{" ".join(f"{length:.3g}" for length in dash)}"' if dash else ""
                faint = ' stroke-opacity="0.3"' if ink == FAINT else ""
                markup.append(
                    f'<polyline points="{_points(points)}" fill="none" stroke="currentColor" '
                    f'stroke-width="{width:.2g}"{dashes}{faint}/>'
                )
            case Marker(corners, filled):
                hollow = "" if filled else ' fill="none"'
                markup.append(
                    f'<polygon points="{_points(corners)}" stroke="currentColor" stroke-width="1.3"{hollow}/>'
                )
    return "".join(markup)
