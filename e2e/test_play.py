import re

import pytest
from playwright.sync_api import expect

from bigtwo import Rules
from bigtwo.game.chance import shuffled_deal
from bigtwo.game.rules import PRESETS
from e2e.support import (
    RICH,
    act,
    card,
    deal,
    deal_link,
    glowing,
    position,
    saved_match,
    selected,
    stats,
    stored,
    storing,
)
from tools.browser import button, cards, finish_hand, press, settled, take_turn


def test_a_whole_match_by_taps_and_the_records_after_a_reload(visit):
    page, totals, won = deal(visit("target=25")), [0] * 4, 0
    while True:
        while settled(page) == "your-turn":
            if glowing(page):
                button(page, "Hint").tap()
                page.wait_for_selector('#hand [aria-pressed="true"]')
                chosen = selected(page)
                for name in chosen + chosen:  # off and on again, card by card
                    card(page, name).tap()
                button(page, "Play").tap()
                assert not set(chosen) & set(cards(page))
            else:
                page.wait_for_timeout(270)
                button(page, "Pass").tap()
        phase, _, _, seats = position(page)
        totals = [
            total + Rules().penalty(int(seat[0])) for total, seat in zip(totals, seats, strict=True)
        ]
        won += seats[0][0] == "0"
        assert [int(score) for _, score in seats] == totals
        assert (phase == "match-over") == (max(totals) >= 25)
        if phase == "match-over":
            break
        press(page, "text=Next hand")
    records = {
        "matches-won": str(int(totals[0] == min(totals))),
        "hands-won": str(won),
        "best-total": str(totals[0]),
    }
    assert stats(page) == records
    page.reload()
    assert (settled(page), stats(page)) == ("match-over", records)
    button(page, "Play again").tap()
    assert [score for _, score in position(page)[3]] == ["0"] * 4


def test_a_hand_by_keys_alone_never_loses_the_focus_and_says_each_move_once(visit):
    page = visit(size="desktop")
    page.evaluate("""window.said = []; new MutationObserver(changes => changes.forEach(change =>
        change.addedNodes.forEach(node => said.push(node.textContent))))
        .observe(speech, {childList: true})""")
    while page.evaluate("document.activeElement.id") != "deal":
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    while settled(page) == "your-turn":
        assert page.evaluate("document.activeElement.id") == "play"
        page.wait_for_timeout(0 if glowing(page) else 270)
        for key in ["ArrowLeft", "Enter"] if glowing(page) else ["x"]:
            page.keyboard.press(key)
    expect(
        button(page, "Next hand" if settled(page) == "hand-over" else "Play again")
    ).to_be_focused()
    moves = [line for line in page.evaluate("said") if re.match(r"\w+ (played|passed)", line)]
    assert len(moves) == page.locator("#log li").count() > 10


def test_the_arrows_cycle_through_every_legal_play_both_ways(visit):
    page, seen = deal(visit(deal_link("3D 3C 3H 5S 7D 7C 9H 9S JC JH KS KC 2S"))), []
    for _ in range(9):
        page.keyboard.press("ArrowRight")
        seen.append(" ".join(selected(page)))
    assert seen[:4] == ["3D", "3D 3C", "3D 3H", "3D 3C 3H"]
    assert len(set(seen)) == 8
    assert seen[8] == seen[0]
    page.keyboard.press("ArrowLeft")
    assert " ".join(selected(page)) == seen[7]
    page.keyboard.press("Control+c")
    assert selected(page)
    page.keyboard.press("c")
    assert not selected(page)


def test_any_card_can_be_reached_singly_and_enter_presses_the_focused_button(visit):
    page = deal(visit(deal_link()))
    card(page, "3D").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    assert selected(page) == ["3D", "3C"]
    button(page, "Hint").press("Enter")
    expect(page.locator("#line")).to_contain_text(".")
    expect(button(page, "Play")).to_be_focused()
    assert len(cards(page)) == 13


def test_under_pusoy_dos_the_3_of_clubs_opens(visit):
    page = visit(deal_link())
    page.get_by_label("Pusoy Dos").check()
    card(deal(page), "3D").tap()
    button(page, "Play").tap()
    expect(page.locator("#line")).to_have_text("Your first play must include the 3♣")
    assert cards(page)[:4] == ["3C", "3S", "3H", "3D"]


def test_a_leader_cannot_pass_by_button_or_by_key(visit):
    page = deal(visit(deal_link()))
    button(page, "Pass").tap()
    page.keyboard.press("x")
    expect(page.locator("#line")).to_contain_text("cannot pass")
    assert position(page)[3] == [["13", "0"]] * 4


def test_the_glow_narrows_and_the_line_names_the_selection_or_its_fault(visit):
    page = deal(visit(deal_link()))
    assert glowing(page) == cards(page)  # four of a kind takes any fifth card
    for name in ("3D", "4C", "5D"):
        card(page, name).tap()
    assert glowing(page) == ["3D", "4C", "5D", "6D", "7D", "AS", "2S"]
    card(page, "KH").tap()
    expect(page.locator("#line")).to_have_text("A play has one, two, three or five cards")
    button(page, "Full house").tap()
    first = selected(page)
    expect(page.locator("#line")).to_have_text("Full house, threes")
    button(page, "Full house").tap()
    assert first != selected(page)
    assert page.locator("#kinds button:visible").count() == 8


