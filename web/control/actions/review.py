"""Grades the hand in an open review, steps through it, and tries it again."""

from __future__ import annotations

from collections.abc import Callable

from bigtwo.coach.review import Grade, costliest_first, decisions, points_lost
from bigtwo.formats.sharing import share_fragment
from bigtwo.game.match import YOU
from web.control.actions import flow
from web.control.model.intents import Intent
from web.control.model.messages import Message
from web.control.model.panels import Review, Sharing
from web.control.modes.practice import PracticeMode
from web.control.session import Session


async def grade_all(session: Session, review: Review) -> None:
    if not await session.waits.get(session.thinker.load):
        review.problem = Message("download.failed")
        return
    grades = []
    for view, played in decisions(review.states, YOU):
        await session.clock.after(0)
        grades.append(await session.thinker.grade(view, played))
    _conclude(session, review, grades)


def _conclude(session: Session, review: Review, grades: list[Grade]) -> None:
    review.grades = grades
    if grades and not review.steps:
        review.at = (costliest_first(grades) or grades)[0].number
    history = session.store.history
    history.refresh()
    for past in history.value:
        if past.name == review.history_name:
            past.mark_reviewed(points_lost(grades))
            history.set(history.value)


def go(session: Session, review: Review, number: str) -> None:
    review.at = min(max(int(number), 0), len(review.hand.position.moves) - 1)
    review.steps += 1


def step(session: Session, review: Review, by: str) -> None:
    go(session, review, str(review.at + int(by)))


def share(session: Session, review: Review, with_moves: str) -> None:
    review.sharing = Sharing(None, share_fragment(review.hand, bool(with_moves)))


def try_again(session: Session, review: Review, _: str) -> None:
    """From the move on show if it is the player's, or else from the player's nearest."""
    own = [at for at, move in enumerate(review.hand.position.moves) if move.seat == YOU] or [0]
    start = review.states[max([at for at in own if at <= review.at] or own[:1])]
    game = session.state.game
    origin = game.origin if game and game.offers_way_back else game  # one try replaces another
    flow.begin(session, PracticeMode(start, review.level, review.first_penalty, origin))


IN_REVIEW: dict[Intent, Callable[[Session, Review, str], None]] = {
    "review-step": step,
    "review-go": go,
    "review-share": share,
    "try-again": try_again,
}
