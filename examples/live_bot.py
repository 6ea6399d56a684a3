"""One bot, for the lab and for a live table. From the project's folder:

spillebord simulate svineheld --bots examples.live_bot:my_bot,random
spillebord bot http://localhost:8765 CODE --bot examples.live_bot:my_bot
python examples/live_bot.py http://localhost:8765 CODE
"""

import sys
from typing import Any

from spillebord.lab import Decision, Refusal, play_at


def my_bot(decision: Decision[Any, Any]) -> Any:
    """Bets on the best chance times top payout, and otherwise moves at random. Do better here."""
    view, bets = decision.view, [move for move in decision.moves if move.type == "bet"]
    if bets:
        return max(bets, key=lambda bet: view.chances[bet.colour] * view.pays[bet.colour][1])
    return decision.rng.choice(decision.moves)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        play_at(sys.argv[1], sys.argv[2], my_bot, name="My bot", delay=0)
    except Refusal as refusal:
        sys.exit(str(refusal))
