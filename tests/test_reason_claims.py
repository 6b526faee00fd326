"""Whatever a reason claims is true of its position, as worked out afresh from the rules."""

import random
import re

import pytest

from bigtwo import advise
from bigtwo.coach.review import decisions
from bigtwo.game.cards import count_twos, rank_of, without
from bigtwo.game.combinations import all_plays
from bigtwo.players.certainty import Certainty
from bigtwo.players.roster import player
from tests.support import (
    STANDARD,
    random_hand,
    random_rules,
    wins_for_certain,
)
from tools.site.build import catalogue

CODES = {key.removeprefix("reason.") for key in catalogue("en") if key.startswith("reason.")}


class Said:
    """A sentence beside its position, worked out afresh from the rules."""

    def __init__(self, view, advice, reason):
        self.view, self.rules, self.best = view, view.rules, advice.lines[0]
        self.advice, self.move, self.kept = advice, advice.move, advice.lines[0].kept
        self.others = [advice.own] if advice.own is not self.best else advice.lines[1:]
        self.facts, self.unseen, self.leading = reason.facts, view.hidden(), not view.pile
        self.who = [(view.seat + step) % 4 for step in self.facts.get("who", (1, 2, 3))]
        self.counts = [view.counts[seat] for seat in self.who]

    def __getitem__(self, fact):
        return tuple(sorted(self.rules.cards(self.facts[fact])))

    def plays(self, fact):
        return [self.rules.play(cards) for cards in self.facts[fact].split(" & ")]

    def keeps(self, fact):
        return all(set(play.numbers) <= set(self.kept) for play in self.plays(fact))

    def beaters(self, play):
        position = self.view.position
        able = {0, 1, 2, 3} - {self.view.seat, *position.locked_out()}
        most = max((position.counts[seat] for seat in able), default=0)
        plays = all_plays(self.rules, self.unseen)
        return [one for one in plays if one.size <= most and self.rules.beats(one, play)]

    def above(self, card):
        return [other for other in self.unseen if other > card]

    def has_passed(self, seat):
        piles = [one.pile for one in self.view.moves if one.seat == seat and not one.play]
        passed = self.plays("passed")[0]
        return any(one.size == self.move.size and one.key <= passed.key for one in piles)

    def higher_than(self, other):
        return len(self.above(self.move.key)) < len(self.above((other.move or self.view.pile).key))


def breaks(s, o):
    """The group is kept, and the other move takes a card of it that no other could replace."""
    group = s.plays("group")[0]
    same = [one for one in all_plays(s.rules, o.kept) if one.kind == group.kind]
    ranks = [*map(rank_of, group.numbers)]
    twins = [one for one in same if [*map(rank_of, one.numbers)] == ranks and one.kind != "flush"]
    is_whole = set(group.numbers) <= set(o.kept)
    return s.keeps("group") and not is_whole and (not twins or "flush" in group.kind)


def passed(s, o):
    return all(map(s.has_passed, s.who)) and s.plays("passed")[0].key <= s.move.key


def catches(s, o):
    return s.facts["theirs"] == round(s.best.theirs) > s.facts["instead"] == round(o.theirs)


def can_answer(s, o):
    return s.leading and s.keeps("top") and s.rules.beats(s["top"], s.move)


def kept_like_the_move(s):
    return [one for one in all_plays(s.rules, s.kept) if one.size == s.move.size]


def is_level(s, o):
    return s.best.value - o.value < 0.2


def is_dear(s, o):
    held = s.view.held
    is_right = s.facts["points"] == s.rules.penalty_for(held) > len(held)
    return is_right and s.facts["held"] == len(held) and s.move.size > o.move.size


def is_sure(s, o):
    return not s.beaters(s.move)


def only_these_beat_it(s, o):
    return set(s["beaters"]) == {card for one in s.beaters(s.move) for card in one.numbers}


def saves(s, o):
    return set(s["saved"]) <= set(s.kept) & set(o.move.numbers)


def follows(s, o):
    return not s.leading and s.move


def leads(s, o):
    return s.leading


def is_cheapest(s, o):
    return rank_of(s.view.legal()[0].key) == rank_of(s.move.key)


def names_a_saved_card(s):
    return any(card in s.facts["plays"] for card in s.advice.reasons[0].facts["saved"].split())


def has_gone(s, o):
    played = {card for move in s.view.moves for card in move.play.numbers}
    return is_sure(s, o) and set(s["gone"]) == {card for card in played if card > s.move.key}


