"""A web host for tests: it can be stopped, redeployed and made to drop a download."""

import socket
import threading
from contextlib import suppress

from pubdice_tools.server import Handler, Server


class _Handler(Handler):
    def do_GET(self):
        self.server.requests.append(self.path)
        if self.server.cut and self.path.endswith(self.server.cut):
            body = self._begin()
            self.wfile.write(body[: len(body) // 2])
            self.close_connection = True
        else:
            super().do_GET()


class Host(Server):
    """Set `files` to deploy, and `cut` to the end of a path whose download should break off."""

    def __init__(self, files, base="/"):
        super().__init__(dict(files), "127.0.0.1", 0, base)
        self.RequestHandlerClass = _Handler
        self.requests = []
        self.cut = None
        self._connections = []
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def process_request(self, request, client_address):
        self._connections.append(request)
        super().process_request(request, client_address)

    def stop(self):
        self.shutdown()
        # A connection that is kept alive would go on answering.
        for connection in self._connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.server_close()
