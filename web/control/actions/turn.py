"""The player's presses at the table: choosing cards, and making or taking back a move."""

from __future__ import annotations

from bigtwo.game.cards import Cards
from bigtwo.game.hand import View
from bigtwo.game.match import YOU
from bigtwo.game.refusals import IllegalPlay
from web.control.actions import flow, offers, opponents, panels
from web.control.model.captions import refusal
from web.control.model.messages import Message, reason_message
from web.control.model.mode import Mode
from web.control.model.state import Remark
from web.control.session import Session


def _select(session: Session, cards: Cards, found: bool = False) -> None:
    session.selection_work.cancel()
    session.state.selection.select(cards, found)
    session.state.remark = None


def pick(session: Session, game: Mode, name: str, picked: bool = True) -> None:
    card = game.hand.rules.cards(name)[0]
    if card in game.hand.held[YOU]:
        _select(session, session.state.selection.with_card(card, picked))
        session.cue("pick")


def unpick(session: Session, game: Mode, name: str) -> None:
    pick(session, game, name, picked=False)


def step(session: Session, game: Mode, by: str) -> None:
    _select(session, session.state.selection.stepped(int(by)), found=True)


def next_of_kind(session: Session, game: Mode, kind: str) -> None:
    _select(session, session.state.selection.next_of_kind(kind, game.groups), found=True)
    session.cue("pick")


def clear(session: Session, game: Mode, _: str = "") -> None:
    _select(session, ())


def hint(session: Session, game: Mode, _: str) -> None:
    state = session.state
    if state.turn and state.selection.plays:
        session.selection_work.replace(_advise(session, game, state.turn))
    elif state.phase == "your-turn":
        _select(session, ())
        state.remark = Remark(Message("hint.none"), "pass")


async def _advise(session: Session, game: Mode, view: View) -> None:
    """It picks out a play even where a pass looks better, unless there is no doubt."""
    certain = await session.thinker.solve(view) if game.is_endgame else None
    if certain is not None:
        move, play, why = certain, certain, Message("hint.certain")
    elif not await opponents.network_is_here(session):
        move = await session.thinker.move("normal", view)
        play, why = move or view.legal()[0], Message("hint.stand-in")
    else:
        advice = await session.thinker.advise(view)
        move, why = advice.move, reason_message(advice.why)
        play = move if advice.own.wins else advice.best_play()
    if flow.catch_up(session):
        return
    game.note_hint()
    game.save(session.store, session.state.today)
    _select(session, play.numbers, found=True)
    remark = why if move else Message("hint.pass", reason=why)
    session.state.remark = Remark(remark, "plain" if move else "pass")


def play(session: Session, game: Mode, _: str) -> None:
    selection = session.state.selection
    if selection.cards:
        _move(session, game, selection.cards)
    elif session.state.phase == "your-turn":
        _refuse(session, Message("turn.choose" if selection.plays else "turn.stuck"))


def pass_(session: Session, game: Mode, _: str) -> None:
    _move(session, game, ())


def _move(session: Session, game: Mode, cards: Cards) -> None:
    state = session.state
    if state.turn is None or state.phase != "your-turn":
        return
    try:
        objection = game.objection(state.turn.check(cards))
    except IllegalPlay as error:
        objection = refusal(error)
    if objection is None or game.tutor():  # a learner starts afresh, with the glow back
        _select(session, ())
    if objection:
        _refuse(session, objection)
    else:
        state.scene += 1
        offers.note_move(session, game, cards)
        flow.move(session, game, cards)


def _refuse(session: Session, why: Message) -> None:
    session.state.remark = Remark(why, "refusal")
    session.cue("refuse")


def undo(session: Session, game: Mode, _: str) -> None:
    if game.can_undo(session.state.options.auto_pass):
        flow.begin(session, game.undone(session.state.options.auto_pass))


def go_on(session: Session, game: Mode, _: str) -> None:
    state, tutor = session.state, game.tutor()
    if (tutor and tutor.button) or (state.ended and game.ending(state.today, state.records).onward):
        following = game.following(session.store, state.today, session.device.new_seed())
        if following:
            flow.begin(session, following)
        else:
            flow.resume(session, None)
            if game.is_listed:
                panels.puzzles(session)
