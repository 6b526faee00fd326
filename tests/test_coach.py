import random

import pytest

from bigtwo import Rules
from bigtwo.coach.hint import hint
from bigtwo.coach.lesson import STEPS, Step
from bigtwo.coach.reasons import reason
from bigtwo.coach.review import decisions, grade, less_reliable
from bigtwo.game.daily import daily_hand
from bigtwo.game.plays import PASS
from bigtwo.players import finish
from bigtwo.players.roster import player
from tests.support import random_hand, random_rules, text, view_of


@pytest.mark.parametrize(
    ("held", "to_beat", "counts", "move", "other", "why"),
    [
        ("9D 9S", "", (5, 5, 5), "9D 9S", "9D", "goes-out"),
        ("4D 2S", "", (1, 5, 5), "2S", "4D", "certain-win"),
        ("4D 7C KS", "", (1, 5, 5), "KS", "4D", "blocks"),
        ("4D 7C 9H 2H 2S", "5D 5C", (5, 5, 5), "2H 2S", "", "unbeatable"),
        ("5D 6C 7H 8S 9D KC 3S", "4D", (9, 9, 9), "KC", "5D", "keeps-whole.straight"),
        ("5D 5C 9D JC 3S", "4D", (9, 9, 9), "9D", "5D", "keeps-whole.pair"),
        ("3S 5D 9D 2C", "KD", (9, 9, 9), "", "2C", "keeps-two"),
        ("3S 3H 5D 5C 7D 7C 9D 9H JS KS", "QD", (9, 9, 9), "KS", "", "cuts-penalty"),
        ("4D 4C 9D JC", "", (9, 9, 9), "4D 4C", "9D", "sheds-group"),
        ("4D 6C 9D JC", "", (9, 9, 9), "4D", "9D", "sheds-loose"),
        ("4D 6C 9D JC", "", (9, 9, 9), "9D", "4D", "scores"),
    ],
)
def test_the_reason_for_a_move(held, to_beat, counts, move, other, why):
    view = view_of(held, to_beat, counts)
    plays = [view.check(view.rules.cards(cards)) for cards in (move, other)]
    assert reason(view, *plays) == why


def test_a_hint_is_always_a_legal_play_and_sometimes_prefers_passing(network):
    passes, master = 0, player("master")
    for seed in range(6):
        for state in random_hand(seed, random_rules(random.Random(seed))).states()[:-1]:
            view = state.view()
            if view.legal()[0]:
                play, rather_pass, _ = finish(hint(network, view))
                assert play
                assert play in view.legal()
                assert master(view) == (PASS if rather_pass else play)
                passes += rather_pass
    assert passes


def test_throwing_away_a_certain_win_is_a_mistake_with_its_reason(network):
    view = view_of("4D 2S", counts=(1, 1, 1), unseen="9D TD JD")
    found = finish(grade(network, view, view.rules.play("4D")))
    assert (found.mistake, text(view, found.best), found.reason) == (True, "2S", "certain-win")


def test_forced_moves_and_the_masters_own_are_never_mistakes(network):
    states = random_hand(4, player=player("master")).states()
    turns = decisions(states, 0)
    assert 0 < len(turns) < len([move for move in states[-1].position.moves if move.seat == 0])
    assert {finish(grade(network, *turn)).label for turn in turns} == {"best"}


def test_a_near_tie_is_not_a_mistake(network):
    view = view_of("5D 6C 9D JC KS", "4D", (9, 9, 9))
    grades = [finish(grade(network, view, view.rules.play(card))) for card in ("5D", "6C")]
    assert sorted(found.label for found in grades) == ["best", "close"]


def test_the_review_owns_up_to_rules_that_it_knows_less_well():
    assert less_reliable(Rules.preset("taiwan"))
    assert not less_reliable(Rules.preset("pusoy-dos"))


@pytest.mark.parametrize("number", range(len(STEPS)))
def test_each_step_of_the_lesson_can_be_done_under_any_rules(number):
    for seed in range(40):
        step = Step(random_rules(random.Random(seed)), number)
        hand = step.start
        while not step.done(hand):
            mine = hand.position.turn == 0
            move = next(m for m in hand.view().legal() if step.allows(hand, m)) if mine else PASS
            hand = hand.after(move)
        assert hand.over == (number == len(STEPS) - 1)


def test_the_daily_deal_comes_from_the_date_alone():
    hand = daily_hand(20_000)
    assert " ".join(hand.rules.names(hand.deal[0])) == "3C 3S 4S 5C 6C 7H 9H TS JC AH AS 2D 2H"
    assert daily_hand(20_001).deal != hand.deal
