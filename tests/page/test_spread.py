"""Where the player's cards lie."""

import random
from itertools import pairwise

import pytest

from bigtwo.coach.splits import splits
from bigtwo.game.groups import Groups
from tests.support import STANDARD, view_of
from web.view.table.spread import Room, Spread, in_order

SMALL, PHONE, SIDEWAYS = Room(320, 64, 40), Room(390, 90, 40), Room(420, 59, 24)


def spread(held, room, *groups, sort="rank"):
    own = Groups(tuple(STANDARD.cards(group) for group in groups))
    return Spread(in_order(STANDARD, STANDARD.cards(held), own, sort), room)


def rows(laid):
    cards = [[one.card for one in laid.places if one.upper == upper] for upper in (True, False)]
    return [" ".join(STANDARD.names(tuple(row))) for row in cards if row]


def test_rows_break_between_ranks_or_suits():
    held = "3D 4D 5D 6D 8C 9D 9C 9H JS QS KS AS 2S"
    assert rows(spread(held, PHONE)) == ["3D 4D 5D 6D 8C 9D 9C 9H", "JS QS KS AS 2S"]
    by_suit = ["3D 4D 5D 6D 9D 8C 9C", "9H JS QS KS AS 2S"]
    assert rows(spread(held, PHONE, sort="suit")) == by_suit


def test_a_group_comes_first_as_it_would_be_played_and_has_a_gap_after_it():
    laid = spread("3D 3C 5H 9D 9C 9H", PHONE, "3D 3C 9D 9C 9H")
    assert rows(laid) == ["9D 9C 9H 3D 3C 5H"]
    steps = [after.x - one.x for one, after in pairwise(laid.places)]
    assert steps[:4] == pytest.approx([laid.step] * 4)
    assert steps[4] >= laid.step + laid.spill + 8


@pytest.mark.parametrize(("room", "most"), [(SMALL, 7), (PHONE, 8), (SIDEWAYS, 13)])
def test_the_cards_are_in_one_row_as_soon_as_they_fit(room, most):
    for count in range(1, 14):
        held = " ".join(STANDARD.names(tuple(range(0, 4 * count, 4))))
        assert len(rows(spread(held, room))) == (1 if count <= most else 2)


@pytest.mark.parametrize("room", [SMALL, PHONE, SIDEWAYS])
def test_every_card_is_on_screen_with_room_for_a_finger_however_they_are_arranged(room):
    chance = random.Random(1)
    for _ in range(150):
        held = tuple(sorted(chance.sample(range(52), chance.randint(1, 13))))
        for plays in [(), *splits(view_of(" ".join(STANDARD.names(held))))]:
            order = in_order(STANDARD, held, Groups((), plays), chance.choice(["rank", "suit"]))
            laid = Spread(order, room)
            assert sorted(place.card for place in laid.places) == list(held)
            # Eight cards and their gaps do not fit in 320 px, and a broken group would be worse.
            assert laid.step >= (37 if plays and room is SMALL else room.least) - 1e-6
            for place in laid.places:
                assert -1e-6 <= place.x <= room.width - laid.step - laid.spill + 1e-6
            for one, after in pairwise(laid.places):
                assert one.upper != after.upper or after.x - one.x >= laid.step - 1e-6
