"""The ways into a game and out of it."""

from __future__ import annotations

from bigtwo.formats.links import Link
from bigtwo.formats.saves.parts import SavedMatch
from bigtwo.formats.saves.practice import SavedLesson, SavedPractice, SavedPuzzle, TabGame
from bigtwo.game.groups import Groups
from bigtwo.game.match import Match
from web.control.actions import flow, panels, settings
from web.control.model.messages import Message
from web.control.model.mode import Mode
from web.control.model.panels import Abandon, PuzzleList
from web.control.modes.daily import put_away, todays_daily
from web.control.modes.match import MatchMode, saved_match
from web.control.modes.practice import PracticeMode
from web.control.session import Session

_RESTORING_MS = 3000  # for a lesson's or puzzle's download, before the start screen shows meanwhile


def arrive(session: Session, fragment: str, returning: bool) -> None:
    """Opens the page. Only a player who is `returning` gets this tab's own game back."""
    _read_link(session, fragment)
    saved = session.store.practice.value if returning else None
    if session.state.link.hand and saved is None:
        _open_linked_hand(session)
    elif saved is None:
        flow.resume(session, flow.saved_game(session))
    elif _needs_download(saved):
        session.after_download(lambda: flow.resume(session, _restored(session, saved)))
        session.errand.start(_stop_loading_soon(session))
    else:
        flow.resume(session, _restored(session, saved))


async def _stop_loading_soon(session: Session) -> None:
    await session.clock.after(_RESTORING_MS)
    session.state.loading = False


def _needs_download(saved: TabGame | None) -> bool:
    return _needs_download(saved.origin) if isinstance(saved, SavedPractice) else saved is not None


def _restored(session: Session, saved: TabGame) -> Mode | None:
    if isinstance(saved, SavedPuzzle):
        from web.control.modes.puzzle import restored

        session.store.puzzles.refresh()
        return restored(saved, session.store)
    if isinstance(saved, SavedLesson):
        from web.control.modes.lesson import LessonMode

        return LessonMode(saved.rules, saved.step)
    origin = _restored(session, saved.origin) if saved.origin else None
    return PracticeMode.restored(saved, flow.saved_game(session) if saved.interrupts else origin)


def follow_link(session: Session, fragment: str, again: bool = False) -> None:
    session.show(None)
    session.store.practice.set(None)  # a reload now belongs to this link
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
    panels.review_shared(session)


def deal(session: Session, _: str) -> None:
    state, linked = session.state, session.state.link.practice()
    if state.game is None and linked:
        flow.begin(session, PracticeMode(linked, state.options.level))
    elif state.game is None:
        _leave_match(session, then_deal=True)


def new_match(session: Session, _: str) -> None:
    _leave_match(session, then_deal=False)


def _leave_match(session: Session, then_deal: bool) -> None:
    if session.store.has_unfinished_match():
        session.show(Abandon(then_deal))
    else:
        _drop_match(session, then_deal)


def abandon(session: Session, _: str) -> None:
    if isinstance(session.state.panel, Abandon):
        _drop_match(session, session.state.panel.then_deal)


def _drop_match(session: Session, then_deal: bool) -> None:
    store, options = session.store, session.state.options
    if not then_deal:
        store.match.set(None)
        home(session)
        return
    # To deal is to accept what a link has preset, but for a language that has not come.
    unseen = options.lang != session.state.language
    store.options.set(options.replace({"lang": store.options.value.lang}) if unseen else options)
    match = Match(options.rules, options.target, options.level, session.device.new_seed())
    flow.begin(session, MatchMode(SavedMatch(match, Groups())))


def keep_playing(session: Session, _: str) -> None:
    session.show(None)
    resume_match(session)


def resume_match(session: Session, _: str = "") -> None:
    game = saved_match(session.store)
    if game and session.state.game is None and session.store.has_unfinished_match():
        flow.begin(session, game)


def daily(session: Session, _: str) -> None:
    flow.begin(session, todays_daily(session.store, session.state.today))


def lesson(session: Session, _: str) -> None:
    first_step = SavedLesson(session.state.options.rules, "")
    session.after_download(lambda: flow.resume(session, _restored(session, first_step)))


def puzzle(session: Session, tier: str) -> None:
    """From the list of puzzles. With no `tier`, one of the player's own mistakes."""
    if isinstance(session.state.panel, PuzzleList):
        from web.control.modes.puzzle import first_of

        game = first_of(tier, session.store, session.state.today)
        if game:
            flow.begin(session, game)
        else:
            session.show(None)
            session.tell(Message("unreadable.damaged", detail="puzzles.drills"))


def home(session: Session, _: str = "") -> None:
    """Nothing finished is left to come back on a reload. An unfinished match is."""
    store = session.store
    put_away(store)
    if store.match.value and store.match.value.match.over:
        store.match.set(None)
    flow.forget_linked_hand(session)
    flow.resume(session, None)


def leave(session: Session, game: Mode, _: str = "") -> None:
    """Back to the game that this one interrupted, or else to the start screen."""
    origin = game.origin.reopened(session.store) if game.origin else None
    if origin or session.state.link.replay():  # which the start screen goes on offering
        flow.resume(session, origin)
    else:
        home(session)
    if game.is_listed:
        panels.puzzles(session)


def back(session: Session, _: str) -> None:
    game = session.state.game
    if game is None or session.state.panel:
        panels.close(session)
    elif game.origin is None and session.state.link.practice():
        flow.resume(session, None)  # to the screen that the link opened, deal and all
    else:
        leave(session, game)
