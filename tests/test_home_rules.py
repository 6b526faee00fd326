"""Poker flushes, flat scoring, the winner collecting, and play for places."""

import json
import random
import re
from itertools import pairwise

import pytest

from bigtwo import RIVALS, Hand, IllegalPlay, Rules, advise, player
from bigtwo.formats.limits import LARGEST_FILE, parse
from bigtwo.formats.links import Link
from bigtwo.formats.protocol import answer, read_request, write_request
from bigtwo.formats.saves import MATCH, RECORDS
from bigtwo.formats.saves.match import SavedMatch
from bigtwo.formats.sharing import pack_hand, share_fragment
from bigtwo.game.combinations import plays_of_size
from bigtwo.game.groups import Groups
from bigtwo.game.match import Match, Result
from bigtwo.game.records import Records
from bigtwo.game.rules import PRESETS, SWITCHES
from bigtwo.game.tables import TABLES
from tests.support import after, hand_of, random_hand, random_match, random_rules, view_of
from web.view.panels.switches import GROUPS, example_of

POKER, WINNER, PLACES = Rules(flushes="poker"), Rules(settle="winner"), Rules(ending="places")


def test_every_poker_flush_ranks_by_its_five_ranks_and_then_its_suit():
    plays = [one for one in plays_of_size(POKER, tuple(range(52)), 5) if one.kind == "flush"]
    order = [[card // 4 for card in one.numbers[::-1]] + [one.numbers[0] % 4] for one in plays]
    assert len(plays) == 5108
    assert order == sorted(order)
    assert all(
        POKER.beats(high, low) and not POKER.beats(low, high) for low, high in pairwise(plays)
    )


def test_only_the_higher_of_two_poker_flushes_with_one_top_card_is_legal():
    hand = hand_of("4S 6S 8S TS KS 3C", "3D 5D 7D 8D JD KD", "9C", "9H", rules=POKER)
    legal = [str(play) for play in after(hand, "4S 6S 8S TS KS").view().legal()]
    assert "3D 5D 7D JD KD" in legal
    assert "3D 5D 7D 8D KD" not in legal


def test_flat_scoring_is_a_point_a_card_and_twos_still_double():
    assert [Rules(scoring="flat").penalty(cards) for cards in range(14)] == list(range(14))
    assert Rules(scoring="flat", twos="double").penalty(13, 2) == 52


def test_the_winner_collects_what_the_others_pay():
    hand = after(hand_of("4D 4C 4H", "2S", "5D 5C", "6D", rules=WINNER, leader=1), "2S")
    assert (hand.penalties(), hand.scores()) == ((3, 0, 2, 1), (-3, 6, -2, -1))


def settled_at(*scores):
    penalties = tuple(max(-score, 0) for score in scores)
    sheet = (Result(scores.index(max(scores)), penalties, scores),)
    return Match(WINNER, 25, TABLES["easy"], str(scores), sheet)


def test_a_collected_match_ends_at_minus_the_target_and_the_highest_wins():
    assert not settled_at(40, -24, -10, -6).over
    match = settled_at(-3, 30, -25, -2)
    assert (match.over, match.winners(), match.placings()) == (True, [1], [3, 1, 4, 2])
    assert [match.is_ahead_of(rival) for rival in RIVALS[:3]] == [False, True, False]


def test_the_best_collected_total_is_the_highest_and_is_kept_apart():
    records, bests = Records(), []
    for scores in ((-3, 30, -25, -2), (31, -3, -25, -3), (-1, 30, -25, -4)):
        records = RECORDS.read(RECORDS.write(records.after_match(settled_at(*scores))))
        bests.append((records.best_total(25, WINNER), records.new_best))
    assert bests == [(-3, False), (31, True), (31, False)]
    assert records.best_total(25, Rules()) is None


def test_a_collected_match_of_many_hundreds_of_hands_is_still_stored_and_read():
    even = (Result(0, (0, 2, 3, 5), (10, -2, -3, -5)), Result(3, (5, 3, 2, 0), (-10, 2, 3, 5)))
    saved = SavedMatch(Match(WINNER, 100, TABLES["easy"], "long", even * 400), Groups())
    saved.written = ["3D - - -"] * 800
    stored = parse(json.dumps(MATCH.write(saved)), LARGEST_FILE)
    assert MATCH.read(stored).match.number == 801


def test_play_goes_on_until_one_seat_is_left():
    hand = after(hand_of("5D", "6D 3C", "7D", "4C 4H", rules=PLACES), "5D")
    assert (hand.over, hand.places(), hand.winner()) == (False, (0,), 0)
    hand = after(hand, "6D", "7D", "", "")  # the last play of a seat that is out may be beaten
    assert (hand.view().seat, bool(hand.view().pile)) == (3, False)
    hand = after(hand, "4C 4H")
    assert (hand.over, hand.places(), hand.penalties()) == (True, (0, 2, 3, 1), (0, 5, 2, 3))


def test_scoring_and_twos_do_not_apply_to_places():
    rules = PLACES.replace(scoring="hong-kong", twos="double", settle="winner")
    hand = after(hand_of("5D", "6D", "7D", "2C 2H", rules=rules), "5D", "6D", "7D")
    assert hand.scores() == (10, -2, -3, -5)


def test_a_play_that_only_locked_seats_could_answer_wins_the_pile_at_once():
    rules = PLACES.replace(passing="locks")
    hand = after(hand_of("5D", "3C 3H", "4C 4H", "6D 7D 8D", rules=rules), "5D", "", "", "6D")
    assert (hand.view().seat, bool(hand.view().pile)) == (3, False)


def test_the_last_card_rule_looks_past_a_seat_that_is_out():
    rules = PLACES.replace(last_card=True)
    hand = after(hand_of("3C 9D KD", "5D", "6D", "4C 4H", rules=rules, leader=1), "5D", "", "")
    with pytest.raises(IllegalPlay, match="highest"):
        hand.after("9D")


def test_a_bomb_beats_the_last_play_of_a_seat_that_is_out():
    hand = hand_of("2S", "4D 4C 4H 4S 5D 6D", "7D", "8D", rules=PLACES.replace(bombs=True))
    assert after(hand, "2S", "4D 4C 4H 4S 5D", "", "").view().seat == 1


def next_to_move(rules, counts, pile_moves):
    """Works the turn out afresh from the moves on this pile. Returns it, and whether it leads."""
    plays = [at for at, move in enumerate(pile_moves) if move.play]
    owner, since = pile_moves[plays[-1]].seat, 0 if rules.passing == "locks" else plays[-1]
    passed = [move.seat for move in pile_moves[since:] if not move.play]
    in_order = [(pile_moves[-1].seat + step) % 4 for step in (1, 2, 3)]
    able = [seat for seat in in_order if counts[seat] and seat != owner and seat not in passed]
    leaders = [(owner + step) % 4 for step in range(4) if counts[(owner + step) % 4]]
    return (able or leaders)[0], not able


@pytest.mark.parametrize("seed", range(30))
def test_whole_matches_under_random_switches(seed):
    rules = random_rules(random.Random(seed))
    match = random_match(seed, rules)
    for hand in match.hands:
        for state in hand.states()[1:-1]:
            position = state.position
            expected = next_to_move(rules, position.counts, position.latest_pile())
            assert (position.turn, not position.pile) == expected
        assert len(hand.places()) == (4 if rules.ending == "places" else 1)
        assert sum(hand.scores()) == (0 if rules.settle == "winner" else sum(hand.penalties()))
    lost = [-total if rules.settle == "winner" else total for total in match.totals]
    assert max(lost) >= 25
    assert match.winners() == [seat for seat in range(4) if lost[seat] == min(lost)]
    assert MATCH.read(MATCH.write(SavedMatch(match, Groups()))).match.totals == match.totals
    assert Link(share_fragment(match.hand, True)).hand == match.hand


@pytest.mark.parametrize("rival", RIVALS)
def test_every_rival_plays_for_places_over_the_protocol(rival):
    rules, choose = random_rules(random.Random(rival)).replace(ending="places"), player(rival)
    hand = Hand.shuffled(rival, rules)
    while not hand.over:
        view, line = hand.view(), json.dumps(write_request(hand.view()))
        read = read_request(line).position
        assert (read.passed, read.places()) == (view.position.passed, hand.places())
        assert json.loads(answer(choose, line))["cards"] == list(choose(view).cards)
        hand = hand.after(choose(view))


def test_a_request_needs_two_seats_with_cards():
    request = write_request(Hand.shuffled(1, PLACES).view())
    request["counts"] = [13 * (seat == request["seat"]) for seat in range(4)]
    assert "must still have cards" in answer(player("easy"), json.dumps(request))


@pytest.mark.parametrize("seed", range(4))
def test_the_coach_never_speaks_of_points_for_cards_when_playing_for_places(seed):
    for state in random_hand(seed, PLACES, player("normal")).states()[:-1]:
        view = state.view()
        advice = advise(view, view.legal()[-1])
        assert not [one.code for one in advice.reasons if one.theme in ("points", "catch")]
        assert not state.places() or "wins the hand" not in advice.text
        assert len(state.places()) < 2 or not re.search("probably|good chance|Go for", advice.text)


def test_with_two_seats_left_the_coach_finds_the_sure_way_out():
    view = view_of("5C 6C 2H", counts=(0, 2, 0), unseen="9D KD", rules=PLACES)
    assert [str(play) for play in advise(view).line][1] == "2H"


def test_a_hand_shared_under_the_first_capsa_preset_keeps_its_rules():
    first = Rules(opener="winner", passing="locks", direction="clockwise")
    for rules in (first, Rules.preset("capsa")):
        for with_moves in (True, False):
            link = Link("rules=capsa&share=" + pack_hand(random_hand(1, rules), with_moves))
            assert (link.faults, link.hand.rules) == ([], rules)
            assert link.options.get("rules", rules) == rules
    assert Rules.preset("capsa") == first.replace(straights="two-high", flushes="top-card")


def test_customise_shows_every_switch_and_its_example_cards_are_true():
    assert sorted(switch for _, switches in GROUPS for switch in switches) == sorted(SWITCHES)
    shown = 0
    for base in map(Rules.preset, PRESETS):
        for switch in ("suits", "straights", "flushes", "five_cards", "bombs"):
            for rules in [base.replace(**{switch: value}) for value in SWITCHES[switch]]:
                plays = example_of(rules, switch)
                shown += bool(plays)
                assert all(map(rules.beats, plays, plays[1:]))
    assert shown == (24 + 12) * len(PRESETS)
