"""Gets a move from the thinker, with a weaker level standing in for one that cannot be had."""

from __future__ import annotations

from bigtwo.game.plays import PASS, Play
from bigtwo.game.position import View
from web.control.model.messages import Message
from web.control.model.mode import Mode
from web.control.ports import MasterStage
from web.control.session import Session
from web.control.work import Either

_PATIENCE_MS = 6000  # for the expert's download, before normal stands in
_RETRY_MS = 10_000
_LANDING_MS = 700  # for the cards of a deal


async def choose_move(session: Session, game: Mode, view: View) -> Play:
    await session.clock.after(0)
    if not game.has_opponents:
        return PASS
    if len(view.legal()) == 1:
        return view.legal()[0]
    level = game.level
    if not game.allows_stand_in:
        while not await session.thinker.load():
            session.tell_briefly(Message("download.failed"))
            await session.clock.after(_RETRY_MS)
    elif level in ("expert", "master") and not await expert_is_here(session):
        level = "normal"
    return await session.thinker.move(level, view)


async def expert_is_here(session: Session) -> bool:
    """Waits a while for its download, but not again once it has been missed."""
    loading = session.thinker.load()
    if not loading.done and not session.state.expert_missing:
        await Either(loading, session.clock.after(_PATIENCE_MS))
    session.state.expert_missing = not session.thinker.ready
    return not session.state.expert_missing


def wake_master(session: Session) -> None:
    master = session.state.master

    def report(stage: MasterStage, percent: int) -> None:
        master.stage, master.percent = stage, percent
        session.changed()

    if master.stage == "failed":
        master.stage = "loading"
    session.thinker.wake_master(report)


async def fetch_the_rest(session: Session) -> None:
    """Once there is a game on the table, gets all that it may need, and keeps it for offline."""
    await session.until(lambda: session.state.game is not None)
    await session.clock.after(_LANDING_MS)
    await session.thinker.load()
    session.downloads.keep_offline()
