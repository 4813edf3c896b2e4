"""Answering an open page with only what differs from the last answer that it had.

Nothing depends on the cache: a page whose last answer is not there gets the whole of the next.
"""

import re
import secrets

from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest, HttpResponse

from campaigns.live.patches import patch

LARGEST = 200_000  # Bytes.
VERSION = re.compile(r"[0-9a-f]{12}")
# Both are new in each answer, at every form.
KEY = re.compile(r'<input type="hidden" name="key" value="[\w-]*">')
TOKEN = re.compile(r'name="csrfmiddlewaretoken" value="\w+"')


def shorten(request: HttpRequest, response: HttpResponse) -> None:
    had = request.headers.get("Page-Has")
    is_page = response.status_code == 200 and response["Content-Type"].startswith("text/html")
    if had is None or not is_page or len(response.content) > LARGEST:
        return
    if not (session := request.session.session_key):
        return
    cookie = request.META.get("CSRF_COOKIE")
    pages, whose, version = caches["pages"], f"{session}:{cookie}", secrets.token_hex(6)
    # `static/actions.js` makes a key for a form that has none.
    page = KEY.sub('<input type="hidden" name="key" value="">', response.text)
    if VERSION.fullmatch(had) and (old := pages.get(f"{whose}:{had}")):
        pages.delete(f"{whose}:{had}")
        if token := TOKEN.search(old):
            page = TOKEN.sub(token[0], page)
        _send_patch(response, patch(old, page))
    else:
        response.content = page
    pages.set(f"{whose}:{version}", page)
    response["Page-Is"], response["Content-Length"] = version, len(response.content)


def _send_patch(response: HttpResponse, body: str) -> None:
    response.content = body
    response["Content-Type"] = "application/json"
    # These would outweigh it. A patch is never shown as a document, and the cookie is as it was.
    del response["Content-Security-Policy"], response["X-Frame-Options"]
    response.cookies.pop(settings.CSRF_COOKIE_NAME, None)
