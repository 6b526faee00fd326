"""Plays one hand against `expert`, and opens its review, in Firefox and in WebKit."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from glob import glob
from itertools import count
from pathlib import Path
from typing import Any

from selenium import webdriver
from websocket import create_connection

from tools.browser import serving
from tools.site import ROOT

PLAY_A_HAND = """(async () => {
  const find = (selector) => document.querySelector(selector);
  const until = async (test) => {
    for (let tries = 0; !test(); tries++) {
      if (!find("#fault").hidden) throw new Error(find("#fault").innerText);
      if (tries > 1200) throw new Error("stuck");
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  };
  const phase = () => document.body.dataset.phase;
  await until(() => phase() === "start");
  find("#deal").click();
  let turns = 0;
  for (; ; turns++) {
    await new Promise((resolve) => setTimeout(resolve, 300));
    await until(() => phase() !== "waiting");
    if (phase() !== "your-turn") break;
    const chip = find("#kinds button:not([hidden])");
    chip?.click();
    find(chip ? "#play" : "#pass").click();
  }
  find("[data-action=review]").click();
  await until(() => find("#review-chart svg"));
  const said = ["#result-title", "#review-summary", "#stand-in", "#notices"];
  return `${turns} turns. ${said.map((one) => find(one).textContent).join(" ")}`;
})()"""


def _program(*names: str) -> str:
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(
        f"install {names[0]} first"
    )


def firefox(link: str) -> str:
    """Over WebDriver BiDi, which Firefox speaks itself: Debian has no geckodriver."""
    with tempfile.TemporaryDirectory() as profile:
        # With no DNS it cannot call home; the site is served by address.
        Path(profile, "user.js").write_text('user_pref("network.dns.disabled", true);')
        command = [
            _program("firefox-esr", "firefox"),
            "--headless",
            "--profile",
            profile,
            "--remote-debugging-port=0",
        ]
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        ) as process:
            try:
                lines = (re.search(r"ws://\S+", line) for line in process.stderr or ())
                socket = create_connection(
                    next(filter(None, lines))[0] + "/session", suppress_origin=True
                )
                numbers = count()

                def call(method: str, **params: object) -> Any:
                    socket.send(
                        json.dumps({"id": next(numbers), "method": method, "params": params})
                    )
                    return json.loads(socket.recv())["result"]

                version = call("session.new", capabilities={})["capabilities"]["browserVersion"]
                tab = call("browsingContext.create", type="tab")["context"]
                call("browsingContext.navigate", context=tab, url=link, wait="complete")
                outcome = call(
                    "script.evaluate",
                    expression=PLAY_A_HAND,
                    target={"context": tab},
                    awaitPromise=True,
                )
                if outcome["type"] != "success":
                    sys.exit(f"Firefox: {outcome['exceptionDetails']['text']}")
                return f"Firefox {version}: {outcome['result']['value']}"
            finally:
                process.terminate()


def webkit(link: str) -> str:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _program("MiniBrowser", *glob("/usr/lib/*/webkit2gtk-*/MiniBrowser"))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"))
    with webdriver.WebKitGTK(options=options, service=service) as driver:
        driver.set_script_timeout(120)
        driver.get(link)
        outcome = driver.execute_script(f"return {PLAY_A_HAND}")
        return f"WebKitGTK {driver.capabilities['browserVersion']}: {outcome}"


if __name__ == "__main__":
    with serving(ROOT / "dist") as server:
        for play in (firefox, webkit):
            print(play(f"{server.address}#speed=instant&level=expert"))
