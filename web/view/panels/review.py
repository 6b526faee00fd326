"""A finished hand with all cards face up, and the advice on each of the player's decisions."""

from __future__ import annotations

from bigtwo.coach.advice import Advice
from bigtwo.coach.line import Line
from bigtwo.coach.review import accuracy, costliest_first, less_reliable, points_lost
from bigtwo.game.cards import SEATS
from bigtwo.game.hand import margin
from bigtwo.game.match import YOU
from bigtwo.game.plays import Play
from bigtwo.game.rules import Rules
from web.control.model.messages import accuracy_message, reason_message
from web.control.model.panels import Review
from web.view import art
from web.view.dom import node
from web.view.page import Drawn, t
from web.view.panels import chart
from web.view.templates import NOTHING, Html, fill, join

_findings, _board, _steps = Drawn(), Drawn(), Drawn()


def draw_review(review: Review) -> None:
    if _findings.differs(review, review.advice, review.problem):
        _draw_findings(review)
    if _board.differs(review, review.advice, review.at):
        _draw_board(review)
    if _steps.differs(review.steps) and review.steps:
        node("dialog-body").element.scrollTop = 0


def _draw_findings(review: Review) -> None:
    advice = review.advice or []
    mistakes, score = costliest_first(advice), accuracy(advice)
    if review.advice is None:
        summary = t.say(review.problem) or t("review.working")
    elif mistakes:
        summary = t("review.summary", count=len(mistakes), points=f"{points_lost(mistakes):.1f}")
    else:
        summary = t("review.clean") if advice else t("accuracy.none")
    node("review-summary").text(summary)
    known = t("accuracy.bare", percent=score) if review.shared else ""
    graded = known or t.say(accuracy_message(score, len(review.hints)))
    node("review-accuracy").text("" if score is None else graded)
    listed = mistakes + [one for one in advice if one.hard_to_find]
    node("review-key").show(listed)
    node("review-findings").html(join([_finding(review, one) for one in listed]))
    node("review-figure").show(advice)
    node("review-count").show(review.advice != [])
    node("review-caveat").show(less_reliable(review.hand.rules))


def _finding(review: Review, advice: Advice) -> Html:
    rules, position = review.hand.rules, review.states[advice.number].position
    counts = [f"{_name(review, seat)} {position.counts[seat]}" for seat in SEATS[1:]]
    return t.fill(
        "review/finding",
        number=advice.number,
        verdict=_verdict(advice),
        facing=_facing(review, advice.number),
        held=_held(review, advice.number, YOU),
        counts=t("list.separator").join(counts),
        played=_picture(rules, advice.own.move),
        better=_better(rules, advice),
        reason=_reason(advice),
    )


def _draw_board(review: Review) -> None:
    hand, at, every = review.hand, review.at, review.advice or []
    node("review-hands").html(join([_seat(review, seat) for seat in SEATS]))
    node("review-facing").html(_facing(review, at))
    place = review.turns.index(at) + 1
    node("review-count").text(t("review.decision", number=place, decisions=len(review.turns)))
    for name, last in (("review-back", 1), ("review-forward", len(review.turns))):
        node(name).attribute("aria-disabled", "true" if place == last else None)
    advice = next((one for one in every if one.number == at), None)
    node("review-move").html(_analysis(review, advice) if advice else NOTHING)
    points = [(one.number, one.lines[0].value, one.mistake) for one in every]
    points.append((len(hand.moves), margin(hand.penalties(), YOU), False))
    node("review-chart").html(chart.prospects(points, len(hand.moves), at) if every else NOTHING)


def _analysis(review: Review, advice: Advice) -> Html:
    head = [t("review.column." + name) for name in ("move", "out", "penalty", "cost")]
    rows = [_option(review.hand.rules, advice, line) for line in advice.best_few()]
    explained = advice.mistake or advice.own is advice.lines[0] or advice.grade == "rude"
    return t.fill(
        "review/analysis",
        verdict=_verdict(advice),
        hinted=t.fill("review/hinted") if advice.number in review.hints else NOTHING,
        better=_better(review.hand.rules, advice),
        reason=_reason(advice) if explained else NOTHING,
        moves=art.grid(head, rows),
    )


def _option(rules: Rules, advice: Advice, line: Line) -> list[object]:
    played = t.fill("review/played") if line is advice.own else NOTHING
    cost = advice.cost_of(line)
    return [
        [_picture(rules, line.move), played],
        f"{100 * line.out:.0f}%",
        f"{line.penalty:.1f}",
        f"{cost:.1f}" if cost >= 0.05 else "0",
    ]


def _verdict(advice: Advice) -> list[Html]:
    grade = fill("review/grade", grade=advice.grade, label=t("grade." + advice.grade))
    return (
        [grade, t.fill("review/cost", points=f"{advice.cost:.1f}")] if advice.mistake else [grade]
    )


def _better(rules: Rules, advice: Advice) -> Html:
    wanting = advice.mistake or advice.grade == "rude"
    return t.fill("review/better", best=_picture(rules, advice.move)) if wanting else NOTHING


def _reason(advice: Advice) -> Html:
    return fill("review/reason", text=art.with_pips(t.say(reason_message(advice.why))))


def _facing(review: Review, at: int) -> Html:
    position = review.states[at].position
    if not position.pile:
        return t.html("review.leading")
    name, cards = _name(review, position.owner), _picture(review.hand.rules, position.pile)
    return t.fill("review/facing", name=name, cards=cards)


def _seat(review: Review, seat: int) -> Html:
    return fill(
        "review/seat",
        turn="turn" if seat == review.states[review.at].position.turn else "",
        who=_name(review, seat),
        count=len(review.states[review.at].held[seat]),
        cards=_held(review, review.at, seat),
    )


def _held(review: Review, at: int, seat: int) -> Html:
    """With any that were played next raised."""
    rules, held, play = review.hand.rules, review.states[at].held[seat], review.hand.moves[at].play
    cards = [art.mini(rules.name(card), "chosen" if card in play.numbers else "") for card in held]
    return art.picture(cards, t.cards(rules, held))


def _name(review: Review, seat: int) -> str:
    return t("name.sender") if review.shared and seat == YOU else t.seat(review.level, seat)


def _picture(rules: Rules, play: Play) -> Html:
    return t.picture(rules, rules.arrange(play)) if play else t.fill("review/pass")
