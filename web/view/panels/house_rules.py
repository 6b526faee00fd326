"""The switches behind "Customise"."""

from __future__ import annotations

from bigtwo.game.rules import PRESETS, SWITCHES, Rules
from web.view import art
from web.view.dom import node
from web.view.page import on_change, t
from web.view.panels.switches import GROUPS, applies, example_of
from web.view.templates import NOTHING, Html, fill, join


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _row(rules: Rules, switch: str) -> Html:
    values = [_text(value) for value in SWITCHES[switch]]
    plays = [t.picture(rules, rules.arrange(play)) for play in example_of(rules, switch)]
    beaten = [t.fill("panels/beats", low=play) for play in plays[1:]]
    return fill(
        "panels/rule",
        switch=switch,
        label=t("rule." + switch),
        choices=[fill("panels/choice", value=one, label=t.choice(switch, one)) for one in values],
        words=art.with_pips(t.example(rules, switch)),
        cards=fill("panels/example", high=plays[0], beaten=beaten) if plays else NOTHING,
    )


@on_change
def draw_house_rules(rules: Rules, has_own_mix: bool) -> None:
    names = [""] * has_own_mix + sorted(PRESETS, key=lambda name: (name != "standard", name))
    labels = {name: t("preset." + (name or "custom")) for name in names}
    node("base").html(join([fill("panels/choice", value=one, label=labels[one]) for one in names]))
    node("base").element.value = rules.preset_name() or ""
    groups = []
    for name, switches in GROUPS:
        rows = [_row(rules, switch) for switch in switches if applies(rules, switch)]
        groups.append(fill("panels/rule-group", title=t("customise." + name), rows=rows))
    node("switches").html(join(groups))
    for switch in [switch for switch in SWITCHES if applies(rules, switch)]:
        node("switches").find(f'[name="{switch}"]').element.value = _text(getattr(rules, switch))
