"""Opens and closes the panels. The review and the data files have actions of their own."""

from __future__ import annotations

from bigtwo.formats.unreadable import Unreadable
from web.control.model.messages import Message
from web.control.model.mode import Mode
from web.control.model.panels import (
    AT_TABLE,
    Panel,
    PanelName,
    Progress,
    PuzzleList,
    Review,
    Sharing,
)
from web.control.session import Session

_PLAIN: tuple[PanelName, ...] = ("options", "help", "house-rules") + AT_TABLE


def open_plain(session: Session, text: str) -> None:
    name = next(name for name in _PLAIN if name == text)
    if name == "house-rules":
        session.after_download(lambda: session.show(Panel(name)))
    elif session.state.game or name not in AT_TABLE:
        session.show(Panel(name))


def close(session: Session, _: str = "") -> None:
    session.show(session.state.panel.over if session.state.panel else None)


def progress(session: Session, _: str) -> None:
    session.after_download(lambda: session.show(Progress(session.store.everything().history)))


def puzzles(session: Session, _: str = "") -> None:
    def show() -> None:
        from bigtwo.coach.puzzles import Puzzles

        session.show(PuzzleList(Puzzles(), session.store.everything().puzzles))

    session.after_download(show)


def _review(session: Session, review: Review) -> None:
    def show() -> None:
        from web.control.actions.review import begin

        begin(session, review)

    session.after_download(show)


def review_game(session: Session, game: Mode, _: str) -> None:
    if session.state.ended:
        review = Review(game.hand, game.level)
        review.first_penalty = game.first_penalty()
        review.hints, review.advice = game.hints, game.advice
        _review(session, review)


def review_shared(session: Session, _: str = "") -> None:
    hand = session.state.link.replay()
    if hand:
        review = Review(hand, session.state.options.level)
        review.shared = True
        _review(session, review)


def review_past(session: Session, at: str) -> None:
    panel = session.state.panel
    if isinstance(panel, Progress):
        past = panel.history.hands[int(at)]
        try:
            review = Review(past.open(), past.level)
        except Unreadable as error:
            session.show(None)
            session.tell(Message("unreadable." + error.code, detail=error.detail))
            return
        review.hints, review.over = past.hints, panel
        _review(session, review)


def share_result(session: Session, game: Mode, _: str) -> None:
    state = session.state

    async def once_graded() -> None:
        await session.waits.watch(session.until(lambda: game.advice is not None))
        message = game.ending(state.today, state.records).sharing
        if message and game.advice is not None:
            panel = Panel("share")
            panel.sharing = Sharing(message)
            session.show(panel)

    if state.ended and game.ending(state.today, state.records).sharing:
        session.errand.replace(once_graded())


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
