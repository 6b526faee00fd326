"""Work happens at its moment, or not at all."""

import pytest

from tests.page.fakes import Browser, t
from tests.support import SAVE, deal_link, replay_link, saved_match
from web.control.model.captions import stand_in
from web.control.work import Pending


def moves(tab):
    return len(tab.state.game.hand.position.moves)


@pytest.mark.parametrize(("speed", "pace"), [("relaxed", 1600), ("normal", 900), ("fast", 400)])
def test_a_computer_takes_the_time_that_the_speed_sets(speed, pace):
    browser = Browser()
    tab = browser.open(deal_link(), speed).send("deal").move()
    browser.wait(pace - 1)
    assert moves(tab) == 1
    browser.wait(1)
    assert moves(tab) == 2


def test_nobody_moves_behind_a_panel_and_nothing_polls_meanwhile():
    browser = Browser()
    tab = browser.open(deal_link(), "normal").send("deal").move().send("open", "menu")
    browser.wait(10_000)
    assert moves(tab) == 1
    assert len(tab.clock.timers) == 1  # for midnight
    assert moves(tab.send("close")) == 2


def test_declining_a_new_match_changes_nothing_and_accepting_leaves_nothing_of_the_old():
    browser = Browser(match=saved_match(moves=70))
    tab = browser.open(speed="relaxed").move()  # a computer's timer is now running
    before = dict(browser.storage.items)
    tab.send("new-match").send("keep-playing")
    assert (browser.storage.items, tab.panel) == (before, None)
    tab.send("new-match").send("abandon").send("link", deal_link()).send("deal")
    browser.wait(10_000)
    assert (moves(tab), browser.storage["match"]) == (0, None)


@pytest.mark.parametrize("request_", ["lesson", "progress"])
def test_a_stalled_download_does_not_take_over_a_match_begun_meanwhile(request_):
    tab = Browser().open()
    tab.connection.stalled.add("later")
    tab.send(request_).send("deal").connection.arrive("later")
    assert (tab.title, tab.panel) == ("Hand 1 · to 50", None)


def test_a_slow_download_still_opens_what_was_asked_for():
    tab = Browser().open()
    tab.connection.stalled.add("later")
    tab.send("lesson").connection.arrive("later")
    assert tab.title == "Lesson 1 of 8"


def test_a_stalled_review_does_not_open_over_the_next_hand():
    tab = Browser(match=saved_match(target=100)).open().finish_hand()
    tab.connection.stalled.add("later")
    tab.send("review").send("next").connection.arrive("later")
    assert tab.panel is None


def test_the_last_language_chosen_wins_however_the_downloads_go():
    tab = Browser().open()
    tab.connection.stalled |= {"fil", "id"}
    tab.send("option", "lang=fil").send("option", "lang=id")
    for tag in ("id", "fil"):
        tab.connection.arrive(tag)
    assert tab.state.language == "id"


def test_the_daily_deal_waits_for_its_opponents_and_stops_asking_once_it_is_left():
    browser = Browser()
    tab = browser.open()
    tab.connection.broken.add("weights")
    tab.send("daily").finish_hand()
    assert (tab.state.download, tab.thinker.asked) == ("failed", [])
    tab.send("home")
    browser.wait(60_000, until=lambda: tab.state.download)
    assert not tab.state.download


def test_normal_stands_in_for_a_missing_expert_only_while_it_is_missing():
    browser = Browser()
    tab = browser.open(deal_link() + "&level=expert")
    tab.connection.stalled.add("weights")
    tab.send("deal").move().move().settle()
    assert 6000 < browser.time < 7000  # it is waited for once
    assert {level for level, _ in tab.thinker.asked} == {"normal"}
    assert "Normal stands in" in t.say(stand_in(tab.state, "expert"))
    tab.connection.arrive("weights")
    assert not stand_in(tab.state, "expert")
    assert tab.finish_hand().thinker.asked[-1][0] == "expert"


def test_a_late_hint_does_not_undo_what_the_player_has_picked_since():
    tab = Browser().open(deal_link()).send("deal")
    tab.connection.stalled.add("weights")
    tab.send("hint").send("pick", "2S").connection.arrive("weights")
    assert (tab.state.selection.cards, tab.state.remark) == ((51,), None)
    assert tab.send("hint").state.remark
    assert 0 in tab.state.selection.cards


def test_closing_a_review_stops_its_grading():
    browser = Browser()
    tab = browser.open(replay_link()).send("close")
    browser.wait(1000)
    assert "grade" not in [job for job, _ in tab.thinker.asked]
    tab.send("review-shared")
    browser.wait(1000)
    assert tab.state.panel.advice


def test_a_file_chosen_before_leaving_options_is_not_offered_later():
    tab = Browser().open()
    tab.connection.stalled.add("later")
    tab.import_file(SAVE.read_bytes()).send("close").connection.arrive("later")
    assert tab.panel is None


def test_a_language_that_fails_late_closes_nothing_opened_since():
    tab = Browser().open()
    tab.connection.stalled.add("fil")
    tab.connection.broken.add("fil")
    tab.send("option", "lang=fil").send("progress").connection.arrive("fil")
    assert (tab.panel, tab.state.download) == ("progress", "failed")


def test_a_stalled_replay_does_not_open_after_its_link_is_left():
    tab = Browser().open()
    tab.connection.stalled.add("later")
    tab.send("link", replay_link()).send("link-again").connection.arrive("later")
    assert tab.panel is None


def test_a_lesson_whose_download_stalls_after_a_reload_does_not_hold_up_the_page():
    tab = Browser().open().send("lesson")
    tab.connection.stalled.add("later")
    tab.reload().browser.wait(3000)
    assert tab.state.phase == "start"
    tab.connection.arrive("later")
    assert tab.title == "Lesson 1 of 8"


def test_nobody_starts_to_think_until_the_players_move_has_been_painted():
    tab, paint = Browser().open(deal_link()).send("deal"), Pending()
    tab.clock.painted = lambda: paint
    tab.move().browser.wait(1000)
    assert not tab.thinker.asked
    paint.settle(None)
    assert tab.settle() == "your-turn"
    assert tab.thinker.asked
