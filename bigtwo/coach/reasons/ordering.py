"""Reasons about what to play first."""

from __future__ import annotations

from bigtwo.coach.reasons import Reason
from bigtwo.coach.reasons.contrast import LIKELY, Contrast, Decision, of_size
from bigtwo.game.cards import ACE, count_twos, rank_of, without


def leads_to_strength(it: Decision, alt: Contrast) -> Reason | None:
    size = it.move.size
    if not it.leading or size > 2 or it.view.position.opening:
        return None
    if size == alt.rival.size and not (alt.is_level or it.is_high(alt.rival.key)):
        return None
    answers = [play for play in of_size(size, it.plan) if play.key > it.move.key]
    if not answers or it.is_high(it.move.key):
        return None
    top = answers[-1]
    if not it.certainty.beaten_by(top):
        return Reason("order.strength", cards=it.cards, top=it.show(top))
    is_strong = len(it.beaters(top)) <= (1 if size == 1 else 4)
    return Reason("order.hope", cards=it.cards, top=it.show(top)) if is_strong else None


def orders_two_fives(it: Decision, alt: Contrast) -> Reason | None:
    fives, move, rival = of_size(5, it.plan), it.move, alt.rival
    if not (fives and move.size == rival.size == 5):
        return None
    five = it.show(fives[-1])
    left = of_size(5, alt.plan)
    is_lost = bool(without(fives[-1].numbers, alt.other.kept))
    if not left or (is_lost and move.key == rival.key and fives[-1].key > left[-1].key):
        return Reason("break.second-five", five=five)
    if move.key < min(fives[-1].key, rival.key):
        top = it.rules.arrange(fives[-1])[-1]
        is_weak = fives[-1].kind == "straight" and rank_of(top) < ACE
        return None if is_weak and is_lost else Reason("order.weak-five", five=five)
    return (
        Reason("order.strong-five", five=five) if move.key > max(fives[-1].key, rival.key) else None
    )


def keeps_a_strong_play(it: Decision, alt: Contrast) -> Reason | None:
    rival = alt.rival
    planned = [one for one in of_size(rival.size, it.plan) if one.key == rival.key]
    if not (it.leading and planned) or alt.other.leads < LIKELY:
        return None
    is_strong = it.is_high(rival.key) if rival.size < 3 else it.best.leads < alt.other.leads
    is_strong = is_strong and rival.kind != "straight"
    reason = Reason("order.weak-first", cards=it.cards, other=it.show(planned[0]))
    return reason if is_strong else None


def keeps_five_for_later(it: Decision, alt: Contrast) -> Reason | None:
    """Returns a reason for a small lead that leaves a five-card play like the rival's in hand."""
    fives = [five for five in of_size(5, it.plan) if five.kind == alt.rival.kind]
    if not (it.leading and fives and alt.is_obvious) or it.move.size == 5:
        return None
    if alt.rival.kind == "full-house" and alt.spent != it.move.numbers:  # it takes the same pair
        return None
    tops = [play for play in of_size(it.move.size, it.plan) if len(it.above(play.key)) < 3]
    has_twos = count_twos(it.best.kept) >= it.move.size and not count_twos(fives[-1].numbers)
    if not (tops or has_twos):
        return None
    return Reason("order.five-later", cards=it.cards, five=it.show(fives[-1]))


def leads_a_group(it: Decision, alt: Contrast) -> Reason | None:
    if not it.leading or it.move.size not in (2, 3) or alt.rival.size != 1:
        return None
    if it.fewest <= 3:
        return Reason("block.single", who=(it.nearest,), left=it.fewest, cards=it.cards)
    return Reason("order.group-first", cards=it.cards)


def leads_low(it: Decision, alt: Contrast) -> Reason | None:
    if not it.leading or it.move.size > 3 or it.move not in it.plan_now:
        return None
    lowest = of_size(it.move.size, it.plan_now)[0]
    if it.is_high(it.move.key) or (lowest != it.move and alt.rival == lowest and not alt.is_level):
        return None
    is_low = len(it.above(it.move.key)) >= len(it.unseen) * 0.55
    if is_low:
        return Reason("order.low-first", cards=it.cards)
    return Reason("order.lowest", cards=it.cards) if it.view.held[0] in it.move.numbers else None


def keeps_the_lowest_for_last(it: Decision, alt: Contrast) -> Reason | None:
    lowest = alt.rival
    if it.move.size != 1 or lowest.numbers != it.view.held[:1] or lowest not in it.plan:
        return None
    if len(it.plan) > 5 or it.best.out < alt.other.out:
        return None
    return Reason("order.last", cards=it.cards, other=alt.cards)
