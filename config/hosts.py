"""Refusing a request that was addressed to somebody else's name."""

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponsePermanentRedirect
from django.http.request import split_domain_port, validate_host
from django.middleware.common import CommonMiddleware

from config.hosting.addresses import is_private_name


class KnownHosts(CommonMiddleware):
    """ALLOWED_HOSTS cannot say "any address", which a server on a home network needs."""

    def process_request(self, request: HttpRequest) -> HttpResponsePermanentRedirect | None:
        if settings.ON_A_NETWORK:
            name, _ = split_domain_port(request.get_host())
            if not (validate_host(name, settings.HOST_NAMES) or is_private_name(name)):
                raise DisallowedHost(f"A request for {name!r} was refused. See SENESCHAL_URL.")
        return super().process_request(request)
