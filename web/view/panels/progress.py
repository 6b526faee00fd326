"""Accuracy and its trend, the commonest mistake, results by level, and the recent hands."""

from __future__ import annotations

from bigtwo.coach import progress
from bigtwo.formats.options import Options
from bigtwo.formats.saves.history import History, PastHand
from bigtwo.game.cards import read_cards, with_sign
from bigtwo.game.records import Records
from bigtwo.game.refusals import IllegalPlay
from bigtwo.game.tables import LEVELS, Level
from web.control.model.messages import Day
from web.view import art
from web.view.dom import node
from web.view.page import on_change, t
from web.view.panels import chart
from web.view.templates import NOTHING, Html, fill, join

_MOST_POINTS = 60


@on_change
def draw_progress(history: History, records: Records, options: Options, coach: str) -> None:
    hands = history.hands
    ungraded = any([not (past.graded or past.hints) for past in hands])
    why_none = t("accuracy." + coach if ungraded else "progress.lately.none")
    _draw_accuracy(history.trend(), options.level, why_none)
    _draw_mistakes(history)
    node("progress-levels").html(_levels(records, options))
    newest_first = range(len(hands) - 1, -1, -1)
    node("progress-recent").html(join([_past_hand(hands[at], at) for at in newest_first]))


def _draw_accuracy(trend: list[int], level: Level, why_none: str) -> None:
    count = min(len(trend), progress.ENOUGH)
    mean = t("progress.lately", count=count, percent=progress.lately(trend)) if trend else ""
    node("progress-accuracy").text(mean or why_none)
    marks = [(t("level." + one), progress.LEVEL_ACCURACY[one]) for one in LEVELS]
    dots = trend if len(trend) <= _MOST_POINTS else []
    line = progress.smoothed(trend, _MOST_POINTS) if trend else []
    node("progress-trend").show(trend)
    node("progress-chart").html(chart.trend(line, dots, marks))
    following, outgrown = progress.next_level(level), progress.has_outgrown(level, trend)
    advice = t(
        "progress.move-up" if outgrown else "progress.stay",
        level=t("level." + level),
        next=t("level." + (following or level)),
        percent=progress.LEVEL_ACCURACY[level],
        hands=progress.ENOUGH,
    )
    node("progress-next").text(advice)
    node("progress-next").show(following)
    node("progress-next").attribute("data-ready", outgrown)


def _draw_mistakes(history: History) -> None:
    graded = [past for past in history.hands if past.graded]
    mistakes = [theme for past in graded for theme in past.mistakes]
    theme, lost = progress.commonest(mistakes), sum([past.lost or 0 for past in graded]) / 10
    node("progress-mistakes").show(theme)
    if theme:
        node("progress-theme").text(t("theme." + theme))
        times, points = mistakes.count(theme), f"{lost / len(graded):.1f}"
        node("progress-share").text(
            t("progress.theme.share", times=times, all=len(mistakes), points=points)
        )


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
    source, number = (past.name.split(":") + [""])[:2]
    hints = t("accuracy.hints", count=len(past.hints))
    return fill(
        "panels/past-hand",
        at=at,
        what=t("start.daily") if source == "daily" else t("progress.hand", number=number[:3]),
        date=t.date(Day(past.day)),
        level=t("level." + past.table.level),
        cards=art.with_pips(_top_cards(past)),
        result=t("progress.hand-won" if past.won else "result.penalty", penalty=past.penalty),
        accuracy=""
        if past.accuracy is None or past.hints
        else t("accuracy", percent=past.accuracy),
        hints=fill("panels/tag", text=hints) if past.hints else NOTHING,
        icon=art.icon("forward"),
    )


def _top_cards(past: PastHand) -> str:
    """Returns the player's three best cards, which help them to recognise the hand."""
    top = str(past.fields.data.get("deal"))[20:26].upper()
    try:
        return " ".join([with_sign(top[2 * at : 2 * at + 2]) for at in range(len(read_cards(top)))])
    except (IllegalPlay, KeyError, IndexError):
        return ""
