"""The one way in. Every intent is applied here, then saved, then drawn."""

from __future__ import annotations

from collections.abc import Callable

from web.control.actions import (
    arranging,
    calendar,
    flow,
    lobby,
    offers,
    pace,
    panels,
    settings,
    turn,
    upkeep,
)
from web.control.model.intents import Intent
from web.control.model.messages import Message
from web.control.model.mode import Mode
from web.control.model.panels import Import, Review
from web.control.ports import Ports
from web.control.session import Session

ANYWHERE: dict[Intent, Callable[[Session, str], None]] = {
    "link": lobby.follow_link,
    "link-again": lobby.return_to_link,
    "back": lobby.back,
    "wake": flow.wake,
    "update-ready": upkeep.offer_update,
    "online": upkeep.back_online,
    "installable": upkeep.offer_install,
    "deal": lobby.deal,
    "resume": lobby.resume_match,
    "daily": lobby.daily,
    "lesson": lobby.lesson,
    "puzzle": lobby.puzzle,
    "new-match": lobby.new_match,
    "abandon": lobby.abandon,
    "keep-playing": lobby.keep_playing,
    "home": lobby.home,
    "option": settings.set_option,
    "rule": settings.set_rule,
    "preset": settings.set_preset,
    "open": panels.open_plain,
    "close": panels.close,
    "progress": panels.progress,
    "puzzles": panels.puzzles,
    "review-shared": panels.review_shared,
    "review-past": panels.review_past,
    "copied": panels.copied,
    "export": panels.export,
    "file-chosen": panels.file_chosen,
    "dismiss": panels.dismiss,
    "update": upkeep.update,
    "install": upkeep.install,
    "download-again": upkeep.download_again,
    "download-give-up": upkeep.give_up_download,
}

# These need a game, with no panel over it, that another tab has not moved on.
AT_TABLE: dict[Intent, Callable[[Session, Mode, str], None]] = {
    "pick": turn.pick,
    "unpick": turn.unpick,
    "step": turn.step,
    "kind": turn.next_of_kind,
    "clear": turn.clear,
    "sort": arranging.sort,
    "arrange": arranging.arrange,
    "group": arranging.group,
    "hint": turn.hint,
    "play": turn.play,
    "pass": turn.pass_,
    "auto-pass": offers.pass_for_player,
    "play-out": offers.play_out,
    "skip": lambda *_: None,  # which all of these do first
    "undo": turn.undo,
    "next": turn.go_on,
    "leave": lobby.leave,
    "review": panels.review_game,
    "share-result": panels.share_result,
}


class Controller:
    """`redraw` is called whenever `state` may have changed."""

    def __init__(self, ports: Ports, redraw: Callable[[], None]) -> None:
        self._session = Session(ports, redraw)
        self.state = self._session.state

    def start(self, fragment: str, returning: bool) -> None:
        """`returning` is for a reload, as against a link that has just been opened."""
        session = self._session
        session.store.refresh()
        session.store.practice.refresh()
        flow.count_results(session)
        lobby.arrive(session, fragment, returning)
        calendar.watch(session)
        upkeep.begin(session)
        session.changed()

    def send(self, intent: Intent, value: str) -> None:
        session, state = self._session, self.state
        calendar.look(session)
        behind = flow.catch_up(session)
        if intent in ANYWHERE:
            ANYWHERE[intent](session, value)
        elif intent not in AT_TABLE:
            self._send_to_panel(intent, value)
        elif behind:
            session.tell_briefly(Message("storage.other-tab"))
        elif state.game and not state.panel:
            pace.skip(session)
            AT_TABLE[intent](session, state.game, value)
        session.changed()

    def _send_to_panel(self, intent: Intent, value: str) -> None:
        """These panels open only once their actions have been downloaded."""
        panel = self.state.panel
        if isinstance(panel, Review):
            from web.control.actions.review import IN_REVIEW

            if intent in IN_REVIEW:
                IN_REVIEW[intent](self._session, panel, value)
        elif isinstance(panel, Import) and intent == "replace-data":
            from web.control.actions.transfer import replace_data

            replace_data(self._session, panel)
