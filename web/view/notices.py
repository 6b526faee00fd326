"""Messages across the top of the page."""

from __future__ import annotations

from web.control.model.messages import Notice
from web.control.model.state import State
from web.view import art
from web.view.dom import node
from web.view.page import Drawn, t
from web.view.templates import NOTHING, Html, fill, join


class Notices:
    def __init__(self) -> None:
        self._drawn = Drawn()

    def draw(self, state: State) -> None:
        if self._drawn.differs(state.notices.shown):
            node("notices").html(join([_notice(notice) for notice in state.notices.shown]))


def _notice(notice: Notice) -> Html:
    button = NOTHING
    if notice.button:
        label = t(notice.button.label)
        button = fill("page/notice-button", intent=notice.button.intent, label=label)
    text, icon = t.say(notice.message), art.icon("close")
    return t.fill("page/notice", text=text, button=button, number=notice.number, icon=icon)
