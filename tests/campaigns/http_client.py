"""A person at the real server, over plain HTTP."""

import re
from urllib.parse import urlsplit

from tests.visitor import Visitor


class Regular:
    """A visitor who keeps to one server."""

    def __init__(self, server):
        self.address, self.visitor = server.address, Visitor()
        self.host, self.cookies = urlsplit(server.address).netloc, self.visitor.cookies

    def open(self, path, form=None):
        return self.visitor.open(self.address, path, form)

    def get(self, path):
        return self.visitor.read(self.address, path)

    def post(self, path, **form):
        """Where the server sends the visitor next, if anywhere."""
        if "csrftoken" not in self.cookies:
            self.get(path)
        with self.open(path, form) as response:
            assert response.status < 400, response.read()
            return response.headers["Location"]


class Stream:
    def __init__(self, response):
        assert response.status == 200
        self.response, self.last_id = response, ""

    def next(self):
        """An event's HTML, the name of a signal, or None at the end of the stream."""
        lines = []
        while (line := self.response.readline().decode()) != "\n":
            if not line:
                return None
            lines.append(line)
        name, _, value = lines[0].strip().partition(": ")
        if name == "event":
            return self.next() if value == "heartbeat" else value
        self.last_id = value
        return "".join(each.removeprefix("data: ") for each in lines[1:])

    def until(self, last):
        """The notes and signals that come before the note or signal `last`, but for `stale`."""
        heard = []
        while True:
            message = self.next()
            assert message is not None, f"the stream ended after {heard}"
            note = re.search(r"\[(.*?)\]", message)
            words = note[1] if note else message
            if words == last:
                return heard
            if note or (message.isalpha() and message != "stale"):
                heard.append(words)
