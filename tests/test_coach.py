import random
from statistics import fmean

import pytest

from bigtwo import Hand, IllegalPlay, Rules, advise
from bigtwo.coach import progress
from bigtwo.coach.lesson import Step, step_names
from bigtwo.coach.puzzles import Puzzles
from bigtwo.coach.review import accuracy, decisions, less_reliable
from bigtwo.game.daily import daily_hand
from bigtwo.game.plays import PASS
from bigtwo.game.tables import LEVELS
from bigtwo.players import finish
from bigtwo.players.certainty import Certainty
from bigtwo.players.endgame import IN_PLAY, Endgame
from bigtwo.players.roster import player
from tests.support import random_hand, random_rules, view_of


def test_advice_is_the_masters_move_and_costs_nothing():
    passes, master = 0, player("master")
    for seed in range(6):
        for state in random_hand(seed, random_rules(random.Random(seed))).states()[:-1]:
            view, advice = state.view(), advise(state.view((20, 3, 22, 9), 25))
            assert (advice.move, advice.cost) == (master(view), 0)
            assert advise(view, played=str(advice.move)).text == advice.text
            if view.legal()[0]:
                passes += not advice.move
    assert passes


def test_advice_refuses_what_is_no_view_or_no_legal_move():
    hand = Hand.of("4D 2S", "5D", "6D", "7D", leader=0)
    with pytest.raises(TypeError, match="view"):
        advise(hand)
    for played in ("pass", "9H", "4D 2S", 5):
        with pytest.raises(IllegalPlay):
            advise(hand.view(), played=played)


def test_throwing_away_a_certain_win_is_a_mistake_with_its_reason():
    advice = advise(view_of("4D 2S", counts=(1, 1, 1), unseen="9D TD JD"), played="4D")
    assert (advice.mistake, str(advice.move)) == (True, "2S")
    assert advice.text == "Nobody can beat 2♠, and then 4♦ goes out."
    assert [(str(line.move), line.out == 1) for line in advice.best_few(3)] == [
        ("2S", True),
        ("4D", False),
    ]


def test_forced_moves_are_left_out_and_the_masters_own_are_the_best():
    states = random_hand(4, player=player("master")).states()
    turns = decisions(states, 0)
    assert 0 < len(turns) < len([move for move in states[-1].position.moves if move.seat == 0])
    advice = [advise(*turn) for turn in turns]
    assert {one.grade for one in advice} <= {"best", "great"}
    assert (accuracy(advice), accuracy([])) == (100, None)


def test_a_great_move_is_the_best_where_both_rules_of_thumb_are_mistakes():
    turns = [
        turn
        for seed in range(25)
        for turn in decisions(random_hand(seed, player=player("master")).states(), 0)
    ]
    great = [view for view, played in turns if advise(view, played).grade == "great"]
    assert 0 < len(great) < len(turns) / 5
    assert all(advise(view, player("normal")(view)).mistake for view in great)


def test_a_near_tie_is_not_a_mistake_and_is_listed_only_if_it_was_played():
    view = view_of("4C 6D 6C 6S 9D", "5D", (9, 9, 9), unseen=None)
    best = advise(view)
    twin = next(line for line in best.lines[1:] if str(line.move) in ("6D", "6C", "6S"))
    assert len([line for line in best.best_few(9) if line.move.cards[:1] < ("7",)]) == 2  # a pass
    assert twin.move in [line.move for line in advise(view, twin.move).best_few(1)]
    view = view_of("5D 6C 9D JC KS", "4D", (9, 9, 9))
    assert "close" in [advise(view, card).grade for card in ("5D", "6C")]


def test_holding_off_a_player_with_one_card_is_never_a_mistake():
    view = view_of("8C 8H JC JS QD QH", counts=(1, 12, 11))
    assert min(advise(view, pair).cost for pair in ("8C 8H", "JC JS", "QD QH")) == 0


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_is_about_as_accurate_as_progress_says(level):
    def choose(view):
        return player("normal" if view.seat else level)(view)

    hands = [random_hand(seed, player=choose).states() for seed in range(150)]
    marks = [accuracy([advise(*turn) for turn in decisions(states, 0)]) for states in hands]
    measured = fmean(mark for mark in marks if mark is not None)
    assert measured == pytest.approx(progress.LEVEL_ACCURACY[level], abs=4)


def test_the_next_level_is_worth_trying_after_enough_hands_as_good_as_this_ones():
    par = progress.LEVEL_ACCURACY["normal"]
    assert progress.has_outgrown("normal", [0] * 5 + [par] * 10)
    assert not progress.has_outgrown("normal", [100] * 9)
    assert not progress.has_outgrown("normal", [100] * 30 + [par - 1] * 10)
    assert [progress.next_level(level) for level in LEVELS] == [*LEVELS[1:], None]


def test_the_trend_is_a_running_mean_that_ends_at_the_latest_hand():
    assert progress.smoothed([40, 60, 80], 60) == [40, 50, 60]
    line = progress.smoothed([50] * 400 + [90] * 100, 60)
    assert (len(line) <= 60, line[0], line[-1]) == (True, 50, 90)


def test_the_commonest_mistake_is_one_that_has_a_name():
    assert progress.commonest(["scores", "scores", "scores", "save", "lead", "lead"]) == "lead"
    assert progress.commonest(["scores"]) is None


def test_the_review_owns_up_to_rules_that_it_knows_less_well():
    assert less_reliable(Rules.preset("taiwan"))
    assert not less_reliable(Rules.preset("pusoy-dos"))


@pytest.mark.parametrize("seed", range(40))
def test_each_step_of_the_lesson_can_be_done_under_any_rules(seed):
    rules = random_rules(random.Random(seed))
    for name in step_names(rules):
        step = Step(rules, name)
        hand = step.start
        while not step.done(hand):
            mine = hand.position.turn == 0
            move = next(m for m in hand.view().legal() if step.allows(hand, m)) if mine else PASS
            hand = hand.after(move)
        assert hand.over == (name == "lead")


def test_the_daily_deal_comes_from_the_date_alone():
    hand = daily_hand(20_000)
    assert " ".join(hand.rules.names(hand.deal[0])) == "3C 3S 4S 5C 6C 7H 9H TS JC AH AS 2D 2H"
    assert daily_hand(20_001).deal != hand.deal


def test_declining_to_go_out_is_a_mistake_however_little_it_risks():
    view = Hand.of("KD KS", "3D 4D", "5D 6D", "7D 8D", leader=0).view()
    assert advise(view, "KS").mistake


def test_a_move_that_wins_for_certain_is_no_mistake_even_where_the_quick_test_misses_it():
    proved = 0
    for number in range(0, 240, 3):
        view = Puzzles().position(number).view()
        for move in view.legal():
            wins, advice = finish(Endgame(view, IN_PLAY).wins_with(move)), advise(view, move)
            if wins:
                assert not advice.mistake
                proved += not Certainty(view).wins_with(move)
            elif wins is False and advice.lines[0].wins and not advice.lines[0].breach:
                assert advice.mistake
    assert proved


def test_a_move_that_a_review_lists_shows_the_cost_of_playing_it():
    for number in range(0, 240, 6):
        view = Puzzles().position(number).view()
        review = advise(view, played=advise(view).move)
        for line in review.best_few():
            assert review.cost_of(line) == advise(view, played=line.move).cost
