"""Results by level, what mistakes have cost, and the recent hands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bigtwo.formats.saves.history import PastHand
from bigtwo.formats.unreadable import Unreadable
from bigtwo.game.match import LEVELS
from bigtwo.game.records import Records
from web import art, host, intents, language, notices
from web.dom import node
from web.language import t
from web.panels import chart, review

if TYPE_CHECKING:
    from web.app import App


def show(app: App) -> None:
    app.store.history.refresh()
    history: list[PastHand] = app.store.history.value
    options = app.settings.options
    levels = _levels(app.store.records.value, options["target"], options["rules"].scoring)
    levels += f'<p class="quiet">{t.html("progress.counted")}</p>'
    lost = f"<h3>{t.html('progress.lost')}</h3>{_lost(history)}"
    node("progress").html(f"{levels}{lost}<h3>{t.html('progress.recent')}</h3>{_recent(history)}")

    def open_past(at: str) -> None:
        past = history[int(at)]
        try:
            review.show(app, past.open(), past.level, past.name)
        except Unreadable as error:
            app.dialog.close()
            notices.tell(t.unreadable(error))

    intents.on("review-past", open_past)
    app.dialog.open("progress", "menu.progress")


def _levels(records: Records, target: int, scoring: str) -> str:
    columns = []
    for level in LEVELS:
        tally, best = records.levels[level], records.best_total(target, scoring, (level,))
        hands, matches = tally["hands"], tally["matches"]
        columns.append(
            [
                hands,
                f"{100 * tally['hands_won'] / hands:.0f}%" if hands else "–",
                f"{tally['penalty'] / hands:.1f}" if hands else "–",
                f"{tally['matches_won']}/{matches}" if matches else "–",
                "–" if best is None else best,
            ]
        )
    names = [t("progress." + name) for name in ("hands", "won", "penalty", "matches")]
    names.append(f"{t('records.best-total')} ({target})")
    rows: list[list[object]] = [[name] for name in names]
    for at, row in enumerate(rows):
        row += [column[at] for column in columns]
    return art.table([t("progress.level")] + [t("level." + level) for level in LEVELS], rows)


def _lost(history: list[PastHand]) -> str:
    lost = [past.lost / 10 for past in history if past.lost is not None]
    if not lost:
        return f'<p class="quiet">{t.html("progress.lost.none")}</p>'
    mean = t.html("progress.lost.mean", count=len(lost), points=f"{sum(lost) / len(lost):.1f}")
    return f"<p>{mean}</p>{chart.bars(lost)}"


def _recent(history: list[PastHand]) -> str:
    if not history:
        return f'<p class="quiet">{t.html("progress.recent.none")}</p>'
    style = host.to_js({"day": "numeric", "month": "short", "timeZone": "UTC"})
    dates = host.window.Intl.DateTimeFormat.new(language.current(), style)
    buttons = ""
    for at in range(len(history) - 1, -1, -1):
        past = history[at]
        result = (
            t("result.penalty", penalty=past.penalty) if past.penalty else t("progress.hand-won")
        )
        about = art.escape(f"{dates.format(past.day * 86_400_000.0)} · {t('level.' + past.level)}")
        buttons += (
            f'<button data-action="review-past" value="{at}"><span>{about}</span>'
            f"<b>{art.escape(result)}</b>{art.icon('forward')}</button>"
        )
    return f'<div class="list">{buttons}</div>'
