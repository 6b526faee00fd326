"""Puts the page together: it hands the browser to the controller, and that to the views."""

from __future__ import annotations

from web.browser.clock import BrowserClock
from web.browser.device import BrowserDevice
from web.browser.downloads import BrowserDownloads
from web.browser.offline import Offline
from web.browser.storage import BrowserStorage
from web.browser.thinker import BrowserThinker
from web.control.controller import Controller
from web.control.ports import Ports
from web.view.screen import Screen


def start() -> None:
    clock = BrowserClock()
    offline = Offline(clock, lambda: controller.send("update-ready", ""))
    downloads, device = BrowserDownloads(offline), BrowserDevice(clock)
    ports = Ports(
        BrowserStorage("localStorage"),
        BrowserStorage("sessionStorage"),
        clock,
        BrowserThinker(clock),
        downloads,
        device,
    )
    controller: Controller = Controller(ports, lambda: screen.redraw())
    screen = Screen(controller.state, controller.send)
    screen.open(controller.start)
    offline.start()
    device.watch_install(lambda: controller.send("installable", ""))
