"""Reasons about how the hand will end: winning it, stopping others, and losing cheaply."""

from __future__ import annotations

from bigtwo.coach.reasons import Reason
from bigtwo.coach.reasons.contrast import LIKELY, UNLIKELY, Contrast, Decision, of_size
from bigtwo.game.cards import count_twos
from bigtwo.game.plays import Play
from bigtwo.players.manners import STOP_OWNER

_NEARLY_OUT, _IN_SIGHT = 3, 5  # cards


def certain_win(it: Decision, line: tuple[Play, ...]) -> Reason:
    if not it.best.kept:
        return Reason("win.out" if 0 in it.view.counts else "win.now")
    if not (line and it.certainty.wins_with(it.move)):
        return Reason("win.counted")
    if not it.certainty.unbeatable(it.move) or any(map(it.certainty.beaten_by, line[1:-1])):
        return Reason("win.covered")
    if len(line) > 2:
        return Reason("win.run")
    return Reason("win.next", cards=it.cards, rest=it.show(line[1]))


def stops_a_last_card(it: Decision, alt: Contrast) -> Reason | None:
    on_one = tuple([step for step in (1, 2, 3) if it.counts[step] == 1])
    if not on_one or not it.move or it.best.breach:
        return None
    if alt.other.breach == STOP_OWNER:
        is_a_block = it.move.size > 1 or len(it.above(it.move.key)) <= len(it.unseen) / 2
        return Reason("block.owner", who=(it.step(it.view.position.owner),)) if is_a_block else None
    if it.leading and it.move.size > 1 and (alt.rival.size == 1 or it.move.size < alt.rival.size):
        return Reason("block.group", who=on_one, cards=it.cards)
    if it.move.size > 1 or not alt.other.breach:
        return None
    if it.above((alt.rival or it.view.pile).key) == it.above(it.move.key):
        return None
    who = on_one if it.leading else (it.step(it.view.position.next_seat()),)
    return Reason("block.highest" if alt.rival else "block.next", who=who, cards=it.cards)


def avoids_their_size(it: Decision, alt: Contrast) -> Reason | None:
    size = alt.rival.size
    who = [step for step in (1, 2, 3) if it.counts[step] == size]
    if not (it.leading and who and size in (2, 3)) or it.move.size == size:
        return None
    if it.certainty.unbeatable(alt.rival) or alt.other.leads > 0.8:
        return None
    return Reason("block.size", who=(who[0],), left=size, other=alt.cards)


def shuts_them_out(it: Decision, alt: Contrast) -> Reason | None:
    if it.leading and alt.rival.size <= it.fewest < it.move.size and it.fewest > 1:
        return Reason("block.too-long", who=(it.nearest,), left=it.fewest, cards=it.cards)
    return None


def denies_the_lead(it: Decision, alt: Contrast) -> Reason | None:
    owner = it.step(it.view.position.owner)
    if alt.rival or not 1 < it.counts[owner] <= _NEARLY_OUT or it.best.out > LIKELY:
        return None
    return Reason("block.lead", who=(owner,), left=it.counts[owner])


def plays_high(it: Decision, alt: Contrast) -> Reason | None:
    if it.move.size != 1 or alt.rival.size != 1 or it.fewest > _NEARLY_OUT:
        return None
    higher, least_gain = len(it.above(it.move.key)), min(it.fewest, 2)
    if higher > len(it.unseen) * 0.6 or len(it.above(alt.rival.key)) < higher + least_gain:
        return None
    facts = {"left": it.fewest, "cards": it.cards, "other": alt.cards}
    return Reason("block.high", who=(it.nearest,), **facts) if alt.is_obvious else None


def plays_high_at_the_last(it: Decision, alt: Contrast) -> Reason | None:
    return plays_high(it, alt) if it.fewest < _NEARLY_OUT else None


def shuts_out_the_nearest(it: Decision) -> Reason | None:
    """Returns a second sentence, for a move that nobody can beat."""
    if it.leading or not it.move.size <= it.fewest < _NEARLY_OUT:
        return None
    reason = Reason("then.stop", who=(it.nearest,), left=it.fewest)
    return reason if it.certainty.unbeatable(it.move) else None


