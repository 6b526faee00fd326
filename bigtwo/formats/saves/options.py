"""The player's options, as they are stored. Any that is missing or wrong takes its default."""

from __future__ import annotations

from bigtwo.formats.options import CHOICES, DEFAULTS, RULE_SETS, SAID_ONCE, Options, read_name
from bigtwo.formats.percent import quote, unquote
from bigtwo.formats.saves.fields import Fields


def write_options(options: Options) -> dict[str, object]:
    data: dict[str, object] = {name: options.by_name[name] for name in CHOICES}
    data.update(rules=options.rules.changes(), own_rules=options.own_rules.changes())
    data["name"] = quote(options.name)
    data.update({name: True for name in SAID_ONCE if options.by_name[name]})
    return data


def read_options(fields: Fields) -> Options:
    fields = fields.defaulting(**{str(name): value for name, value in DEFAULTS.items()})
    by_name = {name: fields.choice(name, values) for name, values in CHOICES.items()}
    by_name.update({name: fields.rules(name) for name in RULE_SETS})
    by_name.update({name: fields.flag(name) for name in SAID_ONCE})
    by_name["name"] = read_name(unquote(fields.text("name", 300)))
    return Options(by_name)
