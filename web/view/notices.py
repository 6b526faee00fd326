"""Messages across the top of the page, and the sign of a download, which a panel must not hide."""

from __future__ import annotations

from web.control.model.intents import Intent
from web.control.model.messages import Button
from web.control.model.state import DownloadSign, State
from web.view import art
from web.view.dom import node
from web.view.page import Drawn, t
from web.view.templates import NOTHING, Html, fill, join


class Notices:
    def __init__(self) -> None:
        self._drawn = Drawn()

    def draw(self, state: State) -> None:
        if not self._drawn.differs(state.notices.shown, state.download, state.panel is None):
            return
        shown = [
            _notice(t.say(one.message), _button(one.button), "dismiss", one.number)
            for one in state.notices.shown
        ]
        sign = _sign(state.download) if state.download else NOTHING
        node("notices").html(join(shown + [NOTHING if state.panel else sign]))
        node("dialog-notice").html(sign if state.panel else NOTHING)


def _sign(sign: DownloadSign) -> Html:
    again = _button(Button("retry", "download-again"))
    beside = again if sign == "failed" else t.fill("page/notice-progress")
    return _notice(t("download." + sign), beside, "download-give-up", 0)


def _button(button: Button | None) -> Html:
    if button is None:
        return NOTHING
    return fill("page/notice-button", intent=button.intent, label=t(button.label))


def _notice(text: str, beside: Html, closing: Intent, number: int) -> Html:
    icon = art.icon("close")
    return t.fill("page/notice", text=text, beside=beside, intent=closing, number=number, icon=icon)
