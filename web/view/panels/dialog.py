"""The one modal dialog. It borrows a panel from the page, and puts it back on closing."""

from __future__ import annotations

from typing import Any

from web.control.model.intents import Send
from web.control.model.panels import Import, Panel, PanelName, Progress, PuzzleList, Review
from web.control.model.state import State
from web.view.dom import node
from web.view.page import Drawn, t
from web.view.table.results import score_sheet
from web.view.templates import NOTHING

_TITLES: dict[PanelName, str] = {
    "menu": "menu",
    "options": "menu.options",
    "help": "menu.help",
    "sheet": "menu.sheet",
    "log": "menu.log",
    "tracker": "tracker.title",
    "house-rules": "start.customise",
    "abandon": "abandon.title",
    "import": "import.title",
    "progress": "menu.progress",
    "puzzles": "menu.puzzles",
    "share": "share.title",
    "review": "review.title",
}


class Dialog:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._panel: Panel | None = None
        self._home: Any = None  # where the borrowed panel belongs
        self._place: tuple[Panel | None, float] = (None, 0)  # a covered panel's, scrolled
        self._content, self._problem = Drawn(), Drawn()
        node("dialog").element.addEventListener("cancel", self._cancelled)
        node("dialog").element.addEventListener("close", self._closed)
        picker = node("import-file").element
        node("choose-file").element.addEventListener("click", lambda _: picker.click())

    def _cancelled(self, event: Any) -> None:
        if self._panel and self._panel.over:
            event.preventDefault()  # the dialog stays, for the panel underneath
        self._send("close", "")

    def _closed(self, _: object) -> None:
        if self._panel and not node("dialog").element.open:  # by the browser, with no "cancel"
            self._send("close", "")

    def draw(self, state: State) -> None:
        panel, another = state.panel, state.panel is not self._panel
        if another:
            if panel and panel.over and panel.over is self._panel:
                self._place = (self._panel, node("dialog-body").element.scrollTop)
            self._give_back()
            self._panel = panel
        if panel is None:
            if another:
                node("dialog").element.close()
            return
        shared = isinstance(panel, Review) and panel.shared
        node("dialog-title").text(t("review.shared" if shared else _TITLES[panel.name]))
        self._draw_content(state, panel)
        if another:
            self._borrow(panel)
        if self._problem.differs(panel, panel.problem) and panel.name == "options":
            node("backup-note").text(t.say(panel.problem))
            if panel.problem:
                node("backup-note").element.scrollIntoView()
        if panel.name in ("share", "review"):
            from web.view.panels.share import draw_share

            draw_share(panel, self._send)

    def _borrow(self, panel: Panel) -> None:
        dialog, self._home = node("dialog"), node(panel.name).element.parentNode
        node("dialog-body").adopt(node(panel.name))
        dialog.attribute("data-panel", panel.name)
        if not dialog.element.open:
            dialog.element.showModal()
        node("dialog-title").element.focus()
        node("dialog-body").element.scrollTop = self._place[1] if self._place[0] is panel else 0

    def _give_back(self) -> None:
        if self._panel:
            self._home.append(node(self._panel.name).element)
            node("review-hands").html(NOTHING)  # it shows every seat's cards

    def _draw_content(self, state: State, panel: Panel) -> None:
        """The larger panels open only once their views have been downloaded."""
        game = state.game
        graded = isinstance(panel, Progress) and (panel.history, state.hands_graded)
        if isinstance(panel, Review):
            from web.view.panels.review import draw_review

            draw_review(panel)
        elif not self._content.differs(panel, game, state.options, state.records, graded):
            return
        elif isinstance(panel, Progress):
            from web.view.panels.progress import draw_progress

            draw_progress(state, panel)
        elif isinstance(panel, PuzzleList):
            from web.view.panels.puzzles import draw_puzzles

            draw_puzzles(panel, state.today)
        elif isinstance(panel, Import):
            from web.view.panels.transfer import draw_import

            draw_import(panel)
        elif panel.name == "house-rules":
            from web.view.panels.house_rules import draw_house_rules

            draw_house_rules(state.options.rules)
        elif game and panel.name == "menu":
            node("menu-sheet").show(game.match)
            node("menu-new").show(game.match)
        elif game and game.match and panel.name == "sheet":
            node("sheet").html(score_sheet(game.match))
