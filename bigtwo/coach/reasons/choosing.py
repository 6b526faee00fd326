"""Picks the reasons for a move: of those that apply, the one that a teacher would give first."""

from __future__ import annotations

from collections.abc import Generator

from bigtwo.coach.reasons import (
    Reason,
    breaking,
    endings,
    leads,
    ordering,
    reading,
    saving,
    shedding,
)
from bigtwo.coach.reasons.contrast import LIKELY, Contrast, Decision

_ABOUT_FIVES = (ordering.orders_two_fives, breaking.picks_the_better_five, leads.is_harder_to_beat)
_ABOUT_HEIGHT = ("block.high", "shed.higher", "lead.stronger")
_GUESSES: tuple[str, ...] = (
    "lead.few",
    "lead.likely",
    "lead.draws",
    "lead.needs",
    "lead.stronger",
    "then.holds",
    "then.if",
)
_GUESSES += ("order.hope", "order.strong-five", "read.some", "read.stuck")
_MOST_TELLING_FIRST = (
    endings.stops_a_last_card,
    reading.follows_their_passes,
    shedding.sheds_five,
    reading.leads_what_they_lack,
    endings.avoids_their_size,
    ordering.orders_two_fives,
    leads.is_far_harder_to_beat,
    breaking.picks_the_better_five,
    leads.wins_the_lead,
    leads.is_harder_to_beat,
    endings.leaves_one_play,
    shedding.follows_with_the_cheapest_spare,
    ordering.keeps_five_for_later,
    saving.keeps_the_twos_apart,
    saving.saves_a_high_card_cheaply,
    endings.plays_high_at_the_last,
    breaking.keeps_a_five_whole,
    breaking.keeps_a_set_whole,
    breaking.keeps_several_sets,
    saving.waits_to_shed_the_lower,
    saving.saves_a_high_card,
    endings.shuts_them_out,
    endings.plays_high,
    ordering.leads_to_strength,
    ordering.keeps_a_strong_play,
    ordering.leads_a_group,
    shedding.sheds_the_lower_spare,
    breaking.plays_the_loose_card,
    shedding.sheds_without_loss,
    shedding.sheds_a_group,
    breaking.gives_up_a_five,
    leads.fights_for_the_lead,
    leads.draws_a_top_card,
    endings.cuts_losses,
    endings.escapes_the_double,
    endings.sheds_while_there_is_time,
    endings.denies_the_lead,
    breaking.leaves_a_five_whole,
    shedding.spends_what_will_not_win,
    shedding.sheds_the_lower,
    breaking.keeps_an_option,
    ordering.keeps_the_lowest_for_last,
    breaking.splits_the_higher_set,
    shedding.sheds_a_higher_spare,
    shedding.sheds_the_higher,
    shedding.sheds_a_last_spare,
    ordering.leads_low,
    saving.waits_with_a_pair,
    endings.has_nothing_to_wait_for,
    endings.catches_them,
    endings.costs_the_others_more,
)


def explain(it: Decision, contrasts: list[Contrast]) -> Generator[None, None, list[Reason]]:
    """Returns one or two sentences on why the move is better than one of these others, or none."""
    for find in _MOST_TELLING_FIRST:
        yield
        for alt in contrasts:
            reason = find(it, alt)
            if reason and reason.code in _ABOUT_HEIGHT and it.fewest > 1:
                reason = breaking.keeps_a_planned_five(it, alt) or reason
            if reason and _can_say(it, reason):
                return [reason] + _more(it, reason, alt, contrasts)[:1]
    return []


def explain_a_pass(it: Decision, contrasts: list[Contrast]) -> Generator[None, None, list[Reason]]:
    """Returns what is wrong with the first of these plays, and with the best if that is another."""
    best = sorted(contrasts, key=lambda alt: -alt.other.value)[:1]
    found = yield from explain(it, contrasts[:1])
    more = (yield from explain(it, best)) if best != contrasts[:1] else []
    if not more or (found and found[0].code == more[0].code):
        return found
    return (found[:1] + more)[:2]


def would_jar(it: Decision, reason: Reason, equal: Contrast) -> bool:
    """Checks whether naming an equally good move would seem to contradict `reason`."""
    if reason.code in ("break.lower", "break.all-lower"):
        return bool(equal.rival)
    if reason.code in _ABOUT_HEIGHT:
        return equal.rival.size == it.move.size and equal.rival.key < it.move.key
    needed = " ".join([str(reason.facts.get(name)) for name in ("group", "sets", "saved", "five")])
    return any([it.show((card,)) in needed for card in equal.saved])


def _more(it: Decision, reason: Reason, alt: Contrast, contrasts: list[Contrast]) -> list[Reason]:
    """Returns what else a teacher would add, the most telling first."""
    theme, found = reason.theme, [endings.risks_a_pass(it)]
    if theme in ("lead", "read"):
        if alt.was_played:
            found += [breaking.keeps_a_five_whole(it, alt), breaking.keeps_a_set_whole(it, alt)]
        found.append(breaking.picks_the_better_five(it, alt))
        found.append(saving.spends_no_two(it, alt))
        found.append(None if reason.code == "lead.needs" else leads.use_for_the_lead(it))
        found.append(endings.shuts_out_the_nearest(it))
    elif reason.code.startswith("shed.five"):
        found += [find(it, other) for other in contrasts for find in _ABOUT_FIVES]
        found.append(leads.follows_up_a_five(it))
    elif reason.code == "save.for-later":
        found.append(saving.use_for_a_later_lead(it, alt))
    elif reason.code == "shed.group":
        found.append(breaking.leaves_a_five_whole(it, alt))
    elif reason.code == "shed.extra":
        found.append(leads.use_for_the_lead(it) if it.best.leads >= LIKELY else None)
        found.append(shedding.spends_what_will_not_win(it, alt))
    elif theme == "break" and alt.rival.size < 5:
        twin = breaking.has_a_twin_in_a_five(it)
        found.append(None if twin and _share_a_card(reason, twin) else twin)
    elif theme in ("block", "points") and not alt.rival:
        found.append(leads.use_for_the_lead(it) if it.is_high(it.move.key) else None)
        found += [endings.plays_high(it, other) for other in contrasts]
        found += [shedding.skips_what_is_needed(it), breaking.leaves_a_five_whole(it, alt)]
    if theme in ("lead", "read", "shed") and not it.leading and it.move.size < 5:
        found.append(endings.escapes_the_double(it, alt) or endings.cuts_losses(it, alt))
        found.append(endings.sheds_while_there_is_time(it, alt))
    if reason.code in ("shed.group", "shed.outranked", "shed.loose"):
        found.append(endings.has_nothing_to_wait_for(it, alt))
    found.append(None if theme == "catch" else endings.costs_the_others_more(it, alt))
    return [one for one in found if one and _can_say(it, one)]


def _share_a_card(reason: Reason, twin: Reason) -> bool:
    """Checks whether two different combinations in these sentences count on the same card."""
    group, five = [str(one).split() for one in (reason.facts.get("group"), twin.facts["five"])]
    return group != five and any([card in five for card in group])


def _can_say(it: Decision, reason: Reason) -> bool:
    """With one opponent left, the unseen cards are simply theirs, and there is nothing to guess."""
    return it.view.counts.count(0) < 2 or reason.code not in _GUESSES
