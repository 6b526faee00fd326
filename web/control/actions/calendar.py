"""Keeps the state's date right in a tab that stays open."""

from __future__ import annotations

from web.control.model.messages import Button, Message
from web.control.modes.daily import DailyMode
from web.control.session import Session


def look(session: Session) -> None:
    today = session.clock.today()
    if today != session.state.today:
        session.state.today = today
        offer_todays_deal(session)


def watch(session: Session) -> None:
    async def each_midnight() -> None:
        while True:
            await session.clock.after(session.clock.until_midnight())
            look(session)

    session.date_work.replace(each_midnight())


def offer_todays_deal(session: Session) -> None:
    """Offers today's deal while another day's is half played. Results have their own button."""
    state = session.state
    state.notices.withdraw("daily.new-day")
    if (
        isinstance(state.game, DailyMode)
        and state.game.is_out_of_date(state.today)
        and not state.now.ended
    ):
        session.tell(Message("daily.new-day"), Button("daily.today", "daily"))
