"""Response, thinking time and memory in play, on a phone-sized page with the CPU slowed."""

import sys
import time
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import Browser, CDPSession, Page

from bigtwo.game.cards import RANKS
from tools.browser import button, chromium, screen, serving, settled
from tools.site import ROOT

PROBES = Path(__file__).with_name("probes.js")
# Every seat has 13 cards of one suit, or 12 and a stray: up to 1,287 five-card plays each.
_SUITED = "".join(rank + suit for suit in "SHDC" for rank in RANKS)
WORST_DEALS = (_SUITED, _SUITED[2:] + _SUITED[:2], _SUITED[-2:] + _SUITED[:-2])


def _open(
    browser: Browser, link: str, slowdown: int, auto_pass: bool = True
) -> tuple[Page, CDPSession]:
    page = browser.new_context(**screen("phone")).new_page()
    page.add_init_script(path=PROBES)
    page.goto(link)
    settled(page)
    page.evaluate("probes.timeThinking()")
    button(page, "Options").click()
    page.set_checked("[name=auto_pass]", auto_pass)
    button(page, "Close").click()
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.evaluate("probes.taps.length = probes.tasks.length = 0")
    button(page, "Deal the cards").click()
    return page, session


def _spread(values: list[float]) -> str:
    cuts = quantiles(values, n=20, method="inclusive")
    return (
        f"median {cuts[9]:.0f} ms, 95th percentile {cuts[18]:.0f} ms, "
        f"longest {max(values):.0f} ms of {len(values)}"
    )


def _longest(tasks: list[float]) -> str:
    over = sum(task > 100 for task in tasks)
    return (
        f"longest task {max(tasks):.0f} ms, {over} over 100 ms" if tasks else "no task over 50 ms"
    )


def _tap(page: Page, session: CDPSession, selector: str) -> None:
    """A finger, down for 70 ms. Playwright's own tap would add its checks to the page's work."""
    point = page.evaluate("selector => probes.middleOf(selector)", selector)
    page.wait_for_timeout(300)
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    time.sleep(0.07)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    time.sleep(0.25)


def taps(browser: Browser, address: str, hands: int = 4) -> None:
    page, session = _open(browser, f"{address}#speed=fast&level=expert", 4, auto_pass=False)
    while hands:
        phase = page.evaluate("document.body.dataset.phase")
        if phase == "waiting":
            time.sleep(0.2)
        elif phase != "your-turn":
            _tap(page, session, "#result-next")
            hands -= 1
        elif page.evaluate("!!document.querySelector('[data-usable]')"):
            for target in ("[data-usable]", "[data-usable]", "#kinds > :not([hidden])", "#play"):
                _tap(page, session, target)
        else:
            _tap(page, session, "#pass")
    spread, tasks = _spread(page.evaluate("probes.taps")), page.evaluate("probes.tasks")
    print(f"tap to paint: {spread}; {_longest(tasks)}")
    page.close()


def control(browser: Browser, _: str) -> None:
    """What the machine and the method cost alone: the same finger on a page of one button."""
    page = browser.new_context(**screen("phone")).new_page()
    page.set_content('<button data-action onclick="this.textContent++">0</button>')
    page.add_script_tag(path=PROBES)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    for _tapped in range(40):
        _tap(page, session, "button")
    print(f"tap to paint, a page of one button: {_spread(page.evaluate('probes.taps'))}")
    page.close()


def thinking(browser: Browser, address: str) -> None:
    link = f"{address}#speed=instant&level=expert"
    for name, deals, hands in (("random deals", [""], 15), ("one-suit deals", WORST_DEALS, 1)):
        moves, tasks = [], []
        for deal in deals:
            page, _ = _open(browser, link + (deal and f"&deal={deal}"), 4)
            page.evaluate("probes.play(1)")  # by its end the weights are in
            page.evaluate(f"probes.moves.length = probes.tasks.length = 0; probes.play({hands})")
            moves += page.evaluate("probes.moves")
            tasks += page.evaluate("probes.tasks")
            page.close()
        print(f"expert's choices, {name}: {_spread(moves)}; {_longest(tasks)}")


def master(browser: Browser, address: str) -> None:
    page, _ = _open(browser, f"{address}#speed=instant&level=master", 1)
    page.wait_for_timeout(500)
    page.wait_for_selector("#stand-in:empty", state="attached", timeout=120_000)
    page.evaluate("probes.moves.length = 0; probes.play(4)")
    print(f"master's choices, CPU not slowed: {_spread(page.evaluate('probes.moves'))}")
    page.click("[data-action=review]")
    opened = page.evaluate("performance.now()")
    page.wait_for_selector("#review-chart svg")
    print(f"first review result: {page.evaluate('performance.now()') - opened:.0f} ms")
    page.close()


def memory(browser: Browser, address: str) -> None:
    page, session = _open(browser, f"{address}#speed=instant&level=expert&target=25", 1)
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
        for part in (taps, control, thinking, master, memory):
            if part.__name__ in (sys.argv[1:] or [part.__name__]):
                part(browser, server.address)


if __name__ == "__main__":
    main()
