"""A phone-sized page with the probes in it and the CPU slowed.

It is driven without Playwright's locators and waits. They leave listeners in the page that every
touch has to wait for, which no player's browser has.
"""

import time
from pathlib import Path

from playwright.sync_api import Browser, CDPSession, Page

from tools.browser import screen

PROBES = Path(__file__).with_name("probes.js")
_LONGEST_WAIT_SECONDS = 60


def slow_down(page: Page, times: int) -> CDPSession:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": times})
    return session


def shows(page: Page, selector: str) -> bool:
    return bool(page.evaluate("one => document.querySelector(one)?.checkVisibility()", selector))


def wait_until(page: Page, condition: str) -> None:
    deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
    while not page.evaluate(f"!!({condition})"):
        if time.monotonic() > deadline:
            raise TimeoutError(condition)
        time.sleep(0.05)


def tap(page: Page, session: CDPSession, selector: str) -> None:
    """Touches an element for 70 ms, with a pause before and after."""
    point = page.evaluate("selector => probes.middleOf(selector)", selector)
    time.sleep(0.3)
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    time.sleep(0.07)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    time.sleep(0.25)


def open_match(
    browser: Browser, link: str, slowdown: int, auto_pass: bool = True, way_in: str = "#deal"
) -> tuple[Page, CDPSession]:
    page = browser.new_context(**screen("phone")).new_page()
    page.add_init_script(path=PROBES)
    page.goto(link)
    wait_until(page, "document.body.dataset.phase === 'start'")
    page.evaluate("probes.timeThinking()")
    if not auto_pass:
        page.evaluate("document.querySelector('[name=auto_pass]').click()")
    session = slow_down(page, slowdown)
    page.evaluate("probes.taps.length = probes.tasks.length = 0")
    tap(page, session, way_in)
    return page, session


def longest(tasks: list[float]) -> str:
    over = sum(task > 100 for task in tasks)
    return (
        f"longest task {max(tasks):.0f} ms, {over} over 100 ms" if tasks else "no task over 50 ms"
    )
