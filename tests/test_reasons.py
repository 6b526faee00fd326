"""What the coach says in some set positions, and that whatever it says anywhere is true."""

import random
import re
from collections import Counter

import pytest

from bigtwo import advise
from bigtwo.coach.reasons.choosing import explain
from bigtwo.coach.review import decisions
from bigtwo.game.cards import rank_of, without
from bigtwo.game.combinations import all_plays
from bigtwo.game.plays import KINDS
from bigtwo.players import finish
from bigtwo.players.certainty import Certainty
from bigtwo.players.holding import Holding
from bigtwo.players.roster import player
from tests.support import STANDARD, catalogue, random_hand, random_rules, view_of, wins_for_certain

CODES = {
    re.sub("^reason.|_one$|_other$", "", key)
    for key in catalogue("en")
    if key.startswith("reason.")
}


LOW = "4D 4H 5D 5C 5H 5S 6D 6C 6S 8D 8C 8S 9D 9C 9H 9S JD JC JH JS"


@pytest.mark.parametrize(
    ("position", "better", "other", "says"),
    [
        (
            ("4S KC 2C", "AS", (3, 4, 3), "3D 4D 5C 6H 7S 8D 9C TH JS 2H"),
            "2C",
            "pass",
            "Go for the lead: only 2♥ can beat 2♣.",
        ),
        (
            ("3D 3C 7D 7C 8H TD TC QD QC KD KS", "6H", (7, 7, 7), LOW + " QH"),
            "KD",
            "8H",
            "Split K♦ K♠ to go for the lead, then run the pairs.",
        ),
        (
            ("3D 3C 4H 6S 7S 9H TD JS KD KC KH AS 2C",),
            "3D 3C KD KC KH",
            "3D",
            "Five cards gone, and it will probably keep the lead.",
        ),
        (
            ("3C 4D 5S 7H 8C 9D JC JH QD QS KS", "KD", (4, 9, 9)),
            "KS",
            "pass",
            "An opponent is down to 4 cards, and these cards would cost 22 points",
        ),
        (
            ("3C 3H 6D 6C 6H 9S AD AC", "4D 5C 6S 7H 8D", (8, 8, 8)),
            "3C 3H 6D 6C 6H",
            "6D 6C 6H AD AC",
            "The pair in a full house does not count: use the low one, and keep A♦ A♣.",
        ),
        (
            ("4C 5D 5C 6H 7S 8D KH 2S", "3S", (9, 9, 9)),
            "5C",
            "4C",
            "4♣ would break the straight 4♣ 5♦ 6♥ 7♠ 8♦.",
        ),
    ],
)
def test_what_a_teacher_would_say(position, better, other, says):
    view = view_of(*position)
    lines = {str(line.move): line for line in advise(view).lines}
    reason = finish(explain(view, Holding(view), lines[better], [lines[other]]))
    assert reason.in_english().startswith(says)


class Said:
    """A reason beside its position, worked out afresh from the rules."""

    def __init__(self, view, advice):
        self.view, self.rules, self.best = view, view.rules, advice.lines[0]
        self.move, self.kept = advice.move, without(view.held, advice.move.numbers)
        self.others = [advice.own] if advice.own is not self.best else advice.lines[1:]
        self.facts, self.unseen = advice.why.facts, view.hidden()
        self.counts = [count for seat, count in enumerate(view.counts) if seat != view.seat]
        self.owner = view.counts[view.position.owner] if view.pile else None
        self.leading = not view.pile

    def __getitem__(self, fact):
        return tuple(sorted(self.rules.cards(self.facts[fact])))

    def kind(self, fact):
        return self.rules.play(self[fact]).kind

    def keeps(self, fact):
        return set(self[fact]) <= set(self.kept)

    def beaters(self, play):
        position = self.view.position
        able = {0, 1, 2, 3} - {self.view.seat, *position.locked_out()}
        most = max(position.counts[seat] for seat in able)
        plays = all_plays(self.rules, self.unseen)
        return [one for one in plays if one.size <= most and self.rules.beats(one, play)]

    def above(self, card):
        return [other for other in self.unseen if other > card]

    def pairs(self):
        return sum(count > 1 for count in Counter(map(rank_of, self.kept)).values())

    def is_spare(self):
        """Nothing of its rank is left alone, unless in a five-card play."""
        fives = [play for play in all_plays(self.rules, self.kept) if play.size == 5]
        twins = [card for card in self.kept if rank_of(card) == self.move.main_rank()]
        return all(any(card in five.numbers for five in fives) for card in twins)

    def uses(self, other, fact):
        return set(self[fact]) <= set(other.move.numbers)

    def higher_than(self, other):
        return len(self.above(self.move.key)) < len(self.above((other.move or self.view.pile).key))


def breaks(kind):
    return lambda s, o: (
        s.kind("group") == kind
        and s.keeps("group")
        and s.uses(o, "taken")
        and set() < set(s["taken"]) & set(s["group"]) < set(s["group"])
    )


