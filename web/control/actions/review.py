"""Opens the review of a hand, grades it, steps through it, and tries it again."""

from __future__ import annotations

from bigtwo.coach.review import costliest_first
from bigtwo.formats.saves import HISTORY, REVIEW
from bigtwo.formats.saves.fields import Fields
from bigtwo.formats.saves.history import PastHand
from bigtwo.formats.sharing import share_fragment
from bigtwo.formats.unreadable import Unreadable
from bigtwo.game.tables import TABLES
from web.control.actions import flow
from web.control.actions.grading import advise_on
from web.control.model.messages import Message
from web.control.model.mode import Mode, origin_for
from web.control.model.panels import Panel, Replay, Review, Sharing
from web.control.modes.practice import PracticeMode
from web.control.session import Session


def open_game(session: Session, game: Mode, _: str) -> None:
    """Reviews the hand whose results are up."""
    if session.state.now.ended:
        _open(session, _of_game(game))


def open_shared(session: Session, _: str = "") -> None:
    """Reviews the finished hand in the page's link."""
    _open(session, _of_link(session))


def open_past(session: Session, at: str) -> None:
    """Reviews one of the hands that Progress lists."""
    panel = session.state.panel
    if panel and panel.name == "progress":
        _open(session, _of_past(session, session.state.history.hands[int(at)], panel))


def reopen(session: Session, mark: Fields) -> None:
    """Opens the review that was open before a reload, at the same decision."""
    of, game = mark.defaulting(of="").text("of", 140), session.state.game
    if of in ("game", "link"):
        review = _of_link(session) if of == "link" else _of_game(game) if game else None
    else:
        past = session.store.fresh(HISTORY).find(of)
        review = _of_past(session, past, Panel("progress")) if past else None
    _open(session, review)
    if review and mark.number_or_none("at") is not None:
        go(session, review, str(mark.number("at")))


def _of_game(game: Mode) -> Review | None:
    results = game.results
    if results is None or not game.hand.over:
        return None
    replay = Replay(game.hand, game.table, game.hints, first_move=results.first_move)
    review = Review(replay, "game")
    review.advice = results.advice
    if results.first_penalty is not None:
        review.first_penalty = results.first_penalty
    return review


def _of_link(session: Session) -> Review | None:
    link = session.state.link
    hand, table = link.replay(), TABLES[link.level or session.state.options.level]
    return Review(Replay(hand, table, [], shared=True), "link") if hand else None


def _of_past(session: Session, past: PastHand, progress: Panel) -> Review | None:
    try:
        review = Review(Replay(past.open(), past.table, past.hints), past.name)
    except Unreadable as error:
        session.show(None)  # which would hide the notice
        session.store.mend(HISTORY, session.store.fresh(HISTORY).without(past), error)
        return None
    review.over = progress
    return review


def _open(session: Session, review: Review | None) -> None:
    if review:
        session.show(review)
        _mark(session, review)
        session.panel_work.start(_grade_all(session, review))


def _mark(session: Session, review: Review) -> None:
    data = {"of": review.of, "at": review.at if review.steps else None}
    session.store.set(REVIEW, Fields(data, REVIEW.name))


async def _grade_all(session: Session, review: Review) -> None:
    if review.advice is None:
        if not await session.waits.get(session.thinker.load, "coach"):
            review.problem = Message("accuracy.missing")
            return
        review.advice = await advise_on(session, review.replay.decisions, lambda: True)
    mistakes = costliest_first(review.advice)
    if mistakes and not review.steps:
        review.at = mistakes[0].number


def go(session: Session, review: Review, number: str) -> None:
    if int(number) in review.replay.turns:
        review.at = int(number)
        review.steps += 1
        _mark(session, review)


def step(session: Session, review: Review, by: str) -> None:
    turns = review.replay.turns
    place = min(max(turns.index(review.at) + int(by), 0), len(turns) - 1)
    go(session, review, str(turns[place]))


def share(session: Session, review: Review, with_moves: str) -> None:
    hand, level = review.replay.hand, review.replay.table.level
    review.sharing = Sharing(None, share_fragment(hand, bool(with_moves), level))


def try_again(session: Session, review: Review, _: str) -> None:
    replay, origin = review.replay, origin_for(PracticeMode.name, session.state.game)
    start = replay.states[review.at]
    flow.begin(session, PracticeMode(start, replay.table, review.first_penalty, origin))
