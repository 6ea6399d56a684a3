"""Sets to print and cut out, as PDF."""

from spillebord.printing.request import Request, read_request

__all__ = ["Request", "make_pdf", "read_request"]


def make_pdf(request: Request) -> bytes:
    """Takes seconds. The same request always gives the same bytes."""
    from spillebord.printing.booklet import booklet
    from spillebord.printing.pdf import write_pdf

    return write_pdf(booklet(request))
