"""A finished hand with all cards face up, and the grades of the player's decisions."""

from __future__ import annotations

import jsffi

from bigtwo.coach.review import Grade, costliest_first, less_reliable, points_lost
from bigtwo.game.cards import SEATS
from bigtwo.game.hand import margin
from bigtwo.game.match import YOU
from bigtwo.game.plays import Play
from bigtwo.game.rules import Rules
from web.control.model.panels import Review
from web.control.model.state import State
from web.view import art
from web.view.dom import node
from web.view.page import Drawn, t
from web.view.panels import chart
from web.view.templates import NOTHING, Html, fill, join

_MOST_LISTED = 3
_findings, _board, _steps = Drawn(), Drawn(), Drawn()


def draw_review(state: State, review: Review) -> None:
    if _findings.differs(review, review.grades, review.problem):
        _draw_findings(review)
    if _board.differs(review, review.grades, review.at):
        _draw_board(review)
    if _steps.differs(review.steps) and review.steps:
        node("review-move").element.scrollIntoView(jsffi.to_js({"block": "nearest"}))


def _draw_findings(review: Review) -> None:
    rules, mistakes = review.hand.rules, costliest_first(review.grades or [])
    if review.grades is None:
        summary = t.say(review.problem) or t("review.working")
    elif mistakes:
        summary = t("review.summary", count=len(mistakes), points=f"{points_lost(mistakes):.1f}")
    else:
        summary = t("review.clean")
    node("review-summary").text(summary)
    node("review-mistakes").html(join([_finding(rules, one) for one in mistakes[:_MOST_LISTED]]))
    caveat = " " + t("review.unreliable") if less_reliable(rules) else ""
    node("review-caveat").text(t("review.fair") + caveat)


def _picture(rules: Rules, play: Play) -> Html:
    return t.picture(rules, rules.arrange(play)) if play else t.fill("panels/pass")


def _cost(grade: Grade) -> Html:
    return t.fill("panels/cost", points=f"{grade.cost:.1f}")


def _better(rules: Rules, grade: Grade) -> Html:
    best, reason = _picture(rules, grade.best), t("reason." + grade.reason)
    return t.fill("panels/better", best=best, reason=reason)


def _finding(rules: Rules, grade: Grade) -> Html:
    played, better = _picture(rules, grade.played), _better(rules, grade)
    return t.fill(
        "panels/finding", number=grade.number, cost=_cost(grade), played=played, better=better
    )


def _draw_board(review: Review) -> None:
    hand, grades = review.hand, review.grades or []
    rules, moves, move = hand.rules, len(hand.position.moves), hand.position.moves[review.at]
    node("review-hands").html(join([_seat(review, seat) for seat in SEATS]))
    node("review-count").text(t("review.move", number=review.at + 1, moves=moves))
    facing = t.fill("panels/facing", cards=_picture(rules, move.pile)) if move.pile else NOTHING
    name, play = t.seat(review.level, move.seat), t.play(rules, move.play)
    node("review-move").html(
        t.fill("panels/review-move", name=name, play=play, facing=facing, verdict=_verdict(review))
    )
    points = [(grade.number, grade.prospect, grade.mistake) for grade in grades]
    points.append((moves, margin(hand.penalties(), YOU), False))
    node("review-chart").html(chart.prospects(points, moves, review.at) if grades else NOTHING)


def _seat(review: Review, seat: int) -> Html:
    rules, move = review.hand.rules, review.hand.position.moves[review.at]
    held = review.states[review.at].held[seat]
    cards = [
        art.mini(
            rules.name(card),
            "chosen" if card in move.play.numbers else "" if card in held else "gone",
        )
        for card in review.hand.deal[seat]
    ]
    picture, turn = art.picture(cards, t.cards(rules, held)), "turn" if seat == move.seat else ""
    return fill("panels/review-seat", turn=turn, who=t.seat(review.level, seat), cards=picture)


def _verdict(review: Review) -> list[Html]:
    for grade in review.grades or []:
        if grade.number == review.at:
            label = [fill("panels/grade", grade=grade.label, label=t("grade." + grade.label))]
            if grade.mistake:
                return label + [_cost(grade), _better(review.hand.rules, grade)]
            return label
    view = review.states[review.at].view()
    return [t.html("grade.forced")] if view.seat == YOU and len(view.legal()) == 1 else []
