"""Wheels that an owner might enter."""

ARCS = "red yellow blue purple red red yellow blue red yellow red red"


def owners_wheel(unclear):
    arcs = [{"colour": colour, "pays": n % 8 + 1} for n, colour in enumerate(ARCS.split())]
    return {"arcs": arcs, "unclear": unclear}
