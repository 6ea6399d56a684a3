"""Every game, played at random with two to five seats, keeps the contract."""

from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from spillebord.games.contract import Begin, IllegalEvent
from spillebord.games.illusion import events as illusion
from spillebord.games.illusion.colours import COLOURS, Back
from spillebord.games.illusion_together import events as together
from spillebord.games.record import read_options
from spillebord.games.registry import NAMES, game_named
from spillebord.games.svineheld import events as svineheld
from spillebord.games.svineheld import pieces

OWN_WHEEL = {
    "arcs": [{"colour": pieces.COLOURS[n % 4], "pays": n % 8 + 1} for n in range(12)],
    "unclear": 0.3,
}


class Illusion:
    options = ({}, {"goal": "twelve-rounds"})

    def materials(self, rng):
        return [self.back(rng) for _ in range(rng.choice([2, 3, 7, 98]))]

    def back(self, rng):
        return Back(*(rng.randint(3, 9) for _ in COLOURS))

    def chance_events(self, state):
        draws = map(illusion.Draw, range(-1, len(state.setup.deck) + 1))
        return [*map(illusion.Arrow, COLOURS), *draws]

    def sooner(self, state):
        """The chance event that may come while seats still have moves."""

    def may_happen(self, state, event):
        if isinstance(event, illusion.Arrow):
            return sum(held.count(event.colour) for held in state.arrows) < 3
        return event.card in (state.pile or state.discards)

    def seat_events(self, seat, state):
        gaps = range(-1, len(state.row) + 2)
        return [illusion.Doubt(seat), *(illusion.Place(seat, at) for at in gaps)]

    def check_pieces(self, state, events):
        cards = [*state.pile, *state.discards, *(laid.card for laid in state.row), state.top]
        assert sorted(c for c in cards if c is not None) == list(range(len(state.setup.deck)))
        arrows = [*state.arrows_left, *sum(state.arrows, ()), *filter(None, [state.arrow])]
        assert Counter(arrows) == dict.fromkeys(COLOURS, 3)

    def with_other_secrets(self, state, seats, rng):
        deck = [self.back(rng) for _ in state.setup.deck]
        pile = tuple(rng.sample(state.pile, len(state.pile)))
        return replace(state, setup=replace(state.setup, deck=deck), pile=pile)


class IllusionTogether(Illusion):
    options = ({"rounds": 1}, {"rounds": 2})

    def materials(self, rng):
        return [self.back(rng) for _ in range(rng.choice([12, 20]))]

    def chance_events(self, state):
        return [*super().chance_events(state), together.Measure()]

    def sooner(self, state):
        return None if state.card is None else together.Measure()

    def may_happen(self, state, event):
        return not isinstance(event, illusion.Draw) or event.card in state.pile

    def seat_events(self, seat, state):
        shares = range(-1, 102) if len(state.row) == 5 else [20]
        gaps = range(-1, len(state.row) + 2)
        return [
            *(together.Guess(seat, share) for share in shares),
            *(illusion.Place(seat, at) for at in gaps),
        ]

    def check_pieces(self, state, events):
        drawn = [event.card for event in events if isinstance(event, illusion.Draw)]
        assert sorted([*drawn, *state.pile]) == list(range(len(state.setup.deck)))
        turned = [event.colour for event in events if isinstance(event, illusion.Arrow)]
        assert Counter([*turned, *state.arrows_left]) == dict.fromkeys(COLOURS, 3)
        shares = [state.setup.deck[shown.card].share(state.arrow) for shown in state.row]
        assert [shown.share for shown in state.row] == sorted(shares)

    def with_other_secrets(self, state, seats, rng):
        answers = [
            answer if seat in seats or answer is None else rng.randrange(2)
            for seat, answer in enumerate(state.answers)
        ]
        return replace(super().with_other_secrets(state, seats, rng), answers=tuple(answers))


