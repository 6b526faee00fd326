"""The switches behind "Customise"."""

from __future__ import annotations

from bigtwo.game.rules import PRESETS, SWITCHES, Rules
from web.view import art
from web.view.dom import node
from web.view.page import on_change, t
from web.view.templates import Html, fill, join


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _row(switch: str) -> Html:
    values = [_text(value) for value in SWITCHES[switch]]
    if switch == "suits":
        labels = [" < ".join([t("suit." + suit) for suit in order]) for order in values]
    else:
        labels = [t(f"rule.{switch}.{value}") for value in values]
    choices = [fill("panels/choice", value=one, label=labels[at]) for at, one in enumerate(values)]
    return fill("panels/rule", switch=switch, label=t("rule." + switch), choices=choices)


@on_change
def draw_house_rules(rules: Rules, has_own_mix: bool) -> None:
    names = [""] * has_own_mix + sorted(PRESETS, key=lambda name: (name != "standard", name))
    labels = {name: t("preset." + (name or "custom")) for name in names}
    node("base").html(join([fill("panels/choice", value=one, label=labels[one]) for one in names]))
    node("base").element.value = rules.preset_name() or ""
    panel = node("switches")
    panel.html(join([_row(switch) for switch in SWITCHES]))
    for switch in SWITCHES:
        panel.find(f'[name="{switch}"]').element.value = _text(getattr(rules, switch))
        panel.find("#example-" + switch).html(art.with_pips(t.example(rules, switch)))
