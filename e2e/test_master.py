"""The worker in which `master` thinks."""

import re

import pytest
from playwright.sync_api import expect

from bigtwo.cli.serve import Handler
from e2e.hosts import PlainHost
from e2e.support import (
    deal,
    go_offline,
    wait_until_all_is_cached,
    wait_until_cached,
)
from tests.support import deal_link, replay_link
from tools.browser import serving, settled, take_turn

pytestmark = pytest.mark.usefixtures("service_worker")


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
        wait_until_all_is_cached(page)
        wait_until_cached(page, "pyodide.asm.wasm")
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
