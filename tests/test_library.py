"""The package as a bot writer meets it."""

import copy
import pickle
import random

import pytest

from bigtwo import Hand, IllegalPlay, Rules, player
from bigtwo.coach.lesson import Step
from bigtwo.game.match import Match
from bigtwo.game.tables import TABLES
from tests.support import STANDARD, random_hand, random_rules, with_hidden_cards_reshuffled

ENDGAME = ("8D 8C 8H 8S 4C", "5D 2S", "9H 9S", "KD 2D 2C")


def test_values_print_as_cards():
    hand = Hand.of(*ENDGAME, leader=2).after("9s 9h")
    play = hand.moves[0].play
    assert (str(play), repr(play), play.cards, len(play)) == (
        "9H 9S",
        "<pair 9H 9S>",
        ("9H", "9S"),
        2,
    )
    assert repr(hand) == "<Hand 4C 8D 8C 8H 8S | 5D 2S | out | KD 2D 2C; over>"
    view = Hand.of(*ENDGAME, leader=0).after("4C").view()
    assert repr(view) == "<View seat 1 to beat 4C with 5D 2S; counts (4, 2, 2, 3)>"
    assert (
        repr((view.legal(), view.moves)) == "([<single 5D>, <single 2S>, <pass>], (<seat 0: 4C>,))"
    )


@pytest.mark.parametrize("seed", range(10))
def test_a_hand_replays_from_the_text_of_its_moves_and_can_be_undone(seed):
    rules = random_rules(random.Random(seed))
    played = random_hand(seed, rules)
    hand = Hand.of(*played.start.cards, rules=rules)
    for move in played.moves:
        assert rules.play(str(move.play)) == move.play
        assert hand.after(move.play).before() == hand != hand.after(move.play.cards)
        hand = hand.after(str(move.play))
    assert hand.moves == played.moves
    assert hand == played == pickle.loads(pickle.dumps(played)) == copy.deepcopy(played)


def test_a_seed_deals_the_same_cards_under_any_rules():
    standard, pusoy = Hand.shuffled("猫"), Hand.shuffled("猫", Rules.preset("pusoy-dos"))
    assert list(map(set, standard.cards)) == list(map(set, pusoy.cards))
    assert standard.cards != Hand.shuffled("狗").cards
    assert ("3D" in standard.view().cards, "3C" in pusoy.view().cards) == (True, True)


def test_a_play_made_under_another_suit_order_is_read_by_its_cards():
    hand = Hand.of(*ENDGAME, rules=Rules(suits="SHCD"), leader=0)
    assert str(hand.after(STANDARD.play("8D 8C")).view().pile) == "8C 8D"
    assert hand.rules.beats(STANDARD.play("3D"), STANDARD.play("3S"))
    assert STANDARD.beats("3S", "3D")


def test_a_set_position_is_replayed_from_its_own_counts():
    states = Step(STANDARD, "single").start.after("9D").states()
    assert [state.position.counts for state in states] == [(5, 7, 7, 8), (5, 7, 7, 7), (4, 7, 7, 7)]


@pytest.mark.parametrize("seed", range(10))
def test_an_imagined_hand_looks_the_same_and_owes_nothing_to_the_hidden_cards(seed):
    hand = random_hand(seed, random_rules(random.Random(seed))).states()[seed * 2]
    view = hand.view()
    imagined, twin = (
        view.imagine("a"),
        with_hidden_cards_reshuffled(hand, view.seat, random.Random(1)),
    )
    assert imagined == twin.view().imagine("a") != view.imagine("b")
    assert (repr(imagined.view()), imagined.view().legal()) == (repr(view), view.legal())
    assert sorted(sum(imagined.cards, ())) == sorted(view.cards + view.unseen)
    played = imagined
    while not played.over:
        played = played.after(player("normal")(played.view()))
    assert played.states()[0] == imagined


