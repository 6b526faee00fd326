"""Measures the time from a tap to its paint, and long tasks, with the CPU slowed four times.

A page of one button is measured too, for comparison.
"""

import json
import time
from collections import defaultdict
from statistics import mean, median, quantiles
from typing import Any

from playwright.sync_api import Browser, CDPSession, Page

from bigtwo.game.daily import HANDS
from tools.bench.slowed import PROBES, longest, open_match, shows, slow_down, tap, wait_until
from tools.browser import chromium, screen, serving
from tools.site import ROOT

_STAGES = {
    "FunctionCall": "script",
    "UpdateLayoutTree": "style",
    "Layout": "layout",
    "PrePaint": "paint",
    "Paint": "paint",
    "Layerize": "layers",
    "Commit": "layers",
}


def _play_hand(page: Page, session: CDPSession) -> None:
    tap(page, session, "#arrange")
    while not (phase := page.evaluate("document.body.dataset.phase")).endswith("over"):
        if phase == "waiting":
            time.sleep(0.2)
        elif shows(page, "[data-usable]"):
            has_kinds = shows(page, "#kinds > :not([hidden])")
            choose = "#kinds > :not([hidden])" if has_kinds else "[data-usable]"
            for target in ("[data-usable]", "[data-usable]", choose, "#play"):
                tap(page, session, target)
        else:
            tap(page, session, "#pass")
    wait_until(page, "!document.querySelector('[data-moment]')")  # until then a tap only skips it
    if shows(page, "#result-next"):
        tap(page, session, "#result-next")


def _one_button(browser: Browser) -> list[float]:
    """Returns tap times on a page of one button, which show what the machine and method cost."""
    page = browser.new_context(**screen("phone")).new_page()
    page.add_init_script(path=PROBES)
    page.goto('data:text/html,<button data-action onclick="this.textContent++">0</button>')
    session = slow_down(page, 4)
    for _ in range(12):
        tap(page, session, "button")
    taps = [one["took"] for one in page.evaluate("probes.taps")]
    page.close()
    return taps


def compare(browser: Browser, address: str, hands: int = 6) -> None:
    """Times taps in the game and on one button in turn, since a machine's speed drifts."""
    page, session = open_match(browser, f"{address}#speed=fast&level=expert", 4, auto_pass=False)
    plain = []
    for _ in range(hands):
        _play_hand(page, session)
        wait_until(page, "document.body.dataset.phase !== 'waiting'")
        time.sleep(2)  # until the deal is over
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1})  # slowing keeps a core busy
        plain += _one_button(browser)
        session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    taps, tasks = page.evaluate("probes.taps"), page.evaluate("probes.tasks")
    page.close()
    unit = median(plain)
    cuts = quantiles([one["took"] for one in taps], n=10, method="inclusive")
    print(f"a page of one button: median {unit:.1f} ms")
    for name, took in (("median", cuts[4]), ("90th percentile", cuts[8])):
        print(f"{len(taps)} taps, {name}: {took:.0f} ms, {took / unit:.2f} times that")
    for kind in sorted({one["kind"] for one in taps}):
        print(f"  {kind}: median {median(t['took'] for t in taps if t['kind'] == kind):.0f} ms")
    print(longest(tasks))


def daily(browser: Browser, address: str) -> None:
    """Plays today's deal on a first visit, while the field plays the same cards in the gaps."""
    page, session = open_match(browser, f"{address}#speed=normal", 4, way_in="[data-action=daily]")
    page.evaluate("probes.timeField()")
    for _ in range(HANDS):
        _play_hand(page, session)
    wait_until(page, "!probes.fields.includes(null)")
    waits = ", ".join(f"{wait:.0f}" for wait in page.evaluate("probes.fields"))
    cuts = quantiles([one["took"] for one in page.evaluate("probes.taps")], n=10)
    print(f"the daily deal: taps {cuts[4]:.0f} ms at the median, {cuts[8]:.0f} ms at the 90th")
    print(f"  the field is ready {waits} ms after each hand's last card")
    page.close()


def _stages(events: list[dict[str, Any]], start: float, end: float) -> dict[str, float]:
    """Returns the milliseconds in each stage. A layout that a script forces counts as layout."""
    spent = dict.fromkeys(_STAGES.values(), 0.0)
    enclosing: list[dict[str, Any]] = []
    for event in [event for event in events if start <= event["ts"] < end]:
        enclosing = [one for one in enclosing if one["ts"] + one["dur"] > event["ts"]]
        if enclosing:
            spent[_STAGES[enclosing[-1]["name"]]] -= event["dur"] / 1000
        spent[_STAGES[event["name"]]] += event["dur"] / 1000
        enclosing.append(event)
    return spent | {"waiting and other": (end - start) / 1000 - sum(spent.values())}


def trace(browser: Browser, address: str, hands: int = 2) -> None:
    """Prints where each kind of tap spends its time. Tracing slows taps, so it runs separately."""
    page, session = open_match(browser, f"{address}#speed=fast&level=expert", 4, auto_pass=False)
    browser.start_tracing(page=page, categories=["devtools.timeline", "blink.user_timing"])
    for _ in range(hands):
        _play_hand(page, session)
    events = sorted(json.loads(browser.stop_tracing())["traceEvents"], key=lambda one: one["ts"])
    page.close()
    marks = [event for event in events if event["name"].startswith("tap ")]
    on_page = [event for event in events if event["tid"] == marks[0]["tid"] and "dur" in event]
    work = [event for event in on_page if event["name"] in _STAGES]
    taps = defaultdict(list)
    for start, end in zip(marks[::2], marks[1::2], strict=True):
        taps[start["name"]].append(_stages(work, start["ts"], end["ts"]))
    for kind, found in sorted(taps.items()):
        parts = [f"{stage} {mean(one[stage] for one in found):.0f}" for stage in found[0]]
        print(f"{kind}, mean ms of {len(found)}: {', '.join(parts)}")


if __name__ == "__main__":
    with chromium() as running, serving(ROOT / "dist") as server:
        compare(running, server.address)
        daily(running, server.address)
        trace(running, server.address)
