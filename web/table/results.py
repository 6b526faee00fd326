"""The end of a hand or a match, and the score sheet."""

from __future__ import annotations

from bigtwo.game.cards import SEATS
from bigtwo.game.match import YOU, Match
from web import art
from web.dom import node
from web.games import DailyGame, Game
from web.language import t


def score_sheet(match: Match) -> str:
    if not match.sheet:
        return f"<p>{t.html('sheet.empty')}</p>"
    head = [t("sheet.hand")] + [t.seat(match.rules, seat) for seat in SEATS]
    rows: list[list[object]] = [list((at + 1,) + row) for at, row in enumerate(match.sheet)]
    return art.table(head, rows, list((t("sheet.total"),) + match.totals))


def headline(game: Game) -> tuple[str, bool]:
    """What happened, and whether the player won."""
    rules, match = game.hand.rules, game.match
    what, winners = (
        ("match", match.winners()) if match and match.over else ("hand", [game.hand.winner()])
    )
    names = t("list.separator").join([t.seat(rules, seat) for seat in winners])
    key = "shared" if len(winners) > 1 else "you-win-" + what if YOU in winners else "wins-" + what
    return t("result." + key, name=names, names=names), YOU in winners


def draw(game: Game) -> None:
    hand, rules, match = game.hand, game.hand.rules, game.match
    title, won = headline(game)
    node("result-title").text(title)
    node("results").attribute("data-won", won)
    node("result-note").text(game.outcome())
    rows = ""
    for seat in SEATS:
        penalty = hand.penalties()[seat]
        if penalty:
            cards = t.picture(rules, hand.held[seat])
        else:
            last = t.picture(rules, rules.arrange(hand.position.pile))
            cards = f'<span class="out">{t.html("result.out")} {last}</span>'
        label = t.html("result.penalty", penalty=penalty)
        sign = "+" if penalty else ""
        points = f'<b class="penalty" role="img" aria-label="{label}">{sign}{penalty}</b>'
        rows += f"<div><b>{art.escape(t.seat(rules, seat))}</b>{cards}{points}</div>"
    node("result-seats").html(rows)
    node("result-sheet").html(score_sheet(match) if match else "")
    more_hands, daily = bool(match and not match.over), isinstance(game, DailyGame)
    node("result-next").text(t("result.next" if more_hands else "result.again"))
    node("result-next").show(not daily)
    node("result-share").show(daily)
    node("result-leave").text(t("menu.home" if match else "done"))
    node("result-leave").show(not more_hands)
