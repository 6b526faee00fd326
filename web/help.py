"""How to play under some rules. The build writes the standard version into the page."""

from __future__ import annotations

from bigtwo.game.cards import TWO, read_cards
from bigtwo.game.plays import KINDS
from bigtwo.game.refusals import IllegalPlay
from bigtwo.game.rules import Rules
from web import art
from web.texts import Texts, short

_EXAMPLES = (
    "KH",
    "9D 9S",
    "7D 7C 7H",
    "5C 6D 7S 8H 9C",
    "4H 7H 9H JH KH",
    "QD QC QS 5H 5S",
    "8D 8C 8H 8S 3C",
    "6S 7S 8S 9S TS",
)
_SWITCH_FOR = {"straight": "straights", "flush": "flushes"}


def help_html(t: Texts, rules: Rules) -> str:
    def tag(name: str, *keys: str) -> str:
        high, low = short(rules.name(51)), short(rules.name(0))
        facts = {"rules": t.rules(rules), "high": high, "low": low}
        return "".join([f"<{name}>{t.html(key, **facts)}</{name}>" for key in keys])

    def examples(name: str, *switches: str) -> str:
        lines = [art.with_pips(t.example(rules, switch)) for switch in switches]
        return "".join([f"<{name}>{line}</{name}>" for line in lines])

    ranks = tuple([rank * 4 + rank % 4 for rank in range(13)])
    extras = [switch for switch in ("bombs", "last_card") if getattr(rules, switch)]
    tips = ["help.tip." + tip for tip in ("plan", "low", "twos", "pass", "block", "cut")]
    questions = ("free", "pusoy", "highest", "phone", "cheat")
    parts = [
        tag("p", "help.intro", "help.in-force"),
        "<ol>" + examples("li", "opener", "direction") + tag("li", "help.follow"),
        examples("li", "passing", *extras) + tag("li", "help.clear", "help.end") + "</ol>",
        tag("h3", "help.cards") + tag("p", "help.ranks") + t.picture(rules, ranks),
        tag("p", "help.suits") + t.picture(rules, (48, 49, 50, 51)),
        tag("h3", "help.plays") + tag("p", "help.plays.about") + _combinations(t, rules),
        examples("p", "five_cards"),
        tag("h3", "help.scoring") + tag("p", "help.scoring.about") + _penalties(t, rules),
        tag("h3", "menu.options"),
        tag("p", *["help.options." + part for part in ("start", "play", "touch", "keys")]),
        tag("h3", "help.tips") + "<ul>" + tag("li", *tips) + "</ul>",
        tag("h3", "help.faq"),
        "".join([tag("h4", "help.q." + name) + tag("p", "help.a." + name) for name in questions]),
        f'<p class="quiet">{t.html("help.source")} ',
        f'<a href="licences.txt">{t.html("help.licences")}</a></p>',
    ]
    return "".join(parts)


def _combinations(t: Texts, rules: Rules) -> str:
    items = []
    for at, kind in enumerate(KINDS):
        try:
            cards = rules.arrange(rules.combine(read_cards(_EXAMPLES[at])))
        except IllegalPlay:
            continue  # not a play under these rules
        lines = [t("help." + kind)]
        if kind in _SWITCH_FOR:
            lines.append(t.example(rules, _SWITCH_FOR[kind]))
        if kind == "straight" and rules.runs[-1][5] == TWO:
            lines.append(t("help.straight.two"))
        name, about = t.html("kind." + kind), art.with_pips(" ".join(lines))
        items.append(
            f"<div><dt>{name}</dt><dd>{t.picture(rules, cards)}</dd><dd>{about}</dd></div>"
        )
    return f'<dl class="combinations">{"".join(items)}</dl>'


def _penalties(t: Texts, rules: Rules) -> str:
    rows: list[list[object]] = []
    for each in range(1, rules.penalty(13) // 13 + 1):
        counts = [count for count in range(1, 14) if rules.penalty(count) == count * each]
        rows.append([f"{counts[0]}–{counts[-1]}" if len(counts) > 1 else counts[0], each])
    return art.table([t("help.scoring.cards"), t("help.scoring.each")], rows)
