"""Takes typed values out of untrusted JSON."""

from __future__ import annotations

from typing import Any, TypeVar

from bigtwo.formats.links import read_deal
from bigtwo.formats.unreadable import Unreadable
from bigtwo.game.groups import Groups
from bigtwo.game.hand import Hand
from bigtwo.game.match import YOU
from bigtwo.game.refusals import IllegalPlay
from bigtwo.game.rules import Rules

Value = TypeVar("Value")

VERSION = 2
LAST_DAY = 1_000_000  # days count from 1970-01-01
_LARGEST = 10**9
_MOST_MOVES = 200  # in a hand


class Fields:
    """A JSON object, and the path to it for error messages."""

    def __init__(self, data: Any, path: str) -> None:
        if not isinstance(data, dict):
            raise Unreadable("damaged", path)
        self.data = data
        self.path = path

    def versioned(self) -> Fields:
        if self.number("version", 1) > VERSION:
            raise Unreadable("newer", self.path)
        return self

    def fault(self, key: str) -> Unreadable:
        return Unreadable("damaged", f"{self.path}.{key[:40]}")

    def has(self, key: str) -> bool:
        return self.data.get(key) is not None

    def flag(self, key: str) -> bool:
        """One that is left out unless it is true."""
        return self.has(key) and self.of(bool, key)

    def of(self, kind: type[Value], key: str) -> Value:
        if type(self.data.get(key)) is not kind:
            raise self.fault(key)
        value: Value = self.data[key]
        return value

    def number(self, key: str, low: int = 0, high: int = _LARGEST) -> int:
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
        items: list[str] = self.of(list, key)
        if len(items) > most or not all([type(item) is str for item in items]):
            raise self.fault(key)
        return items

    def numbers(self, key: str, most: int, high: int) -> list[int]:
        items: list[int] = self.of(list, key)
        if len(items) > most or not all([type(one) is int and 0 <= one <= high for one in items]):
            raise self.fault(key)
        return items

    def objects(self, key: str, most: int) -> list[Fields]:
        items = self.of(list, key)
        if len(items) > most:
            raise self.fault(key)
        return [Fields(item, f"{self.path}.{key}[{at}]") for at, item in enumerate(items)]

    def only(self, keys: tuple[str, ...]) -> Fields:
        return Fields({key: self.data[key] for key in keys if key in self.data}, self.path)

    def hints(self) -> list[int]:
        """The numbers of the moves at which Hint was pressed."""
        return self.numbers("hints", _MOST_MOVES, _MOST_MOVES) if self.has("hints") else []

    def inner(self, key: str) -> Fields:
        return Fields(self.data.get(key), f"{self.path}.{key}")

    def rules(self) -> Rules:
        try:
            return Rules.read(self.data.get("rules"))
        except ValueError:
            raise self.fault("rules") from None

    def replay(self, hand: Hand, key: str, moves: str) -> Hand:
        """`hand` after the written `moves`, each checked by the rules."""
        try:
            for word in moves.split():
                hand = hand.after(() if word == "-" else hand.rules.cards(word))
        except IllegalPlay:
            raise Unreadable("illegal-move", f"{self.path}.{key}") from None
        return hand

    def hand(self) -> Hand:
        """As `write_hand` wrote it."""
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
                return Groups(groups[:own], groups[own:]).without(())  # those under two cards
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
    """Such as `3D4C5C6H7S - - 9D9C9H4D4S`: a word for each move, and a dash for a pass."""
    names = hand.rules.names
    return " ".join(["".join(names(move.play.numbers)) or "-" for move in hand.position.moves])
