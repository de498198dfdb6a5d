"""A small web server for a built site, with the gzip and caching of a good static host."""

import gzip
import re
import socket
import sys
from collections.abc import Mapping
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from typing import Any
from urllib.parse import unquote

from pubdice_tools import cache

TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".zst": "application/zstd",
}
PACKED = (".png", ".woff2", ".zip", ".zst")
NAMED_BY_CONTENT = re.compile(r"(app|runtime)-[0-9a-f]+/")
SLOW_TO_PACK = 1_000_000


@lru_cache(maxsize=256)
def _gzipped(data: bytes) -> bytes:
    if len(data) < SLOW_TO_PACK:
        return gzip.compress(data, 6, mtime=0)
    return cache.remember("gzip", cache.digest(data), lambda: gzip.compress(data, 6, mtime=0))


class Server(ThreadingHTTPServer):
    """Serves `files`, and nothing on the disk, under the path `base`."""

    request_queue_size = 64

    def __init__(self, files: Mapping[str, bytes], host: str, port: int, base: str = "/") -> None:
        self.files, self.host, self.base = files, host, base
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), Handler)

    @property
    def url(self) -> str:
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return f"http://{f'[{host}]' if ':' in host else host}:{self.server_address[1]}{self.base}"

    def server_bind(self) -> None:
        # HTTPServer would look up the machine's name, which can take many seconds offline.
        TCPServer.server_bind(self)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # Browsers hang up when they like.
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.wfile.write(self._begin())

    def do_HEAD(self) -> None:
        self._begin()

    def _begin(self) -> bytes:
        """Send the headers, and give the body."""
        path = unquote(self.path.partition("?")[0])
        name = path.removeprefix(self.server.base) + "index.html" * path.endswith("/")
        body = self.server.files.get(name) if path.startswith(self.server.base) else None
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        suffix = PurePosixPath(name).suffix
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", TYPES.get(suffix, "application/octet-stream"))
        lasting = NAMED_BY_CONTENT.match(name)
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.send_header("Vary", "Accept-Encoding")
        if suffix not in PACKED and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = _gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the URL."""
