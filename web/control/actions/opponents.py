"""Gets a move from the thinker, with a weaker level standing in for one that cannot be had."""

from __future__ import annotations

from bigtwo.game.hand import View
from bigtwo.game.plays import PASS, Play
from web.control.model.mode import Mode
from web.control.ports import MasterStage
from web.control.session import Session
from web.control.work import Either

_PATIENCE_MS = 6000  # for the expert's download, before normal stands in


async def choose_move(session: Session, game: Mode, view: View) -> Play:
    await session.clock.after(0)
    if not game.has_opponents:
        return PASS
    if len(view.legal()) == 1:
        return view.legal()[0]
    level, master = game.level, session.state.master
    if not game.allows_stand_in:
        while not await session.waits.get(session.thinker.load):
            await session.clock.after(0)  # there is nothing to give it up for
    elif level in ("expert", "master") and not await expert_is_here(session):
        level = "normal"
    elif level == "master" and not master.awaited:  # once, since it may be in the cache
        master.awaited = True
        await Either(
            session.until(lambda: not master.preparing()), session.clock.after(_PATIENCE_MS)
        )
    move = await session.thinker.move(level, view)
    if level == "master" and master.stage != "ready":
        level = "expert"
    if level != game.level:
        game.note_stand_in(level)
    return move


async def expert_is_here(session: Session) -> bool:
    """Waits a while for its download, but not again once it has been missed."""
    loading = session.thinker.load()
    if not loading.done and not session.state.expert_missing:
        await session.waits.watch(loading, session.clock.after(_PATIENCE_MS))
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