# For each code: whether what its text says holds, of `s` against the other line `o`. The facts
# that many texts share are checked in `shared_facts_hold`.
CLAIMS = {
    "scores": lambda s, o: not s.best.wins,
    "only-move": lambda s, o: len(s.view.legal()) == 1,
    **dict.fromkeys(("even", "close", "close.slight"), is_level),
    **dict.fromkeys(("even.pass", "close.pass"), lambda s, o: is_level(s, o) and not o.move),
    "win.now": lambda s, o: not s.kept and 0 not in s.view.counts,
    "win.out": lambda s, o: not s.kept and 0 in s.view.counts,
    "win.next": lambda s, o: is_sure(s, o) and s["rest"] == s.kept,
    "win.run": lambda s, o: not any(map(s.beaters, s.advice.line[:-1])),
    "win.covered": lambda s, o: Certainty(s.view).wins_with(s.move),
    "win.counted": lambda s, o: wins_for_certain(s.view, s.move),
    "then.line": lambda s, o: s.advice.line,
    "then.lead": lambda s, o: is_sure(s, o) and s.keeps("plays"),
    "then.if": lambda s, o: s.keeps("plays"),
    "then.stop": is_sure,
    "then.risk": lambda s, o: not s.move,
    "then.twin": lambda s, o: s.keeps("five") and s.move.main_rank() in map(rank_of, s["five"]),
    "then.wait": lambda s, o: (
        not s.move and s.keeps("singles") and s.keeps("plays") and not names_a_saved_card(s)
    ),
    "then.holds": lambda s, o: s.best.leads > 0.5,
    **dict.fromkeys(("read.all", "read.some", "read.stuck"), passed),
    "read.gone": has_gone,
    "read.all-gone": is_sure,
    "block.owner": lambda s, o: s.who == [s.view.position.owner] and s.counts == [1],
    "block.group": lambda s, o: set(s.counts) == {1} and s.move.size > 1 and s.leading,
    "block.highest": lambda s, o: set(s.counts) == {1} and s.move.numbers == s.view.held[-1:],
    "block.next": lambda s, o: (
        (s.who, s.counts) == ([s.view.position.next_seat()], [1]) and s.higher_than(o)
    ),
    "block.size": lambda s, o: s.counts == [o.move.size] and s.beaters(o.move),
    "block.too-long": lambda s, o: s.counts[0] < s.move.size,
    "block.lead": lambda s, o: s.who == [s.view.position.owner] and not o.move,
    "block.single": lambda s, o: s.leading and s.move.size > o.move.size == 1,
    "block.high": lambda s, o: s.higher_than(o),
    "points.under": lambda s, o: is_dear(s, o) and s.rules.penalty_for(s.kept) == s.facts["left"],
    "points.danger": is_dear,
    "points.sheds": lambda s, o: s.move.size > o.move.size,
    "points.weak": lambda s, o: s.move.size > o.move.size and s.best.out < 0.15,
    "catch.early": lambda s, o: catches(s, o) and min(s.best.out, o.out) > 0.5,
    "catch.more": catches,
    "lead.sure": is_sure,
    "lead.too-long": lambda s, o: max(s.counts) < s.move.size,
    "lead.keeps": lambda s, o: is_sure(s, o) and s.leading,
    "lead.few": only_these_beat_it,
    "lead.draws": lambda s, o: only_these_beat_it(s, o) and not (s.leading and s.move.size == 1),
    "lead.needs": lambda s, o: follows(s, o) and s.keeps("five") and s.move.key == s.view.held[-1],
    "lead.likely": lambda s, o: (
        s.best.leads >= 0.5 and not any(s.rules.beats(one, s.move) for one in kept_like_the_move(s))
    ),
    "lead.stronger": lambda s, o: s.move.key > o.move.key and s.best.leads > o.leads,
    **dict.fromkeys(("save.apart", "save.enough", "save.singly"), saves),
    "save.for-later": lambda s, o: saves(s, o) and not s.move,
    "save.last": lambda s, o: saves(s, o) and not s.move and not count_twos(o.kept),
    "save.strands": lambda s, o: s["rest"] == o.kept < o.move.numbers[-1:],
    "save.too-soon": lambda s, o: s.beaters(o.move) and o.leads < 0.5,
    "save.filler": lambda s, o: saves(s, o) and s["spent"][-1] < s["saved"][0],
    "break.needed": breaks,
    "break.rather": breaks,
    "break.loose": lambda s, o: (
        s.move.main_rank() not in map(rank_of, s.kept)
        and set(s["other"]) < set(s["group"])
        and s.keeps("group")
    ),
    "break.together": lambda s, o: set() < set(o.move.numbers) < set(s.move.numbers),
    "break.sets": lambda s, o: (
        s.keeps("sets") and not all(set(one.numbers) <= set(o.kept) for one in s.plays("sets"))
    ),
    "break.several": lambda s, o: (
        s.keeps("sets") and all(set(one.numbers) & set(o.move.numbers) for one in s.plays("sets"))
    ),
    "break.second-five": lambda s, o: s.move.size == 5 and s.keeps("five"),
    "break.lower": lambda s, o: s.keeps("groups") and not is_cheapest(s, o),
    "break.all-lower": lambda s, o: not is_cheapest(s, o),
    "break.higher": lambda s, o: s.move.key in s["high"] and o.move.key in s["low"],
    "shed.five": lambda s, o: s.move.size == 5 > o.move.size,
    "shed.five-on-lead": lambda s, o: s.move.size == 5 > o.move.size and s.leading,
    "shed.one-play": lambda s, o: s.plays("rest")[0].numbers == s.kept,
    "shed.to-one": lambda s, o: s["rest"] == s.kept > s.move.numbers,
    "shed.group": lambda s, o: s.move.size > 1 and not o.move,
    "shed.spare": lambda s, o: s.keeps("kept"),
    "shed.cheapest": lambda s, o: s.keeps("kept") and s.view.legal()[0].key == s.move.key,
    "shed.lower": lambda s, o: saves(s, o) and s.move.key < o.move.key,
    "shed.break": lambda s, o: s.move.key in s["group"] and set(s["group"]) <= set(o.kept),
    "shed.higher": lambda s, o: s.view.pile.key < s["other"][-1] < s.move.key,
    "shed.extra": lambda s, o: follows(s, o) and s.keeps("five"),
    "shed.outranked": lambda s, o: s.facts["higher"] == len(s.above(s.move.key)) > 2,
    "shed.loose": follows,
    "order.strength": lambda s, o: can_answer(s, o) and not s.beaters(s.plays("top")[0]),
    "order.hope": can_answer,
    "order.weak-first": lambda s, o: (
        s.leading and s.keeps("other") and s.plays("other")[0].key == o.move.key and o.leads >= 0.5
    ),
    "order.weak-five": lambda s, o: s.keeps("five") and s.plays("five")[0].key > s.move.key,
    "order.strong-five": lambda s, o: s.keeps("five") and s.plays("five")[0].key < s.move.key,
    "order.group-first": lambda s, o: s.leading and s.move.size > o.move.size,
    "order.low-first": lambda s, o: s.leading and len(s.above(s.move.key)) > len(s.unseen) / 2,
    "order.lowest": lambda s, o: leads(s, o) and s.view.held[0] in s.move.numbers,
    "order.last": lambda s, o: o.move.numbers == s.view.held[:1],
    "order.five-later": lambda s, o: s.leading and s.keeps("five") and kept_like_the_move(s),
}


