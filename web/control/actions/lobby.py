"""The ways into a game and out of it."""

from __future__ import annotations

from bigtwo.formats.links import Link
from bigtwo.formats.saves import BOOKMARK, MATCH, OPTIONS
from bigtwo.formats.unreadable import Unreadable
from bigtwo.game.match import Match
from bigtwo.game.tables import TABLES
from web.control.actions import flow, panels, review, settings
from web.control.model.messages import Message
from web.control.model.mode import Mode, origin_of
from web.control.model.panels import Abandon, PuzzleList
from web.control.modes import match, registry
from web.control.modes.daily import put_away, todays_daily
from web.control.modes.lesson import LessonMode
from web.control.modes.practice import PracticeMode
from web.control.modes.puzzle import first_of
from web.control.session import Session


def arrive(session: Session, fragment: str, returning: bool) -> None:
    """Opens the page. Only a player who is `returning` gets this tab's own game back."""
    _read_link(session, fragment)
    bookmark = session.store.fresh(BOOKMARK)
    if bookmark and returning:
        try:
            flow.resume(session, registry.restore(bookmark, session.store, session.state.today))
            return
        except Unreadable as error:
            session.store.refuse(BOOKMARK, error)
    if session.state.link.hand:
        _open_linked_hand(session)
    else:
        flow.resume_saved_game(session)


def follow_link(session: Session, fragment: str, again: bool = False) -> None:
    session.show(None)
    session.store.set(BOOKMARK, None)  # a reload now belongs to this link
    _read_link(session, fragment, again)
    if session.state.link.hand:
        _open_linked_hand(session)


def return_to_link(session: Session, fragment: str) -> None:
    follow_link(session, fragment, again=True)


def _read_link(session: Session, fragment: str, again: bool = False) -> None:
    session.state.link = link = Link(fragment)
    for fault in link.faults:
        session.tell(Message("unreadable." + fault.code, detail=fault.detail))
    for name in list(session.chosen) if again else []:
        if name != "rules" or not link.hand:  # a deal's rules are part of it
            settings.overrule(session, name)
    settings.apply(session)


def _open_linked_hand(session: Session) -> None:
    flow.resume(session, None)
    review.open_shared(session)


def deal(session: Session, _: str) -> None:
    state, linked = session.state, session.state.link.practice()
    if state.game is None and linked:
        flow.begin(session, PracticeMode(linked, TABLES[state.options.level]))
    elif state.game is None:
        _leave_match(session, then_deal=True)


def new_match(session: Session, _: str) -> None:
    _leave_match(session, then_deal=False)


def _leave_match(session: Session, then_deal: bool) -> None:
    if session.state.can_resume:
        session.show(Abandon(then_deal))
    else:
        _drop_match(session, then_deal)


def abandon(session: Session, _: str) -> None:
    if isinstance(session.state.panel, Abandon):
        _drop_match(session, session.state.panel.then_deal)


def _drop_match(session: Session, then_deal: bool) -> None:
    store, options = session.store, session.state.options
    if not then_deal:
        store.set(MATCH, None)
        home(session)
        return
    # Dealing accepts whatever a link has preset, except a language that has not arrived.
    unseen = options.lang != session.state.language
    store.set(OPTIONS, options.replace({"lang": store.get(OPTIONS).lang}) if unseen else options)
    table, seed = TABLES[options.level], session.device.new_seed()
    flow.begin(session, match.new_match(Match(options.rules, options.target, table, seed)))


def keep_playing(session: Session, _: str) -> None:
    session.show(None)
    resume_match(session)


def resume_match(session: Session, _: str = "") -> None:
    game = match.saved_match(session.store)
    if game and session.state.game is None and session.state.can_resume:
        flow.begin(session, game)


def daily(session: Session, _: str) -> None:
    flow.begin(session, todays_daily(session.store, session.state.today))


def lesson(session: Session, _: str) -> None:
    flow.resume(session, LessonMode(session.state.options.rules))


def puzzle(session: Session, tier: str) -> None:
    """Opens a puzzle from the list, or with no `tier` one of the player's own mistakes."""
    if isinstance(session.state.panel, PuzzleList):
        game = first_of(tier, session.store, session.state.today)
        if game:
            flow.begin(session, game)
        else:
            session.show(None)
            session.tell(Message("unreadable.damaged", detail="puzzles.drills"))


def home(session: Session, _: str = "") -> None:
    """Goes to the start screen. Only an unfinished match is left for a reload to come back to."""
    store = session.store
    put_away(store)
    if store.get(MATCH) and not session.state.can_resume:
        store.set(MATCH, None)
    flow.forget_linked_hand(session)
    flow.resume(session, None)


def leave(session: Session, game: Mode, _: str = "") -> None:
    """Goes back to the game that this one interrupted, or else to the start screen."""
    origin = origin_of(game)
    origin = origin and registry.reopened(origin, session.store, session.state.today)
    if origin or session.state.link.replay():  # the start screen goes on offering that
        flow.resume(session, origin)
    else:
        home(session)
    if game.way_back and game.way_back.to_puzzles:
        panels.puzzles(session)


def back(session: Session, _: str) -> None:
    game = session.state.game
    if game is None or session.state.panel:
        panels.close(session)
    elif origin_of(game) is None and session.state.link.practice():
        flow.resume(session, None)  # to the screen that the link opened, deal and all
    else:
        leave(session, game)
