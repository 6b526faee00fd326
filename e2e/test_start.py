"""Starting, and saying why it cannot."""

import brotli
import pytest
from playwright.sync_api import expect

from e2e.hosts import TricklingHost, troubled_host
from e2e.support import (
    ENDLESS_MOMENTS,
    deal,
    saying,
    storing,
    wait_until_cached,
)
from tests.support import RELEASED_KEYS, deal_link, quick_and_thorough, saved_match
from tools.browser import button, cards, serving, settled, take_turn

pytestmark = pytest.mark.usefixtures("service_worker")

FAULTS = """window.faults = 0;
    setInterval(() => (faults += document.getElementById("fault")?.hidden === false), 100)"""


def test_at_most_450_kb_are_fetched_before_the_cards_are_in_hand(visit, site):
    page = visit(script=ENDLESS_MOMENTS)  # nor does the start screen become idle
    wait_until_cached(page, "game.")
    paths = {
        url.removeprefix(visit.address).split("#")[0] or "index.html" for url in visit.requests
    }
    deal(page)
    assert len(cards(page)) == 13
    assert (
        sum(
            len(brotli.compress((site / path).read_bytes()))
            for path in paths | {"sw.js", "manifest.webmanifest"}
        )
        <= 450_000
    )
    assert (next(site.glob("assets/weights.*")).stat().st_size) <= 500_000


def test_choices_and_a_press_made_while_loading_are_kept_and_nothing_shifts(visit):
    page, held = visit.context(service_workers="block").new_page(), []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(visit.address, wait_until="domcontentloaded")
    page.get_by_label("Match to").select_option("25")
    before = button(page, "Deal the cards").bounding_box()
    button(page, "Deal the cards").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert page.get_attribute("body", "data-phase") == "loading"
    held[0].continue_()
    expect(page.locator("#game-title")).to_have_text("Hand 1 · to 25")
    assert button(visit(), "Deal the cards").bounding_box() == before


def test_the_help_reads_without_python_and_links_to_nothing_missing(visit):
    page = visit.context(java_script_enabled=False).new_page()
    page.goto(visit.address)
    for words in (
        "Big Deuce",
        "Pusoy Dos",
        "Choh Dai Di",
        "pagat.com",
        "Full house",
        "Is it free?",
    ):
        assert words in page.text_content("#help")
    links = page.locator("a[href], link[href]").all()
    assert all(page.request.get(visit.address + link.get_attribute("href")).ok for link in links)


@pytest.mark.parametrize(
    "missing",
    quick_and_thorough(
        ["*.wasm", "game.*.bin", "core.js", "micropython.js", "main.*.py"], ["pyscript.toml"]
    ),
)
def test_a_failed_download_says_so_and_offers_a_retry(visit, missing):
    page = visit.context(service_workers="block").new_page()
    page.route(f"**/{missing}", lambda route: route.abort())
    page.goto(visit.address)
    expect(page.get_by_text("did not download").locator("visible=true")).to_be_visible()
    page.unroute_all()
    button(page, "Try again").click()
    assert settled(page) == "start"
    visit.breaks_things = True


@pytest.mark.parametrize("fails", [False, True])
@pytest.mark.thorough
def test_a_boot_script_that_never_arrives_is_told_of(visit, fails):
    page = visit.context(service_workers="block").new_page()
    page.route("**/boot.*", lambda route: fails and route.abort())
    page.goto(visit.address, wait_until="commit")
    expect(saying(page, "reload the page")).to_be_visible()
    visit.breaks_things = True


@pytest.mark.parametrize(
    ("trouble", "file"),
    [
        ("cuts", "*.wasm"),
        ("truncates", "*.wasm"),
        ("truncates", "*/core-*"),
        ("truncates", "*/game.*"),
    ],
)
def test_a_start_that_came_in_part_is_not_kept(visit, site, trouble, file):
    host = troubled_host(**{trouble: file})
    with serving(site, host) as server:
        visit.address = server.address
        page = visit.context().new_page()
        page.goto(server.address)
        expect(saying(page, "did not download")).to_be_visible()
        host.mend()
        button(page, "Try again").click()
        assert settled(page) == "start"
    visit.breaks_things = True


@pytest.mark.thorough
def test_a_stalled_start_says_so_and_takes_it_back(visit, site):
    host = troubled_host(stalls="*/game.*")
    with serving(site, host) as server:
        visit.address = server.address
        page = visit.context().new_page()
        page.goto(server.address)
        assert host.met.wait(60)
        expect(saying(page, "did not download")).to_be_visible()
        host.mend()
        assert settled(page) == "start"
        expect(page.locator("#fault")).to_be_hidden()


