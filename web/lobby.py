"""The start screen, and the ways into a game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from bigtwo.formats.saves.parts import SavedDaily, SavedMatch
from bigtwo.game.daily import daily_hand
from bigtwo.game.hand import Hand
from bigtwo.game.match import Match
from bigtwo.game.records import Records
from bigtwo.game.rules import Rules
from web import host, intents, language
from web.dom import node
from web.games import DailyGame, Game, MatchGame
from web.language import t

if TYPE_CHECKING:
    from web.app import App


class Lobby:
    def __init__(self, app: App) -> None:
        self._app = app
        self.linked: Hand | None = None  # a link's deal, to practise
        self._help = (Rules(), "en")  # what the help in the page is written for
        intents.on("deal", lambda _: self._deal())
        intents.on("resume", lambda _: self._resume())
        intents.on("new-match", lambda _: self._abandon_then(lambda: app.open(None)))
        intents.on("daily", lambda _: self._daily())

    def _unfinished(self) -> bool:
        saved = self._app.store.match.value
        return saved is not None and not saved.match.over

    def draw(self) -> None:
        app, options = self._app, self._app.settings.options
        level, size = options["level"], host.boot.release.worker.megabytes
        note = app.opponents.status(level) or (t("start.practice") if self.linked else "")
        node("start-note").text(note or t(f"level.{level}.about", size=size))
        node("resume").show(self._unfinished())
        streak = app.store.records.value.streak(host.today())
        node("streak").text(t("start.streak", count=streak) if streak else "")
        self.draw_records("records-home", options["target"], options["rules"])
        self.draw_help(options["rules"])

    def draw_records(self, home: str, target: int, rules: Rules) -> None:
        records: Records = self._app.store.records.value
        best, panel = records.best_total(target, rules.scoring), node("records")
        panel.find('[data-stat="matches-won"]').text(str(records.total("matches_won")))
        panel.find('[data-stat="hands-won"]').text(str(records.total("hands_won")))
        panel.find('[data-stat="best-total"]').text("–" if best is None else str(best))
        if panel.element.parentNode.id != home:
            node(home).element.append(panel.element)

    def draw_help(self, rules: Rules) -> None:
        if self._help != (rules, language.current()):
            from web.help import help_html  # most visits never need it

            self._help = (rules, language.current())
            node("help").html(help_html(t, rules))

    def _resume(self) -> None:
        app = self._app
        app.catch_up()
        if self._unfinished():
            app.open(MatchGame(app.store, app.store.match.value))

    def _deal(self) -> None:
        app = self._app
        if app.game is not None:
            return  # pressed while loading, and a saved game has resumed
        if self.linked:
            rules = app.settings.options["rules"]
            app.open(Game(self._under(rules, self.linked), app.settings.options["level"]))
        else:
            self._abandon_then(self._new_match)

    def _under(self, rules: Rules, hand: Hand) -> Hand:
        """The same cards, should the player have chosen other rules since opening the link."""
        deal = [rules.cards(" ".join(hand.rules.names(cards))) for cards in hand.deal]
        leader = hand.leader if rules.opener == "winner" else None
        return Hand.dealt(rules, tuple([tuple(sorted(cards)) for cards in deal]), leader)

    def _new_match(self) -> None:
        app, options = self._app, self._app.settings.options
        app.settings.keep(options)
        match = Match(options["rules"], options["target"], options["level"], host.new_seed())
        app.open(MatchGame(app.store, SavedMatch(match, [])))

    def _abandon_then(self, action: Callable[[], None]) -> None:
        app = self._app

        def abandon() -> None:
            app.dialog.close()
            app.store.match.save(None)
            action()

        app.catch_up()
        if self._unfinished():
            app.dialog.ask("abandon", f"<p>{t.html('abandon.body')}</p>", "abandon.no", abandon)
        else:
            abandon()

    def _daily(self) -> None:
        store, day = self._app.store, host.today()
        self._app.catch_up()
        saved = store.daily.value
        if saved is None or saved.day != day:
            saved = SavedDaily(day, daily_hand(day), [], True)
        self._app.open(DailyGame(store, saved))
