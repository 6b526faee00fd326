"""Packs the Python for the page (compiled, in two parts) and for the worker (as source)."""

import gzip
import io
import json
import os
import subprocess
import tarfile
import tempfile
import zlib
from pathlib import Path

import mpy_cross

from tools.site import ROOT

# Modules that the first deal can do without, and those that the page never loads.
_LATER = (
    "bigtwo/coach/",
    "bigtwo/formats/protocol",
    "bigtwo/formats/saves/backup",
    *(
        f"bigtwo/players/{name}"
        for name in ("certainty", "expert", "features", "network", "stakes")
    ),
    *(f"web/panels/{name}" for name in ("chart", "progress", "review", "share", "transfer")),
    "web/lesson",
    "web/master",
)
_NEVER = (
    "bigtwo/__main__",
    "bigtwo/cli/",
    *(f"bigtwo/players/{name}" for name in ("beliefs", "master", "roster", "trained")),
    "web/worker",
)


def _sources(*packages: str) -> list[str]:
    paths = (path for package in packages for path in (ROOT / package).rglob("*.py"))
    return sorted(path.relative_to(ROOT).as_posix() for path in paths)


def _compile(source: str) -> bytes:
    """Compiling in the browser instead would take longer than the rest of the start."""
    compiler = mpy_cross.mpy_cross
    if not os.access(compiler, os.X_OK):
        os.chmod(compiler, 0o755)
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "module.mpy")
        subprocess.run([compiler, "-o", output, source], cwd=ROOT, check=True)
        return output.read_bytes()


def _pack(files: dict[str, bytes], strategy: int = zlib.Z_DEFAULT_STRATEGY) -> bytes:
    """The format that web/boot.js unpacks."""
    index = json.dumps([[path, len(content)] for path, content in files.items()])
    packer = zlib.compressobj(9, memLevel=9, strategy=strategy)
    return packer.compress(b"".join([index.encode(), b"\n", *files.values()])) + packer.flush()


def page_archives() -> dict[str, bytes]:
    parts: dict[str, dict[str, bytes]] = {"start": {}, "later": {}}
    for source in _sources("bigtwo", "web"):
        if not source.startswith(_NEVER):
            part = "later" if source.startswith(_LATER) else "start"
            parts[part][f"/lib/{source.removesuffix('.py')}.mpy"] = _compile(source)
    weights = zlib.decompress((ROOT / "bigtwo/players/network.bin").read_bytes())
    archives = {name: _pack(files) for name, files in parts.items()}
    return archives | {"weights": _pack({"/weights/network": weights}, zlib.Z_HUFFMAN_ONLY)}


def worker_archive() -> bytes:
    trained = [f"bigtwo/players/{name}.bin" for name in ("network", "beliefs")]
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as tar:
        for path in [*_sources("bigtwo"), *trained]:
            content, entry = (ROOT / path).read_bytes(), tarfile.TarInfo(path)
            entry.size = len(content)
            if not path.startswith("bigtwo/cli/"):
                tar.addfile(entry, io.BytesIO(content))
    return gzip.compress(buffer.getvalue(), mtime=0)
