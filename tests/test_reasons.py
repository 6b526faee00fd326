"""What the coach says in some set positions, and how often it has nothing to say."""

import pytest

from bigtwo import Hand, Rules, advise
from bigtwo.coach import advising
from bigtwo.coach.puzzles import Puzzles
from bigtwo.coach.review import decisions
from bigtwo.formats.links import Link
from bigtwo.players import finish, trained
from bigtwo.players.roster import player
from tests.support import (
    after,
    random_hand,
    view_of,
)


@pytest.mark.parametrize(
    ("position", "played", "says"),
    [
        (
            ("3C 4C 4S 5D 5S 7C 8D 9S TS JD", "", (11, 11, 10)),
            "3C",
            "Five cards go in one turn, and a lead is the surest chance to play them.",
        ),
        (
            ("3C 3H 6D 6C 6H 9S AD AC", "4D 5C 6S 7H 8D", (8, 8, 8)),
            "6D 6C 6H AD AC",
            "Using 3♣ 3♥ keeps the higher A♦ A♣ for later.",
        ),
        (
            ("4C 5D 5C 6H 7S 8D KH 2S", "3S", (9, 9, 9)),
            "4C",
            "rather than 4♣, which would break up 4♣ 5",
        ),
        (
            ("3C 5D 5C 5H 6H 7C TH TS JC KC AC", "KS", (9, 11, 9)),
            "",
            "With 6 higher cards still out, A♣ is not worth saving for a lead",
        ),
        (
            ("4C 6D 8D 8S 9H TH JC QD QC QH QS KS", "6C", (12, 12, 12)),
            "8D",
            "9♥ is in no pair, while 8♦ could still be played in 8♦ 8♠.",
        ),
        (
            ("6H 8D", "", (7, 1, 1), "3C 4D 5S 7C 7H 8C TC KH AC"),
            None,
            "With the player opposite and the previous player on one card, play the highest",
        ),
    ],
)
def test_what_a_teacher_would_say(position, played, says):
    assert says in advise(view_of(*position), played).text


def test_four_of_a_kind_is_never_named_with_a_two_as_its_fifth_card():
    hand = Hand.of(
        "4D 5D 5C 5H 5S 6C 9S JC QC KC AS 2H 2S",
        "3D 3C 3S 4H 4S 6D 6H 6S 7D 7C 7H 7S JD",
        "3H 8D 8C 8H 8S 9D 9C 9H TD TC TH TS JH",
        "4C JS QD QH QS KD KH KS AD AC AH 2D 2C",
        leader=1,
    )
    view = after(hand, "3D", "3H", "4C", "9S", "JD", "JH", "AD", "AS", "", "", "").view()
    assert "break up 5♦ 5♣ 5♥ 5♠ 4♦," in advise(view, "5C 6C JC QC KC").text


def test_a_card_of_three_is_not_called_unpaired_where_triples_are_no_play():
    view = random_hand(287, Rules(triples=False), player("normal")).states()[23].view()
    assert "in no pair" not in advise(view).text


def all_passed_on_fours():
    held = "4D 4C 8D 8C 3S 6H", "5D 6D 7C 9C JS KD 2D", "5C 6C 7D TS QH AD 2C", "5H 7H 9H TD QS KS"
    return after(Hand.of(*held, leader=0), "4D 4C", "", "", "").view()


def test_a_pair_is_led_because_all_three_passed_on_a_lower_one():
    advice = advise(all_passed_on_fours())
    assert (str(advice.move), advice.reason) == ("8D 8C", "read.all")
    assert advice.text.startswith("All three have passed on 4♦ 4♣ or less, so this will probably")


def test_nothing_is_read_into_an_early_pass_by_a_rival_who_likes_to_wait():
    rooftop = ("", "miso", "nori", "latte")
    advice = finish(advising.advise(trained.load_network(), all_passed_on_fours(), None, rooftop))
    assert not advice.reason.startswith("read")


def test_a_mistake_that_looks_better_by_the_players_own_figures_says_where_the_gain_is():
    hand = Link("share=Z3xMtBcL1GEvYGj-qJ_GBYHCMIZABiCCIhIUIxBCIyAQqARYEGAQfGFGfdm").hand
    advice = advise(*decisions(hand.states(), 0)[4])
    best, own = advice.lines[0], advice.own
    assert (own.out > best.out, own.penalty < best.penalty) == (True, True)
    assert "their penalties stay higher" in advice.text
    gain = (best.theirs - own.theirs) / 3 - (best.penalty - own.penalty)
    assert gain == pytest.approx(advice.cost)


@pytest.mark.parametrize("number", range(0, 300, 7))
def test_the_line_of_a_certain_win_is_legal_and_goes_out_first(number):
    hand = Puzzles().position(number)
    advice = advise(hand.view())
    assert bool(advice.line) == advice.lines[0].wins
    assert advice.line[:1] in ((), (advice.move,))
    for move in advice.line if advice.move else ():
        hand = hand.after(move)
        while not hand.over and hand.position.turn:
            hand = hand.after("pass")
    assert not (advice.line and advice.move) or hand.winner() == 0


def test_few_of_normals_decisions_have_no_clear_reason():
    hands = [random_hand(seed, player=player("normal")).states() for seed in range(60)]
    turns = [turn for states in hands for seat in range(4) for turn in decisions(states, seat)]
    hints = [advise(view).reason for view, _ in turns]
    mistakes = [one.reason for one in (advise(*turn) for turn in turns) if one.mistake]
    assert hints.count("scores") <= 0.02 * len(hints)
    assert mistakes.count("scores") <= 0.04 * len(mistakes)
