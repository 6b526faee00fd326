"""The offers to pass for the player, and to play out a certain win."""

import random

from bigtwo.formats.sharing import share_fragment
from bigtwo.game.chance import shuffled_deal
from bigtwo.game.hand import Hand
from tests.page.fakes import Browser
from tests.support import POOR, deal_link, random_rules

SURE = "3D 4D 5D 6D 7D AD AC AH AS 2D 2C 2H 2S"


def play_to_the_offer(tab):
    """Whether each of the player's moves was forced."""
    forced = []
    while tab.settle() == "your-turn" and tab.state.offer() != "auto-pass":
        forced.append(not tab.state.now.choices.plays)
        tab.move()
    return forced


def test_pass_for_me_is_offered_after_the_second_forced_pass_in_a_row_and_only_once():
    tab = Browser().open(deal_link(POOR)).send("deal")
    forced = play_to_the_offer(tab)
    assert (tab.state.offer(), forced[-3:]) == ("auto-pass", [False, True, True])
    tab.finish_hand().send("next").reload()
    assert len(play_to_the_offer(tab)) > len(forced)
    assert tab.state.now.ended


def test_taking_it_passes_whenever_there_is_no_choice():
    tab = Browser().open(deal_link(POOR)).send("deal")
    play_to_the_offer(tab)
    assert tab.send("auto-pass").state.offer() is None
    assert "Turn this off in Options" in tab.notices
    assert not any(play_to_the_offer(tab))
    assert tab.state.now.ended


def test_a_certain_win_is_played_out_only_if_the_player_asks():
    tab = Browser().open(deal_link(SURE)).send("deal")
    tab.browser.wait(10_000)
    assert (tab.state.offer(), tab.state.game.hand.position.moves) == ("play-out", ())
    assert tab.send("play-out").settle() == "hand-over"
    assert tab.state.game.hand.winner() == 0


def test_without_a_certain_win_there_is_nothing_to_play_out():
    tab = Browser().open(deal_link(POOR)).send("deal")
    tab.browser.wait(10_000)
    assert (tab.state.offer(), tab.send("play-out").settle()) == (None, "your-turn")


def test_a_win_that_is_offered_is_won_with_no_further_press_under_any_rules():
    offered = 0
    for seed in range(60):
        hand = Hand.dealt(random_rules(random.Random(seed)), shuffled_deal(str(seed)))
        tab = Browser().open(share_fragment(hand, False)).send("deal")
        while tab.settle() == "your-turn":
            tab.browser.wait(10)
            if tab.state.offer() == "play-out":
                offered += 1
                assert tab.send("play-out").settle() == "hand-over"
                assert tab.state.game.hand.winner() == 0
            else:
                tab.move()
    assert offered > 5


def test_cards_picked_while_a_win_is_played_out_leave_the_selection_as_they_are_played():
    tab = Browser().open(deal_link(SURE), "fast").send("deal")
    tab.browser.wait(100)
    tab.send("play-out")
    for name in SURE.split():
        tab.send("pick", name)
    tab.browser.wait(10_000, until=lambda: tab.state.game.hand.position.moves)
    assert tab.send("group").state.game.groups.own == (tab.state.game.hand.held[0],)
