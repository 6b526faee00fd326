"""Reasons about combinations: those that another move would break, and those that this keeps."""

from __future__ import annotations

from bigtwo.coach.reasons import Reason
from bigtwo.coach.reasons.contrast import Contrast, Decision, of_size
from bigtwo.coach.splits import idea_of
from bigtwo.game.cards import TWO, Cards, rank_of, without
from bigtwo.game.plays import FOUR_OF_A_KIND, Play


def keeps_a_five_whole(it: Decision, alt: Contrast) -> Reason | None:
    """Returns a reason if the rival breaks a planned five, or one of a top kind."""
    fives = [one for one in _strongest_five(it) if one.key >= FOUR_OF_A_KIND]
    if _turns(it.plan, it.move) < _turns(alt.plan, alt.rival) or alt.rival.size == 5:
        fives += of_size(5, it.plan)
    return _breaks(it, alt, _lost(it, alt, fives))


def keeps_an_option(it: Decision, alt: Contrast) -> Reason | None:
    """Returns a reason if the rival gives up a five-card play, whether planned or not."""
    return _breaks(it, alt, _lost(it, alt, of_size(5, it.plan) + _strongest_five(it)))


def keeps_a_planned_five(it: Decision, alt: Contrast) -> Reason | None:
    return _breaks(it, alt, _lost(it, alt, of_size(5, it.plan)))


def _strongest_five(it: Decision) -> list[Play]:
    """Returns the best five that the move keeps, if any, filled out with the lowest cards."""
    fives = it.plays_in(it.best.kept, 5)
    best = [one for one in fives if one.key == fives[-1].key]
    return sorted(best, key=lambda one: sum(one.numbers))[:1]


def _turns(plan: list[Play], move: Play) -> int:
    return len(plan) + bool(move)


def _lost(it: Decision, alt: Contrast, fives: list[Play]) -> list[Play]:
    """Returns those that no other card could complete once the rival has been played."""
    left = {idea_of(five) for five in it.plays_in(alt.other.kept, 5)}
    return [one for one in fives if idea_of(one) not in left and one.kind != alt.rival.kind]


def keeps_a_set_whole(it: Decision, alt: Contrast) -> Reason | None:
    if not 0 < alt.rival.size < 5 or _set_split_by(it, it.move, it.plan) or _loses_a_five(it):
        return None
    if it.leading and not alt.saved:
        return Reason("break.together", cards=it.cards) if len(it.plan) < len(alt.plan) else None
    five = keeps_an_option(it, alt) if has_a_twin_in_a_five(it) else None
    # A card that is needed in a five makes its twin spare.
    fives_left = it.plays_in(alt.other.kept, 5) if it.move else alt.plan
    return five or _breaks(it, alt, _set_split_by(it, alt.rival, fives_left))


def has_a_twin_in_a_five(it: Decision) -> Reason | None:
    """Returns a second sentence, on why a card that looks like half of a pair is spare."""
    if (
        it.move.size != 1
        or not _set_split_by(it, it.move, [])
        or _set_split_by(it, it.move, it.plan)
    ):
        return None
    fives = [one for one in of_size(5, it.plan) if it.move.main_rank() in map(rank_of, one.numbers)]
    return Reason("then.twin", cards=it.cards, five=it.show(fives[0]))


def leaves_a_five_whole(it: Decision, alt: Contrast) -> Reason | None:
    """Returns a reason to follow with cards that a five-card play could use, but does not need."""
    if it.leading or alt.rival or not 0 < it.move.size < 5 or not of_size(5, it.plan):
        return None
    if _loses_a_five(it) or _set_split_by(it, it.move, it.plan):
        return None
    five = of_size(5, it.plan)[-1]
    uses = [one for one in it.view.plays(5) if one.kind == five.kind and it.move.key in one.numbers]
    return Reason("shed.extra", cards=it.cards, five=it.show(five)) if uses else None


def plays_the_loose_card(it: Decision, alt: Contrast) -> Reason | None:
    return is_looser_than(it, alt.rival) if alt.is_obvious else None


def is_looser_than(it: Decision, other: Play) -> Reason | None:
    """Returns a reason if the move is in no set, and `other` is in one that no five depends on."""
    sets = _set_split_by(it, other, []) if it.move.size == other.size == 1 else []
    if not sets or it.move.main_rank() in [TWO] + [rank_of(card) for card in it.best.kept]:
        return None
    if _loses_a_five(it):
        return None  # the move is in no pair, but it is not loose
    fives = of_size(5, it.plan) if other in it.plan else []
    if fives[1:] or (fives and not it.plays_in(without(it.best.kept, sets[0].numbers), 5)):
        return None
    return Reason("break.loose", cards=it.cards, other=it.show(other), group=it.show(sets[0]))


