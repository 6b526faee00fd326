"""PyScript and MicroPython, byte for byte as npm gives them."""

import hashlib
import re
from pathlib import Path

from tools.site import ROOT

PYSCRIPT = ROOT / "node_modules/@pyscript/core/dist/core.js"
MICROPYTHON = ROOT / "node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs"


def _in_one_folder(label: str, sources: dict[str, Path]) -> dict[str, bytes]:
    """These files name each other, so the hash goes in their folder's name."""
    files = {name: source.read_bytes() for name, source in sources.items()}
    folder = f"assets/{label}-{hashlib.sha256(b''.join(files.values())).hexdigest()[:10]}"
    return {f"{folder}/{name}": content for name, content in files.items()}


def pyscript() -> dict[str, bytes]:
    """Returns its entry, and then the only other files that pyscript.toml leads it to ask for."""
    folder = PYSCRIPT.parent
    core, errors = (next(folder.glob(f"{name}-*.js")) for name in ("core", "error"))
    toml_reader = re.findall(r'import\("\./(toml-[\w-]+\.js)"\)', core.read_text("utf-8"))[0]
    sources = [PYSCRIPT, core, folder / toml_reader, errors]
    return _in_one_folder("pyscript", {source.name: source for source in sources})


def micropython() -> dict[str, bytes]:
    """Returns its loader and its .wasm. The loader is renamed, since some hosts know no .mjs."""
    sources = {"micropython.js": MICROPYTHON, "micropython.wasm": MICROPYTHON.with_suffix(".wasm")}
    return _in_one_folder("micropython", sources)
