"""Gets a move from the thinker, with a weaker level standing in for one that cannot be had."""

from __future__ import annotations

from bigtwo.game.hand import View
from bigtwo.game.plays import Play
from bigtwo.game.tables import Level, needs_network
from web.control.model.mode import Mode
from web.control.session import Session

_PATIENCE_MS = 6000  # for the network's download, before normal stands in


async def choose_move(session: Session, game: Mode, player: Level, view: View) -> Play:
    await session.clock.after(0)
    if len(view.legal()) == 1:
        return view.legal()[0]
    mover = player
    if not game.allows_stand_in:
        await insist_on_network(session)
    elif needs_network(player) and not await network_is_here(session):
        mover = "normal"
    move = await session.thinker.move(mover, view)
    if mover != player and game.match:
        game.match.note_stand_in(mover)
    return move


async def insist_on_network(session: Session) -> None:
    while not await session.waits.get(session.thinker.load):
        await session.clock.after(0)  # the game cannot go on without it, so ask again


async def network_is_here(session: Session) -> bool:
    """Checks for the network. It waits a while for the download, but only the first time."""
    loading = session.thinker.load()
    if not loading.done and not session.state.network_missing:
        await session.waits.watch(loading, session.clock.after(_PATIENCE_MS))
    if not session.thinker.ready and not session.state.network_missing:
        session.page_work.start(_miss_network(session))
    return session.thinker.ready


async def _miss_network(session: Session) -> None:
    session.state.network_missing = True
    await session.until(lambda: session.thinker.ready)
    session.state.network_missing = False
