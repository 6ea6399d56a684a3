"""Where a card belongs in a row, even in one that is broken already."""

from collections.abc import Sequence


def best_gaps(row: Sequence[float], share: float, slack: float = 0.0) -> list[int]:
    """The gaps that leave fewest cards on the wrong side. In a sound row, those that keep it so.

    A card within `slack` of this one, as a fraction of its share, may lie on either side.
    """
    low, high = share * (1 - slack), share * (1 + slack)
    misplaced = [sum(other < low for other in row)]
    for other in row:
        misplaced.append(misplaced[-1] + (other > high) - (other < low))
    fewest = min(misplaced)
    return [at for at, count in enumerate(misplaced) if count == fewest]
