"""The typeface of a language's PDFs: Nunito, unless the language brings its own."""

from functools import cache
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from spillebord.errors import BadRequest
from spillebord.texts import PAGE, Language


class Typeface(NamedTuple):
    regular: str
    bold: str
    letters: frozenset[str]

    def checked(self, text: str) -> str:
        """ReportLab would print an empty box."""
        if lacking := set("".join(text.split())) - self.letters:
            raise BadRequest(
                f"This language's font has no {min(lacking)}, so it cannot be printed."
            )
        return text


@cache
def typeface_for(language: Language) -> Typeface:
    regular, bold = (_font(weight, language) for weight in ("regular", "bold"))
    pdfmetrics.registerFontFamily(regular.fontName, regular.fontName, bold.fontName)
    both = regular.face.charToGlyph.keys() & bold.face.charToGlyph.keys()
    return Typeface(regular.fontName, bold.fontName, frozenset(map(chr, both)))


def _font(weight: str, language: Language) -> TTFont:
    names = (f"{weight}.{language}", f"regular.{language}", weight)
    return _registered(next(name for name in names if (PAGE / "fonts" / f"{name}.ttf").exists()))


@cache
def _registered(name: str) -> TTFont:
    pdfmetrics.registerFont(font := TTFont(name, str(PAGE / "fonts" / f"{name}.ttf")))
    return font
