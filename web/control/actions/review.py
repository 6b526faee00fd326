"""Grades the hand in an open review, steps through it, and tries it again."""

from __future__ import annotations

from collections.abc import Callable

from bigtwo.coach.review import costliest_first, decisions
from bigtwo.formats.sharing import share_fragment
from bigtwo.game.hand import View
from bigtwo.game.match import YOU
from bigtwo.game.plays import Play
from web.control.actions import flow
from web.control.actions.grading import advise_on
from web.control.model.intents import Intent
from web.control.model.messages import Message
from web.control.model.panels import Review, Sharing
from web.control.modes.practice import PracticeMode
from web.control.session import Session


def begin(session: Session, review: Review) -> None:
    review.states = review.hand.states()
    turns = decisions(review.states, YOU)
    review.turns = [len(view.moves) for view, _ in turns] or [0]
    review.at = review.turns[0]
    session.show(review)
    session.panel_work.start(_grade_all(session, review, turns))


async def _grade_all(session: Session, review: Review, turns: list[tuple[View, Play]]) -> None:
    if review.advice is None:
        if not await session.waits.get(session.thinker.load):
            review.problem = Message("download.failed")
            return
        review.advice = await advise_on(session, turns, lambda: True)
    mistakes = costliest_first(review.advice)
    if mistakes and not review.steps:
        review.at = mistakes[0].number


def go(session: Session, review: Review, number: str) -> None:
    if int(number) in review.turns:
        review.at = int(number)
        review.steps += 1


def step(session: Session, review: Review, by: str) -> None:
    place = min(max(review.turns.index(review.at) + int(by), 0), len(review.turns) - 1)
    go(session, review, str(review.turns[place]))


def share(session: Session, review: Review, with_moves: str) -> None:
    review.sharing = Sharing(None, share_fragment(review.hand, bool(with_moves), review.level))


def try_again(session: Session, review: Review, _: str) -> None:
    start, game = review.states[review.at], session.state.game
    is_a_try = game and game.offers_undo and game.offers_way_back  # which this one replaces
    origin = game.origin if game and is_a_try else game
    practice = PracticeMode(start, review.level, review.first_penalty, origin)
    practice.hints = [number for number in review.hints if number < review.at]
    flow.begin(session, practice)


IN_REVIEW: dict[Intent, Callable[[Session, Review, str], None]] = {
    "review-step": step,
    "review-go": go,
    "review-share": share,
    "try-again": try_again,
}
