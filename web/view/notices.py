"""Messages across the top of the page, and the sign of a download, which a panel must not hide."""

from __future__ import annotations

from web.control.model.intents import Intent
from web.control.model.messages import Button, Notice
from web.control.model.state import DownloadSign, State
from web.view import art
from web.view.dom import node
from web.view.page import on_change, t
from web.view.templates import NOTHING, Html, fill, join


def draw_notices(state: State) -> None:
    _draw(state.notices.shown, state.download, state.panel is not None)


@on_change
def _draw(notices: tuple[Notice, ...], download: DownloadSign | None, in_panel: bool) -> None:
    shown = [
        _notice(t.say(one.message), _button(one.button), "dismiss", one.number) for one in notices
    ]
    sign = _sign(download) if download else NOTHING
    node("notices").html(join(shown + [NOTHING if in_panel else sign]))
    node("dialog-notice").html(sign if in_panel else NOTHING)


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
