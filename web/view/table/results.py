"""The end of a hand or a match, and the score sheet."""

from __future__ import annotations

from bigtwo.game.cards import SEATS
from bigtwo.game.match import YOU, Match
from web.control.model.captions import headline
from web.control.model.messages import Message
from web.control.model.mode import Mode
from web.control.model.moments import Mood, final_moods
from web.control.model.state import State
from web.view import art
from web.view.dom import node
from web.view.page import Drawn, t
from web.view.templates import NOTHING, Html, fill, join

_COUNTING_STEPS = 8  # as in moments.css


class Results:
    def __init__(self) -> None:
        self._drawn, self._accuracy = Drawn(), Drawn()
        self.on_show = False

    def draw(self, state: State) -> None:
        """A match's last hand is tallied, with no buttons, before its placings come up."""
        tallying = state.moment is not None and state.moment.kind == "tally"
        game = state.game if state.ended or tallying else None
        if self._accuracy.differs(game, game and game.advice) and game:
            node("result-accuracy").text(t.say(game.accuracy()) or t("accuracy.working"))
        if not self._drawn.differs(game, state.ended, state.today, state.records):
            return
        results, placed = (
            node("results"),
            game.match if game and state.phase == "match-over" else None,
        )
        results.show(game)
        self.on_show = game is not None
        node("result-seats").html(join([_row(game, seat) for seat in SEATS] if game else []))
        if game is None:
            return
        results.attribute("data-kind", "match" if placed else "hand" if game.match else "single")
        results.attribute("data-won", YOU in (game.winners() if placed else [game.hand.winner()]))
        node("result-title").text(t.say(headline(state, game)))
        node("placings").html(_placings(placed) if placed else NOTHING)
        node("new-best").show(placed and state.records.new_best)
        if placed:
            node("new-best").text(
                t("result.new-best", target=placed.target, total=placed.totals[YOU])
            )
        match = game.match
        node("result-sheet").html(score_sheet(match) if match and match.sheet[1:] else NOTHING)
        _draw_ending(state, game)


def _draw_ending(state: State, game: Mode) -> None:
    ending = game.ending(state.today, state.records)
    rules, left = game.hand.rules, game.hand.held
    doubled = [cards for cards in left if rules.penalty_for(cards) > rules.penalty(len(cards))]
    node("result-note").text(t.say([Message("result.twos")] * bool(doubled) + ending.notes))
    node("result-buttons").show(state.ended)
    node("result-share").show(ending.sharing)
    for name, label in (("result-next", ending.onward), ("result-leave", ending.leave)):
        node(name).text(label and t(label))
        node(name).show(label)


def _row(game: Mode, seat: int) -> Html:
    hand, rules, total = game.hand, game.hand.rules, game.scores()[seat]
    left, penalty = hand.held[seat], hand.penalties()[seat]
    times = penalty // len(left) if left else 0
    if left:
        cards = fill("results/left", cards=t.picture(rules, left))
    else:
        cards = t.fill(
            "results/went-out", cards=t.picture(rules, rules.arrange(hand.position.pile))
        )
    counts = [total - penalty * step // _COUNTING_STEPS for step in range(_COUNTING_STEPS, -1, -1)]
    return t.fill(
        "results/row",
        look="" if left else "winner",
        head=art.head(game.level, seat, final_moods(hand.position)[seat]),
        who=t.seat(game.level, seat),
        cards=cards,
        stamp=fill("results/stamp", text=_times(times)) if times > 1 else NOTHING,
        sign="+" if penalty else "",
        penalty=penalty,
        total=total,
        counts="\n".join([str(count) for count in counts]),
    )


def _times(times: int) -> str:
    return t(f"result.times-{times}") if times <= 4 else f"×{times}"


def _placings(match: Match) -> Html:
    places, steps = match.placings(), []
    for seat in sorted(SEATS, key=lambda seat: places[seat] * 4 + seat):
        mood: Mood = "glad" if places[seat] == 1 else "glum" if places[seat] == 4 else "calm"
        steps.append(
            fill(
                "results/placing",
                place=places[seat],
                ordinal=t(f"result.place-{places[seat]}"),
                head=art.head(match.level, seat, mood),
                who=t.seat(match.level, seat),
                total=t("seat.points", count=match.totals[seat]),
            )
        )
    return join(steps)


def score_sheet(match: Match) -> Html:
    if not match.sheet:
        return fill("page/paragraph", text=t("sheet.empty"))
    head = [t("sheet.hand")] + [t.seat(match.level, seat) for seat in SEATS]
    rows: list[list[object]] = [list((at + 1,) + row) for at, row in enumerate(match.sheet)]
    return art.grid(head, rows, list((t("sheet.total"),) + match.totals))
