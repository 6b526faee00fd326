"""Splitting cards into combinations, and keeping them in groups."""

import random

import pytest

from bigtwo import Rules
from bigtwo.coach.splits import splits
from bigtwo.game.groups import Groups
from tests.support import STANDARD, random_rules, view_of


def split(held, rules=STANDARD):
    found = splits(view_of(held, rules=rules))
    return [" | ".join(" ".join(rules.names(play)) for play in plays) for plays in found]


def groups(*texts):
    return tuple(STANDARD.cards(text) for text in texts)


def test_the_first_split_leaves_the_fewest_plays_and_the_last_is_by_rank():
    found = split("3D 4C 5H 6S 7D 9D 9C 9H JD JS KH KS 2S")
    assert found[0] == "3D 4C 5H 6S 7D | 9D 9C 9H JD JS | KH KS"
    assert found[-1] == "9D 9C 9H | JD JS | KH KS"


def test_a_straight_takes_the_card_that_a_flush_can_spare():
    assert split("3D 4C 5C 6S 7C 7H 9H JH QH KH")[0] == "3D 4C 5C 6S 7C | 7H 9H JH QH KH"


def test_a_straight_flush_and_four_of_a_kind_come_first():
    found = split("3D 4D 5D 6D 7D KS AD AC AH AS 2D 2C 2H")
    assert found[0] == "KS AD AC AH AS | 3D 4D 5D 6D 7D | 2D 2C 2H"


@pytest.mark.parametrize("held", ["3D", "3D 5C 7H 9S JD KC"])
def test_cards_that_make_nothing_have_no_split(held):
    assert split(held) == []


def test_only_plays_that_the_rules_have_are_offered():
    assert split("3H 5H 7H 9H 9S 9C JH", Rules.preset("taiwan")) == ["9C 9H"]


@pytest.mark.parametrize("seed", range(40))
def test_every_split_is_different_and_made_of_separate_plays(seed):
    chance = random.Random(seed)
    rules = random_rules(chance)
    held = chance.sample(range(seed % 4, 52, 4) if seed < 4 else range(52), 13)
    found = splits(view_of(" ".join(rules.names(tuple(held))), rules=rules))
    assert len(set(found)) == len(found) <= 5
    for plays in found:
        cards = sum(plays, ())
        assert len(set(cards)) == len(cards)
        assert set(cards) <= set(held)
        assert min(rules.combine(play).size for play in plays) > 1


def test_an_arranged_play_that_loses_a_card_falls_into_its_ranks_and_an_own_group_holds():
    before = Groups(groups("3D 4C 5H"), groups("9D 9C 9H JD JS", "KH KS"))
    left = before.without(STANDARD.cards("3D 9D KS"))
    assert left == Groups(groups("4C 5H"), groups("9C 9H", "JD JS"))


def test_grouping_takes_cards_from_other_groups_and_grouping_again_frees_them():
    cards = STANDARD.cards("9H KH")
    grouped = Groups((), groups("9D 9C 9H", "KH KS")).toggled(cards)
    assert grouped == Groups(groups("9H KH"), groups("9D 9C"))
    assert grouped.toggled(cards) == Groups((), groups("9D 9C"))
