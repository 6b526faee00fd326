"""What the page sees to by itself: play without a connection, and saves that are not cleared."""

from __future__ import annotations

from web.control.actions import settings
from web.control.model.messages import Button, Message
from web.control.model.state import State
from web.control.session import Session
from web.control.work import Either

_IDLE_MS = 3000  # on the start screen
_LANDING_MS = 700  # for the cards of a deal
_AGAIN_MS = 10_000
_SELDOM_MS = 600_000


def begin(session: Session) -> None:
    state, device = session.state, session.device
    state.can_vibrate, state.forgets = device.can_vibrate(), device.forgets_sites()
    for work in (_check_history, _fetch_the_rest, _grade_hands, _keep_saves):
        session.page_work.start(work(session))


async def _check_history(session: Session) -> None:
    """The start does without these, but the player should hear of all damage at once."""
    await session.clock.painted()
    session.store.history.refresh()
    session.store.puzzles.refresh()


async def _fetch_the_rest(session: Session) -> None:
    clock = session.clock
    await Either(session.until(lambda: session.state.game is not None), clock.after(_IDLE_MS))
    await clock.after(_LANDING_MS if session.state.game else 0)
    session.offline_work.replace(_keep_offline(session))
    while not await session.thinker.load():
        await clock.after(_AGAIN_MS)
    session.waits.answer(again=True)


async def _grade_hands(session: Session) -> None:
    await session.until(lambda: session.thinker.ready)
    from web.control.actions.grading import keep_grading

    await keep_grading(session)


async def _keep_offline(session: Session) -> None:
    wait = _AGAIN_MS
    while not await session.downloads.keep_offline():
        await session.clock.after(wait)
        wait = min(2 * wait, _SELDOM_MS)  # it may be the disk that is full


async def _keep_saves(session: Session) -> None:
    state, store = session.state, session.store
    await session.until(
        lambda: bool(store.match.value or store.daily.value or state.records.total("hands"))
    )
    await session.clock.painted()
    session.device.keep_storage()
    if not state.forgets:
        return
    await session.until(lambda: _is_quiet(state))
    if not state.options.warned_of_forgetting:
        settings.choose(session, "warned_of_forgetting", True)
        number = session.tell(Message("backup.forgets"), Button("backup.export", "export"))
        await session.until(lambda: state.game is not None and not state.ended)
        state.notices.dismiss(number)


def _is_quiet(state: State) -> bool:
    return (state.ended or state.phase == "start") and not (state.moment or state.panel)


def download_again(session: Session, _: str) -> None:
    session.state.scene += 1
    session.waits.answer(again=True)


def back_online(session: Session, _: str) -> None:
    session.offline_work.replace(_keep_offline(session))
    session.waits.answer(again=True)


def give_up_download(session: Session, _: str) -> None:
    session.state.scene += 1
    session.waits.answer(again=False)


def offer_install(session: Session, _: str) -> None:
    session.state.can_install = True


def install(session: Session, _: str) -> None:
    """The browser's offer can be taken up only once."""
    if session.state.can_install:
        session.state.can_install = False
        session.state.scene += 1
        session.device.install()


def offer_update(session: Session, _: str) -> None:
    session.tell(Message("update.ready"), Button("update.now", "update"))


def update(session: Session, _: str) -> None:
    session.downloads.update()
