"""The order of the player's cards: sorted, grouped, or arranged into combinations."""

from __future__ import annotations

from bigtwo.coach.splits import splits
from bigtwo.game.cards import without
from bigtwo.game.groups import Groups
from bigtwo.game.hand import View
from bigtwo.game.tables import YOU
from web.control.actions import flow, settings, turn
from web.control.model.messages import Message
from web.control.model.mode import Mode
from web.control.model.situation import Remark
from web.control.model.state import Split
from web.control.session import Session


def _regroup(session: Session, game: Mode, groups: Groups) -> None:
    game.groups = groups
    flow.save(session, game)
    session.cue("sort")


def sort(session: Session, game: Mode, _: str) -> None:
    """Takes an arrangement apart, or else goes from rank to suit and back. Own groups stay."""
    if game.groups.arranged:
        _regroup(session, game, Groups(game.groups.own))
    else:
        settings.choose(session, "sort", "rank" if session.state.options.sort == "suit" else "suit")
        session.cue("sort")


def arrange(session: Session, game: Mode, _: str) -> None:
    """Shows the next way to split the cards that are outside the player's own groups."""
    own, arranged, cards = game.groups.own, game.groups.arranged, game.hand.held[YOU]
    for group in own:
        cards = without(cards, group)
    found = splits(View(game.hand.position, cards))
    if not found:
        session.state.now.remark = Remark(Message("table.nothing-to-arrange"), "plain")
        return
    at = (found.index(arranged) + 1) % len(found) if arranged in found else 0
    _regroup(session, game, Groups(own, found[at]))
    session.state.split = Split(game.groups, at + 1, len(found))


def group(session: Session, game: Mode, _: str) -> None:
    cards = session.state.now.selection.cards
    if len(cards) > 1 or game.groups.hold(cards):
        turn.clear(session, game)
        session.state.scene += 1
        _regroup(session, game, game.groups.toggled(cards))
