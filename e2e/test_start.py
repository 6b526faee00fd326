"""Loading, failing to load, working offline and updating."""

import re
import shutil

import brotli
import pytest
from playwright.sync_api import expect

from bigtwo.cli.serve import Handler
from e2e.support import deal, position, storing
from tests.support import (
    deal_link,
    nearly_over,
    replay_link,
    saved_match,
)
from tools.browser import button, cards, finish_hand, serving, settled, take_turn
from tools.site.build import build


@pytest.fixture(autouse=True)
def with_service_worker(visit):
    visit.options = {}


def wait_until_cached(page, name):
    cached = """async name => {
        for (const key of navigator.serviceWorker.controller ? await caches.keys() : []) {
            const requests = await (await caches.open(key)).keys();
            if (requests.some(request => request.url.includes(name))) return true;
        }
    }"""
    for _ in range(900):
        if page.evaluate(cached, name):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"{name} was never cached")


def go_offline(server, page):
    server.shutdown()
    server.server_close()
    page.context.set_offline(True)  # connections that are kept alive would still answer
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_at_most_330_kb_are_fetched_before_the_cards_are_in_hand(visit, site):
    page = visit()
    wait_until_cached(page, "start.")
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
        <= 330_000
    )
    assert (next(site.glob("assets/weights.*")).stat().st_size) <= 200_000


def test_choices_and_a_press_made_while_loading_are_kept_and_nothing_shifts(visit):
    page, held = visit.context(service_workers="block").new_page(), []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(visit.address, wait_until="domcontentloaded")
    page.get_by_label("25").check()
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


@pytest.mark.parametrize("missing", ["*.wasm", "start.*.bin", "core.js", "micropython.mjs"])
def test_a_failed_download_says_so_and_offers_a_retry(visit, missing):
    page = visit.context(service_workers="block").new_page()
    page.route(f"**/{missing}", lambda route: route.abort())
    page.goto(visit.address)
    expect(page.get_by_text("did not download").locator("visible=true")).to_be_visible()
    page.unroute_all()
    button(page, "Try again").click()
    assert settled(page) == "start"
    visit.breaks_things = True


def test_a_browser_without_webassembly_is_told(visit):
    page = visit.context(script="delete window.WebAssembly").new_page()
    page.goto(visit.address)
    expect(page.get_by_text("no WebAssembly").locator("visible=true")).to_be_visible()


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


def test_a_match_is_finished_and_reviewed_with_the_server_stopped(visit, site):
    with serving(site) as server:
        visit.address = server.address
        page = visit("lang=en", script=storing(match=nearly_over().replace("normal", "expert")))
        wait_until_cached(page, "weights.")
        wait_until_cached(page, "later.")
        go_offline(server, page)
    page.reload()
    assert finish_hand(page) == "match-over"
    assert not page.text_content("#stand-in")
    button(page, "Review hand").click()
    expect(page.locator("#review-summary")).to_contain_text(".")
    assert "download" not in page.text_content("#review-summary")
    assert not [url for url in visit.requests if "pyodide" in url]


def test_a_new_release_waits_for_the_player_and_a_broken_one_never_takes_over(
    visit, site, tmp_path
):
    live, update = (
        tmp_path / "live",
        "navigator.serviceWorker.ready.then(r => r.update()).then(r => 0)",
    )
    shutil.copytree(site, live)
    with serving(live) as server:
        visit.address = server.address
        page = visit(script=storing(match=saved_match()))
        wait_until_cached(page, "weights.")
        take_turn(page)
        release, before = "bigtwoHost.release.id", position(page)
        old = page.evaluate(release)

        build(live, "next")
        boot = next(live.glob("assets/boot.*"))
        whole = boot.read_bytes()
        boot.write_bytes(whole[:100])
        page.evaluate(update)
        page.wait_for_timeout(1500)
        page.reload()
        assert (position(page), page.evaluate(release), page.inner_text("#notices")) == (
            before,
            old,
            "",
        )
        visit.errors.clear()

        boot.write_bytes(whole)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.wait_for_function("navigator.serviceWorker.ready.then(r => !r.installing)")
        page.evaluate(update)
        expect(page.locator("#notices")).to_contain_text("new version is ready")
        take_turn(page)
        before = position(page)
        assert page.evaluate(release) == old
        go_offline(server, page)
    with page.expect_navigation():
        button(page, "Update").click()
    settled(page)
    assert position(page) == before
    assert page.evaluate(release) != old


class PlainHost(Handler):
    """Sends none of the site's headers, and keeps it under a sub-path."""

    def find(self, path):
        return (
            super().find(path.removeprefix("/games/big-two"))
            if path.startswith("/games/")
            else None
        )

    def host_headers(self, path):
        return {}


@pytest.mark.parametrize(
    ("handler", "path"), [(Handler, ""), (PlainHost, "games/big-two/")], ids=["netlify", "sub-path"]
)
def test_master_downloads_once_and_then_plays_offline(visit, site, handler, path):
    with serving(site, handler) as server:
        visit.address = server.address + path
        page = visit(deal_link())
        expect(page.locator("#start-note")).not_to_contain_text("MB")
        choose = "(radio) => (radio.click(), document.getElementById('start-note').textContent)"
        assert "0% of 7 MB" in page.get_by_label("Master").evaluate(choose)
        expect(page.locator("#start-note")).to_contain_text("practice", timeout=90_000)
        deal(page)
        for name in ("weights.", "later.", "pyodide.asm.wasm"):
            wait_until_cached(page, name)
        go_offline(server, page)
    page.reload()
    settled(page)
    expect(page.locator("#stand-in")).to_contain_text("Expert plays meanwhile")
    expect(page.locator("#stand-in")).to_be_empty(timeout=90_000)
    take_turn(page)
    assert "could not" not in page.text_content("#stand-in")
    if not path:
        look_deeper(page)


def look_deeper(page):
    page.evaluate(f"location.hash = '{replay_link()}'")
    depth = page.locator("#review-depth")
    for _ in range(5):  # on a busy machine an answer can come too late, and is asked for again
        page.click("#review-deeper")
        expect(depth).to_have_text(re.compile("Checked by|could not be reached"), timeout=120_000)
        if "Checked" in depth.inner_text():
            break
    assert depth.inner_text() == "Checked by Master."
    assert page.locator(".finding").count()


@pytest.mark.parametrize("broken", ["pyodide.asm.wasm", "worker.*.py"])
def test_if_the_worker_fails_expert_moves_and_the_page_says_so(visit, broken):
    context = visit.context(service_workers="block")
    context.route(
        f"**/{broken}",
        lambda route: route.abort() if "wasm" in broken else route.fulfill(body="1 / 0"),
    )
    page = deal(visit(deal_link() + "&level=master", context=context))
    expect(page.locator("#stand-in")).to_contain_text("could not be loaded")
    assert take_turn(page) == "your-turn"
    expect(page.locator("#fault")).to_be_hidden()
    visit.breaks_things = True
