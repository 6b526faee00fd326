"""The files that the site takes from npm packages, and their licences."""

import hashlib
import re
from pathlib import Path

from tools.site import ROOT
from tools.site.scripts import minified

_PYSCRIPT = "@pyscript/core"
_MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
_UNUSED = b"|".join(
    [
        rb"\n//# sourceMappingURL=\S+\s*$",
        rb""""\w+\.py":(["'`])(?:\\.|(?!\1)[^\\])*\1,?""",  # PyScript's Python library
        rb"""(?<="/\*@\*/")\+'(?:\\.|[^'\\])*'""",  # the script of its workers
    ]
)


def _package(name: str) -> Path:
    return ROOT / "node_modules" / name


def _hashed(label: str, files: dict[str, bytes]) -> dict[str, bytes]:
    """For files that are changed here, and that name each other."""
    folder = f"assets/{label}-{hashlib.sha256(b''.join(files.values())).hexdigest()[:10]}"
    return {f"{folder}/{name}": content for name, content in files.items()}


def pyscript() -> dict[str, bytes]:
    """Its entry first. The chunks for plugins, TOML and zip files are never asked for."""
    folder = _package(_PYSCRIPT) / "dist"
    paths = [folder / "core.js", *[next(folder.glob(f"{name}-*.js")) for name in ("core", "error")]]
    return _hashed(
        "pyscript", {path.name: re.sub(_UNUSED, b"", path.read_bytes()) for path in paths}
    )


def micropython() -> dict[str, bytes]:
    """Its loader gets the .wasm from boot.js, and is a .js since some hosts know no .mjs."""
    source = (_package(_MICROPYTHON) / "micropython.mjs").read_bytes()
    loader = minified(source, "--define", "fetch=bigtwoHost.runtime")
    wasm = (_package(_MICROPYTHON) / "micropython.wasm").read_bytes()
    return _hashed("micropython", {"micropython.js": loader, "micropython.wasm": wasm})
