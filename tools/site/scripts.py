"""Minifies JavaScript with terser."""

import subprocess
from functools import cache

from tools.site import ROOT

# MicroPython's loader is published with its assertions on, and one of them looks a function up
# again on every Python call. In a profile that was a sixth of Python's time.
_LEFT_OUT = 'pure_funcs=["assert","wasmTable.get"]'


@cache
def minified(script: bytes, *options: str) -> bytes:
    terser = ROOT / "node_modules/terser/bin/terser"
    command = ["node", str(terser), "--module", "--mangle", "--compress", _LEFT_OUT, *options]
    return subprocess.run(command, input=script, stdout=subprocess.PIPE, check=True).stdout
