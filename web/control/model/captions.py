"""What the state has to say for itself: whose turn it is, what is selected, and who is moving."""

from __future__ import annotations

from bigtwo.game.cards import LOWEST, with_sign
from bigtwo.game.match import YOU, Level
from bigtwo.game.plays import Play
from bigtwo.game.refusals import IllegalPlay
from bigtwo.game.rules import Rules
from web.control.model.characters import CHARACTERS
from web.control.model.messages import Message
from web.control.model.mode import Mode
from web.control.model.state import State

_PLACES = {
    "anticlockwise": ("bottom", "right", "top", "left"),
    "clockwise": ("bottom", "left", "top", "right"),
}


def place(rules: Rules, seat: int) -> str:
    return _PLACES[rules.direction][seat]


def seat_name(level: Level, seat: int) -> Message:
    return Message("name." + CHARACTERS[level][seat])


def refusal(error: IllegalPlay) -> Message:
    card = error.facts.get("card")
    return Message("refusal." + error.code, card=with_sign(str(card)) if card else "")


def prompt(state: State, game: Mode) -> Message | None:
    rules, position, tutor = game.hand.rules, game.hand.position, game.tutor()
    if position.over or (tutor and state.turn is None):
        return None
    if position.turn != YOU:
        return Message("turn.other", name=seat_name(game.level, position.turn))
    if state.playing_out:
        return Message("turn.playing-out")
    if state.passes_for_player():
        return Message("turn.passing")
    if position.opening:
        return Message("turn.open", card=with_sign(rules.name(LOWEST)))
    if not position.pile:
        return Message("turn.lead")
    return Message("turn.follow" if state.selection.plays else "turn.stuck")


def describe(state: State, game: Mode) -> Play | Message | None:
    """The play that the selection makes, or else what is wrong with it, or else the prompt."""
    cards, turn = state.selection.cards, state.turn
    if cards:
        try:
            return turn.check(cards) if turn else game.hand.rules.combine(cards)
        except IllegalPlay as error:
            if turn:
                return Message("turn.more") if state.selection.usable else refusal(error)
    return prompt(state, game)


def headline(state: State, game: Mode) -> Message:
    """Of the match once that is over, and until then of the hand."""
    what = "match" if state.phase == "match-over" else "hand"
    winners = game.winners() if what == "match" else [game.hand.winner()]
    names = tuple([seat_name(game.level, seat) for seat in winners])
    if len(winners) > 1:
        return Message("result.shared", names=names)
    return Message(("result.you-win-" if YOU in winners else "result.wins-") + what, name=names)


def stand_in(state: State, level: Level) -> Message | None:
    """What the player should know about who is really moving."""
    if level in ("expert", "master") and state.network_missing:
        return Message("level.stand-in", level=Message("level." + level))
    return None
