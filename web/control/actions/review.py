"""Opens the review of a hand, grades it, steps through it, and tries it again."""

from __future__ import annotations

from bigtwo.coach.review import costliest_first
from bigtwo.formats.sharing import share_fragment
from bigtwo.formats.unreadable import Unreadable
from bigtwo.game.tables import TABLES
from web.control.actions import flow
from web.control.actions.grading import advise_on
from web.control.model.messages import Message
from web.control.model.mode import Mode, origin_of
from web.control.model.panels import Replay, Review, Sharing
from web.control.modes.practice import PracticeMode
from web.control.session import Session


def open_game(session: Session, game: Mode, _: str) -> None:
    """Reviews the hand whose results are up."""
    if session.state.now.ended and game.results:
        review = Review(Replay(game.hand, game.table, game.hints))
        review.advice = game.results.advice
        if game.results.first_penalty is not None:
            review.first_penalty = game.results.first_penalty
        _open(session, review)


def open_shared(session: Session, _: str = "") -> None:
    """Reviews the finished hand in the page's link."""
    hand, table = session.state.link.replay(), TABLES[session.state.options.level]
    if hand:
        _open(session, Review(Replay(hand, table, [], shared=True)))


def open_past(session: Session, at: str) -> None:
    """Reviews one of the hands that Progress lists."""
    panel = session.state.panel
    if panel and panel.name == "progress":
        past = session.state.history.hands[int(at)]
        try:
            review = Review(Replay(past.open(), past.table, past.hints))
        except Unreadable as error:
            session.show(None)
            session.tell(Message("unreadable." + error.code, detail=error.detail))
            return
        review.over = panel
        _open(session, review)


def _open(session: Session, review: Review) -> None:
    session.show(review)
    session.panel_work.start(_grade_all(session, review))


async def _grade_all(session: Session, review: Review) -> None:
    if review.advice is None:
        if not await session.waits.get(session.thinker.load):
            review.problem = Message("download.failed")
            return
        review.advice = await advise_on(session, review.replay.decisions, lambda: True)
    mistakes = costliest_first(review.advice)
    if mistakes and not review.steps:
        review.at = mistakes[0].number


def go(session: Session, review: Review, number: str) -> None:
    if int(number) in review.replay.turns:
        review.at = int(number)
        review.steps += 1


def step(session: Session, review: Review, by: str) -> None:
    turns = review.replay.turns
    place = min(max(turns.index(review.at) + int(by), 0), len(turns) - 1)
    go(session, review, str(turns[place]))


def share(session: Session, review: Review, with_moves: str) -> None:
    hand, level = review.replay.hand, review.replay.table.level
    review.sharing = Sharing(None, share_fragment(hand, bool(with_moves), level))


def try_again(session: Session, review: Review, _: str) -> None:
    replay, origin = review.replay, session.state.game
    if isinstance(origin, PracticeMode) and origin.way_back:  # a try, which this one replaces
        origin = origin_of(origin)
    practice = PracticeMode(replay.states[review.at], replay.table, review.first_penalty, origin)
    practice.hints = [number for number in replay.hints if number < review.at]
    flow.begin(session, practice)
