"""Keeps the state's date right in a tab that stays open."""

from __future__ import annotations

from web.control.session import Session


def look(session: Session) -> None:
    session.state.today = session.clock.today()


def watch(session: Session) -> None:
    async def each_midnight() -> None:
        while True:
            await session.clock.after(session.clock.until_midnight())
            look(session)

    session.date_work.replace(each_midnight())
