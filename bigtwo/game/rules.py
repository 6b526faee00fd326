"""The rules as one value: what is a play, what beats what, and what cards left over cost."""

from __future__ import annotations

from typing import Any, Literal, get_args

from bigtwo.game.cards import RANKS, SUITS, TWO, Cards, card_name, rank_of, read_cards, suit_of
from bigtwo.game.plays import (
    FLUSH,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    STEP,
    STRAIGHT,
    STRAIGHT_FLUSH,
    Play,
)
from bigtwo.game.refusals import IllegalPlay

Straights = Literal["two-low", "two-high", "23456-top", "jqka2-top"]
Flushes = Literal["suit", "top-card", "none"]
FiveCards = Literal["ladder", "same-kind"]
Opener = Literal["lowest-card", "winner"]
Passing = Literal["free", "locks"]
Scoring = Literal["standard", "hong-kong"]
Direction = Literal["anticlockwise", "clockwise"]

# Every switch but `suits`, with its standard value first.
SWITCHES: dict[str, tuple[Any, ...]] = {
    "straights": get_args(Straights),
    "flushes": get_args(Flushes),
    "triples": (True, False),
    "five_cards": get_args(FiveCards),
    "bombs": (False, True),
    "opener": get_args(Opener),
    "passing": get_args(Passing),
    "last_card": (False, True),
    "scoring": get_args(Scoring),
    "direction": get_args(Direction),
}

PRESETS: dict[str, dict[str, Any]] = {
    "standard": {},
    "pusoy-dos": {"suits": "CSHD"},
    "hong-kong": {
        "straights": "two-high",
        "flushes": "top-card",
        "opener": "winner",
        "scoring": "hong-kong",
    },
    "taiwan": {
        "suits": "CDHS",
        "straights": "23456-top",
        "flushes": "none",
        "triples": False,
        "five_cards": "same-kind",
        "bombs": True,
    },
    "capsa": {"opener": "winner", "passing": "locks", "direction": "clockwise"},
}

# The runs of each `straights` value, lowest first. The card after the colon breaks ties by suit.
_PLAIN_RUNS = "34567:7 45678:8 56789:9 6789T:T 789TJ:J 89TJQ:Q 9TJQK:K TJQKA:A"
_RUNS = {
    "two-low": "A2345:5 23456:6 " + _PLAIN_RUNS,
    "two-high": _PLAIN_RUNS + " 23456:2 A2345:2",
    "23456-top": "A2345:5 " + _PLAIN_RUNS + " 23456:2",
    "jqka2-top": _PLAIN_RUNS + " JQKA2:2",
}

# The card counts from which each card left costs one point more.
_DEARER_FROM = {"standard": (10, 13), "hong-kong": (8, 10, 13)}


