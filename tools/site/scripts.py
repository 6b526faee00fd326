"""Joins and minifies the project's own JavaScript."""

import subprocess
from functools import cache

from tools.site import ROOT


@cache
def script(*names: str) -> str:
    """Returns the named files of web/browser as one module, with download.js in front."""
    parts = [(ROOT / f"web/browser/{name}.js").read_bytes() for name in ("download", *names)]
    terser = ROOT / "node_modules/terser/bin/terser"
    command = ["node", str(terser), "--module", "--mangle", "--compress"]
    done = subprocess.run(command, input=b"".join(parts), stdout=subprocess.PIPE, check=True)
    return done.stdout.decode()
