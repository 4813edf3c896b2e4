"""Links that are meant for someone else's device."""

from dataclasses import dataclass
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe


@dataclass(frozen=True)
class SharedLink:
    url: str

    @property
    def reaches_phones(self) -> bool:
        return not is_loopback(self.url)

    @property
    def qr_code(self) -> SafeString:
        code = segno.make(self.url, error="m", micro=False)
        svg = code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code")
        return mark_safe(svg)  # Only squares: nothing of the URL is written as text.


def shared_link(request: HttpRequest, path: str) -> SharedLink:
    """The address in the browser, unless that one means "this machine" and a better is known."""
    if settings.PUBLIC_URL:
        return SharedLink(settings.PUBLIC_URL + path)
    here = request.build_absolute_uri(path)
    if is_loopback(here) and not is_loopback(address := str(settings.ADDRESS)):
        return SharedLink(address + path)
    return SharedLink(here)


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    return host in ("localhost", "::1", "0.0.0.0", "::") or host.startswith("127.")
