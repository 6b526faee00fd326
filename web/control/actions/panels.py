"""Opens and closes the panels. The review and the data files have actions of their own."""

from __future__ import annotations

from bigtwo.formats.unreadable import Unreadable
from bigtwo.game.hand import Hand
from bigtwo.game.match import YOU, Level
from web.control.model.messages import Message
from web.control.model.mode import Mode
from web.control.model.panels import AT_TABLE, Panel, PanelName, Progress, Review, Sharing
from web.control.session import Session

_PLAIN: tuple[PanelName, ...] = ("options", "help", "house-rules") + AT_TABLE


def open_plain(session: Session, text: str) -> None:
    name = next(name for name in _PLAIN if name == text)
    if name == "house-rules":
        session.after_download(lambda: session.show(Panel(name)))
    elif session.state.game or name not in AT_TABLE:
        session.show(Panel(name))


def close(session: Session, _: str) -> None:
    session.show(None)


def progress(session: Session, _: str) -> None:
    session.after_download(lambda: session.show(Progress(session.store.everything().history)))


def review(
    session: Session, hand: Hand, level: Level, name: str = "", first_penalty: int | None = None
) -> None:
    """`name` is the hand's in the history, if it is there."""

    def show() -> None:
        from web.control.actions.review import grade_all

        first = hand.penalties()[YOU] if first_penalty is None else first_penalty
        panel = Review(hand, level, name, first)
        session.show(panel)
        session.panel_work.start(grade_all(session, panel))

    session.after_download(show)


def review_game(session: Session, game: Mode, _: str) -> None:
    if session.state.ended:
        review(session, game.hand, game.level, game.history_name, game.first_penalty())


def review_past(session: Session, at: str) -> None:
    if isinstance(session.state.panel, Progress):
        past = session.state.panel.history[int(at)]
        try:
            review(session, past.open(), past.level, past.name)
        except Unreadable as error:
            session.show(None)
            session.tell(Message("unreadable." + error.code, detail=error.detail))


def share_result(session: Session, game: Mode, _: str) -> None:
    state = session.state
    message = game.ending(state.today, state.records).sharing if state.ended else None
    if message:
        panel = Panel("share")
        panel.sharing = Sharing(message)
        session.after_download(lambda: session.show(panel))


def copied(session: Session, _: str) -> None:
    if session.state.panel and session.state.panel.sharing:
        session.state.panel.sharing.copied = True


def export(session: Session, _: str) -> None:
    def save_file() -> None:
        from web.control.actions import transfer

        transfer.export(session)

    session.after_download(save_file)


def file_chosen(session: Session, _: str) -> None:
    file = session.device.take_file()  # at once, so that the picker is free for another

    def offer() -> None:
        from web.control.actions import transfer

        session.panel_work.replace(transfer.offer_import(session, file))

    session.after_download(offer)


def dismiss(session: Session, number: str) -> None:
    session.state.notices.dismiss(int(number))
    session.state.scene += 1
