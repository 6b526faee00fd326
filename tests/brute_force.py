"""Plays a small endgame out under every way that the unseen cards could lie."""

import random
from functools import cache
from itertools import combinations

from bigtwo.game.cards import without
from bigtwo.game.hand import Hand
from bigtwo.game.position import Position
from tests.support import view_of


def layouts(view):
    unseen, counts = view.hidden(), view.position.counts
    for first in combinations(unseen, counts[1]):
        for second in combinations(without(unseen, first), counts[2]):
            yield (view.held, first, second, without(unseen, first + second))


def always_wins(view, move, winning_move):
    """Seat 0 goes on with its view's `winning_move`; the others see all and try everything."""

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
        following = winning_move(own)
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
