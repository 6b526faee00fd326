"""Results by level, what mistakes have cost, and the recent hands."""

from __future__ import annotations

from bigtwo.formats.options import Options
from bigtwo.formats.saves.history import PastHand
from bigtwo.game.match import LEVELS, Level
from bigtwo.game.records import Records
from web.control.model.messages import Day
from web.control.model.panels import Progress
from web.control.model.state import State
from web.view import art
from web.view.dom import node
from web.view.page import t
from web.view.panels import chart
from web.view.templates import NOTHING, Html, fill, join


def draw_progress(state: State, progress: Progress) -> None:
    history = progress.history
    node("progress-levels").html(_levels(state.records, state.options))
    lost = [past.lost / 10 for past in history if past.lost is not None]
    mean = f"{sum(lost) / max(len(lost), 1):.1f}"
    node("progress-lost").text(t("progress.lost.mean", count=len(lost), points=mean))
    node("progress-lost").show(lost)
    node("progress-lost-none").show(not lost)
    node("progress-chart").html(chart.bars(lost) if lost else NOTHING)
    node("progress-recent-none").show(not history)
    newest_first = range(len(history) - 1, -1, -1)
    node("progress-recent").html(join([_past_hand(history[at], at) for at in newest_first]))


def _levels(records: Records, options: Options) -> Html:
    names = [t("progress." + name) for name in ("hands", "won", "penalty", "matches")]
    names.append(t("records.best-total", target=options.target))
    columns = [_column(records, options, level) for level in LEVELS]
    rows = [[names[at]] + [column[at] for column in columns] for at in range(len(names))]
    return art.grid([t("progress.level")] + [t("level." + level) for level in LEVELS], rows)


def _column(records: Records, options: Options, level: Level) -> list[object]:
    tally = records.levels[level]
    best = records.best_total(options.target, options.rules, (level,))
    hands, matches = tally["hands"], tally["matches"]
    return [
        hands,
        f"{100 * tally['hands_won'] / hands:.0f}%" if hands else "–",
        f"{tally['penalty'] / hands:.1f}" if hands else "–",
        f"{tally['matches_won']}/{matches}" if matches else "–",
        "–" if best is None else best,
    ]


def _past_hand(past: PastHand, at: int) -> Html:
    return fill(
        "panels/past-hand",
        at=at,
        date=t.date(Day(past.day)),
        level=t("level." + past.level),
        result=t("result.penalty" if past.penalty else "progress.hand-won", penalty=past.penalty),
        icon=art.icon("forward"),
    )
