"""Takes typed values out of untrusted JSON."""

from __future__ import annotations

from typing import Any, TypeVar

from bigtwo.formats.links import read_deal
from bigtwo.formats.unreadable import Unreadable
from bigtwo.game.groups import Groups
from bigtwo.game.hand import Hand
from bigtwo.game.refusals import IllegalPlay
from bigtwo.game.rules import Rules
from bigtwo.game.tables import LEVELS, TABLES, YOU, Table

Value = TypeVar("Value")

VERSION = 2
LAST_DAY = 1_000_000  # days count from 1970-01-01
LARGEST = 10**9
LONGEST_SEED = 128
_MOST_MOVES = 200  # in a hand


class Fields:
    """A JSON object, and the path to it for error messages.

    Each method raises Unreadable if its field is wrong. A null counts as a missing field.
    """

    def __init__(self, data: Any, path: str) -> None:
        if not isinstance(data, dict):
            raise Unreadable("damaged", path)
        self.data = data
        self.path = path

    def versioned(self) -> Fields:
        """Returns these fields, unless a later release wrote them."""
        if self.has("version") and self.number("version", 1) > VERSION:
            raise Unreadable("newer", self.path)
        return self

    def defaulting(self, **defaults: object) -> Fields:
        """Returns these fields with a default in place of each optional one that is missing."""
        data = dict(self.data)
        data.update({key: value for key, value in defaults.items() if not self.has(key)})
        return Fields(data, self.path)

    def fault(self, key: str) -> Unreadable:
        return Unreadable("damaged", f"{self.path}.{key[:40]}")

    def has(self, key: str) -> bool:
        return self.data.get(key) is not None

    def flag(self, key: str) -> bool:
        """Reads a boolean that is false if it is missing."""
        return self.has(key) and self.of(bool, key)

    def of(self, kind: type[Value], key: str) -> Value:
        if type(self.data.get(key)) is not kind:
            raise self.fault(key)
        value: Value = self.data[key]
        return value

    def number(self, key: str, low: int = 0, high: int = LARGEST) -> int:
        number = self.of(int, key)
        if not low <= number <= high:
            raise self.fault(key)
        return number

    def text(self, key: str, longest: int) -> str:
        text = self.of(str, key)
        if len(text) > longest or max(text + " ") > "~":
            raise self.fault(key)
        return text

    def choice(self, key: str, values: tuple[Value, ...]) -> Value:
        value = self.of(type(values[0]), key)
        if value not in values:
            raise self.fault(key)
        return value

    def strings(self, key: str, most: int) -> list[str]:
        items: list[str] = self._list(key, most)
        if not all([type(item) is str for item in items]):
            raise self.fault(key)
        return items

    def numbers(self, key: str, most: int, high: int) -> list[int]:
        items: list[int] = self._list(key, most)
        if not all([type(one) is int and 0 <= one <= high for one in items]):
            raise self.fault(key)
        return items

    def objects(self, key: str, most: int) -> list[Fields]:
        items = self._list(key, most)
        return [Fields(item, f"{self.path}.{key}[{at}]") for at, item in enumerate(items)]

    def _list(self, key: str, most: int) -> list[Any]:
        """Reads a list that is empty if it is missing."""
        items = self.of(list, key) if self.has(key) else []
        if len(items) > most:
            raise self.fault(key)
        return items

    def only(self, keys: tuple[str, ...]) -> Fields:
        return Fields({key: self.data[key] for key in keys if key in self.data}, self.path)

    def hints(self) -> list[int]:
        """Reads the numbers of the moves at which Hint was pressed."""
        return self.numbers("hints", _MOST_MOVES, _MOST_MOVES)

    def inner(self, key: str) -> Fields:
        """Reads an object that is empty if it is missing."""
        return Fields(self.data[key] if self.has(key) else {}, f"{self.path}.{key}")

    def table(self) -> Table:
        return TABLES[self.choice("level", LEVELS)]

    def rules(self) -> Rules:
        try:
            return Rules.read(self.data.get("rules"))
        except ValueError:
            raise self.fault("rules") from None

    def replay(self, hand: Hand, key: str, moves: str) -> Hand:
        """Returns `hand` after the written `moves`, each of which the rules must allow."""
        try:
            for word in moves.split():
                hand = hand.after(() if word == "-" else hand.rules.cards(word))
        except IllegalPlay:
            raise Unreadable("illegal-move", f"{self.path}.{key}") from None
        return hand

    def hand(self) -> Hand:
        """Reads what `write_hand` wrote."""
        rules, leader = self.rules(), self.number("leader", 0, 3) if self.has("leader") else None
        try:
            deal = read_deal(rules, self.text("deal", 104))
        except Unreadable:
            raise self.fault("deal") from None
        return self.replay(Hand.dealt(rules, deal, leader), "moves", self.of(str, "moves"))

    def groups(self, hand: Hand) -> Groups:
        texts = self.strings("groups", 13)
        own = len(texts) - (self.number("arranged", 0, len(texts)) if self.has("arranged") else 0)
        try:
            if all([card in hand.held[YOU] for card in hand.rules.cards(" ".join(texts))]):
                groups = tuple([hand.rules.cards(text) for text in texts])
                return Groups(groups[:own], groups[own:]).without(())  # drops any under two cards
        except IllegalPlay:
            pass
        raise self.fault("groups")


def with_groups(data: dict[str, object], hand: Hand, groups: Groups) -> dict[str, object]:
    data["groups"] = ["".join(hand.rules.names(group)) for group in groups.all]
    if groups.arranged:
        data["arranged"] = len(groups.arranged)
    return data


def write_hand(hand: Hand) -> dict[str, object]:
    return {
        "rules": hand.rules.changes(),
        "deal": "".join([name for cards in hand.deal for name in hand.rules.names(cards)]),
        "leader": hand.leader,
        "moves": write_moves(hand),
    }


def write_moves(hand: Hand) -> str:
    """Writes a word for each move and a dash for a pass, as in `3D4C5C6H7S - - 9D9C9H4D4S`."""
    names = hand.rules.names
    return " ".join(["".join(names(move.play.numbers)) or "-" for move in hand.position.moves])
