"""Claims of "cannot be beaten" and "certain win", against every way the unseen cards could lie."""

import random
from functools import cache
from itertools import combinations

import pytest

from bigtwo import Rules
from bigtwo.coach.reasons import reason
from bigtwo.game.cards import without
from bigtwo.game.combinations import all_plays
from bigtwo.game.hand import Hand
from bigtwo.game.plays import PASS
from bigtwo.game.position import Position
from bigtwo.players.certainty import Certainty
from bigtwo.players.roster import player
from tests.support import random_hand, random_rules, text, view_of

SUIT_ORDERS = [Rules(), Rules.preset("pusoy-dos")]
EXPERT, MASTER = player("expert"), player("master")


def layouts(view):
    unseen, counts = view.hidden(), view.position.counts
    for first in combinations(unseen, counts[1]):
        for second in combinations(without(unseen, first), counts[2]):
            yield (view.held, first, second, without(unseen, first + second))


def always_wins(view, move):
    """Seat 0 goes on as the certainty module says; the others see all and try everything."""

    @cache
    def wins(held, turn, pile, owner, passed):
        counts = tuple(map(len, held))
        if 0 in counts:
            return counts[0] == 0
        hand = Hand(Position(view.rules, turn, counts, pile, owner, passed), held)
        if turn:
            return all(wins(*key(hand.after(reply))) for reply in hand.view().legal())
        names = [
            " ".join(view.rules.names(cards))
            for cards in (held[0], pile.numbers, sum(held[1:], ()))
        ]
        own = view_of(names[0], names[1], counts[1:], names[2], view.rules)
        own.position.owner, own.position.passed = owner, passed
        certainty = Certainty(own)
        following = next((play for play in own.legal() if certainty.wins_with(play)), None)
        return following is not None and wins(*key(hand.after(following)))

    def key(hand):
        position = hand.position
        return hand.held, position.turn, position.pile, position.owner, position.passed

    starts = (Hand(view.position, held) for held in layouts(view))
    return all(wins(*key(hand.after(move))) for hand in starts)


def small_endgames(rules, seed, count):
    chance = random.Random(seed)
    for _ in range(count):
        counts = chance.choice([(1, 1, 1), (1, 2, 2), (2, 2, 2), (2, 1, 3), (1, 5, 1), (5, 1, 1)])
        low = chance.randrange(28)
        cards = rules.names(tuple(chance.sample(range(low, low + 24), sum(counts) + 9)))
        unseen, pile, held = cards[9:], cards[0], cards[1 : chance.randint(3, 9)]
        yield view_of(" ".join(held), chance.choice(["", pile]), counts, " ".join(unseen), rules)


@pytest.mark.parametrize(
    "rules", SUIT_ORDERS + [random_rules(random.Random(n)) for n in range(8)], ids=repr
)
def test_a_certain_win_wins_however_the_cards_lie(rules):
    claims = 0
    for view in small_endgames(rules, repr(rules), 120 if rules in SUIT_ORDERS else 70):
        certainty = Certainty(view)
        winning = [move for move in view.legal() if certainty.wins_with(move)]
        for move in winning[:1] + winning[1:][-1:]:
            assert always_wins(view, move), (view.rules.names(view.held), text(view, move))
            claims += 1
        for move in view.legal():
            assert (reason(view, move, PASS) in ("certain-win", "goes-out")) == (move in winning)
        if winning:
            assert EXPERT(view) in winning
            assert MASTER(view) in winning
    assert claims >= 10


@pytest.mark.parametrize(
    "rules", [*SUIT_ORDERS, Rules.preset("taiwan"), Rules.preset("capsa")], ids=repr
)
def test_a_play_is_unbeatable_exactly_when_no_unseen_play_beats_it(rules):
    claims = 0
    for seed in range(8):
        for state in random_hand(seed, rules).states()[12:-1]:
            view, position = state.view(), state.position
            able = {0, 1, 2, 3} - {view.seat, *position.locked_out()}
            most = max(position.counts[seat] for seat in able)
            threats = [play for play in all_plays(rules, view.hidden()) if play.size <= most]
            for move in filter(None, view.legal()):
                safe = not any(rules.beats(threat, move) for threat in threats)
                assert Certainty(view).unbeatable(move) == safe
                assert safe or reason(view, move, PASS) != "unbeatable"
                claims += safe
    assert claims > 20


@pytest.mark.parametrize(
    ("held", "counts", "winning"),
    [
        ("3D 2S", (1, 1, 1), ["2S"]),
        ("3D 4D 2S", (2, 5, 5), ["3D", "4D"]),  # the 2 takes the lead back
        ("3D 4D 2S", (1, 5, 5), []),
        ("3D 4D 4C", (1, 1, 1), ["4D 4C"]),
        ("3D 4C 5H 6S 7D 9C", (4, 4, 4), ["3D 4C 5H 6S 7D"]),
    ],
)
def test_the_certain_wins_in_a_position(held, counts, winning):
    view = view_of(held, counts=counts)
    assert [text(view, move) for move in view.legal() if Certainty(view).wins_with(move)] == winning
