"""Servers that behave as real hosts and bad connections do."""

import threading
import time
from contextlib import suppress
from fnmatch import fnmatchcase

from bigtwo.cli.serve import Handler


class PlainHost(Handler):
    """Sends none of the site's headers, knows few types, and keeps it under a sub-path."""

    def find(self, path):
        inside = path.startswith("/games/big-two/")
        return super().find(path.removeprefix("/games/big-two")) if inside else None

    def host_headers(self, path):
        return {"Content-Type": "application/octet-stream"} if path.endswith(".wasm") else {}


class RedirectingHost(Handler):
    def do_GET(self):
        if self.path != "/":
            return super().do_GET()
        self.send_response(302)
        self.send_header("Location", "/index.html")
        self.send_header("Content-Length", "0")
        return self.end_headers()

    def host_headers(self, path):
        return {"Content-Type": "application/octet-stream"} if path.endswith(".mjs") else {}


class TricklingHost(Handler):
    """Takes longer over the runtime than a stalled download is given, but never stops sending."""

    def answer(self, content, headers):
        if not self.path.endswith(".wasm"):
            return super().answer(content, headers)
        send_head(self, content, headers)
        piece = len(content) // 100 + 1
        with suppress(ConnectionError):
            for at in range(0, len(content), piece):
                self.wfile.write(content[at : at + piece])
                time.sleep(0.18)
        return None


def send_head(handler, content, headers):
    handler.send_response(200)
    for name, value in (headers | {"Content-Length": str(len(content))}).items():
        handler.send_header(name, value)
    handler.end_headers()


def troubled_host(**troubles):
    """`troubles` gives a pattern of paths for each of these, until `mend` is called.

    stalls: half is sent, and the rest once it is mended
    cuts: half is sent, and the connection closed
    truncates: half is sent as if it were the whole
    """
    mended = threading.Event()

    class TroubledHost(Handler):
        mend, met = mended.set, threading.Event()

        def answer(self, content, headers):
            found = [kind for kind, pattern in troubles.items() if fnmatchcase(self.path, pattern)]
            half = len(content) // 2
            if mended.is_set() or not found:
                return super().answer(content, headers)
            self.met.set()
            if found == ["truncates"]:
                return super().answer(content[:half], headers)
            send_head(self, content, headers)
            self.wfile.write(content[:half])
            if found == ["stalls"] and mended.wait(120):
                with suppress(ConnectionError):
                    self.wfile.write(content[half:])
            self.close_connection = True
            return None

    return TroubledHost