def test_hint_says_when_there_is_no_play(visit):
    page = deal(visit(deal_link("3D 3C 4D 4C 5D 5C 6D 6C 8H 8S 9H 9S TH")))
    while glowing(page):
        take_turn(page)
    button(page, "Hint").tap()
    expect(page.locator("#line")).to_contain_text("no play")


def test_a_hint_to_pass_still_selects_a_play_but_lights_up_pass(visit):
    page = deal(visit("deal=" + "".join(Rules().names(sum(shuffled_deal("85"), ())))))
    button(page, "Hint").tap()
    expect(page.locator("#line")).to_contain_text("Passing looks better")
    assert selected(page)
    expect(page.locator("#pass")).to_have_attribute("data-advised", "")
    page.keyboard.press("c")
    expect(page.locator("#pass")).not_to_have_attribute("data-advised", "")


def test_a_group_stays_together_through_a_sort_and_a_reload(visit):
    page = visit(script=storing(match=saved_match()))
    group = cards(page)[3::4]
    for name in group:
        card(page, name).tap()
    button(page, "Group").tap()
    button(page, "Sort by suit").tap()
    order = cards(page)
    assert order[:3] == group
    assert order[3:] == sorted(order[3:], key=lambda name: "DCHS".index(name[1]))
    page.reload()
    assert position(page)[1] == order


def test_cards_can_be_picked_while_others_play_and_last_actions_stay(visit):
    page = deal(visit(deal_link() + "&speed=fast"))
    card(page, "3D").tap()
    button(page, "Play").tap()
    assert page.get_attribute("body", "data-phase") == "waiting"
    card(page, "2S").tap()
    assert (settled(page), selected(page)) == ("your-turn", ["2S"])
    assert [page.locator(f'[data-seat="{seat}"] .last > *').count() for seat in range(4)] == [
        0,
        1,
        1,
        1,
    ]


def test_a_double_tap_or_a_held_key_makes_one_move(visit):
    page = deal(visit(deal_link(), size="desktop"))
    take_turn(page)
    own = page.locator("#log li", has_text="You")
    page.wait_for_timeout(300)
    # The page's clock stands still, so a busy machine cannot pull the two taps apart.
    page.evaluate("{ const now = performance.now(); performance.now = () => now }")
    for _ in range(2):
        button(page, "Pass").click()
        settled(page)
    assert own.count() == 2
    page.evaluate("delete performance.now")
    page.wait_for_timeout(300)
    for _ in range(3):
        page.keyboard.down("x")
        settled(page)
        page.wait_for_timeout(300)
    assert own.count() == 3


def test_automatic_passing_never_stops_where_nothing_can_be_played(visit):
    page = visit(deal_link("3D 3C 4D 4C 5D 5C 6D 6C 8H 8S 9H 9S TH"), size="desktop")
    act(page, "open", "options")
    page.get_by_label("Pass for me").check()
    act(page, "close")
    deal(page)
    while settled(page) == "your-turn":
        assert glowing(page)
        take_turn(page)
    assert page.locator("#log li.passed", has_text="You").count()


def test_declining_a_new_match_changes_nothing_and_accepting_leaves_nothing_of_the_old(visit):
    page = visit("speed=relaxed", script=storing(match=saved_match(moves=70)))
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter" if glowing(page) else "x")  # a computer's timer is now running
    act(page, "open", "menu")
    before = stored(page)
    act(page, "new-match")
    button(page, "Keep playing").click()
    assert stored(page) == before
    act(page, "open", "menu")
    act(page, "new-match")
    button(page, "Abandon match").click()
    page.evaluate(f"location.hash = '{deal_link()}'")
    expect(page.locator("#start-note")).to_contain_text("practice")
    deal(page).wait_for_timeout(2000)
    assert position(page)[2:] == ([], [["13", "0"]] * 4)


def test_a_linked_deal_leaves_the_records_and_the_saved_match_alone_and_hides_other_cards(visit):
    page = visit(deal_link(), script=storing(match=saved_match(moves=70)))
    before = stored(page)
    assert cards(deal(page), "[data-card]") == RICH.split()
    assert finish_hand(page) == "hand-over"
    assert stored(page) == before


def test_a_link_that_makes_no_sense_gets_a_message_as_text_and_the_default(visit):
    page = visit("target=<img src=x>&level=easy")
    expect(page.locator("#notices")).to_contain_text("target=<img src=x>")
    assert page.is_checked('[name=target][value="50"]')
    assert page.is_checked("[name=level][value=easy]")


@pytest.mark.parametrize("preset", PRESETS)
def test_a_hand_under_each_preset(visit, preset):
    page = visit("level=expert")
    page.check(f"[name=preset][value={preset}]")
    name = page.inner_text(f"[value={preset}] + span")
    expect(deal(page).locator("#game-rules")).to_have_text(f"{name} · Expert")
    assert page.get_attribute('[data-seat="1"]', "data-place") == (
        "left" if preset == "capsa" else "right"
    )
    finish_hand(page)
    assert all(
        Rules.preset(preset).penalty(int(count)) == int(score) for count, score in position(page)[3]
    )
    assert not page.inner_text("#stand-in")


def test_a_customised_rule_reaches_the_help_and_the_table(visit):
    page = visit(deal_link())
    button(page, "Customise").click()
    page.get_by_label("Flushes").select_option("none")
    page.get_by_label("Triples").select_option("false")
    button(page, "Done").click()
    assert page.locator(".combinations dt").count() == 6
    expect(deal(page).locator("#game-rules")).to_contain_text("House rules")
    assert page.locator("#kinds button:visible").count() == 6
