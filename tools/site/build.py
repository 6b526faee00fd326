"""Puts one release together: hashed assets, the page, the manifest and the service worker."""

import base64
import hashlib
import html
import json
import os
import shutil
import tomllib
from pathlib import Path

from rcssmin import cssmin

from bigtwo.formats.options import LANGUAGES
from tools.site import ROOT, archives, licences, page, runtimes
from tools.site.scripts import minified

STATIC, BROWSER = ROOT / "web/static", ROOT / "web/browser"
_STYLES = """base controls notices cards start seats felt table hand player
panels results motion moments review progress help"""
_BOOT = ("boot/faults", "boot/languages", "boot/files", "boot/start")
_MARK = "const RELEASE = "  # how sw.js begins, by which the build knows a folder of its own


class Site:
    """The files of a release, and when the service worker caches each."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.cached: dict[str, dict[str, str]] = {"start": {}, "later": {}, "asked": {}}

    def add(self, files: dict[str, bytes], when: str) -> list[str]:
        self.files |= files
        for path, content in files.items():
            self.cached[when][path] = base64.b64encode(hashlib.sha256(content).digest()).decode()
        return list(files)

    def asset(self, name: str, content: bytes, when: str) -> str:
        stem, _, kind = name.partition(".")
        return self.add({f"assets/{stem}.{_digest(content)}.{kind}": content}, when)[0]


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


def _styles() -> bytes:
    text = "".join((STATIC / f"styles/{name}.css").read_text("utf-8") for name in _STYLES.split())
    return str(cssmin(text)).encode()


def _script(*names: str) -> str:
    parts = [(BROWSER / f"{name}.js").read_bytes() for name in ("download", *names)]
    return minified(b"".join(parts)).decode()


def _catalogue(tag: str) -> bytes:
    """English leaves out what is in index.html, from which boot.js reads it."""
    texts = json.loads((STATIC / f"locales/{tag}.json").read_text("utf-8"))
    written = page.written_keys() if tag == "en" else set()
    return _compact({key: text for key, text in texts.items() if key not in written}).encode()


def _manifest(assets: dict[str, str]) -> bytes:
    icons = [
        {
            "src": assets[f"icon-{size}"],
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    name, about = page.ENGLISH("name"), page.ENGLISH("page.description")
    look = {"display": "standalone", "theme_color": "#135c44", "background_color": "#135c44"}
    names = {"name": name, "short_name": name, "description": about}
    return _compact(names | look | {"start_url": "./", "scope": "./", "icons": icons}).encode()


def _headers() -> bytes:
    """netlify.toml's headers, for `bigtwo serve` to send too."""
    return _compact(tomllib.loads((ROOT / "netlify.toml").read_text("utf-8"))["headers"]).encode()


def assemble(label: str = "") -> dict[str, bytes]:
    """Every file of the site. Another `label` makes another release of the same source."""
    site, config = Site(), tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    pyscript = site.add(runtimes.pyscript(), "start")
    interpreter, wasm = site.add(runtimes.micropython(), "start")
    assets = {
        "styles": site.asset("styles.css", _styles(), "start"),
        "boot": site.asset(
            "boot.js",
            (_script(*_BOOT) + (f"// {label}" if label else "")).encode(),
            "start",
        ),
        "icon": site.asset("icon.svg", (STATIC / "icons/icon.svg").read_bytes(), "start"),
    }
    for size in (192, 512):
        name = f"icon-{size}"
        assets[name] = site.asset(
            f"{name}.png", (STATIC / f"icons/{name}.png").read_bytes(), "later"
        )
    packed = {
        name: site.asset(f"{name}.bin", content, "start" if name == "start" else "later")
        for name, content in archives.page_archives().items()
    }
    locales = {
        tag: site.asset(f"{tag}.json", _catalogue(tag), "start" if tag == "en" else "asked")
        for tag in LANGUAGES
    }
    unhashed = {
        "manifest.webmanifest": _manifest(assets),
        "licences.txt": licences.notice().encode(),
    }
    site.add(unhashed, "later")
    release = {
        "modules": [pyscript[0], interpreter],
        "runtime": wasm,
        "later": " ".join(site.cached["later"]),
        "archives": packed,
        "locales": locales,
    }
    preloads = [f'<link rel="modulepreload" href="{path}">' for path in [*pyscript, interpreter]]
    index = page.render(
        assets,
        {
            "site_url": html.escape(os.environ["URL"].rstrip("/") + "/")
            if "URL" in os.environ
            else "",
            "stages": " ".join(archives.stages()),
            "preloads": "\n".join(preloads),
            "release": _compact(release | {"id": "RELEASE-ID"}),
            "plugins": _compact(config),
            "config": html.escape(_compact(config | {"interpreter": f"./{interpreter}"})),
        },
    )
    worker_code = _script("sw")
    identity = _digest((index + worker_code + _compact(site.cached)).encode() + _headers())
    preamble = f"{_MARK}{_compact({'id': identity} | site.cached)};\n"
    return site.files | {
        "index.html": index.replace("RELEASE-ID", identity).encode(),
        "sw.js": (preamble + worker_code).encode(),
        "share.png": (STATIC / "icons/share.png").read_bytes(),
        "headers.json": _headers(),
    }


def build(folder: Path, label: str = "") -> None:
    """Raises FileExistsError for a folder that holds anything but an earlier build."""
    worker = folder / "sw.js"
    is_site = worker.is_file() and worker.read_bytes().startswith(_MARK.encode())
    if folder.exists() and not is_site and (folder.is_file() or any(folder.iterdir())):
        raise FileExistsError(f"{folder} is not empty, and holds no site that this build made")
    files = assemble(label)
    shutil.rmtree(folder / "assets", ignore_errors=True)  # every other file is written over
    for path in sorted(files, key=lambda path: path != "sw.js"):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(files[path])
