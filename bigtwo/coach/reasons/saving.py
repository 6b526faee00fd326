"""Reasons to keep a high card, so that it wins a lead later."""

from __future__ import annotations

from bigtwo.coach.reasons import Reason
from bigtwo.coach.reasons.contrast import A_FEW, LIKELY, Contrast, Decision, of_size
from bigtwo.game.cards import Cards, count_twos, without
from bigtwo.game.plays import FOUR_OF_A_KIND


def saves_a_high_card(it: Decision, alt: Contrast) -> Reason | None:
    rival, high = alt.rival, tuple([card for card in alt.saved if it.is_high(card)])
    if not high or (alt.spent and alt.spent[-1] > high[-1]):
        return None
    if rival in of_size(5, it.plan) and (it.move or len(high) < 2):
        return None
    grouped = [card for play in it.plan if play.size > 1 for card in play.numbers]
    if rival.size == 1 and rival.key in grouped and not count_twos(high):  # a combination needs it
        return None
    apart = high if rival.size == 5 > it.move.size else high[len(high) - count_twos(high) :]
    if apart == rival.numbers and len(apart) > 1:
        return Reason("save.singly", saved=alt.cards)
    if len(apart) > 1 and rival.key < FOUR_OF_A_KIND:
        return (
            Reason("save.apart", other=alt.cards, saved=it.show(apart)) if alt.is_obvious else None
        )
    if not it.move:
        return _passes_to_save(it, alt, high)
    is_alike = it.move.size == rival.size or (rival.size == 5 and count_twos(high))
    if len(it.plan) < 2 or (rival.size in (2, 3) and high != alt.saved):
        return None  # they will go out with no need of a lead, or are only part of a set
    reason = Reason("save.enough", cards=it.cards, saved=it.show(high))
    return reason if is_alike and alt.is_obvious else None


def _passes_to_save(it: Decision, alt: Contrast, high: Cards) -> Reason | None:
    """Returns why the `high` cards that the rival would spend are worth more later."""
    has_time = it.fewest > 2
    is_last = has_time and len(alt.plan) > 1 and not any(map(it.is_high, alt.other.kept))
    higher = len(it.above(alt.rival.key)) if alt.rival.size == 1 else 0
    if alt.other.leads < LIKELY and higher > int(is_last):
        return Reason("save.too-soon", other=alt.cards)
    if higher > A_FEW:  # so it cannot be counted on later either
        return None
    if is_last:
        return Reason("save.last", saved=it.show(high), turns=len(alt.plan))
    return Reason("save.for-later", saved=it.show(high))


def waits_with_a_pair(it: Decision, alt: Contrast) -> Reason | None:
    if it.move or alt.rival.size != 2 or alt.other.leads >= LIKELY or not it.beaters(alt.rival):
        return None
    return Reason("save.too-soon", other=alt.cards) if alt.is_obvious else None


def use_for_a_later_lead(it: Decision, alt: Contrast) -> Reason | None:
    """Returns a second sentence for a pass, on what the card that it saves will bring in."""
    groups = [play for play in it.plan if play.size == 5]
    groups = groups or [play for play in it.plan if play.size > 1 and not it.is_high(play.key)]
    singles = [play for play in of_size(1, it.plan) if not it.is_high(play.key)]
    singles = [play for play in singles if len(it.above(play.key)) < len(it.unseen) * 0.75]
    groups = [play for play in groups if without(alt.saved, play.numbers) == alt.saved]
    if not (groups and 0 < len(singles) <= 3):
        return None
    return Reason("then.wait", singles=it.listed(singles), plays=it.listed(groups[:2]))


def waits_to_shed_the_lower(it: Decision, alt: Contrast) -> Reason | None:
    rest = alt.other.kept
    if it.move or len(rest) != 1 or rest[0] > alt.rival.key:
        return None
    return Reason("save.strands", other=alt.cards, rest=it.show(rest))


def keeps_the_twos_apart(it: Decision, alt: Contrast) -> Reason | None:
    is_at_issue = alt.was_played or not it.move
    return saves_a_high_card(it, alt) if is_at_issue and count_twos(alt.saved) > 1 else None


def spends_no_two(it: Decision, alt: Contrast) -> Reason | None:
    twos = alt.saved[len(alt.saved) - count_twos(alt.saved) :]
    if it.move.size != 5 or not twos or count_twos(alt.spent) or not alt.spent:
        return None
    return Reason("save.filler", spent=it.show(alt.spent), saved=it.show(twos))


def saves_a_high_card_cheaply(it: Decision, alt: Contrast) -> Reason | None:
    is_far_off = count_twos(alt.saved) > 1 or alt.rival.size > it.move.size
    return saves_a_high_card(it, alt) if it.move and not is_far_off else None
