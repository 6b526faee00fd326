"""Reasons about the cards themselves: which are played, and how well the rest fit together."""

from __future__ import annotations

from bigtwo.coach.reasons import Reason
from bigtwo.coach.reasons.contrast import Contrast, groups_of
from bigtwo.game.cards import Cards, rank_of, without
from bigtwo.game.plays import FOUR_OF_A_KIND, Play


def uses_the_lower_filler(it: Contrast) -> Reason | None:
    kind = it.move.kind
    if kind not in ("full-house", "four-of-a-kind", "flush") or it.rival.size != 5:
        return None
    if it.move.key != it.rival.key or rank_of(it.spent[-1]) >= rank_of(it.saved[0]):
        return None
    return Reason("save." + kind, saved=it.show(it.saved))


def sheds_five(it: Contrast) -> Reason | None:
    if it.move.size != 5 or it.rival.size == 5:
        return None
    if it.better.leads >= 0.6:
        return Reason("shed.five-keeps-lead" if it.leading else "shed.five-takes-lead")
    return Reason("shed.five-on-lead" if it.leading else "shed.five")


def keeps_a_five_whole(it: Contrast) -> Reason | None:
    """Returns a reason if the rival breaks a five-card play that the better move keeps.

    The play must be a planned one, or the only four of a kind or straight flush.
    """
    theirs = it.plays_in(it.other.kept, 5)[-1:] + [it.rival]
    fives = [
        five
        for five in it.plays_in(it.better.kept, 5)[-1:]
        if five.key >= FOUR_OF_A_KIND > max([play.key for play in theirs])
    ]
    if _fives(it.rival, it.rival_plan) < _fives(it.move, it.plan):
        fives += [it.rules.combine(group) for group in groups_of(5, it.plan)]
    for five in fives:
        if 0 < len(without(five.numbers, it.saved)) < 5:
            return _breaks(it, five)
    return None


def splits_fewer_sets(it: Contrast) -> Reason | None:
    """Returns a reason if the rival is a five-card play that takes pairs and triples apart."""
    ours, theirs = it.ranks_split_by(it.move), it.ranks_split_by(it.rival)
    groups = it.plan + [it.move.numbers]
    whole = [same for same in theirs if [group for group in groups if not without(same, group)]]
    if it.rival.size != 5 or len(whole) - len(ours) < (1 if it.move.size == 5 else 2):
        return None
    sets = ", ".join([it.show(same) for same in whole[-2:]])
    return Reason("break.sets", other=it.show(it.rival.numbers), sets=sets)


def keeps_a_set_whole(it: Contrast) -> Reason | None:
    group = it.splits(it.rival, it.rival_plan)
    if not group or len(group) > 3 or it.splits(it.move, it.plan) or not it.as_play(group):
        return None
    if group == it.move.numbers:
        return Reason("break.together", cards=it.show(group))
    if group not in it.plan:
        return None
    return _breaks(it, it.rules.combine(group))


def keeps_an_option(it: Contrast) -> Reason | None:
    """Returns a reason if the rival gives up a combination that is possible but not planned."""
    if it.rival.size not in (1, 2) or it.move.size > it.rival.size:
        return None
    for size in (5, 2):
        still = {play.kind for play in it.plays_in(it.other.kept, size)} if size == 5 else set()
        for play in reversed(it.plays_in(it.better.kept, size)):
            taken = tuple([card for card in it.saved if card in play.numbers])
            alone = size == 5 or (it.twins(play) == 2 and (not it.move or it.twins(it.move) == 1))
            if 0 < len(taken) < size and play.kind not in still and alone:
                return _breaks(it, play)
    return None


def follows_cheaply(it: Contrast) -> Reason | None:
    move = it.move
    if it.rival or move.size > 2 or it.is_high(move.key) or it.splits(move, it.plan):
        return None
    higher = [group for group in groups_of(move.size, it.plan) if it.is_high(group[-1])]
    if not higher:
        return None
    return Reason("shed.cheaply", cards=it.show(move.numbers), top=it.show(higher[-1]))


def sheds_more(it: Contrast) -> Reason | None:
    if it.move.size not in (2, 3) or it.move.size <= it.rival.size:
        return None
    if it.leading:
        return Reason("order.group-first", cards=it.show(it.move.numbers))
    return None if it.is_high(it.move.key) else Reason("shed.group", cards=it.show(it.move.numbers))


def sheds_a_spare(it: Contrast) -> Reason | None:
    """Returns a reason if the rival is a pass and the move sheds a single that fits nowhere."""
    if it.move.size != 1 or it.rival or it.is_high(it.move.key):
        return None
    spare = it.move.numbers in it.rival_plan  # a pass's plan covers every card held
    return Reason("shed.spare", cards=it.show(it.move.numbers)) if spare else None


def sheds_the_lower(it: Contrast) -> Reason | None:
    if it.move.size != it.rival.size or it.spent[-1] >= it.saved[-1]:
        return None
    more_singles = len(_singles(it.plan)) > len(_singles(it.rival_plan))
    if more_singles and (it.move.size == 5 or it.twins(it.move) > it.move.size):
        return None
    if [at for at, card in enumerate(it.spent) if card > it.saved[at]]:
        return None
    return Reason("shed.lower", spent=it.show(it.spent), saved=it.show(it.saved))


def leaves_fewer_singles(it: Contrast) -> Reason | None:
    if it.move.size == 5 and len(it.ranks_split_by(it.move)) >= len(it.ranks_split_by(it.rival)):
        return None
    singles, theirs = _singles(it.plan), _singles(it.rival_plan)
    ranks = [rank_of(card) for card in it.other.kept]
    stranded = [card for card in without(theirs, singles) if ranks.count(rank_of(card)) == 1]
    stranded = [card for card in stranded if not it.is_high(card) and (card,) != it.move.numbers]
    if not it.rival or len(theirs) <= len(singles) or not stranded or not it.saved:
        return None
    return Reason("break.strands", taken=it.show(it.saved), left=it.show(tuple(stranded[:3])))


def uses_the_lead_on_a_weak_play(it: Contrast) -> Reason | None:
    if not it.leading or it.move.size > 2 or it.move.size == it.rival.size or not it.spent:
        return None
    if len(it.above(it.move.key)) < len(it.unseen) * 0.6:
        return None
    return Reason("order.low-first", cards=it.show(it.move.numbers))


def keeps_the_lowest_for_last(it: Contrast) -> Reason | None:
    if it.move.size != 1 or it.rival.numbers != it.view.held[:1] or len(it.plan) > 4:
        return None
    if it.better.out <= it.other.out or it.rival.numbers not in it.plan:
        return None
    return Reason("order.last", cards=it.show(it.spent), other=it.show(it.saved))


def _breaks(it: Contrast, group: Play) -> Reason:
    """Returns the reason that the rival breaks up `group`.

    If the rival has five cards, only those that it takes from `group` are named.
    """
    taken = [card for card in it.rival.numbers if it.rival.size < 5 or card in group.numbers]
    return Reason("break." + group.kind, taken=it.show(tuple(taken)), group=it.show(group.numbers))


def _fives(move: Play, plan: list[Cards]) -> int:
    return len(groups_of(5, plan)) + (move.size == 5)


def _singles(plan: list[Cards]) -> Cards:
    return tuple([group[0] for group in groups_of(1, plan)])
