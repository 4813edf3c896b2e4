"""A person at the real server, over plain HTTP."""

import re
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

PATIENCE = 30  # Seconds, after which a silent server fails the test.


class Visitor:
    def __init__(self, server):
        self.host, self.cookies = urlsplit(server.address).netloc, SimpleCookie()

    def open(self, method, path, body=None):
        cookies = "; ".join(f"{name}={each.value}" for name, each in self.cookies.items())
        headers = {"Cookie": cookies, "Connection": "close"}
        if body:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        if "/stream/" in path:
            headers["Accept-Encoding"] = "gzip"
        line = HTTPConnection(self.host, timeout=PATIENCE)
        line.request(method, path, body, headers)
        response = line.getresponse()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return response

    def get(self, path):
        with self.open("GET", path) as response:
            assert response.status == 200
            return response.read().decode()

    def post(self, path, **form):
        """Where the server sends the visitor next, if anywhere."""
        if "csrftoken" not in self.cookies:
            self.get(path)
        form["csrfmiddlewaretoken"] = self.cookies["csrftoken"].value
        with self.open("POST", path, urlencode(form)) as response:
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
        """The notes and signals that come before the note or signal `last`."""
        heard = []
        while True:
            message = self.next()
            assert message is not None, f"the stream ended after {heard}"
            note = re.search(r"\[(.*?)\]", message)
            words = note[1] if note else message
            if words == last:
                return heard
            if note or message.isalpha():
                heard.append(words)
