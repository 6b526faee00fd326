"""Serves the built site to this computer alone, with the same headers as the real host."""

import json
import os
import sys
import webbrowser
from fnmatch import fnmatchcase
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

PACKAGE = Path(__file__).resolve().parent.parent
USUAL_PORT = 8000  # a browser keeps saves by address, so use the same port whenever it is free

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".py": "text/plain; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".wasm": "application/wasm",
}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, site: Path, *arguments: Any) -> None:
        self.site = site
        super().__init__(*arguments)

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        file = self.find(path)
        if file is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        headers = {"Content-Type": _TYPES.get(file.suffix, "application/octet-stream")}
        self.answer(file.read_bytes(), headers | self.host_headers(path))

    do_HEAD = do_GET

    def find(self, path: str) -> Path | None:
        try:
            file = (self.site / (path.lstrip("/") or "index.html")).resolve()
            return file if file.is_relative_to(self.site.resolve()) and file.is_file() else None
        except (OSError, ValueError):
            return None

    def host_headers(self, path: str) -> dict[str, str]:
        rules = json.loads((self.site / "headers.json").read_bytes())
        matching = [rule["values"] for rule in rules if fnmatchcase(path, rule["for"])]
        return {name: value for values in matching for name, value in values.items()}

    def answer(self, content: bytes, headers: dict[str, str]) -> None:
        self.send_response(HTTPStatus.OK)
        for name, value in (headers | {"Content-Length": str(len(content))}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, site: Path, port: int, handler: type[Handler] = Handler) -> None:
        super().__init__(("127.0.0.1", port), partial(handler, site))
        self.address = f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab that closed
            super().handle_error(request, client_address)


def _find_site() -> Path:
    """Returns the built site's folder, in the installed package or the checkout. Exits if none."""
    for site in (PACKAGE / "site", PACKAGE.parent / "dist"):
        if (site / "headers.json").exists():
            return site
    sys.exit("bigtwo serve: the site has not been built; run `make site` first")


def run(port: int | None, open_browser: bool) -> None:
    site = _find_site()
    try:
        server = Server(site, USUAL_PORT if port is None else port)
    except OSError as error:
        if port is not None:
            sys.exit(f"bigtwo serve: cannot use port {port}: {error.strerror}")
        server = Server(site, 0)
    with server:
        print(f"Big Two is at {server.address} (Ctrl+C stops it)", flush=True)
        has_screen = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
        if open_browser and has_screen:
            webbrowser.open(server.address)
        server.serve_forever()
