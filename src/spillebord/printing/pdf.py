"""Marks as PDF. Only this module and `fonts` know ReportLab."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from typing import Final
from xml.sax.saxutils import escape

from reportlab import platypus, rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from spillebord.games.paper.marks import (
    ACCENT,
    INK,
    MM_PER_POINT,
    Group,
    Heading,
    Label,
    Mark,
    Paragraph,
    Prose,
    Shape,
)
from spillebord.games.paper.paths import commands
from spillebord.printing.booklet import Booklet
from spillebord.printing.fonts import Typeface, typeface_for

_CAPITAL_HEIGHT = 0.705
_SCALES = tuple(percent / 100 for percent in range(100, 45, -3))
"""A longer translation is set smaller."""
_ROUND: Final = 1
_EVEN_ODD: Final = 0
_NON_ZERO: Final = 1
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}

# Binary streams are a fifth smaller, and quicker to write.
rl_config.useA85 = 0


def write_pdf(booklet: Booklet) -> bytes:
    width, height = booklet.size
    file = BytesIO()
    face, size = typeface_for(booklet.language), (width * mm, height * mm)
    canvas = Canvas(file, size, invariant=True, lang=booklet.language)
    canvas.setTitle(booklet.title)
    canvas.setAuthor("Spillebord")
    canvas.setCreator("Spillebord")
    canvas.setSubject(booklet.subject)
    # Readers that heed these open their print dialog with the right settings.
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX[booklet.flip])
    for page in booklet.pages:
        canvas.transform(mm, 0, 0, -mm, 0, height * mm)
        canvas.setLineCap(_ROUND)
        canvas.setLineJoin(_ROUND)
        _draw(canvas, page, face)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw(canvas: Canvas, marks: Sequence[Mark], face: Typeface) -> None:
    for mark in marks:
        canvas.saveState()
        match mark:
            case Shape():
                _shape(canvas, mark)
            case Label():
                _label(canvas, mark, face)
            case Prose():
                _prose(canvas, mark, face)
            case Group():
                _group(canvas, mark, face)
        canvas.restoreState()


def _group(canvas: Canvas, group: Group, face: Typeface) -> None:
    canvas.translate(group.x, group.y)
    canvas.rotate(group.turn)
    canvas.scale(group.scale, group.scale)
    if group.clip:
        canvas.clipPath(_path(group.clip), stroke=0)
    _draw(canvas, group.marks, face)


def _shape(canvas: Canvas, shape: Shape) -> None:
    if shape.fill:
        canvas.setFillColor(HexColor(shape.fill))
    if shape.stroke:
        canvas.setStrokeColor(HexColor(shape.stroke))
        canvas.setLineWidth(shape.width)
        canvas.setDash(list(shape.dash))
    rule = _EVEN_ODD if shape.even_odd else _NON_ZERO
    canvas.drawPath(_path(shape.path), bool(shape.stroke), bool(shape.fill), rule)


def _path(path: str) -> PDFPathObject:
    operators = _operators(path)
    return PDFPathObject(code=[operators] if operators else [])


# A set draws the same pig, chip and frame many times.
@lru_cache(maxsize=1024)
def _operators(path: str) -> str:
    # A deck has 100,000 points, and `lineTo` formats numbers ten times more slowly than this.
    return " ".join(
        "".join(f"{round(x, 3):g} {round(y, 3):g} " for x, y in points) + _OPERATORS[letter]
        for letter, points in commands(path)
    )


def _upright_in_points(canvas: Canvas, x: float, y: float) -> None:
    canvas.transform(MM_PER_POINT, 0, 0, -MM_PER_POINT, x, y)


def _label(canvas: Canvas, label: Label, face: Typeface) -> None:
    _upright_in_points(canvas, label.x, label.y)
    canvas.setFont(face.bold if label.bold else face.regular, label.size)
    canvas.setFillColor(HexColor(label.colour))
    share_before = {"left": 0, "centre": 0.5, "right": 1}[label.align]
    left = -share_before * canvas.stringWidth(label.text)
    canvas.drawString(left, -label.size * _CAPITAL_HEIGHT / 2, face.checked(label.text))


def _prose(canvas: Canvas, prose: Prose, face: Typeface) -> None:
    _upright_in_points(canvas, prose.x, prose.y)
    for scale in _SCALES:
        placed = _set(prose, prose.size * scale, face)
        if all(depth <= prose.height * mm for _, depth in placed):
            for paragraph, depth in placed:
                paragraph.drawOn(canvas, 0, -depth)
            return
    raise ValueError(f"{prose.blocks[0]} does not fit in {prose.height} mm")


def _set(prose: Prose, size: float, face: Typeface) -> list[tuple[platypus.Paragraph, float]]:
    """Each block, and how far down it ends."""
    placed, depth = [], 0.0
    for block in prose.blocks:
        if depth:
            depth += size * (0.9 if isinstance(block, Heading) else 0.4)
        paragraph = _paragraph(block, size, face)
        depth += paragraph.wrap(prose.width * mm, prose.height * mm)[1]
        placed.append((paragraph, depth))
    return placed


def _paragraph(block: Heading | Paragraph, size: float, face: Typeface) -> platypus.Paragraph:
    text = escape(face.checked(block.text))
    if isinstance(block, Heading):
        return platypus.Paragraph(text, _style(face.bold, size * 1.25, ACCENT, face))
    style = _style(face.regular, size, INK, face)
    lead = f"<b>{escape(face.checked(block.lead))}</b> " if block.lead else ""
    # A number and its unit stay on one line.
    text = lead + text.replace(" %", "\N{NO-BREAK SPACE}%")
    style.leftIndent = size * (1.5 if block.bullet.isdigit() else 1 if block.bullet else 0)
    return platypus.Paragraph(text, style, bulletText=block.bullet or None)


def _style(font: str, size: float, colour: str, face: Typeface) -> ParagraphStyle:
    return ParagraphStyle(
        "",
        fontName=font,
        fontSize=size,
        leading=size * 1.28,
        textColor=HexColor(colour),
        bulletFontName=face.bold,
        bulletFontSize=size,
        bulletColor=HexColor(ACCENT),
    )