def splits_the_higher_set(it: Decision, alt: Contrast) -> Reason | None:
    sets = _set_split_by(it, it.move, it.plan) + _set_split_by(it, alt.rival, alt.plan)
    if len(sets) < 2 or not it.move.size == alt.rival.size == 1 or sets[0].key <= sets[1].key:
        return None
    if len(it.above(it.move.key)) > len(it.unseen) / 2:  # then neither is a high card
        return None
    return Reason("break.higher", high=it.show(sets[0]), low=it.show(sets[1]))


def _set_split_by(it: Decision, move: Play, plan: list[Play]) -> list[Play]:
    """Returns any pair or triple that `move` takes a part of, unless the rest is in a five."""
    rank = move.main_rank() if 0 < move.size < 5 else TWO
    same = tuple([card for card in it.view.held if rank_of(card) == rank])
    rest = without(same, move.numbers)
    is_placed = any([not without(rest, five.numbers) for five in of_size(5, plan)])
    sets = [one for one in it.view.plays(min(len(same), 3) or 1) if one.numbers == same]
    return sets if rest and rank != TWO and not is_placed else []


def _breaks(it: Decision, alt: Contrast, groups: list[Play]) -> Reason | None:
    for group in groups if alt.is_obvious else []:
        if not without(group.numbers, it.best.kept) and without(group.numbers, alt.saved):
            if it.move.size == alt.rival.size < 5:
                return Reason("break.rather", cards=it.cards, other=alt.cards, group=it.show(group))
            return Reason("break.needed", other=alt.cards, group=it.show(group))
    return None


def _loses_a_five(it: Decision) -> bool:
    return it.move.size < 5 and len(of_size(5, it.plan)) < len(of_size(5, it.plan_now))


def gives_up_a_five(it: Decision, alt: Contrast) -> Reason | None:
    """Returns a reason if the move follows with one card of a five that the rival keeps."""
    leads = len([card for card in it.view.held if it.is_high(card)])
    if it.leading or it.move.size != 1 or leads >= len(of_size(5, it.plan_now)):
        return None
    if it.fewest < 3:  # there is no time for its cards to go one by one
        return None
    if len(of_size(5, it.plan)) >= max(1, len(of_size(5, alt.plan))):
        return None
    left = {idea_of(five) for five in it.plays_in(it.best.kept, 5)}
    lost = [five for five in of_size(5, it.plan_now) if idea_of(five) not in left]
    kept = [five for five in lost if not without(five.numbers, alt.other.kept)]
    return Reason("shed.break", group=it.show(kept[0])) if kept else None


def picks_the_better_five(it: Decision, alt: Contrast) -> Reason | None:
    """Returns a reason if two five-card plays differ in the sets or the high cards they leave."""
    if it.move.size != 5 or alt.rival.size != 5:
        return None
    whole = _sets_split(it, alt)
    if whole and len(it.plan) <= len(alt.plan):
        return Reason("break.sets", sets=it.listed(whole[:2]))
    return _fills_with_less(it, alt)


def _fills_with_less(it: Decision, alt: Contrast) -> Reason | None:
    spent, saved = _other_ranks(alt.spent, alt.saved), _other_ranks(alt.saved, alt.spent)
    is_alike = it.move.kind == alt.rival.kind or (alt.was_played and it.move.key < alt.rival.key)
    if not (is_alike and spent and saved) or spent[-1] > saved[0]:
        return None
    return Reason("save.filler", spent=it.show(spent), saved=it.show(saved))


def _other_ranks(cards: Cards, others: Cards) -> Cards:
    return tuple([card for card in cards if rank_of(card) not in map(rank_of, others)])


def _sets_split(it: Decision, alt: Contrast) -> list[Play]:
    """Returns the pairs and triples that the move keeps whole, and the rival takes a part of."""
    ranks = [rank_of(card) for card in it.view.held]
    sets = [one for size in (3, 2) for one in it.plays_in(it.best.kept, size)]
    sets = [one for one in sets if ranks.count(one.main_rank()) == one.size]
    return [one for one in sets if 0 < len(without(one.numbers, alt.saved)) < one.size]


def keeps_several_sets(it: Decision, alt: Contrast) -> Reason | None:
    sets = _sets_split(it, alt) if alt.rival.size == 5 and alt.is_obvious else []
    return Reason("break.several", other=alt.cards, sets=it.listed(sets[:3])) if sets[1:] else None
