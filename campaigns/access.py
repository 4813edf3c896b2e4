"""Who may: 404 for an outsider, 403 for the wrong seat. And what every action has in common."""

import copy
import hashlib
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar
from urllib.parse import unquote, urlsplit
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import (
    Http404,
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    HttpResponseRedirect,
    QueryDict,
)
from django.shortcuts import get_object_or_404
from django.urls import is_valid_path
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from campaigns.context import is_htmx
from campaigns.live import replies
from campaigns.models import Account, Campaign, Seat, Subject, seen_by
from campaigns.problems import Refusal
from campaigns.reading import Answers, fetch, just_read, linked, once, reading_once
from campaigns.services.log import lock, one_action
from campaigns.services.receipts import first_use
from campaigns.views.errors import refused

P = ParamSpec("P")
T = TypeVar("T")
S = TypeVar("S", bound=Subject)
View = Callable[..., HttpResponseBase]


def account_of(request: HttpRequest) -> Account:
    assert isinstance(request.user, Account)  # The middleware admits nobody else.
    return request.user


def narrator_only(seat: Seat) -> None:
    if not seat.is_narrator:
        raise PermissionDenied("Only the Narrator can do that.")


def seen_subject(subjects: type[S] | QuerySet[S], seat: Seat, pk: UUID) -> S:
    if not isinstance(subjects, type):
        return get_object_or_404(subjects, seen_by(seat), pk=pk)
    subject: S = _only(fetch(_seen, subjects, seat, pk))
    if subject.player_id == seat.pk:
        subject.player = seat
    return just_read(subject)


def own_subject(subjects: type[S] | QuerySet[S], seat: Seat, pk: UUID) -> S:
    subject = seen_subject(subjects, seat, pk)
    if not subject.is_run_by(seat):
        raise PermissionDenied(f"{subject} is not yours to change.")
    return subject


def page(view: Callable[Concatenate[HttpRequest, Seat, P], HttpResponseBase]) -> View:
    """A view that only reads, given the visitor's seat in place of the campaign's id."""

    @require_safe
    @wraps(view)
    def seated(
        request: HttpRequest, campaign_id: UUID, *args: Any, game: str = "", **kwargs: Any
    ) -> Any:
        try:
            with reading_once(getattr(request, "already_read", None)):
                response = view(request, _seat(request, campaign_id, game), *args, **kwargs)
        except Refusal as refusal:
            response = refused(request, refusal)
        patch_vary_headers(response, ["HX-Request"])
        patch_cache_control(response, private=True, no_cache=True)
        return response

    return seated


def action(view: Callable[Concatenate[HttpRequest, Seat, P], HttpResponse | None]) -> View:
    """A view that changes something: all or nothing, and once for each key.

    Returning nothing shows the page that the action came from again.
    """

    @require_POST
    @wraps(view)
    def seated(
        request: HttpRequest,
        campaign_id: UUID,
        *args: Any,
        game: str = "",
        when_archived: bool = False,
        **kwargs: Any,
    ) -> HttpResponseBase:
        seat = _only(fetch(_seats, campaign_id, request.user.pk))
        try:
            with transaction.atomic(), one_action(), reading_once() as read:
                # While this waits its turn, the seat may be removed or its character handed over.
                lock(seat)
                seat = _seat(request, campaign_id, game)
                key = _key(request)
                if key and not first_use(key):
                    response = replies.repeat(key, request) if is_htmx(request) else None
                else:
                    if seat.campaign.is_archived and not when_archived:
                        raise Refusal("This campaign is archived. Its Narrator can restore it.")
                    response = view(request, seat, *args, **kwargs)
                    if key:
                        replies.keep(key, request, response)
        except Refusal as refusal:
            return refused(request, refusal)
        return response or _shown_again(request, seat, read) or _back(request, seat)

    return seated


def prepared_action(
    prepare: Callable[..., T],
) -> Callable[[Callable[Concatenate[HttpRequest, Seat, T, P], HttpResponse | None]], View]:
    """An action with slow work, such as parsing a file, to do before it takes the campaign's lock.

    `prepare` has the view's arguments and only reads. The view gets its result after the seat.
    """

    def decorate(view: Callable[..., HttpResponse | None]) -> View:
        @require_POST
        @wraps(view)
        def seated(
            request: HttpRequest,
            campaign_id: UUID,
            *,
            game: str = "",
            when_archived: bool = False,
            **kwargs: Any,
        ) -> HttpResponseBase:
            try:
                prepared = prepare(request, _seat(request, campaign_id, game), **kwargs)
            except Refusal as refusal:
                return refused(request, refusal)
            act = action(lambda request, seat: view(request, seat, prepared, **kwargs))
            return act(request, campaign_id, game=game, when_archived=when_archived)

        return seated

    return decorate


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    """Leave for another page, rather than changing this one in place."""
    return HttpResponseClientRedirect(url) if is_htmx(request) else HttpResponseRedirect(url)


def is_repeat(request: HttpRequest) -> bool:
    """Uses up the form's key, unless the caller's transaction rolls back."""
    key = _key(request)
    return bool(key) and not first_use(key)


def _key(request: HttpRequest) -> str:
    if not request.POST.get("key"):
        return ""
    # One form may hold many buttons: only the same tap is the same action.
    sent = sorted(each for each in request.POST.lists() if each[0] != "csrfmiddlewaretoken")
    files = [(each.name, each.size) for _, chosen in request.FILES.lists() for each in chosen]
    tap = repr((request.user.pk, request.path, sent, *files))
    return hashlib.sha256(tap.encode()).hexdigest()


def _seat(request: HttpRequest, campaign_id: UUID, game: str) -> Seat:
    def read() -> Seat:
        seat = _only(fetch(_seats, campaign_id, account_of(request).pk))
        seat.account, seat.campaign = account_of(request), linked(seat, "campaign")
        return seat

    seat = once(("seat", campaign_id), read, until_written=[Seat, Campaign])
    # `game` comes from the URLconf, for pages that belong to one.
    if game not in ("", seat.campaign.game):
        raise Http404
    request.seat = seat  # type: ignore[attr-defined]
    return seat


def _seats(campaign: UUID, account: UUID) -> QuerySet[Seat]:
    return Seat.objects.filter(left_at=None, campaign=campaign, account=account)


def _seen(kind: type[Subject], seat: Seat, pk: UUID) -> QuerySet[Any]:
    return kind._default_manager.filter(seen_by(seat), pk=pk)


def _only(rows: list[T]) -> T:
    if not rows:
        raise Http404
    return rows[0]


def _shown_again(request: HttpRequest, seat: Seat, read: Answers) -> HttpResponseBase | None:
    """What a redirect would fetch, without a phone's second trip. The action has committed."""
    page = urlsplit(HtmxDetails(request).current_url_abs_path or "")
    path = unquote(page.path)
    if not (path.startswith(seat.campaign.get_absolute_url()) and (found := is_valid_path(path))):
        return None
    visit = copy.copy(request)
    visit.method, visit.GET, visit.POST = "GET", QueryDict(page.query), QueryDict()
    visit.path, visit.path_info, visit.resolver_match = path, path, found
    visit.META["QUERY_STRING"] = page.query
    visit.already_read = read  # type: ignore[attr-defined]
    response: HttpResponseBase = found.func(visit, *found.args, **found.kwargs)
    return response


def _back(request: HttpRequest, seat: Seat) -> HttpResponse:
    came_from = HtmxDetails(request).current_url_abs_path or ""
    home = seat.campaign.get_absolute_url()
    return HttpResponseRedirect(came_from if came_from.startswith(home) else home, status=303)