def fills(kind):
    return lambda s, o: (
        s.move.kind == o.move.kind == kind and s.move.key == o.move.key and s.keeps("saved")
    )


def saves_points(s, o):
    figures = f"{s.best.penalty:.1f}", f"{o.penalty:.1f}"
    said = s.facts["penalty"], s.facts["instead"]
    return said == figures and s.best.out < o.out and s.best.penalty < o.penalty


def catches(s, o):
    return s.facts["theirs"] == round(s.best.theirs) > s.facts["instead"] == round(o.theirs)


def blocks_with_highest(s, o):
    return s.move.numbers == s.view.held[-1:] and s.higher_than(o)


def can_answer(s, o):
    return s.leading and s.keeps("top") and s.rules.beats(s["top"], s.move)


def goes_for_lead(s, o):
    rivals_beaters = len(s.beaters(o.move)) if o.move else 2
    return s.best.leads > o.leads + 0.15 or len(s.beaters(s.move)) < min(rivals_beaters, 2)


# For each code: whether all that its text says holds, of `s` against the other line `o`.
CLAIMS = {
    "scores": lambda s, o: True,
    "only-move": lambda s, o: len(s.view.legal()) == 1,
    "win.now": lambda s, o: not s.kept,
    "win.next": lambda s, o: not s.beaters(s.move) and s["rest"] == s.kept and s.kind("rest"),
    "win.certain": lambda s, o: Certainty(s.view).wins_with(s.move),
    "win.counted": lambda s, o: s.move and wins_for_certain(s.view, s.move),
    "win.pass": lambda s, o: not s.move and wins_for_certain(s.view, s.move),
    "block.owner": lambda s, o: s.owner == 1 and not o.move,
    "block.group": lambda s, o: 1 in s.counts and s.move.size > 1 and s.beaters(o.move),
    "block.next": lambda s, o: (
        s.view.counts[s.view.position.next_seat()] == 1 and blocks_with_highest(s, o)
    ),
    "block.highest": lambda s, o: 1 in s.counts and blocks_with_highest(s, o),
    "block.size": lambda s, o: (
        s["other"] == o.move.numbers
        and s.facts["left"] == o.move.size in s.counts
        and o.move.size in [one.size for one in s.beaters(o.move)]
    ),
    "block.lead": lambda s, o: s.owner == s.facts["count"] and not o.move,
    "block.too-long": lambda s, o: o.move.size <= s.facts["count"] == min(s.counts) < s.move.size,
    "block.high": lambda s, o: s.facts["count"] == min(s.counts) and s.higher_than(o),
    "points.gives-up": lambda s, o: saves_points(s, o) and s.best.out < 0.15,
    "points.safer": saves_points,
    "points.danger": lambda s, o: (
        s.facts["count"] == min(s.counts)
        and s.facts["points"] == s.rules.penalty_for(s.view.held)
        and s.move.size > o.move.size
    ),
    "points.race": lambda s, o: (
        s.rules.penalty(s.facts["safe"]) == s.facts["safe"] < len(o.kept)
        and s.rules.penalty(s.facts["safe"] + 1) == 2 * s.facts["safe"] + 2
        and s.move.size > o.move.size
        and s.best.out < 0.15
    ),
    "points.sheds": lambda s, o: (
        s.facts["count"] == min(s.counts) and s.best.out < 0.15 and s.move.size > o.move.size
    ),
    "points.doubled": lambda s, o: (
        s.facts["points"] == s.rules.penalty_for(s.view.held)
        and s.rules.penalty(s.facts["safe"]) == s.facts["safe"] < len(s.view.held)
        and s.move.size > o.move.size
    ),
    "catch.early": catches,
    "catch.instead": lambda s, o: catches(s, o) and s.best.out < o.out,
    "lead.for-five": lambda s, o: goes_for_lead(s, o) and s.keeps("five") and s.kind("five"),
    "lead.for-pairs": lambda s, o: goes_for_lead(s, o) and s.pairs() > 1,
    "lead.split": lambda s, o: (
        goes_for_lead(s, o)
        and s.pairs() > 1
        and set(s.move.numbers) < set(s["group"]) <= set(s.view.held)
        and len(set(map(rank_of, s["group"]))) == 1
    ),
    "lead.sure": lambda s, o: not s.beaters(s.move) and (not o.move or s.beaters(o.move)),
    "lead.few": lambda s, o: s["beaters"] == sum((one.numbers for one in s.beaters(s.move)), ()),
    "lead.likely": goes_for_lead,
    "lead.holds": lambda s, o: s.leading and not s.beaters(s.move) and s.beaters(o.move),
    "lead.may-hold": lambda s, o: s.leading and goes_for_lead(s, o),
    "lead.stronger": lambda s, o: s["other"] == o.move.numbers and s.move.key > o.move.key,
    "lead.draws": lambda s, o: s["lowest"][0] == s.above(s.move.key)[0] and s.higher_than(o),
    "save.too-soon": lambda s, o: (
        s["other"] == o.move.numbers and s.beaters(o.move) and o.leads < 0.5
    ),
    "save.cheaper": lambda s, o: s["other"] == o.move.numbers and s.beaters(o.move) and s.move,
    "save.for-later": lambda s, o: s.keeps("saved") and s.uses(o, "saved"),
    **{f"save.{kind}": fills(kind) for kind in ("full-house", "four-of-a-kind", "flush")},
    **{f"break.{kind}": breaks(kind) for kind in KINDS[1:]},
    "break.sets": lambda s, o: (
        s["other"] == o.move.numbers
        and all(
            set() < set(same) & set(o.move.numbers) < set(same) <= set(s.view.held)
            for same in map(s.rules.cards, s.facts["sets"].split(", "))
        )
    ),
    "break.second-five": lambda s, o: s.move.size == 5 and s.keeps("five") and s.kind("five"),
    "break.together": lambda s, o: set() < set(o.move.numbers) < set(s.move.numbers),
    "break.strands": lambda s, o: (
        s.uses(o, "taken")
        and all([*map(rank_of, o.kept)].count(rank_of(card)) == 1 for card in s["left"])
        and set(s["left"]) <= set(o.kept)
    ),
    "shed.five-keeps-lead": lambda s, o: s.move.size == 5 and s.leading and s.best.leads > 0.5,
    "shed.five-takes-lead": lambda s, o: s.move.size == 5 and not s.leading and s.best.leads > 0.5,
    "shed.five-on-lead": lambda s, o: s.move.size == 5 > o.move.size and s.leading,
    "shed.five": lambda s, o: s.move.size == 5 > o.move.size,
    "shed.one-play": lambda s, o: s["rest"] == s.kept and s.kind("rest"),
    "shed.to-one": lambda s, o: s["rest"] == s.kept and len(s.kept) == 1 and not o.move,
    "shed.cheaply": lambda s, o: s.keeps("top") and s.rules.beats(s["top"], s.move) and not o.move,
    "shed.group": lambda s, o: s.move.size > 1 and not o.move,
    "shed.spare": lambda s, o: not o.move and s.is_spare(),
    "shed.lower": lambda s, o: (
        s["spent"] == without(s.move.numbers, o.move.numbers)
        and s["saved"] == without(o.move.numbers, s.move.numbers)
        and all(map(int.__lt__, s["spent"], s["saved"]))
    ),
    "order.group-first": lambda s, o: s.leading and s.move.size > o.move.size,
    "order.hope": can_answer,
    "order.strength": lambda s, o: can_answer(s, o) and not s.beaters(s.rules.play(s["top"])),
    "order.weak-first": lambda s, o: s["other"] == o.move.numbers and s.keeps("other"),
    "order.weak-five": lambda s, o: (
        s.keeps("five") and s.rules.play(s["five"]).key > s.move.key < o.move.key
    ),
    "order.strong-five": lambda s, o: (
        s.keeps("five") and s.rules.play(s["five"]).key < s.move.key > o.move.key
    ),
    "order.low-first": lambda s, o: s.leading and len(s.above(s.move.key)) > len(s.unseen) / 2,
    "order.last": lambda s, o: s["other"] == o.move.numbers == s.view.held[:1],
}


