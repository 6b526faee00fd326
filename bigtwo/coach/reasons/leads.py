"""Reasons about the lead: taking it now, or keeping the means to take it later."""

from __future__ import annotations

from bigtwo.coach.reasons import Reason
from bigtwo.coach.reasons.contrast import Contrast, groups_of
from bigtwo.game.cards import rank_of


def goes_for_the_lead(it: Contrast) -> Reason | None:
    move, chance = it.move, it.better.leads
    if not move or not it.is_strong(move) or (it.rival and it.certainty.unbeatable(it.rival)):
        return None
    bombs = [play for play in it.certainty.beaten_by(move) if play.size > 1]
    beaters = it.above(move.key) if move.size == 1 and not bombs else it.unseen
    all_but_sure = len(beaters) == 1 and (
        not it.rival or (it.rival.size == 1 and it.above(it.rival.key)[1:] != ())
    )
    likelier = chance >= 0.3 and chance - it.other.leads >= 0.2
    if not (likelier or all_but_sure or it.certainty.unbeatable(move)):
        return None
    if move.size == it.rival.size and move.key <= it.rival.key:
        return None
    if it.leading and it.certainty.unbeatable(move):
        return Reason("lead.holds", cards=it.show(move.numbers))
    if it.leading:
        hard = it.is_hard_to_beat(move)
        return Reason("lead.may-hold", cards=it.show(move.numbers)) if hard else None
    cards, split = it.show(move.numbers), it.splits(move, it.plan)
    fives, pairs = groups_of(5, it.plan), groups_of(2, it.plan)
    if fives and move.size < 5:
        return Reason("lead.for-five", cards=cards, five=it.show(fives[0]))
    mostly_pairs = len(pairs) > 1 and len(pairs) >= len(groups_of(1, it.plan))
    if split and mostly_pairs:
        return Reason("lead.split", group=it.show(split))
    if it.certainty.unbeatable(move):
        return Reason("lead.sure", cards=cards)
    if len(beaters) <= 2:
        return Reason("lead.few", cards=cards, beaters=it.show(beaters))
    if mostly_pairs and move.size < 5:
        return Reason("lead.for-pairs", cards=cards)
    return Reason("lead.likely", cards=cards) if it.is_hard_to_beat(move) else None


def is_harder_to_beat(it: Contrast) -> Reason | None:
    move, rival, gain = it.move, it.rival, it.better.leads - it.other.leads
    if move.size != rival.size or move.size < 2 or move.key <= rival.key or gain < 0.12:
        return None
    return Reason("lead.stronger", other=it.show(rival.numbers))


def makes_them_pay(it: Contrast) -> Reason | None:
    """Returns a reason if the move is a high single that costs an even higher card to beat."""
    left = it.rival or it.view.pile
    if it.move.size != 1 or left.size != 1 or it.better.leads < it.other.leads + 0.05:
        return None
    above = it.above(it.move.key)
    if not above or not it.is_high(it.move.key) or above == it.above(left.key):
        return None
    return Reason("lead.draws", cards=it.show(it.move.numbers), lowest=it.show(above[:1]))


def saves_a_high_card(it: Contrast) -> Reason | None:
    saved = it.saved
    if not saved or not it.is_high(saved[-1]) or it.is_in_a_five(saved[-1]):
        return None
    if it.spent and rank_of(it.spent[-1]) >= rank_of(saved[-1]):
        return None
    if len(it.other.kept) < 3 and it.certainty.unbeatable(it.rival) and it.rival.size > 1:
        return None
    if it.better.out < 0.03 or (it.leading and it.rival.size == 1):
        return None
    if it.rival.size == 5:
        high = tuple([card for card in saved if it.is_high(card)])
        return Reason("save.for-later", saved=it.show(high)) if it.move.size in (0, 5) else None
    if it.other.leads < 0.35 and not it.leading and not it.certainty.unbeatable(it.rival):
        other, cards = it.show(it.rival.numbers), it.show(it.move.numbers)
        return Reason("save.cheaper" if it.move else "save.too-soon", other=other, cards=cards)
    return Reason("save.for-later", saved=it.show(saved))


def leads_to_strength(it: Contrast) -> Reason | None:
    size = it.move.size
    if not it.leading or size == it.rival.size or size > 2:
        return None
    answers = it.plays_in(it.better.kept, size)
    if not answers or answers[-1].key < it.move.key:
        return None
    top = answers[-1]
    if it.is_in_a_five(top.key) or (it.rival.size < 5 and it.is_high(it.rival.key)):
        return None
    sure = not it.certainty.beaten_by(top)
    strong = sure or len(it.above(top.key)) <= (1 if size == 1 else 5)
    if not strong or it.is_high(it.move.key) or it.view.position.opening:
        return None
    code = "order.strength" if sure else "order.hope"
    return Reason(code, cards=it.show(it.move.numbers), top=it.show(top.numbers))


def orders_two_fives(it: Contrast) -> Reason | None:
    fives, move, rival = groups_of(5, it.plan), it.move, it.rival
    second = it.as_play(fives[-1]) if fives and move.size == rival.size == 5 else None
    if second and not groups_of(5, it.rival_plan):
        return Reason("break.second-five", five=it.show(second.numbers))
    if second and move.key < min(second.key, rival.key):
        return Reason("order.weak-five", five=it.show(second.numbers))
    if second and move.key > max(second.key, rival.key):
        return Reason("order.strong-five", five=it.show(second.numbers))
    return None


def keeps_a_strong_play(it: Contrast) -> Reason | None:
    rival = it.rival
    if rival.size < 2 or it.saved != rival.numbers or not it.leading:
        return None
    if it.other.leads < 0.5 or it.other.leads - it.better.leads < 0.15:
        return None
    return Reason("order.weak-first", cards=it.show(it.move.numbers), other=it.show(rival.numbers))
