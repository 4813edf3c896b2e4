"""Just enough of a browser: one kept-alive connection, and streams that only listen."""

import gzip
import secrets
import socket
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPResponse
from urllib.parse import urlencode

from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from campaigns.models import Seat
from campaigns.views.accounts import BACKEND

HOST = "127.0.0.1"
PATIENCE_SECONDS = 300


@dataclass(frozen=True)
class Answer:
    body: bytes  # As it was sent.
    is_compressed: bool

    @property
    def text(self) -> str:
        return (gzip.decompress(self.body) if self.is_compressed else self.body).decode()


class Browser:
    def __init__(self, port: int, seat: Seat) -> None:
        self.port, self.line = port, HTTPConnection(HOST, port, timeout=PATIENCE_SECONDS)
        client, token = Client(), secrets.token_hex(16)
        client.force_login(seat.account, BACKEND)
        self.session = client.cookies[settings.SESSION_COOKIE_NAME].value
        self.headers = {
            "Cookie": f"{settings.SESSION_COOKIE_NAME}={self.session}; csrftoken={token}",
            "X-CSRFToken": token,
            "Accept-Encoding": "gzip",
        }

    def get(self, path: str, *, htmx: bool = False) -> Answer:
        self.line.request("GET", path, headers=self.headers | {"HX-Request": str(htmx).lower()})
        return self._read(self.line.getresponse())

    def post(self, path: str, page: str, **form: object) -> Answer:
        body = urlencode(form | {"key": secrets.token_hex()}).encode()
        return self._send(path, page, body, "application/x-www-form-urlencoded")

    def upload(self, path: str, page: str, content: bytes) -> Answer:
        form = {"file": SimpleUploadedFile("file.json", content), "key": secrets.token_hex()}
        return self._send(path, page, encode_multipart(BOUNDARY, form), MULTIPART_CONTENT)

    def _send(self, path: str, page: str, body: bytes, content_type: str) -> Answer:
        """As htmx sends it from `page`, with any redirect followed."""
        headers = self.headers | {
            "HX-Request": "true",
            "HX-Current-URL": f"http://{HOST}:{self.port}{page}",
            "Content-Type": content_type,
        }
        self.line.request("POST", path, body, headers)
        response = self.line.getresponse()
        if response.status == 303:
            response.read()
            return self.get(response.headers["Location"], htmx=True)
        return self._read(response)

    def hang_up(self) -> None:
        """The server drops an idle connection. The next request opens another."""
        self.line.close()

    def watch(self, path: str) -> closing[socket.socket]:
        stream = socket.create_connection((HOST, self.port), PATIENCE_SECONDS)
        lines = [f"GET {path} HTTP/1.1", f"Host: {HOST}", f"Cookie: {self.headers['Cookie']}"]
        stream.sendall("\r\n".join([*lines, "", ""]).encode())
        return closing(stream)

    def _read(self, response: HTTPResponse) -> Answer:
        answer = Answer(response.read(), response.headers["Content-Encoding"] == "gzip")
        if response.status != 200:
            raise RuntimeError(f"The server answered {response.status}: {answer.text[-500:]}")
        return answer


def hear(streams: Iterable[socket.socket], words: bytes) -> None:
    """Wait until each stream has carried a whole message with these words."""
    for stream in streams:
        heard = b""
        while b"\n\n" not in heard.partition(words)[2]:
            if not (more := stream.recv(65536)):
                raise RuntimeError(f"A stream ended after {heard[-500:]!r}")
            heard += more
