"""Accounts, and the links that stand in for e-mail."""

from collections.abc import Mapping

from django.contrib.auth.tokens import default_token_generator
from django.core.signing import Signer
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

from campaigns.models import Account
from campaigns.models.accounts import folded_name
from campaigns.problems import Refusal

DEMO_SALT = "demo sign-in"


def create_account(name: str, password: str | None, *, is_owner: bool = False) -> Account:
    account = Account(name=name, folded=folded_name(name), is_owner=is_owner)
    account.set_password(password)
    try:
        with transaction.atomic():
            account.save(force_insert=True)
    except IntegrityError:
        if is_owner and owner_exists():
            raise Refusal("This server already has its owner.") from None
        raise Refusal(f"Someone here is already called {name}. If that is you, sign in.") from None
    return account


def owner_exists() -> bool:
    return Account.objects.filter(is_owner=True).exists()


def setup_token() -> str:
    """Good only while there is no owner, so it needs no record of its own."""
    return salted_hmac("owner setup", "", algorithm="sha256").hexdigest()[:32]


def setup_path() -> str:
    return reverse("setup", args=[setup_token()])


def reset_path(account: Account) -> str:
    identity = urlsafe_base64_encode(str(account.pk).encode())
    return reverse("reset", args=[identity, default_token_generator.make_token(account)])


def demo_path(account: Account) -> str:
    return reverse("demo-sign-in", args=[Signer(salt=DEMO_SALT).sign(str(account.pk))])


def throttled_name(request: HttpRequest, credentials: Mapping[str, str] | None) -> str:
    """Every spelling of a name shares one count of failed sign-ins."""
    source = credentials or request.POST
    # Django's sign-in says "username", but axes asks about a lock under the model's own field.
    name = source.get("username") or source.get(Account.USERNAME_FIELD) or ""
    return folded_name(str(name)).replace("\0", "")[:150]
