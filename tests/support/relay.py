"""A TCP relay on loopback in front of the scratch Postgres, which loses what it is told to."""

import socket
import threading
from contextlib import suppress

from sqlalchemy import make_url


class Relay:
    def __init__(self, database):
        url = make_url(database)
        self._target = (url.host, url.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._ends = []
        self._doomed = None
        self.database = url.set(port=self._listener.getsockname()[1]).render_as_string()
        self.refusing = False
        self.flowing = threading.Event()
        self.loses_notifications = False
        self.lost_answers = self.lost_notifications = 0

    def __enter__(self):
        self.flowing.set()
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.flowing.set()
        _hang_up(self._listener, *self._ends)

    def lose_answer_to_commit_of(self, text, then_refuse=False):
        """The next transaction that holds this text is committed, and its connection cut before the answer."""
        self._doomed, self._then_refuse = text.encode(), then_refuse

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                if self.refusing:
                    client.close()
                    continue
                server, marks = socket.create_connection(self._target), set()
                self._ends += [client, server]
                for way in (client, server, self._asked, marks), (server, client, self._answered, marks):
                    threading.Thread(target=self._pump, args=way, daemon=True).start()

    def _pump(self, source, sink, passes, marks):
        with suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                self.flowing.wait()
                if passes(data, marks):
                    sink.sendall(data)
        _hang_up(source, sink)

    def _asked(self, data, marks):
        if self._doomed and self._doomed in data:
            self._doomed = None
            marks.add("doomed")
        return True

    def _answered(self, data, marks):
        if "doomed" in marks and b"COMMIT\0" in data:
            self.lost_answers += 1
            self.refusing = self._then_refuse
            raise ConnectionAbortedError
        if self.loses_notifications and data.startswith(b"A") and b"qwirkle " in data:
            self.lost_notifications += 1
            return False
        return True


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()
