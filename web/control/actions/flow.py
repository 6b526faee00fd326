"""The course of a game: putting it on the table, each move, and what follows by itself."""

from __future__ import annotations

from collections.abc import Callable

from bigtwo.game.cards import Cards, without
from bigtwo.game.hand import View
from bigtwo.game.match import YOU
from bigtwo.game.position import Position
from web.control.actions import calendar, opponents, pace, settings
from web.control.model.mode import Mode
from web.control.model.moments import Moment, final_moods, is_heavy, moment_of
from web.control.model.panels import AT_TABLE
from web.control.model.selection import Selection
from web.control.modes.daily import saved_daily
from web.control.modes.match import saved_match
from web.control.ports import Cue
from web.control.session import Session

YIELD_MS = 2500  # how long a tab that is only watching lets the other one move first


def begin(session: Session, game: Mode) -> None:
    """Puts a game that the player has asked for on the table."""
    game.begin(session.store, session.state.today)
    if not game.hand.position.moves:
        session.cue("deal")
    resume(session, game)


def resume(session: Session, game: Mode | None) -> None:
    """Puts a game as it stands on the table, or with None goes to the start screen."""
    session.show(None)
    session.store.practice.set(game.for_this_tab() if game else None)
    _sit(session, game)


def saved_game(session: Session) -> Mode | None:
    """What a visit comes back to. Another day's finished deal is not worth coming back to."""
    saved, daily = session.store.daily.value, saved_daily(session.store)
    over_with = daily and daily.hand.over and daily.is_out_of_date(session.state.today)
    return daily if saved and saved.on_table and not over_with else saved_match(session.store)


def forget_linked_hand(session: Session) -> None:
    """Once the player has moved on, neither a reload nor the next match should see it."""
    if session.state.link.hand:
        session.state.link = session.state.link.without_hand()
        settings.apply(session)


def _sit(session: Session, game: Mode | None, delay: int = 0) -> None:
    state = session.state
    state.game, state.selection, state.playing_out = game, Selection(), False
    state.forced_passes = 0
    if game and game.saved_as:
        forget_linked_hand(session)
    _proceed(session, delay, just_sat=True)
    calendar.offer_todays_deal(session)


def move(session: Session, game: Mode, cards: Cards) -> None:
    selection = session.state.selection
    selection.cards = without(selection.cards, cards)  # it can be played for the player
    game.move(cards)
    game.save(session.store, session.state.today)
    session.cue(_sound_of(game.hand.position, pace.is_lively(session)))
    _proceed(session, moment=moment_of(game.hand.position))
    if session.state.phase == "your-turn" and pace.beat(session):
        session.cue("turn")


def _sound_of(position: Position, lively: bool) -> Cue:
    last = position.moves[-1]
    if not last.play:
        return "pass" if position.pile else "sweep"
    if last.seat != YOU and position.counts[last.seat] == 1:
        return "warn"
    return "heavy" if lively and is_heavy(last.play) else "play"


def _proceed(
    session: Session, delay: int = 0, just_sat: bool = False, moment: Moment | None = None
) -> None:
    """Takes up a new position, and sets going whatever happens next without the player."""
    state, game = session.state, session.state.game
    session.position_work.cancel()
    session.selection_work.cancel()
    state.turn = state.remark = state.moment = None
    state.ended = state.wins_for_certain = False
    if moment:
        pace.show(session, moment)
    tutor = game.tutor() if game else None
    playing = game is not None and not game.hand.over and not (tutor and tutor.button)
    if game and playing and game.hand.position.turn == YOU and game.scripted_move() is None:
        state.turn = game.view()
    state.selection.offer(state.turn.legal() if state.turn else [])
    if game and game.awaits_verdict:
        session.position_work.start(_judge(session, game))
    elif game and playing and not state.selection.plays:
        state.playing_out &= state.turn is None
        session.position_work.start(_move_unasked(session, game, delay))
    elif game and state.turn and game.allows_autoplay:
        session.position_work.start(_play_out_if_certain(session, game, state.turn))
    elif game and game.hand.over and game.has_results:
        session.position_work.start(_end_hand(session, game, just_sat))


async def _move_unasked(session: Session, game: Mode, delay: int) -> None:
    """A computer's move, a script's, or the player's forced pass if they want that made."""
    state, clock, turn = session.state, session.clock, session.state.turn
    view, play = turn or game.view(), turn.legal()[0] if turn else game.scripted_move()

    def wanted() -> bool:
        return turn is None or state.passes_for_player()

    await session.until(wanted)
    began = clock.now()
    await (clock.after(delay) if delay else clock.painted())
    if play is None:
        play = await opponents.choose_move(session, game, view)
    beats = 1.6 if not view.position.moves else 1 if play else 0.2 if state.playing_out else 0.6
    await _move_at(session, game, play.numbers, began + beats * pace.beat(session), wanted)


async def _judge(session: Session, game: Mode) -> None:
    await session.clock.painted()
    if not game.is_endgame:
        await opponents.insist_on_network(session)
    await pace.moment_over(session)
    await game.judge(session.thinker)
    game.save(session.store, session.state.today)
    _proceed(session)


async def _play_out_if_certain(session: Session, game: Mode, view: View) -> None:
    state, clock = session.state, session.clock
    await session.until(lambda: session.thinker.ready)
    await clock.painted()
    play = await session.thinker.winning_move(view)
    state.wins_for_certain = play is not None
    state.playing_out &= state.wins_for_certain
    if play:
        await session.until(lambda: state.playing_out)
        due = clock.now() + 0.4 * pace.beat(session)
        await _move_at(session, game, play.numbers, due, lambda: True)


async def _move_at(
    session: Session, game: Mode, cards: Cards, due: float, wanted: Callable[[], bool]
) -> None:
    """Nobody moves behind a panel, or over a moment."""
    state = session.state
    await session.clock.after(due - session.clock.now())
    await session.until(lambda: wanted() and state.panel is None and state.moment is None)
    if not catch_up(session):
        move(session, game, cards)


async def _end_hand(session: Session, game: Mode, just_sat: bool) -> None:
    began, match_over = session.clock.now(), game.match is not None and game.match.over
    tally = Moment("tally", final_moods(game.hand.position))
    await game.conclude(lambda view: opponents.choose_move(session, game, view))
    if not just_sat and pace.is_lively(session):
        await pace.moment_over(session)
        pace.show(session, tally)
        if match_over:
            await pace.moment_over(session)
            pace.show(session, Moment("placings"))
    elif not just_sat:
        await session.clock.after(began + 1.2 * pace.beat(session) - session.clock.now())
    session.state.ended = True
    session.cue("win" if YOU in game.winners() else "lose")
    calendar.offer_todays_deal(session)


def catch_up(session: Session) -> bool:
    """Takes in what another tab has saved. True if that moved the game on this table."""
    state, store, options = session.state, session.store, session.store.options.value
    changed = store.refresh()
    if "options" in changed:
        settings.adopt(session, options)
    moved = state.game is not None and state.game.saved_as in changed
    if state.game and moved:
        _sit(session, state.game.reopened(store), YIELD_MS)
    panel = state.panel.name if state.panel else None
    left_table = state.game is None and panel in AT_TABLE
    if left_table or (panel == "abandon" and "match" in changed):
        session.show(None)
    return moved


def wake(session: Session, _: str) -> None:
    calendar.watch(session)  # timers stand still while a phone sleeps
    session.store.try_again()


def count_results(session: Session) -> None:
    """In case a tab died between storing a hand's last move and its result."""
    for game in (saved_match(session.store), saved_daily(session.store)):
        if game:
            game.count(session.store, session.state.today)
