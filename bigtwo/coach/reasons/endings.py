"""Reasons about how the hand will end: winning it, stopping others, and losing cheaply."""

from __future__ import annotations

from bigtwo.coach.reasons import Reason
from bigtwo.coach.reasons.contrast import Contrast
from bigtwo.game.rules import Rules
from bigtwo.players.manners import GUARD_NEXT, STOP_OWNER

_NEARLY_OUT = 3  # cards
_UNLIKELY = 0.12


def wins(it: Contrast) -> Reason | None:
    if not it.better.wins:
        return None
    if not it.move:
        return Reason("win.pass")
    cards = it.show(it.move.numbers)
    if not it.certainty.wins_with(it.move):
        return Reason("win.counted", cards=cards)
    if it.certainty.unbeatable(it.move) and it.as_play(it.better.kept):
        return Reason("win.next", cards=cards, rest=it.show(it.better.kept))
    return Reason("win.certain", cards=cards)


def minds_manners(it: Contrast) -> Reason | None:
    breach, left = it.other.breach, it.rival or it.view.pile
    if not breach or it.better.breach or (breach == STOP_OWNER and it.better.out > 0.5):
        return None
    if breach == STOP_OWNER:
        return Reason("block.owner")
    if it.move.size > 1:
        fed = it.leading and it.above(left.key)
        return Reason("block.group", cards=it.show(it.move.numbers)) if fed else None
    if it.above(left.key) == it.above(it.move.key):
        return None
    code = "block.next" if breach == GUARD_NEXT else "block.highest"
    return Reason(code, cards=it.show(it.move.numbers))


def gives_up(it: Contrast) -> Reason | None:
    better, other = it.better, it.other
    hopeless, given_up = better.out < _UNLIKELY, other.out - better.out
    if given_up < (max(0.05, better.out) if hopeless else 0.1):
        return None
    if other.penalty - better.penalty < 0.3 or (it.move.size == 5 and given_up < 0.15):
        return None
    code = "points.gives-up" if hopeless else "points.safer"
    return Reason(code, penalty=f"{better.penalty:.1f}", instead=f"{other.penalty:.1f}")


def avoids_their_size(it: Contrast) -> Reason | None:
    size = it.rival.size
    if size not in (2, 3) or size not in it.counts or it.move.size in it.counts or not it.leading:
        return None
    beatable = [play for play in it.certainty.beaten_by(it.rival) if play.size == size]
    if not beatable or it.other.leads > 0.8 or it.other.penalty < it.better.penalty:
        return None
    return Reason("block.size", left=size, other=it.show(it.rival.numbers))


def escapes_the_double(it: Contrast) -> Reason | None:
    rules, kept, stuck = it.rules, len(it.better.kept), len(it.other.kept)
    if kept >= stuck or rules.penalty(stuck) == stuck or it.other.penalty - it.better.penalty < 0.5:
        return None
    if it.fewest <= 5 and not it.rival:
        return Reason("points.danger", count=it.fewest, points=rules.penalty_for(it.view.held))
    if it.better.out >= _UNLIKELY:
        return None
    return Reason("points.race", safe=_most_at_single_rate(rules))


def sheds_at_double_rate(it: Contrast) -> Reason | None:
    rules, held = it.rules, it.view.held
    if it.rival or rules.penalty(len(held)) == len(held) or it.better.penalty >= it.other.penalty:
        return None
    points, safe = rules.penalty_for(held), _most_at_single_rate(rules)
    return Reason("points.doubled", points=points, safe=safe)


def catches_them(it: Contrast) -> Reason | None:
    """Returns a reason if nearly all of the gain is in the penalties that the others will pay."""
    better, other = it.better, it.other
    gain = (better.theirs - other.theirs) / 3
    if gain < 1.3 or gain < 3 * (other.penalty - better.penalty) or max(it.counts) < 9:
        return None
    code = "catch.instead" if other.out - better.out > 0.15 else "catch.early"
    return Reason(code, theirs=round(better.theirs), instead=round(other.theirs))


def leaves_one_play(it: Contrast) -> Reason | None:
    rest = it.better.kept
    if len(rest) == 1 and not it.rival and not it.is_high(it.move.key):
        return Reason("shed.to-one", rest=it.show(rest))
    if len(rest) < 2 or not it.as_play(rest) or it.as_play(it.other.kept):
        return None
    return Reason("shed.one-play", rest=it.show(rest)) if it.better.out > it.other.out else None


def denies_the_lead(it: Contrast) -> Reason | None:
    if it.rival or it.owner_count > _NEARLY_OUT or it.better.out > 0.4:
        return None
    if not it.is_strong(it.move) or it.better.out < it.other.out - 0.02:
        return None
    return Reason("block.lead", count=it.owner_count)


def shuts_them_out(it: Contrast) -> Reason | None:
    if it.leading and it.rival.size <= it.fewest < it.move.size:
        return Reason("block.too-long", count=it.fewest, cards=it.show(it.move.numbers))
    return None


def plays_high(it: Contrast) -> Reason | None:
    left = it.rival or it.view.pile
    if it.move.size != 1 or left.size != 1 or it.fewest > _NEARLY_OUT:
        return None
    if len(it.above(left.key)) - len(it.above(it.move.key)) < len(it.unseen) / 4:
        return None
    return Reason("block.high", count=it.fewest, cards=it.show(it.move.numbers))


def cuts_losses(it: Contrast) -> Reason | None:
    better, other = it.better, it.other
    if it.move.size <= it.rival.size or better.out >= _UNLIKELY or it.fewest > 5:
        return None
    return Reason("points.sheds", count=it.fewest) if better.penalty < other.penalty else None


def _most_at_single_rate(rules: Rules) -> int:
    return max([cards for cards in range(13) if rules.penalty(cards) == cards])
