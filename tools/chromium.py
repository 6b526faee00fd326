"""Finds or installs the Chromium for tests: `python -m tools.chromium apt|playwright`."""

import os
import shutil
import subprocess
import sys

_SHELL = "chromium-headless-shell"  # it opens a page with half the work of the whole browser


def chromium_path() -> str | None:
    """$CHROMIUM, or one on the PATH. None leaves it to Playwright."""
    names = (_SHELL, "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def _from_apt() -> None:
    wanted = not os.environ.get("CHROMIUM") and not shutil.which(_SHELL)
    if wanted and shutil.which("apt-get") and os.geteuid() == 0:
        packages = [_SHELL, "fonts-dejavu-core", "fonts-noto-cjk"]
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(
            ["apt-get", "install", "-yqq", "--no-install-recommends", *packages], check=False
        )


def _from_playwright() -> None:
    if not chromium_path():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    {"apt": _from_apt, "playwright": _from_playwright}[sys.argv[1]]()
