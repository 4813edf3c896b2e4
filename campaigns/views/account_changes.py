"""Renaming and deleting an account, and passing the server to another owner."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaigns.forms.accounts import AccountNameForm, ConfirmForm
from campaigns.models import Account
from campaigns.permissions import account_of, owner_only
from campaigns.problems import Refusal
from campaigns.services import accounts
from campaigns.views.accounts import shows_a_form


@shows_a_form
def rename(request: HttpRequest) -> HttpResponse:
    account = account_of(request)
    sent = request.POST if request.method == "POST" else None
    form = AccountNameForm(sent, initial={"name": account.name}, label_suffix="")
    if form.is_valid():
        try:
            accounts.rename_account(account, form.cleaned_data["name"])
        except Refusal as refusal:
            form.add_error("name", str(refusal))
        else:
            messages.success(request, f"You now sign in as {account.name}.")
            return redirect("home")
    return render(request, "accounts/rename.html", {"form": form})


@shows_a_form
def delete(request: HttpRequest, pk: UUID) -> HttpResponse:
    """One's own account; or for the server's owner, anyone's."""
    is_own = pk == request.user.pk
    if not is_own:
        owner_only(request)
    account = get_object_or_404(Account.objects.living(), pk=pk)
    form = _confirmation(request)
    if form.is_valid():
        try:
            accounts.delete_account(account)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            if is_own:
                logout(request)
            messages.success(request, f"The account of {account.former_name} is deleted.")
            return redirect("sign-in" if is_own else "people")
    context = {"form": form, "account": account, "why_not": accounts.why_not_delete(account)}
    return render(request, "accounts/delete.html", context)


@shows_a_form
def make_owner(request: HttpRequest, pk: UUID) -> HttpResponse:
    owner_only(request)
    account = get_object_or_404(Account.objects.living(), pk=pk)
    form = _confirmation(request)
    if form.is_valid():
        try:
            accounts.pass_ownership(account_of(request), account)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, f"{account.name} now owns this server.")
            return redirect("home")
    return render(request, "accounts/make_owner.html", {"form": form, "account": account})


def _confirmation(request: HttpRequest) -> ConfirmForm:
    return ConfirmForm(request.POST if request.method == "POST" else None, account_of(request))
