"""The switches behind "Customise"."""

from __future__ import annotations

from bigtwo.game.cards import SUITS
from bigtwo.game.rules import SWITCHES, Rules
from web.view import art
from web.view.dom import node
from web.view.page import t
from web.view.templates import Html, fill, join

# From the cards to the scoring, as a hand goes.
_ORDER = (
    "suits straights flushes triples five_cards bombs opener direction passing last_card scoring"
    " twos"
)


def _orders(suits: str) -> list[str]:
    return [suit + rest for suit in suits for rest in _orders(suits.replace(suit, ""))] or [""]


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _row(switch: str) -> Html:
    if switch == "suits":
        values = _orders(SUITS)
        labels = [" < ".join([t("suit." + suit) for suit in order]) for order in values]
    else:
        values = [_text(value) for value in SWITCHES[switch]]
        labels = [t(f"rule.{switch}.{value}") for value in values]
    choices = [fill("panels/choice", value=one, label=labels[at]) for at, one in enumerate(values)]
    return fill("panels/rule", switch=switch, label=t("rule." + switch), choices=choices)


def draw_house_rules(rules: Rules) -> None:
    panel = node("switches")
    panel.html(join([_row(switch) for switch in _ORDER.split()]))
    for switch in _ORDER.split():
        panel.find(f'[name="{switch}"]').element.value = _text(getattr(rules, switch))
        panel.find("#example-" + switch).html(art.with_pips(t.example(rules, switch)))
