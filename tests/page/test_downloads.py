"""Waiting for a download, doing without one, and fetching the rest while idle."""

import pytest

from bigtwo.game.tables import TABLES
from tests.page.fakes import Browser, t
from tests.support import deal_link, nearly_over, replay_link, saved_match
from web.control.model.captions import stand_in


def test_a_download_shows_only_once_it_is_slow_and_only_while_it_is_wanted():
    tab = Browser().open()
    tab.connection.stalled.add("weights")
    assert tab.send("link", replay_link()).state.download is None
    tab.browser.wait(300)
    assert tab.state.download == "loading"
    assert tab.send("close").state.download is None


@pytest.mark.parametrize(("answer", "language"), [("again", "fil"), ("give-up", "en")])
def test_a_failed_download_waits_to_be_tried_again_or_given_up(answer, language):
    tab = Browser().open()
    tab.connection.broken.add("fil")
    assert tab.send("option", "lang=fil").send("download-again").state.download == "failed"
    tab.connection.broken.clear()
    tab.send("download-" + answer)
    assert (tab.state.language, tab.state.download) == (language, None)


def test_a_slow_download_that_is_given_up_changes_nothing():
    tab = Browser().open()
    tab.connection.stalled.add("fil")
    tab.send("option", "lang=fil").browser.wait(300)
    tab.send("download-give-up").connection.arrive("fil")
    assert (tab.state.language, tab.state.download) == ("en", None)


def test_the_daily_deal_goes_on_by_itself_once_its_opponents_come():
    tab = Browser().open()
    tab.connection.broken.add("weights")
    assert tab.send("daily").finish_hand().state.download == "failed"
    tab.connection.broken.clear()
    assert tab.finish_hand().state.now.ended


def test_an_idle_start_screen_fetches_the_rest_and_tries_until_it_has_it():
    tab = Browser().open()
    tab.connection.broken.add("weights")
    tab.browser.wait(30_000)
    assert (tab.connection.kept, tab.state.download, tab.notices) == (False, None, "")
    tab.connection.broken.clear()
    assert tab.send("online").connection.kept


def test_a_language_is_saved_only_once_it_has_come():
    tab = Browser().open().send("option", "lang=id")
    tab.connection.broken.add("fil")
    tab.send("option", "lang=fil")
    assert (tab.browser.storage["options"]["lang"], tab.state.download) == ("id", "failed")
    tab.send("link", "lang=fil").send("deal")
    assert (tab.browser.storage["options"]["lang"], tab.state.language) == ("id", "id")
    tab.connection.broken.clear()
    tab.send("option", "lang=fil")
    assert (tab.browser.storage["options"]["lang"], tab.state.language) == ("fil", "fil")


def hands_by_level(browser):
    levels = browser.storage["records"]["levels"]
    return {level: tallies["hands"] for level, tallies in levels.items() if tallies["hands"]}


def test_a_hand_with_a_stand_in_counts_under_the_stand_in_even_after_a_reload():
    browser = Browser(match=saved_match(level="expert", target=100))
    tab = browser.open()
    tab.connection.broken.add("weights")
    tab.move().move().settle()
    tab.connection.broken.clear()
    assert "counts under Normal" in tab.reload().finish_hand().note
    assert "counts under" not in tab.send("next").finish_hand().note
    assert hands_by_level(browser) == {"normal": 1, "expert": 1}
    assert [past["level"] for past in browser.storage["history"]["hands"]] == ["normal", "expert"]


def test_a_match_with_a_stand_in_sets_no_record_for_the_level_that_was_missing():
    browser = Browser(match=nearly_over().replace("normal", "expert"))
    tab = browser.open()
    tab.connection.broken.add("weights")
    assert tab.finish_hand().state.phase == "match-over"
    records = browser.storage["records"]
    assert [records["levels"][level]["matches"] for level in ("normal", "expert")] == [1, 0]
    assert (len(records["best"]["normal"]), records["best"]["expert"]) == (1, {})


def test_a_hint_without_the_network_says_whose_it_is():
    tab = Browser().open(deal_link()).send("deal")
    tab.connection.broken.add("weights")
    assert "Normal’s choice" in tab.send("hint").line


def test_normal_stands_in_for_master_too_and_the_table_says_so():
    browser = Browser(match=saved_match(level="master", target=100))
    tab = browser.open()
    tab.connection.broken.add("weights")
    tab.finish_hand()
    assert t.say(stand_in(tab.state, TABLES["master"])).startswith("Master could not be downloaded")
    assert hands_by_level(browser) == {"normal": 1}
