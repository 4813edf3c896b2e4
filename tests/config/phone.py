"""Run inside a test's network namespace: does each step given as JSON, with one set of cookies."""

import json
import sys
from urllib.parse import urlsplit

from tests.visitor import Visitor

if __name__ == "__main__":
    visitor = Visitor()
    visitor.cookies.load(sys.argv[1])
    for url, form in json.loads(sys.argv[2]):
        visitor.headers["Origin"] = f"http://{urlsplit(url).netloc}"
        with visitor.open(url, urlsplit(url).path, form) as answer:
            last = {"status": answer.status, "text": answer.read().decode()}
    cookies = "; ".join(f"{name}={each.value}" for name, each in visitor.cookies.items())
    print(json.dumps(last | {"cookies": cookies, "next": answer.headers["Location"]}))
