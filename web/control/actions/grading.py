"""Grades every finished hand while nobody is playing, and keeps what can be learnt from it."""

from __future__ import annotations

from collections.abc import Callable

from bigtwo.coach.advice import BLUNDER, Advice
from bigtwo.coach.review import accuracy, costliest_first, decisions, points_lost
from bigtwo.formats.saves.history import PastHand
from bigtwo.formats.saves.puzzles import Drill
from bigtwo.formats.unreadable import Unreadable
from bigtwo.game.hand import Hand, View
from bigtwo.game.match import YOU
from bigtwo.game.plays import Play
from web.control.model.mode import Mode
from web.control.model.panels import Progress, Review
from web.control.session import Session

_DRILLS_A_HAND = 2


async def keep_grading(session: Session) -> None:
    """The hand on the table comes first, then any in the history that were missed."""
    state, damaged = session.state, set()

    def on_table() -> Mode | None:
        game = state.game
        return (
            game if game and game.hand.over and game.has_results and game.advice is None else None
        )

    def missed() -> PastHand | None:
        hands = session.store.history.value.hands if _is_idle(session) else []
        return next((one for one in hands if not one.graded and one.name not in damaged), None)

    while True:
        await session.until(lambda: bool(on_table() or missed()))
        await session.clock.painted()
        game, past = on_table(), missed()
        if game:
            game.advice = await _grade(session, game.hand, game.history_name)
        elif past:
            try:
                await _grade(session, past.open(), past.name)
            except Unreadable:
                damaged.add(past.name)


def _is_idle(session: Session) -> bool:
    game, panel = session.state.game, session.state.panel
    if isinstance(panel, Review):
        return panel.advice is not None
    return game is None or game.hand.over or isinstance(panel, Progress)


async def advise_on(
    session: Session, turns: list[tuple[View, Play]], may_think: Callable[[], bool]
) -> list[Advice]:
    advice = []
    for view, played in turns:
        await session.clock.after(0)
        await session.until(may_think)
        advice.append(await session.thinker.advise(view, played))
    return advice


async def _grade(session: Session, hand: Hand, name: str) -> list[Advice]:
    states = hand.states()
    advice = await advise_on(session, decisions(states, YOU), lambda: _is_idle(session))
    _keep(session, name, states, advice)
    return advice


def _keep(session: Session, name: str, states: list[Hand], advice: list[Advice]) -> None:
    history, puzzles = session.store.history, session.store.puzzles
    history.refresh()
    mistakes = costliest_first(advice)
    worst = [one for one in mistakes if one.cost >= BLUNDER or one.lines[0].wins][:_DRILLS_A_HAND]
    for past in history.value.hands:
        if past.name == name and not past.graded:
            past.grade(accuracy(advice), points_lost(advice), [one.why.theme for one in mistakes])
            history.set(history.value)
            session.state.hands_graded += 1
            for one in worst:
                puzzles.refresh()
                puzzles.value.add(
                    Drill.of(states[one.number + 1], name, past.level, one.lines[0].wins)
                )
                puzzles.set(puzzles.value)
