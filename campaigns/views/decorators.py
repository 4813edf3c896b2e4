"""What every page and every action of a campaign has in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar
from uuid import UUID

from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
)
from django.urls import reverse
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.views.decorators.http import require_POST, require_safe

from campaigns.actions import current, holding_lock, noting_events, one_action
from campaigns.live import replies
from campaigns.live.stale import action_tag
from campaigns.models import Seat
from campaigns.permissions import OnlyKnown, seat_in
from campaigns.problems import Refusal
from campaigns.services.receipts import first_use
from campaigns.views.errors import refused
from campaigns.views.repeats import action_key
from campaigns.views.responses import go_to, redirect_back, shown_again
from campaigns.web.context import is_htmx

P = ParamSpec("P")
T = TypeVar("T")
View = Callable[..., HttpResponseBase]


def page(view: Callable[Concatenate[HttpRequest, Seat, P], HttpResponseBase]) -> View:
    """A view that only reads, given the visitor's seat in place of the campaign's id."""

    @require_safe
    @wraps(view)
    def seated(
        request: HttpRequest, campaign_id: UUID, *args: Any, game: str = "", **kwargs: Any
    ) -> Any:
        try:
            response = view(request, seat_in(request, campaign_id, game), *args, **kwargs)
        except Refusal as refusal:
            response = refused(request, refusal)
        except OnlyKnown as known:
            response = go_to(request, reverse("journal-about", args=[campaign_id, known.subject]))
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
        seat = seat_in(request, campaign_id, game)
        try:
            with one_action(), holding_lock(seat), noting_events() as logged:
                # While this waited its turn, the seat may have been removed, or its role changed.
                seat = seat_in(request, campaign_id, game)
                key, done = action_key(request), current().id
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
        if not response and (again := shown_again(request, seat, keeps_top=not logged)):
            again["Page-After"] = action_tag(done)
            return again
        return response or redirect_back(request, seat)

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
                prepared = prepare(request, seat_in(request, campaign_id, game), **kwargs)
            except Refusal as refusal:
                return refused(request, refusal)
            act = action(lambda request, seat: view(request, seat, prepared, **kwargs))
            return act(request, campaign_id, game=game, when_archived=when_archived)

        return seated

    return decorate
