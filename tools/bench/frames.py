"""Counts the frames that the deal and a play drop, on a phone with the CPU slowed four times."""

from statistics import median

from playwright.sync_api import Browser, Page

from bigtwo import Rules
from tools.bench.slowed import PROBES, slow_down
from tools.browser import chromium, screen, serving, settled
from tools.site import ROOT

_RUNS = 7
_FRAME_MS = 1000 / 60
# The player holds the lowest cards, and so opens.
_DEAL = "".join(Rules().names(tuple(range(52))))


def _dropped(page: Page, selector: str, milliseconds: int) -> int:
    gaps: list[float] = page.evaluate("asked => probes.frames(...asked)", [selector, milliseconds])
    return sum(max(round(gap / _FRAME_MS) - 1, 0) for gap in gaps)


def _run(browser: Browser, address: str) -> tuple[int, int, int]:
    page = browser.new_context(**screen("phone"), service_workers="block").new_page()
    page.add_init_script(path=PROBES)
    page.goto(f"{address}#speed=normal&deal={_DEAL}")
    settled(page)
    page.wait_for_timeout(5000)  # for the weights, which are otherwise unpacked during the play
    slow_down(page, 4)
    still, deal = _dropped(page, "h1", 1000), _dropped(page, "#deal", 1000)
    page.tap("#kinds [value=full-house]")
    page.wait_for_timeout(1000)
    play = _dropped(page, "#play", 500)
    page.close()
    return still, deal, play


if __name__ == "__main__":
    with chromium() as running, serving(ROOT / "dist") as server:
        runs = [_run(running, server.address) for _ in range(_RUNS)]
    for at, name in enumerate(("a still page, of 60", "the deal, of 60", "a play of five, of 30")):
        dropped = [run[at] for run in runs]
        print(f"frames dropped by {name}: median {median(dropped)}, most {max(dropped)}")
