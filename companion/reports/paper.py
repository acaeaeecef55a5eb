"""Sheets of paper: their size, the parts that all of them share, and turning drawings into a PDF."""

from collections.abc import Iterable, Sequence
from functools import cache
from io import BytesIO
from itertools import groupby
from threading import Lock
from typing import NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from companion.games.fields import read_choice
from companion.reports.lettering import font
from companion.reports.shapes import (
    FAINT,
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
    beside,
    paragraph,
    stacked,
)

APP = "Card Table Companion"
MARGIN, FOOT = 36, 10

# reportlab cuts each document's letters out of one shared font, with one shared read position.
_shared_font = Lock()
_colour = cache(HexColor)

Pen = tuple[float, str, Sequence[float]]  # width, ink and dashes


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
    bullet = paragraph("♦", size, size, ink=FAINT)
    items = (beside((0, bullet), (size * 1.2, paragraph(line, room - size * 1.2, size))) for line in lines)
    return stacked([heading(title, room), *items], size / 4)


def as_pdf(pages: Sequence[Block], title: str, paper: Paper) -> bytes:
    file = BytesIO()
    with _shared_font:
        for bold in (False, True):
            registerFont(font(bold))
    # Left to itself it starts with a font that is not embedded. The stubs have this argument's type wrong.
    canvas = Canvas(file, paper, initialFontName=font(False).fontName, lang="en")  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setSubject(title)
    canvas.setAuthor(APP)
    for number, page in enumerate(pages, 1):
        count = f"Page {number} of {len(pages)}" if len(pages) > 1 else "♠ ♥ ♣ ♦"
        y = paper.depth + FOOT + 3
        foot = [Text(0, y, APP, 7, ink=SOFT), Text(paper.room, y, count, 7, align="end", ink=SOFT)]
        shapes = [*page.shapes(), *foot]
        canvas.translate(MARGIN, paper.height - MARGIN)
        _draw(canvas, shapes)
        _write(canvas, [shape for shape in shapes if isinstance(shape, Text) and shape.text])
        canvas.showPage()
    with _shared_font:
        canvas.save()
    return file.getvalue()


def _write(canvas: Canvas, texts: Iterable[Text]) -> None:
    for (bold, size, ink), run in groupby(texts, lambda text: (text.bold, text.size, text.ink)):
        canvas.setFillColor(_colour(ink))
        canvas.setFont(font(bold).fontName, size)
        for text in run:
            canvas.drawString(text.left, -text.baseline, text.text)


def _draw(canvas: Canvas, shapes: Iterable[Shape]) -> None:
    canvas.setLineJoin(1)
    pen = None
    for shape in shapes:
        match shape:
            case Box(x, y, width, height, fill, radius):
                canvas.setFillColor(_colour(fill))
                canvas.roundRect(x, -y - height, width, height, radius, stroke=0, fill=1)
            case Line(points, width, ink, dash):
                pen = _take_pen(canvas, pen, (width, ink, dash))
                canvas.drawPath(_path(canvas, points))
            case Marker(corners, filled, ink):
                pen = _take_pen(canvas, pen, (0.7, ink, ()))
                canvas.setFillColor(_colour(ink if filled else WHITE))
                outline = _path(canvas, corners)
                outline.close()
                canvas.drawPath(outline, fill=1)


def _take_pen(canvas: Canvas, held: Pen | None, wanted: Pen) -> Pen:
    if wanted != held:
        width, ink, dash = wanted
        canvas.setLineWidth(width)
        canvas.setStrokeColor(_colour(ink))
        canvas.setDash(list(dash))
    return wanted


def _path(canvas: Canvas, points: Sequence[Point]) -> PDFPathObject:
    path = canvas.beginPath()
    for at, (x, y) in enumerate(points):
        (path.lineTo if at else path.moveTo)(x, -y)
    return path
