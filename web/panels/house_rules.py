"""The switches behind "Customise"."""

from __future__ import annotations

from collections.abc import Callable

from bigtwo.formats.options import read_choice
from bigtwo.game.rules import SWITCHES, Rules
from web import art, intents
from web.dom import node
from web.language import t


def _orders(suits: str) -> list[str]:
    return [suit + rest for suit in suits for rest in _orders(suits.replace(suit, ""))] or [""]


def _row(switch: str) -> str:
    if switch == "suits":
        labels = [
            (order, " < ".join([t("suit." + suit) for suit in order])) for order in _orders("DCHS")
        ]
    else:
        values = [str(value).lower() for value in SWITCHES[switch]]
        labels = [(value, t(f"rule.{switch}.{value}")) for value in values]
    options = "".join(
        [f'<option value="{value}">{art.escape(text)}</option>' for value, text in labels]
    )
    return (
        f'<div><label class="row"><span>{t.html("rule." + switch)}</span>'
        f'<select name="rule.{switch}" aria-describedby="example-{switch}">{options}</select>'
        f'</label><p class="quiet" id="example-{switch}"></p></div>'
    )


# From the cards to the scoring, as a hand goes.
_ORDER = (
    "suits straights flushes triples five_cards bombs opener direction passing last_card scoring"
)


def draw(rules: Rules, choose: Callable[[Rules], None]) -> None:
    panel = node("house-rules")
    rows = "".join([_row(switch) for switch in _ORDER.split()])
    done = f'<button class="button primary" data-action="close">{t.html("done")}</button>'
    panel.html(f"<p>{t.html('customise.about')}</p>{rows}{done}")

    def connect(switch: str) -> None:
        def change(text: str) -> None:
            value = text if switch == "suits" else read_choice(SWITCHES[switch], text)
            changed = rules.replace(**{switch: value})
            choose(changed)
            draw(changed, choose)

        value = getattr(rules, switch)
        select = panel.find(f'[name="rule.{switch}"]').element
        select.value = value if switch == "suits" else str(value).lower()
        panel.find("#example-" + switch).html(art.with_pips(t.example(rules, switch)))
        intents.on("rule." + switch, change)

    for switch in _ORDER.split():
        connect(switch)
