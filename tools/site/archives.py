"""Packs the page's Python, compiled and in two parts, and the weights."""

import os
import re
import subprocess
import tempfile
import zlib
from functools import cache
from pathlib import Path

import mpy_cross
import zopfli.zlib

from tools.site import ROOT, romfs
from tools.site.imports import reached, source_of
from tools.site.untyped import untyped

_A_STAGE = 10  # modules


def bundles() -> dict[str, set[str]]:
    """The start has what `web.main` imports on loading; `later`, what functions then import."""
    start = reached(["web.main"], "on load")
    return {"start": start, "later": reached(["web.main"], "on load", "when called") - start}


def stages() -> list[str]:
    """Modules that, imported in turn, load the start a little at a time. The last is `web.main`."""
    needs = {module: reached([module], "on load") for module in bundles()["start"]}
    chosen: list[str] = []
    loaded: set[str] = set()
    while "web.main" not in chosen:
        new = {module: len(needs[module] - loaded) for module in sorted(needs.keys() - loaded)}
        small = [module for module in new if new[module] <= _A_STAGE and module != "web.main"]
        chosen.append(max(small, key=new.__getitem__, default="web.main"))
        loaded |= needs[chosen[-1]]
    return chosen


def _paths(modules: set[str]) -> list[str]:
    sources = filter(None, map(source_of, modules))
    return sorted(source.relative_to(ROOT).as_posix() for source in sources)


@cache
def _compile(source: str) -> bytes:
    """Compiling in the browser instead would take longer than the rest of the start.

    -O3 leaves out line numbers, which are a tenth of the download. Tracebacks still name functions.
    """
    compiler = mpy_cross.mpy_cross
    if not os.access(compiler, os.X_OK):
        os.chmod(compiler, 0o755)
    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder, "module.py")
        module.write_text(untyped((ROOT / source).read_text("utf-8")), "utf-8")
        subprocess.run([compiler, "-O3", "-s", Path(source).name, module], check=True)
        return module.with_suffix(".mpy").read_bytes()


@cache
def _deflate(content: bytes) -> bytes:
    return bytes(zopfli.zlib.compress(content, numiterations=5))


def page_archives() -> dict[str, bytes]:
    parts = {
        name: {path.removesuffix(".py") + ".mpy": _compile(path) for path in _paths(modules)}
        for name, modules in bundles().items()
    }
    for template in sorted((ROOT / "web/static/templates").iterdir()):
        if template.stem != "controls":  # which only the build fills in
            unindented = re.sub(rb"\n\s*", b"", template.read_bytes())
            part = "later" if template.stem in ("panels", "review") else "start"
            parts[part][template.relative_to(ROOT).as_posix()] = unindented
    for data in sorted(
        [
            ROOT / "bigtwo/coach/puzzles.txt",
            ROOT / "bigtwo/coach/accuracy.json",
            *ROOT.glob("bigtwo/coach/texts/*"),
        ]
    ):
        parts["later"][data.relative_to(ROOT).as_posix()] = data.read_bytes()
    weights = zlib.decompress((ROOT / "bigtwo/players/network.bin").read_bytes())
    archives = {name: _deflate(romfs.image(files)) for name, files in parts.items()}
    packer = zlib.compressobj(9, memLevel=9, strategy=zlib.Z_HUFFMAN_ONLY)  # they never repeat
    return archives | {"weights": packer.compress(weights) + packer.flush()}
