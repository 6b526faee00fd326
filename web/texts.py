"""Words things in the player's language, from a catalogue in locales/."""

from __future__ import annotations

from collections.abc import Callable

from bigtwo.formats.unreadable import Unreadable
from bigtwo.game.cards import RANKS, Cards
from bigtwo.game.plays import STEP, Play
from bigtwo.game.position import Move
from bigtwo.game.refusals import IllegalPlay
from bigtwo.game.rules import Rules
from web import art

_PLACES = {
    "anticlockwise": ("bottom", "right", "top", "left"),
    "clockwise": ("bottom", "left", "top", "right"),
}


def place(rules: Rules, seat: int) -> str:
    return _PLACES[rules.direction][seat]


def short(name: str) -> str:
    """`TS` as `10♠`."""
    return name[0].replace("T", "10") + art.SYMBOLS[name[1]]


class Texts:
    def __init__(self, look_up: Callable[[str], str]) -> None:
        self._look_up = look_up
        self._known: dict[str, str] = {}

    def forget(self) -> None:
        """For when the language changes."""
        self._known = {}

    def __call__(self, key: str, **facts: object) -> str:
        if "count" in facts:
            key += "_one" if facts["count"] == 1 else "_other"
        if key not in self._known:
            self._known[key] = self._look_up(key)
        text = self._known[key]
        if not text:
            raise KeyError(key)
        for name, fact in facts.items():
            text = text.replace("{{" + name + "}}", str(fact))
        return text

    def html(self, key: str, **facts: object) -> str:
        return art.with_pips(self(key, **facts))

    def seat(self, rules: Rules, seat: int) -> str:
        return self("seat." + place(rules, seat))

    def rules(self, rules: Rules) -> str:
        return self("preset." + (rules.preset_name() or "custom"))

    def card(self, name: str) -> str:
        key = "card " + name
        if key not in self._known:
            rank = self("rank.each").split("|")[RANKS.index(name[0])]
            self._known[key] = self("card", rank=rank, suit=self("suit." + name[1]))
        return self._known[key]

    def cards(self, rules: Rules, cards: Cards) -> str:
        return self("list.separator").join([self.card(name) for name in rules.names(cards)])

    def picture(self, rules: Rules, cards: Cards) -> str:
        return art.picture(
            [art.mini(name) for name in rules.names(cards)], self.cards(rules, cards)
        )

    def play(self, rules: Rules, play: Play) -> str:
        """Such as "Full house, nines"."""
        if not play:
            return self("play.pass")
        rank = (
            play.key % STEP if play.kind in ("full-house", "four-of-a-kind") else play.cards[0] >> 2
        )
        card = short(rules.name(rules.arrange(play)[-1]))
        return self("play." + play.kind, card=card, ranks=self("rank.many").split("|")[rank])

    def move(self, rules: Rules, move: Move) -> str:
        """A sentence for a screen reader."""
        who, name = "said." if move.seat else "said.you-", self.seat(rules, move.seat)
        if not move.play:
            return self(who + "passed", name=name)
        kind, cards = self("kind." + move.play.kind), self.cards(rules, rules.arrange(move.play))
        return self(who + "played", name=name, play=kind, cards=cards)

    def refusal(self, error: IllegalPlay) -> str:
        card = error.facts.get("card")
        return self("refusal." + error.code, card=short(str(card)) if card else "")

    def unreadable(self, error: Unreadable) -> str:
        return self("unreadable." + error.code, detail=error.detail)

    def example(self, rules: Rules, switch: str) -> str:
        """One line on how the rules in force treat a switch."""
        if switch == "suits":
            high, low = short(rules.name(27)), short(rules.name(26))
            return self("rule.suits.example", high=high, low=low)
        value = str(getattr(rules, switch)).lower()
        return self(f"rule.{switch}.{value}.example", low=short(rules.name(0)))
