"""Getting in: the owner's setup, invitations, and password resets."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_not_required
from django.contrib.messages.views import SuccessMessageMixin
from django.core.signing import BadSignature, Signer
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse_lazy
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.forms.accounts import AccountForm, CampaignForm, ChangePasswordForm, SignInForm
from campaigns.models import Account, Invitation
from campaigns.permissions import account_of, owner_only
from campaigns.problems import Refusal
from campaigns.services import accounts, seats
from campaigns.text import alphabetical, by_name
from campaigns.views.errors import refused, say
from campaigns.views.repeats import is_repeat
from campaigns.web.links import shared_link

BACKEND = "django.contrib.auth.backends.ModelBackend"
shows_a_form = require_http_methods(["GET", "HEAD", "POST"])


class SignIn(auth_views.LoginView):
    template_name = "accounts/sign_in.html"
    form_class = SignInForm

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(owner_exists=accounts.owner_exists(), **kwargs)


class ChangePassword(SuccessMessageMixin, auth_views.PasswordChangeView):  # type: ignore[type-arg]
    template_name = "accounts/password.html"
    form_class = ChangePasswordForm
    extra_context = {"validlink": True}
    success_url = reverse_lazy("home")
    success_message = "Your password is changed."


reset = auth_views.PasswordResetConfirmView.as_view(
    template_name="accounts/password.html",
    post_reset_login=True,
    post_reset_login_backend=BACKEND,
    success_url=reverse_lazy("home"),
)


@shows_a_form
def home(request: HttpRequest) -> HttpResponse:
    account = account_of(request)
    form = CampaignForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with transaction.atomic():
            if is_repeat(request):
                return redirect("home")
            return redirect(seats.begin_campaign(**form.cleaned_data, account=account).campaign)
    held = account.seats.filter(left_at=None).select_related("campaign")
    taken = sorted(held, key=lambda each: alphabetical(each.campaign.name))
    context = {
        "seats": [each for each in taken if not each.campaign.is_archived],
        "archived": [each.campaign for each in taken if each.campaign.is_archived],
        "form": form,
    }
    return render(request, "accounts/home.html", context)


@login_not_required
@shows_a_form
def setup(request: HttpRequest, token: str) -> HttpResponse:
    if accounts.owner_exists() or not constant_time_compare(token, accounts.setup_token()):
        why = "The setup link creates the server's first account, and works only once."
        return say(request, 404, "This link no longer works", why)
    return sign_up(request, "accounts/setup.html", {}, lambda _: redirect("home"), is_owner=True)


@login_not_required
@shows_a_form
def join(request: HttpRequest, token: str) -> HttpResponse:
    invitation = Invitation.objects.valid().filter(token=token).first()
    if not invitation:
        return say(request, 404, "This invitation has expired", "Ask your Narrator for a new one.")

    def take_seat(account: Account) -> HttpResponse:
        return redirect(seats.join(invitation, account).campaign)

    context = {"invitation": invitation}
    if not request.user.is_authenticated:
        return sign_up(request, "accounts/join.html", context, take_seat)
    seated = invitation.campaign.seats.filter(account=request.user, left_at=None).exists()
    if seated or request.method == "POST":
        try:
            return take_seat(account_of(request))
        except Refusal as refusal:  # Revoked a moment ago.
            return refused(request, refusal)
    return render(request, "accounts/join.html", context)


def sign_up(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    then: Callable[[Account], HttpResponse],
    *,
    is_owner: bool = False,
) -> HttpResponse:
    form = AccountForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid():
        try:
            with transaction.atomic():
                account = accounts.create_account(**form.cleaned_data, is_owner=is_owner)
                response = then(account)
        except Refusal as refusal:
            form.add_error("name", str(refusal))
        else:
            login(request, account, BACKEND)
            return response
    return render(request, template, {"form": form, **context})


@login_not_required
@require_safe
def demo_sign_in(request: HttpRequest, token: str) -> HttpResponse:
    if not settings.DEMO:
        raise Http404
    try:
        pk = Signer(salt=accounts.DEMO_SALT).unsign(token)
        account = get_object_or_404(Account.objects.living(), pk=pk)
    except BadSignature:
        raise Http404 from None
    login(request, account, BACKEND)
    first = account.seats.filter(left_at=None).order_by("joined_at").first()
    return redirect(first.campaign if first else "home")


@require_safe
def people(request: HttpRequest) -> HttpResponse:
    owner_only(request)
    return render(request, "accounts/people.html", {"accounts": by_name(Account.objects.living())})


@require_POST
def issue_reset(request: HttpRequest, pk: UUID) -> HttpResponse:
    owner_only(request)
    account = get_object_or_404(Account.objects.living(), pk=pk)
    link = shared_link(request, accounts.reset_path(account))
    return render(request, "accounts/reset_link.html", {"account": account, "link": link})
