"""What the page sees to by itself: play without a connection, and saves that are not cleared."""

from __future__ import annotations

from bigtwo.formats.saves import DAILY, MATCH
from web.control.actions import grading, settings
from web.control.model.messages import Button, Message
from web.control.model.state import State
from web.control.session import Session
from web.control.work import Either

_IDLE_MS = 3000  # on the start screen
_LANDING_MS = 700  # for the cards of a deal
_AGAIN_MS = 10_000  # before a failed download is tried again
_SELDOM_MS = 600_000


def begin(session: Session) -> None:
    state, device = session.state, session.device
    state.can_vibrate, state.forgets = device.can_vibrate(), device.forgets_sites()
    for work in (_fetch_the_rest, grading.keep_grading, _keep_saves):
        session.page_work.start(work(session))


async def _fetch_the_rest(session: Session) -> None:
    clock = session.clock
    await Either(session.until(lambda: session.state.game is not None), clock.after(_IDLE_MS))
    await clock.after(_LANDING_MS if session.state.game else 0)
    session.offline_work.replace(_keep_offline(session))
    while not await session.thinker.load():
        await clock.after(_AGAIN_MS)
    session.waits.answer(again=True)


async def _keep_offline(session: Session) -> None:
    wait = _AGAIN_MS
    while not await session.downloads.keep_offline():
        await session.clock.after(wait)
        wait = min(2 * wait, _SELDOM_MS)  # it may be the disk that is full


async def _keep_saves(session: Session) -> None:
    state, store = session.state, session.store
    await session.until(
        lambda: bool(store.get(MATCH) or store.get(DAILY) or state.records.total("hands"))
    )
    await session.clock.painted()
    session.device.keep_storage()
    if not state.forgets:
        return
    await session.until(lambda: _is_quiet(state))
    if not state.options.warned_of_forgetting:
        settings.choose(session, "warned_of_forgetting", True)
        number = session.tell(Message("backup.forgets"), Button("backup.export", "export"))
        await session.until(lambda: state.game is not None and not state.now.ended)
        state.notices.dismiss(number)


def _is_quiet(state: State) -> bool:
    return (state.now.ended or state.phase == "start") and not (state.now.moment or state.panel)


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
