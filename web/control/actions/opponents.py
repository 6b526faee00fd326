"""Gets a move from the thinker, with a weaker level standing in for one that cannot be had."""

from __future__ import annotations

from bigtwo.game.hand import View
from bigtwo.game.plays import Play
from web.control.model.mode import Mode
from web.control.session import Session

_PATIENCE_MS = 6000  # for the network's download, before normal stands in


async def choose_move(session: Session, game: Mode, view: View) -> Play:
    await session.clock.after(0)
    if len(view.legal()) == 1:
        return view.legal()[0]
    level = game.level
    if not game.allows_stand_in:
        await insist_on_network(session)
    elif level in ("expert", "master") and not await network_is_here(session):
        level = "normal"
    move = await session.thinker.move(level, view)
    if level != game.level:
        game.note_stand_in(level)
    return move


async def insist_on_network(session: Session) -> None:
    while not await session.waits.get(session.thinker.load):
        await session.clock.after(0)  # there is nothing to give it up for


async def network_is_here(session: Session) -> bool:
    """Waits a while for its download, but not again once it has been missed."""
    loading = session.thinker.load()
    if not loading.done and not session.state.network_missing:
        await session.waits.watch(loading, session.clock.after(_PATIENCE_MS))
    session.state.network_missing = not session.thinker.ready
    return not session.state.network_missing
