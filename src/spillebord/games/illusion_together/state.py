"""A position in Illusion together, secrets and all."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from spillebord.games.contract import Seat
from spillebord.games.illusion.colours import Back, Colour
from spillebord.games.illusion.events import Card

MOST_ROUNDS = 12
PLACED_IN_A_ROUND = 4
MEASURED_IN_A_ROUND = PLACED_IN_A_ROUND + 1
CARDS_IN_A_ROUND = MEASURED_IN_A_ROUND + 1

Question = Literal["gap", "share"]
Questions = Literal["mixed", "estimates"]
Answers = tuple[int | None, ...]
"""Each seat's gap or share; `None` for a seat that has not answered."""


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = 3
    questions: Questions = "mixed"


class Setup(Struct, frozen=True):
    seats: int
    options: Options
    deck: Sequence[Back]


class Shown(Struct, frozen=True, gc=False):
    """A card whose share of the round's colour is known to all."""

    card: Card
    share: int


class Measuring(Struct, frozen=True, gc=False):
    """A card that has been measured. All of this is public."""

    number: int
    """From 1, through the whole game."""
    round: int
    arrow: Colour
    question: Question
    row: tuple[Shown, ...]
    """As it lay when the seats answered."""
    card: Card
    share: int
    right: tuple[int, ...]
    """The gaps that keep the row sound. A card that was to be placed goes in the last."""
    answers: Answers
    points: tuple[int, ...]
    middle: float | None = None
    """The median of the guesses, if there were any."""


class State(Struct, frozen=True, gc=False):
    setup: Setup
    scores: tuple[int, ...]
    answers: Answers
    arrows_left: tuple[Colour, ...]
    pile: tuple[Card, ...]
    has_begun: bool = False
    round: int = 0
    arrow: Colour | None = None
    row: tuple[Shown, ...] = ()
    card: Card | None = None
    """The card that the seats are answering about."""
    last: Measuring | None = None
    late: int = 0
    """So many of the last seats sat down while this card was out, and begin with the next."""

    @property
    def asked(self) -> range:
        """The seats that answer about this card."""
        return range(self.setup.seats - self.late)

    @property
    def measured(self) -> int:
        return self.last.number if self.last else 0

    @property
    def question(self) -> Question | None:
        if self.card is None:
            return None
        has_gaps = self.setup.options.questions == "mixed"
        return "gap" if has_gaps and len(self.row) <= PLACED_IN_A_ROUND else "share"

    @property
    def is_between_rounds(self) -> bool:
        return self.measured == self.round * MEASURED_IN_A_ROUND

    @property
    def is_over(self) -> bool:
        return self.measured == self.setup.options.rounds * MEASURED_IN_A_ROUND

    @property
    def winners(self) -> tuple[Seat, ...]:
        if not self.is_over:
            return ()
        most = max(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if score == most)

    def has_shown(self, card: Card) -> bool:
        return 0 <= card < len(self.setup.deck) and card not in self.pile
