"""A static file server on loopback, for reading the built site on this machine."""

import contextlib
import os
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

DEFAULT_PORT = 8000


class Handler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where scripts are often plain text.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
    }

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # the reader left in mid-download
            super().handle()

    def end_headers(self) -> None:
        named_by_content = "/_static/live/" in getattr(self, "path", "")
        self.send_header(
            "Cache-Control", "max-age=31536000, immutable" if named_by_content else "no-cache"
        )
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # on Windows it would share a port that is in use
    request_queue_size = 64  # a page asks for many files at once


def make_server(folder: Path, port: int, handler: type[Handler] = Handler) -> ThreadingHTTPServer:
    """Port 0 takes any free one."""
    return Server(("127.0.0.1", port), partial(handler, directory=str(folder)))


def first_free_server(folder: Path) -> ThreadingHTTPServer:
    """Prefer the same port each time, because a browser keeps saved progress by address."""
    for port in range(DEFAULT_PORT, DEFAULT_PORT + 20):
        with contextlib.suppress(OSError):
            return make_server(folder, port)
    return make_server(folder, 0)