@pytest.mark.parametrize(
    "typed",
    [
        "9D，9S",
        "9D、9S",
        "９Ｄ\u3000９ｓ",
        "9♦️ 9♠️",
        "9♢9♤",
        "9d،9s",
        "9D\u20099S",
        ["9D", "9♠"],
        {"9D", "9S"},
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert str(STANDARD.play(typed)) == "9D 9S"


def test_a_full_width_ten_and_a_heart_emoji_are_read():
    assert str(STANDARD.play("１０❤️")) == "TH"


SET = Hand.of(*ENDGAME, leader=0)
OVER = Hand.of(*ENDGAME, leader=2).after("9H 9S")


@pytest.mark.parametrize(
    ("misuse", "error", "reason"),
    [
        (lambda: Hand.shuffled("").after((0, 0)), IllegalPlay, "3D is there twice"),
        (lambda: SET.after(["8D", "8d"]), IllegalPlay, "8D is there twice"),
        (lambda: SET.after(None), IllegalPlay, "None is not a play"),
        (lambda: SET.after([20]), IllegalPlay, "'20' is not a card"),
        (lambda: SET.view().imagine(random.Random(1)), TypeError, "a seed is"),
        (lambda: SET.after("2S"), IllegalPlay, "2S is not in this hand"),
        (lambda: SET.after("pass"), IllegalPlay, "cannot pass"),
        (lambda: OVER.after("pass"), IllegalPlay, "the hand is over"),
        (OVER.view, IllegalPlay, "the hand is over"),
        (SET.penalties, ValueError, "not over"),
        (SET.winner, ValueError, "not over"),
        (SET.before, ValueError, "no move to take back"),
        (lambda: Hand.of("3D", "4D", "5D"), ValueError, "four seats"),
        (lambda: Hand.of("3D", "4D", "5D", "4D"), IllegalPlay, "4D is there twice"),
        (lambda: Hand.of(*ENDGAME), ValueError, "name a leader"),
        (lambda: Hand.of(*ENDGAME, leader=4), ValueError, "0 to 3"),
        (lambda: Hand.shuffled(Rules()), TypeError, "a seed is"),
        (lambda: Hand.shuffled("a", "taiwan"), TypeError, "expected Rules"),
        (lambda: STANDARD.penalty(1, twos=2), ValueError, "nobody is left with"),
        (lambda: setattr(Rules(), "bombs", True), AttributeError, "cannot be changed"),
        (lambda: delattr(SET, "rules"), AttributeError, "cannot be changed"),
        (lambda: player("hard"), ValueError, "choose easy, normal"),
        (lambda: player("easy")(SET), TypeError, "hand.view"),
    ],
)
def test_misuse_is_refused_with_a_reason(misuse, error, reason):
    with pytest.raises(error, match=reason) as refusal:
        misuse()
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


def test_changing_the_list_of_legal_moves_changes_nothing_else():
    view = SET.view()
    view.legal().clear()
    assert view.legal()


def test_a_match_scores_a_hand_once():
    match = Match(STANDARD, 100, TABLES["easy"], "1")
    while not match.hand.over:
        match.advance(match.hand.after(match.hand.view().legal()[0]))
    with pytest.raises(ValueError, match="scored already"):
        match.advance(match.hand)
    assert match.totals == match.hand.penalties()


def test_each_2_left_doubles_a_penalty_only_under_that_rule():
    double = Rules(twos="double")
    assert (double.penalty(10, twos=2), STANDARD.penalty(10, twos=2)) == (80, 20)
    assert double.replace(scoring="hong-kong").penalty(13, twos=4) == 832
    assert Hand.of(*ENDGAME, rules=double, leader=2).after("9H 9S").penalties() == (5, 4, 0, 12)


@pytest.mark.parametrize(
    ("switches", "move", "reason"),
    [
        ({}, "8D 8C 8H 8S", "by a single$"),
        ({}, "8D 8C 8H 8S 4C", "by a single$"),
        ({"bombs": True}, "8D 8C 8H 8S", "needs a fifth card"),
        ({"bombs": True}, "8D 8C", "a single or a bomb"),
        ({"bombs": True}, "4C 5C 6C 7C 8D", "a single or a bomb"),
        ({"straights": "no-twos"}, "2H 3C 4C 5C 6C", "cannot hold a 2"),
    ],
)
def test_a_refusal_is_true_under_the_rules_in_force(switches, move, reason):
    own = "3C 4C 5C 6C 7C 8D 8C 8H 8S 2H"
    hand = Hand.of(own, "4D", "5D", "3D 3S", rules=Rules(**switches)).after("3D")
    with pytest.raises(IllegalPlay, match=reason):
        hand.after(move)
