"""Makes the README's screenshots, the icons and the share preview from the real page."""

import base64

from PIL import Image
from playwright.sync_api import Browser, Page

from bigtwo import Rules
from bigtwo.game.chance import shuffled_deal
from tools.browser import button, chromium, finish_hand, screen, serving, settled
from tools.site import ROOT

DEAL = "".join(Rules().names(sum(shuffled_deal("picture 61"), ())))


def _table(browser: Browser, address: str, **options: object) -> Page:
    page = browser.new_context(**options).new_page()  # type: ignore[arg-type]
    page.goto(f"{address}#speed=instant&level=expert&deal={DEAL}")
    settled(page)
    return page


def _to_a_good_moment(page: Page) -> None:
    button(page, "Deal the cards").click()
    settled(page)
    button(page, "Hint").click()
    page.wait_for_selector('#hand [aria-pressed="true"]')
    page.mouse.move(0, 0)


def _render(browser: Browser, markup: str, width: int, height: int, path: str) -> None:
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_content(f'<body style="margin:0;height:100vh;display:flex">{markup}')
    page.screenshot(path=ROOT / path, omit_background=True)


def _image(content: bytes, kind: str, style: str) -> str:
    return (
        f'<img style="{style}" src="data:image/{kind};base64,{base64.b64encode(content).decode()}">'
    )


def main() -> None:
    with chromium() as browser, serving(ROOT / "dist") as server:
        phone = _table(browser, server.address, **screen("phone"), device_scale_factor=2)
        _to_a_good_moment(phone)
        shots = [phone.screenshot()]
        phone.keyboard.press("c")
        finish_hand(phone)
        button(phone, "Review hand").click()
        phone.wait_for_selector("#review-chart svg")
        shots.append(phone.screenshot())
        phone.goto(server.address)
        settled(phone)
        shots.insert(0, phone.screenshot())
        style = "height:844px;border-radius:26px;margin:auto"
        _render(
            browser,
            "".join(_image(shot, "png", style) for shot in shots),
            1240,
            844,
            "docs/screens.png",
        )

        wide = _table(
            browser,
            server.address,
            viewport={"width": 1090, "height": 572},
            device_scale_factor=1.1,
        )
        _to_a_good_moment(wide)
        wide.screenshot(path=ROOT / "web/static/icons/share.png")

        icon = _image(
            (ROOT / "web/static/icons/icon.svg").read_bytes(), "svg+xml", "background:#135c44"
        )
        for size in (192, 512):
            path = f"web/static/icons/icon-{size}.png"
            _render(browser, icon, size, size, path)
            # Firefox fetches an icon at start-up, and a palette cuts it to a third of the size.
            Image.open(ROOT / path).quantize(32).save(ROOT / path, optimize=True)


if __name__ == "__main__":
    main()
