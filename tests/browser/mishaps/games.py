"""How each game is played with fingers, and what its board must show of a view."""

import re
from dataclasses import dataclass

from playwright.sync_api import Locator, expect

WHOLE_PIG = 8


@dataclass
class Decision:
    move: dict
    control: Locator
    """A tap on it confirms the move."""


class Illusion:
    name = "illusion"
    confirmable = ("place", "doubt")

    def settle(self, player, view, twice):
        """Leave the reveal that this view brings. Nobody misses one."""
        number = (view["game"]["last_round"] or {"number": 0})["number"]
        if number == player.rounds_seen:
            return
        onward = player.page.locator(".ill-reveal.told footer button").last
        point = player.tap(onward)
        expect(onward).to_be_hidden()
        player.rounds_seen = number
        if twice:
            player.tap_again(point)

    def prepare(self, player, view, rng):
        """Do all that comes before the confirming taps."""
        self.check(player, view)
        moves = {move.get("at"): move for move in view["moves"]}
        if None in moves and rng.random() < 0.75:
            return [Decision(moves[None], player.page.locator(".ill-doubt"))]
        at = rng.choice([at for at in moves if at is not None])
        gap = player.page.locator(".ill-gap").nth(at)
        player.tap(gap)
        expect(gap).to_contain_class("chosen")
        return [Decision(moves[at], rng.choice([gap, player.page.locator(".ill-place")]))]

    def check(self, player, view):
        page, game = player.page, view["game"]
        for seat, arrows in enumerate(game["arrows"]):
            expect(page.locator(".ill-seats > li").nth(seat).locator(".won")).to_have_count(
                len(arrows)
            )
        if not view["result"]:
            row = page.locator(".ill-row .ill-slot:not(.theirs)")
            expect(row).to_have_count(len(game["row"]))
            for at, laid in enumerate(game["row"]):
                expect(row.nth(at)).to_have_attribute("data-card", str(laid["card"]))

    def made(self, events, view):
        return [event for event in events if event["type"] in self.confirmable]


class Svineheld:
    name = "svineheld"
    confirmable = ("take", "spin", "bet")

    def settle(self, player, view, twice):
        pass

    def prepare(self, player, view, rng):
        self.check(player, view)
        page, first = player.page, view["moves"][0]
        if first["type"] == "spin":
            return [Decision(first, page.locator(".sv-spin"))]
        if first["type"] == "take":
            move = rng.choice([move for move in view["moves"] if move["seat"] == first["seat"]])
            return [Decision(move, page.locator(".sv-tray button", has_text=move["part"]))]
        seats = sorted({move["seat"] for move in view["moves"]})
        bets = [rng.choice([m for m in view["moves"] if m["seat"] == seat]) for seat in seats]
        return [Decision(bet, self._chip(page, bet)) for bet in bets]

    def check(self, player, view):
        for seat, parts in enumerate(view["game"]["pigs"]):
            pig = player.page.locator(f".sv-seat[data-seat='{seat}'] .sv-pig")
            expect(pig.locator("[data-part]")).to_have_count(len(parts))
            for part in parts:
                expect(pig.locator(f"[data-part={part}]")).to_have_count(1)

    def made(self, events, view):
        """After the last landing, the table itself gives a pig that becomes whole its parts."""
        last = max(at for at, event in enumerate(events) if event["type"] == "land")
        pigs = view["game"]["pigs"]
        chosen = [event for event in events[last + 1 :] if len(pigs[event["seat"]]) < WHOLE_PIG]
        return [event for event in events[:last] + chosen if event["type"] in self.confirmable]

    def _chip(self, page, bet):
        seat = page.locator(f".sv-seat[data-seat='{bet['seat']}']")
        return seat.get_by_role("button", name=re.compile(f"^{bet['colour']},", re.IGNORECASE))