class Rules:
    """`Rules()` is the standard game; keywords such as `bombs=True` are house rules."""

    suits: str
    straights: Straights
    flushes: Flushes
    triples: bool
    five_cards: FiveCards
    bombs: bool
    opener: Opener
    passing: Passing
    last_card: bool
    scoring: Scoring
    direction: Direction

    def __init__(self, **switches: Any) -> None:
        self.suits = SUITS
        for name, values in SWITCHES.items():
            setattr(self, name, values[0])
        self._changes = {}
        for name, value in switches.items():
            _check_switch(name, value)
            if value != getattr(self, name):
                self._changes[name] = value
                setattr(self, name, value)
        self.runs = [
            tuple([RANKS.index(rank) for rank in run.replace(":", "")])
            for run in _RUNS[self.straights].split()
        ]
        self._run_of = {
            sum([1 << rank for rank in run[:5]]): level for level, run in enumerate(self.runs)
        }

    @classmethod
    def preset(cls, name: str) -> Rules:
        if name not in PRESETS:
            raise ValueError(f"no preset is called {name!r}: choose {', '.join(sorted(PRESETS))}")
        return cls(**PRESETS[name])

    @classmethod
    def read(cls, changes: object) -> Rules:
        """The rules for untrusted `changes`, as from JSON. Raises ValueError."""
        if not isinstance(changes, dict):
            raise ValueError("expected an object of switches")
        for name, value in changes.items():
            _check_switch(name, value)
        return cls(**changes)

    def changes(self) -> dict[str, Any]:
        """The switches that differ from standard: `Rules(**rules.changes()) == rules`."""
        return dict(self._changes)

    def replace(self, **switches: Any) -> Rules:
        changes = self.changes()
        changes.update(switches)
        return Rules(**changes)

    def preset_name(self) -> str | None:
        return next((name for name in PRESETS if PRESETS[name] == self._changes), None)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._changes == other._changes

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        changes = [f"{name}={value!r}" for name, value in sorted(self._changes.items())]
        return f"Rules({', '.join(changes)})"

    def cards(self, text: str) -> Cards:
        return read_cards(text, self.suits)

    def name(self, card: int) -> str:
        return card_name(card, self.suits)

    def names(self, cards: Cards) -> list[str]:
        return [card_name(card, self.suits) for card in cards]

    def play(self, text: str) -> Play:
        """The play that `text` names, such as "9D 9S". Raises IllegalPlay if it is none."""
        return self.combine(self.cards(text))

    def combine(self, cards: Cards) -> Play:
        cards = tuple(sorted(cards))
        size = len(cards)
        if size == 5:
            key = self.five_card_key(cards)
            if key < 0:
                raise IllegalPlay(self._fault_in_five(cards))
            return Play(cards, key)
        if not 1 <= size <= 3:
            code = "wrong-count" if self.triples else "wrong-count-no-triples"
            raise IllegalPlay(code, count=size)
        if size == 3 and not self.triples:
            raise IllegalPlay("no-triples")
        if rank_of(cards[0]) != rank_of(cards[-1]):
            raise IllegalPlay("mixed-pair" if size == 2 else "mixed-triple")
        return Play(cards, cards[-1] | 3 if size == 3 else cards[-1])

    def five_card_key(self, cards: Cards) -> int:
        """The key of five ascending cards, or -1 if they are no play."""
        a, b, c, d, e = cards
        low, second, middle, fourth, high = a >> 2, b >> 2, c >> 2, d >> 2, e >> 2
        if low == fourth or second == high:
            return FOUR_OF_A_KIND + middle
        if low == second and fourth == high and middle in (low, high):
            return FULL_HOUSE + middle
        suited = not ((a ^ b) | (a ^ c) | (a ^ d) | (a ^ e)) & 3
        level = self._run_of.get(1 << low | 1 << second | 1 << middle | 1 << fourth | 1 << high)
        if level is not None:
            decider = cards[(low, second, middle, fourth, high).index(self.runs[level][5])]
            return (STRAIGHT_FLUSH if suited else STRAIGHT) + level * 4 + (decider & 3)
        if not suited or self.flushes == "none":
            return -1
        return self.flush_key(e)

    def flush_key(self, top: int) -> int:
        return FLUSH + (suit_of(top) * 13 + rank_of(top) if self.flushes == "suit" else top)

    def _fault_in_five(self, cards: Cards) -> str:
        if len({suit_of(card) for card in cards}) == 1:
            return "no-flushes"
        ranks = {rank_of(card) for card in cards}
        ends = [rank for rank in ranks if (rank + 1) % 13 not in ranks]
        wraps = len(ranks) == 5 and len(ends) == 1 and TWO in ranks
        return "no-run" if wraps else "no-combination"

    def is_bomb(self, play: Play) -> bool:
        return self.bombs and play.size == 5 and play.key >= FOUR_OF_A_KIND

    def shortfall(self, play: Play, pile: Play) -> str:
        """The refusal code for why `play` does not beat `pile`; empty if it does."""
        if play.size != pile.size:
            return "" if self.is_bomb(play) else f"needs-{pile.size}"
        if play.key <= pile.key:
            return "too-low"
        climbs = play.size == 5 and pile.key // STEP < play.key // STEP < FOUR_OF_A_KIND // STEP
        return "needs-kind" if climbs and self.five_cards == "same-kind" else ""

    def beats(self, play: Play, pile: Play) -> bool:
        return not self.shortfall(play, pile)

    def penalty(self, cards_left: int) -> int:
        steps = [step for step in _DEARER_FROM[self.scoring] if cards_left >= step]
        return cards_left * (1 + len(steps))

    def arrange(self, play: Play) -> Cards:
        """A play's cards as people lay them out: A 2 3 4 5, or the three before the pair."""
        ranks = [rank_of(card) for card in play.cards]
        if play.kind in ("straight", "straight-flush"):
            run = self.runs[play.key % STEP // 4]
            return tuple([play.cards[ranks.index(rank)] for rank in run[:5]])
        return tuple(sorted(play.cards, key=lambda card: (-ranks.count(rank_of(card)), card)))


def _check_switch(name: str, value: object) -> None:
    if name == "suits":
        if not isinstance(value, str) or sorted(value) != sorted(SUITS):
            raise ValueError(f"suits must be D, C, H and S in some order, not {value!r}")
    elif name not in SWITCHES:
        raise ValueError(f"there is no rule called {name!r}")
    elif type(value) is not type(SWITCHES[name][0]) or value not in SWITCHES[name]:
        choices = ", ".join([repr(choice) for choice in SWITCHES[name]])
        raise ValueError(f"{name} must be one of {choices}, not {value!r}")
