"""Opens the panels. The larger ones are fetched and imported only when they are asked for."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from bigtwo.game.hand import Hand
from web import host, intents, notices
from web.dom import node
from web.games import DailyGame
from web.language import t
from web.table import memory, results

if TYPE_CHECKING:
    from web.app import App


class Menu:
    def __init__(self, app: App) -> None:
        self._app = app
        intents.on("open", self._open)
        intents.on("import", lambda _: node("import-file").element.click())
        intents.on("import-file", lambda _: self._later(self._import))
        intents.on("export", lambda _: self._later(self._export))
        intents.on("progress", lambda _: self._later(self._progress))
        intents.on("lesson", lambda _: self._later(self._lesson))
        intents.on("share-daily", lambda _: self._later(self._share_daily))
        intents.on("review", self._review_game)

    def _open(self, panel: str) -> None:
        app, game = self._app, self._app.game
        title = {"menu": "menu", "tracker": "tracker.title"}.get(panel, "menu." + panel)
        if panel == "customise":
            from web.panels import house_rules

            rules = app.settings.options["rules"]
            house_rules.draw(rules, lambda changed: app.settings.choose("rules", changed))
            panel, title = "house-rules", "start.customise"
        elif panel == "options":
            node("import-note").text("")
        elif game is not None:
            node("menu-sheet").show(game.match)
            node("menu-new").show(game.match)
            if panel == "help":
                app.lobby.draw_help(game.hand.rules)
            elif panel == "log":
                app.table.log.draw(game.hand)
            elif panel == "tracker":
                memory.draw_tracker(game.hand)
            elif panel == "sheet" and game.match:
                node("sheet").html(results.score_sheet(game.match))
        app.dialog.open(panel, title)

    def _later(self, action: Callable[[], None]) -> None:
        async def fetch_first() -> None:
            if await host.install("later"):
                action()
            else:
                self._app.dialog.close()
                notices.tell(t("download.failed"), brief=True)

        host.spawn(fetch_first())

    def _review_game(self, _: object) -> None:
        game = self._app.game
        if game is not None:
            self.review(game.hand, game.level, game.name)

    def review(self, hand: Hand, level: str, name: str = "") -> None:
        def show() -> None:
            from web.panels import review

            review.show(self._app, hand, level, name)

        self._later(show)

    def _progress(self) -> None:
        from web.panels import progress

        progress.show(self._app)

    def _lesson(self) -> None:
        from web.lesson import Lesson

        self._app.open(Lesson(self._app.settings.options["rules"]))

    def _export(self) -> None:
        from web.panels import transfer

        host.spawn(transfer.export(self._app))

    def _import(self) -> None:
        from web.panels import transfer

        host.spawn(transfer.offer_import(self._app))

    def _share_daily(self) -> None:
        from web.panels import share

        if isinstance(self._app.game, DailyGame):
            self._app.dialog.open("share", "share.title")
            share.offer(share.daily_result(self._app.game), node("share-text"), node("share-note"))
