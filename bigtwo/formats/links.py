"""Reads the settings in a link's fragment: `#target=25&rules=taiwan&speed=fast`."""

from __future__ import annotations

from typing import Any

from bigtwo.formats.options import CHOICES, DEFAULTS, OptionName, read_choice
from bigtwo.formats.sharing import share_fragment, unpack_hand
from bigtwo.formats.unreadable import Unreadable
from bigtwo.game.cards import SEATS, Cards
from bigtwo.game.hand import Hand
from bigtwo.game.refusals import IllegalPlay
from bigtwo.game.rules import PRESETS, SWITCHES, Rules

LONGEST_LINK = 2000
_OPTIONS: tuple[OptionName, ...] = ("target", "level", "speed", "lang")
_RULE_KEYS = ("rules",) + tuple(SWITCHES)
_HAND_KEYS = ("deal", "share")
_PUNCTUATION = ".,;:!?)]'\"…”’。，、；：！？）」"  # which a chat app may take for part of a link


class Link:
    """What a fragment asks for. A wrong setting is listed in `faults`, and gets its default."""

    def __init__(self, fragment: str) -> None:
        self.fragment = fragment.lstrip("#")
        self.options: dict[OptionName, object] = {}
        self.hand: Hand | None = None  # just dealt, to practise; or finished, to replay
        self.faults: list[Unreadable] = []
        if len(fragment) > LONGEST_LINK:
            self.faults.append(Unreadable("link-too-long", str(LONGEST_LINK)))
            return
        parts = [part for part in self.fragment.split("&") if "=" in part]
        fields = {_key(part): _value(part) for part in parts}
        wrong = []
        for key in [key for key in _OPTIONS if key in fields]:
            text = fields.pop(key)
            self.options[key] = read_choice(CHOICES[key], text)
            if self.options[key] is None:
                self.options[key] = DEFAULTS[key]
                wrong.append(_setting(key, text))
        deal, shared = fields.pop("deal", None), fields.pop("share", None)
        rules, faults = read_rules(fields)
        self.faults = [Unreadable("link-setting", setting) for setting in wrong + faults]
        try:
            if shared is not None:
                self.hand = unpack_hand(rules, shared)
            elif deal is not None:
                self.hand = Hand.dealt(rules, read_deal(rules, deal))
        except Unreadable as fault:
            self.faults.append(fault)
            return
        # A deal is only the same deal under the same rules, so its link settles them.
        if self.practice() or (not self.hand and [key for key in fields if key in _RULE_KEYS]):
            self.options["rules"] = rules

    def practice(self) -> Hand | None:
        return self.hand if self.hand and not self.hand.over else None

    def replay(self) -> Hand | None:
        return self.hand if self.hand and self.hand.over else None

    def overruled(self, name: OptionName, value: object) -> Link:
        """Returns the link without a setting that the player has since chosen for themselves.

        If they chose other rules, its deal is kept and played under those.
        """
        if name not in self.options:
            return self
        if not isinstance(value, Rules):
            return self._without((name,))
        rest, practice = self._without(_RULE_KEYS + _HAND_KEYS), self.practice()
        if practice is None:
            return rest
        return Link(f"{rest.fragment}&{share_fragment(practice.under(value), False)}".lstrip("&"))

    def without_hand(self) -> Link:
        return self._without(_RULE_KEYS + _HAND_KEYS) if self.hand else self

    def _without(self, keys: tuple[str, ...]) -> Link:
        return Link("&".join([part for part in self.fragment.split("&") if _key(part) not in keys]))


def read_rules(fields: dict[str, str]) -> tuple[Rules, list[str]]:
    """Returns the preset named by `rules` with any switches on top, and the wrong settings."""
    changes: dict[str, Any] = {}
    faults = []
    for key in sorted(fields, key=lambda key: (key != "rules", key)):
        text = fields[key].strip()
        value = read_choice(SWITCHES[key], text) if key in SWITCHES else None
        if key == "rules" and text.lower() in PRESETS:
            changes.update(PRESETS[text.lower()])
        elif value is not None:
            changes[key] = value
        else:
            faults.append(_setting(key, text))
    return Rules(**changes), faults


def read_deal(rules: Rules, text: str) -> tuple[Cards, ...]:
    """Reads 52 cards, 13 for each seat in turn. Raises Unreadable."""
    try:
        cards = rules.cards(text)
    except IllegalPlay as error:
        raise Unreadable("deal-" + error.code, str(next(iter(error.facts.values())))) from None
    if len(cards) != 52:
        raise Unreadable("deal-count", str(len(cards)))
    return tuple([tuple(sorted(cards[seat * 13 : seat * 13 + 13])) for seat in SEATS])


def _key(part: str) -> str:
    return _unquote(part.split("=")[0]).strip().lower()


def _value(part: str) -> str:
    value = _unquote(part.split("=", 1)[1])
    end = len(value)
    while end > 1 and value[end - 1] in _PUNCTUATION:  # MicroPython's rstrip goes by bytes
        end -= 1
    return value[:end]


def _setting(key: str, text: str) -> str:
    return f"{key[:24]}={text[:24]}"


def _unquote(text: str) -> str:
    parts = text.split("%")
    try:
        rest = [bytes.fromhex(part[:2]) + part[2:].encode() for part in parts[1:]]
        return (parts[0].encode() + b"".join(rest)).decode()
    except ValueError:
        return text
