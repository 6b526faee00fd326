import random
import struct
from statistics import fmean

import numpy as np
import pytest

from bigtwo import Rules
from bigtwo.cli.arena import play_deal
from bigtwo.game.chance import Chance
from bigtwo.game.hand import margin
from bigtwo.players import finish, trained
from bigtwo.players.beliefs import Beliefs, belief_rows
from bigtwo.players.expert import Clues, weigh
from bigtwo.players.features import ROWS
from bigtwo.players.master import deepen
from bigtwo.players.network import GOES_OUT, MARGIN, PENALTIES, POINTS, SHIFT
from bigtwo.players.roster import NAMES, player
from bigtwo.players.stakes import stakes
from tests.support import (
    STANDARD,
    random_hand,
    random_rules,
    text,
    view_of,
)

PLAYERS = {name: player(name, effort=150) for name in NAMES}
SPADES = " ".join(rank + "S" for rank in "3456789TJQKA2")


def move_of(level, *position, **more):
    view = view_of(*position, **more)
    return text(view, PLAYERS[level](view))


def test_normal_sheds_low_cards_in_groups():
    assert move_of("normal", "3D 4C 5H 6S 7D 9C KH 2S") == "3D 4C 5H 6S 7D"
    assert move_of("normal", "4D 4C 8H TS QD 2S") == "4D 4C"


def test_normal_passes_rather_than_break_up_a_good_hand():
    assert move_of("normal", "3D 3C 8D 9C TH JS QD 4H 5S", to_beat="9S") == ""


def test_normal_keeps_its_2_until_the_lead_matters():
    assert move_of("normal", "3D 5C 7H 8S TD JC 2H", to_beat="AS") == ""
    assert move_of("normal", "4D 4C 2S", to_beat="AS") == "2S"


def test_while_any_opponent_has_one_card_normal_leads_a_single_only_if_it_is_its_highest():
    leads = 0
    for seed in range(150):
        for state in random_hand(seed).states()[:-1]:
            view = state.view()
            others = [
                count for seat, count in enumerate(state.position.counts) if seat != view.seat
            ]
            if (
                1 in others
                and not state.position.pile
                and (move := PLAYERS["normal"](view)).size == 1
            ):
                assert move.numbers == view.held[-1:]
                leads += 1
    assert leads > 20


@pytest.mark.parametrize("name", NAMES)
def test_every_player_is_legal_under_any_rules(name):
    for seed in range(4 if name == "master" else 15):
        assert random_hand(seed, random_rules(random.Random(seed)), PLAYERS[name]).over


@pytest.mark.parametrize(
    ("stronger", "weaker", "deals"),
    [
        ("easy", "random", 100),
        ("normal", "easy", 100),
        ("expert", "normal", 100),
        ("master", "normal", 40),
    ],
)
def test_the_levels_keep_their_order(stronger, weaker, deals):
    pair = PLAYERS[stronger], PLAYERS[weaker]
    hands = [play_deal(STANDARD, "order", deal, *pair) for deal in range(deals)]
    assert fmean(margin(four[seat].penalties(), seat) for four in hands for seat in range(4)) > 0.3


@pytest.mark.parametrize("level", ["normal", "expert", "master"])
def test_a_bomb_is_used_to_take_the_lead_and_win(level):
    move = move_of(level, "4D 4C 4H 4S 5D 9D 9C", "2S", (1, 3, 3), rules=Rules(bombs=True))
    assert move == "4D 4C 4H 4S 5D"


def test_thirteen_of_a_suit_are_weighed_from_a_shortlist(network):
    view = view_of(SPADES)
    assert len(view.legal()) == 13 + 1287
    assert len(finish(weigh(network, view)).ranked) < 30


def test_the_packed_network_equals_plain_arithmetic(network):
    data = trained.read("network.bin")
    count, depth = struct.unpack_from("<2H", data)
    widths, at = struct.unpack_from(f"<{depth}H", data, 4), 4 + 2 * depth
    first = np.frombuffer(data, "u1", count * widths[0], at).reshape(count, -1).astype(int) - 128
    assert count == ROWS
    chance = random.Random(0)
    for _ in range(30):
        rows = chance.sample(range(ROWS), 60)
        units, start = first[rows].sum(axis=0), at + first.size
        for layer, width in enumerate(widths[1:]):
            weights = (
                np.frombuffer(data, "<u2", (len(units) + 1) * width, start).astype(int) - 2**15
            )
            weights, start = weights.reshape(-1, width), start + 2 * weights.size
            inputs = np.maximum(units, 0) >> (SHIFT if layer else 0)
            units = inputs @ weights[:-1] + (weights[-1] << SHIFT)
        assert network.forecast(network.add(rows)) == list(units * POINTS / 4**SHIFT)


def test_far_from_the_target_only_the_margin_counts():
    assert stakes(view_of("3D 9S", totals=(5, 0, 9, 12), target=50)) == [1, 0, 0, 0, 0, 0]


def test_near_the_target_the_rival_and_going_out_count_for_more():
    close_race = stakes(view_of("3D 9S KD", counts=(6, 6, 6), totals=(20, 20, 48, 40), target=50))
    assert close_race[PENALTIES + 1] > close_race[PENALTIES + 3] >= 0 > close_race[PENALTIES]
    on_the_brink = stakes(view_of("3D 9S KD", counts=(6, 6, 6), totals=(24, 20, 20, 20), target=25))
    assert on_the_brink[GOES_OUT] > 0
    assert on_the_brink[MARGIN] < 1


def test_the_totals_change_some_of_the_experts_moves():
    changed = 0
    for seed in range(6):
        for state in random_hand(seed).states()[:-1]:
            near = state.view((20, 20, 48, 40), 50)
            changed += PLAYERS["expert"](near) != PLAYERS["expert"](state.view())
    assert changed


def test_sampled_deals_are_closer_to_the_truth_than_blind_ones():
    table, hits = trained.read("beliefs.bin"), {"learnt": 0, "blind": 0}
    for seed in range(25):
        state = random_hand(seed, player=PLAYERS["expert"]).states()[-8]
        view, tells = state.view(), Clues.read(state.position).tells
        others = [(view.seat + step) % 4 for step in (1, 2, 3)]
        counts = [state.position.counts[seat] for seat in others]
        rows = [belief_rows(tells, seat, len(state.held[seat]), False) for seat in others]
        for name, used in (("learnt", rows), ("blind", [[], [], []])):
            beliefs = Beliefs(table, used, counts, view.hidden(), Chance(str(seed)))
            for _ in range(20):
                drawn = beliefs.draw()
                assert sorted(sum(drawn, ())) == list(view.hidden())
                hits[name] += sum(len({*drawn[at]} & {*state.held[others[at]]}) for at in range(3))
    assert hits["learnt"] > 1.08 * hits["blind"]


def test_a_search_repeats_and_when_stopped_at_once_agrees_with_the_expert(network):
    table, searched = trained.read("beliefs.bin"), 0
    for state in random_hand(2, player=PLAYERS["normal"]).states()[:-1]:
        plain = finish(weigh(network, state.view()))
        first, second = (finish(deepen(network, table, state.view(), 200)) for _ in range(2))
        assert first.ranked == second.ranked
        assert finish(deepen(network, table, state.view(), stop=lambda: True)).best == plain.best
        searched += first.ranked != plain.ranked
    assert searched
