"""Reads the settings in a link's fragment: `#target=25&rules=taiwan&speed=fast`."""

from __future__ import annotations

from typing import Any

from bigtwo.formats.options import CHOICES, default_options, read_choice
from bigtwo.formats.unreadable import Unreadable
from bigtwo.game.cards import SEATS, SUITS, Cards
from bigtwo.game.hand import Hand
from bigtwo.game.refusals import IllegalPlay
from bigtwo.game.rules import PRESETS, SWITCHES, Rules

LONGEST_LINK = 2000
_OPTIONS = ("target", "level", "speed", "lang")
_RULE_KEYS = ("rules", "suits") + tuple(SWITCHES)


class Link:
    """What a fragment asks for. What made no sense is in `faults`, and has its default."""

    def __init__(self, fragment: str) -> None:
        self.options: dict[str, Any] = {}
        self.hand: Hand | None = None  # just dealt, to practise; or finished, to replay
        self.faults: list[Unreadable] = []
        if len(fragment) > LONGEST_LINK:
            self.faults.append(Unreadable("link-too-long", str(LONGEST_LINK)))
            return
        pairs = [part.split("=", 1) for part in fragment.lstrip("#").split("&") if "=" in part]
        fields = {_unquote(key).strip().lower(): _unquote(text) for key, text in pairs}
        wrong = []
        for key in [key for key in _OPTIONS if key in fields]:
            text = fields.pop(key)
            self.options[key] = read_choice(CHOICES[key], text)
            if self.options[key] is None:
                self.options[key] = default_options()[key]
                wrong.append(_setting(key, text))
        deal, shared = fields.pop("deal", None), fields.pop("share", None)
        rules, faults = read_rules(fields)
        self.faults = [Unreadable("link-setting", setting) for setting in wrong + faults]
        # A deal is only the same deal under the same rules, so its link settles them.
        if deal is not None or shared is not None or [key for key in fields if key in _RULE_KEYS]:
            self.options["rules"] = rules
        try:
            if shared is not None:
                from bigtwo.formats.sharing import unpack_hand  # most visits never need it

                self.hand = unpack_hand(rules, shared)
            elif deal is not None:
                self.hand = Hand.dealt(rules, read_deal(rules, deal))
        except Unreadable as fault:
            self.faults.append(fault)
        if (deal is not None or shared is not None) and (not self.hand or self.hand.over):
            del self.options["rules"]  # there is nothing to play under them


def read_rules(fields: dict[str, str]) -> tuple[Rules, list[str]]:
    """The preset named by `rules` with any switches on top, and the settings that made no sense."""
    changes: dict[str, Any] = {}
    faults = []
    for key in sorted(fields, key=lambda key: (key != "rules", key)):
        text = fields[key].strip()
        value = read_choice(SWITCHES[key], text) if key in SWITCHES else None
        if key == "rules" and text.lower() in PRESETS:
            changes.update(PRESETS[text.lower()])
        elif key == "suits" and sorted(text.upper()) == sorted(SUITS):
            changes[key] = text.upper()
        elif value is not None:
            changes[key] = value
        else:
            faults.append(_setting(key, text))
    return Rules(**changes), faults


def read_deal(rules: Rules, text: str) -> tuple[Cards, ...]:
    """52 cards, 13 for each seat in turn."""
    try:
        cards = rules.cards(text)
    except IllegalPlay as error:
        raise Unreadable("deal-" + error.code, str(next(iter(error.facts.values())))) from None
    if len(cards) != 52:
        raise Unreadable("deal-count", str(len(cards)))
    return tuple([tuple(sorted(cards[seat * 13 : seat * 13 + 13])) for seat in SEATS])


def _setting(key: str, text: str) -> str:
    return f"{key[:24]}={text[:24]}"


def _unquote(text: str) -> str:
    parts = text.split("%")
    try:
        rest = [bytes.fromhex(part[:2]) + part[2:].encode() for part in parts[1:]]
        return (parts[0].encode() + b"".join(rest)).decode()
    except ValueError:
        return text
