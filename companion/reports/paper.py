"""Sheets of paper: their size, the parts that all of them share, and turning drawings into a PDF."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from threading import Lock
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas

from companion.games.fields import read_choice
from companion.reports.lettering import font, width_of
from companion.reports.shapes import (
    FELT,
    SOFT,
    WHITE,
    Block,
    Box,
    Line,
    Marker,
    Point,
    Shape,
    Text,
    across,
    paragraph,
    stacked,
)

APP = "Card Table Companion"
MARGIN, FOOT = 36, 10

# reportlab cuts each document's letters out of one shared font, with one shared read position.
_printing = Lock()


class Paper(NamedTuple):
    width: float
    height: float

    @property
    def room(self) -> float:
        return self.width - 2 * MARGIN

    @property
    def depth(self) -> float:
        return self.height - 2 * MARGIN - FOOT


PAPERS = {"a4": Paper(*A4), "letter": Paper(*LETTER)}


def read_paper(name: object) -> Paper:
    return PAPERS[read_choice(name, "The paper", PAPERS)]


def masthead(title: str, aside: str, room: float, size: float = 24) -> Block:
    height = size * 1.4
    return Block(
        height,
        [
            Text(0, size / 2, title, size, True, ink=FELT),
            Text(room, size * 0.865 - 3.65, aside, 10, align="end", ink=SOFT),
            across(height - 4, room, 1.6, FELT),
            across(height - 1.5, room, 0.4, FELT),
        ],
    )


def heading(title: str, room: float, aside: str = "") -> Block:
    words = [Text(0, 6, title, 9.5, True, ink=FELT), Text(room, 7, aside, 7, align="end", ink=SOFT)]
    return Block(17, [*words, across(14, room, 0.7, FELT)])


def titled_list(title: str, lines: Sequence[str], room: float, size: float) -> Block:
    if not lines:
        return Block(0)
    return stacked([heading(title, room), *(paragraph(line, room, size) for line in lines)], size / 5)


def as_pdf(pages: Sequence[Block], title: str, paper: Paper) -> bytes:
    file = BytesIO()
    with _printing:
        for bold in (False, True):
            registerFont(font(bold))
        # Left to itself it starts with a font that is not embedded. The stubs have this argument's type wrong.
        canvas = Canvas(file, paper, initialFontName=font(False).fontName, lang="en")  # type: ignore[arg-type]
        canvas.setTitle(title)
        canvas.setAuthor(APP)
        canvas.setSubject(title)
        for number, page in enumerate(pages, 1):
            count = f"Page {number} of {len(pages)}" if len(pages) > 1 else "♠ ♥ ♣ ♦"
            y = paper.depth + FOOT
            foot = [Text(0, y, APP, 7, ink=SOFT), Text(paper.room, y, count, 7, align="end", ink=SOFT)]
            canvas.translate(MARGIN, paper.height - MARGIN)
            canvas.setLineJoin(1)
            _draw(canvas, [*page.shapes(), *foot])
            canvas.showPage()
        canvas.save()
    return file.getvalue()


def _draw(canvas: Canvas, shapes: Iterable[Shape]) -> None:
    for shape in shapes:
        match shape:
            case Text(x, _, text, size, bold, align, ink) if text:
                x -= width_of(text, size, bold) * {"start": 0, "middle": 0.5, "end": 1}[align]
                canvas.setFillColor(ink)
                canvas.setFont(font(bold).fontName, size)
                canvas.drawString(x, -shape.baseline, text)
            case Box(x, y, width, height, fill, radius):
                canvas.setFillColor(fill)
                canvas.roundRect(x, -y - height, width, height, radius, stroke=0, fill=1)
            case Line(points, width, ink, dash):
                canvas.setDash(list(dash))
                _trace(canvas, points, width, ink, closed=False)
            case Marker(corners, filled, ink):
                canvas.setDash([])
                canvas.setFillColor(ink if filled else WHITE)
                _trace(canvas, corners, 0.7, ink, closed=True)


def _trace(canvas: Canvas, points: Sequence[Point], width: float, ink: str, *, closed: bool) -> None:
    path = canvas.beginPath()
    for at, (x, y) in enumerate(points):
        (path.lineTo if at else path.moveTo)(x, -y)
    if closed:
        path.close()
    canvas.setLineWidth(width)
    canvas.setStrokeColor(ink)
    canvas.drawPath(path, fill=int(closed))