ANY_CARD = ("shed.higher", "break.loose", "order.weak-first")  # which may name unweighed cards


def shared_facts_hold(s, o, code):
    is_named = "other" not in s.facts or code in ANY_CARD or s["other"] == o.move.numbers
    is_counted = not {"who", "left"} <= s.facts.keys() or s.counts == [s.facts["left"]]
    return is_named and is_counted and ("cards" not in s.facts or s["cards"] == s.move.numbers)


def agrees_with_itself(rules, reasons):
    """No later sentence spends a card of the group that the first one protects."""
    group = set(rules.cards(reasons[0].facts.get("group", "")))
    uses = [
        set(rules.cards(one.facts["other" if one.code == "close" else "five"]))
        for one in reasons[1:]
        if one.code in ("close", "then.twin") and reasons[0].theme == "break"
    ]
    return all(cards == group or not cards & group for cards in uses)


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
                for reason in advice.reasons:
                    said, code = Said(view, advice, reason), reason.code
                    assert any(
                        shared_facts_hold(said, other, code) and CLAIMS[code](said, other)
                        for other in said.others
                    ), (view, played, code, advice.text)
                    met.add(code)
                assert agrees_with_itself(rules, advice.reasons), (view, played, advice.text)
                assert not re.search(r"(?i){{|\byour?\b", advice.text)
                assert without(view.held, sum((one.numbers for one in advice.plan), ())) == ()
    assert len(met) > 0.7 * len(CODES)
