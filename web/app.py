"""The controller. Every change goes one way: apply it, save it, draw it, see who is next."""

from __future__ import annotations

from bigtwo.formats.links import Link
from bigtwo.game.cards import Cards
from bigtwo.game.match import YOU
from bigtwo.game.position import View
from web import host, intents, language, notices, offline
from web.dom import body, node
from web.games import DailyGame, Game, MatchGame
from web.language import t
from web.lobby import Lobby
from web.menu import Menu
from web.opponents import Opponents
from web.panels.dialog import Dialog
from web.settings import Settings
from web.store import Store
from web.table import memory, results
from web.table.screen import Table
from web.table.sound import Sound

PACE_MS = {"relaxed": 1600, "normal": 900, "fast": 400, "instant": 0}
_YIELD_MS = 2500  # how long a tab that is only watching lets the other one move first


class App:
    def __init__(self) -> None:
        self.phase = "loading"
        self.game: Game | None = None
        self._view: View | None = None  # the seat to move's
        self._ended = False  # whether the results are up
        self._turn = 0  # counts positions, so that work begun for an old one is dropped
        self._has_dealt = self._link_has_hand = False
        self.store = Store()
        self.store.refresh()
        self.settings = Settings(self.store.options, self._option_changed)
        self.opponents = Opponents(self._draw_status)
        self.dialog = Dialog()
        self.lobby = Lobby(self)
        self.table = Table(self)
        self._menu = Menu(self)
        self._sound = Sound()
        intents.on("next", self._next)
        intents.on("leave", self._leave)
        intents.on("home", self._home)
        intents.on("undo", self._undo)
        intents.on("refocus", lambda _: self._refocus())
        for kind in ("storage", "pageshow"):  # a frozen tab misses the first
            host.listen(host.window, kind, lambda _: self.catch_up())
        host.listen(host.window, "hashchange", lambda _: self.follow_link())

    def follow_link(self) -> None:
        link = Link(host.window.location.hash)
        for fault in link.faults:
            notices.tell(t.unreadable(fault))
        self.settings.preset(link.options)
        self.lobby.linked = link.hand if link.hand and not link.hand.over else None
        self._link_has_hand = link.hand is not None
        if link.hand or self.phase == "loading":
            self.open(None if link.hand else self.saved_game(), resuming=True)
        if link.hand and link.hand.over:
            self._menu.review(link.hand, self.settings.options["level"])
        self.draw()

    def _forget_linked_hand(self) -> None:
        """Once the player has moved on, neither a reload nor the next match should see it."""
        if self._link_has_hand:
            self._link_has_hand, self.lobby.linked = False, None
            self.settings.restore("rules")
            host.window.history.replaceState(None, "", host.window.location.pathname)

    def _put_daily_away(self) -> None:
        daily = self.store.daily.value
        if daily and daily.on_table:
            daily.on_table = False
            self.store.daily.save(daily)

    def saved_game(self) -> Game | None:
        daily, match = self.store.daily.value, self.store.match.value
        if daily and daily.on_table:
            return DailyGame(self.store, daily)
        return MatchGame(self.store, match) if match else None

    def open(self, game: Game | None, resuming: bool = False, watching: bool = False) -> None:
        """Puts a game on the table, or with None goes to the start screen."""
        if not watching or self.dialog.panel in ("review", "confirm"):
            self.dialog.close()
        self.game = game
        self.table.clear()
        if game and not resuming:
            game.save()
            if game.match:
                self._put_daily_away()
        if game and game.slot:
            self._forget_linked_hand()
        self._proceed(_YIELD_MS if watching else 0, opened=True)
        if (game.level if game else self.settings.options["level"]) == "master":
            host.spawn(self.opponents.master())
        if not game:
            return
        if not resuming and not game.hand.position.moves:
            self.cue("deal")
        if not self._has_dealt:
            self._has_dealt = True
            host.spawn(self._fetch_the_rest())

    async def _fetch_the_rest(self) -> None:
        await host.pause(700)  # once the cards have landed
        await self.opponents.network()
        await offline.cache("later")

    def catch_up(self) -> bool:
        """Takes in what another tab has saved. True if that moved the game on this table."""
        changed, game = self.store.refresh(), self.game
        if self.store.options in changed:
            self.settings.adopt()
        if game is None or game.slot is None or game.slot not in changed:
            if changed:
                self.draw()
            return False
        saved = game.slot.value
        kind = MatchGame if game.match else DailyGame
        self.open(kind(self.store, saved) if saved else None, resuming=True, watching=True)
        return True

    def _behind(self) -> bool:
        """Whether another tab got there first, in which case the player's press is dropped."""
        if self.catch_up():
            notices.tell(t("storage.other-tab"), brief=True)
            return True
        return False

    def move(self, cards: Cards) -> None:
        game = self.game
        if game is None or self._behind():
            return
        mover = game.hand.position.turn
        game.advance(game.hand.after(cards))
        game.save()
        memory.announce(game.hand)
        down_to_one = cards and mover != YOU and game.hand.position.counts[mover] == 1
        self.cue("warn" if down_to_one else "play" if cards else "pass")
        self._proceed()

    def regroup(self, groups: list[Cards]) -> None:
        if self.game and not self._behind():
            self.game.groups = groups
            self.game.save()
            self.draw()

    def cue(self, sound: str) -> None:
        self._sound.cue(sound, self.settings.options)

    def _proceed(self, extra_wait: int = 0, opened: bool = False) -> None:
        """Draws a new position, and sets going whatever happens next without the player."""
        self._turn += 1
        game, before = self.game, self.phase
        self._ended = False
        self._view = game.view() if game and not game.hand.over and not game.tutor()[1] else None
        self.draw()
        if self.phase == "your-turn":
            memory.say(self.table.controls.prompt())
            if before == "waiting" and PACE_MS[self.settings.options["speed"]]:
                self.cue("turn")
        elif game and game.has_result():
            host.spawn(self._end_hand(game, self._turn, opened))
        elif game and self._view:
            host.spawn(self._move_for_seat(game, self._view, self._turn, extra_wait))
        if before != "loading":
            self._refocus(opened)

    async def _move_for_seat(self, game: Game, view: View, turn: int, extra_wait: int) -> None:
        began = host.now()
        await host.pause(extra_wait)
        if turn != self._turn:
            return
        move = (
            view.legal()[0] if view.seat == YOU else await game.computer_move(self.opponents, view)
        )
        beats = 1.6 if not view.position.moves else 1 if move else 0.6
        await host.pause(began + beats * PACE_MS[self.settings.options["speed"]] - host.now())
        while self.dialog.panel and turn == self._turn:  # nobody moves behind an open panel
            await host.pause(100)
        if turn == self._turn and not self.catch_up():
            self.move(move.cards)

    async def _end_hand(self, game: Game, turn: int, opened: bool) -> None:
        began = host.now()
        await game.conclude(self.opponents)
        if not opened:
            await host.pause(began + 1.2 * PACE_MS[self.settings.options["speed"]] - host.now())
        if turn == self._turn:
            self._ended = True
            self.draw()
            title, won = results.headline(game)
            memory.say(title)
            self.cue("win" if won else "lose")
            self._refocus()

    def _phase(self) -> str:
        game, view = self.game, self._view
        if game is None:
            return "start"
        if self._ended:
            return "match-over" if game.match and game.match.over else "hand-over"
        if view is None or view.seat != YOU:
            return "waiting"
        passing = self.settings.options["auto_pass"] and not game.tutor()[0] and not view.legal()[0]
        return "waiting" if passing else "your-turn"

    def draw(self) -> None:
        game, self.phase = self.game, self._phase()
        if game is None:
            self.lobby.draw()
        else:
            self.table.draw(game, self._view if self.phase == "your-turn" else None, self._ended)
            node("stand-in").text(self.opponents.status(game.level))
            if game.match and self.phase == "match-over":
                self.lobby.draw_records("result-records", game.match.target, game.match.rules)
            node("result-records").show(self.phase == "match-over")
        body.attribute("data-screen", "start" if game is None else "table")
        body.attribute("data-phase", self.phase)

    def _draw_status(self) -> None:
        if self.game:
            node("stand-in").text(self.opponents.status(self.game.level))
        else:
            self.lobby.draw()

    def _refocus(self, screen_changed: bool = False) -> None:
        """Moves the focus only if what had it has gone, or the game waits on one button."""
        game = self.game
        if self.dialog.panel:
            return
        if self._ended:
            if not node("results").has_focus():
                node("result-leave" if isinstance(game, DailyGame) else "result-next").focus()
        elif game and game.tutor()[1]:
            node("tutor-next").focus()
        elif screen_changed or not node("table" if game else "start").has_focus():
            node("play" if game else "deal").focus()

    def _next(self, _: object) -> None:
        if self.game and not intents.guarded() and not self._behind():
            intents.guard()
            self.open(self.game.following())

    def _undo(self, _: object) -> None:
        game = self.game
        point = game.undo_point() if game else None
        if game and point is not None:
            game.advance(game.hand.states()[point])
            self.open(game)

    def _leave(self, _: object) -> None:
        back_to = self.game.back_to if self.game else None
        if back_to and back_to.slot:
            self.open(self.saved_game(), resuming=True)  # afresh: another tab may have moved it on
        elif back_to:
            self.open(back_to, resuming=True)
        else:
            self._home()

    def _home(self, _: object = None) -> None:
        self.catch_up()
        # Nothing finished is left to come back on a reload; an unfinished match is.
        self._put_daily_away()
        if self.store.match.value and self.store.match.value.match.over:
            self.store.match.save(None)
        self._forget_linked_hand()
        self.open(None)

    def _option_changed(self, name: str) -> None:
        if name == "lang":
            host.spawn(self._change_language())
        elif name == "level" and self.settings.options["level"] == "master":
            host.spawn(self.opponents.master())
        if name == "auto_pass" and self._view and self._view.seat == YOU:
            self._proceed()
        elif self.phase != "loading":
            self.draw()

    async def _change_language(self) -> None:
        before = language.current()
        if not await language.use(self.settings.options["lang"]):
            self.dialog.close()
            notices.tell(t("download.failed"), brief=True)
        elif language.current() != before:
            self.table.clear()
            self.dialog.draw()
            self.draw()
        await offline.cache(language.catalogue())