def test_every_text_has_its_claims_checked():
    assert set(CLAIMS) == CODES


@pytest.mark.parametrize("seed", range(4))
def test_every_claim_in_a_reason_is_true_of_the_position(seed):
    chance, met = random.Random(seed), set()
    for number in range(25):
        rules = random_rules(chance) if number % 2 else STANDARD
        states = random_hand(f"{seed} {number}", rules, player("normal")).states()
        for view, _ in [turn for seat in range(4) for turn in decisions(states, seat)]:
            for played in (None, chance.choice(view.legal())):
                advice = advise(view, played)
                said, holds = Said(view, advice), CLAIMS[advice.reason]
                assert any(holds(said, other) for other in said.others), (view, played, advice.text)
                assert "cards" not in said.facts or said["cards"] == advice.move.numbers
                assert not re.search(r"(?i){{|\byour?\b", advice.text)
                met.add(advice.reason)
    assert len(met) > 0.7 * len(CODES)


def test_few_of_normals_decisions_have_no_clear_reason():
    hands = [random_hand(seed, player=player("normal")).states() for seed in range(60)]
    turns = [turn for states in hands for seat in range(4) for turn in decisions(states, seat)]
    hints = [advise(view).reason for view, _ in turns]
    mistakes = [one.reason for one in (advise(*turn) for turn in turns) if one.mistake]
    assert hints.count("scores") <= 0.08 * len(hints)
    assert mistakes.count("scores") <= 0.12 * len(mistakes)
