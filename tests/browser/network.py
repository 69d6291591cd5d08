"""The way between a browser and the server, on loopback: it counts bytes, and fails as told."""

import socketserver
import threading
from collections import Counter
from contextlib import suppress
from select import select
from socket import IPPROTO_TCP, TCP_NODELAY, create_connection


class _Link(socketserver.BaseRequestHandler):
    def handle(self):
        self.is_socket, self.lost, self.cut = False, set(), False
        self.server.links.append(self)
        with suppress(OSError), create_connection(self.server.target) as far:
            for end in (far, self.request):
                end.setsockopt(IPPROTO_TCP, TCP_NODELAY, 1)
            while not self.cut:
                for source in select([self.request, far], [], [], 0.05)[0]:
                    self._carry(source, *(("down", self.request) if source is far else ("up", far)))

    def _carry(self, source, way, sink):
        data = source.recv(65536)
        self.is_socket |= b"Upgrade: websocket" in data
        self.cut |= not data or (self.is_socket and self.server.refuses_sockets)
        if not self.cut and way not in self.lost:
            self.server.carried[way, self.is_socket] += len(data)
            sink.sendall(data)


class Network(socketserver.ThreadingTCPServer):
    request_queue_size = 64

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Link)
        self.target, self.url = ("127.0.0.1", server.port), f"http://127.0.0.1:{self.server_address[1]}"
        self.links, self.carried, self.refuses_sockets = [], Counter(), False
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        for link in self.links:
            link.cut = True
        self.server_close()

    def bytes(self, on_sockets):
        """Up and down."""
        return self.carried["up", on_sockets], self.carried["down", on_sockets]

    def go_silent(self, ways=("up", "down")):
        """The open sockets lose everything from now on, and are not closed."""
        for link in self.links:
            if link.is_socket:
                link.lost.update(ways)

    def go_down(self):
        """Sockets are closed and refused until `come_back`. Files still load, as they would from a cache."""
        self.refuses_sockets = True
        for link in self.links:
            link.cut |= link.is_socket

    def come_back(self):
        self.refuses_sockets = False
