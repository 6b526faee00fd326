"""Reasons about taking the lead now, and what it is wanted for."""

from __future__ import annotations

from bigtwo.coach.reasons import Reason, reading
from bigtwo.coach.reasons.contrast import A_FEW, LIKELY, UNLIKELY, Contrast, Decision, of_size
from bigtwo.game.cards import Cards

_A_FAIR_CHANCE, _A_GOOD_CHANCE = 0.35, 0.6


def wins_the_lead(it: Decision, alt: Contrast) -> Reason | None:
    """Returns why the move is sure or likely to win its pile, if the rival is less so."""
    move, rival = it.move, alt.rival
    if not move or (rival and it.certainty.unbeatable(rival) and rival.size >= move.size):
        return None
    if move.size == rival.size and move.key <= rival.key:
        return None
    if not it.certainty.unbeatable(move):
        return _may_win_the_lead(it, alt)
    if move.size > max(it.counts.values()):
        return Reason("lead.too-long", cards=it.cards)
    code = "lead.keeps" if it.leading else "lead.sure"
    return reading.is_top_by_now(it) or Reason(code, cards=it.cards)


def _may_win_the_lead(it: Decision, alt: Contrast) -> Reason | None:
    if it.best.leads < _A_FAIR_CHANCE or it.best.leads - alt.other.leads < 0.1:
        return None
    return fights_for_the_lead(it, alt)


def fights_for_the_lead(it: Decision, alt: Contrast) -> Reason | None:
    """Returns a reason if the move is a strong one, though it can be beaten."""
    move, rival = it.move, alt.rival
    if (
        not move
        or it.best.leads < alt.other.leads
        or (move.size == rival.size and move.key < rival.key)
    ):
        return None
    if move.size > 2:
        return _is_likely_to_hold(it, LIKELY)
    beaters = it.beaters(move)
    if not 0 < len(beaters) <= 2 + move.size or len(it.certainty.beaten_by(move)) > 1:
        is_a_high_pair = move.size == 2 and it.is_high(move.key) and not rival
        return _is_likely_to_hold(it, _A_GOOD_CHANCE) if is_a_high_pair else None
    if it.leading or (rival.size == move.size and beaters == it.beaters(rival)):
        return None
    if it.best.leads < _A_FAIR_CHANCE:
        return _draws(it, alt, beaters)
    return Reason("lead.few", cards=it.cards, beaters=it.show(beaters))


def _is_likely_to_hold(it: Decision, least: float) -> Reason | None:
    is_likely = it.best.leads >= least and not _keeps_a_stronger(it)
    return Reason("lead.likely", cards=it.cards) if is_likely else None


def _keeps_a_stronger(it: Decision) -> bool:
    """Checks for a stronger play of this size in hand, which may be what wins the next lead."""
    return any([one.key > it.move.key for one in it.plays_in(it.best.kept, it.move.size)])


def _draws(it: Decision, alt: Contrast, beaters: Cards) -> Reason | None:
    """Returns why a play that will probably be beaten is worth making.

    Drawing out one of several top cards is no reason, unless a high card is kept to profit by it.
    """
    if len(beaters) >= A_FEW * it.move.size and not alt.rival:
        fives = of_size(5, it.plan)
        if fives and it.move.key == it.view.held[-1] and it.fewest > A_FEW:
            return Reason("lead.needs", cards=it.cards, five=it.show(fives[-1]))
        if not any(map(it.is_high, it.best.kept)):
            return None
    return Reason("lead.draws", cards=it.cards, beaters=it.show(beaters))


def draws_a_top_card(it: Decision, alt: Contrast) -> Reason | None:
    beaters = it.above(it.move.key) if it.move.size == 1 and it.is_high(it.move.key) else ()
    if it.leading or it.fewest == 1 or not 0 < len(beaters) <= A_FEW:
        return None
    if len(it.certainty.beaten_by(it.move)) > 1:  # a bomb could beat it too
        return None
    if alt.rival.size == 1 and len(it.above(alt.rival.key)) <= len(beaters):
        return None
    return _draws(it, alt, beaters)


def follows_up_a_five(it: Decision) -> Reason | None:
    """Returns a second sentence for five cards, on the five that they leave or their strength."""
    fives = of_size(5, it.plan)
    if fives:
        return Reason("break.second-five", five=it.show(fives[-1]))
    return Reason("then.holds") if it.best.leads >= 0.7 else None


def is_far_harder_to_beat(it: Decision, alt: Contrast) -> Reason | None:
    return is_harder_to_beat(it, alt) if it.best.leads - alt.other.leads >= 0.25 else None


def is_harder_to_beat(it: Decision, alt: Contrast) -> Reason | None:
    if not 1 < it.move.size == alt.rival.size or it.move.key <= alt.rival.key:
        return None
    if it.move.kind == alt.rival.kind == "flush":  # which nearly the same plays beat
        return None
    if it.move.size == 2 and _keeps_a_stronger(it):
        return None
    is_likelier = alt.is_obvious and it.best.leads - alt.other.leads >= 0.12
    return Reason("lead.stronger", other=alt.cards) if is_likelier else None


def use_for_the_lead(it: Decision) -> Reason | None:
    """Returns a second sentence, on what the lead is wanted for."""
    weak = [play for play in it.plan if play.size == 5 or not it.is_high(play.key)]
    weak = [play for play in weak if play.size not in it.counts.values()]  # or someone may go out
    groups = weak if len(it.plan) == len(weak) == 2 and of_size(5, weak) else of_size(5, weak)
    groups = groups or [play for play in weak if play.size > 1][:2]
    if not (groups or it.plays_in(it.best.kept, 5)):  # or the lead is hardly for one low card
        groups = weak[:1] * (it.fewest > 3 and it.best.leads >= LIKELY)
    if it.leading or not groups or it.best.leads < UNLIKELY:
        return None
    code = "then.lead" if it.certainty.unbeatable(it.move) else "then.if"
    return Reason(code, plays=it.listed(groups))
