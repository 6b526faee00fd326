"""The files that the site takes from npm packages, and their licences."""

import hashlib
import json
import re
from pathlib import Path

from tools.site import ROOT
from tools.site.scripts import minified

_PYSCRIPT = "@pyscript/core"
_MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)


def _package(name: str) -> Path:
    return ROOT / "node_modules" / name


def _copy(package: str, label: str, paths: list[Path]) -> dict[str, bytes]:
    """The version in the folder's name stands in for a hash: these files name each other."""
    version = json.loads((_package(package) / "package.json").read_text("utf-8"))["version"]
    files = {f"assets/{label}-{version}/{path.name}": path.read_bytes() for path in paths}
    return {
        name: re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"", content)
        if name.endswith("js")
        else content
        for name, content in files.items()
    }


def pyscript() -> dict[str, bytes]:
    """Its entry first. The chunks for plugins, TOML and zip files are never asked for."""
    folder = _package(_PYSCRIPT) / "dist"
    chunks = [next(folder.glob(f"{name}-*.js")) for name in ("core", "error")]
    return _copy(_PYSCRIPT, "pyscript", [folder / "core.js", *chunks])


def micropython() -> dict[str, bytes]:
    """Its loader is minified here, so the folder is named for what comes out.

    It gets the .wasm from boot.js, and is a .js because some hosts give .mjs no JavaScript type.
    """
    source = (_package(_MICROPYTHON) / "micropython.mjs").read_bytes()
    loader = minified(source, "--define", "fetch=bigtwoHost.runtime")
    wasm = (_package(_MICROPYTHON) / "micropython.wasm").read_bytes()
    folder = "assets/micropython-" + hashlib.sha256(loader + wasm).hexdigest()[:10]
    return {f"{folder}/micropython.js": loader, f"{folder}/micropython.wasm": wasm}


def pyodide() -> dict[str, bytes]:
    return _copy("pyodide", "pyodide", [_package("pyodide") / name for name in _PYODIDE_FILES])
