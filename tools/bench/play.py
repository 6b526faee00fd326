"""Thinking time and memory in play, on a phone-sized page with the CPU slowed."""

import sys
from statistics import quantiles

from playwright.sync_api import Browser

from bigtwo.game.cards import RANKS
from tools.bench.slowed import longest, open_match
from tools.browser import chromium, serving
from tools.site import ROOT

# Every seat has 13 cards of one suit, or 12 and a stray: up to 1,287 five-card plays each.
_SUITED = "".join(rank + suit for suit in "SHDC" for rank in RANKS)
WORST_DEALS = (_SUITED, _SUITED[2:] + _SUITED[:2], _SUITED[-2:] + _SUITED[:-2])


def _spread(values: list[float]) -> str:
    cuts = quantiles(values, n=20, method="inclusive")
    return (
        f"median {cuts[9]:.0f} ms, 95th percentile {cuts[18]:.0f} ms, "
        f"longest {max(values):.0f} ms of {len(values)}"
    )


def thinking(browser: Browser, address: str) -> None:
    link = f"{address}#speed=instant&level=master"
    for name, deals, hands in (("random deals", [""], 15), ("one-suit deals", WORST_DEALS, 3)):
        moves, tasks = [], []
        for deal in deals:
            page, _ = open_match(browser, link + (deal and f"&deal={deal}"), 4)
            page.evaluate("probes.play(1)")  # by its end the weights are in
            page.evaluate(f"probes.moves.length = probes.tasks.length = 0; probes.play({hands})")
            moves += page.evaluate("probes.moves")
            tasks += page.evaluate("probes.tasks")
            page.close()
        print(f"master's choices, {name}: {_spread(moves)}; {longest(tasks)}")


def review(browser: Browser, address: str) -> None:
    page, _ = open_match(browser, f"{address}#speed=instant&level=master", 4)
    page.evaluate("probes.play(1)")  # by its end the weights are in
    waits = []
    for _ in range(20):
        waits.append(page.evaluate("probes.play(1).then(probes.review)"))
        page.keyboard.press("Escape")
    print(f"a review asked for as the hand ends: {_spread(waits)}")
    page.close()


def memory(browser: Browser, address: str) -> None:
    page, session = open_match(browser, f"{address}#speed=instant&level=expert&target=25", 1)
    session.send("Performance.enable")
    for played in range(50, 251, 50):
        page.evaluate("probes.play(50)")
        for _ in range(3):
            session.send("HeapProfiler.collectGarbage")
            page.wait_for_timeout(100)
        found = {
            one["name"]: one["value"] for one in session.send("Performance.getMetrics")["metrics"]
        }
        python = page.evaluate("probes.memories[0].buffer.byteLength")
        print(
            f"after {played} hands: {found['Nodes']} nodes, {found['JSEventListeners']} listeners, "
            f"JavaScript {found['JSHeapUsedSize'] / 1e6:.1f} MB, Python {python / 1e6:.1f} MB"
        )
    page.close()


def main() -> None:
    with chromium() as browser, serving(ROOT / "dist") as server:
        for part in (thinking, review, memory):
            if part.__name__ in (sys.argv[1:] or [part.__name__]):
                part(browser, server.address)


if __name__ == "__main__":
    main()