class Svineheld:
    options = ({}, {"act": 2}, {"wheel": "even"}, {"act": 2, "wheel": OWN_WHEEL})

    def materials(self, rng):
        return None

    def chance_events(self, state):
        return [svineheld.Land(arc) for arc in (None, *range(-1, 13))]

    def sooner(self, state):
        return svineheld.Land(None) if state.phase == "bet" else None

    def may_happen(self, state, event):
        return event.arc is None or 0 <= event.arc < 12

    def seat_events(self, seat, state):
        return [
            svineheld.Spin(seat),
            *(svineheld.Take(seat, part) for part in pieces.PARTS),
            *(svineheld.Raid(seat, part) for part in (*pieces.PARTS, None)),
            *(svineheld.Bet(seat, colour) for colour in pieces.COLOURS),
            *(svineheld.Hide(seat, colour) for colour in (*pieces.COLOURS, None)),
        ]

    def check_pieces(self, state, events):
        """Move real pieces as the events say, and compare."""
        seats = state.setup.seats
        pile, pigs = Counter(dict.fromkeys(pieces.PARTS, seats)), [[] for _ in range(seats)]
        for event in events:
            if isinstance(event, svineheld.Raid) and event.part:
                pigs[(event.seat + 1) % seats].remove(event.part)
                assert pigs[(event.seat + 1) % seats]
                pile[event.part] += 1
                if event.part in pigs[event.seat]:
                    continue
            if getattr(event, "part", None):
                pile[event.part] -= 1
                pigs[event.seat].append(event.part)
        seen = game_named("svineheld").rules.view(state, ())
        assert list(map(sorted, seen.pigs)) == list(map(sorted, pigs))
        assert seen.pile == pile
        assert min(pile.values()) >= 0

    def with_other_secrets(self, state, seats, rng):
        hidden = [
            chip if seat in seats or chip is None else rng.choice(pieces.COLOURS)
            for seat, chip in enumerate(state.hidden)
        ]
        return replace(state, hidden=tuple(hidden))


MODELS = {"illusion": Illusion(), "svineheld": Svineheld(), "illusion-together": IllusionTogether()}

every_game = pytest.mark.parametrize(
    ("name", "options", "seats"),
    [
        pytest.param(name, options, seats, id=f"{name}-{number}-{seats}")
        for name, model in MODELS.items()
        for number, options in enumerate(model.options)
        for seats in range(2, 6)
    ],
)


def positions(name, options, seats, games):
    """Each position of some random games, with the events that led to it."""
    game = game_named(name)
    rules = game.rules
    for seed in range(games):
        rng = Random(f"{name} {seats} {seed}")
        setup = game.setup(seats, read_options(game, options), MODELS[name].materials(rng))
        state, events = rules.start(setup), []
        while True:
            yield rules, state, events
            moves = [move for seat in range(seats) for move in rules.moves(state, seat)]
            if (event := rng.choice(moves) if moves else rules.chance(state, rng)) is None:
                break
            state, events = rules.apply(state, event), [*events, event]
        assert rules.result(state).winners


def applies(rules, state, event):
    try:
        rules.apply(state, event)
    except IllegalEvent as refusal:
        assert refusal.code
        return False
    return True


def test_the_suite_knows_every_game():
    assert set(MODELS) == set(NAMES)


@every_game
def test_pieces_are_conserved(name, options, seats):
    for _, state, events in positions(name, options, seats, games=6):
        MODELS[name].check_pieces(state, events)


@every_game
def test_each_listed_move_applies_and_no_other(name, options, seats):
    for rules, state, _ in positions(name, options, seats, games=4):
        for seat in range(-1, seats + 1):
            tried = MODELS[name].seat_events(seat, state)
            legal = {event for event in tried if applies(rules, state, event)}
            assert legal == set(rules.moves(state, seat))
            assert bool(legal) == (seat in rules.waiting(state))


@every_game
def test_chance_happens_only_when_it_is_due(name, options, seats):
    model = MODELS[name]
    for rules, state, events in positions(name, options, seats, games=4):
        due = rules.chance(state, Random(0))
        assert due is None or not rules.waiting(state)
        due = due or model.sooner(state)
        for event in model.chance_events(state):
            allowed = type(event) is type(due) and model.may_happen(state, event)
            assert applies(rules, state, event) == allowed
        for seat in (-1, 0, seats):
            assert applies(rules, state, Begin(seat)) == (seat == 0 and not events)


@every_game
def test_a_view_is_the_same_whatever_the_hidden_values_are(name, options, seats):
    rng = Random(1)
    for rules, state, _ in positions(name, options, seats, games=6):
        viewers = rng.sample(range(seats), rng.randrange(3))
        other = MODELS[name].with_other_secrets(state, viewers, rng)
        assert msgspec.json.encode(rules.view(other, viewers)) == msgspec.json.encode(
            rules.view(state, viewers)
        )
        for seat in viewers:
            assert rules.moves(other, seat) == rules.moves(state, seat)
        if not game_named(name).rules.has_secrets(state):
            assert rules.view(state, viewers) == rules.view(state, ())
