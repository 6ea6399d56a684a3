"""People play on, one decision at a time, and each decision meets a mishap."""

from collections import Counter
from contextlib import nullcontext

from playwright.sync_api import expect

from tests.browser.shell.steps import comes_true


class Evening:
    def __init__(self, players, rng):
        self.players, self.rng = players, rng
        self.host = players[0]
        self.met = Counter()
        self._confirmed = []
        self._coming = [self.tap_twice, self.lose_pictures]

    def play(self, game):
        """To the end of a game that has been started."""
        self._confirmed = []
        while not (view := self.host.client.view())["result"]:
            assert (view["table"]["game"], view["table"]["paused"]) == (game.name, False)
            assert view["game"], "The game was ended."
            self._settle(game)
            able = [player for player in self.players if player.client.view()["moves"]]
            if able:
                self._draw_mishap()(game, self.rng.choice(able))
        self._settle(game)
        self._check_end(game)

    def _draw_mishap(self):
        """Like cards, so that all come, and often. Some take seconds, and so come seldom."""
        if not self._coming:
            quick = [self.tap_twice] * 6 + [self.lose_pictures, self.move_unheard] * 2
            slow = [self.move_offline, self.take_back, self.reload, self.miss_a_move]
            self._coming = [*quick, *slow, self.cancel_the_end]
            self.rng.shuffle(self._coming)
        mishap = self._coming.pop()
        self.met[mishap.__name__] += 1
        return mishap

    def _settle(self, game):
        for player in self.players:
            player.catch_up()
            game.settle(player, player.client.view(), twice=self.rng.random() < 0.5)
            assert not player.page.locator("dialog").count(), "A stray tap opened something."

    def _decide(self, game, player, line=nullcontext):
        """One tap for each decision that the device has now, all at once. Gives their places."""
        view = player.client.view()
        decisions = game.prepare(player, view, self.rng)
        moves = [decision.move for decision in decisions]
        self._confirmed += moves
        player.aim(decisions[0].control)
        with line():
            points = [player.aim(decision.control) for decision in decisions]
            if len(points) > 1:
                self.met["overlap"] += 1
                player.fingers.overlap(*points)
            else:
                player.fingers.tap(*points)

        def have_counted():
            now = player.client.view()
            return now["turn"] != view["turn"] or not any(move in now["moves"] for move in moves)

        comes_true(player.device, have_counted)
        player.catch_up()
        return points

    def tap_twice(self, game, player):
        player.tap_again(self._decide(game, player)[-1])

    def move_offline(self, game, player):
        self._decide(game, player, player.offline)

    def move_unheard(self, game, player):
        self._decide(game, player, player.unheard)

    def lose_pictures(self, game, player):
        other = self.rng.choice([other for other in self.players if other is not player])
        with other.losing_pictures():
            self._decide(game, player)
            self._settle(game)
            game.check(other, other.client.view())

    def miss_a_move(self, game, player):
        with self.rng.choice([other for other in self.players if other is not player]).offline():
            self._decide(game, player)

    def reload(self, game, player):
        self.rng.choice(self.players).reload()
        self._decide(game, player)

    def take_back(self, game, player):
        """A move is made offline and taken back. The reload forgets a gap that was chosen."""
        decision, *_ = game.prepare(player, player.client.view(), self.rng)
        player.aim(decision.control)
        with player.offline():
            player.tap(decision.control)
            player.tap(player.page.locator(".waiting button"))
            expect(player.page.locator(".waiting")).to_have_count(0)
        assert decision.move in player.client.view()["moves"], "What was taken back was sent."
        player.reload()

    def cancel_the_end(self, game, player):
        host, button = self.host, self.host.device.button
        host.open_dialog(button("Menu"), "Menu")
        host.open_dialog(button("End the game"), "End the game")
        with self.rng.choice([host.offline, host.unheard])():
            host.tap(button("End the game"))
            host.page.locator(".waiting").wait_for()
            host.go_back()
        assert host.client.view()["game"], "What was cancelled was sent."
        host.go_back()

    def _check_end(self, game):
        view = self.host.client.view()
        made = game.made(self.host.client.record()["events"], view)
        for seat in range(len(view["seats"])):
            confirmed = [move for move in self._confirmed if move["seat"] == seat]
            recorded = [move for move in made if move["seat"] == seat]
            assert recorded == confirmed, f"{recorded} were made, but {confirmed} were confirmed."
        for player in self.players:
            for seat in view["result"]["winners"]:
                expect(player.page.locator(".winner h2")).to_contain_text(
                    view["seats"][seat]["name"]
                )
            game.check(player, player.client.view())
            player.see_pictures()
