"""One person's cookies, over plain HTTP, for talking to real servers."""

from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

from tests.server import PATIENCE


class Visitor:
    def __init__(self, **headers):
        self.headers, self.cookies = {"Connection": "close"} | headers, SimpleCookie()

    def open(self, address, path, form=None):
        headers = self.headers | {
            "Cookie": "; ".join(f"{name}={each.value}" for name, each in self.cookies.items())
        }
        if "/stream/" in path:
            headers["Accept-Encoding"] = "gzip"  # As a browser does. No stream may take it up.
        if form is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            form = urlencode({"csrfmiddlewaretoken": self.cookies["csrftoken"].value} | form)
        line = HTTPConnection(urlsplit(address).netloc, timeout=PATIENCE)
        line.request("GET" if form is None else "POST", path, form, headers)
        response = line.getresponse()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return response

    def read(self, address, path, form=None):
        with self.open(address, path, form) as response:
            assert response.status < 400 if form is not None else response.status == 200, path
            return response.read().decode()

    def sign_in(self, address, name, password):
        self.read(address, "/sign-in/")
        with self.open(address, "/sign-in/", {"username": name, "password": password}) as answer:
            return answer.status
