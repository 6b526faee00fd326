"""Reasons about which cards to get rid of."""

from __future__ import annotations

from bigtwo.coach.reasons import Reason
from bigtwo.coach.reasons.breaking import is_looser_than, keeps_an_option
from bigtwo.coach.reasons.contrast import A_FEW, Contrast, Decision, of_size
from bigtwo.game.cards import ACE, TWO, count_twos, rank_of, without
from bigtwo.game.plays import Play

_HIGHER = 2  # unseen cards between two plays, for one to be harder to follow
_QUEEN = ACE - 2


def sheds_five(it: Decision, alt: Contrast) -> Reason | None:
    if it.move.size != 5 or alt.rival.size == 5:
        return None
    return Reason("shed.five-on-lead" if it.leading else "shed.five")


def sheds_the_lower(it: Decision, alt: Contrast) -> Reason | None:
    if not 0 < it.move.size == alt.rival.size < 5 or rank_of(it.move.key) >= rank_of(alt.rival.key):
        return None
    if not alt.is_obvious:
        return None
    return Reason("shed.lower", cards=it.cards, saved=it.show(alt.saved))


def sheds_the_lower_spare(it: Decision, alt: Contrast) -> Reason | None:
    keeps_its_fives = len(of_size(5, it.plan)) >= len(of_size(5, alt.plan))
    return sheds_the_lower(it, alt) if keeps_its_fives and len(it.plan) <= len(alt.plan) else None


def _is_spare(it: Decision) -> bool:
    return not it.leading and 0 < it.move.size < 5 and len(it.plan) < len(it.plan_now)


def _is_cheapest(it: Decision) -> bool:
    return it.move.key == min([one.key for one in it.view.legal() if one.size == it.move.size])


def _cheaper(it: Decision) -> list[Play]:
    """Returns the planned plays whose cards would beat the pile at a lower rank than the move."""
    plays = [one for one in it.plays_in(it.best.kept, it.move.size) if one.key > it.view.pile.key]
    lower = sum([one.numbers for one in plays if one.key < it.move.key & ~3], ())
    return [play for play in it.plan if without(play.numbers, lower) != play.numbers]


def skips_what_is_needed(it: Decision) -> Reason | None:
    """Returns why the pile is followed with these cards, when lower ones would beat it too."""
    groups = _cheaper(it) if _is_spare(it) else []
    if not groups or of_size(it.move.size, groups) or of_size(1, groups):
        return None
    if it.move.size == 2 and [play for play in groups if play.kind == "full-house"]:
        return None  # which any pair would fill
    if sum([play.size for play in groups]) > 7 or len(groups) > 2:
        return Reason("break.all-lower", cards=it.cards)
    return Reason("break.lower", cards=it.cards, groups=it.listed(groups))


def follows_with_the_cheapest_spare(it: Decision, alt: Contrast) -> Reason | None:
    is_lower = alt.rival.size == it.move.size and alt.rival.key < it.move.key
    is_top = len(it.above(it.move.key)) < 2 or count_twos(it.move.numbers) > 1
    return skips_what_is_needed(it) if is_lower and not (alt.was_played or is_top) else None


def sheds_without_loss(it: Decision, alt: Contrast) -> Reason | None:
    """Returns a reason if the move follows with spare cards, and stronger ones stay in hand."""
    stronger = [one for one in it.plan if one.size < 5 and one.key > it.move.key | 3]
    stronger = [one for one in stronger if one.size > 1 or it.is_high(one.key)]
    kept = of_size(5, it.plan)[:1] + stronger[-1:]
    if not (_is_spare(it) and kept) or (alt.rival and alt.rival.key < it.move.key):
        return None
    if it.is_high(it.move.key) and not (stronger and it.is_high(stronger[-1].key)):
        return None
    if len(it.view.legal()) == 2:  # then nothing else was at stake
        return None
    facts = {"cards": it.cards, "kept": it.listed(kept)}
    code = "shed.cheapest" if _is_cheapest(it) else "shed.spare"
    return sheds_a_higher_spare(it, alt) or skips_what_is_needed(it) or Reason(code, **facts)


def sheds_a_higher_spare(it: Decision, alt: Contrast) -> Reason | None:
    spares = of_size(1, _cheaper(it)) if _is_spare(it) and it.move.size == 1 else []
    lower = [one for one in spares if one == alt.rival or not alt.rival][:1]
    if not lower:
        return None
    five = keeps_an_option(it, alt) if alt.rival else None
    return five or is_looser_than(it, lower[0]) or _rather_than(it, lower[0])


def sheds_the_higher(it: Decision, alt: Contrast) -> Reason | None:
    sizes = (1, 2) if alt.was_played and not it.leading else (1,)
    is_alike = alt.is_obvious and it.move.size == alt.rival.size and it.move.size in sizes
    return _rather_than(it, alt.rival) if is_alike else None


def _rather_than(it: Decision, lower: Play) -> Reason | None:
    if it.is_high(it.move.key) or len(it.above(lower.key)) < len(it.above(it.move.key)) + _HIGHER:
        return None
    return Reason("shed.higher", cards=it.cards, other=it.show(lower))


def sheds_a_group(it: Decision, alt: Contrast) -> Reason | None:
    if it.leading or it.move.size not in (2, 3) or alt.rival or it.move.main_rank() == TWO:
        return None
    higher = [one for one in it.plays_in(it.best.kept, it.move.size) if one.key > it.move.key]
    if higher and it.is_high(higher[-1].key) and _is_cheapest(it):  # so other chances would come
        return Reason("shed.cheapest", cards=it.cards, kept=it.show(higher[-1]))
    return Reason("shed.group", cards=it.cards)


def spends_what_will_not_win(it: Decision, alt: Contrast) -> Reason | None:
    """Returns a reason to follow with a card that looks worth saving, and is not."""
    higher = len(it.above(it.move.key)) if it.move.size == 1 and not alt.rival else 0
    if higher < A_FEW or it.move.main_rank() < _QUEEN or _cheaper(it):
        return None
    return Reason("shed.outranked", cards=it.cards, higher=higher)


def sheds_a_last_spare(it: Decision, alt: Contrast) -> Reason | None:
    if not _is_spare(it) or alt.rival:
        return None
    return skips_what_is_needed(it) or Reason("shed.loose", cards=it.cards)
