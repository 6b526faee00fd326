"""Judges one decision. Hint, the review and the library all get their advice from here."""

from __future__ import annotations

from collections.abc import Generator

from bigtwo.coach.advice import MISTAKE, Advice, shape
from bigtwo.coach.line import Line
from bigtwo.coach.plan import winning_line
from bigtwo.coach.reasons import Reason
from bigtwo.coach.reasons.choosing import explain, explain_a_pass, would_jar
from bigtwo.coach.reasons.contrast import Contrast, Decision
from bigtwo.coach.reasons.endings import certain_win
from bigtwo.game.hand import View
from bigtwo.game.plays import Play
from bigtwo.players.endgame import IN_PLAY, Endgame, is_small
from bigtwo.players.holding import Holding
from bigtwo.players.judgement import most_natural
from bigtwo.players.network import Network
from bigtwo.players.weighing import weigh
from bigtwo.players.yardsticks import greediest


def advise(
    network: Network, view: View, played: Play | None = None, rivals: tuple[str, ...] = ()
) -> Generator[None, None, Advice]:
    """Weighs the moves and returns the advice. `rivals` may name whoever sits in each seat.

    The reasons compare the best move with `played`. If no move is given, or the best one was
    played, they compare it with the most tempting alternatives.
    """
    holding = Holding(view)
    choices = yield from weigh(network, view, holding, played)
    lines = [Line(view, choice) for choice in choices]
    own = next((line for line in lines if line.move == played), lines[0])
    if not own.wins and (lines[0].wins or lines[0].value - own.value >= MISTAKE):
        yield from _look_closer(view, own, lines[0])
    advice = Advice(view, lines, own)
    yield
    decision, tempting = Decision(view, holding, lines[0], rivals), _tempting(view, holding, lines)
    if own is lines[0]:
        advice.hard_to_find = min([advice.cost_of(line) for line in tempting]) >= MISTAKE
    advice.plan = [play for play in [advice.move] + decision.plan if play]
    advice.sure_leads = [play for play in advice.plan if not decision.certainty.beaten_by(play)]
    if lines[0].wins:
        advice.line = yield from winning_line(view, advice.move)
        advice.reasons = [certain_win(decision, advice.line)]
    else:
        advice.reasons = yield from _reasons(decision, advice, tempting)
    if played is not None and lines[0].wins:
        # Each move listed must show the cost that it would have had if played.
        for line in advice.best_few():
            if line is not own and not line.wins:
                yield from _look_closer(view, line, lines[0])
    return advice


def _reasons(
    decision: Decision, advice: Advice, tempting: list[Line]
) -> Generator[None, None, list[Reason]]:
    best, own, lines = decision.best, advice.own, advice.lines
    if len(lines) == 1:
        return [Reason("only-move")]
    obvious = tempting + [line for line in lines if not line.move] + lines[1:2] * (not best.move)
    others = obvious + advice.best_few() + [line for line in lines if line.breach]
    others = [line for at, line in enumerate(others) if line not in others[:at] + [best]]
    contrasts = [Contrast(decision, line, line in obvious) for line in others]
    if own is not best:
        contrasts = [Contrast(decision, own, True, was_played=True)]
    level = [alt for alt in contrasts if alt.is_level]
    worse = [alt for alt in contrasts if not alt.is_level]
    reasons = yield from (explain if best.move else explain_a_pass)(decision, worse)
    equal = [alt for alt in level if alt.other is own or _differs(alt.rival, best.move)]
    if not reasons:
        slight = yield from explain(decision, level)
        if slight:
            return slight + [Reason("close.slight")] * bool(equal)
    if not equal:
        return reasons or [Reason("scores")]
    if any([would_jar(decision, reason, equal[0]) for reason in reasons]):
        return reasons
    code = ("close" if reasons else "even") + ("" if equal[0].rival else ".pass")
    return reasons + [Reason(code, other=equal[0].cards)]


def _differs(move: Play, other: Play) -> bool:
    """Checks that two moves differ in more than their suits, or the cards that fill out a five."""
    return shape(move) != shape(other) and (move.size, move.key) != (other.size, other.key)


def _look_closer(view: View, line: Line, best: Line) -> Generator[None, None, None]:
    """Marks whether `line` wins for certain, or lets a certain win go.

    This must precede giving the line a cost, since `weigh` can stop at the first win that it finds.
    """
    wins = (yield from Endgame(view, IN_PLAY).wins_with(line.move)) if is_small(view) else None
    if wins:
        line.win_for_certain()
    elif best.wins:
        line.lets_win_go = wins is False or line.out < 0.9 or not best.kept


def _tempting(view: View, holding: Holding, lines: list[Line]) -> list[Line]:
    """Returns the lines that a beginner and a decent player would choose by rule of thumb."""
    by_move = {line.move: line for line in lines}
    moves = [move for move in view.legal() if move in by_move and not by_move[move].breach]
    return [by_move[greediest(view, moves)], by_move[most_natural(view, holding, moves)]]
