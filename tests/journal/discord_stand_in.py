"""A stand-in for Discord on loopback, which answers as Discord's documentation says it does."""

import json
import threading
from collections import defaultdict, deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

TOKEN = "Vk3-canary_token" + "x" * 52


def answer(status, body=None, **headers):
    def write(request):
        sent = b"" if body is None else json.dumps(body).encode()
        request.send_response(status)
        for name, value in {"Content_Length": len(sent), **headers}.items():
            request.send_header(name.replace("_", "-"), str(value))
        request.end_headers()
        request.wfile.write(sent)

    return write


def hang(request):
    request.server.released.wait()


def hang_up(request):
    pass


def endless(start, more, pause=0):
    """An answer that goes on until its reader leaves."""

    def write(request):
        request.wfile.write(start)
        while not request.server.released.wait(pause):
            request.wfile.write(more)

    return write


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        hook, text = int(self.path.split("/")[4]), body["content"]
        self.server.requests.append(
            SimpleNamespace(hook=hook, path=self.path, headers=self.headers, body=body, text=text)
        )
        if self.server.script[hook]:
            write = self.server.script[hook].popleft()
        elif self.server.blocked_word in text:
            write = answer(400, {"code": 200000})
        elif not text.strip() or len(text) > 2000:
            write = answer(400, {"code": 50035})
        else:
            self.server.channels[hook].append(text)
            write = answer(200, {"id": "1"})
        with suppress(OSError):
            write(self)

    def log_message(self, *words):
        pass


class StandIn(ThreadingHTTPServer):
    blocked_word = "\0"

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.released = [], threading.Event()
        self.script, self.channels = defaultdict(deque), defaultdict(list)

    def server_bind(self):
        """Without the look-up of its own name that an HTTPServer makes."""
        self.socket.bind(self.server_address)
        self.server_port = self.socket.getsockname()[1]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.released.set()
        self.shutdown()
        self.server_close()

    def address(self, hook=1):
        return f"{self.origin}/api/webhooks/{hook}/{TOKEN}"

    def will(self, *answers, hook=1):
        """Its next answers. After them it accepts."""
        self.script[hook].extend(answers)

    def posted(self, hook=1):
        return "\n".join(self.channels[hook])
