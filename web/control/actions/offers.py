"""Offers to spare the player the turns in which there is nothing to decide."""

from __future__ import annotations

from bigtwo.game.cards import Cards
from web.control.actions import settings
from web.control.model.messages import Message
from web.control.model.mode import Mode
from web.control.session import Session

_PASSES_BEFORE_OFFER = 2


def note_move(session: Session, game: Mode, cards: Cards) -> None:
    """Offers "Pass for me", once ever. The offer stands until the player next plays a card."""
    state = session.state
    forced = not game.tutor and not state.now.choices.plays
    state.forced_passes = state.forced_passes + 1 if forced else 0
    if cards:
        state.offers_auto_pass = False
    elif state.forced_passes >= _PASSES_BEFORE_OFFER and not state.options.auto_pass_offered:
        state.offers_auto_pass = True
        settings.choose(session, "auto_pass_offered", True)


def pass_for_player(session: Session, game: Mode, _: str) -> None:
    if session.state.offer() == "auto-pass":
        settings.choose(session, "auto_pass", True)
        session.tell_briefly(Message("offer.auto-pass.taken"))


def play_out(session: Session, game: Mode, _: str) -> None:
    state = session.state
    if state.offer() == "play-out":
        session.selection_work.cancel()
        state.now.select(())
        state.now.playing_out = True
        state.scene += 1