@pytest.mark.thorough
def test_a_slow_start_shows_progress_and_is_not_called_stalled(visit, site):
    with serving(site, TricklingHost) as server:
        visit.address = server.address
        page = visit.context(script=FAULTS).new_page()
        page.goto(server.address, wait_until="commit")
        page.wait_for_function("() => document.getElementById('loading')?.value > 0.5")
        assert (settled(page), page.evaluate("faults")) == ("start", 0)


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("delete window.WebAssembly", "no WebAssembly"),
        ("delete window.DecompressionStream; delete Object.hasOwn", "too old"),
        ("CSS.supports = (...asked) => !/dvh/.test(asked)", "too old"),
    ],
)
def test_a_browser_that_lacks_something_is_told_so(visit, script, words):
    page = visit.context(script=script).new_page()
    page.goto(visit.address)
    expect(saying(page, words)).to_be_visible()
    expect(saying(page, "connection")).to_have_count(0)
    visit.breaks_things = True


def test_a_browser_that_cannot_even_read_the_script_is_told_so(visit, site):
    styles = next(site.glob("assets/styles.*")).read_text().replace("dvh", "xvh")
    page = visit.context(service_workers="block").new_page()
    page.route("**/styles.*", lambda route: route.fulfill(body=styles, content_type="text/css"))
    page.route("**/boot.*", lambda route: route.fulfill(body="?", content_type="text/javascript"))
    page.goto(visit.address)
    expect(saying(page, "too old")).to_be_visible()
    visit.breaks_things = True


def test_it_plays_without_what_came_after_the_oldest_browsers_that_it_names(visit):
    newer = (
        "Promise.withResolvers Promise.try Object.groupBy Array.fromAsync URL.canParse URL.parse"
    )
    newer += " AbortSignal.any Set.prototype.union Array.prototype.toSorted window.Iterator"
    page = deal(visit(deal_link(), script=";".join(f"delete {name}" for name in newer.split())))
    assert take_turn(page) == "your-turn"


def test_errors_in_an_in_app_browsers_own_scripts_are_not_the_games(visit):
    throwing = """window.thrown = 0;
        setInterval(() => { thrown++; Promise.reject(new Error("theirs")); null.bridge }, 50)"""
    page = deal(visit(script=throwing))
    assert page.evaluate("thrown")
    expect(page.locator("#fault")).to_be_hidden()
    visit.breaks_things = True


SHIFTS = """window.shifts = [];
    new PerformanceObserver(list => shifts.push(...list.getEntries().map(
        shift => shift.sources.map(source => source.node?.outerHTML?.slice(0, 60))
    ))).observe({ type: "layout-shift", buffered: true });"""


@pytest.mark.parametrize(
    ("link", "saves", "locale"),
    [
        ("", {}, "en"),
        ("", {}, "fil"),
        ("level=easy&rules=taiwan", {"records": RELEASED_KEYS["records"]}, "en"),
        ("", RELEASED_KEYS, "en"),
        (deal_link(), {"match": saved_match()}, "en"),
    ],
    ids=["new", "translated", "records", "match", "link"],
)
def test_nothing_shifts_as_the_page_opens(visit, link, saves, locale):
    page = visit(link, script=SHIFTS + storing(**saves), size="common", locale=locale)
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done, 300)))")
    assert page.evaluate("shifts") == []


def test_the_font_holds_up_no_deal_and_a_late_one_waits_for_the_next_screen(visit):
    page, held = visit.context(script=SHIFTS, service_workers="block").new_page(), []
    page.route("**/*.woff2", lambda route: held.append(route))
    page.goto(f"{visit.address}#speed=instant&{deal_link()}", wait_until="commit")
    assert len(cards(deal(page))) == 13
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done, 300)))")
    page.evaluate("shifts.length = 0")
    with page.expect_response("**/*.woff2") as font:
        held[0].continue_()
    font.value.finished()
    assert (page.evaluate("document.fonts.size"), page.evaluate("shifts")) == (0, [])
    page.go_back()
    page.wait_for_function("() => document.fonts.size")


def test_an_error_while_python_starts_shows_a_message(visit):
    page = visit.context(script="delete window.ResizeObserver").new_page()
    page.goto(visit.address)
    expect(saying(page, "went wrong")).to_be_visible()
    visit.breaks_things = True


def test_an_uncaught_error_shows_a_message_and_the_match_goes_on(visit):
    page = visit(script=storing(match=saved_match()))
    page.evaluate("document.getElementById('speech').insertAdjacentHTML = undefined")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_text("went wrong").locator("visible=true")).to_be_visible()
    assert visit.errors
    with page.expect_navigation():
        button(page, "Try again").click()
    visit.errors.clear()
    assert (settled(page), take_turn(page)) == ("your-turn", "your-turn")
