"""The bots of Illusion together. They have Illusion's eyes, and read the row's shares."""

from dataclasses import dataclass

from spillebord.games.contract import Bot, Decision, random_bot
from spillebord.games.illusion import belief, eye
from spillebord.games.illusion.events import Place
from spillebord.games.illusion.eye import Eyesight
from spillebord.games.illusion_together.events import Guess, TogetherEvent
from spillebord.games.illusion_together.rules import points_for_guess, right_gaps
from spillebord.games.illusion_together.view import View

Turn = Decision[TogetherEvent, View]


@dataclass(frozen=True, slots=True)
class Glancer:
    """Takes what it sees for true."""

    eyesight: Eyesight

    def __call__(self, turn: Turn) -> TogetherEvent:
        seen = seeming_share(turn, self.eyesight)
        if turn.view.question == "share":
            return Guess(turn.seat, round(seen))
        return Place(turn.seat, sum(shown.share < seen for shown in turn.view.row))


@dataclass(frozen=True, slots=True)
class Reckoner:
    """Knows that it errs, and gives the answer that is worth most on average."""

    eyesight: Eyesight
    error: float

    def __call__(self, turn: Turn) -> TogetherEvent:
        chances = belief.believe(seeming_share(turn, self.eyesight), self.error)
        likely = [pair for pair in zip(belief.SHARES, chances, strict=True) if pair[1] > 0.001]
        if turn.view.question == "share":
            worth = {
                guess: sum(chance * points_for_guess(guess, share) for share, chance in likely)
                for guess, _ in likely
            }
            return Guess(turn.seat, max(worth, key=worth.__getitem__))
        sound = [0.0] * (len(turn.view.row) + 1)
        for share, chance in likely:
            for at in right_gaps(turn.view.row, share):
                sound[at] += chance
        return Place(turn.seat, sound.index(max(sound)))


_LEVELS: dict[str, Bot] = {
    "random": random_bot,
    "easy": Glancer(eye.POOR),
    "normal": Glancer(eye.FAIR),
    "expert": Reckoner(eye.SHARP, error=0.12),
}


def make(level: str) -> Bot:
    return _LEVELS[level]


def seeming_share(turn: Turn, eyesight: Eyesight) -> float:
    """Of the card that is out; 0 if none is."""
    card, arrow = turn.view.card, turn.view.arrow
    if card is None or arrow is None:
        return 0.0
    return eye.estimate(turn.look(card), arrow, eyesight, turn.identity)
