"""Picks one reason for a move: of those that apply, the one that a teacher would give first."""

from __future__ import annotations

from collections.abc import Generator

from bigtwo.coach.line import Line
from bigtwo.coach.reasons import Reason, endings, leads, shedding
from bigtwo.coach.reasons.contrast import Contrast
from bigtwo.game.hand import View
from bigtwo.players.certainty import Certainty
from bigtwo.players.holding import Holding

_MOST_TELLING_FIRST = (
    endings.wins,
    endings.minds_manners,
    endings.gives_up,
    shedding.uses_the_lower_filler,
    endings.avoids_their_size,
    shedding.sheds_five,
    endings.escapes_the_double,
    endings.leaves_one_play,
    shedding.keeps_a_five_whole,
    leads.orders_two_fives,
    shedding.splits_fewer_sets,
    leads.goes_for_the_lead,
    endings.denies_the_lead,
    endings.shuts_them_out,
    endings.plays_high,
    leads.saves_a_high_card,
    shedding.keeps_a_set_whole,
    endings.cuts_losses,
    leads.leads_to_strength,
    leads.keeps_a_strong_play,
    shedding.follows_cheaply,
    shedding.sheds_more,
    shedding.sheds_a_spare,
    shedding.sheds_the_lower,
    shedding.leaves_fewer_singles,
    shedding.uses_the_lead_on_a_weak_play,
    shedding.keeps_the_lowest_for_last,
    endings.catches_them,
    endings.sheds_at_double_rate,
    shedding.keeps_an_option,
    leads.is_harder_to_beat,
    leads.makes_them_pay,
)


def explain(
    view: View, holding: Holding, best: Line, rivals: list[Line]
) -> Generator[None, None, Reason]:
    """Returns why `best` is better than the first of `rivals` that it clearly differs from."""
    if not best.kept:
        return Reason("win.now")
    if not rivals:
        return Reason("only-move")
    certainty = Certainty(view)
    for rival in rivals:
        yield
        contrast = Contrast(view, holding, certainty, best, rival)
        for find in _MOST_TELLING_FIRST:
            reason = find(contrast)
            if reason:
                return reason
    return Reason("scores")
