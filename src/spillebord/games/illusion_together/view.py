"""What may be seen of Illusion together: who has answered, but only one's own answer."""

from collections.abc import Collection

from msgspec import Struct

from spillebord.games.contract import Seat
from spillebord.games.illusion.colours import Colour
from spillebord.games.illusion.events import Card
from spillebord.games.illusion_together.state import Measuring, Question, Questions, Shown, State


class OwnAnswer(Struct, frozen=True, gc=False):
    seat: Seat
    answer: int


class View(Struct, frozen=True, gc=False, tag_field="name", tag="illusion-together"):
    rounds: int
    round: int
    arrow: Colour | None
    row: tuple[Shown, ...]
    card: Card | None
    question: Question | None
    answered: list[Seat]
    own: list[OwnAnswer]
    scores: tuple[int, ...]
    last: Measuring | None
    questions: Questions = "mixed"
    late: tuple[Seat, ...] = ()
    """The seats that begin with the next card."""


def view(state: State, seats: Collection[Seat]) -> View:
    answers = state.answers
    return View(
        rounds=state.setup.options.rounds,
        round=state.round,
        arrow=state.arrow,
        row=state.row,
        card=state.card,
        question=state.question,
        answered=[seat for seat, answer in enumerate(answers) if answer is not None],
        own=[OwnAnswer(seat, answer) for seat in seats if (answer := answers[seat]) is not None],
        scores=state.scores,
        last=state.last,
        questions=state.setup.options.questions,
        late=tuple(range(len(state.asked), len(answers))),
    )