def risks_a_pass(it: Decision) -> Reason | None:
    """Returns a second sentence, for a pass while someone is nearly out."""
    is_risky = not it.move and it.fewest < _NEARLY_OUT
    return Reason("then.risk", who=(it.nearest,), left=it.fewest) if is_risky else None


def _sheds_dear_cards(it: Decision, alt: Contrast) -> bool:
    """Checks that the move sheds more cards while each counts double, and that this is its gain."""
    kept, stuck = len(it.best.kept), len(alt.other.kept)
    saved, gain = alt.other.penalty - it.best.penalty, it.best.value - alt.other.value
    return kept < stuck < it.rules.penalty(stuck) and saved >= 0.6 * gain


def escapes_the_double(it: Decision, alt: Contrast) -> Reason | None:
    kept = len(it.best.kept)
    if not _sheds_dear_cards(it, alt) or it.rules.penalty_for(it.best.kept) > kept:
        return None
    return Reason("points.under", left=kept, **_at_stake(it))


def sheds_while_there_is_time(it: Decision, alt: Contrast) -> Reason | None:
    if not _sheds_dear_cards(it, alt) or it.fewest > _IN_SIGHT:
        return None
    return Reason("points.danger", who=(it.nearest,), left=it.fewest, **_at_stake(it))


def _at_stake(it: Decision) -> dict[str, int]:
    return {"held": len(it.view.held), "points": it.rules.penalty_for(it.view.held)}


def cuts_losses(it: Decision, alt: Contrast) -> Reason | None:
    if it.rules.ending == "places":
        return None
    is_ending = it.fewest == 1 and it.move.size > alt.rival.size and it.best.out < LIKELY
    if it.fewest > _NEARLY_OUT or not (is_ending or has_nothing_to_wait_for(it, alt)):
        return None
    if of_size(5, it.plan) and it.is_high(it.move.key):  # then the lead is worth more
        return None
    return Reason("points.sheds", who=(it.nearest,), left=it.fewest)


def has_nothing_to_wait_for(it: Decision, alt: Contrast) -> Reason | None:
    if it.move.size <= alt.rival.size or it.best.out >= UNLIKELY or it.rules.ending == "places":
        return None
    if len(it.plan_now) * 2 < len(it.view.held) and it.fewest > _IN_SIGHT:
        return None  # so tidy a hand does not look lost, whatever the forecast
    is_weak = it.best.penalty < alt.other.penalty and count_twos(it.best.kept) < 2
    return Reason("points.weak") if is_weak else None


def catches_them(it: Decision, alt: Contrast) -> Reason | None:
    """Returns a reason if most of the gain is in the penalties that the others will pay."""
    best, other = it.best, alt.other
    if min(best.out, other.out) < 0.7 or best.theirs - other.theirs < 3:
        return None
    if best.out - other.out > 0.1 or not (it.move and it.rules.is_steep()):
        return None
    return Reason("catch.early", theirs=round(best.theirs), instead=round(other.theirs))


def costs_the_others_more(it: Decision, alt: Contrast) -> Reason | None:
    """Returns a second sentence, if by the mover's own fortunes the rival would look better."""
    best, other = it.best, alt.other
    if not (alt.was_played and it.move and it.rules.is_steep()):
        return None
    if other.penalty > best.penalty or other.out < best.out or best.theirs < other.theirs + 2:
        return None
    return Reason("catch.more", theirs=round(best.theirs), instead=round(other.theirs))


def leaves_one_play(it: Decision, alt: Contrast) -> Reason | None:
    rest = it.best.kept
    if len(rest) == 1 and it.move.size == 1 and len(it.above(rest[0])) < len(it.above(it.move.key)):
        return Reason("shed.to-one", cards=it.cards, rest=it.show(rest))
    if len(it.plan) != 1 or len(rest) + it.move.size < 3 or (len(alt.plan) == 1 and alt.rival):
        return None
    return Reason("shed.one-play", rest=it.show(it.plan[0]))
