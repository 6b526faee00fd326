import json

import pytest
from playwright.sync_api import expect

from e2e.support import (
    SAVE,
    act,
    deal,
    deal_link,
    glowing,
    position,
    saved_match,
    stats,
    stored,
    storing,
)
from tools.browser import button, finish_hand, settled, take_turn

RELEASED = json.loads(SAVE.read_text())
RELEASED_KEYS = {
    name: json.dumps(part) for name, part in RELEASED.items() if isinstance(part, dict)
}


def test_a_reload_after_every_move_comes_back_to_the_same_position(visit):
    page = visit(script=storing(match=saved_match(2, moves=90, target=100)))
    while True:
        before = position(page)
        page.reload()
        assert position(page) == before
        if before[0] != "your-turn":
            break
        take_turn(page)
    match, records = (json.loads(stored(page)[f"bigtwo.{name}"]) for name in ("match", "records"))
    assert page.locator("#result-sheet tbody tr").count() == len(match["hands"]) == 2
    assert records["levels"]["normal"]["hands"] == 2


def test_a_reload_on_a_computers_turn_changes_no_move(visit):
    script = storing(match=saved_match(2, moves=90, level="expert"))
    steady, hurried = visit(script=script), visit("speed=relaxed", script=script)
    take_turn(steady)
    hurried.keyboard.press("ArrowRight")
    hurried.keyboard.press("Enter" if glowing(hurried) else "x")
    assert hurried.get_attribute("body", "data-phase") == "waiting"
    hurried.reload()
    settled(hurried)
    assert position(hurried) == position(steady)


def test_a_result_is_counted_if_the_tab_died_before_the_records_were_written(visit):
    page = visit("target=25", script=storing(match=saved_match(moves=10**4)))
    first = stats(page)
    page.reload()
    assert (settled(page), stats(page)) == ("match-over", first)
    assert first["best-total"].isdigit()


def test_a_released_save_opens_whole(visit):
    page = visit(script=storing(**RELEASED_KEYS))
    assert page.locator("#hand [data-group]").count() == 2
    assert {key: json.loads(text) for key, text in stored(page).items() if key != "seeded"} == {
        f"bigtwo.{name}": RELEASED[name] for name in RELEASED_KEYS
    }


@pytest.mark.parametrize(
    "damage",
    ['{"version": 1, "se', saved_match(moves=9).replace("3D", "2S")],
    ids=["cut", "illegal"],
)
def test_a_damaged_match_is_set_aside_and_the_records_survive(visit, damage):
    page = visit(script=storing(match=damage, records=RELEASED_KEYS["records"]))
    expect(page.locator("#notices")).to_contain_text("set aside")
    assert stats(page)["hands-won"] == str(
        sum(one["hands_won"] for one in RELEASED["records"]["levels"].values())
    )
    assert stored(deal(page))["bigtwo.damaged.match.1"] == damage


def test_a_save_from_a_newer_release_is_left_untouched(visit):
    page = visit(script=storing(match='{"version": 2}'))
    before = stored(page)
    expect(page.locator("#notices")).to_contain_text("newer version")
    take_turn(deal(page))
    assert stored(page) == before


BLOCK = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no') }})"
FILL = """for (let key = 0, size = 1 << 20; size; key++)
    try { localStorage[key] = 'x'.repeat(size) } catch { size >>= 1 }"""


@pytest.mark.parametrize(
    ("script", "message"), [(BLOCK, "blocked"), (FILL, "full")], ids=["blocked", "full"]
)
def test_with_storage_blocked_or_full_the_game_plays_and_says_so(visit, script, message):
    page = deal(visit(script=script))
    expect(page.locator("#notices")).to_contain_text(f"storage is {message}")
    assert finish_hand(page) in ("hand-over", "match-over")


def test_two_tabs_keep_in_step(visit):
    first = visit(script=storing(match=saved_match()))
    second = visit(context=first.context)
    for mover, watcher in ((first, second), (second, first)):
        take_turn(mover)
        expect(watcher.locator("#felt")).to_have_text(mover.text_content("#felt"))
        assert position(watcher) == position(mover)


def test_a_tab_that_missed_the_news_does_not_overwrite_the_other(visit):
    first = visit(script=storing(match=saved_match()))
    second = first.context.new_page()
    second.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation())")
    second.goto(first.url)
    settled(second)
    take_turn(first)
    take_turn(first)
    progress = stored(first)["bigtwo.match"]
    second.wait_for_function("text => localStorage['bigtwo.match'] == text", arg=progress)
    take_turn(second)
    expect(second.locator("#notices")).to_contain_text("another tab")
    assert (stored(second)["bigtwo.match"], position(second)) == (progress, position(first))


def choose_file(page, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Import").click()
    chooser.value.set_files(
        {"name": "save.json", "mimeType": "application/json", "buffer": content}
    )


def test_an_export_imports_elsewhere_after_asking(visit):
    source = visit(script=storing(**RELEASED_KEYS))
    act(source, "open", "menu")
    act(source, "open", "options")
    with source.expect_download() as download:
        button(source, "Export").click()
    exported = json.loads(download.value.path().read_text())
    assert exported == RELEASED

    page, resaved = visit(), json.dumps(exported, indent=4).replace("\n", "\r\n").encode("utf-16")
    for answer in ("Cancel", "Replace my data"):
        assert not stored(page)
        act(page, "open", "options")
        choose_file(page, resaved)
        expect(page.locator("#import")).to_contain_text("Hand 2 · to 25")
        button(page, answer).click()
    assert position(page) == position(source)


def test_a_bad_file_gets_its_cause_and_changes_nothing(visit):
    page = visit(script=storing(records=RELEASED_KEYS["records"]))
    before = stored(page)
    act(page, "open", "options")
    for content, cause in (
        (b"\x89PNG\xff\x00", "not a Big Two export"),
        (SAVE.read_bytes()[:-200], "cut short"),
        (b" " * 5_000_001, "5 MB"),
        (b'{"a":' * 900_000, "cut short"),
        (json.dumps(RELEASED | {"version": 9}).encode(), "newer version"),
    ):
        choose_file(page, content)
        expect(page.locator("#backup-note")).to_contain_text(cause, timeout=20_000)
    assert stored(page) == before


def test_a_links_deal_and_rules_are_forgotten_once_a_match_is_on_the_table(visit):
    page = visit(deal_link(), script=storing(match=saved_match(), options=RELEASED_KEYS["options"]))
    page.get_by_label("Suit", exact=True).check()
    button(page, "Resume match").click()
    before = position(page)
    page.reload()
    assert position(page) == before
    assert json.loads(stored(page)["bigtwo.options"])["rules"] == RELEASED["options"]["rules"] != {}


def test_a_reload_comes_back_to_the_match_once_the_daily_deal_has_been_left_for_it(visit):
    daily = json.dumps(RELEASED["daily"] | {"on_table": True})
    page = visit(deal_link(), script=storing(match=saved_match(), daily=daily))
    button(page, "Resume match").click()
    page.reload()
    expect(page.locator("#game-title")).to_have_text("Hand 1 · to 25", timeout=20_000)


def test_resuming_in_a_tab_that_missed_the_news_takes_the_newer_match(visit):
    page, newer = visit(deal_link(), script=storing(match=saved_match())), saved_match(moves=70)
    page.evaluate("text => localStorage['bigtwo.match'] = text", newer)
    button(page, "Resume match").click()
    expect(page.locator("#game-title")).to_have_text("Hand 2 · to 25")
