"""Every answer of a game, with what a teacher or a student of perception would set it against."""

from collections.abc import Sequence

from spillebord.games.contract import Seat
from spillebord.games.illusion.cards.stock import StockCard
from spillebord.games.illusion.cards.words import colour_names, style_names
from spillebord.games.illusion.dealing import Dealt
from spillebord.games.illusion.events import Place
from spillebord.games.illusion_together.events import Guess, Measure
from spillebord.games.illusion_together.settings import Settings
from spillebord.games.illusion_together.state import Measuring
from spillebord.games.parts import AnswerRow, AnswerSheet
from spillebord.games.replay import Replay
from spillebord.texts import Language, Texts


def answer_sheet(
    replay: Replay, settings: Settings, stock: Sequence[StockCard], language: Language | None
) -> AnswerSheet:
    texts = Texts("illusion-together", language or "en")
    t = texts.t
    questions = {"gap": t("gap"), "share": t("guess")}
    words = {**questions, **colour_names(texts), **style_names(texts)} if language else {}
    rows: list[AnswerRow] = []
    events: dict[Seat, int] = {}
    for index, event in enumerate(replay.events):
        if isinstance(event, Place | Guess):
            events[event.seat] = index
        elif isinstance(event, Measure):
            each: Measuring = replay.states[index + 1].last
            card = settings.set, *_card(each, replay.setup.deck[each.card], stock, words)
            rows += [
                AnswerRow(seat, events.pop(seat, None), (*card, *_answer(each, seat)))
                for seat in range(len(replay.names))
            ]
    headings = (
        *(t("set"), t("round"), t("card"), t("question"), t("colour"), t("style")),
        *(t("patches"), t("largest"), t("row"), t("share")),
        *(t("answer"), t("error"), t("points")),
    )
    return AnswerSheet(headings, rows)


def _card(
    each: Measuring, dealt: Dealt, stock: Sequence[StockCard], words: dict[str, str]
) -> tuple[str | float | None, ...]:
    """A card that the database has lost keeps only its share."""
    front = dealt.front_in(stock)
    patches = front.patch_areas(dealt.face)[each.arrow] if front else ()
    named = (each.question, each.arrow, front.style if front else "")
    return (
        each.round,
        len(each.row),
        *(words.get(name, name) for name in named),
        len(patches) if front else None,
        round(100 * max(patches), 1) if patches else None,
        " ".join(str(shown.share) for shown in each.row),
        each.share,
    )


def _answer(each: Measuring, seat: Seat) -> tuple[int | None, ...]:
    answer = each.answers[seat]
    is_guess = answer is not None and each.question == "share"
    return answer, (answer or 0) - each.share if is_guess else None, each.points[seat]
