"""Steps through a finished hand with all cards face up, and grades the player's decisions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bigtwo.coach.review import Grade, decisions, grade, less_reliable, points_lost
from bigtwo.formats.sharing import share_fragment
from bigtwo.game.cards import SEATS
from bigtwo.game.hand import Hand, margin
from bigtwo.game.match import YOU
from bigtwo.game.plays import Play
from web import art, host, intents
from web.dom import node
from web.games import Game
from web.language import t
from web.panels import chart, share

if TYPE_CHECKING:
    from web.app import App

_MOST_LISTED = 3


def show(app: App, hand: Hand, level: str, name: str = "") -> None:
    """`name` is the hand's in the history, if it is there."""
    Review.current = review = Review(app, hand, level, name)
    app.dialog.open("review", "review.title")
    host.spawn(review.grade_all())


class Review:
    current: Review | None = None

    def __init__(self, app: App, hand: Hand, level: str, name: str) -> None:
        self._app, self._hand, self._level, self._name = app, hand, level, name
        self._rules, self._moves, self._states = hand.rules, hand.position.moves, hand.states()
        self._grades: dict[int, Grade] = {}
        self._at = 0  # the move on show
        self._stepped = self._deepening = False
        intents.on("review-step", lambda step: self._go(self._at + int(step)))
        intents.on("review-go", lambda number: self._go(int(number)))
        intents.on("review-try", self._try_again)
        intents.on("review-deeper", lambda _: host.spawn(self._look_deeper()))
        intents.on("review-share", self._share)
        node("review-summary").text(t("review.working"))
        for part in ("mistakes", "chart", "depth", "link-note"):
            node("review-" + part).text("")
        caveat = " " + t("review.unreliable") if less_reliable(hand.rules) else ""
        node("review-caveat").text(t("review.fair") + caveat)
        node("review-deeper").text(t("review.deeper", size=host.boot.release.worker.megabytes))
        node("review-link").show(False)
        self._draw_move()

    def _open(self) -> bool:
        return Review.current is self and self._app.dialog.panel == "review"

    async def grade_all(self) -> None:
        network = await self._app.opponents.network()
        if not network:
            node("review-summary").text(t("download.failed"))
            return
        for view, played in decisions(self._states, YOU):
            found = await host.in_slices(grade(network, view, played))
            self._grades.setdefault(found.number, found)  # a deeper look may have overtaken it
            await host.pause()
        self._conclude()

    async def _look_deeper(self) -> None:
        if self._deepening:
            return
        self._deepening = True
        master, depth = await self._app.opponents.master(), node("review-depth")
        while master and master.preparing() and self._open():
            depth.text(master.progress())
            await host.pause(200)
        turns, deeper = decisions(self._states, YOU), {}
        for at, (view, played) in enumerate(turns):
            if not self._open():
                return
            depth.text(t("review.deepening", number=at + 1, decisions=len(turns)))
            judged = await master.judge(view, played) if master else None
            if not judged:
                depth.text(t("review.failed"))
                self._deepening = False
                return
            deeper[len(view.position.moves)] = Grade(view, played, *judged)
        self._grades.update(deeper)
        self._conclude()
        if self._open():
            depth.text(t("review.deepened"))

    def _conclude(self) -> None:
        grades = [self._grades[number] for number in sorted(self._grades)]
        history = self._app.store.history
        history.refresh()
        for past in history.value:
            if past.name == self._name:
                past.mark_reviewed(points_lost(grades))
                history.save(history.value)
        if not self._open():
            return
        mistakes = sorted([one for one in grades if one.mistake], key=lambda one: -one.cost)
        summary = t("review.summary", count=len(mistakes), points=f"{points_lost(grades):.1f}")
        node("review-summary").text(summary if mistakes else t("review.clean"))
        node("review-mistakes").html(
            "".join([self._finding(one) for one in mistakes[:_MOST_LISTED]])
        )
        if grades and not self._stepped:
            self._at = (mistakes or grades)[0].number
        self._draw_move()

    def _picture(self, play: Play) -> str:
        if not play:
            return f"<b>{t.html('play.pass')}</b>"
        return t.picture(self._rules, self._rules.arrange(play))

    def _better(self, found: Grade) -> str:
        better = f"<span>{t.html('review.better')} {self._picture(found.best)}</span>"
        return f'{better}<span class="why">{t.html("reason." + found.reason)}</span>'

    def _cost(self, found: Grade) -> str:
        cost = t.html("review.cost", points=f"{found.cost:.1f}")
        return f'<b class="cost">{cost}</b>'

    def _finding(self, found: Grade) -> str:
        played = f"<span>{t.html('review.played')} {self._picture(found.played)}</span>"
        inside = self._cost(found) + played + self._better(found)
        go = f'data-action="review-go" value="{found.number}"'
        return f'<button class="finding" {go}>{inside}</button>'

    def _go(self, number: int) -> None:
        self._at, self._stepped = min(max(number, 0), len(self._moves) - 1), True
        self._draw_move()
        node("review-move").element.scrollIntoView(host.to_js({"block": "nearest"}))

    def _draw_move(self) -> None:
        rules, move, state = self._rules, self._moves[self._at], self._states[self._at]
        rows = ""
        for seat in SEATS:
            held = state.held[seat]
            cards = [
                art.mini(
                    rules.name(card),
                    "chosen" if card in move.play.cards else "" if card in held else "gone",
                )
                for card in self._hand.deal[seat]
            ]
            turn = ' class="turn"' if seat == move.seat else ""
            picture = art.picture(cards, t.cards(rules, held))
            rows += f"<div{turn}><b>{art.escape(t.seat(rules, seat))}</b>{picture}</div>"
        node("review-hands").html(rows)
        node("review-count").text(t("review.move", number=self._at + 1, moves=len(self._moves)))
        said = t.html("pile.by", name=t.seat(rules, move.seat), play=t.play(rules, move.play))
        facing = f"{t.html('review.facing')} {self._picture(move.pile)}" if move.pile else ""
        node("review-move").html(
            f"<p><b>{said}</b><span>{facing}</span></p><p>{self._verdict()}</p>"
        )
        points = [(at, one.prospect, one.mistake) for at, one in sorted(self._grades.items())]
        points.append((len(self._moves), margin(self._hand.penalties(), YOU), False))
        if self._grades:
            node("review-chart").html(chart.prospects(points, len(self._moves), self._at))

    def _verdict(self) -> str:
        found = self._grades.get(self._at)
        if found is None:
            yours = self._moves[self._at].seat == YOU
            return (
                t.html("grade.forced")
                if yours and len(self._states[self._at].view().legal()) == 1
                else ""
            )
        label = f'<b class="{found.label}">{t.html("grade." + found.label)}</b>'
        return label + self._cost(found) + self._better(found) if found.mistake else label

    def _try_again(self, _: object) -> None:
        """From the move on show if it is the player's, or else from the player's nearest."""
        own = [at for at, move in enumerate(self._moves) if move.seat == YOU] or [0]
        earlier = [at for at in own if at <= self._at]
        game, before = (
            Game(self._states[earlier[-1] if earlier else own[0]], self._level),
            self._app.game,
        )
        game.original = self._hand
        game.back_to = before.back_to if before and before.original else before
        self._app.open(game)

    def _share(self, with_moves: str) -> None:
        link = f"{share.address()}#{share_fragment(self._hand, bool(with_moves))}"
        share.offer(link, node("review-link"), node("review-link-note"))
